/** Sequences whose static type does not say what their elements are, or which of several sequences is meant. */
import { KeyValuePair } from '../collections/key-value-pair.js';
import { box } from './boxed.js';
import { dispose, type Enumerator, Enumerators, iterate } from './enumerators.js';
import { interfaceType, typeArgumentsAs } from './generic-types.js';
import { enumerableName } from './standard-types.js';
import { unknownType } from './subtypes.js';
import { isArrayType } from './type-descriptions.js';
import { hiddenTypes, Types, type TypeToken, typeArgumentsOf } from './type-token.js';

/** `object` if nothing has marked the sequence. */
export function elementTypeOf(items: Iterable<unknown>): TypeToken {
  const marked = hiddenTypes.get(items);
  const [element = unknownType] =
    marked && isArrayType(marked) ? marked.typeArguments : typeArgumentsAs(items, interfaceType(enumerableName));
  return element === unknownType ? Types.object : element;
}

/** The elements as the non-generic `IEnumerable` gives them: each in an `object`. */
export function boxEach(items: Iterable<unknown>): Iterable<unknown> {
  const type = elementTypeOf(items);
  if (type === Types.object) return items;
  return {
    *[Symbol.iterator]() {
      for (const item of typeof items === 'string' ? (items as string).split('') : items) yield box(item, type);
    },
  };
}

/** The entries as the non-generic `IDictionary` gives them: keys and values each in an `object`. */
export function* boxEntries(dictionary: Iterable<KeyValuePair>): Iterable<KeyValuePair> {
  const [key = Types.object, value = Types.object] = typeArgumentsOf(elementTypeOf(dictionary));
  for (const { Key, Value } of dictionary) yield new KeyValuePair(box(Key, key), box(Value, value));
}

/** A class that is an `IEnumerable<T>` for several `T` has a method that chooses among them. */
export function itemsAs<T>(items: Iterable<T>, element: TypeToken): Iterable<T> {
  const choices = items as { $enumeratorOf?(element: TypeToken): Enumerator<T> } | null;
  if (!choices?.$enumeratorOf) return items;
  return { [Symbol.iterator]: () => iterate(choices.$enumeratorOf?.(element) as Enumerator<T>) };
}

/** A typed enumerator as the non-generic `IEnumerator`, whose `Current` is an `object`. */
export function boxCurrent(enumerator: Enumerator, element: TypeToken): Enumerator {
  const boxing = {
    MoveNext: () => Enumerators.MoveNext(enumerator),
    get Current() {
      return box(Enumerators.Current(enumerator), element);
    },
    Reset: () => Enumerators.Reset(enumerator),
    Dispose: () => dispose(enumerator),
  };
  return enumerator && boxing;
}
