import type { Span } from '#source';
import { followsBlankLine } from '../lexer/lexer.js';
import type { Comment, Commented } from '../tree/node.js';
import type { Cursor } from './cursor.js';

/** Hands out a file's comments in order, so that each lands on one node. */
export class CommentQueue {
  #next = 0;

  constructor(
    private readonly cursor: Cursor,
    private readonly comments: Comment[],
  ) {}

  /** Those not yet handed out that start before `offset`. */
  before(offset: number): Comment[] | undefined {
    const first = this.#next;
    while (this.#next < this.comments.length && this.comments[this.#next].start < offset) this.#next++;
    return this.#next > first ? this.comments.slice(first, this.#next) : undefined;
  }

  /** Parses a node, and gives it the comments above it, after it on its line, and left over inside it. */
  around<T extends Span>(parse: () => T): T & Commented {
    const above = this.before(this.cursor.start);
    const node: T & Commented = parse();
    const inside = this.before(node.end);
    if (above || inside) node.leading = [...(above ?? []), ...(inside ?? [])];
    const trailing = this.#restOfLine();
    if (trailing) node.trailing = trailing;
    if (followsBlankLine(this.cursor.file.text, node.start)) node.blankBefore = true;
    return node;
  }

  #restOfLine(): Comment[] | undefined {
    const { cursor } = this;
    const next = cursor.tokens[cursor.index + (cursor.at(',') ? 1 : 0)];
    if (!(this.comments[this.#next]?.start < next.start)) return undefined;
    const lineEnd = cursor.file.text.slice(cursor.end, next.start).indexOf('\n');
    if (lineEnd >= 0) return this.before(cursor.end + lineEnd);
    // With more code on the line, a comment belongs to that code.
    return next.kind === 'End' || next.kind === '}' ? this.before(next.start) : undefined;
  }
}
