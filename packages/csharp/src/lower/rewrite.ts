/** How a pass goes through the tree. */
import { type BoundExpression, type BoundNode, mapChildren } from '../semantics/index.js';

/** `node` has its children rewritten already, and `original` has not. `isUsed` is false if only its effects count. */
type Rule = (node: BoundNode, isUsed: boolean, original: BoundNode, parent?: BoundNode) => BoundNode;

function usesValueOf(parent: BoundNode, child: BoundNode, isUsed: boolean): boolean {
  switch (parent.kind) {
    case 'expression':
      return false;
    case 'for':
      return child === parent.condition;
    case 'new':
    case 'with':
      return !parent.initializer?.steps.includes(child as BoundExpression);
    case 'type':
      return !parent.steps?.includes(child as BoundExpression);
    case 'accessors':
      return child === parent.value;
    case 'sequence':
      return isUsed && child === parent.value;
    case 'conditionalAccess':
      return isUsed || child !== parent.access;
    default:
      return true;
  }
}

/** Replaces each node by what the rule gives for it, from the leaves up. */
export function rewrite<Code extends object>(code: Code, rule: Rule): Code {
  const visit = (node: BoundNode, isUsed: boolean, parent?: BoundNode): BoundNode =>
    rule(
      mapChildren(node, (child) => visit(child, usesValueOf(node, child, isUsed), node)),
      isUsed,
      node,
      parent,
    );
  return mapChildren(code, (node) => visit(node, true));
}

export const isExpression = (node: BoundNode): node is BoundExpression => 'type' in node && !('inputType' in node);

/** The code with `value` wherever it had the placeholder. */
export function substituted(
  code: BoundExpression,
  placeholder: BoundExpression,
  value: BoundExpression,
): BoundExpression {
  return rewrite([code], (node) => (node === placeholder ? value : node))[0];
}
