/** Ways to use a value twice while evaluating it once. */

import { isStored } from '../../analysis/code-units.js';
import {
  type BoundExpression,
  type BoundFunction,
  type BoundPlaceholder,
  contains,
  memberOf,
} from '../../semantics/index.js';
import { assign } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { isLive, isReadonlyTyped, kept } from './copies.js';
import { spell } from './types.js';
import type { Supplied, Use, Writer } from './writer.js';

/** Whether evaluating it again costs little and changes nothing. */
export function isRepeatable(node: BoundExpression | undefined): boolean {
  if (!node || node.constant !== undefined) return true;
  switch (node.kind) {
    case 'this':
    case 'base':
    case 'variable':
    case 'placeholder':
      return true;
    case 'field':
    case 'event':
    case 'element':
      return isRepeatable(node.receiver);
    case 'property':
      return (
        (node.property.isAuto || (!!node.property.module && node.property.container.name !== 'Random')) &&
        isRepeatable(node.receiver)
      );
    case 'arrayElement':
      return isRepeatable(node.array) && node.indices.every(isRepeatable);
    case 'indexer':
      return (
        !!node.property.module &&
        isRepeatable(node.receiver) &&
        node.arguments.every(({ value }) => isRepeatable(value))
      );
    case 'rounding':
      return isRepeatable(node.operand);
    case 'conversion':
      return node.conversion !== 'user' && node.conversion !== 'lifted' && isRepeatable(node.operand);
    case 'binary':
      return node.family === 'numeric' && !node.isLifted && isRepeatable(node.left) && isRepeatable(node.right);
    default:
      return false;
  }
}

/** Whether it names the same value or object for as long as it is in scope. */
export function isFixed(node: BoundExpression): boolean {
  if (node.kind === 'variable') return !node.variable.isReassigned && !node.variable.refKind;
  return node.constant !== undefined || /^(this|base|placeholder)$/.test(node.kind);
}

/** Gives code for the value that can be repeated, after adding to `setup` what must run first. */
export function held(
  writer: Writer,
  node: BoundExpression,
  setup: Expression[],
  hint = 'value',
  isForced = false,
): Expression {
  const code = writer.expression(node);
  if (node.constant !== undefined || (!isForced && isRepeatable(node))) return code;
  const temporary = writer.temporary(hint, spell(writer, node.type));
  setup.push(assign(temporary, isReadonlyTyped(writer, node) ? kept(writer, node, false, code) : code));
  return temporary;
}

/** A placeholder that stands for finished code. */
export function standIn(
  writer: Writer,
  like: Pick<BoundExpression, 'syntax' | 'type'>,
  supplied: Supplied,
): BoundPlaceholder {
  const node = { kind: 'placeholder', syntax: like.syntax, type: like.type } as const;
  writer.supplied.set(node, supplied);
  return node;
}

/** The node itself if it is repeatable, and otherwise a stand-in for a temporary. */
export function heldNode(
  writer: Writer,
  node: BoundExpression,
  setup: Expression[],
  hint?: string,
  isForced = false,
): BoundExpression {
  if (!isForced && isRepeatable(node)) return node;
  return standIn(writer, node, { code: held(writer, node, setup, hint, isForced), isLive: isLive(writer, node) });
}

/** A stand-in for the value as it is now, whatever later code does to the place that it came from. */
export function snapshot(writer: Writer, node: BoundExpression, setup: Expression[], hint = 'value'): BoundExpression {
  if (node.kind !== 'placeholder' && isFixed(node) && !isLive(writer, node)) return node;
  const temporary = writer.temporary(hint, spell(writer, node.type));
  setup.push(assign(temporary, kept(writer, node)));
  return standIn(writer, node, { code: temporary });
}

/** Whether the code assigns, or runs other code that may. */
export function mayAssign(code: unknown): boolean {
  return contains(code, (node) => {
    if (/^(\w*[aA]ssignment|increment|deconstruction|call|invoke|new|await)$/.test(node.kind)) return true;
    const used = memberOf(node);
    return !!used && !used.module && !isStored(used) && !('constant' in node && node.constant !== undefined);
  });
}

export function applied(writer: Writer, { input, output }: BoundFunction, supplied: Supplied, use?: Use): Expression {
  writer.supplied.set(input, supplied);
  return writer.expression(output, use);
}
