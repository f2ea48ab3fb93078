/** Finds the members that a name means in a type, and the extension methods in scope. */

import { cached } from '#source';
import { isAccessible } from '../declarations/accessibility.js';
import type { MemberOf } from '../declarations/inheritance.js';
import type { Namespace, Region, Scope } from '../declarations/scopes.js';
import { closeness, importsOf } from '../declarations/type-lookup.js';
import type { MemberSymbol, MethodSymbol, TypeSymbol } from '../model/symbols.js';
import { isDelegate, isInterface, isSequence } from '../model/type-facts.js';
import type { NamedType, Type, UnknownType } from '../model/types.js';
import { allInterfaces, classChain } from './supertypes.js';

/** The types whose members a value has, each before those that it hides. */
function typesToSearch({ program }: Scope, type: Type): NamedType[] {
  const classes = classChain(program, type);
  if (type.kind !== 'typeParameter' && !isInterface(type)) return classes;
  const interfaces = allInterfaces(program, type).toSorted(
    (a, b) => b.symbol.allInterfaces.length - a.symbol.allInterfaces.length,
  );
  return [...classes.slice(0, -1), ...interfaces, ...classes.slice(-1)];
}

/**
 * One field, property or event, or else all methods or indexers. Of a virtual member it gives the nearest override.
 * A name that is called passes over members that cannot be, so that `list.Count()` finds the extension method.
 */
export function lookUpMembers(scope: Scope, type: Type, name: string, isCalled = false): MemberOf[] {
  const found: MemberOf[] = [];
  for (const container of typesToSearch(scope, type)) {
    for (const member of container.symbol.membersNamed(name)) {
      if (!isAccessible(member, scope.type)) continue;
      if (member.kind === 'method' || name === 'this[]') {
        if (!found.some((other) => overrides(other.member, member))) found.push({ member, container });
      } else if (found.length === 0 && (!isCalled || mayBeCalled(member.type))) return [{ member, container }];
    }
  }
  // The API's collections are looped over by JavaScript's protocol, and do not each declare this.
  const isImplied =
    found.length === 0 &&
    name === 'GetEnumerator' &&
    (type.kind === 'array' || (type.kind === 'named' && type.symbol.module));
  const sequence = isImplied && allInterfaces(scope.program, type).find(isSequence);
  return sequence ? lookUpMembers(scope, sequence, name) : found;
}

function mayBeCalled(type: Type): boolean {
  return isDelegate(type) || type.kind === 'typeParameter' || type.kind === 'unknown';
}

function overrides({ overridden }: MemberSymbol, other: MemberSymbol): boolean {
  return overridden !== undefined && (overridden === other || overrides(overridden, other));
}

/** An unknown base or constraint that may be where a missing member was declared. */
export function unknownAncestor(scope: Scope, type: Type): UnknownType | undefined {
  if (type.kind === 'unknown') return type;
  if (type.kind === 'typeParameter')
    return type.constraints.types.map((each) => unknownAncestor(scope, each)).find(Boolean);
  const bases = typesToSearch(scope, type).flatMap(({ symbol }) => (symbol.module ? [] : symbol.unknownBases));
  return bases.find(({ name }) => isInterface(type) || !/(^|\.)I[A-Z]\w*$/.test(name));
}

type Extensions = Map<string, MemberOf<MethodSymbol>[]>;
const extensionsByNamespace = new WeakMap<Namespace, Extensions>();

function extensionsIn(namespace: Namespace): Extensions {
  const extensions: Extensions = new Map();
  for (const symbol of [...namespace.types.values()].flat()) {
    for (const member of symbol.isStatic ? symbol.members : []) {
      if (member.kind !== 'method' || !member.isExtension) continue;
      const entry = { member, container: symbol.type };
      if (!extensions.get(member.name)?.push(entry)) extensions.set(member.name, [entry]);
    }
  }
  return extensions;
}

/** Groups of extension methods, innermost first. The first group with a method that fits is the one that counts. */
export function lookUpExtensions(scope: Scope, name: string): MemberOf<MethodSymbol>[][] {
  const groups: MemberOf<MethodSymbol>[][] = [];
  const within = (namespace: Namespace) =>
    cached(extensionsByNamespace, namespace, () => extensionsIn(namespace)).get(name) ?? [];
  for (let region: Region | undefined = scope.region; region; region = region.parent) {
    const { namespaces, staticTypes } = importsOf(scope, region);
    const statics = staticTypes.flatMap((container) =>
      container.symbol
        .membersNamed(name)
        .flatMap((member) => (member.kind === 'method' && member.isExtension ? [{ member, container }] : [])),
    );
    groups.push(within(region.namespace), [...[...new Set(namespaces)].flatMap(within), ...statics]);
  }
  return groups.map((group) => usable(scope, group)).filter((group) => group.length > 0);
}

function usable(scope: Scope, group: MemberOf<MethodSymbol>[]): MemberOf<MethodSymbol>[] {
  const isFurtherDuplicate = (type: TypeSymbol) =>
    group.some(
      ({ member: { container } }) =>
        container !== type &&
        container.fullName === type.fullName &&
        closeness(scope, container) > closeness(scope, type),
    );
  return group.filter(({ member }) => isAccessible(member, scope.type) && !isFurtherDuplicate(member.container));
}
