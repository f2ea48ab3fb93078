/** What .NET's own types derive from, and how to know the values of those that have no class here. */
import { nameOfType } from './type-descriptions.js';
import { can, definitionOf, isDefinedEnum, PrimitiveType, Types, type TypeToken } from './type-token.js';

/** An interface by its name, with its type arguments. A pair of tokens stands for their `KeyValuePair`. */
export type Listed = readonly [name: string, ...typeArguments: (TypeToken | readonly [TypeToken, TypeToken])[]];

const plain = 'System.Collections.';
const typed = 'System.Collections.Generic.';

export const enumerableName = `${typed}IEnumerable<out>`;

const sequence = (T: Listed[1]): Listed => [enumerableName, T];
const counted = (T: Listed[1]): Listed => [`${typed}IReadOnlyCollection<out>`, T];
const collection = (T: Listed[1]): Listed => [`${typed}ICollection<>`, T];
const untyped = (name: string): Listed => [`${plain}${name}`];
const list = (T: TypeToken): Listed[] => [[`${typed}IList<>`, T], [`${typed}IReadOnlyList<out>`, T], untyped('IList')];
const set = (T: TypeToken): Listed[] => [[`${typed}ISet<>`, T], counted(T)];
const line = (T: TypeToken): Listed[] => [counted(T), untyped('ICollection')];
const bag = (T: TypeToken): Listed[] => [collection(T), ...line(T)];
const dictionary = (K: TypeToken, V: TypeToken): Listed[] => [
  [`${typed}IDictionary<,>`, K, V],
  [`${typed}IReadOnlyDictionary<,>`, K, V],
  untyped('IDictionary'),
];

/** The interfaces of a type, by its name without the namespace. Each brings its own in turn. */
export const standardInterfaces: Readonly<Record<string, (...typeArguments: TypeToken[]) => Listed[]>> = {
  ICollection: () => [untyped('IEnumerable')],
  IList: () => [untyped('ICollection')],
  IDictionary: () => [untyped('ICollection')],
  'IEnumerable`1': () => [untyped('IEnumerable')],
  'IEnumerator`1': () => [untyped('IEnumerator'), ['System.IDisposable']],
  'IReadOnlyCollection`1': (T) => [sequence(T)],
  'IReadOnlyList`1': (T) => [counted(T)],
  'ICollection`1': (T) => [sequence(T)],
  'IList`1': (T) => [collection(T)],
  'ISet`1': (T) => [collection(T)],
  'IReadOnlyDictionary`2': (K, V) => [counted([K, V])],
  'IDictionary`2': (K, V) => [collection([K, V])],
  'IOrderedEnumerable`1': (T) => [sequence(T)],
  'IGrouping`2': (_, T) => [sequence(T)],
  '[]': list,
  'List`1': list,
  'Collection`1': list,
  'ReadOnlyCollection`1': list,
  'HashSet`1': set,
  'SortedSet`1': (T) => [...set(T), untyped('ICollection')],
  'Queue`1': line,
  'Stack`1': line,
  'LinkedList`1': bag,
  'Dictionary`2': dictionary,
  'SortedDictionary`2': dictionary,
  'SortedList`2': dictionary,
  'Dictionary`2+KeyCollection': (K) => bag(K),
  'Dictionary`2+ValueCollection': (_, V) => bag(V),
  ArrayList: () => [untyped('IList'), ['System.ICloneable']],
  Hashtable: () => [untyped('IDictionary'), ['System.ICloneable']],
  Array: () => [untyped('IList'), ['System.ICloneable']],
  Enum: () => [['System.IComparable'], ['System.IConvertible'], ['System.IFormattable']],
};

/** Those of a number, a `bool`, a `char`, a string, a time or a `Guid`. */
export function interfacesOfPrimitive(type: TypeToken): Listed[] {
  const isNumber = type !== Types.string && type !== Types.bool && type !== Types.char;
  return [
    ['System.IComparable'],
    ['System.IComparable<in>', type],
    ['System.IEquatable<>', type],
    ...(/Offset|TimeSpan|Guid/.test(nameOfType(type)) ? [] : [['System.IConvertible'] as const]),
    ...(isNumber ? [['System.IFormattable'] as const] : []),
    ...(type === Types.string ? [sequence(Types.char), ['System.ICloneable'] as const] : []),
  ];
}

type Shape = (value: unknown, typeArguments: readonly TypeToken[]) => boolean;

/** The API's types compare themselves only with their own kind. */
const comparingBy =
  (method: string): Shape =>
  (value, [other]) =>
    can(value, method) && (!other || definitionOf(other) === (value as object).constructor);
const isA = (type: PrimitiveType) => (value: unknown) => (value as object) instanceof type;
const having = (method: string) => (value: unknown) => can(value, method);

/** Whether a value is a token. A class is told from a delegate by the `prototype` that only it has. */
export function isToken(value: unknown): boolean {
  if (typeof value === 'function') return value.prototype?.constructor === value;
  return value instanceof PrimitiveType || isDefinedEnum(value) || Symbol.hasInstance in Object(value);
}

/** For the values of types that are not described, such as iterators and the engine's classes. By name, without arity. */
export const standardShapes: Readonly<Record<string, Shape>> = {
  IEnumerable: isA(Types.enumerable),
  IEnumerator: isA(Types.enumerator),
  ICollection: isA(Types.collection),
  IReadOnlyCollection: isA(Types.collection),
  IList: isA(Types.list),
  IReadOnlyList: isA(Types.list),
  IComparable: comparingBy('CompareTo'),
  IComparer: having('Compare'),
  IEquatable: comparingBy('Equals'),
  IDisposable: isA(Types.disposable),
  ICloneable: having('Clone'),
  IFormattable: having('ToStringFormatted'),
  IOrderedEnumerable: having('ThenBy'),
  IGrouping: (value) => isA(Types.enumerable)(value) && 'Key' in Object(value),
  IObjectPool: having('Release'),
  Task: having('then'),
  Type: isToken,
};
