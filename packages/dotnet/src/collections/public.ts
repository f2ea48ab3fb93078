export { type AnyArray, Arrays } from './arrays.js';
export { BitArray } from './bit-array.js';
export { ByObjectEquals } from './by-object-equals.js';
export { Collection } from './collection.js';
export { Collections } from './collections.js';
export { adoptCollection } from './container.js';
export { Dictionary, Hashtable } from './dictionary.js';
export type { DictionaryView } from './dictionary-base.js';
export { HashSet } from './hash-set.js';
export type { ICollection, IDictionary, IList, IReadOnlyDictionary } from './interfaces.js';
export { KeyValuePair } from './key-value-pair.js';
export { LinkedList, LinkedListNode } from './linked-list.js';
export { ArrayList, List } from './list.js';
export {
  NotifyCollectionChangedAction,
  NotifyCollectionChangedEventArgs,
  ObservableCollection,
} from './observable-collection.js';
export { Queue } from './queue.js';
export { ReadOnlyCollection } from './read-only-collection.js';
export type { SetBase as ISet } from './set-base.js';
export { SortedDictionary } from './sorted-dictionary.js';
export { SortedList } from './sorted-list.js';
export { SortedSet } from './sorted-set.js';
export { Stack } from './stack.js';
export { Dictionaries, Lists } from './untyped.js';
