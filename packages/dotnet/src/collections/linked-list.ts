import { checkNotNull } from '../checks.js';
import { areEqual } from '../equality.js';
import { InvalidOperationException } from '../exceptions.js';
import { Container, copiesOf, guarded } from './container.js';

/** An element's place in a `LinkedList`. */
export class LinkedListNode<T> {
  /** The element. */
  Value: T;
  /** The list that it is in, or null. */
  readonly List: LinkedList<T> | null = null;
  /** The node before it, or null. */
  readonly Previous: LinkedListNode<T> | null = null;
  /** The node after it, or null. */
  readonly Next: LinkedListNode<T> | null = null;

  constructor(value: T) {
    this.Value = value;
  }
}

type Link<T> = LinkedListNode<T> | null;
type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** .NET's `LinkedList<T>`. What adds takes a value, or a node that is in no list. */
export class LinkedList<T> extends Container<T> {
  static readonly $fullName: string = 'System.Collections.Generic.LinkedList<>';
  /** @internal */
  static serializedFields = ['$entries'];
  /** The first node, or null. */
  readonly First: LinkedListNode<T> | null = null;
  /** The last node, or null. */
  readonly Last: LinkedListNode<T> | null = null;
  $count = 0;

  /** Takes the first elements. */
  constructor(collection: Iterable<T> = []) {
    super();
    this.$entries = copiesOf(collection);
  }

  get $entries(): T[] {
    return [...this];
  }

  set $entries(items: T[]) {
    this.$join(null, null);
    this.$count = 0;
    for (const item of items) this.AddLast(new LinkedListNode(item));
  }

  /** The number of elements. */
  get Count(): number {
    return this.$count;
  }

  /** Adds at the start, and gives the node. */
  AddFirst(item: T | LinkedListNode<T>): LinkedListNode<T> {
    return this.$insert(null, item, this.First);
  }

  /** Adds at the end, and gives the node. */
  AddLast(item: T | LinkedListNode<T>): LinkedListNode<T> {
    return this.$insert(this.Last, item, null);
  }

  /** Adds before one of its nodes, and gives the new node. */
  AddBefore(node: LinkedListNode<T>, item: T | LinkedListNode<T>): LinkedListNode<T> {
    return this.$insert(this.$own(node).Previous, item, node);
  }

  /** Adds after one of its nodes, and gives the new node. */
  AddAfter(node: LinkedListNode<T>, item: T | LinkedListNode<T>): LinkedListNode<T> {
    return this.$insert(node, item, this.$own(node).Next);
  }

  /** The first node with an equal value, or null. */
  Find(value: T): LinkedListNode<T> | null {
    let node = this.First;
    while (node && !areEqual(node.Value, value)) node = node.Next;
    return node;
  }

  /** The last node with an equal value, or null. */
  FindLast(value: T): LinkedListNode<T> | null {
    let node = this.Last;
    while (node && !areEqual(node.Value, value)) node = node.Previous;
    return node;
  }

  /** Whether an element equals `value`, by `areEqual`. */
  Contains(value: T): boolean {
    return this.Find(value) !== null;
  }

  /** Removes a node, or the first equal value, and says whether there was one. */
  Remove(item: T | LinkedListNode<T>): boolean {
    const node: Writable<LinkedListNode<T>> | null = item instanceof LinkedListNode ? this.$own(item) : this.Find(item);
    if (!node) return false;
    this.$join(node.Previous, node.Next);
    node.List = node.Previous = node.Next = null;
    this.$count--;
    return true;
  }

  /** Throws `InvalidOperationException` if it is empty. */
  RemoveFirst(): void {
    this.Remove(this.First ?? refuseEmpty());
  }

  /** Throws `InvalidOperationException` if it is empty. */
  RemoveLast(): void {
    this.Remove(this.Last ?? refuseEmpty());
  }

  /** Removes every node. */
  Clear(): void {
    while (this.First) this.Remove(this.First);
  }

  /** From the first to the last. */
  [Symbol.iterator](): IterableIterator<T> {
    return guarded(this, valuesFrom(this.First));
  }

  $own(node: LinkedListNode<T>): LinkedListNode<T> {
    checkNotNull(node, 'node');
    if (node.List === this) return node;
    throw new InvalidOperationException('The LinkedList node does not belong to current LinkedList.');
  }

  $insert(previous: Link<T>, item: T | LinkedListNode<T>, next: Link<T>): LinkedListNode<T> {
    const node: Writable<LinkedListNode<T>> = item instanceof LinkedListNode ? item : new LinkedListNode(item);
    if (node.List) throw new InvalidOperationException('The LinkedList node already belongs to a LinkedList.');
    node.List = this;
    this.$join(previous, node);
    this.$join(node, next);
    this.$count++;
    return node;
  }

  /** Makes neighbours of two nodes. Null stands for an end of the list. */
  $join(left: Writable<Link<T>>, right: Writable<Link<T>>): void {
    if (left) left.Next = right;
    else Object.assign(this, { First: right });
    if (right) right.Previous = left;
    else Object.assign(this, { Last: left });
    this.$version++;
  }
}

function* valuesFrom<T>(first: Link<T>): Iterable<T> {
  for (let node = first; node; node = node.Next) yield node.Value;
}

function refuseEmpty(): never {
  throw new InvalidOperationException('The LinkedList is empty.');
}
