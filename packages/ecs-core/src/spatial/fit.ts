/*
 * Chooses a grid's shape from a sample of the points. Any shape gives right answers; a good one gives them quickly.
 * A bounding box would not do, since one runaway point would stretch it without limit.
 */
import { type Coordinates, cellBudget, Shape } from './grid.js';

const sampleLimit = 96;
/** Steps through a list without falling into step with any pattern in it, such as the rows of a lattice. */
const goldenRatio = 0.6180339887498949;

/** A search pays for each row of cells that it meets, but not for each cell in a row, so cells are thin along x. */
const proportions = [0.5, 1.5, 1.5];

/** The sampled coordinates, an array for each axis. */
type Sample = readonly Float64Array[];

export class GridFitter {
  readonly #sample: Sample = [0, 1, 2].map(() => new Float64Array(sampleLimit));
  readonly #gaps = new Float64Array(sampleLimit);
  readonly #extents = new Float64Array(3);

  fit(shape: Float64Array, ids: ArrayLike<number>, coordinates: Coordinates, cellSize: number | undefined): void {
    const size = this.#takeSample(ids, coordinates);
    const gap = cellSize === undefined ? this.#typicalGap(size) : 0;
    let dimensions = 0;
    for (let axis = 0; axis < 3; axis++) {
      const sorted = sortFirst(this.#sample[axis], size);
      const low = size > 0 ? sorted[size >> 4] : 0;
      const high = size > 0 ? sorted[size - 1 - (size >> 4)] : 0;
      // The margin wins back what trimming took from an even spread.
      this.#extents[axis] = 1.3 * (high - low);
      shape[Shape.origin + axis] = low - 0.15 * (high - low);
      if (high > low) dimensions++;
    }
    // Neighbours are closer among all points than in the sample; this comes to a point or two in a cell.
    const side = cellSize ?? (2 * gap * rootOf(size / ids.length, dimensions) || 1);
    shape[Shape.cellSize] = Math.min(Math.max(side, 1e-100), 1e100);
    for (let axis = 0; axis < 3; axis++)
      shape[Shape.cellsPerUnit + axis] = 1 / (proportions[axis] * shape[Shape.cellSize]);
    this.#divide(shape, cellBudget(ids.length));
  }

  #takeSample(ids: ArrayLike<number>, { x, y, z }: Coordinates): number {
    const sample = this.#sample;
    let size = 0;
    for (let i = 0; i < Math.min(ids.length, sampleLimit); i++) {
      const id = ids[ids.length > sampleLimit ? Math.floor(((i * goldenRatio) % 1) * ids.length) : i];
      sample[0][size] = Math.fround(x[id]);
      sample[1][size] = y === undefined ? 0 : Math.fround(y[id]);
      sample[2][size] = z === undefined ? 0 : Math.fround(z[id]);
      if (Number.isFinite(sample[0][size] + sample[1][size] + sample[2][size])) size++;
    }
    return size;
  }

  /** The median distance from a sampled point to the nearest one elsewhere, or 0 if all are in one place. */
  #typicalGap(size: number): number {
    const x = this.#sample[0];
    const y = this.#sample[1];
    const z = this.#sample[2];
    const gaps = this.#gaps.fill(Number.POSITIVE_INFINITY);
    for (let a = 0; a < size; a++) {
      for (let b = 0; b < size; b++) {
        const squared = (x[a] - x[b]) * (x[a] - x[b]) + (y[a] - y[b]) * (y[a] - y[b]) + (z[a] - z[b]) * (z[a] - z[b]);
        if (squared > 0 && squared < gaps[a]) gaps[a] = squared;
      }
    }
    const median = sortFirst(gaps, size)[size >> 1];
    return Number.isFinite(median) ? Math.sqrt(median) : 0;
  }

  /** Gives each axis the cells that its extent asks for, and takes from the longest until they fit the budget. */
  #divide(shape: Float64Array, budget: number): void {
    const { cells } = Shape;
    for (let axis = 0; axis < 3; axis++) {
      const wanted = Math.ceil(this.#extents[axis] * shape[Shape.cellsPerUnit + axis]);
      shape[cells + axis] = primeFrom(Math.min(wanted, budget));
    }
    while (shape[cells] * shape[cells + 1] * shape[cells + 2] > budget) {
      let longest: number = cells;
      for (let slot = cells + 1; slot < cells + 3; slot++) if (shape[slot] > shape[longest]) longest = slot;
      shape[longest] = primeFrom(shape[longest] >> 1);
    }
  }
}

/** An insertion sort. The built-in sort allocates a box for every number that it moves. */
function sortFirst(values: Float64Array, count: number): Float64Array {
  for (let i = 1; i < count; i++) {
    const value = values[i];
    let place = i;
    for (; place > 0 && values[place - 1] > value; place--) values[place] = values[place - 1];
    values[place] = value;
  }
  return values;
}

/** By square roots alone, whose results are the same in every JavaScript engine; 5/16 stands in for a third. */
function rootOf(value: number, degree: number): number {
  if (degree < 3) return degree === 2 ? Math.sqrt(value) : value;
  const fourth = Math.sqrt(Math.sqrt(value));
  return fourth * Math.sqrt(Math.sqrt(fourth));
}

/** The first of 1 and the primes that is at least `least`. With a prime count, a lattice does not wrap onto a few cells. */
function primeFrom(least: number): number {
  let candidate = Math.max(least, 1);
  for (let divisor = 2; divisor * divisor <= candidate; divisor++) {
    if (candidate % divisor !== 0) continue;
    candidate++;
    divisor = 1;
  }
  return candidate;
}
