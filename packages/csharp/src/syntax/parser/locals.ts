import type { Declarator, LocalDeclaration, LocalFunction } from '../tree/statements.js';
import { parseValue } from './creation.js';
import { declaredNameEnd } from './lookahead.js';
import type { Parser } from './parser.js';
import { isModifier, parseHead, parseMethodRest } from './signatures.js';
import { parseReturnType } from './types.js';

/** The token after `T name` or `ref T name` at the cursor, or -1. */
function localNameEnd(p: Parser): number {
  const skipped = p.at('ref') ? (p.peek() === 'readonly' ? 2 : 1) : 0;
  return declaredNameEnd(p, p.index + skipped);
}

/** `a ? b : c` and `a * b + c` also start with what could be a type and a name. */
export function atLocalDeclaration(p: Parser): boolean {
  const end = localNameEnd(p);
  if (end < 0) return false;
  const next = p.kindAt(end);
  const couldBeOperator = p.kindAt(end - 2) === '?' || p.kindAt(end - 2) === '*';
  return !couldBeOperator || next === '=' || next === ';' || next === ',';
}

export function atLocalFunction(p: Parser): boolean {
  if (p.at('[') || p.at('static') || p.at('extern') || (p.at('unsafe') && p.peek() !== '{')) return true;
  if (p.word === 'async' && isModifier(p, p.index)) return true;
  const end = localNameEnd(p);
  if (end < 0) return false;
  if (p.kindAt(end) !== '(') return p.kindAt(end) === '<';
  const after = p.kindAfterBracket(end);
  return after === '{' || after === '=>';
}

export function parseLocalFunction(p: Parser): LocalFunction {
  const head = parseHead(p);
  const method = parseMethodRest(p, { ...head, returnType: parseReturnType(p), name: p.name() });
  return { kind: 'LocalFunction', start: head.start, end: p.end, method };
}

/** Without its `;`. */
export function parseLocalDeclaration(
  p: Parser,
  start = p.start,
  modifier?: LocalDeclaration['modifier'],
): LocalDeclaration {
  const type = parseReturnType(p);
  return { kind: 'LocalDeclaration', start, modifier, type, declarators: parseDeclarators(p), end: p.end };
}

export function parseDeclarators(p: Parser): Declarator[] {
  return p.separated(() => {
    const { start } = p;
    const name = p.name();
    const initializer = p.accept('=') ? parseValue(p, true) : undefined;
    return { kind: 'Declarator', start, end: p.end, name, initializer };
  });
}
