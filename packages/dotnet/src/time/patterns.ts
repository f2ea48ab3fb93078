import { FormatException } from '../exceptions.js';

export function padded(value: number, count: number): string {
  return String(value).padStart(count, '0');
}

export function refuseFormat(): never {
  throw new FormatException('Input string was not in a correct format.');
}

/** A run of one letter of a date or time pattern, or else a text that stands for itself. */
export interface Piece {
  readonly text: string;
  readonly letter?: string;
}

export function piecesOf(pattern: string): Piece[] {
  const pieces = pattern.matchAll(/%|\\(.)|(['"])((?:\\.|(?!\2)[^\\])*)\2|(.)\4*/gs);
  return Array.from(pieces, ([text, escaped, , quoted, letter]) => {
    if (letter === undefined) return { text: escaped ?? quoted?.replace(/\\(.)/gs, '$1') ?? '' };
    return /['"\\]/.test(letter) || (/f/i.test(letter) && text.length > 7) ? refuseFormat() : { text, letter };
  });
}

/** Fills in a date or time pattern. `part` spells a run of one letter, and `fraction` is the second's seven digits. */
export function fillPattern(
  pattern: string,
  fraction: string,
  part: (letter: string, count: number) => string,
  dropsBarePoint = false,
): string {
  let filled = '';
  for (const { text, letter } of piecesOf(pattern)) {
    if (letter === 'f') filled += fraction.slice(0, text.length);
    else if (letter === 'F') {
      const digits = fraction.slice(0, text.length).replace(/0+$/, '');
      filled = digits || !dropsBarePoint ? filled + digits : filled.replace(/\.$/, '');
    } else filled += letter ? part(letter, text.length) : text;
  }
  return filled;
}

/** The regular expression that matches just the text. */
export function literalSource(text: string): string {
  return text.replace(/[^\w\s]/g, '\\$&');
}
