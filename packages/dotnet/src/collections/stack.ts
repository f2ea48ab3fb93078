import type { Ref } from '#math';
import { InvalidOperationException } from '../exceptions.js';
import { Container, copiesOf, guarded, initialItems } from './container.js';
import { indexOf } from './search.js';

/** .NET's `Stack<T>` and `Stack`: last in, first out. */
export class Stack<T = unknown> extends Container<T> {
  static readonly $fullName: string = 'System.Collections.Generic.Stack<>';
  /** @internal */
  static serializedFields = ['$items'];
  /** The top is last. */
  $items: T[];

  /** Takes the elements to push, or a capacity. */
  constructor(source: Iterable<T> | number = 0) {
    super();
    this.$items = initialItems(source);
  }

  /** The number of elements. */
  get Count(): number {
    return this.$items.length;
  }

  /** Adds an element on top. A struct is not copied. */
  Push(item: T): void {
    this.$items.push(item);
    this.$version++;
  }

  /** Takes the top element. Throws `InvalidOperationException` if there is none. */
  Pop(): T {
    const item = this.Peek();
    this.$items.pop();
    this.$version++;
    return item;
  }

  /** The top element, which stays. Throws `InvalidOperationException` if there is none. */
  Peek(): T {
    if (this.Count === 0) throw new InvalidOperationException('Stack empty.');
    return this.$items[this.Count - 1];
  }

  /** Moves the top element to the box, if there is one. */
  TryPop(result: Ref<T>): boolean {
    if (this.Count === 0) return false;
    result.value = this.Pop();
    return true;
  }

  /** Puts the top element in the box, if there is one. */
  TryPeek(result: Ref<T>): boolean {
    if (this.Count > 0) result.value = this.Peek();
    return this.Count > 0;
  }

  /** Whether an element equals `item`, by `areEqual`. */
  Contains(item: T): boolean {
    return indexOf(this.$items, item) >= 0;
  }

  /** Removes every element. */
  Clear(): void {
    this.$items.length = 0;
    this.$version++;
  }

  /** The elements in a new array. Structs are copied. */
  ToArray(): T[] {
    return copiesOf(this);
  }

  /** Frees the memory of the elements that have left. */
  TrimExcess(): void {
    this.$items = this.$items.slice();
  }

  /** From the top to the bottom. */
  [Symbol.iterator](): IterableIterator<T> {
    return guarded(this, [...this.$items].reverse());
  }
}
