/** `is`, `as` and casts. */
import { InvalidCastException, NullReferenceException } from '../exceptions.js';
import { Boxed, unboxed } from './boxed.js';
import { MultiArray } from './multi-array.js';
import { integerTypes, underlyingTypeOf } from './subtypes.js';
import { nameOfType } from './type-descriptions.js';
import {
  CompositeType,
  ConstructedType,
  defaultOf,
  isEnumType,
  Types,
  type TypeToken,
  typeOfObject,
} from './type-token.js';

/** `value.GetType()`. */
export function typeOf(value: unknown): TypeToken {
  if (value == null) throw new NullReferenceException();
  if (value instanceof Boxed) return value.type;
  if (typeof value === 'object' || typeof value === 'function') {
    const type = typeOfObject(value);
    return type === MultiArray ? Types.array : type;
  }
  if (typeof value === 'number') return (value | 0) === value ? Types.int : Types.double;
  return typeof value === 'string' ? Types.string : typeof value === 'bigint' ? Types.long : Types.bool;
}

/** `value is T`. */
export function isInstance(value: unknown, type: TypeToken): boolean {
  if (type instanceof ConstructedType) return type.membership.test(value);
  if (value instanceof Boxed && (value.type === type || (type === Types.enum && isEnumType(value.type)))) return true;
  if (value instanceof MultiArray && type === Types.array) return true;
  return !isEnumType(type) && value instanceof type;
}

/** `value as T`. A value stays in its box if `T` is `object` or an interface. */
export function tryCast<T>(value: unknown, type: TypeToken<T>): T {
  return isInstance(value, type) ? unboxedAs(value, type) : (null as T);
}

function unboxedAs<T>(value: unknown, type: TypeToken<T>): T {
  return value instanceof Boxed && (value.type === type || type instanceof CompositeType) ? value.value : (value as T);
}

/** Enums and integers that have one underlying type are unboxed as each other. */
function sharesStorage(from: TypeToken, to: TypeToken): boolean {
  const [first, second] = [from, to].map((type) => (isEnumType(type) ? underlyingTypeOf(type) : type));
  // An enum that nothing has described may have any integer type of its kind.
  const mayBe = (type: TypeToken, stored: TypeToken, other: TypeToken) =>
    isEnumType(type) && integerTypes.includes(other) && typeof defaultOf(stored) === typeof defaultOf(other);
  return first === second || mayBe(from, first, second) || mayBe(to, second, first);
}

/** `(T)value`. */
export function cast<T>(value: unknown, type: TypeToken<T>): T {
  if (value == null) {
    if (defaultOf(type) !== null) throw new NullReferenceException();
    return null as T;
  }
  if (isInstance(value, type)) return unboxedAs(value, type);
  // The engine and hand-written scripts pass a float without a box.
  if (typeof value === 'number' && !Number.isInteger(value) && (type as unknown) === Types.float) return value as T;
  if (sharesStorage(typeOf(value), type)) return unboxed(value);
  const [from, to] = [typeOf(value), type].map(nameOfType);
  throw new InvalidCastException(`Unable to cast object of type '${from}' to type '${to}'.`);
}

/** The receiver of `ToString`, `Equals` or `GetHashCode`. Only a nullable's may be null. */
export function notNull<T>(value: T, type?: TypeToken): T {
  if (value == null && !(type instanceof CompositeType)) throw new NullReferenceException();
  return value;
}

/** The token of an interface that has no value of its own, and is known by its members. */
export function typeWithMembers<T = unknown>(...members: PropertyKey[]): TypeToken<T> {
  return {
    [Symbol.hasInstance]: (value: unknown): value is T =>
      value != null && members.every((member) => member in Object(value)),
  };
}

/**
 * A test for a generic type whose class has no `$getType`, as in folders of version 0.1. An instance lists those that it has in its method
 * `listing`. Undefined matches any argument.
 */
export function genericType(
  type: TypeToken,
  listing: string,
  typeArguments: readonly (TypeToken | undefined)[],
): TypeToken {
  const matches = (own: readonly TypeToken[]) =>
    typeArguments.every((each, at) => each === undefined || each === own[at]);
  return {
    [Symbol.hasInstance]: (value: unknown): value is unknown =>
      isInstance(value, type) && (value as Record<string, () => TypeToken[][]>)[listing]().some(matches),
  };
}
