import type { Span } from '#source';
import { wordSet } from '../lexer/token.js';
import type { Unreadable } from '../tree/node.js';
import { Failure } from './cursor.js';
import type { Parser } from './parser.js';

/** Parses a statement or member with its comments. If that fails, it is reported, and a node of the kind `bad` stands in. */
export function recovering<T extends Span, Bad extends 'BadStatement' | 'BadMember'>(
  p: Parser,
  bad: Bad,
  parse: () => T,
) {
  return p.comments.around((): T | (Span & Unreadable & { kind: Bad }) => {
    const { index, start, nesting, links, inQuery } = p;
    try {
      return parse();
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      Object.assign(p, { nesting, links, inQuery, index: findResumption(p, index, failure) });
      p.report(failure);
      // Its comments stay in its text.
      p.comments.before(p.end);
      return { kind: bad, start, end: p.end, message: failure.message };
    }
  });
}

const continuesAfterBrace = wordSet('else catch finally ; , ) . =');

/** The token after the statement or member that starts at `first`. */
function findResumption(p: Parser, first: number, failure: Failure): number {
  const { isFirst, indents } = p.lines;
  const startsSibling = (index: number) => isFirst[index] === 1 && indents[index] <= indents[first];
  let index = first;
  for (;;) {
    const kind = p.kindAt(index);
    if (kind === 'End' || (kind === '}' && index > first && index >= failure.index)) return index;
    if (kind === '{' && !p.closers[index] && index >= failure.index) {
      do index++;
      while (p.kindAt(index) !== 'End' && !startsSibling(index));
      return index;
    }
    index = (p.closers[index] || index) + 1;
    if (index < failure.index) continue;
    const next = p.kindAt(index);
    const continues = continuesAfterBrace.has(next) || (next === 'while' && p.kindAt(first) === 'do');
    const isPastFailure = index > failure.index;
    if (kind === '}' || (isPastFailure && kind === ';' && next !== 'else')) return index;
    if (isPastFailure && kind === '{' && !continues) return index;
    // The `;` may be the very thing that is missing.
    const isAttribute = kind === '[' && p.kindAt(first) === '[';
    if (startsSibling(index) && !continues && next !== '{' && !isAttribute) return index;
  }
}

/** Takes the `}` of a type or namespace. Without one, the members read so far are still good. */
export function closeBody(p: Parser, name: string): void {
  if (!p.accept('}')) p.report(new Failure('syntax', `${name} has no closing '}'.`, p.index, p.end));
}

/** Takes the `{` of a block, unless nothing closes it. */
export function openBrace(p: Parser): void {
  if (p.at('{') && !p.closers[p.index]) p.fail("This '{' is never closed.");
  p.expect('{');
}
