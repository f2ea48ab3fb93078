import type { Problem } from '#source';
import { warning } from '../findings.js';
import { truncated, UnreadableFile } from '../unreadable-file.js';

const [tab, space, noBreakSpace] = [9, 32, 160];
export const hash = 35;

export const isBlank = (code: number): boolean => code === space || code === tab || code === noBreakSpace;

/** Told of a line that may not have been read as it was meant. */
export type Warn = (line: number, problem: Problem) => void;

/** A line may end in a lone CR. A file that was converted twice has CR CR LF. */
function withPlainLineEnds(text: string): string {
  return text.includes('\n') ? text.replace(/\r(?![\r\n])/g, '\n') : text.replaceAll('\r', '\n');
}

const oddIndentation = /^ *[\t\u00a0\u3000][ \t\u00a0\u3000]*(?=[^\s#])/gm;

/** YAML allows only spaces. A tab counts as one of Unity's levels, which its writer may not have meant. */
function withPlainIndentation(text: string, warn: Warn): string {
  const first = /[\t\u00a0\u3000]/.test(text) ? text.search(oddIndentation) : -1;
  if (first < 0) return text;
  const message = 'Lines from here on are indented with tabs or odd spaces. Each tab is read as two spaces.';
  warn(text.slice(0, first).split('\n').length, warning('malformed-file', message, 'Indent them with plain spaces.'));
  return text.replace(oddIndentation, (blanks) => blanks.replace(/[\t\u3000]/g, '  ').replaceAll('\u00a0', ' '));
}

/** A place in a text, which moves line by line and passes over blank lines and comments. */
export class Cursor {
  /** The next character to read. */
  at = 0;
  /** The start of the current line. */
  start = 0;
  /** The end of the current line, without its trailing white space. */
  end = 0;
  /** The column of the line's content; -1 at a `---` line and at the end of the text. */
  indent = -1;
  line = 0;
  /** How many blank lines came before this one. */
  blanks = 0;
  #next = 0;

  readonly text: string;
  readonly #warn: Warn;

  constructor(text: string, warn: Warn) {
    this.text = withPlainIndentation(withPlainLineEnds(text), warn);
    this.#warn = warn;
    this.nextLine();
  }

  get isDone(): boolean {
    return this.at >= this.text.length;
  }

  get code(): number {
    return this.text.charCodeAt(this.at);
  }

  /** What is left of the line. */
  get rest(): string {
    return this.text.slice(this.at, this.end);
  }

  /** The same without a comment, outside quotes. */
  get plainRest(): string {
    const { rest } = this;
    const comment = rest.includes('#') ? rest.search(/(?<![^ \t])#/) : -1;
    return comment < 0 ? rest : rest.slice(0, comment).trimEnd();
  }

  /** Whether no more than a comment is left of the line. */
  get isAtLineEnd(): boolean {
    return this.at >= this.end || this.code === hash;
  }

  nextLine(): void {
    this.nextRawLine();
    this.passBlankLines();
  }

  /** Moves on from the current line, if it holds nothing. */
  passBlankLines(): void {
    for (this.blanks = 0; !this.isDone && (this.isAtLineEnd || this.#isAtDocumentEnd()); this.blanks++)
      this.nextRawLine();
    if (this.isDone || (this.indent === 0 && this.text.startsWith('---', this.at))) this.indent = -1;
  }

  #isAtDocumentEnd(): boolean {
    return this.end - this.start === 3 && this.rest === '...' && this.indent === 0;
  }

  /** Moves to the next line whatever it holds. False at the end of the text. */
  nextRawLine(): boolean {
    const { text } = this;
    const start = this.#next;
    if (start >= text.length) {
      this.at = this.end = text.length;
      return false;
    }
    let end = text.indexOf('\n', start);
    if (end < 0) end = text.length;
    this.#next = end + 1;
    while (end > start && text.charCodeAt(end - 1) <= space) end--;
    let at = start;
    while (at < end && text.charCodeAt(at) === space) at++;
    this.start = start;
    this.at = at;
    this.end = end;
    this.indent = at - start;
    this.skipSpaces();
    this.line++;
    return true;
  }

  skipSpaces(): void {
    while (this.at < this.end && isBlank(this.code)) this.at++;
  }

  warn(message: string, remedy: string, line = this.line): void {
    this.#warn(line, warning('malformed-file', message, remedy));
  }

  fail(problem: string): never {
    const isCutShort = this.isDone || this.#next > this.text.length;
    if (isCutShort) throw truncated(`it ends at line ${this.line}, where ${problem}`, this.line);
    throw new UnreadableFile(
      'malformed-file',
      `The file is not YAML as Unity writes it: ${problem}.`,
      'Mend the line, or restore the file from version control.',
      this.line,
    );
  }
}
