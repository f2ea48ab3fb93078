import { wordSet } from '../lexer/token.js';
import type { Designation, Pattern, RelationalPattern, Subpattern } from '../tree/patterns.js';
import type { TypeSyntax } from '../tree/types.js';
import { atCast, isQueryWord, startsExpression, typeEnd } from './lookahead.js';
import { precedenceOf } from './operators.js';
import type { Parser } from './parser.js';
import { parseType } from './types.js';

const relations = wordSet('< <= > >=');
const shift = precedenceOf('<<');

/** After `is`, a constant stops before `&&` and the like; in a `case` or an arm it may hold them, as `A | B` does. */
export function parsePattern(p: Parser, afterIs = false): Pattern {
  p.enter();
  const precedence = afterIs ? shift : precedenceOf('??');
  return p.leave(parseJoined(p, 'or', () => parseJoined(p, 'and', () => parseNegated(p, precedence))));
}

function parseJoined(p: Parser, operator: 'and' | 'or', parseSide: () => Pattern): Pattern {
  const outer = p.beginChain();
  const { start } = p;
  let left = parseSide();
  while (p.acceptWord(operator)) {
    const right = parseSide();
    left = { kind: 'BinaryPattern', start, end: p.end, operator, left, right };
    p.link();
  }
  p.endChain(outer);
  return left;
}

function parseNegated(p: Parser, precedence: number): Pattern {
  if (p.word !== 'not' || !startsPattern(p, p.index + 1)) return parsePrimaryPattern(p, precedence);
  const { start } = p.take();
  p.enter();
  const pattern = p.leave(parseNegated(p, precedence));
  return { kind: 'NotPattern', start, end: p.end, pattern };
}

function startsPattern(p: Parser, index: number): boolean {
  return startsExpression(p, index) || p.kindAt(index) === '{' || relations.has(p.kindAt(index));
}

function parsePrimaryPattern(p: Parser, precedence: number): Pattern {
  const { start } = p;
  if (relations.has(p.kind)) {
    const operator = p.take().kind as RelationalPattern['operator'];
    const expression = p.operand(shift);
    return { kind: 'RelationalPattern', start, end: p.end, operator, expression };
  }
  if (p.at('[')) p.fail('List patterns are C# 11, which Unity does not compile.');
  if (p.word === '_' && p.peek() !== '.') return { kind: 'DiscardPattern', start, end: p.take().end };
  if (p.word === 'var' && (p.peek() === '(' || isDesignation(p, p.index + 1))) {
    p.take();
    const designation = parseDesignation(p);
    return { kind: 'VarPattern', start, end: p.end, designation };
  }
  if (p.at('{') || (p.at('(') && !atBracketedConstant(p, precedence))) return parseRecursive(p, start, undefined);
  if (!p.at('(') && atPatternType(p)) {
    const type = parseType(p, true);
    if (p.at('(') || p.at('{')) return parseRecursive(p, start, type);
    const designation = parseOptionalDesignation(p);
    return { kind: 'TypePattern', start, end: p.end, type, designation };
  }
  const expression = p.operand(precedence);
  return { kind: 'ConstantPattern', start, end: p.end, expression };
}

/** `(int)Kind.A` or `(1 + 2) * 3` */
function atBracketedConstant(p: Parser, precedence: number): boolean {
  const after = p.closers[p.index] + 1;
  if (p.kindAt(after) === 'Name' && !isDesignation(p, after)) return false;
  return atCast(p) || (p.kindAt(after) !== 'switch' && precedenceOf(p.kindAfterBracket(p.index)) >= precedence);
}

/** A type that cannot be a constant, by its own shape or by what follows it. */
function atPatternType(p: Parser): boolean {
  let end = typeEnd(p, p.index);
  if (end < 0 || (p.word === 'nameof' && p.peek() === '(')) return false;
  const hasSuffix = p.kindAt(end - 1) === '?' || p.kindAt(end - 1) === '*';
  if (hasSuffix && !startsExpression(p, end)) return true;
  if (hasSuffix) end--;
  const next = p.kindAt(end);
  if (next === '.') return false;
  return p.kindAt(end - 1) !== 'Name' || next === '(' || next === '{' || isDesignation(p, end);
}

function isDesignation(p: Parser, index: number): boolean {
  if (p.kindAt(index) !== 'Name' || isQueryWord(p, index)) return false;
  const word = p.wordAt(index);
  return !((word === 'and' || word === 'or' || word === 'when') && startsPattern(p, index + 1));
}

function parseRecursive(p: Parser, start: number, type: TypeSyntax | undefined): Pattern {
  const positional = p.at('(') ? p.bracketed('(', ')', () => parseSubpattern(p)) : undefined;
  const properties = p.at('{') ? p.bracketed('{', '}', () => parseSubpattern(p)) : undefined;
  const designation = parseOptionalDesignation(p);
  const isBracketed = !type && !properties && !designation && positional?.length === 1 && !positional[0].name;
  if (isBracketed) return positional[0].pattern;
  return { kind: 'RecursivePattern', start, end: p.end, type, positional, properties, designation };
}

function parseSubpattern(p: Parser): Subpattern {
  const { start } = p;
  let last = p.index;
  while (p.kindAt(last) === 'Name' && p.kindAt(last + 1) === '.') last += 2;
  const name = p.kindAt(last) === 'Name' && p.kindAt(last + 1) === ':' ? p.name() : undefined;
  const pattern = name !== undefined && p.take().kind === '.' ? parseRestOfPath(p) : parsePattern(p);
  return { kind: 'Subpattern', start, end: p.end, name, pattern };
}

function parseRestOfPath(p: Parser): Pattern {
  p.enter();
  const inner = p.leave(parseSubpattern(p));
  return { kind: 'RecursivePattern', start: inner.start, end: inner.end, properties: [inner] };
}

function parseOptionalDesignation(p: Parser): Designation | undefined {
  return isDesignation(p, p.index) ? parseDesignation(p) : undefined;
}

export function parseDesignation(p: Parser): Designation {
  const { start } = p;
  if (p.at('(')) {
    p.enter();
    const elements = p.leave(p.bracketed('(', ')', () => parseDesignation(p)));
    return { kind: 'TupleDesignation', start, end: p.end, elements };
  }
  if (p.acceptWord('_')) return { kind: 'DiscardDesignation', start, end: p.end };
  const name = p.name();
  return { kind: 'SingleDesignation', start, end: p.end, name };
}
