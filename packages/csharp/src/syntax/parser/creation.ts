import type { AnonymousObject, Expression, Initializer, InitializerElement } from '../tree/expressions.js';
import type { TypeSyntax } from '../tree/types.js';
import { parseArguments, parseIndexes } from './arguments.js';
import { typeEnd } from './lookahead.js';
import type { Parser } from './parser.js';
import { parseRank, parseRanks, parseType } from './types.js';

/** At `new` or `stackalloc`. */
export function parseCreation(p: Parser): Expression {
  const { start, kind } = p.take();
  if (p.at('{')) return parseAnonymousObject(p, start);
  const isStackAlloc = kind === 'stackalloc';
  const array = (elementType: TypeSyntax | undefined, rank: number, sizes: Expression[]): Expression => {
    const initializer = sizes.length === 0 || p.at('{') ? parseInitializer(p, true) : undefined;
    return { kind: 'ArrayCreation', start, end: p.end, elementType, rank, sizes, initializer, isStackAlloc };
  };
  if (p.at('[')) return array(undefined, parseRank(p), []);

  const type = p.at('(') && !atTupleArrayType(p) ? undefined : parseType(p);
  if (type && p.at('[')) {
    const sizes = parseIndexes(p).map((size) => size.expression);
    return array(parseRanks(p, type), sizes.length, sizes);
  }
  if (type?.kind === 'ArrayType') return array(type.element, type.rank, []);
  const args = p.at('{') ? [] : parseArguments(p);
  const initializer = p.at('{') ? parseInitializer(p) : undefined;
  return { kind: 'ObjectCreation', start, end: p.end, type, arguments: args, initializer };
}

/** `new (int, int)[3]`, as against `new(a, b)`. */
function atTupleArrayType(p: Parser): boolean {
  const after = p.closers[p.index] + 1;
  const bracket = p.kindAt(after) === '?' ? after + 1 : after;
  return p.kindAt(bracket) === '[' && typeEnd(p, p.index) > 0;
}

function parseAnonymousObject(p: Parser, start: number): AnonymousObject {
  const members = p.bracketed('{', '}', () => ({ name: p.nameBefore('='), value: p.expression() }));
  return { kind: 'AnonymousObject', start, end: p.end, members };
}

/** Among plain values, as in an array, `a = b` is an assignment and names no member. */
export function parseInitializer(p: Parser, holdsValues = false): Initializer {
  p.enter();
  const { start } = p;
  const elements = p.bracketed('{', '}', () => p.comments.around(() => parseElement(p, holdsValues)));
  return p.leave({ kind: 'Initializer', start, end: p.end, elements, closing: p.comments.before(p.end) });
}

function parseElement(p: Parser, holdsValues: boolean): InitializerElement {
  if (holdsValues || p.at('{')) return parseValue(p, true);
  const { start } = p;
  const name = p.nameBefore('=');
  if (name !== undefined) {
    const value = parseValue(p, false);
    return { kind: 'MemberInitializer', start, end: p.end, name, value };
  }
  if (!p.at('[') || p.kindAfterBracket(p.index) !== '=') return p.expression();
  const args = parseIndexes(p);
  p.take();
  const value = parseValue(p, false);
  return { kind: 'IndexInitializer', start, end: p.end, arguments: args, value };
}

/** What may follow the `=` of a declaration or an initializer. */
export function parseValue(p: Parser, holdsValues: boolean): Expression | Initializer {
  return p.at('{') ? parseInitializer(p, holdsValues) : p.expression();
}
