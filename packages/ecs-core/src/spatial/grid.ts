/*
 * Points sorted into the cells of a grid that wraps around, so that finite memory covers all of space.
 *
 * The grid is laid over the bulk of the points. Those outside it share its cells, and the distance test tells them apart.
 * Unlike hashing, wrapping keeps a row of cells contiguous in memory, and a search that goes at most once round each axis
 * meets no point twice.
 *
 * Everything is in one buffer, so another thread needs only that to search, and sees each rebuild without a message.
 */

/** The slots of `Grid.shape`. The first three have one for each axis. */
export const Shape = { origin: 0, cells: 3, cellsPerUnit: 6, cellSize: 9, count: 10, size: 16 } as const;

/** A grid never has more cells than this for so many points. */
export const cellBudget = (points: number): number => 2 * points + 64;

/** The coordinates of points by id. An absent axis is 0 everywhere. */
export interface Coordinates {
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number> | undefined;
  readonly z: ArrayLike<number> | undefined;
}

const farthestCell = 2 ** 29 - 1;

/** The cell of a coordinate, before wrapping. It never falls as the coordinate rises, which is all a search relies on. */
export function cellOf(coordinate: number, origin: number, cellsPerUnit: number): number {
  const cell = Math.floor((coordinate - origin) * cellsPerUnit);
  if (Math.abs(cell) < farthestCell) return cell | 0;
  return cell > 0 ? farthestCell : -farthestCell;
}

export function wrap(cell: number, cells: number): number {
  return cell >= 0 && cell < cells ? cell : (((cell % cells) + cells) % cells) | 0;
}

export class Grid {
  readonly shape: Float64Array;
  /** Four words for each point, cell by cell: x, y, z and the id. */
  readonly points: Float32Array;
  /** The same words as integers. */
  readonly ids: Int32Array;
  /** The word at which each cell's points begin; the next entry is where they end. */
  readonly starts: Int32Array;

  static bytesFor(capacity: number): number {
    return 8 * Shape.size + 16 * capacity + 4 * (cellBudget(capacity) + 1);
  }

  constructor(
    readonly buffer: ArrayBufferLike,
    readonly capacity: number,
  ) {
    this.shape = new Float64Array(buffer, 0, Shape.size);
    this.points = new Float32Array(buffer, this.shape.byteLength, 4 * capacity);
    this.ids = new Int32Array(buffer, this.shape.byteLength, 4 * capacity);
    this.starts = new Int32Array(buffer, this.shape.byteLength + 16 * capacity);
  }

  /** A counting sort by cell, which keeps the order of `ids` within each. The shape must have been set. */
  fill(ids: ArrayLike<number>, coordinates: Coordinates, cellsOfPoints: Int32Array): void {
    const { shape, starts } = this;
    const cells = shape[Shape.cells] * shape[Shape.cells + 1] * shape[Shape.cells + 2];
    starts.fill(0, 0, cells + 1);
    this.#count(ids, coordinates, cellsOfPoints);
    shape[Shape.count] = accumulate(starts, cells) / 4;
    this.#place(ids, coordinates, cellsOfPoints);
  }

  #count(ids: ArrayLike<number>, { x, y, z }: Coordinates, cellsOfPoints: Int32Array): void {
    const { shape, starts } = this;
    const scaleX = shape[Shape.cellsPerUnit];
    const scaleY = shape[Shape.cellsPerUnit + 1];
    const scaleZ = shape[Shape.cellsPerUnit + 2];
    const originX = shape[Shape.origin];
    const originY = shape[Shape.origin + 1];
    const originZ = shape[Shape.origin + 2];
    const width = shape[Shape.cells] | 0;
    const height = shape[Shape.cells + 1] | 0;
    const depth = shape[Shape.cells + 2] | 0;
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i];
      const px = Math.fround(x[id]);
      const py = y === undefined ? 0 : Math.fround(y[id]);
      const pz = z === undefined ? 0 : Math.fround(z[id]);
      if (!Number.isFinite(px + py + pz)) {
        cellsOfPoints[i] = -1;
        continue;
      }
      const row = wrap(cellOf(pz, originZ, scaleZ), depth) * height + wrap(cellOf(py, originY, scaleY), height);
      const cell = row * width + wrap(cellOf(px, originX, scaleX), width);
      cellsOfPoints[i] = cell;
      starts[cell] += 4;
    }
  }

  /** Fills each cell from its end, which leaves `starts` at the beginnings. */
  #place(ids: ArrayLike<number>, { x, y, z }: Coordinates, cellsOfPoints: Int32Array): void {
    const { starts, points, ids: sorted } = this;
    for (let i = ids.length - 1; i >= 0; i--) {
      if (cellsOfPoints[i] < 0) continue;
      const id = ids[i];
      const at = starts[cellsOfPoints[i]] - 4;
      starts[cellsOfPoints[i]] = at;
      sorted[at + 3] = id;
      points[at] = x[id];
      points[at + 1] = y === undefined ? 0 : y[id];
      points[at + 2] = z === undefined ? 0 : z[id];
    }
  }
}

/** Turns counts into running totals, and returns the last. */
function accumulate(counts: Int32Array, last: number): number {
  let total = 0;
  for (let i = 0; i <= last; i++) {
    total += counts[i];
    counts[i] = total;
  }
  return total;
}
