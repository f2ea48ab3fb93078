import type { Parameter } from './declarations.js';
import type { Commented, Enclosing, Node } from './node.js';
import type { Designation, Pattern } from './patterns.js';
import type { Query } from './queries.js';
import type { Block } from './statements.js';
import type { PredefinedType, TypeSyntax } from './types.js';

/** A number has the type that C# gives it by suffix and size. A `float` value is not rounded to 32 bits. */
export type LiteralValue =
  | { type: 'int' | 'uint' | 'float' | 'double' | 'decimal'; value: number }
  | { type: 'long' | 'ulong'; value: bigint }
  | { type: 'string' | 'char'; value: string }
  | { type: 'bool'; value: boolean }
  | { type: 'null'; value: null };

/** `text` is the literal as written. */
export type Literal = Node<'Literal'> & LiteralValue & { text: string };

export interface Interpolation extends Node<'Interpolation'> {
  expression: Expression;
  alignment?: Expression;
  format?: string;
}

/** Text parts have their escapes and doubled braces resolved. */
export interface InterpolatedString extends Node<'InterpolatedString'> {
  parts: (string | Interpolation)[];
}

/** `a`, `A<T>` or `global::A`. `nameof(x)` is an invocation of the name `nameof`, and a discard is the name `_`. */
export interface Name extends Node<'Name'> {
  alias?: string;
  name: string;
  typeArguments: TypeSyntax[];
}

export type This = Node<'This'>;
export type Base = Node<'Base'>;

export interface Parenthesized extends Node<'Parenthesized'> {
  expression: Expression;
}

export interface Argument extends Node<'Argument'> {
  name?: string;
  modifier?: 'ref' | 'out' | 'in';
  expression: Expression;
}

export interface Tuple extends Node<'Tuple'> {
  elements: Argument[];
}

/** `p->x` is read as `(*p).x`. */
export interface MemberAccess extends Node<'MemberAccess'> {
  target: Expression;
  name: string;
  typeArguments: TypeSyntax[];
}

export interface Invocation extends Node<'Invocation'> {
  target: Expression;
  arguments: Argument[];
}

export interface ElementAccess extends Node<'ElementAccess'> {
  target: Expression;
  arguments: Argument[];
}

/** In `a?.b.c()`, `whenNotNull` is `.b.c()`: the whole rest of the chain, with a `ConditionalReceiver` for `a`. */
export interface ConditionalAccess extends Node<'ConditionalAccess'> {
  target: Expression;
  whenNotNull: Expression;
}

export type ConditionalReceiver = Node<'ConditionalReceiver'>;

/** `^` counts from the end; `&` and `*` are pointer operators. */
export type UnaryOperator = '+' | '-' | '!' | '~' | '++' | '--' | '^' | '&' | '*';

export interface Unary extends Node<'Unary'> {
  operator: UnaryOperator;
  operand: Expression;
}

/** `!` only silences a nullability warning. */
export interface Postfix extends Node<'Postfix'> {
  operator: '++' | '--' | '!';
  operand: Expression;
}

export type ArithmeticOperator = '+' | '-' | '*' | '/' | '%' | '&' | '|' | '^' | '<<' | '>>' | '>>>';
export type BinaryOperator = ArithmeticOperator | '==' | '!=' | '<' | '<=' | '>' | '>=' | '&&' | '||' | '??';
export type AssignmentOperator = '=' | `${ArithmeticOperator | '??'}=`;

export interface Binary extends Node<'Binary'> {
  operator: BinaryOperator;
  left: Expression;
  right: Expression;
}

/** A deconstruction has a `Tuple` or a `DeclarationExpression` on its left. */
export interface Assignment extends Node<'Assignment'> {
  operator: AssignmentOperator;
  left: Expression;
  right: Expression;
}

export interface Conditional extends Node<'Conditional'> {
  condition: Expression;
  whenTrue: Expression;
  whenFalse: Expression;
}

export interface Cast extends Node<'Cast'> {
  type: TypeSyntax;
  operand: Expression;
}

export interface As extends Node<'As'> {
  operand: Expression;
  type: TypeSyntax;
}

/** `x is T` too: see `ConstantPattern` and `TypePattern`. */
export interface Is extends Node<'Is'> {
  operand: Expression;
  pattern: Pattern;
}

export interface SwitchArm extends Node<'SwitchArm'>, Commented {
  pattern: Pattern;
  guard?: Expression;
  value: Expression;
}

export interface SwitchExpression extends Node<'SwitchExpression'>, Enclosing {
  operand: Expression;
  arms: SwitchArm[];
}

/** Also `delegate (int x) { }`. */
export interface Lambda extends Node<'Lambda'> {
  isAsync: boolean;
  parameters: Parameter[];
  /** `delegate { }`, which fits any parameter list. */
  omitsParameters: boolean;
  body: Block | Expression;
}

/** `Name = value` in an object initializer. */
export interface MemberInitializer extends Node<'MemberInitializer'> {
  name: string;
  value: Expression | Initializer;
}

/** `[key] = value` in an object initializer. */
export interface IndexInitializer extends Node<'IndexInitializer'> {
  arguments: Argument[];
  value: Expression | Initializer;
}

/** An `Initializer` among the elements is a row of an array, or the arguments of one `Add`. */
export type InitializerElement = (Expression | Initializer | MemberInitializer | IndexInitializer) & Commented;

/** The braces of an array, collection or object initializer. An array's holds no member or index initializers. */
export interface Initializer extends Node<'Initializer'>, Enclosing {
  elements: InitializerElement[];
}

/** Without a type, it is `new(...)`. */
export interface ObjectCreation extends Node<'ObjectCreation'> {
  type?: TypeSyntax;
  arguments: Argument[];
  initializer?: Initializer;
}

/** `new int[3][]` has the element type `int[]`, rank 1 and one size. `new[] { }` has no element type. */
export interface ArrayCreation extends Node<'ArrayCreation'> {
  elementType?: TypeSyntax;
  rank: number;
  sizes: Expression[];
  initializer?: Initializer;
  isStackAlloc: boolean;
}

/** A member with no name takes it from its value. */
export interface AnonymousObject extends Node<'AnonymousObject'> {
  members: { name?: string; value: Expression }[];
}

/** `[a, ..b]` */
export interface CollectionExpression extends Node<'CollectionExpression'> {
  elements: { isSpread: boolean; value: Expression }[];
}

export interface With extends Node<'With'> {
  operand: Expression;
  initializer: Initializer;
}

export interface TypeOf extends Node<'TypeOf'> {
  type: TypeSyntax;
}

export interface SizeOf extends Node<'SizeOf'> {
  type: TypeSyntax;
}

export interface Default extends Node<'Default'> {
  type?: TypeSyntax;
}

export interface CheckedExpression extends Node<'CheckedExpression'> {
  isChecked: boolean;
  operand: Expression;
}

export interface Await extends Node<'Await'> {
  operand: Expression;
}

export interface ThrowExpression extends Node<'ThrowExpression'> {
  operand: Expression;
}

/** `ref x`, as the value of a ref local or a ref return. */
export interface RefExpression extends Node<'RefExpression'> {
  operand: Expression;
}

export interface Range extends Node<'Range'> {
  from?: Expression;
  to?: Expression;
}

/** `out int x`, `var (a, b)`, and each half of `(int a, var b) = ...`. */
export interface DeclarationExpression extends Node<'DeclarationExpression'> {
  type: TypeSyntax;
  designation: Designation;
}

export type Expression =
  | Literal
  | InterpolatedString
  | Name
  | PredefinedType
  | This
  | Base
  | Parenthesized
  | Tuple
  | MemberAccess
  | Invocation
  | ElementAccess
  | ConditionalAccess
  | ConditionalReceiver
  | Unary
  | Postfix
  | Binary
  | Assignment
  | Conditional
  | Cast
  | As
  | Is
  | SwitchExpression
  | Lambda
  | ObjectCreation
  | ArrayCreation
  | AnonymousObject
  | CollectionExpression
  | With
  | TypeOf
  | SizeOf
  | Default
  | CheckedExpression
  | Await
  | ThrowExpression
  | RefExpression
  | Range
  | DeclarationExpression
  | Query;
