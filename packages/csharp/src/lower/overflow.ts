/**
 * Gives whole numbers C#'s wrap-around and division, where analysis/ranges.ts cannot show that the plain operator will do.
 *
 *     a + b - c   becomes   wrap(a + b - c)
 *     a * b       becomes   Math.imul(a, b)
 *     a / b       becomes   divide(a, b), which throws for zero
 *     i % 4 + 1   stays as it is, if i counts up from 0
 */
import type { Facts } from '../analysis/facts.js';
import { intRange, isWithin, type Range, rangeOfType } from '../analysis/ranges.js';
import {
  type BoundBinary,
  type BoundExpression,
  type BoundNode,
  type BoundUnary,
  integerFormats,
  isComparison,
  isEnum,
  type Keyword,
  storageKeyword,
} from '../semantics/index.js';
import { binary, intrinsic, literal, wrapped } from './build.js';
import { lowerLong } from './longs.js';
import type { Pass } from './pass.js';
import { rewrite } from './rewrite.js';

const keywordAt = ({ type }: BoundExpression) => storageKeyword(type) as Keyword;
const isWhole = (node: BoundExpression) => !!integerFormats[keywordAt(node)];

export const lowerOverflow: Pass = (code, facts) =>
  rewrite(code, (node, _, original, parent) => {
    const { ranges } = facts;
    if (node.kind === 'binary' && /^(numeric|enum)$/.test(node.family) && isWhole(node))
      return lowerBinary(facts, node, original as BoundBinary, parent);
    if (node.kind === 'unary' && !node.method && isWhole(node)) return lowerUnary(node);
    if (original.kind === 'conversion' && original.conversion === 'numeric' && isWhole(original.operand))
      return fitsIn(ranges.of(original.operand), keywordAt(original))
        ? { ...(node as typeof original), isInRange: true }
        : node;
    // A small whole number is a float already.
    const source =
      original.kind === 'rounding' &&
      original.operand.kind === 'conversion' &&
      original.operand.conversion === 'numeric' &&
      original.operand.operand;
    return node.kind === 'rounding' && source && isWhole(source) && isWithin(ranges.of(source), [-(2 ** 24), 2 ** 24])
      ? node.operand
      : node;
  });

/** Ranges are doubles, so those beyond 2^53 prove nothing. */
function fitsIn(range: Range, keyword: Keyword): boolean {
  return isWithin(range, rangeOfType(keyword)) && isWithin(range, [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER]);
}

const isSum = (node: BoundNode | undefined): node is BoundBinary & { operator: '+' | '-' } =>
  node?.kind === 'binary' &&
  node.family === 'numeric' &&
  !node.isChecked &&
  (node.operator === '+' || node.operator === '-');

/** The sum of constants without wrap-around, or NaN. */
function plainValue(node: BoundExpression): number {
  if (!isSum(node)) return Number(node.constant ?? Number.NaN);
  return plainValue(node.left) + (node.operator === '+' ? 1 : -1) * plainValue(node.right);
}

/** The ranges are those of `original`, whose operands are not yet wrapped. */
function lowerBinary(
  facts: Facts,
  node: BoundBinary,
  original: BoundBinary,
  parent: BoundNode | undefined,
): BoundExpression {
  const { operator, left, right, isChecked } = node;
  const keyword = keywordAt(node);
  const { ranges } = facts;
  if (integerFormats[keyword]?.bits === 64) return lowerLong(facts, node, ranges.of(original.right)[0] < 0);
  if (isSum(original)) {
    const staysIn = (part: BoundExpression): boolean =>
      !isSum(part) || (fitsIn(ranges.unwrapped(part) as Range, keyword) && staysIn(part.left) && staysIn(part.right));
    // Wrapping once at the end gives what wrapping each step would.
    return isSum(parent) || node.isInRange || staysIn(original) || node.constant === plainValue(original)
      ? node
      : wrapped(node);
  }
  const [[leastLeft], [leastRight]] = [ranges.of(original.left), ranges.of(original.right)];
  const isNatural = leastLeft >= 0 && leastRight >= 0;
  switch (operator) {
    case '*': {
      if (isChecked) return wrapped(node, true);
      if (isNatural && isWithin(ranges.unwrapped(original) ?? intRange, [0, intRange[1]])) return node;
      const product = intrinsic(node, 'Math.imul', left, right);
      return keyword === 'int' ? product : wrapped(product);
    }
    case '/':
      return leastRight > 0 ? wrapped(node) : intrinsic(node, 'divide', left, right);
    case '%': {
      if (leastRight <= 0) return intrinsic(node, 'remainder', left, right);
      // V8 takes a large uint for a double, whose remainder is slow, unless it sees `>>> 0`.
      if (keyword === 'uint' && left.kind !== 'wrap') return { ...node, left: wrapped(left) };
      // A negative number may leave -0, which only a comparison cannot tell from 0.
      return isNatural || (parent?.kind === 'binary' && isComparison(parent.operator)) ? node : wrapped(node);
    }
    case '+':
    case '-':
      return wrapped(node, isChecked);
    default:
      return keyword === 'uint' && operator !== '>>' ? wrapped(node) : node;
  }
}

function lowerUnary(node: BoundUnary): BoundExpression {
  // V8 computes `^` of bigints in a register, and not `~`.
  if (node.operator === '~' && integerFormats[keywordAt(node)]?.bits === 64 && !isEnum(node.type))
    return wrapped(binary(node, 'numeric', node.operand, '^', literal(node, -1n)));
  if (node.operator === '~') return integerFormats[keywordAt(node)]?.isSigned ? node : wrapped(node);
  return node.operator !== '-' || Number(node.operand.constant) > 0 ? node : wrapped(node, node.isChecked);
}
