import { typeKeywords } from '../lexer/token.js';
import type { Expression, InterpolatedString, Lambda, LiteralValue } from '../tree/expressions.js';
import { parseArguments, parseDeclarationExpression, parseIndexes, parseTupleElement } from './arguments.js';
import { parseCreation } from './creation.js';
import { atTupleDesignation, atTypeArguments } from './lookahead.js';
import type { Parser } from './parser.js';
import { parseParameter, parseParameters } from './signatures.js';
import { parsePredefinedType, parseType, parseTypeArguments } from './types.js';

/** An operand with all the members, calls and indexes that follow it. */
export function parsePrimary(p: Parser): Expression {
  const outer = p.beginChain();
  const expression = parseSuffixes(p, parseAtom(p));
  p.endChain(outer);
  return expression;
}

function parseSuffixes(p: Parser, first: Expression): Expression {
  const { start } = first;
  let target = first;
  for (;;) {
    const { kind } = p;
    if (kind === '.' || kind === '->') {
      p.take();
      if (kind === '->') target = { kind: 'Unary', start, end: target.end, operator: '*', operand: target };
      const name = p.name();
      const typeArguments = atTypeArguments(p) ? parseTypeArguments(p) : [];
      target = { kind: 'MemberAccess', start, end: p.end, target, name, typeArguments };
    } else if (kind === '(') {
      target = { kind: 'Invocation', start, target, arguments: parseArguments(p), end: p.end };
    } else if (kind === '[') {
      target = { kind: 'ElementAccess', start, target, arguments: parseIndexes(p), end: p.end };
    } else if (kind === '++' || kind === '--' || kind === '!') {
      target = { kind: 'Postfix', start, end: p.take().end, operator: kind, operand: target };
    } else if (kind === '?' && atConditionalAccess(p)) {
      const mark = p.take();
      p.enter();
      const whenNotNull = p.leave(parseSuffixes(p, { kind: 'ConditionalReceiver', start: mark.end, end: mark.end }));
      target = { kind: 'ConditionalAccess', start, end: p.end, target, whenNotNull };
    } else {
      return target;
    }
    p.link();
  }
}

/** `a ? [b] : c` chooses between collections, and `x ? a?[b] : c` indexes. Only the space tells them apart cheaply. */
function atConditionalAccess(p: Parser): boolean {
  if (p.peek() !== '[') return p.peek() === '.';
  return p.touches(p.index + 1) || p.kindAfterBracket(p.index + 1) !== ':';
}

function parseAtom(p: Parser): Expression {
  const { start, kind } = p;
  switch (kind) {
    case 'Name': {
      if (atTupleDesignation(p)) return parseDeclarationExpression(p);
      const alias = p.nameBefore('::');
      const name = p.name();
      const typeArguments = atTypeArguments(p) ? parseTypeArguments(p) : [];
      return { kind: 'Name', start, end: p.end, alias, name, typeArguments };
    }
    case 'Literal':
      return takeLiteral(p, p.token.literal as LiteralValue);
    case 'true':
    case 'false':
      return takeLiteral(p, { type: 'bool', value: kind === 'true' });
    case 'null':
      return takeLiteral(p, { type: 'null', value: null });
    case 'StringStart':
      return parseInterpolatedString(p);
    case 'this':
      return { kind: 'This', start, end: p.take().end };
    case 'base':
      return { kind: 'Base', start, end: p.take().end };
    case '(':
      return parseBracketed(p);
    case '[': {
      const elements = p.bracketed('[', ']', () => ({ isSpread: p.accept('..'), value: p.expression() }), true);
      return { kind: 'CollectionExpression', start, end: p.end, elements };
    }
    case 'new':
    case 'stackalloc':
      return parseCreation(p);
    case 'typeof':
    case 'sizeof':
      p.take();
      return { kind: kind === 'typeof' ? 'TypeOf' : 'SizeOf', start, type: inParentheses(p, parseType), end: p.end };
    case 'default':
      p.take();
      return { kind: 'Default', start, type: p.at('(') ? inParentheses(p, parseType) : undefined, end: p.end };
    case 'checked':
    case 'unchecked': {
      p.take();
      const operand = parseCondition(p);
      return { kind: 'CheckedExpression', start, end: p.end, isChecked: kind === 'checked', operand };
    }
    default:
      return typeKeywords.has(kind) && p.peek() === '.' ? parsePredefinedType(p) : p.expected('an expression');
  }
}

export function inParentheses<T>(p: Parser, parse: (p: Parser) => T): T {
  p.expect('(');
  const result = parse(p);
  p.expect(')');
  return result;
}

/** An expression in the brackets that a keyword asks for. */
export function parseCondition(p: Parser): Expression {
  return inParentheses(p, () => p.expression());
}

function takeLiteral(p: Parser, value: LiteralValue): Expression {
  const token = p.take();
  return { kind: 'Literal', start: token.start, end: token.end, text: p.file.slice(token), ...value };
}

function parseBracketed(p: Parser): Expression {
  const { start } = p.take();
  const elements = [parseTupleElement(p, true)];
  while (p.accept(',')) elements.push(parseTupleElement(p, false));
  if (elements.length === 1 && elements[0].name !== undefined) p.expected("','");
  p.expect(')');
  if (elements.length > 1) return { kind: 'Tuple', start, end: p.end, elements };
  return { kind: 'Parenthesized', start, end: p.end, expression: elements[0].expression };
}

function parseInterpolatedString(p: Parser): InterpolatedString {
  const { start } = p.take();
  const parts: InterpolatedString['parts'] = [];
  while (!p.accept('StringEnd')) {
    const part = p.take();
    if (part.kind === 'Text') {
      parts.push(part.text);
      continue;
    }
    const expression = p.expression();
    const alignment = p.accept(',') ? p.expression() : undefined;
    const format = p.at('Format') ? p.take().text : undefined;
    p.expect('HoleEnd');
    parts.push({ kind: 'Interpolation', start: part.start, end: p.end, expression, alignment, format });
  }
  return { kind: 'InterpolatedString', start, end: p.end, parts };
}

export function parseLambda(p: Parser): Lambda {
  const { start } = p;
  let isAsync = false;
  while (p.at('static') || (p.word === 'async' && p.peek() !== '=>')) isAsync = p.take().text === 'async' || isAsync;
  if (p.accept('delegate')) {
    const omitsParameters = !p.at('(');
    const parameters = omitsParameters ? [] : parseParameters(p);
    return { kind: 'Lambda', start, isAsync, parameters, omitsParameters, body: p.block(), end: p.end };
  }
  const parameters = p.at('(') ? parseParameters(p, true) : [parseParameter(p, true)];
  p.expect('=>');
  const body = p.at('{') ? p.block() : p.expression();
  return { kind: 'Lambda', start, end: p.end, isAsync, parameters, omitsParameters: false, body };
}
