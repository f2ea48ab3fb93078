import { wordSet } from '../lexer/token.js';
import type { Accessor, ConstructorInitializer, Member } from '../tree/declarations.js';
import type { NamedType, TypeSyntax } from '../tree/types.js';
import { parseArguments } from './arguments.js';
import { parseValue } from './creation.js';
import { parseDeclarators } from './locals.js';
import { typeArgumentsEnd } from './lookahead.js';
import { peekOperator, takeOperator } from './operators.js';
import type { Parser } from './parser.js';
import { openBrace } from './recovery.js';
import { type Head, parseBody, parseHead, parseMethodRest, parseParameter, parseParameters } from './signatures.js';
import { parseNamePart, parseReturnType, parseType } from './types.js';

/** Any member but a nested type. `named` is told the member's name as soon as it is known. */
export function parseMember(p: Parser, head: Head, named: (name: string) => void): Member {
  if (p.accept('~')) {
    p.name();
    parseParameters(p);
    return { kind: 'Destructor', ...head, body: parseBody(p), end: p.end };
  }
  if (p.at('Name') && p.peek() === '(') return parseConstructor(p, head);
  if (p.at('implicit') || p.at('explicit')) {
    const operator = p.take().kind;
    p.expect('operator');
    return parseOperatorRest(p, head, operator, parseType(p));
  }

  const isEvent = p.accept('event');
  const type = parseReturnType(p);
  if (p.accept('operator')) return parseOperatorRest(p, head, parseOperatorName(p), type);
  const explicitInterface = parseExplicitInterface(p);
  if (p.accept('this')) {
    const parameters = p.bracketed('[', ']', () => parseParameter(p));
    return { kind: 'Indexer', ...head, type, explicitInterface, parameters, accessors: parseAccessors(p), end: p.end };
  }

  if (p.at('Name')) named(p.token.text);
  const next = p.peek();
  if (next !== '(' && next !== '<' && next !== '{' && next !== '=>' && !explicitInterface) {
    const declarators = parseDeclarators(p);
    p.expect(';');
    return { kind: isEvent ? 'EventField' : 'Field', ...head, end: p.end, type, declarators };
  }
  const known = { ...head, explicitInterface, name: p.name() };
  if (isEvent) return { kind: 'EventProperty', ...known, type, accessors: parseAccessors(p), end: p.end };
  if (next === '(' || next === '<') return parseMethodRest(p, { ...known, returnType: type });
  const accessors = parseAccessors(p);
  const initializer = p.accept('=') ? parseValue(p, true) : undefined;
  if (initializer) p.expect(';');
  return { kind: 'Property', ...known, end: p.end, type, accessors, initializer };
}

function parseConstructor(p: Parser, head: Head): Member {
  const known = { ...head, name: p.name(), parameters: parseParameters(p) };
  let initializer: ConstructorInitializer | undefined;
  if (p.accept(':')) {
    const { start, kind: target } = p;
    if (target !== 'base' && target !== 'this') return p.expected("'base' or 'this'");
    p.take();
    initializer = { kind: 'ConstructorInitializer', start, target, arguments: parseArguments(p), end: p.end };
  }
  return { kind: 'Constructor', ...known, initializer, body: parseBody(p), end: p.end };
}

const overloadable = wordSet('+ - ! ~ ++ -- true false * / % & | ^ << >> >>> == != < > <= >=');

function parseOperatorName(p: Parser): string {
  const operator = peekOperator(p);
  if (!overloadable.has(operator)) p.expected('an operator');
  takeOperator(p, operator);
  return operator;
}

function parseOperatorRest(p: Parser, head: Head, operator: string, returnType: TypeSyntax): Member {
  return {
    kind: 'Operator',
    ...head,
    operator,
    returnType,
    parameters: parseParameters(p),
    body: parseBody(p),
    end: p.end,
  };
}

/** The `IList<T>.` before a member's name. */
function parseExplicitInterface(p: Parser): NamedType | undefined {
  const outer = p.beginChain();
  let type: NamedType | undefined;
  while (p.at('Name')) {
    const after = p.peek() === '<' ? typeArgumentsEnd(p, p.index + 1) : p.index + 1;
    if (after < 0 || (p.kindAt(after) !== '.' && p.kindAt(after) !== '::')) break;
    type = parseNamePart(p, type);
    p.expect('.');
    p.link();
  }
  p.endChain(outer);
  return type;
}

const accessorKeywords = wordSet('get set init add remove');

function parseAccessors(p: Parser): Accessor[] {
  if (p.at('=>')) {
    const { start } = p;
    return [{ kind: 'Accessor', start, attributes: [], modifiers: [], keyword: 'get', body: parseBody(p), end: p.end }];
  }
  openBrace(p);
  const accessors: Accessor[] = [];
  while (!p.accept('}')) accessors.push(p.comments.around(() => parseAccessor(p)));
  return accessors;
}

function parseAccessor(p: Parser): Accessor {
  const head = parseHead(p);
  if (!accessorKeywords.has(p.word)) p.expected("'get' or 'set'");
  const keyword = p.name() as Accessor['keyword'];
  return { kind: 'Accessor', ...head, keyword, body: parseBody(p), end: p.end };
}
