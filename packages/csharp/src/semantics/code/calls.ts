/** Calls of methods and delegates, and method groups as delegates. */

import type * as Syntax from '../../syntax/index.js';
import { instantiate } from '../declarations/inheritance.js';
import { converted } from '../model/build.js';
import type { BoundExpression } from '../model/expressions.js';
import type { MethodSymbol } from '../model/symbols.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import { isDelegate, typeName } from '../model/type-facts.js';
import type { Type } from '../model/types.js';
import { lookUpExtensions } from '../rules/member-lookup.js';
import { isSubtype } from '../rules/standard-conversions.js';
import { completeArguments, readArguments, refuseArguments } from './arguments.js';
import { type Binder, placeholder } from './binder.js';
import { convert } from './conversions.js';
import { signatureOf } from './inference.js';
import { bindMeaning, instanceMember, type MethodGroup, refuseMember } from './names.js';
import type { Pending } from './operand.js';
import { type Argument, chooseOverload, type Match } from './overloads.js';

export interface Resolution {
  readonly match: Match<MethodSymbol>;
  /** With the receiver first, if the method is an extension. */
  readonly args: readonly Argument[];
  readonly isExtensionCall: boolean;
}

export function bindInvocation(binder: Binder, syntax: Syntax.Invocation): BoundExpression {
  const { target } = syntax;
  if (
    target.kind === 'Name' &&
    target.name === 'nameof' &&
    syntax.arguments.length === 1 &&
    !binder.findLocal('nameof')
  ) {
    const [{ expression }] = syntax.arguments;
    if (expression.kind === 'Name' || expression.kind === 'MemberAccess')
      return binder.literal(syntax, 'string', expression.name);
  }
  const callee = bindMeaning(binder, target, true);
  if (callee.kind === 'type' || callee.kind === 'namespace') return binder.refuse(syntax, 'A type cannot be called.');
  return bindCall(binder, syntax, callee, readArguments(binder, syntax.arguments));
}

/** `receiver.name(args)`, where the language makes the call: `Add`, `GetEnumerator`. */
export function callMember(
  binder: Binder,
  syntax: SyntaxNode,
  receiver: BoundExpression,
  name: string,
  args: readonly Argument[],
): BoundExpression {
  return bindCall(binder, syntax, instanceMember(binder, receiver, { name, typeArguments: [], syntax }, true), args);
}

function bindCall(
  binder: Binder,
  syntax: SyntaxNode,
  callee: BoundExpression | MethodGroup,
  given: readonly Argument[],
): BoundExpression {
  if (callee.kind !== 'group') return invokeDelegate(binder, syntax, callee, given);
  const delegate = invokedBy(callee);
  if (delegate) return invokeDelegate(binder, syntax, delegate, given);
  const { match, args } = resolveGroup(binder, callee, given) ?? refuseCall(binder, syntax, callee, given);
  const { member: method, container, typeArguments } = match;
  const receiver = method.isStatic ? undefined : callee.receiver;
  const type = instantiate(match, typeArguments, method.type);
  return {
    kind: 'call',
    syntax,
    type,
    method,
    container,
    typeArguments,
    receiver,
    arguments: completeArguments(binder, syntax, match, args),
  };
}

/** `f` in `f.Invoke`. */
function invokedBy({ name, receiver, isExtensible }: MethodGroup): BoundExpression | undefined {
  return name === 'Invoke' && receiver && isExtensible && isDelegate(receiver.type) ? receiver : undefined;
}

/** One delegate as another type of the same signature. */
export function asDelegate(syntax: SyntaxNode, operand: BoundExpression, type: Type): BoundExpression {
  return { ...converted(operand, type, 'identity'), syntax, isExplicit: true };
}

export function resolveGroup(binder: Binder, group: MethodGroup, args: readonly Argument[]): Resolution | undefined {
  const { methods, receiver, typeArguments } = group;
  const hasInstance = receiver && (group.isExtensible || binder.hasThis);
  const usable = methods.filter(
    ({ member }) => hasInstance || member.isStatic || member.methodKind === 'localFunction',
  );
  const own = chooseOverload(binder, usable, args, typeArguments);
  if (own && !(own.member.isStatic && group.isExtensible)) return { match: own, args, isExtensionCall: false };
  if (receiver && group.isExtensible) {
    const extended = [{ operand: receiver, isReceiver: true }, ...args];
    for (const candidates of lookUpExtensions(binder.scope, group.name)) {
      const match = chooseOverload(binder, candidates, extended, typeArguments);
      if (match) return { match, args: extended, isExtensionCall: true };
    }
  }
  return own && { match: own, args, isExtensionCall: false };
}

function refuseCall(binder: Binder, syntax: SyntaxNode, group: MethodGroup, args: readonly Argument[]): never {
  const { methods, owner, name } = group;
  for (const type of group.typeArguments) binder.requireKnown(type);
  for (const { operand } of args) if (operand.kind === 'pending') operand.callable?.explain?.();
  const extensions = group.isExtensible ? lookUpExtensions(binder.scope, name).flat() : [];
  const takesReceiver = extensions.some(({ member }) => member.typeParameters.length > 0);
  if (methods.length === 0 && owner && !takesReceiver) refuseMember(binder, owner, group);
  const candidates = [...methods, ...extensions];
  return refuseArguments(binder, syntax, `${candidates[0].container.symbol.name}.${name}`, candidates, args);
}

function invokeDelegate(
  binder: Binder,
  syntax: SyntaxNode,
  delegate: BoundExpression,
  args: readonly Argument[],
): BoundExpression {
  const { type } = delegate;
  if (type.kind !== 'named' || !type.symbol.invoke) {
    binder.requireKnown(type);
    return binder.refuse(syntax, `A value of type ${typeName(type)} cannot be called.`);
  }
  const candidates = [{ member: type.symbol.invoke, container: type }];
  const match =
    chooseOverload(binder, candidates, args) ?? refuseArguments(binder, syntax, typeName(type), candidates, args);
  return {
    kind: 'invoke',
    syntax,
    type: instantiate(match, [], match.member.type),
    delegate,
    arguments: completeArguments(binder, syntax, match, args),
  };
}

export function groupAsOperand(binder: Binder, group: MethodGroup): Pending {
  const { syntax } = group;
  const resultOf = ({ match }: Resolution) => instantiate(match, match.typeArguments, match.member.type);
  const resolveFor = (types: readonly Type[], delegate?: Type) => {
    const declared = delegate?.kind === 'named' ? delegate.symbol.invoke?.parameters : undefined;
    const args = types.map((type, at) => ({ operand: placeholder(syntax, type), refKind: declared?.[at].refKind }));
    const methods = group.methods.filter(({ member }) => member.parameters.length === types.length);
    return resolveGroup(binder, { ...group, methods }, args);
  };
  const resolveAs = (type: Type) => {
    const signature = signatureOf(type);
    const found = signature && resolveFor(signature.parameters, type);
    return found && !found.match.isExpanded && isSubtype(binder.program, resultOf(found), signature.result)
      ? found
      : undefined;
  };
  return {
    kind: 'pending',
    syntax,
    description: `the method ${group.name}`,
    callable: {
      resultFor(types) {
        const found = resolveFor(types);
        return found && resultOf(found);
      },
    },
    fits: (type) => resolveAs(type) !== undefined,
    bindAs(type) {
      const found = resolveAs(type);
      if (!found) {
        binder.requireKnown(type);
        if (group.methods.length === 0 && group.owner) refuseMember(binder, group.owner, group);
        return binder.refuse(syntax, `The method ${group.name} does not fit ${typeName(type)}.`);
      }
      const delegate = invokedBy(group);
      if (delegate) return asDelegate(syntax, delegate, type);
      const { member: method, container, typeArguments, types } = found.match;
      const own = method.isStatic ? undefined : group.receiver;
      const receiver = found.isExtensionCall ? convert(binder, found.args[0].operand, types[0]) : own;
      return { kind: 'methodReference', syntax, type, method, container, typeArguments, receiver };
    },
  };
}
