import { hasEffects } from '../../analysis/effects.js';
import { isUnitStep } from '../../analysis/ranges.js';
import { isFilledInPlace } from '../../analysis/references.js';
import {
  type BoundAssignment,
  type BoundCoalesce,
  type BoundCompoundAssignment,
  type BoundEvent,
  type BoundExpression,
  type BoundIncrement,
  type EventSymbol,
  integerFormats,
  isEnum,
  type Keyword,
  keywordOf,
  memberOf,
  type NamedType,
  storageKeyword,
  withoutNullable,
} from '../../semantics/index.js';
import {
  assign,
  binary,
  conditional,
  invoke,
  isNull,
  nothing,
  number,
  pathOf,
  sequence,
  word,
} from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { listenerOf } from './api-calls.js';
import { referenceTo } from './arguments.js';
import { callOperator } from './calls.js';
import { asFloat } from './constants.js';
import { isLive, kept, ownsValue } from './copies.js';
import { decimalOperation } from './decimals.js';
import { readApiMember, staticCall } from './members.js';
import { convertNumber, wrap } from './numbers.js';
import { countsFromEnd, type Place, placeOf, steadied } from './places.js';
import { standIn } from './temporaries.js';
import { spell } from './types.js';
import { dotnet, type Use, type Writer } from './writer.js';

/** A value on its way into `target`. */
export function valueFor(writer: Writer, target: BoundExpression, place: Place, value: BoundExpression): Expression {
  const member = memberOf(target);
  const isCopiedByApi = member?.module && member.kind === 'property' && member.type.kind !== 'typeParameter';
  return place.copies || isCopiedByApi ? writer.expression(value) : kept(writer, value, ownsValue(writer, target));
}

/** Writes to a place, and gives the value if it is used. */
function store(writer: Writer, node: BoundExpression, place: Place, value: Expression, use: Use): Expression {
  const code = place.write(value);
  const path =
    (isEnum(withoutNullable(node.type)) || keywordOf(node.type) === 'bool') && code.kind === 'assignment'
      ? pathOf(code.left)
      : undefined;
  if (path) writer.frame.narrowed.set(path, new Set('*'));
  if (use === 'effect' || code.kind === 'assignment' || place.copies || code === value) return code;
  const result = writer.temporary('assigned', spell(writer, node.type));
  return sequence([place.write(assign(result, value)), result]);
}

export function assignmentOf(writer: Writer, node: BoundAssignment, use: Use): Expression {
  const setup: Expression[] = [];
  const target = countsFromEnd(node.target) ? steadied(writer, node.target, setup) : node.target;
  if (node.value.kind === 'reference' && target.kind === 'variable')
    return assign(
      word(writer.nameOf(target.variable)),
      referenceTo(writer, node.value, isFilledInPlace(target.variable)),
    );
  const place = placeOf(writer, target);
  return sequence([...setup, store(writer, node, place, valueFor(writer, target, place, node.value), use)]);
}

export function compoundAssignmentOf(writer: Writer, node: BoundCompoundAssignment, use: Use): Expression {
  const { operation } = node;
  if (node.target.kind === 'event' && hasAccessors(writer, node.target.event))
    return subscription(writer, node.target, operation.operator === '+', operation.right);
  const setup: Expression[] = [];
  const target = steadied(writer, node.target, setup);
  const place = placeOf(writer, target);
  const current = place.read();
  const mayChange = isLive(writer, target) && hasEffects(writer.analysis.compilation, operation.right);
  writer.supplied.set(node.current, { code: current, isLive: mayChange });
  const isCounted =
    keywordOf(node.type) === 'int' &&
    isUnitStep(node) &&
    !operation.isChecked &&
    writer.analysis.ranges.staysInRange(node, node.target);
  const value = isCounted
    ? binary(current, operation.operator, writer.expression(operation.right))
    : valueFor(writer, target, place, node.value);
  const code = store(writer, node, place, value, use);
  const isShortened =
    code.kind === 'assignment' &&
    value.kind === 'binary' &&
    value.left === current &&
    code.left === current &&
    value.operator === operation.operator;
  return sequence([...setup, isShortened ? assign(current, value.right, `${value.operator}=`) : code]);
}

/** Whether the event is reached through methods, and is not simply a field. */
export function hasAccessors({ analysis }: Writer, event: EventSymbol): boolean {
  return !!event.module || !!event.adder || analysis.isPolymorphic(event);
}

function subscription(writer: Writer, target: BoundEvent, isAdded: boolean, handler: BoundExpression): Expression {
  const { event, receiver, container } = target;
  const verb = isAdded ? 'add' : 'remove';
  if (event.module) return invoke(readApiMember(writer, target, event), verb, ...listenerOf(writer, handler));
  const name = `${verb}_${writer.analysis.names.of(event)}`;
  return receiver
    ? invoke(writer.expression(receiver), name, writer.expression(handler))
    : staticCall(writer, container, name, writer.expression(handler));
}

export function coalesceAssignmentOf(writer: Writer, node: BoundCoalesce, use: Use): Expression {
  const setup: Expression[] = [];
  const target = steadied(writer, node.left, setup);
  const place = placeOf(writer, target);
  const code = store(writer, node, place, valueFor(writer, target, place, node.right), use);
  return sequence([
    ...setup,
    code.kind === 'assignment' ? { ...code, operator: '??=' } : binary(place.read(), '??', code),
  ]);
}

export function incrementOf(writer: Writer, node: BoundIncrement, use: Use): Expression {
  const setup: Expression[] = [];
  const place = placeOf(writer, steadied(writer, node.target, setup));
  const current = place.read();
  const keyword = keywordOf(node.type);
  const isCounted =
    /^(int|long)$/.test(storageKeyword(node.type) ?? '') &&
    !isEnum(node.type) &&
    !node.isChecked &&
    writer.analysis.ranges.staysInRange(node, node.target);
  if ((keyword === 'double' || isCounted) && /^(word|member|index)$/.test(current.kind)) {
    return sequence([
      ...setup,
      { kind: node.isPrefix ? 'prefix' : 'postfix', operator: node.operator, operand: current },
    ]);
  }
  if (use === 'effect' || node.isPrefix)
    return sequence([...setup, store(writer, node, place, stepped(writer, node, current), use)]);
  const before = writer.temporary('before', spell(writer, node.type));
  return sequence([...setup, assign(before, current), place.write(stepped(writer, node, before)), before]);
}

function stepped(writer: Writer, node: BoundIncrement, current: Expression): Expression {
  const type = withoutNullable(node.type);
  const guarded = (code: Expression) => (node.isLifted ? conditional(isNull(current), nothing, code) : code);
  if (node.method) {
    const operand = standIn(writer, { syntax: node.syntax, type }, { code: current });
    return guarded(callOperator(writer, node, node.method, node.container as NamedType, [operand]));
  }
  const keyword = storageKeyword(type) as Keyword;
  const step = (code: Expression) =>
    binary(code, node.operator[0], number(integerFormats[keyword]?.bits === 64 ? 1n : 1));
  if (keyword === 'decimal')
    return guarded(decimalOperation(node.operator[0], current, writer.value(dotnet, 'Decimal.One')));
  if (keyword === 'float') return guarded(asFloat(writer, step(current)));
  if (keyword !== 'char') return guarded(wrap(writer, step(current), keyword, node.isChecked));
  return guarded(
    convertNumber(writer, step(convertNumber(writer, current, 'char', 'int')), 'int', 'char', node.isChecked),
  );
}
