import type { Ref } from '#math';
import { checkNotNull } from '../checks.js';
import { FormatException, OverflowException } from '../exceptions.js';
import { NumberStyles, plainText } from './number-styles.js';

/** The static members of one of C#'s kinds of number. It reads text in the invariant culture. */
class NumberType<T extends number | bigint> {
  /** The least value. */
  readonly MinValue: T;
  /** The greatest value. */
  readonly MaxValue: T;
  readonly #read: (text: string, style?: NumberStyles) => T | Error | undefined;

  /** @internal `read` gives undefined for a malformed text. */
  constructor(min: T, max: T, read: (text: string, style?: NumberStyles) => T | Error | undefined) {
    this.MinValue = min;
    this.MaxValue = max;
    this.#read = read;
  }

  /** Throws `FormatException` or `OverflowException` if the text is no such number. */
  Parse(text: string, style?: NumberStyles): T {
    checkNotNull(text, 's');
    const value = this.#read(text, style);
    if (value === undefined) throw new FormatException(`The input string '${text}' was not in a correct format.`);
    if (value instanceof Error) throw value;
    return value;
  }

  /** Puts the number in the box, if the text is one. */
  TryParse(text: string | null, result: Ref<T>, style?: NumberStyles): boolean {
    const value = text == null ? undefined : this.#read(text, style);
    if (value === undefined || value instanceof Error) return false;
    result.value = value;
    return true;
  }
}

function overflowOf(bits: number, signed: boolean): OverflowException {
  const name = bits > 8 ? `${signed ? 'an ' : 'a U'}Int${bits}` : `${signed ? 'a signed' : 'an unsigned'} byte`;
  return new OverflowException(`Value was either too large or too small for ${name}.`);
}

function integerType<T extends number | bigint>(bits: number, signed: boolean): NumberType<T> {
  const wrap = (value: bigint) => (signed ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value));
  const stored = (value: bigint) => (bits === 64 ? value : Number(value)) as T;
  const result = (value: bigint, fits: boolean) => (fits ? stored(value) : overflowOf(bits, signed));
  const min = signed ? -(2n ** BigInt(bits - 1)) : 0n;
  return new NumberType<T>(stored(min), stored(wrap(min - 1n)), (text, style = NumberStyles.Integer) => {
    if (bits === 32 && style === NumberStyles.Integer && /^\d{1,9}$/.test(text)) return Number(text) as T;
    if (style & NumberStyles.AllowHexSpecifier) {
      if (!/^\s*[\da-f]+\s*$/i.test(text)) return undefined;
      const value = BigInt(`0x${text.trim()}`);
      return result(wrap(value), value >> BigInt(bits) === 0n);
    }
    const plain = plainText(text, style);
    if (plain === undefined) return undefined;
    if (!Number.isInteger(Number(plain))) return overflowOf(bits, signed);
    const digits = plain.replace(/(?<=\d)\.0*$/, '');
    const value = BigInt(/[.e]/i.test(digits) ? Number(digits) : digits);
    return result(value, wrap(value) === value);
  });
}

function readReal(text: string, style = NumberStyles.Float | NumberStyles.AllowThousands): number | undefined {
  if ((style & NumberStyles.Float) === NumberStyles.Float && /^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  const plain = plainText(text, style);
  if (plain !== undefined) return Number(plain);
  const [word, sign] = /^([+-]?)(?:infinity|nan)$/.exec(text.trim().toLowerCase()) ?? [];
  return word === undefined ? undefined : word.endsWith('nan') ? Number.NaN : Number(`${sign}Infinity`);
}

const realType = (max: number) => new NumberType(-max, max, readReal);

/** An `sbyte`. */
export const SByte: NumberType<number> = /* @__PURE__ */ integerType(8, true);
/** A `byte`. */
export const Byte: NumberType<number> = /* @__PURE__ */ integerType(8, false);
/** A `short`. */
export const Int16: NumberType<number> = /* @__PURE__ */ integerType(16, true);
/** A `ushort`. */
export const UInt16: NumberType<number> = /* @__PURE__ */ integerType(16, false);
/** An `int`. */
export const Int32: NumberType<number> = /* @__PURE__ */ integerType(32, true);
/** A `uint`. */
export const UInt32: NumberType<number> = /* @__PURE__ */ integerType(32, false);
/** A `long`. */
export const Int64: NumberType<bigint> = /* @__PURE__ */ integerType(64, true);
/** A `ulong`. */
export const UInt64: NumberType<bigint> = /* @__PURE__ */ integerType(64, false);
/** A `float`. Its text is read with the precision of a double. */
export const Single: NumberType<number> = /* @__PURE__ */ realType(3.4028234663852886e38);
/** A `double`. */
export const Double: NumberType<number> = /* @__PURE__ */ realType(Number.MAX_VALUE);
