import type { Ref } from '#math';
import { checkNotNull, refuseIndex } from '../checks.js';
import { compareOrdinal } from '../equality.js';
import { ArgumentException, ArgumentOutOfRangeException, FormatException } from '../exceptions.js';

/** A class of characters. It remembers its answers for the first 256, as a pattern takes long to give one. */
class CharClass {
  readonly #pattern: RegExp;
  readonly #known = new Array<boolean | undefined>(256);

  constructor(pattern: RegExp) {
    this.#pattern = pattern;
  }

  /** Tests the character that starts at `index`, which may be a surrogate pair. */
  has(text: string, index: number): boolean {
    return this.#known[text.charCodeAt(index)] ?? this.#test(text.codePointAt(index) ?? refuseIndex());
  }

  #test(code: number): boolean {
    const answer = this.#pattern.test(String.fromCodePoint(code));
    if (code < this.#known.length) this.#known[code] = answer;
    return answer;
  }
}

const digit = /* @__PURE__ */ new CharClass(/\p{Nd}/u);
const number = /* @__PURE__ */ new CharClass(/\p{N}/u);
const letter = /* @__PURE__ */ new CharClass(/\p{L}/u);
const letterOrDigit = /* @__PURE__ */ new CharClass(/[\p{L}\p{Nd}]/u);
const upper = /* @__PURE__ */ new CharClass(/\p{Lu}/u);
const lower = /* @__PURE__ */ new CharClass(/\p{Ll}/u);
const whiteSpace = /* @__PURE__ */ new CharClass(/\p{White_Space}/u);
const punctuation = /* @__PURE__ */ new CharClass(/\p{P}/u);
const symbol = /* @__PURE__ */ new CharClass(/\p{S}/u);
const separator = /* @__PURE__ */ new CharClass(/\p{Z}/u);
const control = /* @__PURE__ */ new CharClass(/\p{Cc}/u);
const loneSurrogate = /* @__PURE__ */ new CharClass(/\p{Cs}/u);

const unitAt = (text: string, index: number) => (text[index] ?? refuseIndex()).charCodeAt(0);

/** The members of .NET's `char`, which is a string of one code unit. A test takes a char, or a string and an index. */
export class Chars {
  /** Whether it is a decimal digit, of any script. */
  static IsDigit(text: string, index = 0): boolean {
    return digit.has(text, index);
  }

  /** Whether it is a digit or another number, such as ½. */
  static IsNumber(text: string, index = 0): boolean {
    return number.has(text, index);
  }

  /** Whether it is a letter, of any script. */
  static IsLetter(text: string, index = 0): boolean {
    return letter.has(text, index);
  }

  /** Whether it is a letter or a decimal digit. */
  static IsLetterOrDigit(text: string, index = 0): boolean {
    return letterOrDigit.has(text, index);
  }

  /** Whether it is a capital letter. */
  static IsUpper(text: string, index = 0): boolean {
    return upper.has(text, index);
  }

  /** Whether it is a small letter. */
  static IsLower(text: string, index = 0): boolean {
    return lower.has(text, index);
  }

  /** Whether it is a space, a tab, a line break or the like. */
  static IsWhiteSpace(text: string, index = 0): boolean {
    return whiteSpace.has(text, index);
  }

  /** Whether Unicode counts it as punctuation. */
  static IsPunctuation(text: string, index = 0): boolean {
    return punctuation.has(text, index);
  }

  /** Whether Unicode counts it as a symbol, such as + or $. */
  static IsSymbol(text: string, index = 0): boolean {
    return symbol.has(text, index);
  }

  /** Whether it is a space or a separator of lines or paragraphs. A tab and a line feed are not. */
  static IsSeparator(text: string, index = 0): boolean {
    return separator.has(text, index);
  }

  /** Whether it is a control character. */
  static IsControl(text: string, index = 0): boolean {
    return control.has(text, index);
  }

  /** Whether it is half of a surrogate pair. */
  static IsSurrogate(text: string, index = 0): boolean {
    return unitAt(text, index) >> 11 === 0xd800 >> 11;
  }

  /** Whether it is the first half of one. */
  static IsHighSurrogate(text: string, index = 0): boolean {
    return unitAt(text, index) >> 10 === 0xd800 >> 10;
  }

  /** Whether it is the second half of one. */
  static IsLowSurrogate(text: string, index = 0): boolean {
    return unitAt(text, index) >> 10 === 0xdc00 >> 10;
  }

  /** The one or two chars of a code point. */
  static ConvertFromUtf32(code: number): string {
    if (!(code >= 0 && code <= 0x10ffff) || (code >= 0xd800 && code <= 0xdfff))
      throw new ArgumentOutOfRangeException('utf32');
    return String.fromCodePoint(code);
  }

  /** The code point at an index, or that of two surrogates. */
  static ConvertToUtf32(text: string, indexOrLow: number | string): number {
    if (typeof indexOrLow === 'string') return Chars.ConvertToUtf32(text + indexOrLow, 0);
    if (loneSurrogate.has(text, indexOrLow))
      throw new ArgumentException('Found a surrogate without its other half.', 's');
    return text.codePointAt(indexOrLow) as number;
  }

  /** The value of a decimal digit of any script, or of a sign such as ² or ½. Otherwise -1. */
  static GetNumericValue(text: string, index = 0): number {
    const code = unitAt(text, index);
    // Each script's digits stand in a row, from 0 to 9.
    let digits = 0;
    while (Chars.IsDigit(String.fromCharCode(code - digits))) digits++;
    if (digits > 0 || !Chars.IsNumber(text, index)) return (digits - 1) % 10;
    const [numerator, denominator = 1] = text[index].normalize('NFKD').match(/\d+/g) ?? [-1];
    return Number(numerator) / Number(denominator);
  }

  /** Its capital, if that is one char. */
  static ToUpper(char: string): string {
    const capital = char.toUpperCase();
    return capital.length === char.length ? capital : char;
  }

  /** Its small letter, if that is one char. */
  static ToLower(char: string): string {
    const small = char.toLowerCase();
    return small.length === char.length ? small : char;
  }

  /** Orders by code, so that "B" comes before "a". */
  static CompareTo(char: string, other: string): number {
    return compareOrdinal(char, other);
  }

  /** Throws `FormatException` unless the text is one char long. */
  static Parse(text: string): string {
    checkNotNull(text, 's');
    if (text.length !== 1) throw new FormatException('String must be exactly one character long.');
    return text;
  }

  /** Puts the text in the box, if it is one char long. */
  static TryParse(text: string | null, result: Ref<string>): boolean {
    if (text?.length === 1) result.value = text;
    return text?.length === 1;
  }
}
