/** From the name of a type or namespace to its declaration. A name that fails gives an unknown type. */
import type { NamedType as NamedTypeSyntax, TypeSyntax } from '../../syntax/index.js';
import { type Fault, invalid, missingName, unsafeCode, unsupported } from '../model/problems.js';
import type { TypeSymbol } from '../model/symbols.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import { baseTypeOf, isValueType } from '../model/type-facts.js';
import { type NamedType, type Type, type UnknownType, voidType } from '../model/types.js';
import { isAccessible } from './accessibility.js';
import type { Imports, Namespace, Region, Scope } from './scopes.js';

/** A simple name with its type arguments resolved. */
export interface TypeName {
  readonly name: string;
  readonly typeArguments: readonly Type[];
  readonly syntax: SyntaxNode;
}

function unknownType(scope: Scope, syntax: SyntaxNode, name: string, fault: Fault): UnknownType {
  return { kind: 'unknown', name, problem: { ...fault, file: scope.file, syntax } };
}

export function resolveType(scope: Scope, syntax: TypeSyntax): Type {
  switch (syntax.kind) {
    case 'PredefinedType':
      return syntax.keyword === 'void' ? voidType : scope.program.keyword(syntax.keyword);
    case 'NamedType': {
      const found = resolveName(scope, syntax);
      return found && found.kind !== 'namespace' ? found : unresolved(scope, syntax);
    }
    case 'ArrayType':
      return { kind: 'array', element: resolveType(scope, syntax.element), rank: syntax.rank };
    case 'NullableType': {
      const underlying = resolveType(scope, syntax.element);
      return isValueType(underlying) ? { kind: 'nullable', underlying } : underlying;
    }
    case 'TupleType': {
      const elements = syntax.elements.map((element) => resolveType(scope, element.type));
      return { kind: 'tuple', elements, names: syntax.elements.map((element) => element.name) };
    }
    case 'PointerType':
      return unknownType(scope, syntax, scope.file.slice(syntax), unsafeCode);
    case 'RefType':
      return resolveType(scope, syntax.element);
    case 'OmittedType':
      return voidType;
  }
}

function unresolved(scope: Scope, syntax: NamedTypeSyntax): UnknownType {
  let name = syntax.name;
  for (let part = syntax.qualifier; part; part = part.qualifier) name = `${part.name}.${name}`;
  const isDynamic = name === 'dynamic';
  const fault = isDynamic ? unsupported('The type dynamic', 'Give the value its real type.') : missingName(name);
  return unknownType(scope, syntax, name, fault);
}

export function resolveName(scope: Scope, syntax: NamedTypeSyntax): Namespace | Type | undefined {
  const name = { name: syntax.name, typeArguments: resolveTypes(scope, syntax.typeArguments), syntax };
  if (!syntax.qualifier) return lookUpType(scope, name, syntax.alias);
  const outer = resolveName(scope, syntax.qualifier);
  return outer && lookUpWithin(scope, outer, name);
}

const noTypes: readonly Type[] = [];

export function resolveTypes(scope: Scope, list: readonly TypeSyntax[]): readonly Type[] {
  return list.length === 0 ? noTypes : list.map((syntax) => resolveType(scope, syntax));
}

export function lookUpType(scope: Scope, name: TypeName, alias?: string): Namespace | Type | undefined {
  if (alias) {
    const outer =
      alias === 'global' ? scope.program.root : lookUpType(scope, { ...name, name: alias, typeArguments: [] });
    return outer && lookUpWithin(scope, outer, name);
  }
  const isPlain = name.typeArguments.length === 0;
  const parameter = isPlain && scope.typeParameters.find((each) => each.name === name.name);
  if (parameter) return parameter;
  for (let type = scope.type; type; type = type.container) {
    const found = lookUpInType(scope, type, name);
    if (found) return found;
  }
  return lookUpInRegions(scope, name);
}

/** A type parameter or nested type of an enclosing type. */
export function lookUpInType(scope: Scope, type: TypeSymbol, name: TypeName): Type | undefined {
  const parameter = name.typeArguments.length === 0 && type.typeParameters.find((each) => each.name === name.name);
  return parameter || nestedType(scope, type.type, name);
}

export function lookUpInRegions(scope: Scope, name: TypeName): Namespace | Type | undefined {
  for (let region: Region | undefined = scope.region; region; region = region.parent) {
    const found = lookUpWithin(scope, region.namespace, name) ?? imported(scope, importsOf(scope, region), name);
    if (found) return found;
  }
  return undefined;
}

export function lookUpWithin(scope: Scope, outer: Namespace | Type, name: TypeName): Namespace | Type | undefined {
  if (outer.kind === 'named') return nestedType(scope, outer, name);
  if (outer.kind !== 'namespace') return undefined;
  const symbol = typeInNamespace(scope, outer, name);
  if (symbol) return construct(symbol, name.typeArguments);
  return name.typeArguments.length === 0 ? outer.children.get(name.name) : undefined;
}

function nestedType(scope: Scope, outer: NamedType, { name, typeArguments }: TypeName): Type | undefined {
  for (let type: NamedType | undefined = outer; type; type = baseTypeOf(type)) {
    for (const nested of type.symbol.nestedTypes) {
      if (nested.name !== name || nested.typeParameters.length !== typeArguments.length) continue;
      if (isAccessible(nested, scope.type)) return construct(nested, [...type.typeArguments, ...typeArguments]);
    }
  }
  return undefined;
}

function typeInNamespace(scope: Scope, namespace: Namespace, name: TypeName): TypeSymbol | undefined {
  const named = namespace.types.get(name.name);
  if (!named) return undefined;
  let best: TypeSymbol | undefined;
  for (const symbol of named) {
    if (symbol.typeParameters.length !== name.typeArguments.length || (scope.module && !symbol.module)) continue;
    if (!best || closeness(scope, symbol) > closeness(scope, best)) best = symbol;
  }
  return best;
}

/** The user's type hides the API's, and of duplicates the one whose path starts most like this file's wins. */
export function closeness({ file }: Scope, symbol: TypeSymbol): number {
  if (symbol.module) return -1;
  const { path } = symbol.file;
  let shared = 0;
  while (shared < path.length && path[shared] === file.path[shared]) shared++;
  return shared;
}

function imported(scope: Scope, imports: Imports, name: TypeName): Namespace | Type | undefined {
  const alias = name.typeArguments.length === 0 && imports.aliases.get(name.name);
  if (alias) return alias;
  let found: TypeSymbol | undefined;
  let rival: TypeSymbol | undefined;
  for (const namespace of imports.namespaces) {
    const symbol = typeInNamespace(scope, namespace, name);
    if (!symbol || symbol === found) continue;
    // The API may declare a type that the user's version of Unity lacks.
    if (!found || (found.module && !symbol.module)) [found, rival] = [symbol, undefined];
    else if (!found.module === !symbol.module) rival = symbol;
  }
  if (found && rival) {
    const fault = invalid(`${name.name} may be ${found.fullName} or ${rival.fullName}.`);
    return unknownType(scope, name.syntax, name.name, fault);
  }
  if (found) return construct(found, name.typeArguments);
  for (const type of imports.staticTypes) {
    const nested = nestedType(scope, type, name);
    if (nested) return nested;
  }
  return undefined;
}

export function importsOf(scope: Scope, region: Region): Imports {
  if (region.imports) return region.imports;
  // The directives of one region do not see each other.
  region.imports = { namespaces: [], staticTypes: [], aliases: new Map() };
  const imports: Imports = { namespaces: [], staticTypes: [], aliases: new Map() };
  const outside: Scope = { ...scope, region, type: undefined, typeParameters: [] };
  for (const { alias, target } of region.usings) {
    const found = target.kind === 'NamedType' ? resolveName(outside, target) : undefined;
    if (alias) imports.aliases.set(alias, found ?? resolveType(outside, target));
    else if (found?.kind === 'namespace') imports.namespaces.push(found);
    else if (found?.kind === 'named') imports.staticTypes.push(found);
  }
  region.imports = imports;
  return imports;
}

function construct(symbol: TypeSymbol, typeArguments: readonly Type[]): Type {
  // `void` stands for the gaps in `typeof(Dictionary<,>)`.
  if (typeArguments.length === 0 || typeArguments.at(-1) === voidType) return symbol.type;
  if (symbol.fullName === 'System.Nullable') return { kind: 'nullable', underlying: typeArguments[0] };
  if (symbol.fullName === 'System.ValueTuple') {
    return { kind: 'tuple', elements: typeArguments, names: typeArguments.map(() => undefined) };
  }
  return { kind: 'named', symbol, typeArguments };
}
