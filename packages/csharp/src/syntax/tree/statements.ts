import type { Method } from './declarations.js';
import type { Expression, Initializer } from './expressions.js';
import type { Commented, Enclosing, Node, Unreadable } from './node.js';
import type { Pattern } from './patterns.js';
import type { TypeSyntax } from './types.js';

interface StatementNode<Kind extends string> extends Node<Kind>, Commented {}

export interface Block extends StatementNode<'Block'>, Enclosing {
  statements: Statement[];
}

export interface Declarator extends Node<'Declarator'> {
  name: string;
  initializer?: Expression | Initializer;
}

export interface LocalDeclaration extends StatementNode<'LocalDeclaration'> {
  /** `using` and `await using` dispose of the value at the end of the block. */
  modifier?: 'const' | 'using' | 'await using';
  type: TypeSyntax;
  declarators: Declarator[];
}

export interface LocalFunction extends StatementNode<'LocalFunction'> {
  method: Method;
}

export interface ExpressionStatement extends StatementNode<'ExpressionStatement'> {
  expression: Expression;
}

export interface If extends StatementNode<'If'> {
  condition: Expression;
  consequent: Statement;
  alternate?: Statement;
}

export interface While extends StatementNode<'While'> {
  condition: Expression;
  body: Statement;
}

export interface Do extends StatementNode<'Do'> {
  body: Statement;
  condition: Expression;
}

/** It has a declaration or initializers, never both. */
export interface For extends StatementNode<'For'> {
  declaration?: LocalDeclaration;
  initializers: Expression[];
  condition?: Expression;
  incrementors: Expression[];
  body: Statement;
}

export interface ForEach extends StatementNode<'ForEach'> {
  isAwait: boolean;
  /** A `DeclarationExpression` (`T x`, `var (a, b)`), or a `Tuple` of them. */
  variable: Expression;
  collection: Expression;
  body: Statement;
}

/** Without a pattern, it is `default:`. `case 1:` has a `ConstantPattern`. */
export interface SwitchLabel extends Node<'SwitchLabel'> {
  pattern?: Pattern;
  guard?: Expression;
}

export interface SwitchSection extends Node<'SwitchSection'>, Commented {
  labels: SwitchLabel[];
  statements: Statement[];
}

export interface Switch extends StatementNode<'Switch'>, Enclosing {
  expression: Expression;
  sections: SwitchSection[];
}

export type Break = StatementNode<'Break'>;
export type Continue = StatementNode<'Continue'>;
export type Empty = StatementNode<'Empty'>;
export type YieldBreak = StatementNode<'YieldBreak'>;

export interface Goto extends StatementNode<'Goto'> {
  label: string;
}

/** Without a value, it is `goto default`. */
export interface GotoCase extends StatementNode<'GotoCase'> {
  value?: Expression;
}

/** `label:` alone. What it marks is the next statement of the list. */
export interface Labeled extends StatementNode<'Labeled'> {
  label: string;
}

export interface Return extends StatementNode<'Return'> {
  expression?: Expression;
}

export interface YieldReturn extends StatementNode<'YieldReturn'> {
  expression: Expression;
}

export interface Throw extends StatementNode<'Throw'> {
  expression?: Expression;
}

export interface Catch extends Node<'Catch'> {
  type?: TypeSyntax;
  name?: string;
  filter?: Expression;
  body: Block;
}

export interface Try extends StatementNode<'Try'> {
  body: Block;
  catches: Catch[];
  finally?: Block;
}

export interface Using extends StatementNode<'Using'> {
  isAwait: boolean;
  resource: LocalDeclaration | Expression;
  body: Statement;
}

export interface Lock extends StatementNode<'Lock'> {
  expression: Expression;
  body: Statement;
}

export interface Checked extends StatementNode<'Checked'> {
  isChecked: boolean;
  body: Block;
}

export interface Unsafe extends StatementNode<'Unsafe'> {
  body: Block;
}

export interface Fixed extends StatementNode<'Fixed'> {
  declaration: LocalDeclaration;
  body: Statement;
}

export interface BadStatement extends StatementNode<'BadStatement'>, Unreadable {}

export type Statement =
  | Block
  | LocalDeclaration
  | LocalFunction
  | ExpressionStatement
  | If
  | While
  | Do
  | For
  | ForEach
  | Switch
  | Break
  | Continue
  | Empty
  | Goto
  | GotoCase
  | Labeled
  | Return
  | YieldReturn
  | YieldBreak
  | Throw
  | Try
  | Using
  | Lock
  | Checked
  | Unsafe
  | Fixed
  | BadStatement;
