import { refuseIndex } from '../checks.js';

/** Elements that are worked out from their index, so that any of them is reached at once. It follows its source. */
export class IndexedView<T> implements Iterable<T> {
  readonly #count: () => number;
  /** Takes an index that is known to be in range. */
  readonly at: (index: number) => T;

  constructor(count: () => number, at: (index: number) => T) {
    this.#count = count;
    this.at = at;
  }

  static of<T>(items: Pick<readonly T[], 'length' | 'at'>): IndexedView<T> {
    return new IndexedView(
      () => items.length,
      (index) => items.at(index) as T,
    );
  }

  get Count(): number {
    return this.#count();
  }

  getItem(index: number): T {
    return index >= 0 && index < this.Count ? this.at(index) : refuseIndex();
  }

  /** At most `count` elements from `start` on. */
  window(start: number, count: number): IndexedView<T> {
    return new IndexedView(
      () => Math.max(0, Math.min(count, this.Count - start)),
      (index) => this.at(start + index),
    );
  }

  /** Hands the elements to `visitor` until that gives true. */
  $visit(visitor: (item: T) => unknown): void {
    for (let index = 0; index < this.Count; index++) if (visitor(this.at(index)) === true) return;
  }

  *[Symbol.iterator](): Iterator<T> {
    for (let index = 0; index < this.Count; index++) yield this.at(index);
  }
}
