import { ArgumentException, InvalidOperationException } from './exceptions.js';
import { unboxed } from './language/boxed.js';
import { nullableType, pairType, tupleType } from './language/composite-types.js';
import { bind } from './language/delegates.js';
import { arrayType, baseOf, generic, hierarchy } from './language/generic-types.js';
import { isValueType, kindOf, underlyingTypeOf } from './language/subtypes.js';
import { descriptionOf, isArrayType, nameOfType, shortNameOf } from './language/type-descriptions.js';
import { isInstance } from './language/type-tests.js';
import {
  CompositeType,
  ConstructedType,
  definitionOf,
  isEnumType,
  PrimitiveType,
  Types,
  type TypeToken,
  typeArgumentsOf,
} from './language/type-token.js';

type Method = (...args: unknown[]) => unknown;

/** Which members to look for. It has no effect: JavaScript keeps no access levels. */
export enum BindingFlags {
  /** None of the others. */
  Default = 0,
  /** Not inherited. */
  DeclaredOnly = 2,
  /** Of an object. */
  Instance = 4,
  /** Of the class. */
  Static = 8,
  /** Public. */
  Public = 16,
  /** Private, protected or internal. */
  NonPublic = 32,
  /** Inherited statics too. */
  FlattenHierarchy = 64,
}

/** Which of the simple types a type is. */
export enum TypeCode {
  /** No type. */
  Empty = 0,
  /** Any other type. */
  Object = 1,
  /** Never given here. */
  DBNull = 2,
  /** `bool`. */
  Boolean = 3,
  /** `char`. */
  Char = 4,
  /** `sbyte`. */
  SByte = 5,
  /** `byte`. */
  Byte = 6,
  /** `short`. */
  Int16 = 7,
  /** `ushort`. */
  UInt16 = 8,
  /** `int`. */
  Int32 = 9,
  /** `uint`. */
  UInt32 = 10,
  /** `long`. */
  Int64 = 11,
  /** `ulong`. */
  UInt64 = 12,
  /** `float`. */
  Single = 13,
  /** `double`. */
  Double = 14,
  /** `decimal`. */
  Decimal = 15,
  /** `DateTime`. */
  DateTime = 16,
  /** `string`. */
  String = 18,
}

/** A method that was found by name. */
export class MethodInfo {
  readonly #name: string;
  readonly #method: Method;
  readonly #type: object;

  /** @internal */
  constructor(name: string, method: Method, type: object) {
    this.#name = name;
    this.#method = method;
    this.#type = type;
  }

  /** Its name. */
  get Name(): string {
    return this.#name;
  }

  /** Calls it on an object, or on null if it is static. */
  Invoke(target: unknown, parameters: readonly unknown[] | null): unknown {
    return this.#method.apply(target ?? this.#type, (parameters ?? []).map(unboxed)) ?? null;
  }

  /** The method as a function of that object. */
  CreateDelegate(target: unknown = null): (...args: never[]) => unknown {
    return bind(target ?? this.#type, this.#method);
  }
}

/** The members of .NET's `Type`. */
export class Reflection {
  /** The name without its namespace and its type arguments, such as "List`1". */
  static Name(type: TypeToken): string {
    return shortNameOf(type);
  }

  /** The name with its namespace and its type arguments. */
  static FullName(type: TypeToken): string {
    return nameOfType(type);
  }

  /** Null for the global one. */
  static Namespace(type: TypeToken): string | null {
    const element = Reflection.GetElementType(type);
    return element ? Reflection.Namespace(element) : (/^([^[+]*)\./.exec(nameOfType(type))?.[1] ?? null);
  }

  /** The class that it extends, or null for `object`. */
  static BaseType(type: TypeToken): TypeToken | null {
    return baseOf(type);
  }

  /** All that it implements. */
  static GetInterfaces(type: TypeToken): TypeToken[] {
    return hierarchy.supertypesOf(type).filter((each) => each !== type && kindOf(each) === 'interface');
  }

  /** The interface of that name, with or without its namespace, or null. */
  static GetInterface(type: TypeToken, name: string): TypeToken | null {
    const isNamed = (each: TypeToken) => [shortNameOf(each), nameOfType(definitionOf(each))].includes(name);
    return Reflection.GetInterfaces(type).find(isNamed) ?? null;
  }

  /** Whether it is an enum. */
  static IsEnum(type: TypeToken): boolean {
    return isEnumType(type);
  }

  /** Whether it is an interface. */
  static IsInterface(type: TypeToken): boolean {
    return kindOf(type) === 'interface';
  }

  /** Whether it is an interface, or an abstract or static class. */
  static IsAbstract(type: TypeToken): boolean {
    return kindOf(type) === 'interface' || (descriptionOf(definitionOf(type))?.isAbstract ?? false);
  }

  /** Whether it is a `T[]`, or an array of a higher rank. */
  static IsArray(type: TypeToken): boolean {
    return isArrayType(type);
  }

  /** The type of an array's elements, or null. */
  static GetElementType(type: TypeToken): TypeToken | null {
    return isArrayType(type) ? typeArgumentsOf(type)[0] : null;
  }

  /** The number of an array's dimensions. */
  static GetArrayRank(type: TypeToken): number {
    if (!isArrayType(type)) throw new ArgumentException('Must be an array type.');
    return nameOfType(definitionOf(type)).length - 1;
  }

  /** The type of an array of these. */
  static MakeArrayType(type: TypeToken, rank = 1): TypeToken {
    return arrayType(type, rank);
  }

  /** Whether it is generic, with or without its type arguments. */
  static IsGenericType(type: TypeToken): boolean {
    return Reflection.IsConstructedGenericType(type) || Reflection.IsGenericTypeDefinition(type);
  }

  /** Whether it is like `List<int>`. */
  static IsConstructedGenericType(type: TypeToken): boolean {
    return Reflection.GetGenericArguments(type).length > 0;
  }

  /** Whether it is like `List<>`. */
  static IsGenericTypeDefinition(type: TypeToken): boolean {
    return !(type instanceof ConstructedType) && nameOfType(type).includes('`');
  }

  /** Its type arguments, in a new array. */
  static GetGenericArguments(type: TypeToken): TypeToken[] {
    return isArrayType(type) ? [] : [...typeArgumentsOf(type)];
  }

  /** `List<>` for `List<int>`. */
  static GetGenericTypeDefinition(type: TypeToken): TypeToken {
    if (Reflection.IsGenericType(type)) return definitionOf(type);
    throw new InvalidOperationException('This operation is only valid on generic types.');
  }

  /** `List<int>` for `List<>` and `int`. */
  static MakeGenericType(definition: TypeToken, ...typeArguments: TypeToken[]): TypeToken {
    const name = nameOfType(definition);
    if (definition instanceof ConstructedType || typeArguments.length === 0)
      throw new InvalidOperationException(`${name} is not a GenericTypeDefinition.`);
    if (typeArguments.length !== (descriptionOf(definition)?.variances ?? typeArguments).length)
      throw new ArgumentException(`${name} cannot take ${typeArguments.length} type arguments.`, 'instantiation');
    const [first, second] = typeArguments;
    if (name === 'System.Nullable`1') return nullableType(first);
    if (name === 'System.Collections.Generic.KeyValuePair`2') return pairType(first, second);
    return name.startsWith('System.ValueTuple`') ? tupleType(...typeArguments) : generic(definition, ...typeArguments);
  }

  /** `Nullable.GetUnderlyingType`: `int` for `int?`, and null for a type that is not nullable. */
  static GetUnderlyingType(type: TypeToken): TypeToken | null {
    return (type instanceof CompositeType && type.composition.underlying) || null;
  }

  /** That of an enum is its underlying type's. */
  static GetTypeCode(type: TypeToken | null): TypeCode {
    if (type == null) return TypeCode.Empty;
    const [, name] = /^System\.(\w+)$/.exec(nameOfType(isEnumType(type) ? underlyingTypeOf(type) : type)) ?? [];
    return TypeCode[name as keyof typeof TypeCode] ?? TypeCode.Object;
  }

  /** Whether it is a number, a `bool` or a `char`. */
  static IsPrimitive(type: TypeToken): boolean {
    return type instanceof PrimitiveType && type.$default !== null && type !== Types.decimal;
  }

  /** Whether it is a primitive, an enum or a struct. */
  static IsValueType(type: TypeToken): boolean {
    return isValueType(type);
  }

  /** Whether it is neither a value type nor an interface. */
  static IsClass(type: TypeToken): boolean {
    return !Reflection.IsValueType(type) && !Reflection.IsInterface(type);
  }

  /** Whether a value of the other type is also of this one. */
  static IsAssignableFrom(type: TypeToken, other: TypeToken | null): boolean {
    if (other == null) return false;
    if (hierarchy.isAssignable(type, other) || Reflection.GetUnderlyingType(type) === other) return true;
    // An interface of the engine's is known by its members.
    if (typeof type === 'function' || type instanceof PrimitiveType) return false;
    return typeof other === 'function' && !isEnumType(type) && Object.create(other.prototype) instanceof type;
  }

  /** Whether the value is of the type. */
  static IsInstanceOfType(type: TypeToken, value: unknown): boolean {
    return isInstance(value, type);
  }

  /** Whether it extends the other class, however far up. */
  static IsSubclassOf(type: TypeToken, base: TypeToken): boolean {
    const parent = baseOf(type);
    return parent !== null && (parent === base || Reflection.IsSubclassOf(parent, base));
  }

  /** The methods of a class and its bases, whatever their access. */
  static GetMethods(type: TypeToken): MethodInfo[] {
    const methods = new Map<string, MethodInfo>();
    for (
      let each = definitionOf(type);
      typeof each === 'function' && each.prototype;
      each = Object.getPrototypeOf(each)
    ) {
      for (const holder of [each.prototype, each]) {
        for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
          const isMethod = typeof value === 'function' && name !== 'constructor' && name[0] !== '$';
          if (isMethod && !methods.has(name)) methods.set(name, new MethodInfo(name, value, each));
        }
      }
    }
    return [...methods.values()];
  }

  /** The method of that name, or null. */
  static GetMethod(type: TypeToken, name: string): MethodInfo | null {
    return Reflection.GetMethods(type).find((method) => method.Name === name) ?? null;
  }
}
