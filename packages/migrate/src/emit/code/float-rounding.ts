/** Without `--float32`, the few roundings that keep a struct's 32-bit floats in step with other floats, which are doubles. */
import { type BoundExpression, integerFormats, keywordOf } from '../../semantics/index.js';
import { isFloat, isStructFloat } from '../analysis/struct-floats.js';
import type { Expression } from '../output/tree.js';
import { fround } from './constants.js';
import type { Writer } from './writer.js';

/** Whether a comparison of the two, or of the first with anything, must round. */
export function comparesAsFloats(writer: Writer, left: BoundExpression, right = left): boolean {
  const { float32, structFloats } = writer.analysis;
  if (float32 || !isFloat(left) || !isFloat(right)) return false;
  const isSafe = (a: BoundExpression, b: BoundExpression) =>
    b.constant === 0 || b.constant === null || Number.isNaN(b.constant) || (isStructFloat(a) && isRounded(b));
  return !isSafe(left, right) && !isSafe(right, left) && [left, right].some((each) => structFloats.mayReach(each));
}

export function asFloat(node: BoundExpression, code: Expression): Expression {
  return isRounded(node) ? code : fround(code);
}

/** A value on its way to a whole number. `v.x * 10` is 7 for the float 0.7, but as a double it is just below. */
export function beforeTruncation(writer: Writer, node: BoundExpression, code: Expression): Expression {
  return comparesAsFloats(writer, node) && !isStructFloat(node) ? fround(code) : code;
}

/** A struct's field is not: a number may have been assigned straight to it. */
function isRounded(node: BoundExpression): boolean {
  if (typeof node.constant === 'number') return Object.is(Math.fround(node.constant), node.constant);
  if (node.kind === 'conversion') return (keywordOf(node.operand.type) ?? '') in integerFormats;
  return (
    isStructFloat(node) &&
    (node.kind === 'call' || (node.kind === 'property' && /^(magnitude|sqrMagnitude)$/.test(node.property.name)))
  );
}
