/**
 * Spells out the operators that JavaScript lacks: those of nullables and tuples, a declared `&&`, and `&` of booleans.
 *
 *     a + 1, where a is an int?   becomes   a == null ? null : a + 1
 *     (a, b) == pair              becomes   a == pair.Item1 && b == pair.Item2
 *     F() & G()                   becomes   both(F(), G())
 */
import type { Facts } from '../analysis/facts.js';
import {
  type BoundBinary,
  type BoundExpression,
  isComparison,
  isEquality,
  keywordOf,
  type NamedType,
  truthTest,
  withoutNullable,
} from '../semantics/index.js';
import { binary, intrinsic } from './build.js';
import { lifted } from './nullables.js';
import type { Pass } from './pass.js';
import { rewrite } from './rewrite.js';
import { Spills } from './spills.js';

export const lowerOperators: Pass = (code, facts) =>
  rewrite(code, (node, _, original, parent) => {
    if (node.kind === 'unary' && node.isLifted)
      return lifted(facts, node, [node.operand], ([operand]) => ({
        ...node,
        isLifted: false,
        type: withoutNullable(node.type),
        operand,
      }));
    if (node.kind !== 'binary') return node;
    // The comparison of two elements waits for its operands.
    return parent?.kind === 'binary' && parent.elements?.includes(original as BoundBinary)
      ? node
      : lowerBinary(facts, node);
  });

function lowerBinary(facts: Facts, node: BoundBinary): BoundExpression {
  const { operator, family, left, right, isLifted } = node;
  if (family === 'bool' && (operator === '&' || operator === '|')) {
    const mayBeSkipped = !isLifted && (right.kind === 'variable' || right.constant !== undefined);
    if (mayBeSkipped) return { ...node, operator: operator === '&' ? '&&' : '||' };
    return intrinsic(node, operator === '&' ? 'both' : 'either', left, right);
  }
  if (isLifted) {
    const isPlain = family !== 'user' && family !== 'tuple' && keywordOf(withoutNullable(left.type)) !== 'decimal';
    if (isEquality(operator) && isPlain) return node;
    const apply = ([a, b]: BoundExpression[]) =>
      lowerBinary(facts, { ...node, isLifted: false, type: withoutNullable(node.type), left: a, right: b });
    return lifted(facts, node, [left, right], apply, isComparison(operator) ? operator : undefined);
  }
  if (family === 'tuple') return tupleEquality(facts, node);
  return family === 'user' && (operator === '&&' || operator === '||') ? declaredLogic(facts, node) : node;
}

/** Element by element, each with its own `==`. All are evaluated before any is compared. */
function tupleEquality(facts: Facts, node: BoundBinary): BoundExpression {
  const { operator, left, right, elements = [] } = node;
  const spills = new Spills(facts);
  const mayChange = facts.effects.in([left, right]);
  const spilled = (whole: BoundExpression): BoundExpression => {
    if (whole.kind === 'tuple') return { ...whole, elements: whole.elements.map(spilled) };
    return mayChange ? spills.snapshot(whole) : spills.unlessRepeatable(whole);
  };
  const [a, b] = [left, right].map(spilled);
  const elementOf = (whole: BoundExpression, index: number, operand: BoundExpression): BoundExpression => {
    if (operand.kind === 'conversion') return { ...operand, operand: elementOf(whole, index, operand.operand) };
    const { syntax, type } = operand;
    return whole.kind === 'tuple' ? whole.elements[index] : { kind: 'element', syntax, type, receiver: whole, index };
  };
  const tests = elements.map((each, at) =>
    lowerBinary(facts, { ...each, left: elementOf(a, at, each.left), right: elementOf(b, at, each.right) }),
  );
  return spills.before(tests.reduce((all, test) => binary(node, 'bool', all, operator === '==' ? '&&' : '||', test)));
}

/** `a && b` is `false(a) ? a : a & b`. */
function declaredLogic(facts: Facts, node: BoundBinary): BoundExpression {
  const { syntax, type, container } = node;
  const spills = new Spills(facts);
  const left = spills.unlessRepeatable(node.left);
  const condition = truthTest(left, node.operator === '&&' ? 'false' : 'true', container as NamedType);
  const whenFalse = { ...node, left, operator: node.operator === '&&' ? '&' : '|' } as const;
  return spills.before({ kind: 'conditional', syntax, type, condition, whenTrue: left, whenFalse });
}
