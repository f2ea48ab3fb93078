import { type Token, token } from './token.js';

const simpleEscapes: Record<string, string | undefined> = {
  "'": "'",
  '"': '"',
  '\\': '\\',
  '0': '\0',
  a: '\x07',
  b: '\b',
  e: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};
const codeEscape = /x[\da-fA-F]{1,4}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}/y;

export interface Quoting {
  quote: '"' | "'";
  verbatim: boolean;
  interpolated: boolean;
}

export interface Run {
  value: string;
  /** Where it stopped: at the closing quote, a single brace, or the line or file end that cut it short. */
  end: number;
  fault?: string;
}

/** Reads the characters of a literal from `start`, resolving escapes. */
export function readRun(
  text: string,
  start: number,
  { quote, verbatim, interpolated }: Quoting,
  inFormat = false,
): Run {
  let value = '';
  let fault: string | undefined;
  let from = start;
  let at = start;
  while (at < text.length) {
    const char = text[at];
    const isBrace = interpolated && (char === '{' || char === '}');
    if (char === quote || isBrace) {
      if (text[at + 1] !== char || (isBrace ? inFormat : !verbatim)) break;
      value += text.slice(from, at + 1);
      at += 2;
      from = at;
    } else if (verbatim || (char !== '\\' && char !== '\n')) {
      at++;
    } else if (char === '\n') {
      break;
    } else {
      const escaped = readEscape(text, at + 1);
      if (!escaped) fault = 'This text has an unknown escape sequence.';
      value += text.slice(from, at) + (escaped?.value ?? '');
      at = escaped?.end ?? at + 1;
      from = at;
    }
  }
  return { value: value + text.slice(from, at), end: at, fault };
}

function readEscape(text: string, at: number): Run | undefined {
  const simple = simpleEscapes[text[at]];
  if (simple !== undefined) return { value: simple, end: at + 1 };
  codeEscape.lastIndex = at;
  const code = codeEscape.exec(text)?.[0];
  if (code === undefined) return undefined;
  return { value: String.fromCodePoint(Number.parseInt(code.slice(1), 16)), end: at + code.length };
}

/** Reads a character, or a string that is not interpolated. `start` is at its quote or `@`. */
export function readQuoted(text: string, start: number): Token {
  if (text.startsWith('"""', start)) return refuseRawString(text, start);
  const verbatim = text[start] === '@';
  const quote = text[start] === "'" ? "'" : '"';
  const { value, end, fault } = readRun(text, start + (verbatim ? 2 : 1), { quote, verbatim, interpolated: false });
  if (text[end] !== quote) return token('Bad', start, end, 'This text has no closing quote.');
  if (fault) return token('Bad', start, end + 1, fault);
  if (quote === '"') return token('Literal', start, end + 1, '', { type: 'string', value });
  if (value.length !== 1) return token('Bad', start, end + 1, 'A character literal holds exactly one character.');
  return token('Literal', start, end + 1, '', { type: 'char', value });
}

/** Takes the whole literal as one token, so that its contents are not read as code. */
export function refuseRawString(text: string, start: number): Token {
  const open = text.indexOf('"', start);
  let contents = open;
  while (text[contents] === '"') contents++;
  const close = text.indexOf(text.slice(open, contents), contents);
  const end = close < 0 ? text.length : close + contents - open;
  return token('Bad', start, end, 'Raw string literals are C# 11, which Unity does not compile.');
}
