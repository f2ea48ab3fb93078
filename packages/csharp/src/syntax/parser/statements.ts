import type { Expression } from '../tree/expressions.js';
import type { Block, Catch, If, Statement, SwitchLabel, SwitchSection } from '../tree/statements.js';
import { parseDeclarationExpression } from './arguments.js';
import { atLocalDeclaration, atLocalFunction, parseLocalDeclaration, parseLocalFunction } from './locals.js';
import { declaredNameEnd } from './lookahead.js';
import type { Parser } from './parser.js';
import { parsePattern } from './patterns.js';
import { inParentheses, parseCondition, parsePrimary } from './primary.js';
import { openBrace, recovering } from './recovery.js';
import { parseType } from './types.js';

export function parseBlock(p: Parser): Block {
  const { start } = p;
  openBrace(p);
  const statements: Statement[] = [];
  while (!p.at('}') && !p.at('End')) statements.push(parseListedStatement(p));
  p.expect('}');
  return { kind: 'Block', start, end: p.end, statements, closing: p.comments.before(p.end) };
}

/** One of a list, where a mistake costs only this statement. */
export function parseListedStatement(p: Parser): Statement {
  return recovering(p, 'BadStatement', () => parseStatement(p));
}

/** The body of an `if` or a loop. Comments before a block go to its first statement. */
function parseEmbedded(p: Parser): Statement {
  return p.at('{') ? parseBlock(p) : p.comments.around(() => parseStatement(p));
}

function parseStatement(p: Parser): Statement {
  p.enter();
  return p.leave(parseCompound(p) ?? endWithSemicolon(p, parseSimple(p)));
}

function endWithSemicolon(p: Parser, statement: Statement): Statement {
  p.expect(';');
  statement.end = p.end;
  return statement;
}

/** A statement that ends with another, if one is here. */
function parseCompound(p: Parser): Statement | undefined {
  const { start } = p;
  const isAwait = p.word === 'await' && (p.peek() === 'foreach' || (p.peek() === 'using' && p.peek(2) === '('));
  if (isAwait) p.take();
  const { kind } = p;
  if (kind === '{') return parseBlock(p);
  if (kind === 'if') return parseIf(p);
  if (p.accept('while'))
    return { kind: 'While', start, condition: parseCondition(p), body: parseEmbedded(p), end: p.end };
  if (p.accept('for')) return parseFor(p, start);
  if (p.accept('foreach')) return parseForEach(p, start, isAwait);
  if (p.accept('switch')) return parseSwitch(p, start);
  if (p.accept('try')) return parseTry(p, start);
  if (p.accept('lock'))
    return { kind: 'Lock', start, expression: parseCondition(p), body: parseEmbedded(p), end: p.end };
  if (p.accept('fixed')) {
    return {
      kind: 'Fixed',
      start,
      declaration: inParentheses(p, parseLocalDeclaration),
      body: parseEmbedded(p),
      end: p.end,
    };
  }
  if (kind === 'using' && p.peek() === '(') {
    p.take();
    const resource = inParentheses(p, () => (atLocalDeclaration(p) ? parseLocalDeclaration(p) : p.expression()));
    return { kind: 'Using', start, isAwait, resource, body: parseEmbedded(p), end: p.end };
  }
  if (p.peek() === '{' && (p.accept('checked') || p.accept('unchecked'))) {
    return { kind: 'Checked', start, isChecked: kind === 'checked', body: parseBlock(p), end: p.end };
  }
  if (p.peek() === '{' && p.accept('unsafe')) return { kind: 'Unsafe', start, body: parseBlock(p), end: p.end };
  const label = p.nameBefore(':');
  if (label !== undefined) return { kind: 'Labeled', start, label, end: p.end };
  return atLocalFunction(p) ? parseLocalFunction(p) : undefined;
}

/** A statement up to its `;`, which the caller takes. */
function parseSimple(p: Parser): Statement {
  const span = { start: p.start, end: p.start };
  const optionalValue = () => (p.at(';') ? undefined : p.expression());
  if (p.at(';')) return { kind: 'Empty', ...span };
  if (p.accept('break')) return { kind: 'Break', ...span };
  if (p.accept('continue')) return { kind: 'Continue', ...span };
  if (p.accept('return')) return { kind: 'Return', ...span, expression: optionalValue() };
  if (p.accept('throw')) return { kind: 'Throw', ...span, expression: optionalValue() };
  if (p.accept('do')) {
    const body = parseEmbedded(p);
    p.expect('while');
    return { kind: 'Do', ...span, body, condition: parseCondition(p) };
  }
  if (p.accept('goto')) {
    if (p.at('Name')) return { kind: 'Goto', ...span, label: p.name() };
    if (p.accept('default')) return { kind: 'GotoCase', ...span, value: undefined };
    p.expect('case');
    return { kind: 'GotoCase', ...span, value: p.expression() };
  }
  if ((p.peek() === 'return' || p.peek() === 'break') && p.acceptWord('yield')) {
    if (p.take().kind === 'break') return { kind: 'YieldBreak', ...span };
    return { kind: 'YieldReturn', ...span, expression: p.expression() };
  }
  if (p.accept('const')) return parseLocalDeclaration(p, span.start, 'const');
  const isAwait = p.peek() === 'using' && p.acceptWord('await');
  if (p.accept('using')) return parseLocalDeclaration(p, span.start, isAwait ? 'await using' : 'using');
  if (atLocalDeclaration(p)) return parseLocalDeclaration(p);
  return { kind: 'ExpressionStatement', ...span, expression: p.expression() };
}

/** `else if` is followed in a loop, so that a long ladder does not count as nesting. */
function parseIf(p: Parser): If {
  const outer = p.beginChain();
  const ladder: If[] = [];
  let alternate: Statement | undefined;
  for (;;) {
    const { start } = p.take();
    ladder.push({
      kind: 'If',
      start,
      condition: parseCondition(p),
      consequent: parseEmbedded(p),
      alternate,
      end: start,
    });
    if (!p.accept('else')) break;
    p.link();
    if (p.at('if')) continue;
    alternate = parseEmbedded(p);
    break;
  }
  ladder.forEach((rung, index) => {
    rung.alternate = ladder[index + 1] ?? alternate;
    rung.end = p.end;
  });
  p.endChain(outer);
  return ladder[0];
}

function parseFor(p: Parser, start: number): Statement {
  const expressionsUpTo = (end: string): Expression[] => {
    const expressions = p.at(end) ? [] : p.separated(() => p.expression());
    p.expect(end);
    return expressions;
  };
  p.expect('(');
  const declaration = atLocalDeclaration(p) ? parseLocalDeclaration(p) : undefined;
  if (declaration && !p.at(';')) p.expected("';'");
  const initializers = expressionsUpTo(';');
  const condition = p.at(';') ? undefined : p.expression();
  p.expect(';');
  const incrementors = expressionsUpTo(')');
  return { kind: 'For', start, declaration, initializers, condition, incrementors, body: parseEmbedded(p), end: p.end };
}

function parseForEach(p: Parser, start: number, isAwait: boolean): Statement {
  p.expect('(');
  const isTuple = p.at('(') && declaredNameEnd(p, p.index) < 0;
  const variable = isTuple ? parsePrimary(p) : parseDeclarationExpression(p);
  p.expect('in');
  const collection = p.expression();
  p.expect(')');
  return { kind: 'ForEach', start, isAwait, variable, collection, body: parseEmbedded(p), end: p.end };
}

function parseSwitch(p: Parser, start: number): Statement {
  if (!p.at('(')) p.expected("'('");
  // A tuple's own brackets serve as the statement's.
  const value = p.expression();
  const expression = value.kind === 'Parenthesized' ? value.expression : value;
  openBrace(p);
  const sections: SwitchSection[] = [];
  while (!p.accept('}')) sections.push(p.comments.around(() => parseSection(p)));
  return { kind: 'Switch', start, end: p.end, expression, sections, closing: p.comments.before(p.end) };
}

function parseSection(p: Parser): SwitchSection {
  const { start } = p;
  const atLabel = () => p.at('case') || (p.at('default') && p.peek() === ':');
  if (!atLabel()) p.expected("'case' or 'default'");
  const labels: SwitchLabel[] = [];
  while (atLabel()) {
    const keyword = p.take();
    const pattern = keyword.kind === 'case' ? parsePattern(p) : undefined;
    const guard = p.acceptWord('when') ? p.expression() : undefined;
    p.expect(':');
    labels.push({ kind: 'SwitchLabel', start: keyword.start, end: p.end, pattern, guard });
  }
  const statements: Statement[] = [];
  while (!atLabel() && !p.at('}') && !p.at('End')) statements.push(parseListedStatement(p));
  return { kind: 'SwitchSection', start, end: p.end, labels, statements };
}

function parseTry(p: Parser, start: number): Statement {
  const body = parseBlock(p);
  const catches: Catch[] = [];
  while (p.at('catch')) catches.push(parseCatch(p));
  if (catches.length === 0 && !p.at('finally')) p.expected("'catch' or 'finally'");
  return { kind: 'Try', start, body, catches, finally: p.accept('finally') ? parseBlock(p) : undefined, end: p.end };
}

function parseCatch(p: Parser): Catch {
  const { start } = p.take();
  const caught = p.at('(')
    ? inParentheses(p, () => ({ type: parseType(p), name: p.at('Name') ? p.name() : undefined }))
    : {};
  const filter = p.acceptWord('when') ? parseCondition(p) : undefined;
  return { kind: 'Catch', start, ...caught, filter, body: parseBlock(p), end: p.end };
}
