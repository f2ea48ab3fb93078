/*
 * `long` and `ulong`, which are bigints. V8 computes with one in a register, and allocates nothing, for as long as it
 * sees `BigInt.asIntN(64, x)` or `asUintN` applied straight to each result. A function around those would hide the
 * result from it, and binding them does not.
 */
import { DivideByZeroException, OverflowException } from '../exceptions.js';

/** The low 64 bits, as a `long`. */
export const long: (value: bigint) => bigint = /* @__PURE__ */ BigInt.asIntN.bind(null, 64);

/** The low 64 bits, as a `ulong`. */
export const ulong: (value: bigint) => bigint = /* @__PURE__ */ BigInt.asUintN.bind(null, 64);

// Through these, bits pass between bigints and numbers without a call. The low half comes first on every processor
// that Node and browsers run on.
const whole = /* @__PURE__ */ new BigInt64Array(1);
const halves = /* @__PURE__ */ new Int32Array(whole.buffer);
const powersOfTwo = /* @__PURE__ */ BigInt64Array.from({ length: 64 }, (_, power) => 1n << BigInt(power));

/** `(int)value`: the low 32 bits. */
export function lowBits(value: bigint): number {
  whole[0] = value;
  return halves[0];
}

/** `(double)value`, of a `long`. */
export function longToNumber(value: bigint): number {
  whole[0] = value;
  return halves[1] * 2 ** 32 + (halves[0] >>> 0);
}

/** `(double)value`, of a `ulong`. */
export function ulongToNumber(value: bigint): number {
  whole[0] = value;
  return (halves[1] >>> 0) * 2 ** 32 + (halves[0] >>> 0);
}

/** .NET's `GetHashCode`. */
export function hashOfLong(value: bigint): number {
  whole[0] = value;
  return halves[0] ^ halves[1];
}

/** `1L << count`. A product with it is a shift to the left. */
export function bit(count: number): bigint {
  return powersOfTwo[count & 63];
}

/** `value >> count`, of a `long`. */
export function shiftRight(value: bigint, count: number): bigint {
  whole[0] = value;
  return shiftedHalves(count, halves[1] >> 31);
}

/** `value >> count`, of a `ulong`. */
export function shiftRightUnsigned(value: bigint, count: number): bigint {
  whole[0] = value;
  return ulong(shiftedHalves(count, 0));
}

function shiftedHalves(count: number, fill: number): bigint {
  const low = count & 32 ? halves[1] : halves[0];
  const high = count & 32 ? fill : halves[1];
  // A shift of a number counts only the low five bits, so 32 places take two steps.
  const newLow = BigInt(((low >>> count) | ((high << 1) << ~count)) >>> 0);
  const newHigh = BigInt((high >>> count) | ((fill << 1) << ~count));
  return long((newHigh << 32n) | newLow);
}

/** `a / b` of two `long`s. */
export function divideLong(a: bigint, b: bigint): bigint {
  checkDivision(a, b);
  return a / b;
}

/** `a % b` of two `long`s. */
export function remainderLong(a: bigint, b: bigint): bigint {
  checkDivision(a, b);
  return a % b;
}

function checkDivision(a: bigint, b: bigint): void {
  if (b > 0n) return;
  if (b === 0n) throw new DivideByZeroException();
  if (b === -1n && a === -(2n ** 63n)) throw new OverflowException();
}

/** `a % b` of two `ulong`s. The processor's division is within reach only for `long`s, so `a` is halved first. */
export function remainderULong(a: bigint, b: bigint): bigint {
  if (long(ulong(b) >> 62n) > 0n) return a % b;
  const divisor = long(b);
  if (divisor <= 0n) throw new DivideByZeroException();
  const ofHalf = long(long(ulong(a) >> 1n) % divisor);
  return ulong(long(ofHalf * 2n + (a & 1n)) % divisor);
}
