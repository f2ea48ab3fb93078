/** What `a` and `a.b` mean: a value, a type, a namespace or a group of methods. */
import type * as Syntax from '../../syntax/index.js';
import { isAccessible } from '../declarations/accessibility.js';
import type { MemberOf } from '../declarations/inheritance.js';
import type { Namespace, Region } from '../declarations/scopes.js';
import {
  importsOf,
  lookUpInRegions,
  lookUpInType,
  lookUpType,
  lookUpWithin,
  resolveTypes,
  type TypeName,
} from '../declarations/type-lookup.js';
import type { BoundExpression } from '../model/expressions.js';
import { missingMember, missingName } from '../model/problems.js';
import type { MethodSymbol } from '../model/symbols.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import { componentsOf, sameType, typeIn, typeName } from '../model/type-facts.js';
import type { Type } from '../model/types.js';
import { lookUpExtensions, lookUpMembers, unknownAncestor } from '../rules/member-lookup.js';
import { classChain } from '../rules/supertypes.js';
import type { Binder, Local } from './binder.js';

export interface MethodGroup extends TypeName {
  readonly kind: 'group';
  readonly methods: readonly MemberOf<MethodSymbol>[];
  readonly receiver: BoundExpression | undefined;
  /** Written after a value, so that extension methods count. */
  readonly isExtensible: boolean;
  /** What it was looked up in, for messages. */
  readonly owner: Type | undefined;
}

interface TypeMeaning {
  readonly kind: 'type';
  readonly type: Type;
}

export type Meaning = BoundExpression | TypeMeaning | Namespace | MethodGroup;

export function bindMeaning(binder: Binder, syntax: Syntax.Expression, isCalled = false): Meaning {
  if (syntax.kind === 'PredefinedType') return { kind: 'type', type: binder.type(syntax) };
  if (syntax.kind !== 'Name' && syntax.kind !== 'MemberAccess') return binder.value(syntax);
  const name = { name: syntax.name, typeArguments: resolveTypes(binder.scope, syntax.typeArguments), syntax };
  if (syntax.kind === 'Name') {
    const found = syntax.alias
      ? declared(binder, lookUpType(binder.scope, name, syntax.alias))
      : simpleName(binder, name, isCalled);
    return found ?? refuseName(binder, name);
  }
  const target = bindMeaning(binder, syntax.target);
  if (target.kind === 'group') return binder.refuse(syntax, `The method ${target.name} has no members.`);
  if (target.kind === 'namespace') {
    return (
      declared(binder, lookUpWithin(binder.scope, target, name)) ??
      binder.fail(syntax, missingName(target.qualify(name.name)))
    );
  }
  if (target.kind === 'type') return staticMember(binder, target.type, name, isCalled);
  if (!isNamedLikeItsType(binder, syntax.target, target)) return instanceMember(binder, target, name, isCalled);
  const members = lookUpMembers(binder.scope, target.type, name.name, isCalled);
  if (members.length > 0) return fromMembers(members, name, target, target.type, true);
  return (
    declared(binder, lookUpWithin(binder.scope, target.type, name)) ?? instanceMember(binder, target, name, isCalled)
  );
}

/** In `Color Color`, the name stands for both. */
function isNamedLikeItsType(binder: Binder, syntax: Syntax.Expression, { type }: BoundExpression): boolean {
  const found = syntax.kind === 'Name' && typeNamedBy(binder, syntax);
  return !!found && sameType(found, type);
}

/** What `a.b` means where a type is expected, so that no variable or member hides it. */
export function typeNamedBy(binder: Binder, syntax: Syntax.Expression): Type | undefined {
  const find = (part: Syntax.Expression): Namespace | Type | undefined => {
    if (part.kind !== 'Name' && part.kind !== 'MemberAccess') return undefined;
    const name = { name: part.name, typeArguments: resolveTypes(binder.scope, part.typeArguments), syntax: part };
    if (part.kind === 'Name') return lookUpType(binder.scope, name, part.alias);
    const outer = find(part.target);
    return outer && lookUpWithin(binder.scope, outer, name);
  };
  const found = find(syntax);
  return found?.kind === 'namespace' || found?.kind === 'unknown' ? undefined : found;
}

function declared(binder: Binder, found: Namespace | Type | undefined): Meaning | undefined {
  if (!found || found.kind === 'namespace') return found;
  if (found.kind === 'unknown') binder.requireKnown(found);
  return { kind: 'type', type: found };
}

export function bindThis(binder: Binder, syntax: SyntaxNode): BoundExpression {
  return binder.scope.type
    ? { kind: 'this', syntax, type: binder.scope.type.type }
    : binder.refuse(syntax, 'There is no this here.');
}

function simpleName(binder: Binder, name: TypeName, isCalled: boolean): Meaning | undefined {
  const { scope } = binder;
  const local = binder.findLocal(name.name);
  if (local && (local.kind === 'method' || name.typeArguments.length === 0)) return fromLocal(local, name);
  const parameter = scope.typeParameters.find((each) => each.name === name.name);
  if (parameter) return { kind: 'type', type: parameter };
  for (let type = scope.type; type; type = type.container) {
    const members = lookUpMembers(scope, type.type, name.name, isCalled).filter(
      ({ member }) => member.kind === 'method' || name.typeArguments.length === 0,
    );
    const nested = !isCalled && lookUpInType(scope, type, name);
    // A nested type hides an inherited member.
    if (nested && members[0]?.member.container !== type) return { kind: 'type', type: nested };
    const receiver = type === scope.type ? bindThis(binder, name.syntax) : undefined;
    if (members.length > 0) return fromMembers(members, name, receiver, type.type, false);
  }
  const found = !isCalled && declared(binder, lookUpInRegions(scope, name));
  if (found) return found;
  for (let region: Region | undefined = scope.region; region; region = region.parent) {
    const members = importsOf(scope, region).staticTypes.flatMap((type) =>
      lookUpMembers(scope, type, name.name, isCalled),
    );
    const statics = members.filter(({ member }) => member.isStatic);
    if (statics.length > 0) return fromMembers(statics, name, undefined, statics[0].container, false);
  }
  return undefined;
}

function refuseName(binder: Binder, { name, syntax }: TypeName): never {
  const unknown = binder.scope.type && unknownAncestor(binder.scope, binder.scope.type.type);
  const fault = missingName(name);
  return binder.fail(
    syntax,
    unknown ? { ...fault, reason: `${name} is not declared, unless by the missing base ${unknown.name}.` } : fault,
  );
}

function fromLocal(local: Local, name: TypeName): Meaning {
  const { syntax } = name;
  if (local.kind === 'method')
    return fromMembers([{ member: local, container: local.container.type }], name, undefined, undefined, false);
  if (local.kind === 'range') {
    const { row, index } = local;
    return {
      kind: 'element',
      syntax,
      index,
      type: componentsOf(row.type)[index],
      receiver: { kind: 'variable', syntax, type: row.type, variable: row },
    };
  }
  return {
    kind: 'variable',
    syntax,
    type: local.type,
    variable: local,
    constant: local.kind === 'local' ? local.constant : undefined,
  };
}

function staticMember(binder: Binder, type: Type, name: TypeName, isCalled: boolean): Meaning {
  binder.requireSupported(name.syntax, type);
  const members = lookUpMembers(binder.scope, type, name.name, isCalled);
  if (members.length > 0) return fromMembers(members, name, undefined, type, false);
  return declared(binder, lookUpWithin(binder.scope, type, name)) ?? refuseMember(binder, type, name);
}

export function instanceMember(
  binder: Binder,
  receiver: BoundExpression,
  name: TypeName,
  isCalled = false,
): BoundExpression | MethodGroup {
  const { type } = receiver;
  if (type.kind === 'unknown') binder.requireKnown(type);
  if (name.name !== 'GetResult') binder.requireSupported(name.syntax, type);
  if (type.kind === 'tuple' || type.kind === 'anonymous') {
    const named = type.names.indexOf(name.name);
    const index = named < 0 && type.kind === 'tuple' ? Number(/^Item(\d+)$/.exec(name.name)?.[1]) - 1 : named;
    if (type.elements[index])
      return { kind: 'element', syntax: name.syntax, type: type.elements[index], receiver, index };
  }
  const members = membersOn(binder, receiver, name.name, isCalled);
  if (members.length === 0 && lookUpExtensions(binder.scope, name.name).length === 0) refuseMember(binder, type, name);
  return fromMembers(members, name, receiver, type, true);
}

/** Those that code here may use on this value. */
export function membersOn(binder: Binder, receiver: BoundExpression, name: string, isCalled = false): MemberOf[] {
  const { scope, program } = binder;
  const on = () => (receiver.kind === 'base' ? undefined : classChain(program, receiver.type)[0].symbol);
  return lookUpMembers(scope, receiver.type, name, isCalled).filter(
    ({ member }) =>
      !member.isStatic && (member.accessibility !== 'protected' || isAccessible(member, scope.type, on())),
  );
}

/** A field or property that code names in an initializer or a pattern. */
export function dataMember(
  binder: Binder,
  receiver: BoundExpression,
  name: string,
  syntax: SyntaxNode,
): BoundExpression {
  const found = instanceMember(binder, receiver, { name, typeArguments: [], syntax });
  return found.kind === 'group' ? binder.refuse(syntax, `${name} is a method.`) : found;
}

export function refuseMember(binder: Binder, type: Type, { name, syntax }: TypeName): never {
  binder.requireKnown(unknownAncestor(binder.scope, type));
  const shown = type.kind === 'named' ? (type.symbol.keyword ?? type.symbol.name) : typeName(type);
  return binder.fail(syntax, missingMember(shown, name, type.kind === 'named' && type.symbol.module !== undefined));
}

function fromMembers(
  members: readonly MemberOf[],
  name: TypeName,
  instance: BoundExpression | undefined,
  owner: Type | undefined,
  isExtensible: boolean,
): BoundExpression | MethodGroup {
  // Spreading shared parts would be shorter, and is several times slower on this hot path.
  const { syntax, typeArguments } = name;
  const [first] = members;
  if (!first || first.member.kind === 'method') {
    const methods = members as MemberOf<MethodSymbol>[];
    return { kind: 'group', syntax, name: name.name, typeArguments, methods, receiver: instance, owner, isExtensible };
  }
  const { member, container } = first;
  const type = typeIn(container, member.type);
  const receiver = member.isStatic ? undefined : instance;
  if (member.kind === 'field')
    return { kind: 'field', syntax, type, container, receiver, field: member, constant: member.constant };
  if (member.kind === 'property') return { kind: 'property', syntax, type, container, receiver, property: member };
  return { kind: 'event', syntax, type, container, receiver, event: member };
}
