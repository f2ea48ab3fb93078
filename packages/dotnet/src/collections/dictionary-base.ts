import type { Ref } from '#math';
import { areEqual, copyOf } from '../equality.js';
import { ArgumentException, KeyNotFoundException } from '../exceptions.js';
import { formatValue } from '../text/format.js';
import { Container } from './container.js';
import type { KeyValuePair } from './key-value-pair.js';

/** What a dictionary can be made from: another one, a `Map`, or pairs. */
export type Entries<K, V> = Iterable<KeyValuePair<K, V> | readonly [K, V]>;

/** The keys or the values of a dictionary. It follows the dictionary, and cannot change it. */
export class DictionaryView<T> extends Container<T> {
  /** A view is no data of its own, so a copy of a script keeps its initializer's. */
  get $transient(): true {
    return true;
  }

  readonly #owner: Container<unknown>;
  readonly #iterate: () => IterableIterator<T>;
  readonly #contains: (item: T) => boolean;

  /** @internal */
  constructor(owner: Container<unknown>, iterate: () => IterableIterator<T>, contains: (item: T) => boolean) {
    super();
    this.#owner = owner;
    this.#iterate = iterate;
    this.#contains = contains;
  }

  /** The number of entries. */
  get Count(): number {
    return this.#owner.Count;
  }

  /** Whether an element equals `item`. */
  Contains(item: T): boolean {
    return this.#contains(item);
  }

  /** Throws `InvalidOperationException` if a key is added under the loop. */
  [Symbol.iterator](): IterableIterator<T> {
    return this.#iterate();
  }
}

/** What hashed and sorted dictionaries share: each key has a numbered place, at which its value is. */
export abstract class DictionaryBase<K, V> extends Container<KeyValuePair<K, V>> {
  /** By place. */
  $values: V[] = [];

  /** The key's place, or a negative number. */
  abstract $find(key: K): number;
  /** The key's new place, or the complement of the one that it has. */
  abstract $add(key: K): number;
  abstract $removeAt(place: number): void;
  /** Starts again with storage of its own. */
  abstract $reset(): void;

  /** Keys and values in turn. A copy is filled through it once its keys are whole. */
  get $entries(): unknown[] {
    return [...this].flatMap(({ Key, Value }) => [Key, Value]);
  }

  set $entries(entries: unknown[]) {
    this.$reset();
    for (let i = 0; i < entries.length; i += 2) this.setItem(entries[i] as K, entries[i + 1] as V);
  }

  $addAll(entries: Entries<K, V>): void {
    for (const entry of entries) {
      const [key, value] = 'Key' in entry ? [entry.Key, entry.Value] : entry;
      this.Add(copyOf(key), copyOf(value));
    }
  }

  /** `dictionary[key]`. Throws `KeyNotFoundException` if there is none. A struct is not copied. */
  getItem(key: K): V {
    const place = this.$find(key);
    if (place < 0)
      throw new KeyNotFoundException(`The given key '${formatValue(key)}' was not present in the dictionary.`);
    return this.$values[place];
  }

  /** `dictionary[key] = value`, which adds or replaces. Structs are not copied, and a key must not change afterwards. */
  setItem(key: K, value: V): void {
    const place = this.$add(key);
    this.$values[place < 0 ? ~place : place] = value;
  }

  /** Adds an entry. Throws `ArgumentException` if the key is taken. */
  Add(key: K, value: V): void {
    if (!this.TryAdd(key, value))
      throw new ArgumentException(`An item with the same key has already been added. Key: ${formatValue(key)}`);
  }

  /** Adds an entry, unless the key is taken. */
  TryAdd(key: K, value: V): boolean {
    const place = this.$add(key);
    if (place >= 0) this.$values[place] = value;
    return place >= 0;
  }

  /** Whether the key has an entry. */
  ContainsKey(key: K): boolean {
    return this.$find(key) >= 0;
  }

  /** Whether a value equals `value`. It looks at every entry. */
  ContainsValue(value: V): boolean {
    for (const entry of this) if (areEqual(entry.Value, value)) return true;
    return false;
  }

  /** Puts the key's value in the box, if it has one. */
  TryGetValue(key: K, value: Ref<V>): boolean {
    const place = this.$find(key);
    if (place >= 0) value.value = this.$values[place];
    return place >= 0;
  }

  /** The key's value, or else `defaultValue`. */
  GetValueOrDefault(key: K, defaultValue: V = null as V): V {
    const place = this.$find(key);
    return place < 0 ? defaultValue : this.$values[place];
  }

  /** Removes the key's entry, if it has one, and puts its value in the box. */
  Remove(key: K, value?: Ref<V>): boolean {
    const place = this.$find(key);
    if (place < 0) return false;
    if (value) value.value = this.$values[place];
    this.$removeAt(place);
    return true;
  }

  /** Removes every entry. */
  abstract Clear(): void;
}
