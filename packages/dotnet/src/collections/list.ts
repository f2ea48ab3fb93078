import { checkNotNull, checkRange, refuseIndex } from '../checks.js';
import { copyOf } from '../equality.js';
import { ArgumentOutOfRangeException } from '../exceptions.js';
import { Arrays, type BinarySearchArguments, type SortArguments } from './arrays.js';
import { Container, copiesOf, initialItems, refuseModified, writeInto } from './container.js';
import { ReadOnlyCollection } from './read-only-collection.js';
import { findIndex, findLastIndex, indexOf, lastIndexOf, type SearchArguments } from './search.js';

/** .NET's `List<T>`. It wraps an array and does not extend one, because V8 optimizes only plain arrays. */
export class List<T> extends Container<T> {
  static readonly $fullName: string = 'System.Collections.Generic.List<>';
  /** @internal */
  static serializedFields = ['$items'];
  $items: T[];
  /** The last capacity that was asked for. */
  $reserved: number;

  /** Takes the first elements, or a capacity. */
  constructor(source: Iterable<T> | number = 0) {
    super();
    this.$items = initialItems(source);
    this.$reserved = typeof source === 'number' ? source : this.$items.length;
  }

  override get $collection(): 'list' {
    return 'list';
  }

  /** The number of elements. */
  get Count(): number {
    return this.$items.length;
  }

  /** What .NET would have reserved for this many elements. It has no effect on memory. */
  get Capacity(): number {
    while (this.$reserved < this.Count) this.$reserved = this.$reserved * 2 || 4;
    return this.$reserved;
  }

  set Capacity(value: number) {
    if (value < this.Count) throw new ArgumentOutOfRangeException('value', 'capacity was less than the current size.');
    this.$reserved = value;
  }

  /** Lowers `Capacity` to `Count`. */
  TrimExcess(): void {
    this.$reserved = this.Count;
  }

  /** `list[index]`. A struct is not copied. */
  getItem(index: number): T {
    const items = this.$items;
    return index >>> 0 === index && index < items.length ? items[index] : this.$refuseIndex();
  }

  /** `list[index] = item`. A struct is not copied. */
  setItem(index: number, item: T): void {
    const items = this.$items;
    if (!(index >>> 0 === index && index < items.length)) this.$refuseIndex();
    items[index] = item;
    this.$version++;
  }

  /** Appends an element. A struct is not copied. */
  Add(item: T): void {
    this.$items.push(item);
    this.$version++;
  }

  /** Appends elements, which may be its own. */
  AddRange(collection: Iterable<T>): void {
    const added = copiesOf(collection);
    for (let i = 0; i < added.length; i++) this.Add(added[i]);
  }

  /** Puts an element before `index`, which may be `Count`. */
  Insert(index: number, item: T): void {
    this.$checkPlace(index);
    this.$items.splice(index, 0, item);
    this.$version++;
  }

  /** Puts elements before `index`, which may be `Count`. */
  InsertRange(index: number, collection: Iterable<T>): void {
    this.$checkPlace(index);
    this.$items = this.$items.slice(0, index).concat(copiesOf(collection), this.$items.slice(index));
    this.$version++;
  }

  $checkPlace(index: number): void {
    if (!(index >= 0 && index <= this.Count))
      throw new ArgumentOutOfRangeException('index', 'Index must be within the bounds of the List.');
  }

  /** Removes the first equal element, and says whether there was one. */
  Remove(item: T): boolean {
    const index = indexOf(this.$items, item);
    if (index >= 0) this.RemoveAt(index);
    return index >= 0;
  }

  /** Removes an element, and moves the later ones down. */
  RemoveAt(index: number): void {
    const items = this.$items;
    if (!(index >= 0 && index < items.length)) refuseIndex();
    if (index === items.length - 1) items.pop();
    else if (index === 0) items.shift();
    else items.splice(index, 1);
    this.$version++;
  }

  /** Removes `count` elements from `index` on. */
  RemoveRange(index: number, count: number): void {
    checkRange(this.Count, index, count);
    if (this.$items.splice(index, count).length > 0) this.$version++;
  }

  /** Removes every match, and gives their number. */
  RemoveAll(match: (item: T) => boolean): number {
    const items = this.$items;
    let kept = 0;
    for (let i = 0; i < items.length; i++) if (!match(items[i])) items[kept++] = items[i];
    const removed = items.length - kept;
    items.length = kept;
    if (removed > 0) this.$version++;
    return removed;
  }

  /** Removes every element. */
  Clear(): void {
    // Popping keeps a short array's memory for the next frame's elements, which setting its length to 0 does not.
    const items = this.$items;
    if (items.length > 64) items.length = 0;
    else while (items.length > 0) items.pop();
    this.$version++;
  }

  /** Whether an element equals `item`, by `areEqual`. */
  Contains(item: T): boolean {
    return indexOf(this.$items, item) >= 0;
  }

  /** The index of the first equal element, or -1. */
  IndexOf(item: T, index?: number, count?: number): number {
    return indexOf(this.$items, item, index, count);
  }

  /** The index of the last equal element, or -1. It searches backwards from `index`. */
  LastIndexOf(item: T, index?: number, count?: number): number {
    return lastIndexOf(this.$items, item, index, count);
  }

  /** The first match, or else `empty`. */
  Find(match: (item: T) => boolean, empty?: T): T {
    return Arrays.Find(this.$items, match, empty);
  }

  /** The last match, or else `empty`. */
  FindLast(match: (item: T) => boolean, empty?: T): T {
    return Arrays.FindLast(this.$items, match, empty);
  }

  /** The matches, in a new list. */
  FindAll(match: (item: T) => boolean): List<T> {
    return new List(this.$items.filter((item) => match(item)));
  }

  /** The index of the first match, or -1. */
  FindIndex(...args: SearchArguments<T>): number {
    return findIndex(this.$items, args);
  }

  /** The index of the last match, or -1. */
  FindLastIndex(...args: SearchArguments<T>): number {
    return findLastIndex(this.$items, args);
  }

  /** Whether any element matches. */
  Exists(match: (item: T) => boolean): boolean {
    return Arrays.Exists(this.$items, match);
  }

  /** Whether every element matches. */
  TrueForAll(match: (item: T) => boolean): boolean {
    return Arrays.TrueForAll(this.$items, match);
  }

  /** Calls `action` with each element. It may not change the list. */
  ForEach(action: (item: T) => void): void {
    checkNotNull(action, 'action');
    for (const item of this) action(item);
  }

  /** What `converter` makes of each element, in a new list. */
  ConvertAll<U>(converter: (item: T) => U): List<U> {
    return new List(this.$items.map((item) => converter(item)));
  }

  /** `count` elements from `index` on, in a new list. */
  GetRange(index: number, count: number): List<T> {
    checkRange(this.Count, index, count);
    return new List(this.$items.slice(index, index + count));
  }

  /** Reverses it, or a stretch of it, in place. */
  Reverse(index?: number, count?: number): void {
    Arrays.Reverse(this.$items, index, count);
    this.$version++;
  }

  /** Sorts in place. Equal elements end up where .NET puts them, which need not be their old order. */
  Sort(...args: SortArguments<T>): void {
    Arrays.Sort(this.$items, ...args);
    this.$version++;
  }

  /** In a sorted list, the index of a match, or else the complement (`~`) of the index at which it would go. */
  BinarySearch(...args: BinarySearchArguments<T>): number {
    return Arrays.BinarySearch(this.$items, ...args);
  }

  /** The elements in a new array. Structs are copied. */
  ToArray(): T[] {
    return this.$items.map(copyOf);
  }

  /** Writes `count` elements from `index` on into an array. Structs are copied. */
  CopyToRange(index: number, array: T[], arrayIndex: number, count: number): void {
    writeInto(array, arrayIndex, this.GetRange(index, count).$items);
  }

  /** A view that follows the list, and cannot change it. */
  AsReadOnly(): ReadOnlyCollection<T> {
    return new ReadOnlyCollection(this);
  }

  /** Throws `InvalidOperationException` if the list changes under the loop. */
  [Symbol.iterator](): IterableIterator<T> {
    return new ListIterator(this);
  }

  /** For compiled loops, which go by index. Undefined if a subclass iterates in its own way. */
  get $itemsInOrder(): readonly T[] | undefined {
    return this[Symbol.iterator] === List.prototype[Symbol.iterator] ? this.$items : undefined;
  }

  /** Compiled code can reach a method, and not the function. */
  $refuseIndex(): never {
    return refuseIndex();
  }

  $refuseModified(): never {
    return refuseModified();
  }
}

/** Not a generator, and with one `return`, so that V8 inlines it into the loop and allocates nothing. */
class ListIterator<T> implements IterableIterator<T> {
  readonly #list: List<T>;
  readonly #version: number;
  #index = 0;

  constructor(list: List<T>) {
    this.#list = list;
    this.#version = list.$version;
  }

  next(): IteratorResult<T> {
    const list = this.#list;
    if (list.$version !== this.#version) refuseModified();
    const done = this.#index >= list.$items.length;
    return { done, value: done ? undefined : list.$items[this.#index++] } as IteratorResult<T>;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

/** .NET's `ArrayList`: a list of anything. */
export class ArrayList extends List<unknown> {
  static override readonly $fullName: string = 'System.Collections.ArrayList';

  /** Appends an element, and gives its index. */
  override Add(item: unknown): number {
    super.Add(item);
    return this.Count - 1;
  }
}
