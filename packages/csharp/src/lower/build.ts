/** Short ways for a pass to make nodes. `like` gives a new node its place in the source and its type. */
import type { BoundExpression, BoundIntrinsic, SyntaxNode } from '../semantics/index.js';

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
