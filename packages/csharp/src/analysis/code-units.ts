import {
  type BoundBody,
  type BoundError,
  type BoundInitializer,
  type BoundNode,
  type Compilation,
  contains,
  type MemberSymbol,
  type MethodSymbol,
  nodesIn,
  type TypeSymbol,
} from '../semantics/index.js';

/** A body or an initializer of the user's. */
export interface CodeUnit {
  readonly member: MemberSymbol;
  readonly code: BoundBody | BoundInitializer | BoundError;
  /** All that is in the code, from the top, so that each analysis need not walk it. */
  readonly nodes: readonly BoundNode[];
}

export function methodsOf(member: MemberSymbol): MethodSymbol[] {
  if (member.kind === 'method' || member.kind === 'field') return member.kind === 'method' ? [member] : [];
  const accessors = member.kind === 'property' ? [member.getter, member.setter] : [member.adder, member.remover];
  return accessors.filter((accessor) => accessor !== undefined);
}

function unitOf(member: MemberSymbol, code: CodeUnit['code'] | undefined): CodeUnit[] {
  return code ? [{ member, code, nodes: nodesIn(code) }] : [];
}

export function unitsOf(compilation: Compilation, member: MemberSymbol): CodeUnit[] {
  const bodies = methodsOf(member).flatMap((method) => unitOf(method, compilation.bodyOf(method)));
  return member.kind === 'method' ? bodies : [...bodies, ...unitOf(member, compilation.initializerOf(member))];
}

/** Whether the member has storage of its own. */
export function isStored(member: MemberSymbol): boolean {
  if (member.kind === 'event') return !member.adder && !member.isAbstract;
  return member.kind === 'field' ? !member.isConst : member.kind === 'property' && member.isAuto;
}

export const instanceStorageOf = (type: TypeSymbol) => type.members.filter((each) => !each.isStatic && isStored(each));

export function instanceInitializersOf(compilation: Compilation, { members }: TypeSymbol) {
  return members.map((each) => each.kind !== 'method' && !each.isStatic && compilation.initializerOf(each));
}

/** Whether the caller's own body has a call of the callee. */
export function calls(compilation: Compilation, caller: MemberSymbol, callee: MemberSymbol): boolean {
  const body = caller.kind === 'method' && compilation.bodyOf(caller);
  return contains(body, (node) => node.kind === 'call' && node.method === callee);
}

/** Whether a call of it may reach another body. */
export function isDispatched(member: MemberSymbol): boolean {
  return member.isVirtual || member.isAbstract || member.isOverride;
}

/** A static property of a generic class is a pair of methods, as they need the type arguments. */
export function isAccessorPair(member: MemberSymbol): boolean {
  const isComputed = member.kind === 'property' && !member.module && !member.isAuto;
  return isComputed && member.isStatic && member.container.allTypeParameters.length > 0;
}
