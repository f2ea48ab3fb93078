import type * as Syntax from '../../syntax/index.js';
import type { BinaryOperator, BoundExpression } from '../model/expressions.js';
import { unaryOperatorNames } from '../model/operators.js';
import { missingMember, unsignedShift, unsupported } from '../model/problems.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import { typeName, withoutNullable } from '../model/type-facts.js';
import { storageKeyword } from '../rules/numbers.js';
import { bindTarget, markAssigned } from './arguments.js';
import { type Binder, placeholder } from './binder.js';
import { convert, fits } from './conversions.js';
import type { Operand } from './operand.js';
import { bindBinary, findDeclaredOperator } from './operators.js';

export function bindAssignment(binder: Binder, syntax: Syntax.Assignment): BoundExpression {
  const { left, right, operator } = syntax;
  const written = bindTarget(binder, left);
  if (written.kind === 'pending') {
    const value = binder.value(right);
    return assign(binder, syntax, written.bindAs(value.type), value);
  }
  if (operator === '=') return assign(binder, syntax, written, binder.operand(right));
  const target = writable(binder, written);
  const { type } = target;
  if (operator === '??=') {
    const operand = binder.operand(right);
    const result = fits(binder, operand, withoutNullable(type)) ? withoutNullable(type) : type;
    return { kind: 'coalesceAssignment', syntax, type: result, left: target, right: convert(binder, operand, result) };
  }
  if (operator === '>>>=') return binder.fail(syntax, unsignedShift);
  return compound(binder, syntax, target, operator.slice(0, -1) as BinaryOperator, binder.operand(right));
}

function compound(
  binder: Binder,
  syntax: SyntaxNode,
  target: BoundExpression,
  operator: BinaryOperator,
  right: Operand,
): BoundExpression {
  const { type } = target;
  const current = placeholder(target.syntax, type);
  const operation = bindBinary(binder, syntax, operator, current, right);
  const value = convert(binder, operation, type, fits(binder, operation, type) ? undefined : syntax);
  return { kind: 'compoundAssignment', syntax, type, target, current, operation, value };
}

export function assign(binder: Binder, syntax: SyntaxNode, target: BoundExpression, value: Operand): BoundExpression {
  return {
    kind: 'assignment',
    syntax,
    type: target.type,
    target: writable(binder, target),
    value: convert(binder, value, target.type),
  };
}

export function writable(binder: Binder, target: BoundExpression): BoundExpression {
  if (target.kind === 'property' || target.kind === 'indexer') {
    const { module, setter, name, container, overridden } = target.property;
    if (module && !setter && !overridden)
      binder.fail(target.syntax, missingMember(container.name, `setter for ${name}`, true));
  } else if (!/^(variable|field|event|arrayElement|element|discard|this|call|invoke)$/.test(target.kind)) {
    binder.refuse(target.syntax, 'This cannot be assigned to.');
  }
  return target;
}

/** An expression whose value is not used. */
export function bindEffect(binder: Binder, syntax: Syntax.Expression): BoundExpression {
  return syntax.kind === 'Postfix' && syntax.operator !== '!'
    ? bindIncrement(binder, syntax, syntax.operator, false)
    : binder.value(syntax);
}

export function bindIncrement(
  binder: Binder,
  syntax: Syntax.Unary | Syntax.Postfix,
  operator: '++' | '--',
  needsOldValue = syntax.kind === 'Postfix',
): BoundExpression {
  const target = writable(binder, markAssigned(binder.value(syntax.operand)));
  const { type } = target;
  const declared = findDeclaredOperator(binder, unaryOperatorNames[operator], [target]);
  if (!declared && !storageKeyword(withoutNullable(type))) {
    // The type converts to a number and back.
    const step = compound(binder, syntax, target, operator[0] as BinaryOperator, binder.literal(syntax, 'int', 1));
    if (!needsOldValue) return step;
    binder.fail(
      syntax,
      unsupported(`The value of x${operator} for ${typeName(type)}`, 'Make it a statement of its own.'),
    );
  }
  const flags = { isPrefix: syntax.kind === 'Unary', isLifted: type.kind === 'nullable', isChecked: binder.isChecked };
  return {
    kind: 'increment',
    syntax,
    type,
    operator,
    target,
    method: declared?.method,
    container: declared?.container,
    ...flags,
  };
}
