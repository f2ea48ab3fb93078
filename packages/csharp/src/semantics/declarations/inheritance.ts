/** Which member overrides which, and which implements an interface's. */

import { parametersOf, typeParametersOf } from '../model/member-facts.js';
import type { Implementation, MemberSymbol, TypeSymbol } from '../model/symbols.js';
import { baseTypeOf, interfacesOf, sameType, substitute, typeIn } from '../model/type-facts.js';
import type { NamedType, Type } from '../model/types.js';

/** A member as seen in one construction of its type. */
export interface MemberOf<Member extends MemberSymbol = MemberSymbol> {
  readonly member: Member;
  readonly container: NamedType;
}

/** A type from a member's signature, with the type arguments of its container and its own filled in. */
export function instantiate({ member, container }: MemberOf, typeArguments: readonly Type[], type: Type): Type {
  if (typeArguments.length === 0) return typeIn(container, type);
  const parameters = [...container.symbol.allTypeParameters, ...typeParametersOf(member)];
  return substitute(type, parameters, [...container.typeArguments, ...typeArguments]);
}

function sameSignature(a: MemberOf, b: MemberOf): boolean {
  const shared = typeParametersOf(a.member);
  if (a.member.kind !== b.member.kind || shared.length !== typeParametersOf(b.member).length) return false;
  const [ours, theirs] = [parametersOf(a.member), parametersOf(b.member)];
  if (ours.length !== theirs.length) return false;
  return ours.every(
    ({ refKind, type }, index) =>
      refKind === theirs[index].refKind &&
      sameType(instantiate(a, shared, type), instantiate(b, shared, theirs[index].type)),
  );
}

export function findOverridden(member: MemberSymbol): MemberOf | undefined {
  const own = { member, container: member.container.type };
  for (let container = member.container.baseType; container; container = baseTypeOf(container)) {
    for (const candidate of container.symbol.membersNamed(member.name)) {
      const other = { member: candidate, container };
      if (candidate.accessibility !== 'private' && sameSignature(own, other)) return other;
    }
  }
  return undefined;
}

/** The interface member that an explicit implementation names. */
export function findExplicitlyImplemented(member: MemberSymbol): MemberOf | undefined {
  const container = member.explicitInterface;
  if (container?.kind !== 'named') return undefined;
  const own = { member, container: member.container.type };
  const candidates = container.symbol.membersNamed(member.name).map((each) => ({ member: each, container }));
  return candidates.find((candidate) => sameSignature(own, candidate));
}

export function findImplementations(symbol: TypeSymbol): Implementation[] {
  if (symbol.kind === 'interface') return [];
  const implementations: Implementation[] = [];
  for (const container of symbol.allInterfaces) {
    const start = nearestToList(symbol.type, container);
    for (const member of container.symbol.members) {
      if (member.isStatic || member.explicitInterface || member.accessibility === 'private') continue;
      const wanted = { member, container };
      const implementation = implementedInClass(start, wanted) ?? implementedByDefault(symbol, wanted);
      if (implementation) implementations.push({ interface: container, member, implementation });
    }
  }
  return implementations;
}

/** A class that only inherits an interface keeps its base's implementation, whatever it hides. */
function nearestToList(type: NamedType, wanted: NamedType): NamedType {
  const listed = type.symbol.interfaces.map((each) => typeIn(type, each) as NamedType);
  const lists = listed.some((each) => [each, ...interfacesOf(each)].some((one) => sameType(one, wanted)));
  const base = baseTypeOf(type);
  return lists || !base ? type : nearestToList(base, wanted);
}

function explicitIn(container: NamedType, wanted: MemberOf): MemberSymbol | undefined {
  return container.symbol.members.find(
    (member) =>
      member.name === wanted.member.name &&
      member.explicitInterface &&
      sameType(typeIn(container, member.explicitInterface), wanted.container) &&
      sameSignature({ member, container }, wanted),
  );
}

function implementedInClass(container: NamedType, wanted: MemberOf): MemberSymbol | undefined {
  const fits = (member: MemberSymbol) =>
    member.accessibility === 'public' && !member.isStatic && sameSignature({ member, container }, wanted);
  const found = explicitIn(container, wanted) ?? container.symbol.membersNamed(wanted.member.name).find(fits);
  const base = baseTypeOf(container);
  return found ?? (base && implementedInClass(base, wanted));
}

function implementedByDefault(symbol: TypeSymbol, wanted: MemberOf): MemberSymbol | undefined {
  const overrides = symbol.allInterfaces.flatMap((each) => explicitIn(each, wanted) ?? []);
  const isHidden = ({ container }: MemberSymbol) =>
    overrides.some((other) => other.container.allInterfaces.some((base) => base.symbol === container));
  return overrides.find((each) => !isHidden(each)) ?? (wanted.member.isAbstract ? undefined : wanted.member);
}
