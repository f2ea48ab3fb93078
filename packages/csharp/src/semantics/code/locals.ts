/** The declarations of local variables, functions and labels. */
import type * as Syntax from '../../syntax/index.js';
import { DeclaredMethod } from '../declarations/members.js';
import { searchSyntax } from '../declarations/syntax-search.js';
import type { BoundDeclarator, BoundStatement } from '../model/statements.js';
import type { LocalSymbol, Problem } from '../model/symbols.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import type { Type } from '../model/types.js';
import type { Binder } from './binder.js';
import { bindInitialValue } from './creation.js';

/** Enters what a block's statements may name before it is declared. */
export function declareAhead(binder: Binder, statements: readonly Syntax.Statement[]): void {
  for (const statement of statements) {
    if (statement.kind === 'Labeled') binder.locals.labels.set(statement.label, { name: statement.label });
    if (statement.kind !== 'LocalFunction') continue;
    const { method } = statement;
    const modifiers = method.modifiers.filter((modifier) => modifier !== 'static');
    const parts = { ...method, modifiers, syntax: method, type: method.returnType };
    binder.locals.names.set(method.name, new DeclaredMethod(binder.scope, parts, 'localFunction'));
  }
}

export function bindDeclaration(binder: Binder, syntax: Syntax.LocalDeclaration): BoundStatement {
  const declared = binder.declaredType(syntax.type);
  const declarators = syntax.declarators.map((declarator): BoundDeclarator => {
    const { name, initializer } = declarator;
    const inferred =
      declared || !initializer || initializer.kind === 'Initializer' ? undefined : binder.value(initializer);
    const local = binder.addLocal(
      name,
      declared ?? inferred?.type ?? binder.refuse(declarator, `${name} needs a type.`),
      declarator,
    );
    const value = inferred ?? (initializer && bindInitialValue(binder, initializer, local.type));
    if (syntax.modifier === 'const') local.constant = value?.constant;
    if (syntax.type.kind === 'RefType') local.refKind = 'ref';
    return { syntax: declarator, local, value };
  });
  if (syntax.modifier?.endsWith('using')) return { kind: 'using', syntax, resources: declarators, body: undefined };
  return { kind: 'declaration', syntax, declarators };
}

/** Declares what a statement that failed would have, so that later ones can still name it. */
export function declareDespite(binder: Binder, statement: Syntax.Statement, problem: Problem): LocalSymbol[] {
  const locals: LocalSymbol[] = [];
  const declare = (name: string, syntax: SyntaxNode, written: Syntax.TypeSyntax | undefined) => {
    const type: Type = (written && binder.declaredType(written)) ?? {
      kind: 'unknown',
      name: `the type of ${name}`,
      problem,
    };
    locals.push(binder.addLocal(name, type, syntax));
  };
  if (statement.kind === 'LocalDeclaration')
    for (const each of statement.declarators) declare(each.name, each, statement.type);
  const leaking =
    statement.kind === 'If'
      ? statement.condition
      : /^(LocalDeclaration|ExpressionStatement)$/.test(statement.kind) && statement;
  searchSyntax(leaking, (node) => {
    const { designation, type } = node as Partial<Syntax.DeclarationExpression>;
    searchSyntax(designation, (part) => {
      if (part.kind === 'SingleDesignation') declare((part as Syntax.SingleDesignation).name, part, type);
      return true;
    });
    return node.kind !== 'Lambda';
  });
  return locals;
}
