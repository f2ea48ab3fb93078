/*
 * The part of overflow.ts for `long` and `ulong`. A result is wrapped in more places than its value needs: V8 keeps a
 * bigint in a register only while no unwrapped result has to wait for a call or a read.
 */
import type { Facts } from '../analysis/facts.js';
import { type BoundBinary, type BoundExpression, storageKeyword } from '../semantics/index.js';
import { intrinsic, literal, wrapped } from './build.js';

/** Without its wrap, if the low 64 bits of what is made from it are right either way. */
const unwrapped = (node: BoundExpression) =>
  node.kind === 'wrap' && !node.isChecked && node.operand.kind !== 'unary' ? node.operand : node;

/** Whether it reads only constants and local variables, and calls nothing. */
function isImmediate(facts: Facts, operand: BoundExpression): boolean {
  const node = unwrapped(operand);
  if (node.kind === 'variable') return !facts.isInBox(node.variable);
  if (node.kind === 'conversion') return node.operand.kind === 'literal';
  if (node.kind !== 'binary') return node.kind === 'literal';
  return /^[+*&|^-]$/.test(node.operator) && isImmediate(facts, node.left) && isImmediate(facts, node.right);
}

export function lowerLong(facts: Facts, node: BoundBinary, mayDivideByNegative: boolean): BoundExpression {
  const { operator, left, right, isChecked } = node;
  const isSigned = storageKeyword(node.type) === 'long';
  if (isChecked && /^[+*-]$/.test(operator)) return wrapped(node, true);
  if (operator === '/') return isSigned && mayDivideByNegative ? intrinsic(node, 'divideLong', left, right) : node;
  if (operator === '%')
    return isSigned && !mayDivideByNegative
      ? node
      : intrinsic(node, isSigned ? 'remainderLong' : 'remainderULong', left, right);
  if (operator !== '<<' && operator !== '>>')
    return wrapped({ ...node, left: isImmediate(facts, right) ? unwrapped(left) : left, right: unwrapped(right) });
  if (typeof right.constant === 'number') {
    const value = operator === '<<' ? unwrapped(left) : left.kind === 'wrap' ? left : wrapped(left);
    return wrapped({ ...node, left: value, right: literal(node, BigInt(right.constant & 63)) });
  }
  if (operator === '>>') return wrapped(intrinsic(node, isSigned ? 'shiftRight' : 'shiftRightUnsigned', left, right));
  const power = intrinsic(node, 'bit', right);
  return wrapped(left.kind === 'literal' && left.constant === 1n ? power : { ...node, operator: '*', right: power });
}
