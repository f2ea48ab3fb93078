import { checkNotNegative, checkNotNull } from '../../checks.js';
import { ReadOnlyCollection } from '../../collections/read-only-collection.js';
import { ArgumentOutOfRangeException } from '../../exceptions.js';
import { Match } from './match.js';
import { RegexOptions } from './options.js';
import { PatternReader } from './reader.js';
import { Translation } from './translation.js';

/** Scripts name the same few patterns in each frame. */
const recent = /* @__PURE__ */ new Map<string, Translation>();
const recentLimit = 256;

function translated(pattern: string, options: RegexOptions): Translation {
  const key = `${options} ${pattern}`;
  let translation = recent.get(key);
  if (!translation) {
    translation = new Translation(pattern, options);
    if (recent.size === recentLimit) recent.clear();
    recent.set(key, translation);
  }
  return translation;
}

function checkStart(input: string, start: number): void {
  checkNotNull(input, 'input');
  if (!(start >= 0 && start <= input.length))
    throw new ArgumentOutOfRangeException('startat', 'Start index cannot be less than 0 or greater than input length.');
}

/** .NET's `Regex`, on JavaScript's engine. What that cannot match as .NET does throws `NotSupportedException`. */
export class Regex {
  /** What it was made with. */
  readonly Options: RegexOptions;
  readonly #translation: Translation;

  /** Throws `ArgumentException` if the pattern is malformed. */
  constructor(pattern: string, options = RegexOptions.None) {
    checkNotNull(pattern, 'pattern');
    this.Options = options;
    this.#translation = translated(pattern, options);
  }

  /** Whether the pattern occurs in the text. */
  static IsMatch(input: string, pattern: string, options?: RegexOptions): boolean {
    return new Regex(pattern, options).IsMatch(input);
  }

  /** The first match, whose `Success` is false if there is none. */
  static Match(input: string, pattern: string, options?: RegexOptions): Match {
    return new Regex(pattern, options).Match(input);
  }

  /** All matches. */
  static Matches(input: string, pattern: string, options?: RegexOptions): ReadOnlyCollection<Match> {
    return new Regex(pattern, options).Matches(input);
  }

  /** Replaces every match. */
  static Replace(
    input: string,
    pattern: string,
    by: string | ((match: Match) => string),
    options?: RegexOptions,
  ): string {
    return new Regex(pattern, options).Replace(input, by);
  }

  /** The parts between matches. */
  static Split(input: string, pattern: string, options?: RegexOptions): string[] {
    return new Regex(pattern, options).Split(input);
  }

  /** A pattern that matches just the text. */
  static Escape(text: string): string {
    return text
      .replace(/[\\*+?|{[()^$.# ]/g, '\\$&')
      .replace(/[\t\n\f\r]/g, (char) => JSON.stringify(char).slice(1, -1));
  }

  /** The text with each escape turned into its char. */
  static Unescape(text: string): string {
    const reader = new PatternReader(text);
    let plain = '';
    while (!reader.isAtEnd) plain += reader.char();
    return plain;
  }

  /** Whether the pattern occurs in the text, from `start` on. */
  IsMatch(input: string, start = 0): boolean {
    checkStart(input, start);
    const { expression } = this.#translation;
    expression.lastIndex = start;
    return expression.test(input);
  }

  /** The first match from `start` on, whose `Success` is false if there is none. */
  Match(input: string, start = 0): Match {
    checkStart(input, start);
    return new Match(this.#translation, input, start);
  }

  /** All matches from `start` on. */
  Matches(input: string, start = 0): ReadOnlyCollection<Match> {
    return new ReadOnlyCollection([...this.#matches(input, start, -1)]);
  }

  /** Replaces the first `count` matches or all, by a text with `$1` or `${name}` in it, or by what a function gives. */
  Replace(input: string, by: string | ((match: Match) => string), count = -1, start = 0): string {
    checkNotNull(by, 'replacement');
    let text = '';
    let end = 0;
    for (const match of this.#matches(input, start, count)) {
      text += input.slice(end, match.Index) + (typeof by === 'string' ? match.Result(by) : (by(match) ?? ''));
      end = match.Index + match.Length;
    }
    return text + input.slice(end);
  }

  /** The parts between matches, at most `count` of them, and what the matches' groups hold. */
  Split(input: string, count = 0): string[] {
    checkNotNegative(count, 'count');
    const parts: string[] = [];
    let end = 0;
    for (const match of this.#matches(input, 0, count - 1)) {
      const groups = match.Groups.Count > 1 ? [...match.Groups].slice(1).filter((group) => group.Success) : [];
      parts.push(input.slice(end, match.Index), ...groups.map((group) => group.Value));
      end = match.Index + match.Length;
    }
    return [...parts, input.slice(end)];
  }

  /** The groups' names, in the order of their numbers. */
  GetGroupNames(): string[] {
    return [...this.#translation.numbers.keys()];
  }

  /** The group's number, or -1. */
  GroupNumberFromName(name: string): number {
    return this.#translation.numbers.get(name) ?? -1;
  }

  /** The pattern. */
  ToString(): string {
    return this.#translation.pattern;
  }

  /** A count of -1 has no limit. */
  *#matches(input: string, start: number, count: number): Iterable<Match> {
    let left = count;
    for (let match = this.Match(input, start); match.Success && left-- !== 0; match = match.NextMatch()) yield match;
  }
}
