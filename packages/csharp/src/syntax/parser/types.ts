import { typeKeywords } from '../lexer/token.js';
import type { NamedType, PredefinedType, TypeKeyword, TypeSyntax } from '../tree/types.js';
import { isRank, startsExpression, typeArgumentsEnd } from './lookahead.js';
import type { Parser } from './parser.js';

/** After `is` and `as`, a `?` or `*` may be an operator, and so may a `<`. */
export function parseType(p: Parser, inExpression = false): TypeSyntax {
  p.enter();
  const outer = p.beginChain();
  const { start } = p;
  let type = parseElementType(p, inExpression);
  for (;;) {
    const isOperator = inExpression && startsExpression(p, p.index + 1) && !isRank(p, p.index + 1);
    if (isRank(p, p.index)) type = parseRanks(p, type);
    else if (!isOperator && p.accept('?')) type = { kind: 'NullableType', start, end: p.end, element: type };
    else if (!isOperator && p.accept('*')) type = { kind: 'PointerType', start, end: p.end, element: type };
    else break;
    p.link();
  }
  p.endChain(outer);
  return p.leave(type);
}

/** The type of a local or a result, which may be `ref`. */
export function parseReturnType(p: Parser): TypeSyntax {
  const { start } = p;
  if (!p.accept('ref')) return parseType(p);
  const isReadonly = !!p.accept('readonly');
  const element = parseType(p);
  return { kind: 'RefType', start, end: p.end, element, isReadonly };
}

/** Wraps `element` in the ranks at the cursor, of which the first is the outermost. */
export function parseRanks(p: Parser, element: TypeSyntax): TypeSyntax {
  const ranks: number[] = [];
  while (isRank(p, p.index)) {
    if (ranks.length > 0) p.link();
    ranks.push(parseRank(p));
  }
  return ranks.reduceRight<TypeSyntax>(
    (inner, rank) => ({ kind: 'ArrayType', start: element.start, end: p.end, element: inner, rank }),
    element,
  );
}

export function parseRank(p: Parser): number {
  p.expect('[');
  let rank = 1;
  while (p.accept(',')) rank++;
  p.expect(']');
  return rank;
}

function parseElementType(p: Parser, inExpression: boolean): TypeSyntax {
  if (typeKeywords.has(p.kind)) return parsePredefinedType(p);
  if (p.at('Name')) return parseNamedType(p, inExpression);
  if (!p.at('(')) p.expected('a type');
  const { start } = p;
  const elements = p.bracketed('(', ')', () => ({ type: parseType(p), name: p.at('Name') ? p.name() : undefined }));
  if (elements.length < 2) p.fail('A tuple type has at least two elements.');
  return { kind: 'TupleType', start, end: p.end, elements };
}

export function parsePredefinedType(p: Parser): PredefinedType {
  const { start, end, kind } = p.take();
  return { kind: 'PredefinedType', start, end, keyword: kind as TypeKeyword };
}

export function parseNamedType(p: Parser, inExpression = false): NamedType {
  const outer = p.beginChain();
  let type = parseNamePart(p, undefined, inExpression);
  while (p.at('.') && p.peek() === 'Name') {
    p.take();
    p.link();
    type = parseNamePart(p, type, inExpression);
  }
  p.endChain(outer);
  return type;
}

export function parseNamePart(p: Parser, qualifier: NamedType | undefined, inExpression = false): NamedType {
  const start = qualifier?.start ?? p.start;
  const alias = qualifier ? undefined : p.nameBefore('::');
  const name = p.name();
  const isGeneric = p.at('<') && (!inExpression || typeArgumentsEnd(p, p.index) > 0);
  const typeArguments = isGeneric ? parseTypeArguments(p) : [];
  return { kind: 'NamedType', start, end: p.end, qualifier, alias, name, typeArguments };
}

export function parseTypeArguments(p: Parser): TypeSyntax[] {
  p.expect('<');
  const omitted = p.at(',') || p.at('>');
  const types = p.separated<TypeSyntax>(() =>
    omitted ? { kind: 'OmittedType', start: p.start, end: p.start } : parseType(p),
  );
  p.expect('>');
  return types;
}
