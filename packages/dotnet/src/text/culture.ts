import { Chars } from './chars.js';

/** Every culture is the invariant one, so that a run prints the same everywhere. */
export class CultureInfo {
  /** The only culture. */
  static readonly InvariantCulture: CultureInfo = new CultureInfo();
  /** Empty, as the invariant culture's is. */
  readonly Name: string = '';

  /** How it prints numbers. */
  get NumberFormat(): CultureInfo {
    return this;
  }

  /** How it changes case. */
  get TextInfo(): CultureInfo {
    return this;
  }

  /** Each word with a capital and then small letters. A word that is all in capitals stays so. */
  ToTitleCase(text: string): string {
    return text.replace(/\p{L}[\p{L}\p{M}\p{N}']*/gu, (word) =>
      /\p{Ll}/u.test(word) ? Chars.ToUpper(word[0]) + word.slice(1).replace(/./gu, Chars.ToLower) : word,
    );
  }
}
