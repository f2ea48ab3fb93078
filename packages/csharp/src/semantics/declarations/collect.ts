/** Enters the types of a file into their namespaces, joining the parts of partial types. */
import type * as Syntax from '../../syntax/index.js';
import type { TypeSymbol } from '../model/symbols.js';
import { DeclaredType, typeParameterListOf } from './declared-type.js';
import type { Program, Region, Scope } from './scopes.js';
import { topLevelProgram } from './top-level.js';

/** Gives the outermost types that the file is the first to declare. */
export function collectTypes(
  program: Program,
  { file, root }: Syntax.SyntaxTree,
  module: string | undefined,
  globalUsings: readonly Syntax.UsingDirective[],
): DeclaredType[] {
  const region: Region = { parent: undefined, namespace: program.root, usings: [...globalUsings, ...root.usings] };
  const scope: Scope = { program, file, module, region, type: undefined, typeParameters: [] };
  const members = root.statements.length > 0 ? [topLevelProgram(root.statements), ...root.members] : root.members;
  return collectMembers(scope, members);
}

function collectMembers(scope: Scope, members: readonly Syntax.NamespaceMember[]): DeclaredType[] {
  return members.flatMap((syntax) => {
    if (syntax.kind === 'BadMember') return [];
    if (syntax.kind === 'NamespaceDeclaration') return collectMembers(enter(scope, syntax), syntax.members);
    const { types } = scope.region.namespace;
    const siblings = types.get(syntax.name) ?? [];
    types.set(syntax.name, siblings);
    return declareType(scope, syntax, siblings) ?? [];
  });
}

function enter(scope: Scope, { names, usings }: Syntax.NamespaceDeclaration): Scope {
  let { region } = scope;
  for (const [index, name] of names.entries()) {
    region = {
      parent: region,
      namespace: region.namespace.open(name),
      usings: index === names.length - 1 ? usings : [],
    };
  }
  return { ...scope, region };
}

function declareType(
  scope: Scope,
  syntax: Syntax.AnyTypeDeclaration,
  siblings: TypeSymbol[],
): DeclaredType | undefined {
  const arity = typeParameterListOf(syntax).length;
  const namesakes = (siblings as DeclaredType[]).filter(
    (other) => other.name === syntax.name && other.typeParameters.length === arity && !other.module === !scope.module,
  );
  const earlier = namesakes.find((other) => continues(scope, syntax, other));
  const symbol = earlier ?? new DeclaredType(scope, syntax);
  if (!earlier) siblings.push(symbol);
  if (!earlier && namesakes.length > 0 && !scope.module) reportDuplicate(scope, symbol, namesakes[0]);
  const inside = symbol.addPart(scope, syntax);
  for (const member of syntax.kind === 'TypeDeclaration' ? syntax.members : []) {
    if (
      member.kind === 'TypeDeclaration' ||
      member.kind === 'EnumDeclaration' ||
      member.kind === 'DelegateDeclaration'
    ) {
      declareType(inside, member, symbol.nestedTypes);
    }
  }
  return earlier ? undefined : symbol;
}

function continues(scope: Scope, syntax: Syntax.AnyTypeDeclaration, earlier: DeclaredType): boolean {
  if (syntax.kind !== 'TypeDeclaration' || syntax.keyword !== earlier.kind) return false;
  if (scope.module) return true;
  const arePartial = syntax.modifiers.includes('partial') && earlier.syntax.modifiers.includes('partial');
  return arePartial && projectOf(scope.file.path) === projectOf(earlier.file.path);
}

/** The folder above `Assets`, which tells apart several Unity projects in one folder. */
function projectOf(path: string): string {
  return path.slice(0, Math.max(0, `/${path}`.indexOf('/Assets/')));
}

function reportDuplicate({ program, file }: Scope, { fullName, syntax }: DeclaredType, first: DeclaredType): void {
  program.problems.push({
    category: 'duplicate-type',
    reason: `${fullName} is also declared in ${first.file.path}. Each script uses the one in the nearest folder.`,
    remedy: 'If the folder holds several Unity projects, migrate each on its own. Otherwise rename one of the types.',
    file,
    syntax,
  });
}
