import { Dictionary } from '../collections/dictionary.js';
import type { IEqualityComparer } from '../comparers.js';

/** `IGrouping<K, T>`: the elements that share a key. */
export class Grouping<K, T> implements Iterable<T> {
  /** What they share. */
  readonly Key: K;
  readonly $items: T[] = [];

  /** @internal */
  constructor(key: K) {
    this.Key = key;
  }

  /** In the order of the source. */
  [Symbol.iterator](): Iterator<T> {
    return this.$items[Symbol.iterator]();
  }
}

/** `ILookup<K, T>`: groups by key, in the order in which the keys first occur. Null is a key too. */
export class Lookup<K, T> implements Iterable<Grouping<K, T>> {
  readonly #groups: Grouping<K, T>[] = [];
  readonly #byKey: Dictionary<K, Grouping<K, T>>;
  #ofNull: Grouping<K, T> | null = null;

  /** @internal */
  constructor(comparer: IEqualityComparer<K> | null = null) {
    this.#byKey = new Dictionary(0, comparer);
  }

  /** The number of groups. */
  get Count(): number {
    return this.#groups.length;
  }

  /** Whether any element has the key. */
  Contains(key: K): boolean {
    return this.#find(key) !== null;
  }

  /** `lookup[key]`, which is empty for a key that no element has. */
  getItem(key: K): Iterable<T> {
    return this.#find(key) ?? [];
  }

  /** The groups. */
  [Symbol.iterator](): Iterator<Grouping<K, T>> {
    return this.#groups[Symbol.iterator]();
  }

  $add(key: K, item: T): void {
    let group = this.#find(key);
    if (!group) {
      group = new Grouping(key);
      this.#groups.push(group);
      if (key == null) this.#ofNull = group;
      else this.#byKey.Add(key, group);
    }
    group.$items.push(item);
  }

  #find(key: K): Grouping<K, T> | null {
    return key == null ? this.#ofNull : this.#byKey.GetValueOrDefault(key);
  }
}
