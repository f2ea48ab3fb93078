// Numbers as .NET prints them in the invariant culture.
import { FormatException } from '../exceptions.js';
import { formatCustom } from './custom-number-format.js';
import { type Digits, digitsOfExponential, digitsOfInteger, fractionPart, rounded, wholePart } from './digits.js';

const standardFormat = /^([A-Za-z])(\d{0,9})$/;

/** Prints a number as C# prints a `float`: with the fewest digits that tell it from other floats. */
export function formatFloat(value: number, format?: string | null): string {
  return formatReal(Math.fround(value), format, 7);
}

/** Prints a number as C# prints a `double`. */
export function formatDouble(value: number, format?: string | null): string {
  return formatReal(value, format, 15);
}

/** Prints a number that stands for a `decimal`, without the digits that a double gets wrong. */
export function formatDecimal(value: number, format?: string | null): string {
  return formatExact(digitsOfExponential(value.toExponential(14), value < 0), format || 'G', 29);
}

/** Prints a `Decimal` from its digits, such as "-2.50". Only a format without a precision keeps trailing zeroes. */
export function formatDecimalText(text: string, format?: string | null): string {
  if (!format || /^[GR]$/i.test(format)) return text;
  const [whole, fraction = ''] = text.replace('-', '').split('.');
  const { digits, point } = digitsOfInteger(BigInt(whole + fraction));
  return formatExact({ negative: text[0] === '-', digits, point: digits ? point - fraction.length : 0 }, format, 29);
}

/** `bits` is the width at which a negative number is shown in hexadecimal or binary. */
export function formatInteger(value: number | bigint, format: string | null | undefined, bits: number): string {
  if (!format) return String(value);
  const [, letter = '', precision] = standardFormat.exec(format) ?? [];
  const kind = letter.toUpperCase();
  if (kind === 'D') return (value < 0 ? '-' : '') + String(value).replace('-', '').padStart(Number(precision), '0');
  if (kind !== 'X' && kind !== 'B') return formatExact(digitsOfInteger(value), format, 29);
  const text = (value < 0 ? BigInt.asUintN(bits, BigInt(value)) : value).toString(kind === 'X' ? 16 : 2);
  return (letter === 'X' ? text.toUpperCase() : text).padStart(Number(precision), '0');
}

function formatExact(number: Digits, format: string, widest: number): string {
  const [, letter, precision] = standardFormat.exec(format) ?? [];
  if (!letter) return formatCustom(number, format, false);
  if (/[GR]/i.test(letter) && !Number(precision)) return general(number, widest, letter);
  return formatStandard(number, letter, precision, false);
}

/** `sureDigits` is the number of digits that the type always holds. */
function formatReal(value: number, format: string | null | undefined, sureDigits: number): string {
  if (!Number.isFinite(value)) return String(value);
  if (!format && value !== 0 && Number.isInteger(value) && Math.abs(value) < 1e7) return String(value);
  if (!format && sureDigits === 15 && Math.abs(value) >= 1e-4 && Math.abs(value) < 1e15) return String(value);
  const negative = value < 0 || Object.is(value, -0);
  const [, letter, precision] = standardFormat.exec(format || 'G') ?? [];
  if (!letter) {
    const number = rounded(digitsOfExponential(value.toExponential(100), negative), sureDigits, true);
    return formatCustom(number, format as string, true);
  }
  if (/R/i.test(letter) || (/G/i.test(letter) && !Number(precision))) {
    const number = digitsOfExponential((sureDigits === 7 ? shortestFloat(value) : value).toExponential(), negative);
    return general(number, sureDigits === 7 ? 9 : 17, letter);
  }
  if ((letter === 'F' || letter === 'f') && suitsToFixed(value, Number(precision || 2)))
    return value.toFixed(Number(precision || 2));
  return formatStandard(digitsOfExponential(value.toExponential(100), negative), letter, precision, true);
}

/** `toFixed` differs from .NET for -0, for huge numbers, and for one that lies just halfway between two results. */
function suitsToFixed(value: number, places: number): boolean {
  const size = Math.abs(value);
  return places <= 20 && size < 1e15 && !Object.is(value, -0) && (size * 2 ** (places + 1)) % 2 !== 1;
}

function shortestFloat(value: number): number {
  for (let count = 1; count < 9; count++) {
    const short = Number(value.toPrecision(count));
    if (Math.fround(short) === value) return evenIfTied(value, count);
  }
  return evenIfTied(value, 9);
}

/** `toPrecision` takes a half upwards, and .NET to the even digit. */
function evenIfTied(value: number, count: number): number {
  if (count < 7) return Number(value.toPrecision(count));
  const { digits, point } = rounded(digitsOfExponential(value.toExponential(60), false), count, true);
  return Number(`0.${digits}e${point}`);
}

function formatStandard(number: Digits, letter: string, precision: string, isReal: boolean): string {
  const kind = letter.toUpperCase();
  const places = precision ? Number(precision) : kind === 'E' ? 6 : 2;
  if (kind === 'G' || kind === 'R') return general(rounded(number, places, isReal), places, letter);
  if (kind === 'E') return scientific(rounded(number, places + 1, isReal), places + 1, letter, 3);
  if (!'FNPC'.includes(kind)) throw new FormatException('Format specifier was invalid.');
  const point = number.point + (kind === 'P' && number.digits ? 2 : 0);
  const short = rounded({ ...number, point }, point + places, isReal);
  const whole = wholePart(short) || '0';
  const grouped = kind === 'F' ? whole : whole.replace(/\B(?=(\d{3})+$)/g, ',');
  const text = places > 0 ? `${grouped}.${fractionPart(short).padEnd(places, '0')}` : grouped;
  const negative = number.negative && (isReal || short.digits !== '');
  if (kind === 'C') return negative ? `(¤${text})` : `¤${text}`;
  return `${negative ? '-' : ''}${text}${kind === 'P' ? ' %' : ''}`;
}

/** Plain, unless the number is tiny or has more than `widest` digits before the point. */
function general(number: Digits, widest: number, letter: string): string {
  if (number.point > widest || number.point < -3) return scientific(number, 0, letter < 'a' ? 'E' : 'e', 2);
  const fraction = fractionPart(number);
  return `${number.negative ? '-' : ''}${wholePart(number) || '0'}${fraction && '.'}${fraction}`;
}

function scientific({ negative, digits, point }: Digits, count: number, letter: string, width: number): string {
  const all = digits.padEnd(count, '0');
  const exponent = digits ? point - 1 : 0;
  const tail = `${letter}${exponent < 0 ? '-' : '+'}${String(Math.abs(exponent)).padStart(width, '0')}`;
  return `${negative ? '-' : ''}${all[0]}${all.length > 1 ? '.' : ''}${all.slice(1)}${tail}`;
}
