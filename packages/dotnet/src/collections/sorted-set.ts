import { comparisonOf, type Order } from '../comparers.js';
import { ArgumentException, ArgumentOutOfRangeException } from '../exceptions.js';
import { copiesOf, guarded } from './container.js';
import { SetBase } from './set-base.js';
import { contentsAndOrder, newTree, removeKey, type SortedTree } from './sorted-tree.js';

/** .NET's `SortedSet<T>`, kept in a tree. */
export class SortedSet<T> extends SetBase<T> {
  static readonly $fullName: string = 'System.Collections.Generic.SortedSet<>';
  /** @internal */
  static serializedFields = ['$order', '$items'];
  readonly $order: Order<T>;
  declare $tree: SortedTree<T, undefined>;

  /** Takes the first elements, an order, or both. */
  constructor(source: Iterable<T> | Order<T> = null, order: Order<T> = null) {
    super();
    const [items, itemOrder] = contentsAndOrder(source, order);
    this.$order = itemOrder;
    this.$items = copiesOf(items);
  }

  /** A copy is filled through it once its elements are whole. */
  get $items(): T[] {
    return [...this];
  }

  set $items(items: T[]) {
    this.$tree = newTree(this.$order);
    for (const item of items) this.$tree.setIfNotPresent(item, undefined);
  }

  /** The number of elements. */
  get Count(): number {
    return this.$tree.size;
  }

  /** The first element, or null. */
  get Min(): T {
    return this.$tree.minKey() ?? (null as T);
  }

  /** The last element, or null. */
  get Max(): T {
    return this.$tree.maxKey() ?? (null as T);
  }

  /** Adds an element, unless one ties with it. */
  Add(item: T): boolean {
    this.$version++;
    return this.$tree.setIfNotPresent(item ?? (null as T), undefined);
  }

  /** Removes the element that ties with `item`, and says whether there was one. */
  Remove(item: T): boolean {
    this.$version++;
    return removeKey(this.$tree, item);
  }

  /** Whether an element ties with `item`. */
  Contains(item: T): boolean {
    return this.$tree.has(item);
  }

  /** Removes every element. */
  Clear(): void {
    this.$tree.clear();
    this.$version++;
  }

  /** The elements from the last to the first. */
  Reverse(): Iterable<T> {
    return { [Symbol.iterator]: () => guarded(this, keysOf(this.$tree.entriesReversed())) };
  }

  /** The elements between the two, both included. A change to either set shows in the other. */
  GetViewBetween(lowerValue: T, upperValue: T): SortedSet<T> {
    if (comparisonOf(this.$order)(lowerValue, upperValue) > 0)
      throw new ArgumentException('Must be less than or equal to upperValue.', 'lowerValue');
    return new SortedSetView(this, lowerValue, upperValue);
  }

  /** From the least element to the greatest. */
  [Symbol.iterator](): IterableIterator<T> {
    return guarded(this, this.$tree.keys());
  }

  $like(items: Iterable<T>): SortedSet<T> {
    return new SortedSet(items, this.$order);
  }
}

function* keysOf<T>(entries: Iterable<[T, unknown]>): Iterable<T> {
  for (const [key] of entries) yield key;
}

class SortedSetView<T> extends SortedSet<T> {
  static override serializedFields = ['$order', '$whole', '$lower', '$upper'];

  constructor(
    readonly $whole: SortedSet<T>,
    readonly $lower: T,
    readonly $upper: T,
  ) {
    super($whole.$order);
  }

  override get Count(): number {
    return this.$items.length;
  }

  override get Min(): T {
    return this[Symbol.iterator]().next().value ?? null;
  }

  override get Max(): T {
    return this.Reverse()[Symbol.iterator]().next().value ?? null;
  }

  override Add(item: T): boolean {
    return this.$whole.Add(this.$checked(item, 'item'));
  }

  override Remove(item: T): boolean {
    return this.$covers(item) && this.$whole.Remove(item);
  }

  override Contains(item: T): boolean {
    return this.$covers(item) && this.$whole.Contains(item);
  }

  override Clear(): void {
    this.RemoveWhere(() => true);
  }

  override Reverse(): Iterable<T> {
    return { [Symbol.iterator]: () => this.$covered(keysOf(this.$whole.$tree.entriesReversed(this.$upper))) };
  }

  override GetViewBetween(lowerValue: T, upperValue: T): SortedSet<T> {
    return this.$whole.GetViewBetween(this.$checked(lowerValue, 'lowerValue'), this.$checked(upperValue, 'upperValue'));
  }

  override [Symbol.iterator](): IterableIterator<T> {
    return this.$covered(this.$whole.$tree.keys(this.$lower));
  }

  *$covered(items: Iterable<T>): IterableIterator<T> {
    for (const item of guarded(this.$whole, items)) {
      if (!this.$covers(item)) return;
      yield item;
    }
  }

  $covers(item: T): boolean {
    const comparison = comparisonOf(this.$order);
    return comparison(this.$lower, item) <= 0 && comparison(this.$upper, item) >= 0;
  }

  $checked(item: T, name: string): T {
    if (!this.$covers(item)) throw new ArgumentOutOfRangeException(name);
    return item;
  }
}
