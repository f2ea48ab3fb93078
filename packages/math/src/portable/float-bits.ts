// ECMAScript fixes the results of + - * / and sqrt to the bit, but lets each engine approximate sin, exp, pow and
// their kin. This folder builds those from the exact operations, so that one seed gives one run everywhere.

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** 2 to the power `n`, for an integer from -1022 to 1023. */
export function powerOfTwo(n: number): number {
  return fromHighWord((n + 1023) << 20);
}

/** The `n` for which `|x|` lies in [2^n, 2^(n+1)). `x` must not be subnormal. */
export function exponentOf(x: number): number {
  return ((highWord(x) >>> 20) & 0x7ff) - 1023;
}

/** The sign, the exponent and the top 20 bits of the fraction. */
export function highWord(x: number): number {
  bits.setFloat64(0, x);
  return bits.getInt32(0);
}

/** The number with this `highWord` and no further bits. */
export function fromHighWord(word: number): number {
  bits.setInt32(0, word);
  bits.setInt32(4, 0);
  return bits.getFloat64(0);
}

/** The low 32 bits of the fraction. */
export function lowWord(x: number): number {
  bits.setFloat64(0, x);
  return bits.getInt32(4);
}

/** What rounding took from `a + b` (Knuth's two-sum). */
export function sumError(a: number, b: number): number {
  const sum = a + b;
  const partOfB = sum - a;
  return a - (sum - partOfB) + (b - partOfB);
}

/** What rounding took from `a * b` (Dekker: halves of 26 bits multiply exactly). */
export function productError(a: number, b: number): number {
  const spreadA = 134217729 * a;
  const spreadB = 134217729 * b;
  const aHigh = spreadA - (spreadA - a);
  const bHigh = spreadB - (spreadB - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}
