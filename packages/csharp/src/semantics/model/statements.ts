/** Typed statements, one for each statement of the source. */

import type { BoundArgument, BoundExpression, BoundFunction, BoundTargets } from './expressions.js';
import type { BoundPattern } from './patterns.js';
import type { LabelSymbol, LocalSymbol, MethodSymbol, Problem } from './symbols.js';
import type { SyntaxNode } from './syntax-node.js';
import type { NamedType, Type } from './types.js';

interface Node<Kind extends string> {
  readonly kind: Kind;
  readonly syntax: SyntaxNode;
  /** Variables that its own expressions and patterns declare (`out var x`, `is T x`); declare them before it. */
  readonly declares?: readonly LocalSymbol[];
}

/** A statement that cannot be translated. `declares` has the variables that later statements may name. */
export interface BoundError extends Node<'error'> {
  readonly problem: Problem;
}

/** Also `checked { }` and `unchecked { }`, whose operators know which they are in. */
export interface BoundBlock extends Node<'block'> {
  readonly statements: readonly BoundStatement[];
}

export type BoundSimpleStatement = Node<'empty' | 'break' | 'continue' | 'yieldBreak'>;

export interface BoundExpressionStatement extends Node<'expression'> {
  readonly expression: BoundExpression;
}

export interface BoundDeclarator {
  readonly syntax: SyntaxNode;
  readonly local: LocalSymbol;
  readonly value: BoundExpression | undefined;
}

export interface BoundDeclaration extends Node<'declaration'> {
  readonly declarators: readonly BoundDeclarator[];
}

export interface BoundLocalFunction extends Node<'localFunction'> {
  readonly method: MethodSymbol;
  readonly body: BoundBody;
}

export interface BoundIf extends Node<'if'> {
  readonly condition: BoundExpression;
  readonly whenTrue: BoundStatement;
  readonly whenFalse: BoundStatement | undefined;
}

export interface BoundWhile extends Node<'while' | 'do'> {
  readonly condition: BoundExpression;
  readonly body: BoundStatement;
}

export interface BoundFor extends Node<'for'> {
  readonly declaration: BoundDeclaration | undefined;
  readonly initializers: readonly BoundExpression[];
  readonly condition: BoundExpression | undefined;
  readonly iterators: readonly BoundExpression[];
  readonly body: BoundStatement;
}

export interface BoundForEach extends Node<'foreach'> {
  /** Not converted. */
  readonly collection: BoundExpression;
  /** The `GetEnumerator` that C# calls; none for arrays and strings. */
  readonly getEnumerator: MethodSymbol | undefined;
  /** From what the collection yields to the variable's type. */
  readonly element: BoundFunction;
  /** The variables of a deconstruction are not in `declares`. Lowering turns it into a statement that declares them. */
  readonly variable: LocalSymbol | BoundTargets | BoundExpressionStatement;
  readonly body: BoundStatement;
}

export interface BoundSwitch extends Node<'switch'> {
  readonly operand: BoundExpression;
  readonly sections: readonly BoundSwitchSection[];
}

export interface BoundSwitchSection {
  readonly syntax: SyntaxNode;
  readonly labels: readonly BoundSwitchLabel[];
  readonly statements: readonly BoundStatement[];
}

export interface BoundSwitchLabel {
  readonly syntax: SyntaxNode;
  /** Undefined for `default`. */
  readonly pattern: BoundPattern | undefined;
  readonly guard: BoundExpression | undefined;
}

/** `goto case` and `goto default`. */
export interface BoundGotoCase extends Node<'gotoCase'> {
  /** An index into the sections of the nearest switch. */
  readonly section: number;
}

export interface BoundGoto extends Node<'goto'> {
  readonly label: LabelSymbol;
}

/** It marks the next statement of its list. */
export interface BoundLabeled extends Node<'labeled'> {
  readonly label: LabelSymbol;
}

/** A `throw` without a value throws again what was caught. */
export interface BoundExit extends Node<'return' | 'throw'> {
  readonly value: BoundExpression | undefined;
}

export interface BoundYield extends Node<'yield'> {
  readonly value: BoundExpression;
}

export interface BoundTry extends Node<'try'> {
  readonly block: BoundBlock;
  readonly catches: readonly BoundCatch[];
  readonly finally: BoundBlock | undefined;
}

export interface BoundCatch {
  readonly syntax: SyntaxNode;
  readonly type: Type | undefined;
  readonly variable: LocalSymbol | undefined;
  readonly filter: BoundExpression | undefined;
  readonly block: BoundBlock;
}

export interface BoundUsing extends Node<'using'> {
  readonly resources: readonly BoundResource[];
  /** Undefined for `using var x = ...;`, which lasts to the end of the enclosing block. */
  readonly body: BoundStatement | undefined;
}

export interface BoundResource {
  readonly local: LocalSymbol | undefined;
  readonly value: BoundExpression | undefined;
}

export interface BoundLock extends Node<'lock'> {
  readonly operand: BoundExpression;
  readonly body: BoundStatement;
}

export type BoundStatement =
  | BoundError
  | BoundBlock
  | BoundSimpleStatement
  | BoundExpressionStatement
  | BoundDeclaration
  | BoundLocalFunction
  | BoundIf
  | BoundWhile
  | BoundFor
  | BoundForEach
  | BoundSwitch
  | BoundGotoCase
  | BoundGoto
  | BoundLabeled
  | BoundExit
  | BoundYield
  | BoundTry
  | BoundUsing
  | BoundLock;

/** The code of a method, accessor, local function or lambda. */
export interface BoundBody {
  readonly block: BoundBlock;
  /** Written as `=> x`: the block holds one `return`, `throw`, `expression` or `error`. */
  readonly isExpression: boolean;
  /** What an iterator yields; undefined in anything else. */
  readonly yieldType: Type | undefined;
  /** Set by lowering, on a struct's iterator or async method, which works on a copy. */
  readonly copiesThis?: boolean;
  /** A constructor's `base(...)` or `this(...)`, written or not; none if it would call that of `object`. */
  readonly chain?: BoundChain | BoundError;
}

export interface BoundChain extends Node<'base' | 'this'> {
  readonly method: MethodSymbol;
  readonly container: NamedType;
  readonly arguments: readonly BoundArgument[];
}

/** The initial value of a field, property or event, or the default of a parameter. */
export interface BoundInitializer extends Node<'initializer'> {
  readonly value: BoundExpression;
}
