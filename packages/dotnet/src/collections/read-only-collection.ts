import { checkNotNull, refuseIndex } from '../checks.js';
import { Container, guarded } from './container.js';
import type { IList } from './interfaces.js';
import { indexOf } from './search.js';

/** A view of a list or an array that follows it, and cannot change it. */
export class ReadOnlyCollection<T> extends Container<T> {
  static readonly $fullName: string = 'System.Collections.ObjectModel.ReadOnlyCollection<>';
  /** @internal */
  static serializedFields = ['$list'];
  readonly $list: IList<T>;

  constructor(list: IList<T> = []) {
    super();
    checkNotNull(list, 'list');
    this.$list = list;
  }

  /** The number of elements. */
  get Count(): number {
    return 'Count' in this.$list ? this.$list.Count : this.$list.length;
  }

  /** `list[index]`. */
  getItem(index: number): T {
    if ('Count' in this.$list) return this.$list.getItem(index);
    return index >= 0 && index < this.Count ? this.$list[index] : refuseIndex();
  }

  /** Whether an element equals `item`, by `areEqual`. */
  Contains(item: T): boolean {
    return this.IndexOf(item) >= 0;
  }

  /** The index of the first equal element, or -1. */
  IndexOf(item: T): number {
    return indexOf([...this.$list], item);
  }

  /** Throws `InvalidOperationException` if the list changes under the loop. */
  [Symbol.iterator](): IterableIterator<T> {
    return guarded(this, this.$list);
  }
}
