/** Constant `float` expressions, which C# folds in 32 bits at each step. */

import { shortestFloat } from '#source';
import { type BoundExpression, type BoundRounding, foldReal, keywordOf, mapChildren } from '../semantics/index.js';

/** What a person would write for a float: 0.1 for 0.10000000149011612. */
export function shortestDecimalOf(value: number): number {
  // Infinity, NaN and whole numbers such as 2147483648 are short as they are.
  return Math.fround(value) === value && String(value).length > 10 ? shortestFloat(value) : value;
}

export function rounding(operand: BoundExpression, constant = operand.constant): BoundRounding {
  return { kind: 'rounding', syntax: operand.syntax, type: operand.type, constant, operand };
}

/** The expression with one rounding at most, if that gives C#'s value, and else with one for each step. */
export function exactConstant(node: BoundExpression): BoundExpression {
  const plain = plainly(node);
  const exact = Math.fround(plain.constant as number) === node.constant ? plain : inDoubles(node, exactConstant);
  return Object.is(exact.constant, node.constant) ? exact : rounding(exact, node.constant);
}

/** With no rounding, for an API that does its own. */
export function constantAsWritten(node: BoundExpression): BoundExpression {
  const exact = exactConstant(node);
  return exact.kind === 'rounding' ? exact.operand : exact;
}

const plainly = (node: BoundExpression): BoundExpression => inDoubles(node, plainly);

/** The node without its own rounding. Its `constant` is what JavaScript computes for it. */
function inDoubles(node: BoundExpression, lowerPart: (part: BoundExpression) => BoundExpression): BoundExpression {
  const value = node.constant as number;
  if (keywordOf(node.type) !== 'float') return node;
  switch (node.kind) {
    case 'literal':
      return { ...node, constant: shortestDecimalOf(value) };
    case 'unary': {
      const operand = lowerPart(node.operand);
      return { ...node, operand, constant: (node.operator === '-' ? -1 : 1) * (operand.constant as number) };
    }
    case 'binary': {
      const [left, right] = [lowerPart(node.left), lowerPart(node.right)];
      return { ...node, left, right, constant: foldReal(node.operator, Number(left.constant), Number(right.constant)) };
    }
    case 'conversion': {
      const operand = keywordOf(node.operand.type) === 'float' ? lowerPart(node.operand) : node.operand;
      return { ...node, operand, constant: typeof operand.constant === 'string' ? value : Number(operand.constant) };
    }
    case 'field':
      // The engine's constants, such as `Mathf.PI`, are doubles.
      return node.field.module === 'playerloop' && Number.isFinite(value) ? rounding(node) : node;
    default:
      return mapChildren(node, (part) =>
        'constant' in part && keywordOf(part.type) === 'float' ? exactConstant(part) : part,
      );
  }
}
