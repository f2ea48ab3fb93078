import { refusePattern } from './reader.js';
import type { Translation } from './translation.js';

/** What a part of a pattern matched. */
export class Group {
  /** Its name, or else its number. */
  readonly Name: string;
  /** Whether it matched. */
  readonly Success: boolean;
  /** The text, which is empty if it did not match. */
  readonly Value: string;
  /** Where the text starts. */
  readonly Index: number;

  /** @internal */
  constructor(name: string, value?: string, index = 0) {
    this.Name = name;
    this.Success = value !== undefined;
    this.Value = value ?? '';
    this.Index = index;
  }

  /** The length of the text. */
  get Length(): number {
    return this.Value.length;
  }

  /** The text. */
  ToString(): string {
    return this.Value;
  }
}

/** The groups of a match, by number or name. Those with names are numbered after the others. */
export class GroupCollection implements Iterable<Group> {
  readonly #translation: Translation;
  readonly #found: RegExpExecArray | null;

  /** @internal */
  constructor(translation: Translation, found: RegExpExecArray | null) {
    this.#translation = translation;
    this.#found = found;
  }

  /** How many there are, with the whole match. */
  get Count(): number {
    return this.#found ? this.#translation.numbers.size : 1;
  }

  /** `groups[key]`. */
  getItem(key: number | string): Group {
    for (const [name, number] of this.#translation.numbers)
      if (key === name || key === number) return this.#group(name, number);
    return new Group('');
  }

  /** From the whole match on. */
  [Symbol.iterator](): Iterator<Group> {
    const groups = [...this.#translation.numbers].slice(0, this.Count);
    return groups.map(([name, number]) => this.#group(name, number)).values();
  }

  #group(name: string, number: number): Group {
    const found = this.#found;
    if (!found) return new Group(name);
    const { slots, pattern } = this.#translation;
    let last: readonly number[] | undefined;
    for (const { index, number: own, doubt } of slots) {
      if (own !== number) continue;
      const span = found.indices?.[index];
      if (doubt === 'always' || (doubt && !span))
        refusePattern(pattern, `group ${name} in a loop whose last round may miss it`, 'Match one round at a time.');
      if (span && !(last && last[1] > span[1])) last = span;
    }
    return new Group(name, last && found.input.slice(last[0], last[1]), last?.[0]);
  }
}

const substitution = /\$(?:(\d+)|\{([\p{L}\p{Nd}_]+)\}|[$&`'+_])/gu;

/** What a whole pattern matched. */
export class Match extends Group {
  /** Its groups. */
  readonly Groups: GroupCollection;
  readonly #translation: Translation;
  readonly #input: string;

  /** @internal Looks for one from `start` on. */
  constructor(translation: Translation, input: string, start: number) {
    const found = translation.find(input, start);
    super('0', found?.[0], found?.index);
    this.Groups = new GroupCollection(translation, found);
    this.#translation = translation;
    this.#input = input;
  }

  /** The match after this one, whose `Success` is false if there is none. */
  NextMatch(): Match {
    if (!this.Success) return this;
    const isStuck = this.Length === 0 && this.#translation.expression.sticky;
    return new Match(
      this.#translation,
      this.#input,
      isStuck ? this.#input.length + 1 : this.Index + (this.Length || 1),
    );
  }

  /** A text with `$1`, `${name}`, `$&` and the like filled in. */
  Result(replacement: string): string {
    if (!replacement.includes('$')) return replacement;
    return replacement.replace(substitution, (text, digits, name = digits) => {
      if (name === undefined) return this.#special(text[1]);
      const number = this.#translation.numberOf(name);
      return number === undefined ? text : this.Groups.getItem(number).Value;
    });
  }

  #special(sign: string): string {
    if (sign === '`') return this.#input.slice(0, this.Index);
    if (sign === "'") return this.#input.slice(this.Index + this.Length);
    if (sign === '+') return this.Groups.getItem(Math.max(...this.#translation.numbers.values())).Value;
    return sign === '&' ? this.Value : sign === '_' ? this.#input : '$';
  }
}
