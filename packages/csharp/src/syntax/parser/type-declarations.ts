import type { AnyTypeDeclaration, EnumMember, Member, TypeDeclaration } from '../tree/declarations.js';
import { parseArguments } from './arguments.js';
import { parseMember } from './members.js';
import type { Parser } from './parser.js';
import { closeBody, recovering } from './recovery.js';
import { type Head, parseConstraints, parseHead, parseParameters, parseTypeParameters } from './signatures.js';
import { parseReturnType, parseType } from './types.js';

export function startsTypeDeclaration(p: Parser, index: number): boolean {
  const kind = p.kindAt(index);
  if (kind === 'class' || kind === 'struct' || kind === 'interface' || kind === 'enum' || kind === 'delegate')
    return true;
  const next = p.kindAt(index + 1);
  return p.wordAt(index) === 'record' && (next === 'Name' || next === 'class' || next === 'struct');
}

export function parseTypeDeclaration(p: Parser, head: Head): AnyTypeDeclaration {
  if (!startsTypeDeclaration(p, p.index)) p.expected('a class, struct, interface, enum or delegate');
  if (p.accept('enum')) return parseEnum(p, head);
  if (p.accept('delegate')) return parseDelegate(p, head);
  p.enter();
  return p.leave(parseClassLike(p, head));
}

function parseClassLike(p: Parser, head: Head): TypeDeclaration {
  const isRecord = p.acceptWord('record');
  const keyword = (isRecord && p.at('Name') ? 'class' : p.take().kind) as TypeDeclaration['keyword'];
  const type: TypeDeclaration = {
    kind: 'TypeDeclaration',
    ...head,
    end: head.start,
    keyword,
    isRecord,

    name: p.name(),
    typeParameters: parseTypeParameters(p),
    parameters: p.at('(') ? parseParameters(p) : undefined,
    baseTypes: [],
    members: [],
  };
  if (p.accept(':')) {
    do {
      type.baseTypes.push(parseType(p));
      if (p.at('(')) type.baseArguments = parseArguments(p);
    } while (p.accept(','));
  }
  parseConstraints(p, type.typeParameters);
  if (!p.at(';')) {
    p.expect('{');
    while (!p.at('}') && !p.at('End')) {
      // A stray `;` after a member's body loses nothing.
      if (!p.accept(';')) type.members.push(parseListedMember(p));
    }
    closeBody(p, type.name);
    type.closing = p.comments.before(p.end);
  }
  p.accept(';');
  type.end = p.end;
  return type;
}

function parseListedMember(p: Parser): Member {
  let name: string | undefined;
  const named = (found: string) => {
    name = found;
  };
  const member = recovering(p, 'BadMember', () => {
    const head = parseHead(p);
    return startsTypeDeclaration(p, p.index) ? parseTypeDeclaration(p, head) : parseMember(p, head, named);
  });
  return member.kind === 'BadMember' ? { ...member, name } : member;
}

function parseEnum(p: Parser, head: Head): AnyTypeDeclaration {
  const known = {
    ...head,

    name: p.name(),
    underlyingType: p.accept(':') ? parseType(p) : undefined,
  };
  const members = p.bracketed('{', '}', () => p.comments.around(() => parseEnumMember(p)));
  const closing = p.comments.before(p.end);
  p.accept(';');
  return { kind: 'EnumDeclaration', ...known, end: p.end, members, closing };
}

function parseEnumMember(p: Parser): EnumMember {
  const known = { ...parseHead(p), name: p.name() };
  return { kind: 'EnumMember', ...known, value: p.accept('=') ? p.expression() : undefined, end: p.end };
}

function parseDelegate(p: Parser, head: Head): AnyTypeDeclaration {
  const known = { ...head, returnType: parseReturnType(p), name: p.name() };
  const typeParameters = parseTypeParameters(p);
  const parameters = parseParameters(p);
  parseConstraints(p, typeParameters);
  p.expect(';');
  return { kind: 'DelegateDeclaration', ...known, end: p.end, typeParameters, parameters };
}
