import type { LiteralValue } from '../tree/expressions.js';
import { type Token, token } from './token.js';

const numberPattern = /(0x[\da-f_]+|0b[01_]+|[\d_]*(\.\d[\d_]*)?(e[+-]?\d[\d_]*)?)(\w*)/iy;
const realTypes = { f: 'float', d: 'double', m: 'decimal' } as const;
const largest = { float: 3.4028235677973362e38, double: Number.MAX_VALUE, decimal: 2 ** 96 };

/** Reads the number that starts at `start` with a digit, or with a point and a digit. */
export function readNumber(text: string, start: number): Token {
  numberPattern.lastIndex = start;
  const [whole, written, fraction, exponent, letters] = numberPattern.exec(text) as RegExpExecArray;
  const digits = written.replaceAll('_', '');
  const suffix = letters.toLowerCase();
  const isReal = fraction !== undefined || exponent !== undefined || /^[fdm]$/.test(suffix);
  const value = isReal ? realValue(digits, suffix) : integerValue(digits, suffix);
  const end = start + whole.length;
  return typeof value === 'string' ? token('Bad', start, end, value) : token('Literal', start, end, '', value);
}

const malformed = 'This is not a valid number.';

function realValue(digits: string, suffix: string): LiteralValue | string {
  if (!/^[fdm]?$/.test(suffix) || /^0b/i.test(digits)) return malformed;
  const type = realTypes[(suffix || 'd') as keyof typeof realTypes];
  const value = Number(digits);
  return value <= largest[type] ? { type, value } : `This number is too large for a ${type}.`;
}

function integerValue(digits: string, suffix: string): LiteralValue | string {
  if (!/^(u|l|ul|lu)?$/.test(suffix)) return malformed;
  const value = Number(digits);
  if (Number.isNaN(value)) return malformed;
  const unsigned = suffix.includes('u');
  if (!suffix.includes('l')) {
    if (!unsigned && value < 2 ** 31) return { type: 'int', value };
    if (value < 2 ** 32) return { type: 'uint', value };
  }
  const exact = value <= 2 ** 64 ? BigInt(digits) : 2n ** 64n;
  if (exact >= 2n ** 64n) return 'This number is too large for a ulong.';
  return { type: unsigned || exact >= 2n ** 63n ? 'ulong' : 'long', value: exact };
}
