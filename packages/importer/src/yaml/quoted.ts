import type { Cursor } from './cursor.js';

const escapes: Readonly<Record<string, string>> = {
  ...{ 0: '\0', a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r', e: '\x1b' },
  ...{ ' ': ' ', '\t': '\t', '"': '"', '/': '/', '\\': '\\', N: '\x85', _: '\xa0', L: '\u2028', P: '\u2029' },
};

/** Reads a string in either kind of quotes. It may run over lines at any indentation, and close in column 0. */
export function readQuoted(cursor: Cursor): string {
  const { text } = cursor;
  const quote = text[cursor.at++];
  let value = '';
  for (;;) {
    const start = cursor.at;
    let at = start;
    for (; at < cursor.end; at++) {
      if (quote === '"' && text[at] === '\\') at++;
      else if (text[at] !== quote) continue;
      else if (quote === "'" && text[at + 1] === "'") at++;
      else break;
    }
    if (at < cursor.end) {
      cursor.at = at + 1;
      return value + unescaped(text.slice(start, at), quote, cursor);
    }
    // Past the end, the line's last character was a backslash, which joins the lines with nothing between.
    const isJoined = at > cursor.end;
    value += unescaped(text.slice(start, cursor.end - Number(isJoined)), quote, cursor);
    let blanks = -1;
    do {
      if (!cursor.nextRawLine()) cursor.fail('a quoted string is still open');
      blanks++;
    } while (cursor.at === cursor.end);
    value += blanks > 0 || isJoined ? '\n'.repeat(blanks) : ' ';
  }
}

function unescaped(text: string, quote: string, cursor: Cursor): string {
  if (quote === "'") return text.replaceAll("''", "'");
  return text.replace(
    /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|.)/g,
    (whole, code: string) => {
      if (code.length > 1) return String.fromCodePoint(Number.parseInt(code.slice(1), 16));
      if (!(code in escapes))
        cursor.warn(`${whole} is no escape in YAML, so it is kept as it is.`, 'Double the backslash.');
      return escapes[code] ?? whole;
    },
  );
}
