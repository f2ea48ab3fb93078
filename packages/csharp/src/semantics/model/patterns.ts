import type { BoundExpression, BoundFunction, BoundPlaceholder } from './expressions.js';
import type { LocalSymbol, MethodSymbol } from './symbols.js';
import type { SyntaxNode } from './syntax-node.js';
import type { Type } from './types.js';

interface Node<Kind extends string> {
  readonly kind: Kind;
  readonly syntax: SyntaxNode;
  /** The type of the value that is tested. */
  readonly inputType: Type;
}

interface Binding {
  readonly variable: LocalSymbol | undefined;
  /** Set by lowering, if the variable gets a copy of what has matched. */
  readonly conversion?: BoundFunction;
}

/** `_` and `var x`, which match null too. */
export type BoundAnyPattern = Node<'any'> & Binding;

/** A constant (`==`), `null` included, or a relation. The constant has the input's type unless that is wider. */
export interface BoundConstantPattern extends Node<'constant'> {
  readonly operator: '==' | '<' | '>' | '<=' | '>=';
  readonly value: BoundExpression;
}

/** `T`, `T x`, `T (a, b) { P: c } x` and `{ }`. None matches null. */
export interface BoundTypePattern extends Node<'type'>, Binding {
  readonly type: Type;
  /** False if every input but null is a `type`. */
  readonly needsTypeTest: boolean;
  /** The input as a `type`. */
  readonly placeholder: BoundPlaceholder;
  /** Properties, fields and tuple elements, each read from `placeholder`. */
  readonly members: readonly { readonly value: BoundExpression; readonly pattern: BoundPattern }[];
  /** The positional patterns of anything but a tuple. */
  readonly deconstruct: { readonly method: MethodSymbol; readonly patterns: readonly BoundPattern[] } | undefined;
  /** Set by lowering: the call of `Deconstruct`, whose results are then among `members`. */
  readonly steps?: readonly BoundExpression[];
}

export interface BoundNotPattern extends Node<'not'> {
  readonly pattern: BoundPattern;
}

export interface BoundBinaryPattern extends Node<'and' | 'or'> {
  readonly left: BoundPattern;
  readonly right: BoundPattern;
}

export type BoundPattern =
  BoundAnyPattern | BoundConstantPattern | BoundTypePattern | BoundNotPattern | BoundBinaryPattern;
