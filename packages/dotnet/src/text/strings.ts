import { checkNotNegative, checkNotNull, checkRange, checkSearchRange, refuseIndex } from '../checks.js';
import { compareOrdinal } from '../equality.js';
import { ArgumentException, ArgumentOutOfRangeException } from '../exceptions.js';
import type { TypeToken } from '../language/type-token.js';
import { Chars } from './chars.js';
import { formatComposite, formatValue } from './format.js';
import { compareStrings, folded, StringComparison } from './string-comparison.js';

/** What `Strings.Split` does with the parts. The two can be combined. */
export enum StringSplitOptions {
  /** Keeps them as they are. */
  None,
  /** Drops the empty ones. */
  RemoveEmptyEntries,
  /** Trims them. */
  TrimEntries,
}

/** One of Unicode's normal forms. */
export enum NormalizationForm {
  /** Letters and their marks are joined. */
  FormC = 1,
  /** They are taken apart. */
  FormD = 2,
  /** As C, with ligatures and the like spelled out. */
  FormKC = 5,
  /** As D, with ligatures and the like spelled out. */
  FormKD = 6,
}

/** JavaScript's `trim` also takes a byte-order mark, and leaves U+0085. */
function isTrimmed(char: string, chars: readonly string[]): boolean {
  return chars.length > 0 ? chars.includes(char) : Chars.IsWhiteSpace(char);
}

export function checkStretch(size: number, startIndex: number, length: number): void {
  checkNotNegative(startIndex, 'startIndex');
  if (startIndex > size)
    throw new ArgumentOutOfRangeException('startIndex', 'startIndex cannot be larger than length of string.');
  checkNotNegative(length, 'length');
  if (startIndex + length > size)
    throw new ArgumentOutOfRangeException('length', 'Index and length must refer to a location within the string.');
}

/** The members of .NET's `string` that JavaScript lacks, or has with another meaning. Searches are by code unit. */
export class Strings {
  /** `new string(char, count)`. */
  static repeat(char: string, count: number): string {
    checkNotNegative(count, 'count');
    return char.repeat(count);
  }

  /** `new string(chars)`. */
  static fromChars(chars: readonly string[] | null, startIndex = 0, length?: number): string {
    return Strings.Substring(chars?.join('') ?? '', startIndex, length);
  }

  /** Its code units. */
  static ToCharArray(text: string, startIndex = 0, length?: number): string[] {
    return Strings.Substring(text, startIndex, length).split('');
  }

  /** Whether it is null or has no chars. */
  static IsNullOrEmpty(text: string | null): boolean {
    return !text;
  }

  /** Whether it is null or has only white space. */
  static IsNullOrWhiteSpace(text: string | null): boolean {
    return !text || Strings.TrimStart(text) === '';
  }

  /** Fills in `{index,width:format}` items. */
  static Format(format: string, ...args: unknown[]): string {
    return formatComposite(format, args);
  }

  /** The values as C# prints them, with `separator` between them. `type` is as in `formatValue`. */
  static Join(separator: string | null, values: Iterable<unknown>, type?: TypeToken): string {
    checkNotNull(values, 'values');
    const texts: string[] = [];
    for (const value of values) texts.push(formatValue(value, undefined, type));
    return texts.join(separator ?? '');
  }

  /** One after the other. Null counts as empty. */
  static Concat(first: string | null, second: string | null): string {
    return (first ?? '') + (second ?? '');
  }

  /** `Join`, for `count` strings from `startIndex` on. */
  static JoinRange(separator: string | null, values: readonly string[], startIndex: number, count: number): string {
    checkSearchRange(values.length, startIndex, count);
    return Strings.Join(separator, values.slice(startIndex, startIndex + count));
  }

  /** Negative if `a` comes first, positive if `b` does, and 0 for a tie. `true` ignores case. */
  static Compare(a: string | null, b: string | null, comparison: StringComparison | boolean = false): number {
    return compareStrings(a, b, Number(comparison));
  }

  /** `Compare` by code unit. */
  static CompareOrdinal(a: string | null, b: string | null): number {
    return compareOrdinal(a, b);
  }

  /** `Compare` of at most `length` chars of each. */
  static CompareRange(
    a: string,
    indexA: number,
    b: string,
    indexB: number,
    length: number,
    comparison: StringComparison | boolean = false,
  ): number {
    checkNotNegative(length, 'length');
    const [first, second] = [Strings.Substring(a, indexA), Strings.Substring(b, indexB)];
    return Strings.Compare(first.slice(0, length), second.slice(0, length), comparison);
  }

  /** In capitals, char by char. Unlike `toUpperCase`, it keeps its length: "ß" stays. */
  static ToUpper(text: string): string {
    return folded(text, StringComparison.OrdinalIgnoreCase);
  }

  /** In small letters, char by char. Unlike `toLowerCase`, it has no final sigma. */
  static ToLower(text: string): string {
    return /[İΣ]/.test(text) ? text.replace(/./gu, Chars.ToLower) : text.toLowerCase();
  }

  /** In a normal form. */
  static Normalize(text: string, form: NormalizationForm): string {
    return text.normalize(NormalizationForm[form].replace('Form', 'NF'));
  }

  /** Writes `count` of its chars into an array. */
  static CopyTo(
    text: string,
    sourceIndex: number,
    destination: string[],
    destinationIndex: number,
    count: number,
  ): void {
    checkStretch(text.length, sourceIndex, count);
    checkRange(destination.length, destinationIndex, count);
    for (let i = 0; i < count; i++) destination[destinationIndex + i] = text[sourceIndex + i];
  }

  /** Whether they tie. */
  static Equals(a: string | null, b: string | null, comparison = StringComparison.Ordinal): boolean {
    return comparison === StringComparison.Ordinal && a && b ? a === b : compareStrings(a, b, comparison) === 0;
  }

  /** Whether `value` occurs in it. */
  static Contains(text: string, value: string, comparison = StringComparison.Ordinal): boolean {
    checkNotNull(value, 'value');
    return folded(text, comparison).includes(folded(value, comparison));
  }

  /** Whether it begins with `value`. */
  static StartsWith(text: string, value: string, comparison = StringComparison.Ordinal): boolean {
    checkNotNull(value, 'value');
    if (comparison % 2 === 0) return text.startsWith(value);
    return folded(text.slice(0, value.length), comparison).startsWith(folded(value, comparison));
  }

  /** Whether it ends in `value`. */
  static EndsWith(text: string, value: string, comparison = StringComparison.Ordinal): boolean {
    checkNotNull(value, 'value');
    return folded(text.slice(-value.length), comparison).endsWith(folded(value, comparison));
  }

  /** Where `value` first occurs in a stretch, or -1. */
  static IndexOf(
    text: string,
    value: string,
    startIndex = 0,
    count: number | null = null,
    comparison = StringComparison.Ordinal,
  ): number {
    checkNotNull(value, 'value');
    checkSearchRange(text.length, startIndex, count ?? 0);
    if (count === null && comparison % 2 === 0) return text.indexOf(value, startIndex);
    const end = count === null ? text.length : startIndex + count;
    const wanted = folded(value, comparison);
    // Folding all the rest at each call would make a loop over the matches quadratic.
    for (let reach = 64 + value.length; ; reach *= 2) {
      const index = folded(text.slice(startIndex, Math.min(end, startIndex + reach)), comparison).indexOf(wanted);
      if (index >= 0 || startIndex + reach >= end) return index < 0 ? -1 : startIndex + index;
    }
  }

  /** Where `value` last occurs in the stretch that ends at `startIndex`, or -1. */
  static LastIndexOf(
    text: string,
    value: string,
    startIndex: number | null = null,
    count: number | null = null,
    comparison = StringComparison.Ordinal,
  ): number {
    checkNotNull(value, 'value');
    if (text === '') return text.lastIndexOf(value);
    const end = (startIndex ?? text.length - 1) + 1;
    if (end < 1 || end > text.length + 1) refuseIndex('startIndex');
    checkSearchRange(end, 0, count ?? 0);
    const index = folded(text.slice(0, end), comparison).lastIndexOf(folded(value, comparison));
    return index < end - (count ?? end) ? -1 : index;
  }

  /** Where one of the chars first occurs, or -1. */
  static IndexOfAny(text: string, anyOf: readonly string[], startIndex = 0, count = text.length - startIndex): number {
    checkSearchRange(text.length, startIndex, count);
    for (let i = startIndex; i < startIndex + count; i++) if (anyOf.includes(text[i])) return i;
    return -1;
  }

  /** Where one of the chars last occurs, or -1. */
  static LastIndexOfAny(text: string, anyOf: readonly string[], startIndex = text.length - 1): number {
    return Math.max(-1, ...anyOf.map((char) => Strings.LastIndexOf(text, char, startIndex)));
  }

  /** `length` chars from `startIndex` on. Unlike `slice`, it throws if they are not all there. */
  static Substring(text: string, startIndex: number, length = text.length - startIndex): string {
    checkStretch(text.length, startIndex, length);
    return text.slice(startIndex, startIndex + length);
  }

  /** The text without `count` chars from `startIndex` on. */
  static Remove(text: string, startIndex: number, count = text.length - startIndex): string {
    checkStretch(text.length, startIndex, count);
    return text.slice(0, startIndex) + text.slice(startIndex + count);
  }

  /** The text with `value` before `startIndex`. */
  static Insert(text: string, startIndex: number, value: string): string {
    checkNotNull(value, 'value');
    return Strings.Substring(text, 0, startIndex) + value + text.slice(startIndex);
  }

  /** Replaces every occurrence. A `$` in `newValue` is only a `$`. */
  static Replace(
    text: string,
    oldValue: string,
    newValue: string | null,
    comparison = StringComparison.Ordinal,
  ): string {
    checkNotNull(oldValue, 'oldValue');
    if (oldValue === '') throw new ArgumentException('The value cannot be an empty string.', 'oldValue');
    if (comparison % 2 === 0) return text.split(oldValue).join(newValue ?? '');
    let end = -oldValue.length;
    const original = (part: string) => {
      const start = end + oldValue.length;
      end = start + part.length;
      return text.slice(start, end);
    };
    const parts = folded(text, comparison).split(folded(oldValue, comparison));
    return parts.map(original).join(newValue ?? '');
  }

  /** The text without those chars, or else without white space, at both ends. */
  static Trim(text: string, ...chars: string[]): string {
    return Strings.TrimEnd(Strings.TrimStart(text, ...chars), ...chars);
  }

  /** The text without those chars, or else without white space, at its start. */
  static TrimStart(text: string, ...chars: string[]): string {
    let start = 0;
    while (start < text.length && isTrimmed(text[start], chars)) start++;
    return text.slice(start);
  }

  /** The text without those chars, or else without white space, at its end. */
  static TrimEnd(text: string, ...chars: string[]): string {
    let end = text.length;
    while (end > 0 && isTrimmed(text[end - 1], chars)) end--;
    return text.slice(0, end);
  }

  /** The parts between separators, or else between white space. The last of `count` parts takes the rest. */
  static Split(
    text: string,
    separator: string | readonly string[] | null = null,
    options = StringSplitOptions.None,
    count = Infinity,
  ): string[] {
    checkNotNegative(count, 'count');
    const separators = typeof separator === 'string' ? [separator] : (separator ?? []);
    const tidy = (part: string) => (options & StringSplitOptions.TrimEntries ? Strings.Trim(part) : part);
    const isKept = (part: string) => part !== '' || !(options & StringSplitOptions.RemoveEmptyEntries);
    if (count > text.length && separators.length === 1 && separators[0]) {
      const all = text.split(separators[0]);
      return options === StringSplitOptions.None ? all : all.map(tidy).filter(isKept);
    }
    const escaped = separators.filter(Boolean).map((each) => each.replace(/[^\w\s]/g, '\\$&'));
    const pattern = new RegExp(separators.length === 0 ? '[^\\S\\ufeff]|\\x85' : escaped.join('|') || '(?!)', 'g');
    const parts: string[] = [];
    let start = 0;
    for (const match of count > 1 ? text.matchAll(pattern) : []) {
      const part = tidy(text.slice(start, match.index));
      if (isKept(part)) {
        if (parts.length === count - 1) break;
        parts.push(part);
      }
      start = match.index + match[0].length;
    }
    const rest = tidy(text.slice(start));
    return count > 0 && isKept(rest) ? [...parts, rest] : parts;
  }
}
