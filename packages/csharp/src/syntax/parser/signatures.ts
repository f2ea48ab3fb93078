import { wordSet } from '../lexer/token.js';
import type { Attribute, Body, Method, Modifier, Parameter, TypeParameter } from '../tree/declarations.js';
import { parseArgument } from './arguments.js';
import { declaredNameEnd, typeEnd } from './lookahead.js';
import type { Parser } from './parser.js';
import { parseNamedType, parseType } from './types.js';

/** What every declaration starts with. */
export interface Head {
  start: number;
  attributes: Attribute[];
  modifiers: Modifier[];
}

export function parseHead(p: Parser): Head {
  const { start } = p;
  const attributes = parseAttributes(p);
  const modifiers: Modifier[] = [];
  while (isModifier(p, p.index)) modifiers.push(p.take().text as Modifier);
  return { start, attributes, modifiers };
}

const reservedModifiers = wordSet(`public private protected internal static abstract virtual override sealed new
  readonly const volatile extern unsafe fixed`);
const contextualModifiers = wordSet('async partial required file');
const declarationKeywords = wordSet('class struct interface enum delegate event');

export function isModifier(p: Parser, index: number): boolean {
  const kind = p.kindAt(index);
  const next = p.kindAt(index + 1);
  if (kind === 'ref') return next === 'struct' || p.wordAt(index + 1) === 'partial';
  if (!contextualModifiers.has(p.wordAt(index))) return reservedModifiers.has(kind);
  if (reservedModifiers.has(next) || declarationKeywords.has(next) || p.wordAt(index + 1) === 'partial') return true;
  return declaredNameEnd(p, index + 1) > 0;
}

function parseAttributes(p: Parser): Attribute[] {
  const attributes: Attribute[] = [];
  while (p.at('[')) parseAttributeSection(p, attributes);
  return attributes;
}

export function parseAttributeSection(p: Parser, attributes: Attribute[]): void {
  p.expect('[');
  let target: string | undefined;
  if (p.peek() === ':') {
    target = p.take().text;
    p.take();
  }
  do attributes.push(parseAttribute(p, target));
  while (p.accept(',') && !p.at(']'));
  p.expect(']');
}

function parseAttribute(p: Parser, target: string | undefined): Attribute {
  const type = parseNamedType(p);
  const [args, properties]: [Attribute['arguments'], Attribute['properties']] = [[], []];
  if (p.at('(')) {
    p.bracketed('(', ')', () => {
      const name = p.nameBefore('=');
      if (name === undefined) args.push(parseArgument(p));
      else properties.push({ name, value: p.expression() });
    });
  }
  return { kind: 'Attribute', start: type.start, end: p.end, target, type, arguments: args, properties };
}

export function parseParameters(p: Parser, typesAreOptional = false): Parameter[] {
  return p.bracketed('(', ')', () => parseParameter(p, typesAreOptional));
}

const parameterModifiers = wordSet('this ref out in params');

export function parseParameter(p: Parser, typeIsOptional = false): Parameter {
  const { start } = p;
  const attributes = parseAttributes(p);
  let isThis = false;
  let modifier: Parameter['modifier'];
  while (parameterModifiers.has(p.kind)) {
    if (p.accept('this')) isThis = true;
    else modifier = p.take().kind as Parameter['modifier'];
  }
  const lacksType = typeIsOptional && p.at('Name') && typeEnd(p, p.index) === p.index + 1 && p.peek() !== 'Name';
  const type = lacksType ? undefined : parseType(p);
  const name = p.name();
  const value = p.accept('=') ? p.expression() : undefined;
  return { kind: 'Parameter', start, end: p.end, attributes, modifier, isThis, type, name, default: value };
}

export function parseTypeParameters(p: Parser): TypeParameter[] {
  if (!p.at('<')) return [];
  return p.bracketed<TypeParameter>('<', '>', () => {
    parseAttributes(p);
    const { start } = p;
    const variance = p.at('in') || p.at('out') ? (p.take().kind as 'in' | 'out') : undefined;
    const name = p.name();
    return { kind: 'TypeParameter', start, end: p.end, name, variance, constraintTypes: [], constraintKeywords: [] };
  });
}

const constraintKeywords = wordSet('class struct new unmanaged notnull default');

export function parseConstraints(p: Parser, typeParameters: TypeParameter[]): void {
  while (p.acceptWord('where')) {
    const parameter = typeParameters.find(({ name }) => name === p.token.text) ?? p.expected('a type parameter');
    p.take();
    p.expect(':');
    do {
      if (!constraintKeywords.has(p.word || p.kind)) {
        parameter.constraintTypes.push(parseType(p));
        continue;
      }
      const keyword = p.take().text as TypeParameter['constraintKeywords'][number];
      parameter.constraintKeywords.push(keyword);
      if (keyword === 'class') p.accept('?');
      if (keyword === 'new') {
        p.expect('(');
        p.expect(')');
      }
    } while (p.accept(','));
  }
}

export function parseBody(p: Parser): Body {
  if (p.at('{')) return p.block();
  const body = p.accept('=>') ? p.expression() : undefined;
  if (!p.accept(';')) p.expected(body ? "';'" : "'{'");
  return body;
}

/** A method or local function, from just after its name. */
export function parseMethodRest(
  p: Parser,
  known: Head & Pick<Method, 'returnType' | 'explicitInterface' | 'name'>,
): Method {
  const typeParameters = parseTypeParameters(p);
  const parameters = parseParameters(p);
  parseConstraints(p, typeParameters);
  const body = parseBody(p);
  return { kind: 'Method', ...known, end: p.end, typeParameters, parameters, body };
}
