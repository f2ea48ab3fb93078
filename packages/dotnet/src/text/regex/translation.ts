// Writes a parsed pattern for JavaScript's engine, which differs from .NET's in three ways that no spelling shows:
// a reference to a group that has not matched matches nothing and succeeds, each round of a loop forgets the captures
// of the one before, and a round that matches nothing is undone.
import type { RegexOptions } from './options.js';
import { type ParsedPattern, parsePattern } from './parser.js';
import { PatternReader, refusePattern } from './reader.js';
import { canBeEmpty, type Part, prefersEmpty, type Repeat } from './tree.js';

/** One pair of parentheses that captures for a group. Several may share a name. */
export interface Slot {
  /** Among JavaScript's captures. */
  readonly index: number;
  readonly number: number;
  readonly canBeEmpty: boolean;
  /** When JavaScript's capture may not be the one that .NET ends with. */
  doubt?: 'if unset' | 'always';
}

/** A pattern that is ready to run. */
export class Translation {
  readonly pattern: string;
  /** The number of each group by its name, in the order of the numbers. */
  readonly numbers: ReadonlyMap<string, number>;
  readonly slots: Slot[] = [{ index: 0, number: 0, canBeEmpty: true }];
  readonly expression: RegExp;
  readonly #parsed: ParsedPattern;
  #captures = 0;
  #isBackwards = false;
  #ignoresCase = false;
  #isAtomic = false;
  /** Whether it finds a match in just the texts where .NET does, but perhaps not the same one. */
  #onlyTests = false;
  /** The slots that have matched on every way to the part that is being written. */
  #sure: Slot[] = [];

  constructor(pattern: string, options: RegexOptions) {
    this.pattern = pattern;
    this.#parsed = parsePattern(pattern, options);
    this.numbers = this.#parsed.numbers;
    const source = this.#write(this.#parsed.tree);
    this.expression = new RegExp(source, `d${this.#parsed.isSticky ? 'y' : 'g'}${this.#ignoresCase ? 'i' : ''}`);
  }

  /** Of a name, or of a number in digits. */
  numberOf(name: string): number | undefined {
    return this.numbers.get(name) ?? [...this.numbers.values()].find((number) => number === Number.parseInt(name, 10));
  }

  /** The first match that starts at `start` or later. */
  find(input: string, start: number): RegExpExecArray | null {
    this.expression.lastIndex = start;
    const found = this.expression.exec(input);
    return found && this.#onlyTests ? this.#refuseEmptyLoop() : found;
  }

  #write(part: Part): string {
    switch (part.kind) {
      case 'unit':
      case 'anchor':
        return part.source;
      case 'sequence':
        return part.parts.map((each) => this.#write(each)).join('');
      case 'choice':
        return `(?:${part.parts.map((each) => (part.parts[1] ? this.#optional(each) : this.#write(each))).join('|')})`;
      case 'repeat':
        return this.#repeat(part);
      case 'capture':
        return this.#capture(part.name, part.body);
      case 'look':
        return this.#look(part.opening, part.body);
      case 'atomic': {
        // Nothing backtracks into a lookaround.
        const index = ++this.#captures;
        const wasAtomic = this.#isAtomic;
        this.#isAtomic = true;
        const body = this.#write(part.body);
        this.#isAtomic = wasAtomic;
        return this.#isBackwards ? `\\${index}(?<=(${body}))` : `(?=(${body}))\\${index}(?:)`;
      }
      case 'reference':
        return this.#reference(part.name, part.ignoresCase);
      case 'condition': {
        const { test } = part;
        const holds = () => (test.kind === 'reference' ? this.#hasMatched(test.name) : this.#look('(?=', test));
        return `(?:${holds()}${this.#optional(part.yes)}|(?!${holds()})${this.#optional(part.no)})`;
      }
    }
  }

  #optional(part: Part): string {
    const sure = this.#sure;
    const source = this.#write(part);
    this.#sure = sure;
    return source;
  }

  #look(opening: string, body: Part): string {
    const wasBackwards = this.#isBackwards;
    this.#isBackwards = opening.includes('<');
    const source = opening.includes('!') ? this.#optional(body) : this.#write(body);
    this.#isBackwards = wasBackwards;
    return `${opening}${source})`;
  }

  #capture(name: string, body: Part): string {
    const slot = { index: ++this.#captures, number: this.numberOf(name) as number, canBeEmpty: canBeEmpty(body) };
    const source = this.#write(body);
    this.slots.push(slot);
    this.#sure = [...this.#sure, slot];
    return `(${source})`;
  }

  #repeat({ body, min, max, isLazy }: Repeat): string {
    const [sure, firstSlot] = [this.#sure, this.slots.length];
    const source = this.#write(body);
    const mayEndEmpty = min < max && canBeEmpty(body);
    if (max > 1 && mayEndEmpty && !isLazy && prefersEmpty(body))
      this.#onlyTests = !this.#isAtomic || this.#refuseEmptyLoop();
    for (const slot of max > 1 ? this.slots.slice(firstSlot) : []) {
      if (mayEndEmpty) slot.doubt = 'always';
      else if (!this.#sure.includes(slot)) slot.doubt ??= 'if unset';
    }
    if (min === 0) this.#sure = sure;
    if (max === 1 && mayEndEmpty) return isLazy ? `(?:|${source})` : `(?:${source}|)`;
    return `(?:${source}){${min},${max === Infinity ? '' : max}}${isLazy ? '?' : ''}`;
  }

  #reference(name: string, ignoresCase: boolean): string {
    if (ignoresCase && this.#parsed.mindsCase)
      this.#refuse('a reference that ignores case beside parts that do not', 'Use RegexOptions.IgnoreCase for all.');
    if (this.#onlyTests) this.#refuseEmptyLoop();
    this.#ignoresCase ||= ignoresCase;
    return `(?:\\${this.#slotOf(name).index})${this.#hasMatched(name)}`;
  }

  /** Only an empty text can follow the end of the input. */
  #hasMatched(name: string): string {
    const slot = this.#slotOf(name);
    if (this.#sure.includes(slot)) return '';
    if (slot.canBeEmpty)
      this.#refuse(`a reference to group ${name}, which may be both absent and empty`, 'Make it only one of the two.');
    return `(?![^]*$\\${slot.index})`;
  }

  #slotOf(name: string): Slot {
    const number = this.numberOf(name) ?? new PatternReader(this.pattern).fail(`Reference to undefined group ${name}.`);
    const slots = this.slots.filter((slot) => slot.number === number);
    const [slot, other] = slots.length > 1 ? slots.filter((each) => this.#sure.includes(each)) : slots;
    if (!slot || other || slot.doubt || this.#isBackwards)
      this.#refuse(`a reference to group ${name} that no one earlier capture answers`, 'Compare the groups in code.');
    return slot;
  }

  #refuseEmptyLoop(): never {
    this.#refuse('a loop whose body first tries to match nothing', 'Make the body match at least one char.');
  }

  #refuse(what: string, remedy: string): never {
    refusePattern(this.pattern, what, remedy);
  }
}
