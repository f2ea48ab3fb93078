/** Applies conversions to expressions. */

import type * as Syntax from '../../syntax/index.js';
import { truthTest } from '../model/build.js';
import type { BoundExpression, BoundFunction, ConversionKind } from '../model/expressions.js';
import type { ConstantValue } from '../model/symbols.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import { keywordOf, sameType, typeName, withoutNullable } from '../model/type-facts.js';
import type { Type } from '../model/types.js';
import { castConstant } from '../rules/constants.js';
import { unknownAncestor } from '../rules/member-lookup.js';
import { storageKeyword } from '../rules/numbers.js';
import { explicitStandard, implicitStandard } from '../rules/standard-conversions.js';
import { classChain } from '../rules/supertypes.js';
import { declaredConversions, findUserConversion, type UserConversion } from '../rules/user-conversions.js';
import { type Binder, placeholder } from './binder.js';
import { naturalType, type Operand } from './operand.js';

export function typeConverts(binder: Binder, from: Type, to: Type, constant?: ConstantValue): boolean {
  if (implicitStandard(binder.program, from, to, constant)) return true;
  const target = withoutNullable(to);
  if (from.kind === 'tuple' && target.kind === 'tuple') {
    const { elements } = target;
    return (
      from.elements.length === elements.length &&
      from.elements.every((each, at) => typeConverts(binder, each, elements[at]))
    );
  }
  return findUserConversion(binder.program, from, to, false, constant) !== undefined;
}

export function fits(binder: Binder, operand: Operand, to: Type): boolean {
  return operand.kind === 'pending' ? operand.fits(to) : typeConverts(binder, operand.type, to, operand.constant);
}

/** `cast` is the syntax of an explicit conversion. */
export function convert(binder: Binder, source: Operand, to: Type, cast?: SyntaxNode): BoundExpression {
  if (source.kind === 'pending' && source.callable && cast) {
    // A cast may also lead through a delegate type that `to` converts from.
    const through = declaredConversions(binder.program, [to], true).find(({ from }) => source.fits(from));
    if (through) return convert(binder, source.bindAs(through.from), to, cast);
  }
  if (source.kind === 'pending' && !(cast && source.type && !source.fits(to))) return source.bindAs(to);
  const operand = binder.settle(source);
  const { program } = binder;
  const from = operand.type;
  const standard = implicitStandard(program, from, to, operand.constant);
  if (standard) return applyStandard(binder, operand, to, standard, cast);
  const target = withoutNullable(to);
  if (from.kind === 'tuple' && target.kind === 'tuple' && from.elements.length === target.elements.length) {
    return convert(binder, applyStandard(binder, operand, target, 'tuple', cast), to);
  }
  const narrowing = cast && explicitStandard(program, from, to);
  if (narrowing) return applyStandard(binder, operand, to, narrowing, cast);
  const user = findUserConversion(program, from, to, cast !== undefined, operand.constant);
  if (user) return applyUser(binder, operand, to, user, cast);
  for (const type of [from, to, unknownAncestor(binder.scope, from)]) binder.requireKnown(type);
  return binder.refuse(operand.syntax, `${typeName(from)} cannot be converted to ${typeName(to)}.`);
}

/** A conversion of a value that the enclosing construct supplies. */
export function conversionOf(binder: Binder, syntax: SyntaxNode, from: Type, to: Type, isCast = false): BoundFunction {
  const input = placeholder(syntax, from);
  return { input, output: sameType(from, to) ? input : convert(binder, input, to, isCast ? syntax : undefined) };
}

function applyStandard(
  binder: Binder,
  operand: BoundExpression,
  to: Type,
  conversion: ConversionKind,
  cast?: SyntaxNode,
): BoundExpression {
  const from = operand.type;
  // A cast to `float` rounds what was computed with more bits.
  const isIdle = cast ? from === to && keywordOf(to) !== 'float' : from === to || from.kind !== 'tuple';
  if (conversion === 'identity' && isIdle) return operand;
  const syntax = cast ?? operand.syntax;
  const node = {
    kind: 'conversion',
    syntax,
    type: to,
    conversion,
    operand,
    isExplicit: cast !== undefined,
    isChecked: binder.isChecked,
  } as const;
  const [source, target] = [withoutNullable(from), withoutNullable(to)];
  switch (conversion) {
    case 'identity':
    case 'null':
      return { ...node, constant: operand.constant };
    case 'upcast':
    case 'downcast':
      return operand.constant === null ? { ...node, constant: null } : node;
    case 'numeric': {
      const keyword = storageKeyword(to);
      const isConstant = keyword && operand.constant !== undefined;
      return isConstant ? { ...node, constant: castConstant(operand.constant as ConstantValue, keyword) } : node;
    }
    case 'wrap':
      return { ...node, operand: convert(binder, operand, target, cast) };
    case 'unwrap':
      return convert(binder, { ...node, type: source }, to, cast);
    case 'lifted':
      return { ...node, inner: conversionOf(binder, syntax, source, target, cast !== undefined) };
    case 'tuple':
      return { ...node, inner: convertElements(binder, placeholder(syntax, from), to, cast) };
    default:
      return node;
  }
}

function convertElements(binder: Binder, input: BoundFunction['input'], to: Type, cast?: SyntaxNode): BoundFunction {
  const { syntax, type: from } = input;
  if (from.kind !== 'tuple' || to.kind !== 'tuple') return { input, output: input };
  const elements = from.elements.map((type, index) =>
    convert(binder, { kind: 'element', syntax, type, receiver: input, index }, to.elements[index], cast),
  );
  return { input, output: { kind: 'tuple', syntax, type: to, elements } };
}

function applyUser(
  binder: Binder,
  operand: BoundExpression,
  to: Type,
  user: UserConversion,
  cast?: SyntaxNode,
): BoundExpression {
  const syntax = cast ?? operand.syntax;
  const shared = { kind: 'conversion', syntax, isExplicit: cast !== undefined, isChecked: binder.isChecked } as const;
  if (user.isLifted) {
    const inner = conversionOf(binder, syntax, withoutNullable(operand.type), withoutNullable(to), cast !== undefined);
    return { ...shared, type: to, conversion: 'lifted', operand, inner };
  }
  const adapt = (value: BoundExpression, type: Type) =>
    sameType(value.type, type) ? value : convert(binder, value, type, cast);
  const { method, container } = user;
  return adapt(
    { ...shared, type: user.to, conversion: 'user', operand: adapt(operand, user.from), method, container },
    to,
  );
}

/** The one type of the operands that all the others convert to. */
export function commonType(binder: Binder, operands: readonly Operand[]): Type | undefined {
  const types: Type[] = [];
  for (const operand of operands) {
    const type = naturalType(operand);
    if (type && !types.some((other) => sameType(type, other))) types.push(type);
  }
  const usable = types.filter((type) => operands.every((operand) => fits(binder, operand, type)));
  return usable.find((type) => usable.every((other) => typeConverts(binder, other, type))) ?? usable[0];
}

export function bindCondition(binder: Binder, syntax: Syntax.Expression): BoundExpression {
  const operand = binder.operand(syntax);
  const bool = binder.keyword('bool');
  const mayDeclareTruth = operand.kind !== 'pending' && operand.type.kind === 'named' && !keywordOf(operand.type);
  if (mayDeclareTruth && !fits(binder, operand, bool)) {
    const container = classChain(binder.program, operand.type).find(({ symbol }) => symbol.membersNamed('op_True')[0]);
    if (container) return truthTest(operand, 'true', container);
  }
  return convert(binder, operand, bool);
}
