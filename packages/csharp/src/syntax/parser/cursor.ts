import { limits, type SourceFile, type Span } from '#source';
import { pairBrackets } from '../lexer/brackets.js';
import type { Token } from '../lexer/token.js';

/** Thrown to the nearest list of statements or members. It is no `Error`, since a stack trace would only cost time. */
export class Failure {
  constructor(
    readonly code: 'syntax' | 'too-deep',
    readonly message: string,
    /** The token at which parsing stopped. */
    readonly index: number,
    /** The offset to report. */
    readonly at: number,
  ) {}
}

/** A place in the tokens of a file. It only moves forward: every choice is made by looking ahead. */
export class Cursor {
  index = 0;
  /** See `pairBrackets`. */
  readonly closers: Int32Array;
  /** How many constructs are open around the cursor. */
  nesting = 0;
  /** The most chain links on any path down the part of the tree that is being built. */
  links = 0;

  constructor(
    readonly file: SourceFile,
    readonly tokens: Token[],
  ) {
    this.closers = pairBrackets(tokens, file.text);
  }

  get token(): Token {
    return this.tokens[this.index];
  }

  get kind(): string {
    return this.tokens[this.index].kind;
  }

  get start(): number {
    return this.tokens[this.index].start;
  }

  /** Where the last token that was taken ends. */
  get end(): number {
    return this.index === 0 ? 0 : this.tokens[this.index - 1].end;
  }

  kindAt(index: number): string {
    return index < this.tokens.length ? this.tokens[index].kind : 'End';
  }

  peek(ahead = 1): string {
    return this.kindAt(this.index + ahead);
  }

  at(kind: string): boolean {
    return this.tokens[this.index].kind === kind;
  }

  /** The name at `index` if it could be a contextual keyword, which `@name` cannot; else ''. */
  wordAt(index: number): string {
    if (this.kindAt(index) !== 'Name') return '';
    const { text, start, end } = this.tokens[index];
    return end - start === text.length ? text : '';
  }

  get word(): string {
    return this.wordAt(this.index);
  }

  /** The kind of the token after the bracket that opens at `index`, or '' if it is never closed. */
  kindAfterBracket(index: number): string {
    return this.closers[index] ? this.kindAt(this.closers[index] + 1) : '';
  }

  /** Whether the token at `index` touches the one before it. */
  touches(index: number): boolean {
    return this.tokens[index - 1].end === this.tokens[index]?.start;
  }

  take(): Token {
    const { token } = this;
    if (token.kind !== 'End') this.index++;
    return token;
  }

  accept(kind: string): boolean {
    if (!this.at(kind)) return false;
    this.index++;
    return true;
  }

  acceptWord(word: string): boolean {
    if (this.word !== word) return false;
    this.index++;
    return true;
  }

  expect(kind: string): void {
    if (!this.accept(kind)) this.expected(kind === 'HoleEnd' ? "'}'" : `'${kind}'`);
  }

  expectWord(word: string): void {
    if (!this.acceptWord(word)) this.expected(`'${word}'`);
  }

  name(): string {
    return this.at('Name') ? this.take().text : this.expected('a name');
  }

  /** Takes a name and the sign after it, as in `name:`, if both are there. */
  nameBefore(sign: string): string | undefined {
    if (!this.at('Name') || this.peek() !== sign) return undefined;
    const name = this.name();
    this.take();
    return name;
  }

  /** One or more, with commas between. */
  separated<T>(item: () => T): T[] {
    const items = [item()];
    while (this.accept(',')) items.push(item());
    return items;
  }

  /** None or more between two brackets. Braces allow a last comma. */
  bracketed<T>(open: string, close: string, item: () => T, allowsLastComma = open === '{'): T[] {
    this.expect(open);
    const items: T[] = [];
    if (!this.at(close)) {
      do items.push(item());
      while (this.accept(',') && !(allowsLastComma && this.at(close)));
    }
    if (!this.accept(close)) this.expected(`',' or '${close}'`);
    return items;
  }

  expected(what: string): never {
    const { token } = this;
    if (token.kind === 'Bad') this.fail(token.text);
    const found = token.kind === 'End' ? 'the end of the file' : `'${excerpt(this.file, token)}'`;
    // What is missing from the end of a line is reported there, and not at the next line's start.
    const at = what === "';'" ? this.end : token.start;
    throw new Failure('syntax', `Expected ${what}, but found ${found}.`, this.index, at);
  }

  fail(message: string, code: Failure['code'] = 'syntax'): never {
    throw new Failure(code, message, this.index, this.start);
  }

  /** Every recursion of the parser passes through here. Follow it with `leave`. */
  enter(): void {
    if (++this.nesting > limits.nesting) this.fail(`Code is nested more than ${limits.nesting} deep here.`, 'too-deep');
  }

  leave<T>(result: T): T {
    this.nesting--;
    return result;
  }

  /** A loop such as that over `a + b + c` deepens the tree without recursing. Give the result to `endChain`. */
  beginChain(): number {
    const outer = this.links;
    this.links = 0;
    return outer;
  }

  link(): void {
    if (++this.links > limits.chain) this.fail(`This chain has more than ${limits.chain} links.`, 'too-deep');
  }

  endChain(outer: number): void {
    if (outer > this.links) this.links = outer;
  }
}

function excerpt(file: SourceFile, span: Span): string {
  const [line] = file.slice(span).split('\n', 1);
  return line.length > 40 ? `${line.slice(0, 40)}...` : line;
}
