import type { CompilationUnit, NamespaceDeclaration, UsingDirective } from '../tree/declarations.js';
import { declaredNameEnd } from './lookahead.js';
import type { Parser } from './parser.js';
import { closeBody, recovering } from './recovery.js';
import { isModifier, parseAttributeSection, parseHead } from './signatures.js';
import { parseListedStatement } from './statements.js';
import { parseTypeDeclaration, startsTypeDeclaration } from './type-declarations.js';
import { parseType } from './types.js';

export function emptyUnit(length: number): CompilationUnit {
  return { kind: 'CompilationUnit', start: 0, end: length, usings: [], attributes: [], statements: [], members: [] };
}

export function parseCompilationUnit(p: Parser): CompilationUnit {
  const unit = emptyUnit(p.file.text.length);
  while (!p.at('End')) {
    if (p.at('[') && p.peek(2) === ':' && ['assembly', 'module'].includes(p.wordAt(p.index + 1))) {
      parseAssemblyAttributes(p, unit);
    } else if (unit.members.length === 0 && atTopLevelStatement(p)) {
      unit.statements.push(parseListedStatement(p));
    } else {
      parseNamespaceItem(p, unit);
    }
  }
  unit.closing = p.comments.before(unit.end);
  return unit;
}

function parseAssemblyAttributes(p: Parser, unit: CompilationUnit): void {
  const { start } = p;
  const section = recovering(p, 'BadMember', () => {
    parseAttributeSection(p, unit.attributes);
    return { start, end: p.end };
  });
  if ('kind' in section) unit.members.push(section);
}

function atUsingDirective(p: Parser): boolean {
  if (p.word === 'global' && p.peek() === 'using') return true;
  return p.at('using') && p.peek() !== '(' && declaredNameEnd(p, p.index + 1) < 0;
}

function atExternAlias(p: Parser): boolean {
  return p.at('extern') && p.wordAt(p.index + 1) === 'alias' && p.peek(3) === ';';
}

const onlyOnMembers = ['public', 'internal', 'private', 'protected', 'namespace', '[', '}', 'Bad', ';'];

function atTopLevelStatement(p: Parser): boolean {
  if (atUsingDirective(p) || atExternAlias(p) || onlyOnMembers.includes(p.kind)) return false;
  let index = p.index;
  while (isModifier(p, index)) index++;
  return !startsTypeDeclaration(p, index);
}

function parseNamespaceItem(p: Parser, parent: CompilationUnit | NamespaceDeclaration): void {
  if (p.accept(';')) return;
  if (atExternAlias(p)) {
    p.index += 4;
    return;
  }
  const item = recovering(p, 'BadMember', () => {
    if (atUsingDirective(p)) return parseUsing(p);
    return p.at('namespace') ? parseNamespace(p) : parseTypeDeclaration(p, parseHead(p));
  });
  if (item.kind === 'UsingDirective') parent.usings.push(item);
  else parent.members.push(item);
}

function parseUsing(p: Parser): UsingDirective {
  const { start } = p;
  const isGlobal = p.acceptWord('global');
  p.take();
  const isStatic = p.accept('static');
  const alias = p.nameBefore('=');
  if (alias === undefined && !p.at('Name')) p.expected('a name');
  const target = parseType(p);
  p.expect(';');
  return { kind: 'UsingDirective', start, end: p.end, isGlobal, isStatic, alias, target };
}

function parseNamespace(p: Parser): NamespaceDeclaration {
  p.enter();
  const { start } = p.take();
  const outer = p.beginChain();
  const names = [p.name()];
  while (p.accept('.')) {
    names.push(p.name());
    p.link();
  }
  p.endChain(outer);
  const namespace: NamespaceDeclaration = {
    kind: 'NamespaceDeclaration',
    start,
    end: start,
    names,
    usings: [],
    members: [],
  };
  const isFileScoped = p.accept(';');
  if (!isFileScoped) p.expect('{');
  while (!p.at('End') && (isFileScoped || !p.at('}'))) parseNamespaceItem(p, namespace);
  if (!isFileScoped) closeBody(p, `The namespace ${names.join('.')}`);
  namespace.end = p.end;
  namespace.closing = p.comments.before(p.end);
  return p.leave(namespace);
}
