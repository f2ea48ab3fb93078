import type { Expression } from './expressions.js';
import type { Node } from './node.js';
import type { TypeSyntax } from './types.js';

export interface SingleDesignation extends Node<'SingleDesignation'> {
  name: string;
}

export type DiscardDesignation = Node<'DiscardDesignation'>;

/** The `(a, b)` of `var (a, b)`. */
export interface TupleDesignation extends Node<'TupleDesignation'> {
  elements: Designation[];
}

export type Designation = SingleDesignation | DiscardDesignation | TupleDesignation;

export type DiscardPattern = Node<'DiscardPattern'>;

/** A bare name such as `A.B` is always this, since only binding can tell a constant from a type. */
export interface ConstantPattern extends Node<'ConstantPattern'> {
  expression: Expression;
}

/** `T name`, or a lone type that cannot be a constant: `int`, `A[]`, `List<A>`. */
export interface TypePattern extends Node<'TypePattern'> {
  type: TypeSyntax;
  designation?: Designation;
}

export interface VarPattern extends Node<'VarPattern'> {
  designation: Designation;
}

export interface RelationalPattern extends Node<'RelationalPattern'> {
  operator: '<' | '<=' | '>' | '>=';
  expression: Expression;
}

export interface NotPattern extends Node<'NotPattern'> {
  pattern: Pattern;
}

/** Brackets around a pattern leave no node. */
export interface BinaryPattern extends Node<'BinaryPattern'> {
  operator: 'and' | 'or';
  left: Pattern;
  right: Pattern;
}

/** `{ A.B: p }` is read as `{ A: { B: p } }`. */
export interface Subpattern extends Node<'Subpattern'> {
  name?: string;
  pattern: Pattern;
}

/** `T (a, b) { P: c } name`, with at least one of the two lists. */
export interface RecursivePattern extends Node<'RecursivePattern'> {
  type?: TypeSyntax;
  positional?: Subpattern[];
  properties?: Subpattern[];
  designation?: Designation;
}

export type Pattern =
  | DiscardPattern
  | ConstantPattern
  | TypePattern
  | VarPattern
  | RelationalPattern
  | NotPattern
  | BinaryPattern
  | RecursivePattern;
