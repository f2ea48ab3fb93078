import { areEqual, copyOf, hashOf } from '../equality.js';
import { formatValue } from '../text/format.js';
import { orderOf } from './ordering.js';
import { CompositeType, ConstructedType, isEnumType, PrimitiveType, Types, type TypeToken } from './type-token.js';

/** A value in an `object`, where JavaScript's own type would not tell what it is: a `float`, a `char`, an enum. */
export class Boxed<T = unknown> {
  /** The bare value. */
  readonly value: T;
  /** Its C# type. */
  readonly type: TypeToken;

  /** @internal */
  constructor(value: T, type: TypeToken) {
    this.value = value;
    this.type = type;
    Object.freeze(this);
  }

  /** Whether both type and value are the same. */
  Equals(other: unknown): boolean {
    return other instanceof Boxed && other.type === this.type && areEqual(this.value, other.value);
  }

  /** The value's hash. */
  GetHashCode(): number {
    return hashOf(this.value);
  }

  /** Orders by value. */
  CompareTo(other: unknown): number {
    return orderOf(this.type)(this.value, unboxed(other));
  }

  /** As its type prints. */
  ToString(format?: string): string {
    return formatValue(this.value, format, this.type);
  }

  /** As its type prints. */
  toString(): string {
    return this.ToString();
  }

  /** The bare value. */
  valueOf(): T {
    return this.value;
  }
}

const plainTypes: readonly unknown[] = [Types.int, Types.long, Types.bool];

/** Whether values of the type need a `Boxed`. */
function needsBox(type: TypeToken): boolean {
  return isEnumType(type) || (type instanceof PrimitiveType && type.$default !== null && !plainTypes.includes(type));
}

/** `(object)value`, for a value of that type. An array, a collection or a delegate is itself, and is marked. */
export function box(value: unknown, type: TypeToken): unknown {
  if (value == null) return value;
  if (type instanceof CompositeType && type.composition.underlying) return box(value, type.composition.underlying);
  if (typeof value !== 'object' && typeof value !== 'function') return needsBox(type) ? new Boxed(value, type) : value;
  const copy = copyOf(value);
  if (type instanceof ConstructedType) type.membership.mark(copy);
  return copy;
}

/** What is in a `Boxed`. Anything else comes back as it is. */
export function unboxed<T = unknown>(value: unknown): T {
  return value instanceof Boxed ? value.value : (value as T);
}

/** `box` for an array, a collection or a delegate, which stays what it is. */
export function marked<T>(value: T, type: TypeToken): T {
  if (Object(value) === value && type instanceof ConstructedType) type.membership.mark(value as object);
  return value;
}
