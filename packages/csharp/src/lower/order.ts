/**
 * Makes JavaScript evaluate each operand once, and in C#'s order, by spilling it where the printed code would not.
 *
 *     F(b: Next(), a: Next())   becomes   b = Next(), a = Next(), F(a, b)
 *     Load()[^1]                becomes   items = Load(), items[items.Length - 1]
 *     Next() is > 0 and < 9     becomes   value = Next(), value > 0 && value < 9
 *     F(v, Move(ref v))         becomes   F(copy of v, Move(ref v))
 */
import { isFixed, isRepeatable } from '../analysis/effects.js';
import type { Facts } from '../analysis/facts.js';
import { refSourceOf } from '../analysis/references.js';
import { locationOf, overlaps } from '../analysis/struct-writes.js';
import { mayBeStruct } from '../analysis/structs.js';
import {
  argumentsOf,
  type BoundBinary,
  type BoundCall,
  type BoundExpression,
  type BoundMethodReference,
  type BoundNode,
  type BoundObjectInitializer,
  type BoundSwitch,
  type BoundSwitchExpression,
  type BoundTypePattern,
  isByReference,
  isEnum,
  isValueType,
  keywordOf,
  memberOf,
  placesOf,
  testsOnlyConstants,
} from '../semantics/index.js';
import { copy, sequence, withArguments } from './build.js';
import type { Pass } from './pass.js';
import { isExpression, rewrite } from './rewrite.js';
import { countsFromEnd, Spills, temporaryFor } from './spills.js';

export const keepOrder: Pass = (code, facts) =>
  rewrite(code, (given, _, original, parent) => {
    if (given.kind === 'variable' || given.kind === 'field' || given.kind === 'literal') return given;
    if (given.kind === 'type') return withSpilledMembers(facts, given);
    if (given.kind === 'switch') return withSpilledSubject(facts, given);
    const spills = new Spills(facts);
    const node = withArgumentsInOrder(facts, spills, given);
    if (!isExpression(node)) return node;
    // What writes to a place has seen to its parts.
    const isRead = () => !parent || !placesOf(parent).includes(original as BoundExpression);
    return spills.before(countsFromEnd(node) && isRead() ? spills.partsOf(node) : withSpills(facts, spills, node));
  });

function withSpills(facts: Facts, spills: Spills, node: BoundExpression): BoundExpression {
  switch (node.kind) {
    case 'slice':
      return { ...node, receiver: spills.unlessRepeatable(node.receiver, 'items') };
    case 'conversion':
      return node.inner ? { ...node, operand: spills.unlessRepeatable(node.operand) } : node;
    case 'conditionalAccess':
      return isRepeatable(node.receiver) ? node : { ...node, temporary: temporaryFor(node.receiver, 'receiver') };
    case 'is': {
      const { pattern } = node;
      const isReadOnce =
        pattern.kind === 'type'
          ? pattern.needsTypeTest
          : pattern.kind === 'constant' && pattern.value.constant === null;
      return isReadOnce ? node : { ...node, operand: spills.unlessRepeatable(node.operand) };
    }
    case 'binary':
      return isSwapped(facts, node) ? { ...node, left: spills.always(node.left, 'factor') } : node;
    case 'call':
      return node.method.name === 'HasFlag' && node.receiver && isEnum(node.receiver.type)
        ? withSpilledFlag(spills, node, node.receiver)
        : node;
    case 'methodReference':
      return node.receiver ? { ...node, receiver: delegateTarget(facts, spills, node, node.receiver) } : node;
    case 'new':
    case 'with':
      return node.initializer ? { ...node, initializer: withSpilledKeys(facts, node.initializer) } : node;
    default:
      return node;
  }
}

function withArgumentsInOrder({ ownership, effects, structWrites }: Facts, spills: Spills, call: BoundNode): BoundNode {
  const written = argumentsOf(call);
  if (written.length < 2) return call;
  // A struct keeps the value that it had, even if a later argument changes it in place.
  const changes = (later: BoundExpression, value: BoundExpression) =>
    effects.in(later) && structWrites.in(later).some((each) => overlaps(each, locationOf(value)));
  const node = withArguments(call, ({ value, refKind, order }) =>
    !refKind && ownership.isLive(value) && written.some((other) => other.order > order && changes(other.value, value))
      ? copy(value)
      : value,
  );
  const given = argumentsOf(node).filter(({ form }) => form === 'given');
  const isShuffled = given.some(({ order }, at) => at > 0 && order < given[at - 1].order);
  if (!isShuffled || given.every(({ value }) => isRepeatable(value))) return node;
  // A constructor's `base(...)` and a place cannot follow a comma, so their spills go into the first argument.
  const goesInside = !isExpression(node) || node.kind === 'indexer' || !!refSourceOf(node);
  if (goesInside && given[0].refKind) return node;
  const hasReceiver = !goesInside && node.kind === 'call' && node.receiver && !mayBeStruct(node.receiver.type);
  const owned = hasReceiver
    ? { ...node, receiver: spills.unlessRepeatable(node.receiver as BoundExpression, 'target') }
    : node;
  const inOrder = given.toSorted((a, b) => a.order - b.order);
  const values = inOrder.map((each) =>
    isByReference(each) ? spills.fixedPlace(each.value) : spills.always(each.value, each.parameter.name),
  );
  const steps = goesInside ? spills.steps.splice(0) : [];
  return withArguments(owned, (each) => {
    const value = values[inOrder.indexOf(each)] ?? each.value;
    return goesInside && each === given[0] ? sequence(steps, value) : value;
  });
}

/** The API's `2 * v` is `v.mul(2)`, which matters if evaluating one operand changes the other. */
function isSwapped({ effects }: Facts, { method, left, right }: BoundBinary): boolean {
  if (!method?.module || !keywordOf(left.type)) return false;
  const isRandom = (node: BoundExpression) =>
    memberOf(node.kind === 'rounding' ? node.operand : node)?.container.name === 'Random';
  // A draw changes only later draws.
  const disturbs = (first: BoundExpression, other: BoundExpression) =>
    effects.in(first) && (isRandom(first) ? effects.in(other) : !isFixed(other));
  return disturbs(left, right) || disturbs(right, left);
}

/** `a.HasFlag(b)` is `(a & b) === b`. */
function withSpilledFlag(spills: Spills, node: BoundCall, receiver: BoundExpression): BoundExpression {
  const [{ value }] = node.arguments;
  if (isRepeatable(value)) return node;
  const ordered = { ...node, receiver: spills.unlessRepeatable(receiver, 'flags') };
  const flag = value.kind === 'conversion' && value.conversion === 'boxing' ? value.operand : value;
  return withArguments(ordered, () => spills.always(flag, 'flag'));
}

/** A delegate keeps the object that its receiver is now, and has its own copy of a struct. */
function delegateTarget(
  { mutation }: Facts,
  spills: Spills,
  { method }: BoundMethodReference,
  receiver: BoundExpression,
): BoundExpression {
  if (receiver.kind === 'this' || receiver.kind === 'base') return receiver;
  const isBoundAtOnce =
    !method.module && !method.isStatic && method.typeParameters.length === 0 && !isValueType(receiver.type);
  if (isBoundAtOnce) return spills.unlessRepeatable(receiver, 'target');
  return spills.always(
    mayBeStruct(receiver.type) && mutation.changesValuesOf(receiver.type) ? copy(receiver) : receiver,
    'target',
  );
}

/** Every case sees the first value, even after a `when` has changed the variable. */
function withSpilledSubject(facts: Facts, node: BoundSwitch | BoundSwitchExpression): BoundNode {
  const isStatement = 'sections' in node;
  const hasLabels =
    isStatement && node.sections.some(({ statements }) => statements.some(({ kind }) => kind === 'labeled'));
  if (isStatement && !hasLabels && testsOnlyConstants(node)) return node;
  const spills = new Spills(facts);
  const guards = (isStatement ? node.sections.flatMap(({ labels }) => labels) : node.arms).map(({ guard }) => guard);
  const operand = facts.effects.in(guards)
    ? spills.snapshot(node.operand, 'subject')
    : spills.unlessRepeatable(node.operand, 'subject');
  return isStatement ? { ...node, operand: spills.before(operand) } : spills.before({ ...node, operand });
}

/** What has passed a type test is kept in a variable for its members, and each member for its own pattern. */
function withSpilledMembers(facts: Facts, node: BoundTypePattern): BoundTypePattern {
  if (node.members.length === 0) return node;
  const members = node.members.map(({ value, pattern }) => {
    const spills = new Spills(facts);
    return { value: spills.before(spills.unlessRepeatable(value)), pattern };
  });
  const variable = node.variable ?? (node.needsTypeTest ? temporaryFor(node.placeholder, 'matched') : undefined);
  return { ...node, members, variable };
}

/** `[key] = { A = 1, B = 2 }` is two steps that each read the element. Its key is evaluated once. */
function withSpilledKeys(facts: Facts, initializer: BoundObjectInitializer): BoundObjectInitializer {
  const keys = new Map<unknown, BoundExpression>();
  const steps = initializer.steps.map((step) => {
    const spills = new Spills(facts);
    const keyOf = (value: BoundExpression) => {
      if (!keys.has(value.syntax)) keys.set(value.syntax, spills.snapshot(value, 'key'));
      return keys.get(value.syntax) as BoundExpression;
    };
    const withKeys = (node: BoundExpression): BoundExpression => {
      if (node.kind === 'assignment') return { ...node, target: withKeys(node.target) };
      if (!('receiver' in node) || !node.receiver) return node;
      const receiver = withKeys(node.receiver);
      if (receiver.kind !== 'indexer') return { ...node, receiver };
      return {
        ...node,
        receiver: withArguments(receiver, ({ value, form }) => (form === 'given' ? keyOf(value) : value)),
      };
    };
    return spills.before(withKeys(step));
  });
  return { ...initializer, steps };
}
