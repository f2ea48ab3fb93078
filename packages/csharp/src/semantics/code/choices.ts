/** Expressions that give one of several values: `?:`, `??`, `?.` and `switch`. */
import type * as Syntax from '../../syntax/index.js';
import type { BoundExpression } from '../model/expressions.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import { orNull, sameType, withoutNullable } from '../model/type-facts.js';
import type { Type } from '../model/types.js';
import { implicitStandard } from '../rules/standard-conversions.js';
import { type Binder, placeholder } from './binder.js';
import { bindCondition, commonType, convert, fits, typeConverts } from './conversions.js';
import type { Operand, Pending } from './operand.js';
import { bindPattern } from './patterns.js';

/** Of the type that the place asks for. */
function choice(
  binder: Binder,
  syntax: SyntaxNode,
  branches: readonly Operand[],
  build: (values: BoundExpression[], type: Type) => BoundExpression,
): Pending {
  const bindAs = (type: Type) =>
    build(
      branches.map((branch) => convert(binder, branch, type)),
      type,
    );
  return {
    kind: 'pending',
    syntax,
    description: 'a choice of values',
    fits: (type) => branches.every((each) => fits(binder, each, type)),
    bindAs,
  };
}

function ownType(binder: Binder, branches: readonly Operand[]): Type | undefined {
  const own = commonType(binder, branches);
  if (!own) for (const { type } of branches) binder.requireKnown(type);
  return own;
}

export function bindConditional(binder: Binder, syntax: Syntax.Conditional): Operand {
  const condition = bindCondition(binder, syntax.condition);
  const branches = [binder.operand(syntax.whenTrue), binder.operand(syntax.whenFalse)];
  const result = choice(binder, syntax, branches, ([whenTrue, whenFalse], type) => {
    const isConstant = [condition, whenTrue, whenFalse].every(({ constant }) => constant !== undefined);
    const constant = isConstant ? (condition.constant ? whenTrue : whenFalse).constant : undefined;
    return { kind: 'conditional', syntax, type, condition, whenTrue, whenFalse, constant };
  });
  const own = ownType(binder, branches);
  return own ? result.bindAs(own) : result;
}

export function bindSwitchExpression(binder: Binder, syntax: Syntax.SwitchExpression): Operand {
  const operand = binder.value(syntax.operand);
  const arms = syntax.arms.map((arm) => {
    const inner = binder.nested();
    const pattern = bindPattern(inner, arm.pattern, operand.type);
    const guard = arm.guard && bindCondition(inner, arm.guard);
    return { syntax: arm, pattern, guard, value: inner.operand(arm.value) };
  });
  const branches = arms.map(({ value }) => value);
  const result = choice(binder, syntax, branches, (values, type) => ({
    kind: 'switch',
    syntax,
    type,
    operand,
    arms: arms.map((arm, at) => ({ ...arm, value: values[at] })),
  }));
  const own = ownType(binder, branches);
  if (!own) return result;
  // Unlike `?:`, it also becomes any other type that each arm can.
  const isReached = (type: Type) => typeConverts(binder, own, type);
  return {
    ...result,
    type: own,
    fits: (type) => isReached(type) || result.fits(type),
    bindAs: (type) => (isReached(type) ? convert(binder, result.bindAs(own), type) : result.bindAs(type)),
  };
}

export function bindCoalesce(binder: Binder, syntax: Syntax.Binary): BoundExpression {
  const left = binder.value(syntax.left);
  const right = binder.operand(syntax.right);
  const present = withoutNullable(left.type);
  const type = [present, left.type].find((each) => fits(binder, right, each)) ?? right.type ?? present;
  const converted = sameType(present, type) ? left : convertUnlessNull(binder, left, orNull(type));
  return { kind: 'coalesce', syntax, type, left: converted, right: convert(binder, right, type) };
}

/** A class's own conversion would be given the null. */
function convertUnlessNull(binder: Binder, receiver: BoundExpression, type: Type): BoundExpression {
  const { syntax, type: from } = receiver;
  if (from.kind === 'nullable' || implicitStandard(binder.program, from, type)) return convert(binder, receiver, type);
  const tested = placeholder(syntax, from);
  const access = convert(binder, tested, withoutNullable(type));
  return { kind: 'conditionalAccess', syntax, type, receiver, placeholder: tested, access };
}

export function bindConditionalAccess(binder: Binder, syntax: Syntax.ConditionalAccess): BoundExpression {
  const receiver = binder.value(syntax.target);
  const tested = placeholder(syntax.target, withoutNullable(receiver.type));
  const access = binder.with({ receiver: tested }).value(syntax.whenNotNull);
  return { kind: 'conditionalAccess', syntax, type: orNull(access.type), receiver, placeholder: tested, access };
}
