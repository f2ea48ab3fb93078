import type { SourceFile } from '#source';
import { type Lines, measureLines } from '../lexer/brackets.js';
import type { Token } from '../lexer/token.js';
import type { Expression } from '../tree/expressions.js';
import type { Comment } from '../tree/node.js';
import type { Block } from '../tree/statements.js';
import { CommentQueue } from './comments.js';
import { Cursor, type Failure } from './cursor.js';

/**
 * The state of one recursive-descent parse. The rules are functions in this folder, one file to a part of the
 * grammar. The grammar is circular and imports are not, so a rule reaches back up through the three abstract methods.
 */
export abstract class Parser extends Cursor {
  readonly comments: CommentQueue;
  /** What `typeEnd` has found at each token, or 0. */
  readonly typeEnds: Int32Array;
  /** Inside a query, its words end an expression. */
  inQuery = false;
  #lines: Lines | undefined;

  constructor(file: SourceFile, tokens: Token[], comments: Comment[]) {
    super(file, tokens);
    this.comments = new CommentQueue(this, comments);
    this.typeEnds = new Int32Array(tokens.length);
  }

  /** Only needed after a mistake. */
  get lines(): Lines {
    this.#lines ??= measureLines(this.tokens, this.file.text);
    return this.#lines;
  }

  abstract expression(): Expression;

  /** An expression whose operators all bind at least as tightly as `precedence`. */
  abstract operand(precedence: number): Expression;

  abstract block(): Block;

  abstract report(failure: Failure): void;
}
