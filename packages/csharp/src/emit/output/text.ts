/** Users' text, made safe to stand in a string, a template or a comment. */

const shortEscapes: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '\\': '\\\\' };

/** Backslashes, controls, invisible formatting, line separators and lone surrogates. */
const unprintable = /[\\\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

function escapeCharacter(character: string): string {
  const code = (character.codePointAt(0) as number).toString(16);
  return shortEscapes[character] ?? (code.length > 4 ? `\\u{${code}}` : `\\u${code.padStart(4, '0')}`);
}

export function quote(value: string): string {
  const escaped = value.replace(unprintable, escapeCharacter);
  return value.includes("'") && !value.includes('"') ? `"${escaped}"` : `'${escaped.replaceAll("'", "\\'")}'`;
}

export function templateText(value: string): string {
  return value.replace(unprintable, escapeCharacter).replace(/`|\$(?=\{)/g, '\\$&');
}

/** Comments that tools would obey are defused with a space or a backslash. */
function defuse(comment: string): string {
  return comment
    .replace(/[\u2028\u2029\u0085\r\0]/g, ' ')
    .replace(/@(?=ts-|jsx|__PURE__)|#(?=__PURE__|\s*source(Mapping)?URL)/g, '$&\\')
    .trimEnd();
}

/** Any text as `//` lines. */
export function lineComments(content: string): string[] {
  return content.split('\n').map((line) => defuse(`// ${line}`));
}

/** A comment that has its delimiters already, as lines. */
export function commentLines(comment: string): string[] {
  const lines = comment.replace(/^\/{3}(?=\s*<)/, '//').split('\n');
  const indents = lines.slice(1).flatMap((line) => (line.trim() ? line.search(/\S/) : []));
  const margin = indents.reduce((least, indent) => Math.min(least, indent), Number.POSITIVE_INFINITY);
  const hasStars = lines.slice(1).every((line) => /^\s*\*/.test(line));
  return lines.map((line, at) => defuse(at === 0 ? line : hasStars ? ` ${line.trimStart()}` : line.slice(margin)));
}

export function docComment(lines: string[]): string[] {
  const safe = lines.map((line) => defuse(line).replaceAll('*/', '*\\/'));
  if (safe.length === 1) return [`/** ${safe[0]} */`];
  return ['/**', ...safe.map((line) => ` * ${line}`.trimEnd()), ' */'];
}

export const isIdentifier = (name: string) => /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(name);
