import type { Ref } from '#math';
import { checkNotNull } from './checks.js';
import { compare } from './equality.js';
import { ArgumentException } from './exceptions.js';
import { Boxed, marked, unboxed } from './language/boxed.js';
import { arrayType } from './language/generic-types.js';
import { underlyingTypeOf } from './language/subtypes.js';
import { descriptionOf } from './language/type-descriptions.js';
import { defaultOf, type EnumType, isEnumType, Types, type TypeToken } from './language/type-token.js';
import { formatEnum, membersOf, nameOfMember } from './text/enum-format.js';

function asEnum(type: TypeToken): EnumType {
  if (isEnumType(type)) return type;
  throw new ArgumentException('Type provided must be an Enum.', 'enumType');
}

/** An integer of any type as the enum keeps its own. */
function storedValueOf(type: TypeToken, value: unknown): unknown {
  const bare = unboxed(value);
  if (typeof bare !== 'number' && typeof bare !== 'bigint') return bare;
  if (typeof defaultOf(type) === 'bigint') return BigInt(bare);
  const storage = descriptionOf(type)?.underlying;
  // An enum that nothing has described may be unsigned.
  if (!storage) return typeof bare === 'bigint' ? Number(BigInt.asIntN(32, bare)) : bare;
  const isSigned = storage === Types.sbyte || storage === Types.short;
  const bits = storage === Types.uint ? 32 : storage === Types.sbyte || storage === Types.byte ? 8 : 16;
  return Number(isSigned ? BigInt.asIntN(bits, BigInt(bare)) : BigInt.asUintN(bits, BigInt(bare)));
}

/** The members of .NET's `Enum`. */
export class Enums {
  /** The members' names, in the order of their values. */
  static GetNames(type: TypeToken): string[] {
    return membersOf(asEnum(type)).map(([name]) => name);
  }

  /** The members' values, in order. */
  static GetValues<T = number>(type: TypeToken): T[] {
    const values = membersOf(asEnum(type)).map(([, value]) => value as T);
    return marked(values, arrayType(type));
  }

  /** The name of the member with that value, or null. */
  static GetName(type: TypeToken, value: unknown): string | null {
    return nameOfMember(asEnum(type), storedValueOf(type, value)) ?? null;
  }

  /** A value's text, in one of the formats G, F, D and X. */
  static Format(type: TypeToken, value: unknown, format: string): string {
    return formatEnum(storedValueOf(type, value) as number, asEnum(type), format);
  }

  /** Whether a member has that value or name. */
  static IsDefined(type: TypeToken, value: unknown): boolean {
    return membersOf(asEnum(type)).some((member) => member.includes(unboxed(value)));
  }

  /** Reads a name, a number, or names with commas between them. Throws `ArgumentException` for all else. */
  static Parse<T = number>(type: TypeToken, text: string, ignoreCase = false): T {
    checkNotNull(text, 'value');
    const result = { value: 0 as T };
    if (Enums.TryParse(type, text, result, ignoreCase)) return result.value;
    throw new ArgumentException(`Requested value '${text}' was not found.`);
  }

  /** `Parse`, for a result that is an `object`. */
  static ParseObject(type: TypeToken, text: string, ignoreCase = false): unknown {
    return Enums.ToObject(type, Enums.Parse(type, text, ignoreCase));
  }

  /** `Parse` into a box. */
  static TryParse<T>(type: TypeToken, text: string | null, result: Ref<T>, ignoreCase = false): boolean {
    if (text == null) return false;
    const fold = (name: string) => (ignoreCase ? name.toUpperCase() : name);
    const valueNamed = (part: string) =>
      membersOf(asEnum(type)).find(([name]) => fold(name) === fold(part.trim()))?.[1];
    const values = /^\s*[+-]?\d+\s*$/.test(text) ? [BigInt(text)] : text.split(',').map(valueNamed);
    if (values.includes(undefined)) return false;
    const bits = (values as (number | bigint)[]).reduce<bigint>((all, value) => all | BigInt(value), 0n);
    result.value = (typeof defaultOf(type) === 'bigint' ? bits : Number(bits)) as T;
    return true;
  }

  /** A number as an `object` of the enum's type. */
  static ToObject(type: TypeToken, value: unknown): unknown {
    return new Boxed(storedValueOf(asEnum(type), value), type);
  }

  /** The integer type of its values. */
  static GetUnderlyingType(type: TypeToken): TypeToken {
    return underlyingTypeOf(asEnum(type));
  }

  /** Whether two values are the same, boxed or not. */
  static Equals(a: unknown, b: unknown): boolean {
    return unboxed(a) === unboxed(b);
  }

  /** Whether it has all the bits of `flag`. Either may be boxed. */
  static HasFlag(value: unknown, flag: unknown): boolean {
    return !(~unboxed<number>(value) & unboxed<number>(flag));
  }

  /** Orders two values, boxed or not. */
  static CompareTo(a: unknown, b: unknown): number {
    return compare(unboxed(a), unboxed(b));
  }
}
