import type { Argument, DeclarationExpression } from '../tree/expressions.js';
import { declaredNameEnd } from './lookahead.js';
import type { Parser } from './parser.js';
import { parseDesignation } from './patterns.js';
import { parseReturnType } from './types.js';

export function parseArguments(p: Parser): Argument[] {
  return p.bracketed('(', ')', () => parseArgument(p));
}

export function parseIndexes(p: Parser): Argument[] {
  if (p.peek() === ']') p.fail('An index is missing between these brackets.');
  return p.bracketed('[', ']', () => parseArgument(p));
}

export function parseArgument(p: Parser): Argument {
  const { start } = p;
  const name = p.nameBefore(':');
  const modifier = p.at('ref') || p.at('out') || p.at('in') ? (p.take().kind as Argument['modifier']) : undefined;
  const declares = modifier === 'out' && declaredNameEnd(p, p.index) > 0;
  const expression = declares ? parseDeclarationExpression(p) : p.expression();
  return { kind: 'Argument', start, end: p.end, name, modifier, expression };
}

/** `(A<B, C> d, e)` declares `d`, but `(a < b, c > d)` compares twice and `(a * b, c)` multiplies. */
export function parseTupleElement(p: Parser, isFirst: boolean): Argument {
  const { start } = p;
  const name = p.nameBefore(':');
  const end = declaredNameEnd(p, p.index);
  const isLast = !isFirst && end > 0 && p.kindAt(end) === ')';
  const declares = end > 0 && p.kindAt(end - 2) !== '*' && (p.kindAt(end) === ',' || isLast);
  const declaresMany = p.word === 'var' && p.peek() === '(';
  const expression = declares || declaresMany ? parseDeclarationExpression(p) : p.expression();
  return { kind: 'Argument', start, end: p.end, name, modifier: undefined, expression };
}

export function parseDeclarationExpression(p: Parser): DeclarationExpression {
  const { start } = p;
  const type = parseReturnType(p);
  const designation = parseDesignation(p);
  return { kind: 'DeclarationExpression', start, end: p.end, type, designation };
}
