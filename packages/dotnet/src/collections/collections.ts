import { refuseIndex } from '../checks.js';
import { areEqual } from '../equality.js';
import { NotSupportedException } from '../exceptions.js';
import { copiesOf, writeInto } from './container.js';
import { DictionaryBase } from './dictionary-base.js';
import type { ICollection, IDictionary, IList, IReadOnlyDictionary } from './interfaces.js';
import type { KeyValuePair } from './key-value-pair.js';
import { LinkedList } from './linked-list.js';
import { List } from './list.js';
import { ReadOnlyCollection } from './read-only-collection.js';
import { indexOf } from './search.js';

function callOrRefuse(collection: object, method: string, ...args: unknown[]): unknown {
  const member: unknown = Reflect.get(collection, method);
  if (typeof member === 'function') return member.apply(collection, args);
  const reason = Array.isArray(collection) ? 'Collection was of a fixed size.' : 'Collection is read-only.';
  throw new NotSupportedException(reason);
}

/** The members of .NET's collection interfaces. What an array or a view cannot do throws `NotSupportedException`. */
export class Collections {
  /** The number of elements. */
  static Count(collection: ICollection<unknown>): number {
    return 'Count' in collection ? collection.Count : collection.length;
  }

  /** Whether elements cannot be added. */
  static IsReadOnly(collection: ICollection<unknown>): boolean {
    return Reflect.get(collection, 'IsReadOnly') ?? !('Clear' in collection);
  }

  /** `list[index]`. */
  static getItem<T>(list: IList<T>, index: number): T {
    if ('getItem' in list) return list.getItem(index);
    return index >= 0 && index < list.length ? list[index] : refuseIndex();
  }

  /** `list[index] = item`. */
  static setItem<T>(list: IList<T>, index: number, item: T): void {
    if (list instanceof List) list.setItem(index, item);
    else if (!Array.isArray(list)) callOrRefuse(list, 'setItem', index, item);
    else list[index >= 0 && index < list.length ? index : refuseIndex()] = item;
  }

  /** Adds an element, at the end if the collection has one. */
  static Add<T>(collection: ICollection<T>, item: T): void {
    const { Key, Value } = (item ?? {}) as KeyValuePair<unknown, unknown>;
    if (collection instanceof DictionaryBase) collection.Add(Key, Value);
    else callOrRefuse(collection, collection instanceof LinkedList ? 'AddLast' : 'Add', item);
  }

  /** Removes the first equal element, and says whether there was one. */
  static Remove<T>(collection: ICollection<T>, item: T): boolean {
    if (!(collection instanceof DictionaryBase)) return callOrRefuse(collection, 'Remove', item) !== false;
    return (
      Collections.Contains<unknown>(collection, item) && collection.Remove((item as KeyValuePair<unknown, unknown>).Key)
    );
  }

  /** Removes every element. */
  static Clear(collection: ICollection<unknown>): void {
    callOrRefuse(collection, 'Clear');
  }

  /** Whether an element equals `item`. */
  static Contains<T>(collection: Iterable<T>, item: T): boolean {
    const { Contains } = collection as { Contains?(item: T): boolean };
    if (Contains) return Contains.call(collection, item);
    for (const each of collection) if (areEqual(each, item)) return true;
    return false;
  }

  /** The index of the first equal element, or -1. */
  static IndexOf<T>(list: IList<T>, item: T): number {
    return 'IndexOf' in list ? (callOrRefuse(list, 'IndexOf', item) as number) : indexOf([...list], item);
  }

  /** Puts an element before `index`. */
  static Insert<T>(list: IList<T>, index: number, item: T): void {
    callOrRefuse(list, 'Insert', index, item);
  }

  /** Removes the element at `index`. */
  static RemoveAt(list: IList<unknown>, index: number): void {
    callOrRefuse(list, 'RemoveAt', index);
  }

  /** Writes the elements into an array. */
  static CopyTo<T>(collection: ICollection<T>, array: T[], arrayIndex: number): void {
    if ('CopyTo' in collection) callOrRefuse(collection, 'CopyTo', array, arrayIndex);
    else writeInto(array, arrayIndex, copiesOf(collection));
  }

  /** A view that follows the list, and cannot change it. */
  static AsReadOnly<T>(list: IList<T>): ReadOnlyCollection<T> {
    return new ReadOnlyCollection(list);
  }

  /** The key's value in any dictionary, or else `defaultValue`. */
  static GetValueOrDefault<K, V>(dictionary: IReadOnlyDictionary<K, V>, key: K, defaultValue: V): V {
    return dictionary.ContainsKey(key) ? dictionary.getItem(key) : defaultValue;
  }

  /** `dictionary[key]` of the non-generic `IDictionary`, which gives null for a missing key. */
  static getItemByKey(dictionary: IDictionary<unknown, unknown>, key: unknown): unknown {
    return Collections.GetValueOrDefault(dictionary, key, null);
  }

  /** `dictionary[key] = value` of the non-generic `IDictionary`. */
  static setItemByKey(dictionary: IDictionary<unknown, unknown>, key: unknown, value: unknown): void {
    dictionary.setItem(key, value);
  }

  /** `ConcurrentDictionary.GetOrAdd`: the key's value, which `create` makes if there is none. */
  static GetOrAdd<K, V>(dictionary: IDictionary<K, V>, key: K, create: (key: K) => V): V {
    if (!dictionary.ContainsKey(key)) dictionary.setItem(key, create(key));
    return dictionary.getItem(key);
  }
}
