import { checkNotNegative, checkNotNull } from '../checks.js';
import { EqualityComparer, type IEqualityComparer } from '../comparers.js';
import { DictionaryBase, DictionaryView, type Entries } from './dictionary-base.js';
import { KeyTable } from './key-table.js';
import { KeyValuePair } from './key-value-pair.js';
import { SlotIterator } from './slot-iterator.js';

/** .NET's `Dictionary<TKey, TValue>`. Unlike in a `Map`, structs that are equal are the same key. */
export class Dictionary<K, V> extends DictionaryBase<K, V> {
  static readonly $fullName: string = 'System.Collections.Generic.Dictionary<,>';
  /** @internal */
  static serializedFields = ['$comparer', '$entries'];
  readonly $comparer: IEqualityComparer<K> | null;
  $table: KeyTable<K>;

  /** Takes the first entries or a capacity, a comparer of keys, or both. */
  constructor(
    source: Entries<K, V> | number | IEqualityComparer<K> | null = 0,
    comparer: IEqualityComparer<K> | null = null,
  ) {
    super();
    const isComparer = typeof source === 'object' && !(source && Symbol.iterator in source);
    this.$comparer = isComparer ? source : comparer;
    this.$table = new KeyTable(this.$comparer);
    if (typeof source === 'number') checkNotNegative(source, 'capacity');
    else if (!isComparer) this.$addAll(source as Entries<K, V>);
  }

  /** These decide where the next keys go. */
  get $extraState(): object {
    return { freeSlots: this.$table.free };
  }

  /** The number of entries. */
  get Count(): number {
    return this.$table.count;
  }

  /** What says which keys are the same. */
  get Comparer(): IEqualityComparer<K> {
    return this.$comparer ?? EqualityComparer.Default;
  }

  /** A view of the keys, in the order of the entries. */
  get Keys(): DictionaryView<K> {
    const iterate = () => new SlotIterator(this, (slot) => this.$table.keys[slot] as K);
    return new DictionaryView(this, iterate, (key) => this.ContainsKey(key));
  }

  /** A view of the values, in the order of the entries. */
  get Values(): DictionaryView<V> {
    const iterate = () => new SlotIterator(this, (slot) => this.$values[slot]);
    return new DictionaryView(this, iterate, (value) => this.ContainsValue(value));
  }

  /** Removes every entry. */
  Clear(): void {
    this.$table.clear();
    this.$values.length = 0;
  }

  /** In the order of adding, except that a new key takes the place of the last one removed. */
  [Symbol.iterator](): IterableIterator<KeyValuePair<K, V>> {
    return new SlotIterator(this, (slot) => new KeyValuePair(this.$table.keys[slot] as K, this.$values[slot]));
  }

  $find(key: K): number {
    checkNotNull(key, 'key');
    return this.$table.find(key);
  }

  $add(key: K): number {
    checkNotNull(key, 'key');
    const slot = this.$table.add(key);
    if (slot >= 0) this.$version++;
    return slot;
  }

  $removeAt(slot: number): void {
    this.$table.removeAt(slot);
    if (typeof this.$values[slot] !== 'number') this.$values[slot] = null as V;
  }

  $reset(): void {
    this.$table = new KeyTable(this.$comparer);
    this.$values = [];
  }
}

/** .NET's `Hashtable`: a dictionary that gives null for a missing key. */
export class Hashtable extends Dictionary<unknown, unknown> {
  static override readonly $fullName: string = 'System.Collections.Hashtable';
  /** The key's value, or null. */
  override getItem(key: unknown): unknown {
    return this.GetValueOrDefault(key);
  }
}
