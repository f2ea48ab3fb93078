/*
 * Arithmetic on `long` and `ulong`. `long(x)` and `ulong(x)` cut a result to 64 bits, and they stand in more places
 * than its value needs: V8 keeps a bigint in a register only while no uncut result has to wait for a call or a read.
 */
import { type BoundBinary, type BoundExpression, type Keyword, storageKeyword } from '../../semantics/index.js';
import { binary, number } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { isInBox } from './members.js';
import type { Writer } from './writer.js';

export type LongKeyword = 'long' | 'ulong';

export const isLong = (keyword: Keyword | undefined): keyword is LongKeyword =>
  keyword === 'long' || keyword === 'ulong';

/** The code's low 64 bits. */
export function cutToLong(writer: Writer, code: Expression, keyword: LongKeyword): Expression {
  const cut = writer.helper(keyword, code);
  const nameOf = (each: Expression) => each.kind === 'call' && each.callee.kind === 'word' && each.callee.text;
  return nameOf(code) === nameOf(cut) ? code : cut;
}

/** An operation that is not checked for overflow. */
export function longArithmetic(writer: Writer, node: BoundBinary, keyword: LongKeyword): Expression {
  const { operator, left, right } = node;
  if (operator !== '/' && operator !== '%') return cutToLong(writer, uncut(writer, node, keyword), keyword);
  const [a, b] = [writer.expression(left), writer.expression(right)];
  if (keyword === 'ulong') return operator === '%' ? writer.helper('remainderULong', a, b) : binary(a, '/', b);
  if (writer.analysis.ranges.of(right)[0] >= 0) return binary(a, operator, b);
  return writer.helper(operator === '/' ? 'divideLong' : 'remainderLong', a, b);
}

/** Whether the low 64 bits of its result are right without cutting it first. */
const mayStayUncut = (node: BoundExpression): node is BoundBinary =>
  node.kind === 'binary' &&
  node.family === 'numeric' &&
  !node.isLifted &&
  !node.isChecked &&
  isLong(storageKeyword(node.type)) &&
  !/^[/%]$/.test(node.operator);

/** Whether it reads only constants and local variables, and calls nothing. */
function isImmediate(writer: Writer, node: BoundExpression): boolean {
  if (node.kind === 'variable') return !isInBox(writer, node.variable);
  if (node.kind === 'conversion') return node.operand.kind === 'literal';
  if (!mayStayUncut(node)) return node.kind === 'literal';
  return !/<|>/.test(node.operator) && isImmediate(writer, node.left) && isImmediate(writer, node.right);
}

function uncut(writer: Writer, { operator, left, right }: BoundBinary, keyword: LongKeyword): Expression {
  const operand = (node: BoundExpression, mustWait: boolean) =>
    mayStayUncut(node) && !mustWait ? uncut(writer, node, keyword) : writer.expression(node);
  const count = typeof right.constant === 'number' ? number(BigInt(right.constant & 63)) : undefined;
  if (operator === '>>') {
    const value = writer.expression(left);
    if (count) return binary(cutToLong(writer, value, keyword), '>>', count);
    return writer.helper(keyword === 'long' ? 'shiftRight' : 'shiftRightUnsigned', value, writer.expression(right));
  }
  if (operator === '<<') {
    if (count) return binary(operand(left, false), '<<', count);
    const value = left.kind === 'literal' && left.constant === 1n ? undefined : writer.expression(left);
    const power = writer.helper('bit', writer.expression(right));
    return value ? binary(value, '*', power) : power;
  }
  return binary(operand(left, !isImmediate(writer, right)), operator, operand(right, false));
}
