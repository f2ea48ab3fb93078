import type { Commented, Enclosing, Node } from '../../syntax/index.js';

/** Any node of the syntax tree, as later stages need it: for its text, position and comments. */
export type SyntaxNode = Node<string> & Commented & Enclosing;
