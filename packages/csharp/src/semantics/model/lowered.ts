/** The nodes that only the passes in src/lower make. */
import type { BoundExpression, Node } from './expressions.js';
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

export type LoweredExpression = BoundRounding | BoundIntrinsic | BoundSequence | BoundSpill;
