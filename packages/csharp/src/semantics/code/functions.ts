/** The bodies of methods, accessors, constructors and local functions. */

import type * as Syntax from '../../syntax/index.js';
import type { DeclaredMethod } from '../declarations/members.js';
import { ownCodeHas } from '../declarations/syntax-search.js';
import { conciseBody } from '../model/build.js';
import { problemOf } from '../model/problems.js';
import type { BoundBlock, BoundBody, BoundChain, BoundError } from '../model/statements.js';
import type { SyntaxNode } from '../model/syntax-node.js';
import type { Type } from '../model/types.js';
import { readArguments } from './arguments.js';
import type { Binder } from './binder.js';
import { chooseConstructor } from './creation.js';
import { awaitedResult, expressionBody } from './lambdas.js';

export function errorAt(binder: Binder, syntax: SyntaxNode, thrown: unknown): BoundError {
  return { kind: 'error', syntax, problem: problemOf(thrown, binder.scope.file, syntax), declares: binder.declared };
}

export function bindFunction(outer: Binder, method: DeclaredMethod): BoundBody {
  const { body } = method.parts;
  const yieldType = yieldTypeOf(outer, method);
  const returnType = method.isAsync ? awaitedResult(method.type) : method.type;
  const binder = outer
    .nested({ returnType, yieldType, declaredType: method.type })
    .with({ scope: method.scope, declared: [], findSection: undefined });
  // An indexer's accessors each have their own symbols for its parameters.
  for (const parameter of method.parameters) binder.locals.names.set(parameter.name, parameter);
  const chain =
    method.methodKind === 'constructor' ? bindChain(binder.with({ declared: [], hasThis: false }), method) : undefined;
  if (!body)
    return {
      block: { kind: 'block', syntax: { ...method.syntax, closing: undefined }, statements: [] },
      isExpression: false,
      yieldType,
      chain,
    };
  if (body.kind === 'Block')
    return { block: binder.statement(body) as BoundBlock, isExpression: false, yieldType, chain };
  try {
    return { ...expressionBody(binder, body, binder.operand(body), returnType), chain };
  } catch (error) {
    return { ...conciseBody(errorAt(binder, body, error)), chain };
  }
}

function yieldTypeOf(binder: Binder, { type, parts }: DeclaredMethod): Type | undefined {
  if (type.kind !== 'named' || !/^I(Async)?Enumera(ble|tor)$/.test(type.symbol.name)) return undefined;
  const yields = ownCodeHas(parts.body, ({ kind }) => kind === 'YieldReturn' || kind === 'YieldBreak');
  return yields ? (type.typeArguments[0] ?? binder.keyword('object')) : undefined;
}

function bindChain(binder: Binder, method: DeclaredMethod): BoundChain | BoundError | undefined {
  const written: Syntax.ConstructorInitializer | undefined = method.parts.chain;
  const syntax = written ?? { kind: 'ConstructorInitializer', start: method.syntax.start, end: method.syntax.start };
  const kind = written?.target ?? 'base';
  const { container: own } = method;
  const container = kind === 'this' ? own.type : own.baseType;
  const hasArguments = written !== undefined && written.arguments.length > 0;
  try {
    if (hasArguments && kind === 'base' && container?.symbol.keyword) binder.requireKnown(own.unknownBases[0]);
    if (!container || container.symbol.keyword || (own.kind === 'struct' && !hasArguments)) return undefined;
    const called = chooseConstructor(binder, syntax, container, readArguments(binder, written?.arguments ?? []), own);
    return { kind, syntax, container, ...called, declares: binder.declared };
  } catch (error) {
    return errorAt(binder, syntax, error);
  }
}
