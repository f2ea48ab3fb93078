/** The non-generic `IList` and `IDictionary`, which take and give each element of a collection as an `object`. */
import { ArgumentException, ArgumentNullException } from '../exceptions.js';
import { box } from '../language/boxed.js';
import { elementTypeOf } from '../language/sequences.js';
import { nameOfType } from '../language/type-descriptions.js';
import { isInstance, tryCast } from '../language/type-tests.js';
import { defaultOf, Types, type TypeToken, typeArgumentsOf } from '../language/type-token.js';
import { formatValue } from '../text/format.js';
import { Collections } from './collections.js';
import type { IDictionary, IList } from './interfaces.js';

/** A list of any type. */
type AnyList = IList<unknown>;
/** A dictionary of any types. */
type AnyDictionary = IDictionary<unknown, unknown>;

const fits = (value: unknown, type: TypeToken) => (value == null ? defaultOf(type) === null : isInstance(value, type));

function unboxedAs(value: unknown, type: TypeToken, parameter = 'value'): unknown {
  if (fits(value, type)) return tryCast(value, type);
  if (value == null) throw new ArgumentNullException(parameter);
  throw new ArgumentException(
    `The value "${formatValue(value)}" is not of type "${nameOfType(type)}" and cannot be used in this generic collection.`,
    parameter,
  );
}

/** The members of .NET's non-generic `IList`. */
export class Lists {
  /** `list[index]`. */
  static getItem(list: AnyList, index: number): unknown {
    return box(Collections.getItem(list, index), elementTypeOf(list));
  }

  /** `list[index] = value`. */
  static setItem(list: AnyList, index: number, value: unknown): void {
    Collections.setItem(list, index, unboxedAs(value, elementTypeOf(list)));
  }

  /** Appends an element, and gives its index. */
  static Add(list: AnyList, value: unknown): number {
    Collections.Add(list, unboxedAs(value, elementTypeOf(list)));
    return Collections.Count(list) - 1;
  }

  /** Puts an element before `index`. */
  static Insert(list: AnyList, index: number, value: unknown): void {
    Collections.Insert(list, index, unboxedAs(value, elementTypeOf(list)));
  }

  /** The index of the first equal element, or -1. */
  static IndexOf(list: AnyList, value: unknown): number {
    const type = elementTypeOf(list);
    return fits(value, type) ? Collections.IndexOf(list, tryCast(value, type)) : -1;
  }

  /** Whether an element equals `value`. */
  static Contains(list: AnyList, value: unknown): boolean {
    const type = elementTypeOf(list);
    return fits(value, type) && Collections.Contains(list, tryCast(value, type));
  }

  /** Removes the first equal element, if there is one. */
  static Remove(list: AnyList, value: unknown): void {
    const type = elementTypeOf(list);
    if (fits(value, type)) Collections.Remove(list, tryCast(value, type));
  }
}

function typesOf(dictionary: AnyDictionary): { key: TypeToken; value: TypeToken } {
  const [key = Types.object, value = Types.object] = typeArgumentsOf(elementTypeOf(dictionary));
  return { key, value };
}

/** The members of .NET's non-generic `IDictionary`. */
export class Dictionaries {
  /** `dictionary[key]`, which is null for a missing key. */
  static getItem(dictionary: AnyDictionary, key: unknown): unknown {
    const types = typesOf(dictionary);
    return Dictionaries.Contains(dictionary, key)
      ? box(dictionary.getItem(tryCast(key, types.key)), types.value)
      : null;
  }

  /** `dictionary[key] = value`. */
  static setItem(dictionary: AnyDictionary, key: unknown, value: unknown): void {
    const types = typesOf(dictionary);
    dictionary.setItem(unboxedAs(key, types.key, 'key'), unboxedAs(value, types.value));
  }

  /** Adds an entry, whose key must be new. */
  static Add(dictionary: AnyDictionary, key: unknown, value: unknown): void {
    const types = typesOf(dictionary);
    dictionary.Add(unboxedAs(key, types.key, 'key'), unboxedAs(value, types.value));
  }

  /** Whether the key has an entry. */
  static Contains(dictionary: AnyDictionary, key: unknown): boolean {
    const type = typesOf(dictionary).key;
    return (key == null || isInstance(key, type)) && dictionary.ContainsKey(tryCast(key, type));
  }

  /** Removes the key's entry, if it has one. */
  static Remove(dictionary: AnyDictionary, key: unknown): void {
    if (Dictionaries.Contains(dictionary, key)) dictionary.Remove(tryCast(key, typesOf(dictionary).key));
  }

  /** The keys, each in an `object`. */
  static Keys(dictionary: AnyDictionary): readonly unknown[] {
    const type = typesOf(dictionary).key;
    return Array.from(dictionary.Keys, (key) => box(key, type));
  }

  /** The values, each in an `object`. */
  static Values(dictionary: AnyDictionary): readonly unknown[] {
    const type = typesOf(dictionary).value;
    return Array.from(dictionary.Values, (value) => box(value, type));
  }
}
