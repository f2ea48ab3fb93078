import type { Span } from '#source';
import { evaluateCondition, isSymbol } from './condition.js';

interface Conditional {
  start: number;
  taken: boolean;
  sawElse: boolean;
}

const directivePattern = /#[^\S\n]*(\w*)([^\n]*)/y;
const withoutEffect = new Set(['region', 'endregion', 'pragma', 'nullable', 'line', 'warning']);

/** Follows the `#` lines that the lexer meets, and tells it where the next active text starts. */
export class Preprocessor {
  /** What was left out, each from its directive to the one that ends the branch. */
  readonly inactive: Span[] = [];
  readonly symbols: Set<string>;
  readonly #open: Conditional[] = [];

  constructor(
    private readonly text: string,
    defines: Iterable<string>,
    private readonly report: (at: number, message: string) => void,
  ) {
    this.symbols = new Set(defines);
  }

  /** Obeys the directive at `start`, and returns where to read on. */
  obey(start: number): number {
    const { name, rest, end } = this.#read(start);
    const argument = rest.split('//', 1)[0].trim();
    if (name === 'if') this.#open.push({ start, taken: false, sawElse: false });
    if (name === 'if' || name === 'elif' || name === 'else') {
      return this.#enterBranch(start, name, argument) ? end : this.#skipBranch(start, end);
    }
    if (name === 'endif') {
      if (!this.#open.pop()) this.report(start, 'This #endif has no #if.');
    } else if (name === 'define' || name === 'undef') {
      if (!isSymbol(argument)) this.report(start, `#${name} needs one symbol.`);
      else if (name === 'define') this.symbols.add(argument);
      else this.symbols.delete(argument);
    } else if (name === 'error') {
      this.report(start, `The file stops its own compilation with #error ${rest.trim().slice(0, 200)}`);
    } else if (!withoutEffect.has(name)) {
      this.report(start, 'This is not a preprocessor directive.');
    }
    return end;
  }

  finish(): void {
    for (const { start } of this.#open) this.report(start, 'This #if has no #endif.');
  }

  #read(start: number): { name: string; rest: string; end: number } {
    directivePattern.lastIndex = start;
    const [line, name, rest] = directivePattern.exec(this.text) as RegExpExecArray;
    return { name, rest, end: start + line.length };
  }

  #enterBranch(start: number, name: string, condition: string): boolean {
    const conditional = this.#open.at(-1);
    if (!conditional || conditional.sawElse) {
      this.report(start, `This #${name} has no #if.`);
      return !conditional;
    }
    conditional.sawElse = name === 'else';
    const holds = name === 'else' || evaluateCondition(condition, this.symbols);
    if (holds === undefined) this.report(start, `The condition of this #${name} is malformed.`);
    if (conditional.taken || !holds) return false;
    conditional.taken = true;
    return true;
  }

  /** Inactive text need not be C#, so only its directives are read. */
  #skipBranch(start: number, from: number): number {
    const { text } = this;
    let depth = 0;
    let end = text.length;
    for (let at = text.indexOf('#', from); at >= 0; at = text.indexOf('#', at + 1)) {
      if (!startsLine(text, at)) continue;
      const found = this.#read(at).name;
      if (found === 'if') depth++;
      else if (depth > 0 && found === 'endif') depth--;
      else if (depth === 0 && (found === 'endif' || found === 'elif' || found === 'else')) {
        end = at;
        break;
      }
    }
    if (/\S/.test(text.slice(from, end))) this.inactive.push({ start, end });
    return end;
  }
}

/** Whether only white space lies before `at` on its line. */
export function startsLine(text: string, at: number): boolean {
  let before = at - 1;
  while (before >= 0 && text[before] !== '\n' && /\s/.test(text[before])) before--;
  return before < 0 || text[before] === '\n';
}
