import { wordSet } from '../lexer/token.js';
import type { AssignmentOperator, BinaryOperator, Expression, SwitchArm, UnaryOperator } from '../tree/expressions.js';
import { parseInitializer } from './creation.js';
import { atAwait, atCast, atLambda, startsExpression } from './lookahead.js';
import { peekOperator, precedenceOf, takeOperator } from './operators.js';
import type { Parser } from './parser.js';
import { parsePattern } from './patterns.js';
import { inParentheses, parseLambda, parsePrimary } from './primary.js';
import { atQuery, parseQuery } from './queries.js';
import { parseType } from './types.js';

const assignments = wordSet('= += -= *= /= %= &= |= ^= <<= >>= >>>= ??=');
const prefixes = wordSet('+ - ! ~ ++ -- ^ & *');

export function parseExpression(p: Parser): Expression {
  p.enter();
  return p.leave(atLambda(p) ? parseLambda(p) : parseAssignment(p));
}

function parseAssignment(p: Parser): Expression {
  const { start } = p;
  const left = parseOperand(p, 1);
  if (p.accept('?')) {
    const whenTrue = parseExpression(p);
    p.expect(':');
    return { kind: 'Conditional', start, condition: left, whenTrue, whenFalse: parseExpression(p), end: p.end };
  }
  const operator = peekOperator(p) as AssignmentOperator;
  if (!assignments.has(operator)) return left;
  takeOperator(p, operator);
  return { kind: 'Assignment', start, operator, left, right: parseExpression(p), end: p.end };
}

/** Precedence climbing: takes operators for as long as they bind at least as tightly as `loosest`. */
export function parseOperand(p: Parser, loosest: number): Expression {
  const outer = p.beginChain();
  const { start } = p;
  let left = p.accept('..') ? parseRange(p, start, undefined) : parseUnary(p);
  for (;;) {
    const operator = peekOperator(p);
    const precedence = precedenceOf(operator);
    if (precedence < loosest) break;
    takeOperator(p, operator);
    left = parseRightSide(p, left, operator, precedence);
    p.link();
  }
  p.endChain(outer);
  return left;
}

function parseRightSide(p: Parser, left: Expression, operator: string, precedence: number): Expression {
  const { start } = left;
  switch (operator) {
    case 'is':
      return { kind: 'Is', start, operand: left, pattern: parsePattern(p, true), end: p.end };
    case 'as':
      return { kind: 'As', start, operand: left, type: parseType(p, true), end: p.end };
    case 'with':
      return { kind: 'With', start, operand: left, initializer: parseInitializer(p), end: p.end };
    case 'switch': {
      const arms = p.bracketed('{', '}', () => p.comments.around(() => parseArm(p)));
      return { kind: 'SwitchExpression', start, end: p.end, operand: left, arms, closing: p.comments.before(p.end) };
    }
    case '..':
      return parseRange(p, start, left);
    default: {
      p.enter();
      const right = p.leave(parseOperand(p, operator === '??' ? precedence : precedence + 1));
      return { kind: 'Binary', start, end: p.end, operator: operator as BinaryOperator, left, right };
    }
  }
}

function parseRange(p: Parser, start: number, from: Expression | undefined): Expression {
  return { kind: 'Range', start, from, to: startsExpression(p, p.index) ? parseUnary(p) : undefined, end: p.end };
}

function parseArm(p: Parser): SwitchArm {
  p.enter();
  const { start } = p;
  const pattern = parsePattern(p);
  const guard = p.acceptWord('when') ? parseAssignment(p) : undefined;
  p.expect('=>');
  return p.leave({ kind: 'SwitchArm', start, pattern, guard, value: parseExpression(p), end: p.end });
}

function parseUnary(p: Parser): Expression {
  const { start, kind } = p;
  if (prefixes.has(kind)) {
    p.take();
    return { kind: 'Unary', start, operator: kind as UnaryOperator, operand: parseNestedUnary(p), end: p.end };
  }
  if (kind === '(' && atCast(p)) {
    return { kind: 'Cast', start, type: inParentheses(p, parseType), operand: parseNestedUnary(p), end: p.end };
  }
  if (kind === 'throw' || kind === 'ref') {
    p.take();
    return {
      kind: kind === 'ref' ? 'RefExpression' : 'ThrowExpression',
      start,
      operand: parseExpression(p),
      end: p.end,
    };
  }
  // A lambda with arrow is no operand: in `A when b => c`, the arrow is the arm's.
  if (kind === 'delegate' || (p.word === 'async' && p.peek() === 'delegate')) return parseLambda(p);
  if (kind !== 'Name') return parsePrimary(p);
  if (atAwait(p)) {
    p.take();
    return { kind: 'Await', start, operand: parseNestedUnary(p), end: p.end };
  }
  return atQuery(p) ? parseQuery(p) : parsePrimary(p);
}

function parseNestedUnary(p: Parser): Expression {
  p.enter();
  return p.leave(parseUnary(p));
}
