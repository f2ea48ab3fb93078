import { IndexOutOfRangeException, OverflowException } from '../exceptions.js';
import { newArray } from './arrays.js';

/** `T[,]` and arrays of higher rank. Each index is checked against its own dimension. */
export class MultiArray<T> implements Iterable<T> {
  /** The elements, row after row. */
  readonly items: T[];
  /** The size of each dimension. */
  readonly lengths: readonly number[];
  /** `lengths[0]` */
  readonly rows: number;
  /** `lengths[1]` */
  readonly columns: number;

  /** From elements that are given row after row. */
  constructor(lengths: readonly number[] = [0, 0], items: T[] = []) {
    this.lengths = lengths;
    this.items = items;
    this.rows = lengths[0];
    this.columns = lengths[1] ?? 1;
  }

  /** `new T[a, b]`. Structs are given as a function, since each element needs its own. */
  static filled<T>(lengths: readonly number[], initial: T | (() => T)): MultiArray<T> {
    if (lengths.some((length) => length < 0)) throw new OverflowException();
    return new MultiArray(
      lengths,
      newArray(
        lengths.reduce((count, length) => count * length),
        initial,
      ),
    );
  }

  /** The number of elements in all. */
  get length(): number {
    return this.items.length;
  }

  /** `array[i, j]`. */
  get(i: number, j: number): T {
    return this.items[this.$offset(i, j)];
  }

  /** `array[i, j] = value`. */
  set(i: number, j: number, value: T): T {
    this.items[this.$offset(i, j)] = value;
    return value;
  }

  /** `array[i, j, k]`. */
  get3(i: number, j: number, k: number): T {
    return this.items[this.$offset3(i, j, k)];
  }

  /** `array[i, j, k] = value`. */
  set3(i: number, j: number, k: number, value: T): T {
    this.items[this.$offset3(i, j, k)] = value;
    return value;
  }

  /** `array[i, j, k]`, for any rank. */
  getAt(indices: readonly number[]): T {
    return this.items[this.#offsetOf(indices)];
  }

  /** `array[i, j, k] = value`, for any rank. */
  setAt(indices: readonly number[], value: T): T {
    this.items[this.#offsetOf(indices)] = value;
    return value;
  }

  /** The elements, row after row. */
  [Symbol.iterator](): Iterator<T> {
    return this.items[Symbol.iterator]();
  }

  /** For compiled loops, which go by index. */
  get $itemsInOrder(): readonly T[] {
    return this.items;
  }

  $offset(i: number, j: number): number {
    const { columns } = this;
    if (i >>> 0 >= this.rows || j >>> 0 >= columns) throw new IndexOutOfRangeException();
    return (Math.imul(i, columns) + j) | 0;
  }

  $offset3(i: number, j: number, k: number): number {
    const depth = this.lengths[2];
    if (k >>> 0 >= depth) throw new IndexOutOfRangeException();
    return (Math.imul(this.$offset(i, j), depth) + k) | 0;
  }

  #offsetOf(indices: readonly number[]): number {
    let offset = 0;
    for (let dimension = 0; dimension < indices.length; dimension++) {
      const index = indices[dimension];
      if (index < 0 || index >= this.lengths[dimension]) throw new IndexOutOfRangeException();
      offset = offset * this.lengths[dimension] + index;
    }
    return offset;
  }
}
