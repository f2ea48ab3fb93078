import { checkNotNull, refuseIndex } from '../checks.js';
import type { Order } from '../comparers.js';
import { guarded } from './container.js';
import { DictionaryBase, type Entries } from './dictionary-base.js';
import { KeyValuePair } from './key-value-pair.js';
import { ReadOnlyCollection } from './read-only-collection.js';
import { contentsAndOrder, newTree, removeKey, type SortedTree } from './sorted-tree.js';

/** .NET's `SortedDictionary<TKey, TValue>`. A tree holds the place of each key's entry. */
export class SortedDictionary<K, V> extends DictionaryBase<K, V> {
  static readonly $fullName: string = 'System.Collections.Generic.SortedDictionary<,>';
  /** @internal */
  static serializedFields = ['$order', '$entries'];
  readonly $order: Order<K>;
  declare $tree: SortedTree<K, number>;
  /** By place. */
  declare $keys: K[];
  declare $freePlaces: number[];

  /** Takes the first entries or a capacity, an order of keys, or both. */
  constructor(source: Entries<K, V> | number | Order<K> = null, order: Order<K> = null) {
    super();
    const [entries, keyOrder] = contentsAndOrder(source, order);
    this.$order = keyOrder;
    this.$reset();
    this.$addAll(entries);
  }

  /** The number of entries. */
  get Count(): number {
    return this.$tree.size;
  }

  /** A view of the keys, in order. */
  get Keys(): ReadOnlyCollection<K> {
    const keys = this.$viewOf((place) => this.$keys[place]);
    keys.Contains = (key) => this.ContainsKey(key);
    return keys;
  }

  /** A view of the values, in the order of their keys. */
  get Values(): ReadOnlyCollection<V> {
    return this.$viewOf((place) => this.$values[place]);
  }

  /** Removes every entry. */
  Clear(): void {
    this.$reset();
    this.$version++;
  }

  /** From the least key to the greatest. */
  [Symbol.iterator](): IterableIterator<KeyValuePair<K, V>> {
    return this.$inOrder((place) => new KeyValuePair(this.$keys[place], this.$values[place]));
  }

  $inOrder<T>(at: (place: number) => T): IterableIterator<T> {
    return guarded(this, mapped(this.$tree.values(), at));
  }

  $viewOf<T>(at: (place: number) => T): ReadOnlyCollection<T> {
    const owner = this;
    return new ReadOnlyCollection({
      get Count() {
        return owner.Count;
      },
      getItem: (index) => at([...this.$tree.values()][index] ?? refuseIndex()),
      [Symbol.iterator]: () => this.$inOrder(at),
    });
  }

  $find(key: K): number {
    checkNotNull(key, 'key');
    return this.$tree.get(key) ?? -1;
  }

  $add(key: K): number {
    const found = this.$find(key);
    this.$version++;
    if (found >= 0) return ~found;
    const place = this.$freePlaces.pop() ?? this.$keys.length;
    this.$tree.setIfNotPresent(key, place);
    this.$keys[place] = key;
    return place;
  }

  $removeAt(place: number): void {
    removeKey(this.$tree, this.$keys[place]);
    this.$keys[place] = this.$values[place] = null as never;
    this.$freePlaces.push(place);
    this.$version++;
  }

  $reset(): void {
    this.$tree = newTree(this.$order);
    this.$keys = [];
    this.$values = [];
    this.$freePlaces = [];
  }
}

function* mapped<T>(places: Iterable<number>, at: (place: number) => T): Iterable<T> {
  for (const place of places) yield at(place);
}
