import type { Ref } from '#math';
import { EqualityComparer, type IEqualityComparer } from '../comparers.js';
import { initialItems } from './container.js';
import { KeyTable } from './key-table.js';
import { SetBase } from './set-base.js';
import { SlotIterator } from './slot-iterator.js';

/** .NET's `HashSet<T>`. Unlike in a `Set`, structs that are equal are the same element. */
export class HashSet<T> extends SetBase<T> {
  static readonly $fullName: string = 'System.Collections.Generic.HashSet<>';
  /** @internal */
  static serializedFields = ['$comparer', '$entries'];
  readonly $comparer: IEqualityComparer<T> | null;
  $table: KeyTable<T>;

  /** Takes the first elements or a capacity, a comparer, or both. */
  constructor(
    source: Iterable<T> | number | IEqualityComparer<T> | null = 0,
    comparer: IEqualityComparer<T> | null = null,
  ) {
    super();
    const isComparer = typeof source === 'object' && !(source && Symbol.iterator in source);
    this.$comparer = isComparer ? source : comparer;
    this.$table = new KeyTable(this.$comparer);
    if (!isComparer) for (const item of initialItems(source as Iterable<T> | number)) this.$table.add(item);
  }

  /** A copy is filled through it once its elements are whole. */
  get $entries(): T[] {
    return [...this];
  }

  set $entries(items: T[]) {
    this.$table = new KeyTable(this.$comparer);
    for (const item of items) this.$table.add(item);
  }

  /** These decide where the next keys go. */
  get $extraState(): object {
    return { freeSlots: this.$table.free };
  }

  /** The number of elements. */
  get Count(): number {
    return this.$table.count;
  }

  /** What says which elements are the same. */
  get Comparer(): IEqualityComparer<T> {
    return this.$comparer ?? EqualityComparer.Default;
  }

  /** Adds an element, unless an equal one is there. A struct is not copied, and must not change afterwards. */
  Add(item: T): boolean {
    if (this.$table.add(item) < 0) return false;
    this.$version++;
    return true;
  }

  /** Removes the equal element, and says whether there was one. */
  Remove(item: T): boolean {
    const slot = this.$table.find(item);
    if (slot < 0) return false;
    this.$table.removeAt(slot);
    return true;
  }

  /** Whether an element equals `item`. */
  Contains(item: T): boolean {
    return this.$table.find(item) >= 0;
  }

  /** Puts the element that equals `equalValue` in the box, if there is one. */
  TryGetValue(equalValue: T, actualValue: Ref<T>): boolean {
    const slot = this.$table.find(equalValue);
    if (slot >= 0) actualValue.value = this.$table.keys[slot] as T;
    return slot >= 0;
  }

  /** Removes every element. */
  Clear(): void {
    this.$table.clear();
  }

  /** In the order of adding, except that a new element takes the place of the last one removed. */
  [Symbol.iterator](): IterableIterator<T> {
    return new SlotIterator(this, (slot) => this.$table.keys[slot] as T);
  }

  $like(items: Iterable<T>): HashSet<T> {
    return new HashSet(items, this.$comparer);
  }
}
