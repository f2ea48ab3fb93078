import { acos, asin, atan, atan2, cos, exp, log, logBase, pow, type Ref, sin, tan } from '#math';
import {
  ArgumentException,
  ArgumentOutOfRangeException,
  ArithmeticException,
  OverflowException,
} from './exceptions.js';
import { divide } from './language/integers.js';
import { divideLong } from './language/longs.js';
import { formatValue } from './text/format.js';

/** Where `Numbers.Round` takes a number. */
export enum MidpointRounding {
  /** To the nearest, and a half to the even one. */
  ToEven,
  /** To the nearest, and a half away from zero. */
  AwayFromZero,
  /** Towards zero. */
  ToZero,
  /** Down. */
  ToNegativeInfinity,
  /** Up. */
  ToPositiveInfinity,
}

function roundToWhole(value: number, mode: MidpointRounding): number {
  if (mode === MidpointRounding.ToZero) return Math.trunc(value);
  if (mode === MidpointRounding.ToNegativeInfinity) return Math.floor(value);
  if (mode === MidpointRounding.ToPositiveInfinity) return Math.ceil(value);
  const size = Math.abs(value);
  const up = Math.round(size);
  return Math.sign(value) * (mode === MidpointRounding.ToEven && up - size === 0.5 ? up - (up % 2) : up);
}

/**
 * The members of .NET's `Math`, `MathF` and numbers that JavaScript's `Math` lacks, has with another meaning, or rounds
 * differently in each engine.
 */
export class Numbers {
  /** `MathF.PI` */
  static readonly PIFloat: number = 3.1415927410125732;
  /** `MathF.E` */
  static readonly EFloat: number = 2.7182817459106445;

  /** Rounds to `digits` decimals. Unlike `Math.round`, it takes 2.5 to 2. */
  static Round(value: number, digits = 0, mode = MidpointRounding.ToEven): number {
    if (digits === 0) return roundToWhole(value, mode);
    if (!(digits >= 0 && digits <= 15))
      throw new ArgumentOutOfRangeException('digits', 'Rounding digits must be between 0 and 15, inclusive.');
    const scale = 10 ** digits;
    return Math.abs(value) < 1e16 ? roundToWhole(value * scale, mode) / scale : value;
  }

  /** `Round`, with the arithmetic in floats. */
  static RoundFloat(value: number, digits: number, mode = MidpointRounding.ToEven): number {
    if (!(digits >= 0 && digits <= 6))
      throw new ArgumentOutOfRangeException('digits', 'Rounding digits must be between 0 and 6, inclusive.');
    const scale = 10 ** digits;
    return Math.abs(value) < 1e8 ? Math.fround(roundToWhole(Math.fround(value * scale), mode) / scale) : value;
  }

  /** The nearest value from `min` to `max`. Throws `ArgumentException` if they are the wrong way round. */
  static Clamp(value: number, min: number, max: number): number;
  /** The same for a `long`. */
  static Clamp(value: bigint, min: bigint, max: bigint): bigint;
  static Clamp<T extends number | bigint>(value: T, min: T, max: T): T {
    if (min > max) throw new ArgumentException(`'${formatValue(min)}' cannot be greater than ${formatValue(max)}.`);
    return value < min ? min : value > max ? max : value;
  }

  /** -1, 0 or 1. Throws `ArithmeticException` for NaN. */
  static Sign(value: number | bigint): number {
    if (Number.isNaN(value))
      throw new ArithmeticException('Function does not accept floating point Not-a-Number values.');
    return value < 0 ? -1 : value > 0 ? 1 : 0;
  }

  /** The size of an `int`. Throws `OverflowException` for the least one. */
  static AbsInt(value: number): number {
    if (value === -2147483648) throw new OverflowException();
    return Math.abs(value);
  }

  /** The size of a `long`. Throws `OverflowException` for the least one. */
  static AbsLong(value: bigint): bigint {
    if (value === -9223372036854775808n)
      throw new OverflowException('Negating the minimum value of a twos complement number is invalid.');
    return value < 0n ? -value : value;
  }

  /** The lesser `long`. */
  static MinLong(a: bigint, b: bigint): bigint {
    return a < b ? a : b;
  }

  /** The greater `long`. */
  static MaxLong(a: bigint, b: bigint): bigint {
    return a > b ? a : b;
  }

  /** The sine of an angle in radians. */
  static Sin(x: number): number {
    return sin(x);
  }

  /** The cosine of an angle in radians. */
  static Cos(x: number): number {
    return cos(x);
  }

  /** The tangent of an angle in radians. */
  static Tan(x: number): number {
    return tan(x);
  }

  /** The angle with that sine. */
  static Asin(x: number): number {
    return asin(x);
  }

  /** The angle with that cosine. */
  static Acos(x: number): number {
    return acos(x);
  }

  /** The angle with that tangent. */
  static Atan(x: number): number {
    return atan(x);
  }

  /** e to that power. */
  static Exp(x: number): number {
    return exp(x);
  }

  /** The angle of the point (x, y). */
  static Atan2(y: number, x: number): number {
    return atan2(y, x);
  }

  /** `x` to the power `y`. */
  static Pow(x: number, y: number): number {
    return x === 1 ? 1 : pow(x, y);
  }

  /** The natural logarithm, or that to a base. As in .NET, the second is a quotient, which may miss a whole number. */
  static Log(value: number, base?: number): number {
    if (base === undefined) return log(value);
    return base === 1 || (value !== 1 && (base === 0 || base === Infinity)) ? Number.NaN : log(value) / log(base);
  }

  /** The logarithm to base 10. */
  static Log10(value: number): number {
    return logBase(value, 10);
  }

  /** The logarithm to base 2. */
  static Log2(value: number): number {
    return logBase(value, 2);
  }

  /** The quotient of two integers. The remainder goes in the box. */
  static DivRem(a: number, b: number, remainder: Ref<number>): number {
    const quotient = divide(a, b);
    remainder.value = a - quotient * b;
    return quotient;
  }

  /** The same for `long`s. */
  static DivRemLong(a: bigint, b: bigint, remainder: Ref<bigint>): bigint {
    const quotient = divideLong(a, b);
    remainder.value = a - quotient * b;
    return quotient;
  }

  /** The product of two integers, as a `long`. */
  static BigMul(a: number, b: number): bigint {
    return BigInt(a) * BigInt(b);
  }

  /** What is left of `x` after the nearest multiple of `y`. It may be negative. */
  static IEEERemainder(x: number, y: number): number {
    const rest = x % y;
    const other = rest - Math.abs(y) * Math.sign(x);
    if (Math.abs(other) === Math.abs(rest)) return Math.trunc(x / y) % 2 === 0 ? rest : other;
    return Math.abs(other) < Math.abs(rest) ? other : rest;
  }

  /** The size of `x` with the sign of `y`. */
  static CopySign(x: number, y: number): number {
    return Numbers.IsNegative(y) ? -Math.abs(x) : Math.abs(x);
  }

  /** Whether it is below zero, or is -0. */
  static IsNegative(value: number): boolean {
    return value < 0 || Object.is(value, -0);
  }

  /** Whether it is infinite, of either sign. */
  static IsInfinity(value: number): boolean {
    return Math.abs(value) === Infinity;
  }

  /** Whether it is `Infinity`. */
  static IsPositiveInfinity(value: number): boolean {
    return value === Infinity;
  }

  /** Whether it is `-Infinity`. */
  static IsNegativeInfinity(value: number): boolean {
    return value === -Infinity;
  }
}
