import { describeValue } from '../describe-value.js';
import { cellOf, type Grid, Shape, wrap } from './grid.js';

/**
 * Searches a grid without allocating. V8 allocates a point or a fractional number that is passed to a call which it does
 * not inline. So the arguments come in through `sphere`, and each search is one method that is too long to inline (over
 * 460 bytes of bytecode). That keeps the public methods short enough for V8 to inline them into their callers.
 */
export class Search {
  /** The centre's x, y and z, and the radius. */
  readonly sphere = new Float64Array(4);
  /** The runs of points that the sphere may touch, as pairs of a first and an end word. */
  #runs = new Int32Array(64);
  /** The squared distances of the nearest points so far. */
  #distances = new Float64Array(16);

  /** Writes the ids within the sphere to `results`, in the grid's order, until that is full. Returns how many. */
  within(grid: Grid, results: Int32Array, offsets: Float64Array | undefined): number {
    if (!(results instanceof Int32Array) || !(this.sphere[3] >= 0)) throw badSearch(results, this.sphere[3]);
    // Tested here: after many searches of an empty index, as in Start, V8 would not inline the calls behind the test.
    const runsEnd = grid.shape[Shape.count] === 0 ? 0 : this.#findRuns(grid);
    const runs = this.#runs;
    const { sphere } = this;
    const { points, ids } = grid;
    const x = sphere[0];
    const y = sphere[1];
    const z = sphere[2];
    const limit = sphere[3] * sphere[3];
    const room = results.length;
    if (offsets !== undefined && !(offsets.length >= 3 * room)) {
      throw new RangeError(`With room for ${room} results, the offsets need a Float64Array of ${3 * room} numbers.`);
    }
    let found = 0;
    for (let run = 0; run < runsEnd; run += 2) {
      const end = runs[run + 1];
      for (let at = runs[run]; at < end && found < room; at += 4) {
        const dx = points[at] - x;
        const dy = points[at + 1] - y;
        const dz = points[at + 2] - z;
        // The processor cannot predict whether a point is inside, so writing it in any case is faster than branching.
        results[found] = at;
        found += +(dx * dx + dy * dy + dz * dz <= limit);
      }
    }
    for (let i = 0; i < found; i++) {
      const at = results[i];
      results[i] = ids[at + 3];
      if (offsets === undefined) continue;
      offsets[3 * i] = points[at] - x;
      offsets[3 * i + 1] = points[at + 1] - y;
      offsets[3 * i + 2] = points[at + 2] - z;
    }
    return found;
  }

  /** Fills `results` with the nearest ids within the sphere, nearest first and then lowest first. Returns how many. */
  nearest(grid: Grid, results: Int32Array, except: number): number {
    if (!(results instanceof Int32Array) || !(this.sphere[3] >= 0)) throw badSearch(results, this.sphere[3]);
    if (typeof except !== 'number') throw badExcept(except);
    const { sphere } = this;
    const { points, ids, shape } = grid;
    const last = results.length - 1;
    if (last < 0 || shape[Shape.count] === 0 || !Number.isFinite(sphere[0] + sphere[1] + sphere[2])) return 0;
    if (last >= this.#distances.length) this.#distances = new Float64Array(results.length);
    const distances = this.#distances;
    const reach = sphere[3];
    for (let radius = (last < 3 ? 0.5 : 1) * shape[Shape.cellSize]; ; ) {
      sphere[3] = Math.min(radius, reach);
      const runsEnd = this.#findRuns(grid);
      const runs = this.#runs;
      let limit = reach * reach;
      let found = 0;
      let unseen = 4 * shape[Shape.count];
      for (let run = 0; run < runsEnd; run += 2) {
        unseen -= runs[run + 1] - runs[run];
        for (let at = runs[run]; at < runs[run + 1]; at += 4) {
          const dx = points[at] - sphere[0];
          const dy = points[at + 1] - sphere[1];
          const dz = points[at + 2] - sphere[2];
          const distance = dx * dx + dy * dy + dz * dz;
          const id = ids[at + 3];
          if (distance > limit || id === except || (found > last && distance === limit && id > results[last])) continue;
          const place = found > last ? last : found++;
          distances[place] = distance;
          results[place] = id;
          moveUp(distances, results, place);
          if (found > last) limit = distances[last];
        }
      }
      const farthest = found > last ? Math.sqrt(limit) : Number.POSITIVE_INFINITY;
      // Only within the radius is every point sure to have been seen.
      if (farthest <= radius || radius >= reach || unseen === 0) return found;
      radius = Math.min(farthest, 2.5 * radius);
    }
  }

  /** Lists the runs of the cells in the sphere's bounding box, at most one lap of each axis. Returns where they end. */
  #findRuns({ shape, starts }: Grid): number {
    const { sphere } = this;
    if (!Number.isFinite(sphere[0] + sphere[1] + sphere[2])) return 0;
    // Slightly more, so that rounding leaves out no point that the distance test would accept.
    const radius = sphere[3] * (1 + 1e-12) + 1e-150;
    const width = shape[Shape.cells] | 0;
    const height = shape[Shape.cells + 1] | 0;
    const depth = shape[Shape.cells + 2] | 0;
    const lowX = cellOf(sphere[0] - radius, shape[Shape.origin], shape[Shape.cellsPerUnit]);
    const lowY = cellOf(sphere[1] - radius, shape[Shape.origin + 1], shape[Shape.cellsPerUnit + 1]);
    const lowZ = cellOf(sphere[2] - radius, shape[Shape.origin + 2], shape[Shape.cellsPerUnit + 2]);
    const columns = Math.min(
      cellOf(sphere[0] + radius, shape[Shape.origin], shape[Shape.cellsPerUnit]) - lowX + 1,
      width,
    );
    const rows = Math.min(
      cellOf(sphere[1] + radius, shape[Shape.origin + 1], shape[Shape.cellsPerUnit + 1]) - lowY + 1,
      height,
    );
    const layers = Math.min(
      cellOf(sphere[2] + radius, shape[Shape.origin + 2], shape[Shape.cellsPerUnit + 2]) - lowZ + 1,
      depth,
    );
    if (4 * rows * layers > this.#runs.length) this.#runs = new Int32Array(8 * rows * layers);

    const runs = this.#runs;
    const firstX = wrap(lowX, width);
    const firstY = wrap(lowY, height);
    const endX = Math.min(firstX + columns, width);
    const wrappedX = firstX + columns - endX;
    let end = 0;
    for (let layer = 0, z = wrap(lowZ, depth); layer < layers; layer++, z = z + 1 === depth ? 0 : z + 1) {
      for (let row = 0, y = firstY; row < rows; row++, y = y + 1 === height ? 0 : y + 1) {
        const cell = (z * height + y) * width;
        runs[end++] = starts[cell + firstX];
        runs[end++] = starts[cell + endX];
        if (wrappedX === 0) continue;
        runs[end++] = starts[cell];
        runs[end++] = starts[cell + wrappedX];
      }
    }
    return end;
  }
}

/** One step of an insertion sort, by distance and then by id. */
function moveUp(distances: Float64Array, ids: Int32Array, from: number): void {
  const distance = distances[from];
  const id = ids[from];
  let place = from;
  for (; place > 0; place--) {
    const ahead = distances[place - 1];
    if (ahead < distance || (ahead === distance && ids[place - 1] < id)) break;
    distances[place] = ahead;
    ids[place] = ids[place - 1];
  }
  distances[place] = distance;
  ids[place] = id;
}

function badExcept(except: unknown): Error {
  return new TypeError(
    `A SpatialIndex cannot leave out ${describeValue(except)}. Pass an id, such as gameObject.entity, or -1.`,
  );
}

function badSearch(results: unknown, radius: number): Error {
  return results instanceof Int32Array
    ? new RangeError(`A SpatialIndex cannot search within ${radius}. Pass a distance, 0 or more.`)
    : new TypeError(`A SpatialIndex cannot write its results to ${describeValue(results)}. Pass an Int32Array.`);
}
