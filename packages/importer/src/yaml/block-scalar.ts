import type { Cursor } from './cursor.js';

/** `|` or `>`, with what becomes of the last line breaks and how far the text is indented, in either order. */
export const blockScalarHeader = /^[|>](?:[-+]?[1-9]?|[1-9][-+])$/;

/** Reads the lines under such a header, which are indented more than `outer`. Unity writes none, but people do. */
export function readBlockScalar(cursor: Cursor, header: string, outer: number): string {
  const given = /\d/.exec(header);
  let margin = given ? outer + Number(given[0]) : undefined;
  const lines: string[] = [];
  while (cursor.nextRawLine() && (cursor.at === cursor.end || cursor.indent >= (margin ?? outer + 1))) {
    if (cursor.at < cursor.end) margin ??= cursor.indent;
    lines.push(cursor.at === cursor.end ? '' : cursor.text.slice(cursor.start + (margin ?? 0), cursor.end));
  }
  cursor.passBlankLines();
  const length = lines.findLastIndex(Boolean) + 1;
  const literal = lines.slice(0, length).join('\n');
  // Folding joins two lines unless one of them is indented further.
  const text =
    header[0] === '|'
      ? literal
      : literal.replace(/^(\S.*)\n(\n*)(?=\S)/gm, (_, line, blanks) => line + (blanks || ' '));
  if (header.includes('-')) return text;
  return text + '\n'.repeat(Math.sign(length) + (header.includes('+') ? lines.length - length : 0));
}
