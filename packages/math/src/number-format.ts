/** Prints "(1.00, 2.00)". */
export function formatTuple(format: string, ...values: number[]): string {
  return `(${values.map((value) => formatNumber(value, format)).join(', ')})`;
}

/** Prints a number as .NET prints a float in the invariant culture, for the formats F, N, G, D and "0.0#". */
export function formatNumber(value: number, format: string): string {
  if (!Number.isFinite(value)) return String(value);
  const [, letter, digits] = /^([FNGD])(\d{0,2})$/.exec(format.toUpperCase() || 'G') ?? [];
  if (letter === 'G') return Number(digits) ? String(Number(value.toPrecision(Number(digits)))) : shortest(value);
  if (letter === 'D') return fixed(value, Number(digits) || 1, 0, 0);
  if (letter) {
    const decimals = digits ? Number(digits) : 2;
    const text = fixed(value, 1, decimals, decimals);
    return letter === 'N' ? text.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ',')) : text;
  }
  const pattern = /^#*(0*)(?:\.(0*)(#*))?$/.exec(format);
  if (!pattern) {
    throw new RangeError(`The number format "${format}" is not supported. Use F2, N1, G4, D3 or a pattern like 0.0#.`);
  }
  const [, whole, required = '', optional = ''] = pattern;
  return fixed(value, whole.length, required.length, required.length + optional.length);
}

/** A float has seven significant digits, so 1.005 rounds up in C# although the nearest double lies below it. */
function shortest(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(7)));
}

function fixed(value: number, wholeDigits: number, minDecimals: number, maxDecimals: number): string {
  const [mantissa, exponent] = Number(shortest(Math.abs(value)))
    .toExponential()
    .split('e');
  const significant = mantissa.replace('.', '');
  const kept = Number(exponent) + 1 + maxDecimals;
  const roundsUp = significant.charAt(kept) >= '5';
  const units = BigInt(significant.padEnd(kept, '0').slice(0, Math.max(kept, 0))) + (roundsUp ? 1n : 0n);
  const digits = (units ? String(units) : '').padStart(wholeDigits + maxDecimals, '0');
  const point = digits.length - maxDecimals;
  const decimals = digits.slice(point).replace(/0+$/, '').padEnd(minDecimals, '0');
  return `${value < 0 && units ? '-' : ''}${digits.slice(0, point)}${decimals && '.'}${decimals}`;
}

/** The number with the fewest digits that rounds to the same float as `value`: 0.1 for 0.10000000149. */
export function shortestFloat(value: number): number {
  const float = Math.fround(value);
  if (float === 0 || !Number.isFinite(float)) return float;
  for (let digits = 1; digits < 9; digits++) {
    const short = Number(float.toPrecision(digits));
    if (Math.fround(short) === float) return short;
  }
  return Number(float.toPrecision(9));
}
