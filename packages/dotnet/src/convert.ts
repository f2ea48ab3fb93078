import { checkNotNull, checkRange } from './checks.js';
import type { Decimal } from './decimal/decimal.js';
import { ArgumentException, FormatException, InvalidCastException } from './exceptions.js';
import { Boxed, box, unboxed } from './language/boxed.js';
import { checked } from './language/integers.js';
import { isInstance } from './language/type-tests.js';
import { defaultOf, Types, type TypeToken } from './language/type-token.js';
import { Numbers } from './numbers.js';
import { Booleans } from './text/booleans.js';
import { Chars } from './text/chars.js';
import { formatValue } from './text/format.js';
import { Double, Int64, UInt64 } from './text/number-types.js';

/** The class is not imported, so that programs without decimals do without it. */
const isDecimal = (value: unknown): value is Decimal => 'toNearestBigInt' in Object(value);

function numberIn(value: unknown, parser: { Parse(text: string): number | bigint }): number | bigint {
  if (value instanceof Boxed && value.type === Types.char) return value.value.charCodeAt(0);
  const bare = unboxed(value) ?? 0;
  if (typeof bare === 'string') return parser.Parse(bare);
  if (isDecimal(bare)) return bare.toDouble();
  if (typeof bare === 'object') throw new InvalidCastException();
  return typeof bare === 'bigint' ? bare : Number(bare);
}

function checkBase(base: number): void {
  if (![2, 8, 10, 16].includes(base)) throw new ArgumentException('Invalid Base.');
}

/** Digits in another base than 10 spell the bits, so they may stand for a negative number of `signedBits`. */
function wholeIn(value: unknown, base = 10, signedBits = 0): number | bigint {
  checkBase(base);
  if (base === 10) {
    if (isDecimal(value)) return value.toNearestBigInt();
    const number = numberIn(value, signedBits || String(value).includes('-') ? Int64 : UInt64);
    return typeof number === 'bigint' ? number : Numbers.Round(number);
  }
  const digits = String(value ?? 0).replace(base === 16 ? /^\+?(?:0x)?/i : /^\+?/, '');
  if (digits[0] === '-') throw new ArgumentException('String cannot contain a minus sign if the base is not 10.');
  if (!digits || [...digits].some((digit) => Number.isNaN(Number.parseInt(digit, base))))
    throw new FormatException('Could not find any recognizable digits.');
  const bits = BigInt(`0${base === 2 ? 'b' : base === 8 ? 'o' : 'x'}${digits}`);
  return signedBits && bits >> BigInt(signedBits) === 0n ? BigInt.asIntN(signedBits, bits) : bits;
}

/** .NET's `Convert`. Unlike a cast, it rounds, reads text, and throws `OverflowException`. */
export class Convert {
  /** To an `sbyte`. */
  static ToSByte(value: unknown, fromBase?: number): number {
    return checked(wholeIn(value, fromBase, 8), 'sbyte');
  }

  /** To a `byte`. */
  static ToByte(value: unknown, fromBase?: number): number {
    return checked(wholeIn(value, fromBase), 'byte');
  }

  /** To a `short`. */
  static ToInt16(value: unknown, fromBase?: number): number {
    return checked(wholeIn(value, fromBase, 16), 'short');
  }

  /** To a `ushort`. */
  static ToUInt16(value: unknown, fromBase?: number): number {
    return checked(wholeIn(value, fromBase), 'ushort');
  }

  /** To an `int`. */
  static ToInt32(value: unknown, fromBase?: number): number {
    return checked(wholeIn(value, fromBase, 32), 'int');
  }

  /** To a `uint`. */
  static ToUInt32(value: unknown, fromBase?: number): number {
    return checked(wholeIn(value, fromBase), 'uint');
  }

  /** To a `long`. */
  static ToInt64(value: unknown, fromBase?: number): bigint {
    return checked(wholeIn(value, fromBase, 64), 'long');
  }

  /** To a `ulong`. */
  static ToUInt64(value: unknown, fromBase?: number): bigint {
    return checked(wholeIn(value, fromBase), 'ulong');
  }

  /** To a `double`. */
  static ToDouble(value: unknown): number {
    return Number(numberIn(value, Double));
  }

  /** A number other than 0 is true. */
  static ToBoolean(value: unknown): boolean {
    return typeof value === 'string' ? Booleans.Parse(value) : Convert.ToDouble(value) !== 0;
  }

  /** The char with that code, or the only one of a text. */
  static ToChar(value: unknown): string {
    return typeof value === 'string' ? Chars.Parse(value) : String.fromCharCode(Convert.ToUInt16(value));
  }

  /** As C# prints it, or the lowest `bits` bits of an integer in base 2, 8 or 16. */
  static ToString(value: unknown, toBase = 10, bits = typeof value === 'bigint' ? 64 : 32): string {
    checkBase(toBase);
    if (toBase === 10) return formatValue(value);
    return BigInt.asUintN(bits, BigInt(value as number)).toString(toBase);
  }

  /** To a primitive type, a `Decimal` or a `DateTime`, as an `object`. */
  static ChangeType(value: unknown, type: TypeToken): unknown {
    if (value == null && defaultOf(type) !== null)
      throw new InvalidCastException('Null object cannot be converted to a value type.');
    if (value == null || isInstance(value, type)) return value;
    if (type === Types.float) return box(Math.fround(Convert.ToDouble(value)), type);
    const { typeName, fromObject } = type as { typeName?: string; fromObject?(value: unknown): unknown };
    const convert = fromObject ?? Reflect.get(Convert, type === Types.decimal ? 'ToDouble' : `To${typeName}`);
    if (!convert) throw new InvalidCastException();
    return box(convert(value), type);
  }

  /** Bytes as Base64. */
  static ToBase64String(bytes: readonly number[], offset = 0, length = bytes.length): string {
    checkRange(bytes.length, offset, length);
    return btoa(Array.from(bytes.slice(offset, offset + length), (byte) => String.fromCharCode(byte)).join(''));
  }

  /** The bytes of a Base64 text. */
  static FromBase64String(text: string): number[] {
    checkNotNull(text, 's');
    const digits = text.replace(/[ \t\r\n]/g, '');
    if (digits.length % 4 !== 0 || !/^[A-Za-z\d+/]*={0,2}$/.test(digits))
      throw new FormatException('The input is not a valid Base-64 string.');
    return Array.from(atob(digits), (char) => char.charCodeAt(0));
  }
}
