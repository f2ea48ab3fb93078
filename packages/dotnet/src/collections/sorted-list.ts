import { checkNotNull, refuseIndex } from '../checks.js';
import { comparisonOf, type Order } from '../comparers.js';
import { guarded } from './container.js';
import { DictionaryBase, type Entries } from './dictionary-base.js';
import { IndexedView } from './indexed-view.js';
import { KeyValuePair } from './key-value-pair.js';
import { ReadOnlyCollection } from './read-only-collection.js';
import { binarySearch, indexOf } from './search.js';
import { contentsAndOrder } from './sorted-tree.js';

/** .NET's `SortedList<TKey, TValue>`. As there, it is kept in sorted arrays, so its entries have indexes. */
export class SortedList<K, V> extends DictionaryBase<K, V> {
  static readonly $fullName: string = 'System.Collections.Generic.SortedList<,>';
  /** @internal */
  static serializedFields = ['$order', '$entries'];
  readonly $order: Order<K>;
  $keys: K[] = [];

  /** Takes the first entries or a capacity, an order of keys, or both. */
  constructor(source: Entries<K, V> | number | Order<K> = null, order: Order<K> = null) {
    super();
    const [entries, keyOrder] = contentsAndOrder(source, order);
    this.$order = keyOrder;
    this.$addAll(entries);
  }

  /** The number of entries. */
  get Count(): number {
    return this.$keys.length;
  }

  /** A view of the keys, in order. */
  get Keys(): ReadOnlyCollection<K> {
    return this.$viewOf(this.$keys);
  }

  /** A view of the values, in the order of their keys. */
  get Values(): ReadOnlyCollection<V> {
    return this.$viewOf(this.$values);
  }

  /** The index of the key's entry, or -1. */
  IndexOfKey(key: K): number {
    return Math.max(-1, this.$find(key));
  }

  /** The index of the first entry with an equal value, or -1. */
  IndexOfValue(value: V): number {
    return indexOf(this.$values, value);
  }

  /** Removes the entry at an index. */
  RemoveAt(index: number): void {
    if (!(index >= 0 && index < this.Count)) refuseIndex();
    this.$removeAt(index);
  }

  /** Removes every entry. */
  Clear(): void {
    this.$keys.length = this.$values.length = 0;
    this.$version++;
  }

  /** From the least key to the greatest. */
  [Symbol.iterator](): IterableIterator<KeyValuePair<K, V>> {
    const pairAt = (index: number) => new KeyValuePair(this.$keys[index], this.$values[index]);
    return guarded(this, new IndexedView(() => this.Count, pairAt));
  }

  $viewOf<T>(items: readonly T[]): ReadOnlyCollection<T> {
    return new ReadOnlyCollection(
      Object.assign(IndexedView.of(items), { [Symbol.iterator]: () => guarded(this, items) }),
    );
  }

  $find(key: K): number {
    checkNotNull(key, 'key');
    return binarySearch(this.$keys, key, comparisonOf(this.$order));
  }

  $add(key: K): number {
    const place = ~this.$find(key);
    if (place >= 0) {
      this.$keys.splice(place, 0, key);
      this.$values.splice(place, 0, null as V);
    }
    this.$version++;
    return place;
  }

  $removeAt(place: number): void {
    this.$keys.splice(place, 1);
    this.$values.splice(place, 1);
    this.$version++;
  }

  $reset(): void {
    this.$keys = [];
    this.$values = [];
  }
}
