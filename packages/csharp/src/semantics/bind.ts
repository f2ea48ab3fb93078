import type { SyntaxTree } from '../syntax/index.js';
import { apiFiles } from './api-files.js';
import { MemberCode } from './code/member-code.js';
import { collectTypes } from './declarations/collect.js';
import { Program } from './declarations/scopes.js';
import type { Compilation } from './model/compilation.js';
import type { MemberSymbol, MethodSymbol, TypeSymbol } from './model/symbols.js';
import type { SyntaxNode } from './model/syntax-node.js';
import { withNestedTypes } from './model/type-facts.js';

export function bind(sources: readonly SyntaxTree[]): Compilation {
  const code = new MemberCode();
  const program = new Program(code);
  const apiTypes = apiFiles().flatMap(({ module, tree }) => collectTypes(program, tree, module, []));
  const globalUsings = sources.flatMap(({ root }) => root.usings.filter((each) => each.isGlobal));
  const types = sources.flatMap((tree) => collectTypes(program, tree, undefined, globalUsings));

  const symbols = new Map<SyntaxNode, TypeSymbol | MemberSymbol>();
  const all = withNestedTypes(types);
  for (const type of all) {
    // Resolving the bases finds their problems.
    void type.baseType;
    for (const member of type.members) symbols.set(member.syntax, member);
    for (const { syntax } of type.declarations) symbols.set(syntax, type);
  }
  const defines = new Map(sources.map((tree) => [tree.file, tree.defines]));
  const isEntryPoint = (member: MemberSymbol): member is MethodSymbol => member.kind === 'method' && member.isStatic;
  return {
    types,
    apiTypes,
    problems: program.problems,
    entryPoints: all.flatMap((type) => type.membersNamed('Main').filter(isEntryPoint)),
    isDefined: (symbol, file) => defines.get(file)?.has(symbol) ?? false,
    symbolOf: (syntax) => symbols.get(syntax),
    findType: (fullName, arity) => program.findType(fullName, arity),
    bodyOf: (method) => code.bodyOf(method),
    initializerOf: (member) => code.initializerOf(member),
    defaultOf: (parameter) => code.defaultOf(parameter),
  };
}
