/** From the arguments as written to one for each parameter. */
import type * as Syntax from '../../syntax/index.js';
import { instantiate, type MemberOf } from '../declarations/inheritance.js';
import type { BoundArgument, BoundExpression } from '../model/expressions.js';
import { parametersOf } from '../model/member-facts.js';
import { missingOverload } from '../model/problems.js';
import type { ParameterSymbol } from '../model/symbols.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import { findWithin, isReferenceType, typeIn } from '../model/type-facts.js';
import type { ArrayType, Type } from '../model/types.js';
import { unknownAncestor } from '../rules/member-lookup.js';
import { attempt, type Binder, type Mutable } from './binder.js';
import { convert } from './conversions.js';
import { describe, type Operand, ofAnyType } from './operand.js';
import type { Argument, Match } from './overloads.js';

export function readArguments(binder: Binder, list: readonly Syntax.Argument[]): Argument[] {
  return list.map(({ name, modifier, expression }) => ({
    name,
    refKind: modifier,
    operand: modifier === 'out' || modifier === 'ref' ? bindTarget(binder, expression) : binder.operand(expression),
  }));
}

/** What is assigned to. `var x` and `_` take their types from the value. */
export function bindTarget(binder: Binder, syntax: Syntax.Expression): Operand {
  if (syntax.kind === 'Name' && syntax.name === '_' && !attempt(() => binder.operand(syntax)))
    return ofAnyType(syntax, 'var', (type) => ({ kind: 'discard', syntax, type }));
  if (syntax.kind !== 'DeclarationExpression') return markAssigned(binder.value(syntax));
  const { designation } = syntax;
  const declare = (type: Type): BoundExpression => {
    if (designation.kind !== 'SingleDesignation') return { kind: 'discard', syntax, type };
    const variable = binder.addExpressionVariable(designation.name, type, designation);
    return { kind: 'variable', syntax, type, variable, isDeclaration: true };
  };
  const type = binder.declaredType(syntax.type);
  return type ? declare(type) : ofAnyType(syntax, 'var', declare);
}

export function markAssigned(target: BoundExpression): BoundExpression {
  if (target.kind === 'variable') (target.variable as Mutable<typeof target.variable>).isReassigned = true;
  return target;
}

export function completeArguments(
  binder: Binder,
  syntax: SyntaxNode,
  match: Match,
  args: readonly Argument[],
): BoundArgument[] {
  const values = args.map(({ operand }, at) => convert(binder, operand, match.types[at]));
  return parametersOf(match.member).map((parameter, place): BoundArgument => {
    const order = match.places.indexOf(place);
    const shared = { parameter, refKind: parameter.refKind, order: order < 0 ? args.length + place : order };
    if (order >= 0 && !(parameter.isParams && match.isExpanded))
      return { parameter, refKind: parameter.refKind, order, form: 'given', value: values[order] };
    const type = instantiate(match, match.typeArguments, parameter.type);
    if (!parameter.isParams)
      return { ...shared, ...omitted(binder, syntax, parameter, type, match.member.module !== undefined) };
    const elements = values.filter((_, at) => match.places[at] === place);
    const sizes = [binder.literal(syntax, 'int', elements.length)];
    return { ...shared, form: 'params', value: { kind: 'newArray', syntax, type: type as ArrayType, sizes, elements } };
  });
}

function omitted(
  binder: Binder,
  syntax: SyntaxNode,
  parameter: ParameterSymbol,
  type: Type,
  isOfApi: boolean,
): Pick<BoundArgument, 'form' | 'value'> {
  const { file } = binder.scope;
  const given = (value: string | number) => {
    const literal = binder.literal(syntax, typeof value === 'string' ? 'string' : 'int', value);
    return { form: 'given', value: convert(binder, literal, type) } as const;
  };
  for (const { name } of parameter.attributes) {
    if (name === 'CallerMemberName') return given(callerName(binder));
    if (name === 'CallerFilePath') return given(file.path);
    if (name === 'CallerLineNumber') return given(file.position(syntax.start).line);
  }
  const value = binder.grammar.defaultOf(parameter);
  if (value.kind !== 'default') return { form: 'default', value };
  // Only the caller knows what the default of a `T` is.
  const isOpen = findWithin(parameter.type, ({ kind }) => kind === 'typeParameter') && !isReferenceType(type);
  return { form: isOpen && !isOfApi ? 'given' : 'default', value: { ...value, type } };
}

function callerName({ member }: Binder): string {
  const name = ((member?.kind === 'method' && member.owner) || member)?.name ?? '';
  return name === 'this[]' ? 'Item' : name;
}

/** Names the first cause: an unknown type or a faulty lambda comes before a missing overload. */
export function refuseArguments(
  binder: Binder,
  syntax: SyntaxNode,
  subject: string,
  candidates: readonly MemberOf[],
  args: readonly Argument[],
): never {
  for (const { operand } of args) {
    binder.requireKnown(operand.type);
    if (operand.type) binder.requireKnown(unknownAncestor(binder.scope, operand.type));
    if (operand.kind === 'pending') operand.callable?.explain?.();
  }
  for (const { member, container } of candidates) {
    for (const { type } of member.module ? [] : parametersOf(member)) {
      binder.requireKnown(typeIn(container, type));
      binder.requireSupported(syntax, type);
    }
  }
  const list = args.map(({ name, refKind, operand }) =>
    [name && `${name}:`, refKind, describe(operand)].filter(Boolean).join(' '),
  );
  const isOfApi = candidates.some(({ member }) => member.module);
  return binder.fail(syntax, missingOverload(subject, list.join(', '), isOfApi));
}
