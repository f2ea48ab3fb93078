import { limits } from '#source';
import type { Comment } from '../tree/node.js';
import { readNumber } from './numbers.js';
import { type Preprocessor, startsLine } from './preprocessor.js';
import { type Quoting, readQuoted, readRun, refuseRawString } from './strings.js';
import { keywords, type Token, token } from './token.js';

// Byte-order marks from joined files, zero-width spaces and the DOS end mark count as white space.
// biome-ignore lint/suspicious/noControlCharactersInRegex: the DOS end mark is one
const space = /[\s\u0085\u200B\x1A]*/y;
const plainName = /[A-Za-z_]\w*/y;
const anyName = /@?[\p{L}\p{Nl}_\\][\p{L}\p{Nl}\p{Nd}\p{Pc}\p{Mn}\p{Mc}\p{Cf}\\]{0,1023}/uy;
const validName = /^[\p{L}\p{Nl}_][\p{L}\p{Nl}\p{Nd}\p{Pc}\p{Mn}\p{Mc}]*$/u;
// `>>` is left as two tokens, since it may close two lists of type arguments.
const punctuator = /<<=|\?\?=|<<|\?\?|\+\+|--|&&|\|\||->|=>|::|\.\.|[-+*/%&|^!=<>]=?|[{}()[\].,:;?~]/y;
const interpolationStart = /\$@?"|@\$"/y;
const rawInterpolationStart = /\${1,9}"""/y;
const conflictMarker = /(?:<{7}|={7}|>{7})[^\n]*/y;
const region = /#[^\S\n]*(?:end)?region\b[^\n]*/y;
const restOfLine = /[^\n\u0085\u2028\u2029]*/y;

/** Splits the active text of a file into tokens and comments. What is not C# becomes a `Bad` token. */
export class Lexer {
  readonly tokens: Token[] = [];
  readonly comments: Comment[] = [];
  #at = 0;
  #openStrings = 0;

  constructor(
    private readonly text: string,
    private readonly preprocessor: Preprocessor,
  ) {
    while (this.#skipTrivia()) this.#readToken();
    this.tokens.push(token('End', text.length, text.length));
    preprocessor.finish();
  }

  /** Where `pattern` ends if it matches here, else 0. */
  #match(pattern: RegExp): number {
    pattern.lastIndex = this.#at;
    return pattern.test(this.text) ? pattern.lastIndex : 0;
  }

  #add(next: Token): void {
    this.tokens.push(next);
    this.#at = next.end;
  }

  /** Returns whether any text is left. */
  #skipTrivia(): boolean {
    const { text } = this;
    for (;;) {
      this.#at = this.#match(space);
      const at = this.#at;
      if (text[at] === '/' && text[at + 1] === '/') {
        this.#addComment(text[at + 2] === '/' && text[at + 3] !== '/' ? 'doc' : 'line', this.#match(restOfLine));
      } else if (text[at] === '/' && text[at + 1] === '*') {
        const end = text.indexOf('*/', at + 2) + 2;
        if (end < at + 4) this.#add(token('Bad', at, text.length, "This comment has no closing '*/'."));
        else this.#addComment(/^\/\*\*[^*/]/.test(text.slice(at, at + 4)) ? 'doc' : 'block', end);
      } else if (text[at] === '#' && this.#openStrings === 0 && startsLine(text, at)) {
        const end = this.#match(region);
        if (end) this.#addComment('region', end);
        else this.#at = this.preprocessor.obey(at);
      } else {
        return at < text.length;
      }
    }
  }

  #addComment(style: Comment['style'], end: number): void {
    const start = this.#at;
    // JavaScript ends a line at these two, also inside a comment.
    const text = this.text
      .slice(start, end)
      .trimEnd()
      .replace(/[\u2028\u2029]/g, ' ');
    this.comments.push({ style, text, start, end, blankBefore: followsBlankLine(this.text, start) });
    this.#at = end;
  }

  #readToken(): void {
    const { text } = this;
    const start = this.#at;
    const char = text[start];
    const nameEnd = this.#match(plainName);
    if (nameEnd && text[nameEnd] !== '\\' && !(text.charCodeAt(nameEnd) > 127)) {
      this.#addWord(nameEnd);
    } else if (isDigit(char) || (char === '.' && isDigit(text[start + 1]))) {
      this.#add(readNumber(text, start));
    } else if (char === '"' || char === "'" || (char === '@' && text[start + 1] === '"')) {
      this.#add(readQuoted(text, start));
    } else if (char === '$' && this.#match(rawInterpolationStart)) {
      this.#add(refuseRawString(text, start));
    } else if ((char === '$' || char === '@') && this.#match(interpolationStart)) {
      this.#readInterpolated(interpolationStart.lastIndex);
    } else if (text[start - 1] === '\n' && this.#match(conflictMarker)) {
      this.#add(token('Bad', start, conflictMarker.lastIndex, 'This is the marker of an unresolved merge conflict.'));
    } else if (this.#match(punctuator)) {
      this.#add(token(text.slice(start, punctuator.lastIndex), start, punctuator.lastIndex));
    } else if (this.#match(anyName)) {
      this.#addUnusualName(anyName.lastIndex);
    } else {
      const code = text.codePointAt(start) as number;
      const shown = code > 32 && code < 127 ? `'${char}'` : `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
      this.#add(token('Bad', start, start + (code > 0xffff ? 2 : 1), `The character ${shown} has no meaning here.`));
    }
  }

  #addWord(end: number): void {
    const word = this.text.slice(this.#at, end);
    this.#add(token(keywords.has(word) ? word : 'Name', this.#at, end, word));
  }

  /** One with an `@`, escapes, or letters outside ASCII. */
  #addUnusualName(end: number): void {
    const written = this.text.slice(this.#at, end);
    const name = written
      .replace(/\\(?:u|U0000)([\da-fA-F]{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
      .replace(/^@|\p{Cf}/gu, '');
    if (!validName.test(name)) this.#add(token('Bad', this.#at, end, 'This is not a valid name.'));
    else if (name === written) this.#addWord(end);
    else this.#add(token('Name', this.#at, end, name));
  }

  #replaceWithBad(first: number, fault: string): void {
    const { start } = this.tokens[first];
    this.tokens.length = first;
    this.#add(token('Bad', start, this.#at, fault));
  }

  #readInterpolated(contents: number): void {
    const first = this.tokens.length;
    const quoting: Quoting = { quote: '"', verbatim: contents - this.#at === 3, interpolated: true };
    this.#add(token('StringStart', this.#at, contents));
    const fault =
      ++this.#openStrings > limits.nesting
        ? `Strings are nested more than ${limits.nesting} deep here.`
        : this.#readParts(quoting);
    this.#openStrings--;
    if (fault) this.#replaceWithBad(first, fault);
  }

  /** Returns what is wrong with the string, if anything. */
  #readParts(quoting: Quoting): string | undefined {
    let fault: string | undefined;
    for (;;) {
      const run = readRun(this.text, this.#at, quoting);
      fault ??= run.fault;
      if (run.end > this.#at) this.#add(token('Text', this.#at, run.end, run.value));
      const char = this.text[run.end];
      if (char === '"') {
        this.#add(token('StringEnd', run.end, run.end + 1));
        return fault;
      }
      if (char === '}') {
        fault ??= "A '}' in an interpolated string must be doubled.";
        this.#at++;
      } else if (char !== '{') {
        return 'This text has no closing quote.';
      } else if (!this.#readHole(quoting)) {
        return "A '{' in this string is not closed.";
      }
    }
  }

  #readHole(quoting: Quoting): boolean {
    const { text } = this;
    this.#add(token('HoleStart', this.#at, this.#at + 1));
    let depth = 0;
    while (this.#skipTrivia()) {
      const char = text[this.#at];
      if (depth === 0 && char === ':' && text[this.#at + 1] !== ':') {
        const format = readRun(text, this.#at + 1, quoting, true);
        this.#add(token('Format', this.#at, format.end, format.value));
        if (text[this.#at] !== '}') return false;
      } else if (depth === 0 && char === '}') {
        this.#add(token('HoleEnd', this.#at, this.#at + 1));
        return true;
      } else {
        if ('([{'.includes(char)) depth++;
        else if (')]}'.includes(char)) depth--;
        this.#readToken();
        if (depth < 0 || this.tokens[this.tokens.length - 1].kind === 'Bad') return false;
      }
    }
    return false;
  }
}

function isDigit(char: string | undefined): boolean {
  return char !== undefined && char >= '0' && char <= '9';
}

export function followsBlankLine(text: string, start: number): boolean {
  let lineEnds = 0;
  for (let at = start - 1; at >= 0 && text[at] <= ' '; at--) {
    if (text[at] === '\n' && ++lineEnds === 2) return true;
  }
  return false;
}
