/**
 * The syntax tree is plain data. Every node has a `kind` and a span; an absent part is `undefined` and an absent list
 * is empty. Names are bare strings: `@class` is `class`, with escapes resolved.
 *
 * Comments hang on the nodes that start lines (see `Commented`). One written anywhere else, such as in the middle of
 * an expression, moves to the `leading` of the nearest such node around it, so that each is in the tree exactly once.
 */
import type { Span } from '#source';

export interface Node<Kind extends string> extends Span {
  kind: Kind;
}

export interface Comment extends Span {
  /** `doc` is one `///` line or a whole `/**` comment. `region` is a `#region` or `#endregion` line. */
  style: 'line' | 'block' | 'doc' | 'region';
  /** As written, with its delimiters. */
  text: string;
  blankBefore: boolean;
}

/** Statements, members, types, namespaces, usings, accessors, enum members, switch sections and arms, and initializer elements. */
export interface Commented {
  leading?: Comment[];
  /** On the node's last line, after it. */
  trailing?: Comment[];
  /** Whether an empty line lies right above the node itself, below any leading comments. */
  blankBefore?: boolean;
}

/** A node that ends with `}` or the end of the file. */
export interface Enclosing {
  /** The comments after its last child. */
  closing?: Comment[];
}

/** Stands for a statement or member that could not be read. Its diagnostic is in the tree's list already. */
export interface Unreadable {
  message: string;
}
