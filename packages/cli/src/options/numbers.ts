import { InvalidArgumentError } from '@commander-js/extra-typings';

const decimalText = /^[+-]?(\d+(_\d+)*\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** Reads `12`, `-0.5`, `1e6` or `100_000`; NaN for all else, including the blanks and hex that `Number` takes. */
export function decimal(text: string): number {
  const trimmed = text.trim();
  return decimalText.test(trimmed) ? Number(trimmed.replaceAll('_', '')) : Number.NaN;
}

function parser(wanted: string, accepts: (value: number) => boolean, read = decimal) {
  return (text: string): number => {
    const value = read(text);
    if (Number.isFinite(value) && accepts(value)) return value;
    throw new InvalidArgumentError(`Give ${wanted}.`);
  };
}

function fraction(text: string): number {
  const [numerator, denominator = '1', extra] = text.split('/');
  return extra === undefined ? decimal(numerator) / decimal(denominator) : Number.NaN;
}

export const count = parser('a whole number, 0 or more', (value) => Number.isSafeInteger(value) && value >= 0);
export const positiveCount = parser('a whole number, 1 or more', (value) => Number.isSafeInteger(value) && value >= 1);
export const isSeed = (value: number) => Number.isInteger(value) && value >= -(2 ** 31) && value < 2 ** 32;
export const seed = parser('a whole number of 32 bits', isSeed);
export const portNumber = parser(
  'a whole number from 0 to 65535',
  (value) => Number.isInteger(value) && value >= 0 && value <= 65535,
);
export const seconds = parser('a number of seconds above 0, such as 0.02 or 1/60', (value) => value > 0, fraction);
export const percent = parser(
  'a percentage, 0 or more, such as 10',
  (value) => value >= 0,
  (text) => decimal(text.replace(/%$/, '')),
);
