/** The nodes that only the passes in src/lower make. */
import type { BoundExpression, BoundFunction, Node } from './expressions.js';
import type { BoundBody } from './statements.js';
import type { LocalSymbol } from './symbols.js';

/** A float that was computed in 64 bits, cut to 32. As a `ref` argument, it cuts what is written. */
export interface BoundRounding extends Node<'rounding'> {
  readonly operand: BoundExpression;
}

/** A call of a function of `playerloop/dotnet` or, if the name starts with `Math.`, of JavaScript's own. */
export interface BoundIntrinsic extends Node<'intrinsic'> {
  readonly name: string;
  readonly elements: readonly BoundExpression[];
}

/** Runs the steps for their effects, and then gives `value`. */
export interface BoundSequence extends Node<'sequence'> {
  readonly steps: readonly BoundExpression[];
  readonly value: BoundExpression;
}

/** Declares a temporary before the current statement, and stores the value in it. */
export interface BoundSpill extends Node<'spill'> {
  readonly local: LocalSymbol;
  readonly value: BoundExpression;
}

/** A new struct with the same value. If nothing could tell, it is elided, and only makes a read-only type writable. */
export interface BoundCopy extends Node<'copy'> {
  readonly operand: BoundExpression;
  readonly isElided: boolean;
}

/** An assignment that copies the value's fields into the struct that the target has. */
export interface BoundFill extends Node<'fill'> {
  readonly target: BoundExpression;
  readonly value: BoundExpression;
}

/** Brings a whole number into the range of its type, or throws if it is checked. */
export interface BoundWrap extends Node<'wrap'> {
  readonly operand: BoundExpression;
  readonly isChecked: boolean;
}

/** The `{ value }` box that holds a variable or a `ref` result, or a new one that holds the operand. */
export interface BoundBox extends Node<'box' | 'newBox'> {
  readonly operand: BoundExpression;
}

/** A box that reads and writes some other place. */
export interface BoundAccessors extends Node<'accessors'> {
  readonly value: BoundExpression;
  readonly inner: BoundFunction;
}

/** Runs the body of an async method as a generator, and gives its task. */
export interface BoundAsyncRun extends Node<'asyncRun'> {
  readonly runner: 'asyncVoid' | 'asyncTask' | 'asyncAwaitable';
  readonly body: BoundBody;
}

export type LoweredExpression =
  | BoundRounding
  | BoundIntrinsic
  | BoundSequence
  | BoundSpill
  | BoundCopy
  | BoundFill
  | BoundWrap
  | BoundBox
  | BoundAccessors
  | BoundAsyncRun;
