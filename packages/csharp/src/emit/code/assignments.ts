import { isDeepStrictEqual } from 'node:util';
import {
  type BoundAssignment,
  type BoundCompoundAssignment,
  type BoundDeconstruction,
  type BoundEvent,
  type BoundTuple,
  isEnum,
  keywordOf,
  leavesOf,
  withoutNullable,
} from '../../semantics/index.js';
import { array, assign, invoke, pathOf, word } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { listenerOf } from './api-calls.js';
import { readApiMember, staticCall } from './members.js';
import { writeTo } from './places.js';
import type { Writer } from './writer.js';

export function assignmentOf(writer: Writer, { target, value, type, isCompound }: BoundAssignment): Expression {
  if (value.kind === 'reference' && target.kind === 'variable')
    return assign(word(writer.nameOf(target.variable)), writer.expression(value));
  const code = writeTo(writer, target)(writer.expression(value));
  if (code.kind !== 'assignment') return code;
  const { left, right } = code;
  const path = (isEnum(withoutNullable(type)) || keywordOf(type) === 'bool') && pathOf(left);
  if (path) writer.frame.narrowed.set(path, new Set('*'));
  const isShort =
    isCompound &&
    right.kind === 'binary' &&
    /^([-+*/%&|^]|<<|>>>?)$/.test(right.operator) &&
    isDeepStrictEqual(right.left, left);
  return isShort ? assign(left, right.right, `${right.operator}=`) : code;
}

/** `[a, b] = [b, a]`, the one deconstruction that lowering leaves. */
export function swapOf(writer: Writer, { targets, value }: BoundDeconstruction): Expression {
  const places = writer.expressions(leavesOf(targets));
  return assign(array(places), array(writer.expressions((value as BoundTuple).elements)));
}

/** `+=` or `-=` of an event that has accessors, the one compound assignment that lowering leaves. */
export function subscriptionOf(writer: Writer, node: BoundCompoundAssignment): Expression {
  const [target, { operator, right: handler }] = [node.target as BoundEvent, node.operation];
  const { event, receiver, container } = target;
  const verb = operator === '+' ? 'add' : 'remove';
  if (event.module) return invoke(readApiMember(writer, target, event), verb, ...listenerOf(writer, handler));
  const name = `${verb}_${writer.analysis.names.of(event)}`;
  return receiver
    ? invoke(writer.expression(receiver), name, writer.expression(handler))
    : staticCall(writer, container, name, writer.expression(handler));
}
