/** Takes tuples and other values apart. */
import type * as Syntax from '../../syntax/index.js';
import { instantiate } from '../declarations/inheritance.js';
import type { BoundExpression, BoundTargets } from '../model/expressions.js';
import type { MethodSymbol } from '../model/symbols.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import { componentsOf, isNamed, typeName } from '../model/type-facts.js';
import type { Type } from '../model/types.js';
import { bindTarget } from './arguments.js';
import { writable } from './assignments.js';
import { type Binder, placeholder } from './binder.js';
import { resolveGroup } from './calls.js';
import { conversionOf, convert } from './conversions.js';
import { instanceMember } from './names.js';
import { type Operand, ofAnyType } from './operand.js';

/** The parts of the left side, before the value has given `var` its types. */
type Shape = Operand | Shape[];

export function shapeOf(binder: Binder, syntax: Syntax.Expression): Shape {
  if (syntax.kind === 'Tuple') return syntax.elements.map(({ expression }) => shapeOf(binder, expression));
  if (syntax.kind !== 'DeclarationExpression' || syntax.designation.kind !== 'TupleDesignation')
    return bindTarget(binder, syntax);
  return syntax.designation.elements.map((designation) => shapeOf(binder, { ...syntax, designation }));
}

export function bindDeconstruction(binder: Binder, syntax: Syntax.Assignment): BoundExpression {
  const shape = shapeOf(binder, syntax.left);
  const operand = binder.operand(syntax.right);
  const value = convert(binder, operand, typeFor(binder, shape, operand));
  return {
    kind: 'deconstruction',
    syntax,
    type: value.type,
    value,
    targets: bindTargets(binder, syntax, shape, value.type),
  };
}

/** The elements of a tuple that is written out take the types of their targets. */
function typeFor(binder: Binder, shape: Shape, operand: Operand): Type {
  if (Array.isArray(shape) && operand.kind === 'pending' && operand.elements?.length === shape.length) {
    const elements = operand.elements.map((element, at) => typeFor(binder, shape[at], element));
    return { kind: 'tuple', elements, names: elements.map(() => undefined) };
  }
  return (!Array.isArray(shape) && shape.type) || (operand.type ?? binder.settle(operand).type);
}

export function bindTargets(binder: Binder, syntax: SyntaxNode, shape: Shape, type: Type): BoundTargets {
  if (!Array.isArray(shape)) return binder.refuse(syntax, 'A deconstruction needs several variables.');
  const { method, types } = partsOf(binder, syntax, type, shape.length);
  const parts = shape.map((part, at) => {
    const from = types[at];
    if (Array.isArray(part))
      return { target: bindTargets(binder, syntax, part, from), conversion: conversionOf(binder, syntax, from, from) };
    const target = part.kind === 'pending' ? part.bindAs(from) : writable(binder, part);
    return { target, conversion: conversionOf(binder, syntax, from, target.type) };
  });
  return { kind: 'targets', method, parts };
}

/** The parts of a value: a tuple's elements, or what its `Deconstruct` gives. */
export function partsOf(
  binder: Binder,
  syntax: SyntaxNode,
  type: Type,
  count: number,
): { method?: MethodSymbol; types: readonly Type[] } {
  const elements = type.kind === 'tuple' || isNamed(type, 'System.Tuple') ? componentsOf(type) : [];
  if (elements.length === count && count > 0) return { types: elements };
  const group = instanceMember(
    binder,
    placeholder(syntax, type),
    { name: 'Deconstruct', typeArguments: [], syntax },
    true,
  );
  const discard = ofAnyType(syntax, 'var', (part) => ({ kind: 'discard', syntax, type: part }));
  const args = Array.from({ length: count }, () => ({ operand: discard, refKind: 'out' as const }));
  const found = group.kind === 'group' && resolveGroup(binder, group, args);
  if (!found) return binder.refuse(syntax, `${typeName(type)} cannot be taken apart into ${count} values.`);
  const { member: method, typeArguments } = found.match;
  return {
    method,
    types: method.parameters.slice(-count).map((each) => instantiate(found.match, typeArguments, each.type)),
  };
}
