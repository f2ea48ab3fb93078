// Reads .NET's syntax for regular expressions. Options are settled here, so the tree has none.
import { classOf, classOfChar, shorthandSets } from './char-sets.js';
import { RegexOptions } from './options.js';
import { PatternReader, refusePattern } from './reader.js';
import type { Part } from './tree.js';

const inlineOptions: Readonly<Record<string, RegexOptions>> = {
  i: RegexOptions.IgnoreCase,
  m: RegexOptions.Multiline,
  n: RegexOptions.ExplicitCapture,
  s: RegexOptions.Singleline,
  x: RegexOptions.IgnorePatternWhitespace,
};
const quantifier = /[*+?]|\{(\d+)(?:(,)(\d*))?\}/y;
const nothing: Part = { kind: 'sequence', parts: [] };

export interface ParsedPattern {
  readonly tree: Part;
  /** The number of each group by its name, in the order of the numbers. */
  readonly numbers: ReadonlyMap<string, number>;
  /** Whether it starts with `\G`. */
  readonly isSticky: boolean;
  /** Whether any letter must have the case that it is written in. */
  readonly mindsCase: boolean;
}

export function parsePattern(pattern: string, options: RegexOptions): ParsedPattern {
  return new Parser(pattern, options).whole();
}

class Parser extends PatternReader {
  #options: RegexOptions;
  #unnamedGroups = 0;
  #mindsCase = false;
  readonly #names = new Set(['0']);

  constructor(pattern: string, options: RegexOptions) {
    super(pattern);
    this.#options = options;
  }

  whole(): ParsedPattern {
    const isSticky = this.take(/\\G/y) !== null;
    const parts = this.#alternatives();
    if (!this.isAtEnd) this.fail("Too many )'s.");
    if (isSticky && parts.length > 1) this.#refuseContinuation();
    return { tree: { kind: 'choice', parts }, numbers: numbered(this.#names), isSticky, mindsCase: this.#mindsCase };
  }

  #has(option: RegexOptions): boolean {
    return (this.#options & option) !== 0;
  }

  #alternatives(): Part[] {
    const alternatives: Part[] = [];
    do {
      const parts: Part[] = [];
      for (this.#skipBlanks(); !this.take(/(?=[|)]|$)/y); this.#skipBlanks()) parts.push(this.#repeated(this.#atom()));
      alternatives.push({ kind: 'sequence', parts });
    } while (this.take(/\|/y));
    return alternatives;
  }

  #skipBlanks(): void {
    this.take(
      this.#has(RegexOptions.IgnorePatternWhitespace) ? /(?:[ \t-\r]|#[^\n]*|\(\?#[^)]*\))*/y : /(?:\(\?#[^)]*\))*/y,
    );
  }

  #repeated(body: Part): Part {
    this.#skipBlanks();
    const [sign, least, comma, most] = (body !== nothing && this.take(quantifier)) || [];
    if (!sign) return body;
    const min = Number(least ?? sign === '+');
    const max = sign === '?' ? 1 : least && !comma ? min : Number(most || Infinity);
    if (min > max) this.fail('Illegal {x,y} with x > y.');
    return { kind: 'repeat', body, min, max, isLazy: this.take(/\?/y) !== null };
  }

  #atom(): Part {
    if (this.take(quantifier)) this.fail('Quantifier {x,y} following nothing.');
    if (this.take(/\(/y)) return this.#group();
    if (this.take(/\./y)) return { kind: 'unit', source: this.#has(RegexOptions.Singleline) ? '[^]' : '[^\\n]' };
    const anchor = this.take(/[$^]|\\[AbBGzZ]/y);
    if (anchor) return { kind: 'anchor', source: this.#anchor(anchor[0].slice(-1)) };
    const ignoresCase = this.#has(RegexOptions.IgnoreCase);
    const name = this.#referredName();
    if (name) return { kind: 'reference', name, ignoresCase };
    const set = this.set();
    const char = set ? '' : this.char();
    this.#mindsCase ||= !ignoresCase && (!!set || /\p{L}/u.test(char));
    return { kind: 'unit', source: set ? classOf(set, ignoresCase) : classOfChar(char, ignoresCase) };
  }

  #anchor(sign: string): string {
    if (sign === 'G') this.#refuseContinuation();
    if (sign === 'b' || sign === 'B') {
      const word = classOf(`${shorthandSets.w}|[\\u200c\\u200d]`, false);
      const [afterWord, afterOther] = sign === 'b' ? '!=' : '=!';
      return `(?:(?<=${word})(?${afterWord}${word})|(?<!${word})(?${afterOther}${word}))`;
    }
    if (this.#has(RegexOptions.Multiline) && sign === '^') return '(?<![^\\n])';
    if (this.#has(RegexOptions.Multiline) && sign === '$') return '(?![^\\n])';
    return sign === '^' || sign === 'A' ? '^' : sign === 'z' ? '$' : '(?=\\n?$)';
  }

  #refuseContinuation(): never {
    refusePattern(this.pattern, '\\G elsewhere than before all the rest', 'Write \\G(?:...).');
  }

  #referredName(): string | undefined {
    const start = this.at;
    const [, digits, name] = this.take(/\\(?:([1-9]\d*)|k?[<']([\p{L}\p{Nd}_]+)[>'])/uy) ?? [];
    // Several digits that are no group's number are an octal code.
    if (!(Number(digits) > 9) || Number(digits) < this.#names.size) return digits ?? name;
    this.at = start;
    return undefined;
  }

  #group(): Part {
    const outer = this.#options;
    const [, changes, end] = this.take(/\?([imnsx-]*)([:)])/iy) ?? [];
    for (const [at, letter] of [...(changes?.toLowerCase() ?? '')].entries()) {
      const option = inlineOptions[letter] ?? 0;
      this.#options =
        changes.includes('-') && changes.indexOf('-') < at ? this.#options & ~option : this.#options | option;
    }
    if (end === ')') return nothing;
    const group = end ? this.#body() : this.#specialGroup();
    this.#options = outer;
    return group;
  }

  #body(): Part & { readonly parts: readonly Part[] } {
    const parts = this.#alternatives();
    return this.take(/\)/y) ? { kind: 'choice', parts } : this.fail("Not enough )'s.");
  }

  #specialGroup(): Part {
    if (!this.take(/\?/y))
      return this.#has(RegexOptions.ExplicitCapture) ? this.#body() : this.#capture(String(++this.#unnamedGroups));
    const look = this.take(/<?[=!]/y);
    if (look) return { kind: 'look', opening: `(?${look[0]}`, body: this.#body() };
    if (this.take(/>/y)) return { kind: 'atomic', body: this.#body() };
    if (this.take(/\(/y)) return this.#condition();
    const [, name, end] = this.take(/[<']([\p{L}\p{Nd}_]*)([>'-])/uy) ?? [];
    if (end === '-') refusePattern(this.pattern, 'a balancing group', 'Count the nesting in a loop.');
    return name ? this.#capture(name) : this.fail('Unrecognized grouping construct.');
  }

  #capture(name: string): Part {
    this.#names.add(name);
    return { kind: 'capture', name, body: this.#body() };
  }

  /** `(?(group)yes|no)` or `(?(expression)yes|no)`. */
  #condition(): Part {
    const [, name = ''] = this.take(/(?=([\p{L}\p{Nd}_]+)\))/uy) ?? [];
    const expression = this.take(/(?=\?)/y) ? this.#group() : this.#body();
    const isGroup = this.#names.has(name) || /^\d+$/.test(name);
    const [yes, no = nothing, third] = this.#body().parts;
    if (third) this.fail('Too many | in (?()|).');
    return { kind: 'condition', test: isGroup ? { kind: 'reference', name, ignoresCase: false } : expression, yes, no };
  }
}

/** Groups with a word for a name get the numbers that the others have left. */
function numbered(names: ReadonlySet<string>): Map<string, number> {
  let free = 0;
  const numberOf = (name: string) => {
    if (/^\d+$/.test(name)) return Number(name);
    while (names.has(String(++free)));
    return free;
  };
  return new Map([...names].map((name) => [name, numberOf(name)] as const).sort(([, a], [, b]) => a - b));
}
