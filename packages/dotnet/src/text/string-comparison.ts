import { compare, compareAlphabetically, compareOrdinal, hashOf } from '../equality.js';
import { Chars } from './chars.js';

/** How strings are compared. Every culture is the invariant one. */
export enum StringComparison {
  /** Alphabetically. */
  CurrentCulture,
  /** Alphabetically, whatever the case. */
  CurrentCultureIgnoreCase,
  /** Alphabetically. */
  InvariantCulture,
  /** Alphabetically, whatever the case. */
  InvariantCultureIgnoreCase,
  /** By code unit. */
  Ordinal,
  /** By the code units of the capitals. */
  OrdinalIgnoreCase,
}

/** The text in capitals if the comparison ignores case. Its length stays. */
export function folded(text: string, comparison: StringComparison): string {
  if (comparison % 2 === 0) return text;
  const upper = text.toUpperCase();
  return upper.length === text.length ? upper : text.replace(/./gu, Chars.ToUpper);
}

export function compareStrings(a: string | null, b: string | null, comparison: StringComparison): number {
  if (a == null || b == null) return compare(a, b);
  if (comparison < StringComparison.Ordinal) return compareAlphabetically(a, b, comparison % 2 === 1);
  return compareOrdinal(folded(a, comparison), folded(b, comparison));
}

/** Orders strings, and says which are the same key. */
export class StringComparer {
  /** By code unit. */
  static readonly Ordinal: StringComparer = new StringComparer(StringComparison.Ordinal);
  /** By the code units of the capitals. */
  static readonly OrdinalIgnoreCase: StringComparer = new StringComparer(StringComparison.OrdinalIgnoreCase);
  /** Alphabetically. */
  static readonly InvariantCulture: StringComparer = new StringComparer(StringComparison.InvariantCulture);
  /** Alphabetically, whatever the case. */
  static readonly InvariantCultureIgnoreCase: StringComparer = new StringComparer(
    StringComparison.InvariantCultureIgnoreCase,
  );
  readonly #comparison: StringComparison;

  /** A subclass replaces the three methods, and passes nothing. */
  constructor(comparison = StringComparison.Ordinal) {
    this.#comparison = comparison;
  }

  /** Negative if `x` comes first, positive if `y` does, and 0 for a tie. */
  Compare(x: string | null, y: string | null): number {
    return compareStrings(x, y, this.#comparison);
  }

  /** Whether they are the same key. */
  Equals(x: string | null, y: string | null): boolean {
    return x === y || (x != null && y != null && folded(x, this.#comparison) === folded(y, this.#comparison));
  }

  /** An integer that equal keys share. */
  GetHashCode(text: string): number {
    return hashOf(folded(text, this.#comparison));
  }
}
