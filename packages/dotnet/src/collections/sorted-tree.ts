import { EmptyBTree } from 'sorted-btree';
import { comparisonOf, type Order } from '../comparers.js';

/** The members of sorted-btree's tree that the sorted collections use. */
export interface SortedTree<K, V> {
  readonly size: number;
  get(key: K): V | undefined;
  has(key: K): boolean;
  setIfNotPresent(key: K, value: V): boolean;
  delete(key: K): boolean;
  clear(): void;
  minKey(): K | undefined;
  maxKey(): K | undefined;
  keys(firstKey?: K): IterableIterator<K>;
  values(): IterableIterator<V>;
  entries(): IterableIterator<[K, V]>;
  entriesReversed(lastKey?: K): IterableIterator<[K, V]>;
}

export function newTree<K, V>(order: Order<K>): SortedTree<K, V> {
  // The class is a CommonJS default export, which Node and the bundlers import in different ways.
  const BTree = EmptyBTree.constructor as new (entries: [], compare: (a: K, b: K) => number) => SortedTree<K, V>;
  const comparison = comparisonOf(order);
  // .NET passes the new key first, which shows with a comparer that never says "equal", to allow duplicates.
  return new BTree([], (stored, key) => -comparison(key, stored));
}

/** The tree's own `delete` takes a NaN for a key that has changed under it, and throws. */
export function removeKey<K, V>(tree: SortedTree<K, V>, key: K): boolean {
  if (!Number.isNaN(key) || !tree.has(key)) return tree.delete(key);
  const others = [...tree.entries()].filter(([each]) => !Number.isNaN(each));
  tree.clear();
  for (const [each, value] of others) tree.setIfNotPresent(each, value);
  return true;
}

/** Sorts out the arguments of a sorted collection: its first contents or a capacity, an order, or both. */
export function contentsAndOrder<S, K>(
  source: Iterable<S> | number | Order<K>,
  order: Order<K>,
): [contents: Iterable<S>, order: Order<K>] {
  if (Symbol.iterator in Object(source)) return [source as Iterable<S>, order];
  return [[], typeof source === 'number' ? order : (source as Order<K>)];
}
