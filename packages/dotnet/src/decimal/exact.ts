// The limits of .NET's `decimal`, laid over decimal.js: an integer of 96 bits, and a scale of 0 to 28 decimals.
import { Decimal as DecimalJs } from 'decimal.js';

/** A number of decimal.js, which has no trailing zeroes. */
export type Exact = DecimalJs;

/** Its 64 digits hold each sum and product whole, and enough of a quotient to round it once. */
export const Exact = /* @__PURE__ */ DecimalJs.clone({ defaults: true, precision: 64, rounding: DecimalJs.ROUND_DOWN });

export const maxScale = 28;
export const maxDigits = '79228162514264337593543950335';

/** By `MidpointRounding`. */
export const roundings = [
  DecimalJs.ROUND_HALF_EVEN,
  DecimalJs.ROUND_HALF_UP,
  DecimalJs.ROUND_DOWN,
  DecimalJs.ROUND_FLOOR,
  DecimalJs.ROUND_CEIL,
] as const;

/** The value's digits as an integer, with no sign. */
export function digitsAt(value: Exact, scale: number): string {
  return value.toFixed(scale).replace(/[-.]/g, '');
}

/** The value with as many of the wanted decimals as 96 bits have room for. Undefined if they do not hold its whole part. */
export function fitted(value: Exact, wanted: number): [value: Exact, scale: number] | undefined {
  if (!value.isFinite()) return undefined;
  // `e` is the power of ten of the first digit.
  for (let scale = Math.min(Math.max(wanted, 0), maxScale, maxScale - value.e); scale >= 0; scale--) {
    const rounded = value.decimalPlaces() > scale ? value.toDecimalPlaces(scale, DecimalJs.ROUND_HALF_EVEN) : value;
    const length = rounded.e + 1 + scale;
    if (length < maxDigits.length || (length === maxDigits.length && digitsAt(rounded, scale) <= maxDigits))
      return [rounded, scale];
  }
  return undefined;
}

/** The number of decimals that a text such as "1.50" or "15e-1" spells out. */
export function scaleOfText(text: string): number {
  const [, fraction = '', exponent = 0] = /^[^.e]*(?:\.(\d*))?(?:e(.*))?$/i.exec(text) ?? [];
  return fraction.length - Number(exponent);
}
