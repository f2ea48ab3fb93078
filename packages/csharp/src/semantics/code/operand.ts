import type { BoundExpression } from '../model/expressions.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import { typeName } from '../model/type-facts.js';
import type { Type } from '../model/types.js';

/** An expression that takes its type from where it stands: a lambda, a method group, `default`, `new()`, a tuple. */
export interface Pending {
  readonly kind: 'pending';
  readonly syntax: SyntaxNode;
  /** For messages. */
  readonly description: string;
  /** The type that it has where nothing asks for one. */
  readonly type?: Type;
  readonly callable?: Callable;
  /** `n` in `^n`. */
  readonly fromEnd?: BoundExpression;
  /** Those of `a..b`. */
  readonly ends?: readonly (Operand | undefined)[];
  /** Those of a tuple. */
  readonly elements?: readonly Operand[];
  fits(type: Type): boolean;
  /** Throws if it does not fit. Called at most once. */
  bindAs(type: Type): BoundExpression;
}

/** What type inference asks of a lambda or method group. */
export interface Callable {
  /** If the source spells them out. */
  readonly parameterTypes?: readonly Type[];
  resultFor(parameterTypes: readonly Type[]): Type | undefined;
  /** How many of its statements cannot be bound with these parameters. */
  faultsFor?(parameterTypes: readonly Type[]): number;
  /** Throws the reason why its body could not be bound, if there is one. */
  explain?(): void;
}

export type Operand = BoundExpression | Pending;

/** An operand that takes whichever type is asked for. */
export function ofAnyType(syntax: SyntaxNode, description: string, bindAs: Pending['bindAs']): Pending {
  return { kind: 'pending', syntax, description, fits: () => true, bindAs };
}

/** Undefined for `null` too. */
export function naturalType({ type }: Operand): Type | undefined {
  return type?.kind === 'null' ? undefined : type;
}

export function describe(operand: Operand): string {
  return operand.kind === 'pending' ? operand.description : typeName(operand.type);
}
