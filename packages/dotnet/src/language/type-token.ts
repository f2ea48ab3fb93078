import { valueType } from '#math';
import { type Marks, marks } from './marks.js';

/** Stands for a type that has no class of its own, such as `int`. */
export class PrimitiveType<T = unknown> {
  /** .NET's name for it, such as "Int32". */
  readonly typeName: string;
  /** What `default` gives. */
  readonly $default: T;
  readonly #test: (value: unknown) => boolean;

  /** @internal */
  constructor(typeName: string, defaultValue: T, test: (value: unknown) => boolean = () => false) {
    this.typeName = typeName;
    this.$default = defaultValue;
    this.#test = test;
  }

  /** Whether a value that is not in a `Boxed` has this type. */
  [Symbol.hasInstance](value: unknown): value is T {
    return this.#test(value);
  }
}

/** How a constructed type knows its values. */
export interface Membership {
  test(value: unknown): boolean;
  /** Notes that an object has this type, as it goes to a place whose type says less. */
  mark(value: object): void;
}

/** A generic type with its arguments, an array type or a delegate type. The same parts give the same token. */
export class ConstructedType extends PrimitiveType {
  constructor(
    readonly definition: TypeToken,
    readonly typeArguments: readonly TypeToken[],
    readonly membership: Membership,
  ) {
    super('', null, membership.test);
  }
}

/** What a composite type does with its values, which their parts' types decide. */
export interface Composition extends Membership {
  /** Its default value. */
  create(): unknown;
  format(value: never, format: string | null | undefined): string;
  /** Of a nullable. */
  readonly underlying?: TypeToken;
}

/** Stands for a nullable, a tuple or a `KeyValuePair` of certain types. */
export class CompositeType extends ConstructedType {
  constructor(
    definition: TypeToken,
    typeArguments: readonly TypeToken[],
    readonly composition: Composition,
  ) {
    super(definition, typeArguments, composition);
  }
}

/** The types of the arrays, collections, delegates and tuples that were marked, as they do not show them. */
export const hiddenTypes = marks as Marks<ConstructedType>;

/** Gives a copy of an array, or a delegate that was made of another, the type that `source` was marked with. */
export function inheritType<T extends object | null>(result: T, source: object | null): T {
  const type = result && source && hiddenTypes.get(source);
  if (type && !hiddenTypes.has(result)) hiddenTypes.set(result, type);
  return result;
}

/** `List` for `List<int>`. Any other type is its own. */
export function definitionOf(type: TypeToken): TypeToken {
  return type instanceof ConstructedType ? type.definition : type;
}

export function typeArgumentsOf(type: TypeToken | undefined): readonly TypeToken[] {
  return type instanceof ConstructedType ? type.typeArguments : [];
}

/** An instance of a generic class of the user's, whose type the program can ask for. */
export interface Typed {
  $getType?(): TypeToken;
}

/** The type of an object or a function, as far as it is known. */
export function typeOfObject(value: object): TypeToken {
  const hidden = hiddenTypes.get(value);
  if (hidden) return hidden;
  if (typeof value === 'function') return Types.delegate;
  if (Array.isArray(value)) return Types.array;
  const own = value.constructor;
  if (typeof own !== 'function' || own === Object) return Types.object;
  // A subclass that is not generic inherits the method.
  const constructed = (value as Typed).$getType?.();
  return constructed && definitionOf(constructed) === own ? constructed : (own as TypeToken);
}

/** An enum's object: its members by name. */
export type EnumType = Readonly<Record<string, string | number | bigint>>;

/** A class, abstract or not. */
export type ClassType<T = unknown> = abstract new (...args: never) => T;

/** A `System.Type`: a class, an interface's value, an enum's object, one of `Types`, or what `generic` and the like give. */
export type TypeToken<T = unknown> = ClassType<T> | { [Symbol.hasInstance](value: unknown): value is T } | EnumType;

const has = (value: unknown, member: PropertyKey) => value != null && member in Object(value);
/** Whether a value has a method of that name. */
export const can = (value: unknown, method: string) =>
  typeof (value as Record<string, unknown> | null)?.[method] === 'function';
/** A dictionary or a `BitArray`, which has an indexer and is no list. */
const isOtherwiseIndexed = (value: unknown) => has(value, 'ContainsKey') || has(value, 'SetAll');
const isInt = (value: unknown) => typeof value === 'number' && (value | 0) === value;

/** The tokens of the types that have no class. */
export const Types = {
  bool: new PrimitiveType('Boolean', false, (value) => typeof value === 'boolean'),
  char: new PrimitiveType('Char', '\0'),
  sbyte: new PrimitiveType('SByte', 0),
  byte: new PrimitiveType('Byte', 0),
  short: new PrimitiveType('Int16', 0),
  ushort: new PrimitiveType('UInt16', 0),
  int: new PrimitiveType('Int32', 0, isInt),
  uint: new PrimitiveType('UInt32', 0),
  long: new PrimitiveType<bigint>('Int64', 0n, (value) => typeof value === 'bigint'),
  ulong: new PrimitiveType<bigint>('UInt64', 0n),
  float: new PrimitiveType('Single', 0),
  double: new PrimitiveType('Double', 0, (value) => typeof value === 'number' && !isInt(value)),
  decimal: new PrimitiveType('Decimal', 0),
  string: new PrimitiveType<string>('String', null as never, (value) => typeof value === 'string'),
  object: new PrimitiveType<unknown>('Object', null, (value) => value != null),
  array: new PrimitiveType<unknown>('Array', null, Array.isArray),
  enum: new PrimitiveType<unknown>('Enum', null),
  delegate: new PrimitiveType<unknown>('Delegate', null, (value) => typeof value === 'function'),
  enumerable: new PrimitiveType<unknown>('IEnumerable', null, (value) => has(value, Symbol.iterator)),
  enumerator: new PrimitiveType<unknown>('IEnumerator', null, (value) => can(value, 'next') || can(value, 'MoveNext')),
  disposable: new PrimitiveType<unknown>('IDisposable', null, (value) => can(value, 'Dispose') || can(value, 'return')),
  collection: new PrimitiveType<unknown>(
    'ICollection',
    null,
    (value) => Array.isArray(value) || (has(value, 'Count') && has(value, Symbol.iterator)),
  ),
  list: new PrimitiveType<unknown>(
    'IList',
    null,
    (value) => Array.isArray(value) || (has(value, 'Count') && has(value, 'getItem') && !isOtherwiseIndexed(value)),
  ),
  comparable: new PrimitiveType<unknown>(
    'IComparable',
    null,
    (value) => has(value, 'CompareTo') || /^(number|string|bigint|boolean)$/.test(typeof value),
  ),
  void: new PrimitiveType<unknown>('Void', null),
} as const;

/** What an enum's object does not say about it. */
export interface EnumInfo {
  readonly name: string;
  /** Whether it has `[Flags]`. */
  readonly flags: boolean;
}

const enums = /* @__PURE__ */ new WeakMap<object, EnumInfo>();

/** Gives an enum its name, and says whether its values combine. */
export function defineEnum(type: EnumType, name: string, options: { readonly flags?: boolean } = {}): void {
  enums.set(type, { name, flags: options.flags ?? false });
}

/** What `defineEnum` was told, or the defaults. */
export function enumInfo(type: EnumType): EnumInfo {
  return enums.get(type) ?? { name: 'Enum', flags: false };
}

/** Whether `defineEnum` was called for it. */
export const isDefinedEnum = (value: unknown) => enums.has(value as object);

/** Whether a token is an enum's object. */
export function isEnumType(type: unknown): type is EnumType {
  return typeof type === 'object' && type !== null && !(Symbol.hasInstance in type);
}

/** A struct that never changes has no need of the value-type protocol, and says `$isStruct` instead. */
export function isStructType(type: unknown): boolean {
  return typeof type === 'function' && (valueType in type.prototype || '$isStruct' in type);
}

/** C#'s `default(T)`. */
export function defaultOf<T>(type: TypeToken<T> | undefined): T {
  if (type instanceof CompositeType) return type.composition.create() as T;
  if (type instanceof ConstructedType) return (isStructType(type.definition) ? instantiate(type) : null) as T;
  if (type instanceof PrimitiveType) return type.$default;
  if (isEnumType(type)) return (typeof Object.values(type)[0] === 'bigint' ? 0n : 0) as T;
  return (isStructType(type) ? new (type as new () => T)() : null) as T;
}

/** Whether a class takes all its type arguments, ahead of its constructor's. */
export const keepsTypeArguments = (type: ClassType) => Object.hasOwn(type.prototype, '$getType');

/** `new` of a class's token. */
export function instantiate(type: TypeToken, args: readonly unknown[] = []): unknown {
  const definition = definitionOf(type) as ClassType;
  return Reflect.construct(definition, keepsTypeArguments(definition) ? [...typeArgumentsOf(type), ...args] : args);
}
