/** Short ways for a pass to make nodes. `like` gives a new node its place in the source and its type. */
import {
  argumentsOf,
  type BoundArgument,
  type BoundAssignment,
  type BoundBinary,
  type BoundCopy,
  type BoundExpression,
  type BoundIntrinsic,
  type BoundNode,
  type BoundPlaceholder,
  type BoundVariable,
  type ConstantValue,
  type SyntaxNode,
  type VariableSymbol,
} from '../semantics/index.js';

export type Like = Pick<BoundExpression, 'syntax' | 'type' | 'constant'>;

/** The place alone, for a node that a pass adds, so that its comments are not written twice. */
export const spanOf = ({ kind, start, end }: SyntaxNode): SyntaxNode => ({ kind, start, end });

export function intrinsic(
  { syntax, type, constant }: Like,
  name: string,
  ...elements: BoundExpression[]
): BoundIntrinsic {
  return { kind: 'intrinsic', syntax, type, constant, name, elements };
}

export function literal({ syntax, type }: Like, constant: ConstantValue): BoundExpression {
  return { kind: 'literal', syntax: spanOf(syntax), type, constant };
}

export const placeholder = ({ syntax, type }: Like): BoundPlaceholder => ({ kind: 'placeholder', syntax, type });

export function read(variable: VariableSymbol, syntax = variable.syntax): BoundVariable {
  return { kind: 'variable', syntax, type: variable.type, variable };
}

export function assignment(target: BoundExpression, value: BoundExpression): BoundAssignment {
  return { kind: 'assignment', syntax: spanOf(target.syntax), type: target.type, target, value };
}

export function binary(
  like: Like,
  family: BoundBinary['family'],
  left: BoundExpression,
  operator: BoundBinary['operator'],
  right: BoundExpression,
): BoundBinary {
  return {
    kind: 'binary',
    syntax: like.syntax,
    type: like.type,
    family,
    left,
    operator,
    right,
    isLifted: false,
    isChecked: false,
  };
}

export function sequence(
  steps: BoundExpression[],
  value: BoundExpression,
  { syntax, type }: Like = value,
): BoundExpression {
  return { kind: 'sequence', syntax, type, steps, value };
}

export function copy(operand: BoundExpression, isElided = false): BoundCopy {
  return { kind: 'copy', syntax: operand.syntax, type: operand.type, operand, isElided };
}

/** The same call, operator or conversion, with other values for `argumentsOf` it. */
export function withArguments<Node extends BoundNode>(
  node: Node,
  change: (argument: BoundArgument) => BoundExpression,
): Node {
  const args = argumentsOf(node);
  const values = args.map(change);
  if (values.every((value, at) => value === args[at].value)) return node;
  if ('arguments' in node) return { ...node, arguments: args.map((each, at) => ({ ...each, value: values[at] })) };
  return node.kind === 'binary' ? { ...node, left: values[0], right: values[1] } : { ...node, operand: values[0] };
}

export function wrapped(operand: BoundExpression, isChecked = false): BoundExpression {
  return { kind: 'wrap', syntax: operand.syntax, type: operand.type, constant: operand.constant, operand, isChecked };
}
