/** Tuples and anonymous objects. */
import type * as Syntax from '../../syntax/index.js';
import type { BoundExpression } from '../model/expressions.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import { typeName, withoutNullable } from '../model/type-facts.js';
import type { Type } from '../model/types.js';
import { type Binder, placeholder } from './binder.js';
import { convert, fits } from './conversions.js';
import { naturalType, type Pending } from './operand.js';
import type { Argument } from './overloads.js';

/** The name that `a.b` gives to an element of a tuple or anonymous type. */
function impliedName(syntax: SyntaxNode): string | undefined {
  const expression = syntax as Syntax.Expression;
  if (expression.kind === 'ConditionalAccess') return impliedName(expression.whenNotNull);
  return expression.kind === 'Name' || expression.kind === 'MemberAccess' ? expression.name : undefined;
}

export function bindAnonymous(binder: Binder, syntax: Syntax.AnonymousObject): BoundExpression {
  const elements = syntax.members.map(({ value }) => binder.value(value));
  const names = syntax.members.map(
    ({ name, value }) => name ?? impliedName(value) ?? binder.refuse(value, 'This member needs a name.'),
  );
  return {
    kind: 'newAnonymous',
    syntax,
    elements,
    type: { kind: 'anonymous', names, elements: elements.map(({ type }) => type) },
  };
}

export function tupleOf(binder: Binder, syntax: SyntaxNode, args: readonly Argument[]): Pending {
  const elements = args.map(({ operand }) => operand);
  const types = elements.map(naturalType).filter((type) => type !== undefined);
  const names = args.map(({ name, operand }) => name ?? impliedName(operand.syntax));
  const own: Type | undefined =
    types.length === elements.length ? { kind: 'tuple', elements: types, names } : undefined;
  const partsOf = (type: Type) => {
    const target = withoutNullable(type);
    return target.kind === 'tuple' && target.elements.length === elements.length ? target : undefined;
  };
  const bindAs = (type: Type): BoundExpression => {
    const target =
      partsOf(type) ?? (own && partsOf(own)) ?? binder.refuse(syntax, `This tuple does not fit ${typeName(type)}.`);
    const converted = elements.map((element, at) => convert(binder, element, target.elements[at]));
    return convert(binder, { kind: 'tuple', syntax, type: target, elements: converted }, type);
  };
  const fitsType = (type: Type) =>
    partsOf(type)?.elements.every((each, at) => fits(binder, elements[at], each)) ??
    (own !== undefined && fits(binder, placeholder(syntax, own), type));
  return { kind: 'pending', syntax, description: 'a tuple', type: own, elements, fits: fitsType, bindAs };
}
