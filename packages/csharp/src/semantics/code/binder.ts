import type * as Syntax from '../../syntax/index.js';
import type { Program, Scope } from '../declarations/scopes.js';
import { resolveType } from '../declarations/type-lookup.js';
import { newLocal } from '../model/build.js';
import type { BoundExpression, BoundPlaceholder } from '../model/expressions.js';
import { attributeOf } from '../model/member-facts.js';
import { Failure, type Fault, invalid, unsupportedApi } from '../model/problems.js';
import type { BoundStatement } from '../model/statements.js';
import type {
  ConstantValue,
  LabelSymbol,
  LocalSymbol,
  MemberSymbol,
  MethodSymbol,
  ParameterSymbol,
} from '../model/symbols.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import { findWithin } from '../model/type-facts.js';
import type { Keyword, NamedType, Type } from '../model/types.js';
import type { Operand } from './operand.js';

export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** The method, lambda or initializer whose code is being bound. */
export interface FunctionContext {
  /** What `return` converts to. A lambda does not know yet, and collects `returns` instead. */
  readonly returnType: Type | undefined;
  readonly yieldType?: Type;
  /** As written. If it is unknown, that is why a value cannot be returned or yielded. */
  readonly declaredType?: Type;
  readonly returns?: { operand: Operand | undefined; statement: { value: BoundExpression | undefined } }[];
}

/** A query's variable is an element of the row that its lambda is given. */
export interface RangeVariable {
  readonly kind: 'range';
  readonly row: ParameterSymbol;
  readonly index: number;
}

export type Local = Mutable<LocalSymbol> | Mutable<ParameterSymbol> | MethodSymbol | RangeVariable;

export class Locals {
  readonly names = new Map<string, Local>();
  readonly labels = new Map<string, LabelSymbol>();

  constructor(
    readonly parent: Locals | undefined,
    readonly owner: FunctionContext,
  ) {}
}

/** The two recursive entry points, passed in so that the files that call them need no circular imports. */
export interface Grammar {
  operand(binder: Binder, syntax: Syntax.Expression): Operand;
  statement(binder: Binder, syntax: Syntax.Statement): BoundStatement;
  defaultOf(parameter: ParameterSymbol): BoundExpression;
}

/** The context in which a piece of code is bound. It is immutable, so a lambda can be bound later than it is met. */
export class Binder {
  readonly isChecked: boolean = false;
  /** False in static code, in initializers and in the arguments of `base(...)`. */
  readonly hasThis: boolean;
  /** Collects the variables that the current statement's expressions declare. */
  readonly declared: LocalSymbol[] = [];
  /** What `?.` has tested. */
  readonly receiver: BoundPlaceholder | undefined = undefined;
  /** Finds the section of the nearest switch that a `goto case` means. */
  readonly findSection: ((binder: Binder, jump: Syntax.GotoCase) => number) | undefined = undefined;

  constructor(
    readonly grammar: Grammar,
    readonly scope: Scope,
    readonly member: MemberSymbol | undefined,
    readonly locals: Locals,
  ) {
    this.hasThis = member?.kind === 'method' && !member.isStatic;
  }

  get program(): Program {
    return this.scope.program;
  }

  with(changes: Partial<Binder>): Binder {
    return Object.assign(new Binder(this.grammar, this.scope, this.member, this.locals), this, changes);
  }

  nested(owner = this.locals.owner): Binder {
    return this.with({ locals: new Locals(this.locals, owner) });
  }

  keyword(keyword: Keyword): NamedType {
    return this.program.keyword(keyword);
  }

  type(syntax: Syntax.TypeSyntax): Type {
    return resolveType(this.scope, syntax);
  }

  /** A type that the code needs at run time, so that no part of it may be unknown. */
  knownType(syntax: Syntax.TypeSyntax): Type {
    const type = this.type(syntax);
    this.requireKnown(type);
    return type;
  }

  /** Undefined for `var`. */
  declaredType(syntax: Syntax.TypeSyntax): Type | undefined {
    const type = this.type(syntax);
    return type.kind === 'unknown' && type.name === 'var' ? undefined : type;
  }

  requireKnown(type: Type | undefined): void {
    const unknown = type && findWithin(type, (part) => part.kind === 'unknown');
    if (unknown?.kind === 'unknown') throw new Failure(unknown.problem);
  }

  /** Refuses to use a type that is declared only so that the report can give a remedy. */
  requireSupported(syntax: SyntaxNode, type: Type): void {
    if (type.kind !== 'named') return;
    const remedy = attributeOf(type.symbol, 'JsUnsupported')?.arguments[0];
    if (typeof remedy === 'string') this.fail(syntax, unsupportedApi(type.symbol.name, remedy));
  }

  operand(syntax: Syntax.Expression): Operand {
    return this.grammar.operand(this, syntax);
  }

  value(syntax: Syntax.Expression): BoundExpression {
    return this.settle(this.operand(syntax));
  }

  /** An operand as its own type. */
  settle(operand: Operand): BoundExpression {
    if (operand.kind !== 'pending') return operand;
    if (operand.type) return operand.bindAs(operand.type);
    return this.refuse(operand.syntax, `The type of ${operand.description} is not known here.`);
  }

  statement(syntax: Syntax.Statement): BoundStatement {
    return this.grammar.statement(this, syntax);
  }

  literal(syntax: SyntaxNode, keyword: Keyword, constant: ConstantValue): BoundExpression {
    return { kind: 'literal', syntax, type: this.keyword(keyword), constant };
  }

  addLocal(name: string, type: Type, syntax: SyntaxNode): Mutable<LocalSymbol> {
    const local = newLocal(name, type, syntax);
    this.locals.names.set(name, local);
    return local;
  }

  /** For `out var x` and patterns. */
  addExpressionVariable(name: string, type: Type, syntax: SyntaxNode): LocalSymbol {
    const local = this.addLocal(name, type, syntax);
    this.declared.push(local);
    return local;
  }

  findLocal(name: string): Local | undefined {
    for (let locals: Locals | undefined = this.locals; locals; locals = locals.parent) {
      const found = locals.names.get(name);
      if (!found) continue;
      if ('isCaptured' in found && locals.owner !== this.locals.owner) found.isCaptured = true;
      return found;
    }
    return undefined;
  }

  fail(syntax: SyntaxNode, fault: Fault): never {
    throw new Failure({ ...fault, file: this.scope.file, syntax });
  }

  /** For code that a C# compiler would refuse too. */
  refuse(syntax: SyntaxNode, reason: string): never {
    return this.fail(syntax, invalid(reason));
  }
}

export function placeholder(syntax: SyntaxNode, type: Type): BoundPlaceholder {
  return { kind: 'placeholder', syntax, type };
}

/** Undefined if binding fails. */
export function attempt<T>(bind: () => T): T | undefined {
  try {
    return bind();
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}
