/**
 * Where C# is ambiguous, the parser asks here what lies ahead. Nothing here moves the cursor or builds a node.
 * Brackets are stepped over at once and each type is scanned once, which keeps parsing linear.
 */
import { typeKeywords, wordSet } from '../lexer/token.js';
import type { Parser } from './parser.js';

const none = -1;

/** The token after the longest type that starts at `index`, or -1. */
export function typeEnd(p: Parser, index: number): number {
  const kind = p.kindAt(index);
  if (kind !== 'Name' && kind !== '(' && !typeKeywords.has(kind)) return none;
  if (p.typeEnds[index] === 0) {
    p.enter();
    const end = kind === 'Name' ? nameEnd(p, index) : kind === '(' ? tupleTypeEnd(p, index) : index + 1;
    p.typeEnds[index] = p.leave(end === none ? none : suffixesEnd(p, end));
  }
  return p.typeEnds[index];
}

function nameEnd(p: Parser, first: number): number {
  let index = p.kindAt(first + 1) === '::' && p.kindAt(first + 2) === 'Name' ? first + 2 : first;
  for (;;) {
    index++;
    if (p.kindAt(index) === '<') {
      const end = typeArgumentsEnd(p, index);
      if (end === none) return index;
      index = end;
    }
    if (p.kindAt(index) !== '.' || p.kindAt(index + 1) !== 'Name') return index;
    index++;
  }
}

/** The token after the `>` that matches the `<` at `open`, or -1. */
export function typeArgumentsEnd(p: Parser, open: number): number {
  let index = open + 1;
  while (p.kindAt(index) === ',') index++;
  if (p.kindAt(index) === '>') return index + 1;
  index = open;
  do index = typeEnd(p, index + 1);
  while (index !== none && p.kindAt(index) === ',');
  return index !== none && p.kindAt(index) === '>' ? index + 1 : none;
}

function tupleTypeEnd(p: Parser, open: number): number {
  let index = open;
  let count = 0;
  do {
    index = typeEnd(p, index + 1);
    if (index === none || p.kindAt(index - 1) === '*') return none;
    if (p.kindAt(index) === 'Name') index++;
    count++;
  } while (p.kindAt(index) === ',');
  return count > 1 && p.kindAt(index) === ')' ? index + 1 : none;
}

function suffixesEnd(p: Parser, first: number): number {
  let index = first;
  for (;;) {
    const kind = p.kindAt(index);
    if (kind === '*' || (kind === '?' && p.kindAt(index - 1) !== '?')) index++;
    else if (isRank(p, index)) index = p.closers[index] + 1;
    else return index;
  }
}

/** `[]` or `[,]`, as against an index or a size. */
export function isRank(p: Parser, index: number): boolean {
  return (
    p.kindAt(index) === '[' && p.closers[index] > 0 && (p.kindAt(index + 1) === ']' || p.kindAt(index + 1) === ',')
  );
}

const followsTypeArguments = wordSet('( ) ] } : ; , . ? == != | ^ && || & [ ?? is as => { End HoleEnd Format');

/** After a name in an expression: `F<A, B>(x)` has type arguments, and `F(a < b, c > d)` compares. */
export function atTypeArguments(p: Parser): boolean {
  if (!p.at('<')) return false;
  const end = typeArgumentsEnd(p, p.index);
  return end !== none && followsTypeArguments.has(p.kindAt(end));
}

const operandStarts = wordSet(`Name Literal StringStart ( ! ~ true false null this base new typeof sizeof default
  checked unchecked delegate stackalloc`);
const otherExpressionStarts = wordSet('+ - ++ -- & * ^ .. [ throw ref static');
const queryWords = wordSet('from where select group into orderby join let on equals by ascending descending');

export function startsExpression(p: Parser, index: number): boolean {
  return startsOperand(p, index) || otherExpressionStarts.has(p.kindAt(index));
}

/** Whether the token starts an expression and could not also go on with one. */
function startsOperand(p: Parser, index: number): boolean {
  const kind = p.kindAt(index);
  if (kind === 'Name') return !isQueryWord(p, index) && !(p.wordAt(index) === 'with' && p.kindAt(index + 1) === '{');
  return operandStarts.has(kind) || typeKeywords.has(kind);
}

export function isQueryWord(p: Parser, index: number): boolean {
  return p.inQuery && queryWords.has(p.wordAt(index));
}

/** At `(`: `(A)b` and `(int)-b` are casts, and `(a) - b` and `(a.b) & c` are not. */
export function atCast(p: Parser): boolean {
  const close = p.closers[p.index];
  if (!close || !startsExpression(p, close + 1) || typeEnd(p, p.index + 1) !== close) return false;
  const last = p.kindAt(close - 1);
  if (last === ')' && !startsOperand(p, close + 1)) return false;
  if (last !== 'Name' && last !== '>') return true;
  return startsOperand(p, close + 1) && (p.kindAt(close + 1) !== '!' || startsOperand(p, close + 2));
}

export function atLambda(p: Parser): boolean {
  let index = p.index;
  while (p.kindAt(index) === 'static' || (p.wordAt(index) === 'async' && p.kindAt(index + 1) !== '=>')) {
    if (++index > p.index + 2) return false;
  }
  const kind = p.kindAt(index);
  if (kind === 'Name') return p.kindAt(index + 1) === '=>';
  return kind === 'delegate' || (kind === '(' && p.kindAfterBracket(index) === '=>');
}

export function atAwait(p: Parser): boolean {
  return p.word === 'await' && startsOperand(p, p.index + 1);
}

/** If a type and then a name start at `index`, the token after that name; else -1. */
export function declaredNameEnd(p: Parser, index: number): number {
  if (p.wordAt(index) === 'await') return none;
  const end = typeEnd(p, index);
  return end !== none && p.kindAt(end) === 'Name' ? end + 1 : none;
}

/** `var (a, b)` before `=` or `in`. */
export function atTupleDesignation(p: Parser): boolean {
  if (p.word !== 'var' || p.peek() !== '(') return false;
  const after = p.kindAfterBracket(p.index + 1);
  return after === '=' || after === 'in';
}
