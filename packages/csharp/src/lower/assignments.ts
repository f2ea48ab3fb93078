/**
 * Turns `+=`, `++`, `??=` and the like into plain assignments, whose place is found once.
 *
 *     Next().hp += 2      becomes   target = Next(), target.hp = target.hp + 2
 *     y = list[i]++       becomes   y = (before = list[i], list[i] = before + 1, before)
 *     y = list[i] = 2     becomes   y = (list[i] = assigned = 2, assigned)
 */
import { mappingOf } from '../analysis/api-mapping.js';
import { isAccessorPair, isDispatched } from '../analysis/code-units.js';
import type { Facts } from '../analysis/facts.js';
import { isUnitStep } from '../analysis/ranges.js';
import { refSourceOf } from '../analysis/references.js';
import {
  type BoundAssignment,
  type BoundCoalesce,
  type BoundCompoundAssignment,
  type BoundExpression,
  type BoundIncrement,
  converted,
  type FieldSymbol,
  integerFormats,
  isEnum,
  type Keyword,
  keywordOf,
  memberOf,
  type NamedType,
  receiverOf,
  storageKeyword,
  type TypeSymbol,
  withoutNullable,
} from '../semantics/index.js';
import { assignment, binary, literal, read, sequence } from './build.js';
import { rounding } from './float-constants.js';
import { lifted } from './nullables.js';
import type { Pass } from './pass.js';
import { rewrite, substituted } from './rewrite.js';
import { countsFromEnd, Spills, spill } from './spills.js';

export const lowerAssignments: Pass = (code, facts) =>
  rewrite(code, (node, isUsed) => {
    switch (node.kind) {
      case 'assignment': {
        const spills = new Spills(facts);
        const placed = countsFromEnd(node.target) ? { ...node, target: spills.place(node.target) } : node;
        return spills.before(withResult(placed, isUsed));
      }
      case 'compoundAssignment':
        return lowerCompound(facts, node, isUsed);
      case 'increment':
        return lowerIncrement(facts, node, isUsed);
      case 'coalesceAssignment':
        return lowerCoalesce(facts, node, isUsed);
      default:
        return node;
    }
  });

/** Whether JavaScript writes to the place with a call, which has no `+=` and gives no value. */
function isSetByCall(target: BoundExpression): boolean {
  if (refSourceOf(target)) return false;
  if (target.kind === 'arrayElement') return !target.isInBounds;
  const member = memberOf(target);
  if (!member || target.kind === 'indexer') return !!member;
  const isOfBase = receiverOf(target)?.kind === 'base' && isDispatched(member);
  return isOfBase || isAccessorPair(member) || (!!member.module && mappingOf(member).form === 'function');
}

function withResult(node: BoundAssignment, isUsed: boolean): BoundExpression {
  if (!isUsed || !isSetByCall(node.target)) return node;
  const value = spill(node.value, 'assigned');
  return sequence([{ ...node, value }], read(value.local), node);
}

function lowerCompound(facts: Facts, node: BoundCompoundAssignment, isUsed: boolean): BoundExpression {
  const { operation, syntax } = node;
  if (node.target.kind === 'event' && facts.hasAccessors(node.target.event)) return node;
  const spills = new Spills(facts);
  const target = spills.place(node.target);
  const isCounted =
    keywordOf(node.type) === 'int' &&
    isUnitStep(node) &&
    !operation.isChecked &&
    facts.ranges.staysInRange(node, node.target);
  const value = substituted(isCounted ? { ...operation, isInRange: true } : node.value, node.current, target);
  return spills.before(withResult({ ...assignment(target, value), syntax, isCompound: true }, isUsed));
}

function lowerCoalesce(facts: Facts, node: BoundCoalesce, isUsed: boolean): BoundExpression {
  const spills = new Spills(facts);
  const left = spills.place(node.left);
  if (!isSetByCall(left)) return spills.before({ ...node, left });
  const right = withResult({ ...assignment(left, node.right), type: node.type }, isUsed);
  return spills.before({ ...node, kind: 'coalesce', left, right });
}

function lowerIncrement(facts: Facts, node: BoundIncrement, isUsed: boolean): BoundExpression {
  const spills = new Spills(facts);
  const target = spills.place(node.target);
  const isCounted = keywordOf(node.type) === 'int' && !node.isChecked && facts.ranges.staysInRange(node, node.target);
  // JavaScript's own `++` will do.
  if ((keywordOf(node.type) === 'double' || isCounted) && !isSetByCall(target))
    return spills.before({ ...node, target });
  const step = (current: BoundExpression) =>
    assignment(
      target,
      node.isLifted
        ? lifted(facts, node, [current], ([value]) => stepped(facts, node, value))
        : stepped(facts, node, current),
    );
  if (!isUsed || node.isPrefix) return spills.before(withResult(step(target), isUsed));
  const before = spills.snapshot(target, 'before');
  spills.steps.push(step(before));
  return spills.before(before, node);
}

function stepped({ compilation }: Facts, node: BoundIncrement, operand: BoundExpression): BoundExpression {
  const { syntax, method, container, isChecked } = node;
  const type = withoutNullable(node.type) as NamedType;
  if (method)
    return { kind: 'unary', syntax, type, operator: '+', operand, method, container, isLifted: false, isChecked };
  const keyword = storageKeyword(type) as Keyword;
  const plus = (left: BoundExpression, one: BoundExpression): BoundExpression => ({
    ...binary(left, isEnum(type) ? 'enum' : 'numeric', left, node.operator === '++' ? '+' : '-', one),
    isChecked: isChecked && keyword !== 'char',
  });
  if (keyword === 'decimal') {
    const [field] = type.symbol.membersNamed('One') as FieldSymbol[];
    return plus(operand, { kind: 'field', syntax, type, field, container: type, receiver: undefined });
  }
  const int = (compilation.findType('System.Int32') as TypeSymbol).type;
  const one = literal({ syntax, type: int }, integerFormats[keyword]?.bits === 64 ? 1n : 1);
  if (keyword === 'char')
    return { ...converted(plus(converted(operand, int, 'numeric'), one), type, 'numeric'), isChecked };
  return keyword === 'float' ? rounding(plus(operand, one)) : plus(operand, one);
}
