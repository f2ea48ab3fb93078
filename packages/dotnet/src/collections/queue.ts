import type { Ref } from '#math';
import { InvalidOperationException } from '../exceptions.js';
import { Container, copiesOf, guarded, initialItems } from './container.js';
import { indexOf } from './search.js';

/** .NET's `Queue<T>` and `Queue`: first in, first out. */
export class Queue<T = unknown> extends Container<T> {
  static readonly $fullName: string = 'System.Collections.Generic.Queue<>';
  /** @internal */
  static serializedFields = ['$entries'];
  /** Those before `$head` have left, and are cut off once they are the larger part. */
  $items: T[];
  $head = 0;

  /** Takes the first elements, or a capacity. */
  constructor(source: Iterable<T> | number = 0) {
    super();
    this.$items = initialItems(source);
  }

  get $entries(): T[] {
    return this.$items.slice(this.$head);
  }

  set $entries(items: T[]) {
    this.$items = items;
    this.$head = 0;
  }

  /** The number of elements. */
  get Count(): number {
    return this.$items.length - this.$head;
  }

  /** Adds an element at the back. A struct is not copied. */
  Enqueue(item: T): void {
    this.$items.push(item);
    this.$version++;
  }

  /** Takes the front element. Throws `InvalidOperationException` if there is none. */
  Dequeue(): T {
    const item = this.Peek();
    if (typeof item === 'object') this.$items[this.$head] = null as T;
    if (++this.$head >= 32 && this.$head >= this.Count) this.$entries = this.$items.slice(this.$head);
    this.$version++;
    return item;
  }

  /** The front element, which stays. Throws `InvalidOperationException` if there is none. */
  Peek(): T {
    if (this.Count === 0) throw new InvalidOperationException('Queue empty.');
    return this.$items[this.$head];
  }

  /** Moves the front element to the box, if there is one. */
  TryDequeue(result: Ref<T>): boolean {
    if (this.Count === 0) return false;
    result.value = this.Dequeue();
    return true;
  }

  /** Puts the front element in the box, if there is one. */
  TryPeek(result: Ref<T>): boolean {
    if (this.Count > 0) result.value = this.Peek();
    return this.Count > 0;
  }

  /** Whether an element equals `item`, by `areEqual`. */
  Contains(item: T): boolean {
    return indexOf(this.$items, item, this.$head) >= 0;
  }

  /** Removes every element. */
  Clear(): void {
    this.$entries = [];
    this.$version++;
  }

  /** The elements in a new array. Structs are copied. */
  ToArray(): T[] {
    return copiesOf(this);
  }

  /** Frees the memory of the elements that have left. */
  TrimExcess(): void {
    this.$entries = this.$items.slice(this.$head);
  }

  /** From the front to the back. */
  [Symbol.iterator](): IterableIterator<T> {
    return guarded(this, this.$entries);
  }
}
