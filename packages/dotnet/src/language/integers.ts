/** The integer arithmetic and casts that no JavaScript operator does as C# does. */
import { DivideByZeroException, OverflowException } from '../exceptions.js';
import { long, lowBits, ulong } from './longs.js';

/** `a / b` of two `int`s or `uint`s. */
export function divide(a: number, b: number): number {
  if (b === 0) throw new DivideByZeroException();
  if (b === -1 && a === -2147483648) throw new OverflowException();
  return (a | 0) === a && (b | 0) === b ? ((a | 0) / (b | 0)) | 0 : Math.trunc(a / b);
}

/** `a % b` of two `int`s or `uint`s. */
export function remainder(a: number, b: number): number {
  if (b === 0) throw new DivideByZeroException();
  if (b === -1 && a === -2147483648) throw new OverflowException();
  // Unless V8 sees that all three are integers, one result of -0 makes it divide doubles from then on.
  return (a | 0) === a && (b | 0) === b ? ((a | 0) % (b | 0)) | 0 : ((a >>> 0) % (b >>> 0)) >>> 0;
}

/** A `decimal` divisor, which unlike a `double` may not be 0. */
export function nonZero(value: number): number {
  if (value === 0) throw new DivideByZeroException();
  return value;
}

function saturate(value: number, min: number, max: number): number {
  return value >= max ? max : value <= min ? min : Math.trunc(value) || 0;
}

/** `(int)value`. A `long` keeps its low bits; a fraction is cut off, and stops at the ends of the range. */
export function toInt(value: number | bigint): number {
  if (typeof value === 'bigint') return lowBits(value);
  return value >= 2147483647 ? 2147483647 : value <= -2147483648 ? -2147483648 : value | 0;
}

/** `(uint)value`, as `toInt`. */
export function toUInt(value: number | bigint): number {
  return typeof value === 'bigint' ? lowBits(value) >>> 0 : saturate(value, 0, 4294967295);
}

/** `(long)value`, as `toInt`. */
export function toLong(value: number | bigint): bigint {
  if (typeof value === 'bigint') return long(value);
  return value >= 2 ** 63 ? 2n ** 63n - 1n : BigInt(saturate(value, -(2 ** 63), 2 ** 63));
}

/** `(ulong)value`, as `toInt`. */
export function toULong(value: number | bigint): bigint {
  if (typeof value === 'bigint') return ulong(value);
  return value >= 2 ** 64 ? 2n ** 64n - 1n : BigInt(saturate(value, 0, 2 ** 64));
}

const limits = {
  sbyte: [-128, 127],
  byte: [0, 255],
  short: [-32768, 32767],
  ushort: [0, 65535],
  char: [0, 65535],
  int: [-2147483648, 2147483647],
  uint: [0, 4294967295],
  long: [-9223372036854775808n, 9223372036854775807n],
  ulong: [0n, 18446744073709551615n],
} as const;

/** The whole part of a value, which must fit the type. */
export function checked(value: number | bigint, type: 'long' | 'ulong'): bigint;
/** The same, for the types that are numbers. */
export function checked(
  value: number | bigint,
  type: 'sbyte' | 'byte' | 'short' | 'ushort' | 'char' | 'int' | 'uint',
): number;
export function checked(value: number | bigint, type: keyof typeof limits): number | bigint {
  if (type === 'int' && typeof value === 'number' && (value | 0) === value) return value | 0;
  const whole = typeof value === 'bigint' ? value : Math.trunc(value) + 0;
  const [min, max] = limits[type];
  if (!(whole >= min && whole <= max)) throw new OverflowException();
  return typeof min === 'bigint' ? BigInt(whole) : Number(whole);
}
