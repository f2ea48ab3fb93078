import type { SyntaxNode } from '../semantics/index.js';

/** The place alone, for a node that a pass adds, so that its comments are not written twice. */
export const spanOf = ({ kind, start, end }: SyntaxNode): SyntaxNode => ({ kind, start, end });
