import { checkNotNull, refuseIndex } from '../checks.js';
import { Collections } from './collections.js';
import { Container } from './container.js';
import type { IList } from './interfaces.js';
import { List } from './list.js';

/** A list to derive from: each change goes through one of four methods, which a subclass may override. */
export class Collection<T> extends Container<T> {
  static readonly $fullName: string = 'System.Collections.ObjectModel.Collection<>';
  /** @internal */
  static serializedFields = ['Items'];
  /** The list that it wraps. A change made here passes the four methods by. */
  readonly Items: IList<T>;

  constructor(list: IList<T> = new List<T>()) {
    super();
    checkNotNull(list, 'list');
    this.Items = list;
  }

  /** The number of elements. */
  get Count(): number {
    return Collections.Count(this.Items);
  }

  /** `list[index]`. */
  getItem(index: number): T {
    return Collections.getItem(this.Items, index);
  }

  /** `list[index] = item`. */
  setItem(index: number, item: T): void {
    this.SetItem(below(this.Count, index), item);
  }

  /** Appends an element. */
  Add(item: T): void {
    this.InsertItem(this.Count, item);
  }

  /** Puts an element before `index`. */
  Insert(index: number, item: T): void {
    this.InsertItem(below(this.Count + 1, index), item);
  }

  /** Removes the first equal element, and says whether there was one. */
  Remove(item: T): boolean {
    const index = Collections.IndexOf(this.Items, item);
    if (index >= 0) this.RemoveItem(index);
    return index >= 0;
  }

  /** Removes the element at `index`. */
  RemoveAt(index: number): void {
    this.RemoveItem(below(this.Count, index));
  }

  /** Removes every element. */
  Clear(): void {
    this.ClearItems();
  }

  /** Whether an element equals `item`. */
  Contains(item: T): boolean {
    return Collections.Contains(this.Items, item);
  }

  /** The index of the first equal element, or -1. */
  IndexOf(item: T): number {
    return Collections.IndexOf(this.Items, item);
  }

  /** Does the work of `Add` and `Insert`. */
  InsertItem(index: number, item: T): void {
    Collections.Insert(this.Items, index, item);
  }

  /** Does the work of `setItem`. */
  SetItem(index: number, item: T): void {
    Collections.setItem(this.Items, index, item);
  }

  /** Does the work of `Remove` and `RemoveAt`. */
  RemoveItem(index: number): void {
    Collections.RemoveAt(this.Items, index);
  }

  /** Does the work of `Clear`. */
  ClearItems(): void {
    Collections.Clear(this.Items);
  }

  /** That of the list that it wraps. */
  [Symbol.iterator](): IterableIterator<T> {
    return this.Items[Symbol.iterator]() as IterableIterator<T>;
  }
}

function below(limit: number, index: number): number {
  return index >= 0 && index < limit ? index : refuseIndex();
}
