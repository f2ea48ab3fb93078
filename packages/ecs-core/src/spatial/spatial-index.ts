import { describeValue } from '../describe-value.js';
import { allocateShared } from '../jobs/shared-memory.js';
import { GridFitter } from './fit.js';
import { Grid, Shape } from './grid.js';
import { Search } from './search.js';

/** The settings of a spatial index. */
export interface SpatialIndexOptions {
  /** Affects speed alone; the usual search radius is best. By default each build derives one from the points' spacing. */
  readonly cellSize?: number;
  /** The axes along which distance is measured. The default is 'xyz'. */
  readonly axes?: 'xyz' | 'xy' | 'xz';
}

/** A Vector3, a Vector2 or any object like them. */
export interface SpatialPoint {
  /** The x coordinate. */
  readonly x: number;
  /** The y coordinate. */
  readonly y: number;
  /** The z coordinate; 0 if absent. */
  readonly z?: number;
}

/** Coordinates by id, such as a `vec3` or `vec2` column. */
export type SpatialColumns = { readonly [Axis in keyof SpatialPoint]: ArrayLike<number> };

/** What another thread needs to search an index. */
export interface IndexMemory {
  readonly buffer: ArrayBufferLike;
  readonly capacity: number;
  readonly axes: SpatialIndexOptions['axes'];
}

/** Finds the points near a point, anywhere in space. Searches allocate nothing, and see the points as of the last `build`. */
export class SpatialIndex {
  readonly #cellSize: number | undefined;
  readonly #axes: SpatialIndexOptions['axes'];
  readonly $usesY: boolean;
  readonly $usesZ: boolean;
  readonly $search = new Search();
  readonly $single = new Int32Array(1);
  /** Absent in a job's view of an index. */
  #fitter: GridFitter | undefined = new GridFitter();
  $grid = new Grid(allocateShared(Grid.bytesFor(0)), 0);
  #cellsOfPoints = new Int32Array(0);

  /** An empty index. */
  constructor({ cellSize, axes = 'xyz' }: SpatialIndexOptions = {}) {
    if (cellSize !== undefined && !(Number.isFinite(cellSize) && cellSize > 0)) {
      throw new RangeError(`A cellSize of ${describeValue(cellSize)} is not possible. Give the usual search radius.`);
    }
    if (!['xyz', 'xy', 'xz'].includes(axes)) {
      throw new RangeError(`A SpatialIndex has the axes 'xyz', 'xy' or 'xz', not ${describeValue(axes)}.`);
    }
    this.#cellSize = cellSize;
    this.#axes = axes;
    this.$usesY = axes !== 'xz';
    this.$usesZ = axes !== 'xy';
  }

  static $viewOf({ buffer, capacity, axes }: IndexMemory): SpatialIndex {
    const view = new SpatialIndex({ axes });
    view.$grid = new Grid(buffer, capacity);
    view.#fitter = undefined;
    return view;
  }

  get $memory(): IndexMemory {
    return { buffer: this.$grid.buffer, capacity: this.$grid.capacity, axes: this.#axes };
  }

  /** How many points it holds. */
  get count(): number {
    return this.$grid.shape[Shape.count];
  }

  /** Replaces the contents with a single-precision copy of the positions of `ids`. One that is not finite is left out. */
  build(ids: ArrayLike<number>, positions: SpatialColumns): void {
    if (!this.#fitter) throw new Error('A job cannot rebuild a SpatialIndex. Build it in a system that runs earlier.');
    const { x, y, z } = positions ?? {};
    if (typeof ids?.length !== 'number' || typeof x?.length !== 'number' || typeof y?.length !== 'number') {
      throw new TypeError(
        'build needs ids and columns of coordinates, as in build(entities, transform.localPosition).',
      );
    }
    if (ids.length > this.$grid.capacity) {
      const capacity = Math.ceil(ids.length * 1.25);
      this.$grid = new Grid(allocateShared(Grid.bytesFor(capacity)), capacity);
      this.#cellsOfPoints = new Int32Array(capacity);
    }
    const coordinates = { x, y: this.$usesY ? y : undefined, z: this.$usesZ ? z : undefined };
    this.#fitter.fit(this.$grid.shape, ids, coordinates, this.#cellSize);
    this.$grid.fill(ids, coordinates, this.#cellsOfPoints);
  }

  /**
   * Writes the ids at most `radius` from `point` to `results`, and returns how many. It stops when `results` is full.
   * The order is arbitrary, but the same after the same `build`. `offsets` gets x, y and z from `point` to each.
   */
  withinRadius(point: SpatialPoint, radius: number, results: Int32Array, offsets?: Float64Array): number {
    this.$aim(point, radius);
    return this.$search.within(this.$grid, results, offsets);
  }

  /** The id nearest to `point` other than `except`, or -1 if none is within `maxDistance`. The lowest id wins a tie. */
  nearest(point: SpatialPoint, maxDistance = Number.POSITIVE_INFINITY, except = -1): number {
    this.$aim(point, maxDistance);
    return this.$search.nearest(this.$grid, this.$single, except) === 0 ? -1 : this.$single[0];
  }

  /** As `nearest`, for as many ids as `results` has room for, nearest first. Returns how many it wrote. */
  kNearest(point: SpatialPoint, results: Int32Array, maxDistance = Number.POSITIVE_INFINITY, except = -1): number {
    this.$aim(point, maxDistance);
    return this.$search.nearest(this.$grid, results, except);
  }

  $aim(point: SpatialPoint, radius: number): void {
    if (typeof point?.x !== 'number') refusePoint();
    const { sphere } = this.$search;
    sphere[0] = point.x;
    sphere[1] = this.$usesY ? point.y : 0;
    sphere[2] = this.$usesZ ? (point.z ?? 0) : 0;
    sphere[3] = radius;
  }
}

function refusePoint(): never {
  throw new TypeError('A SpatialIndex searches around a point. Pass a vector, or { x, y, z }.');
}
