/**
 * A lambda's body is bound once for each list of parameter types that a call tries. What it returns is converted only
 * when a delegate type is chosen, so nested lambdas do not multiply the work.
 */

import type * as Syntax from '../../syntax/index.js';
import { DeclaredParameter, impliedParameter } from '../declarations/parameters.js';
import { ownCodeHas } from '../declarations/syntax-search.js';
import { conciseBody } from '../model/build.js';
import type { BoundExpression } from '../model/expressions.js';
import { Failure } from '../model/problems.js';
import type { BoundBlock, BoundBody, BoundStatement } from '../model/statements.js';
import { sameType, sameTypes, typeName } from '../model/type-facts.js';
import { type Type, voidType } from '../model/types.js';
import { nodesIn } from '../model/walk.js';
import { neverEnds } from '../rules/reachability.js';
import type { Binder, FunctionContext } from './binder.js';
import { commonType, convert, fits } from './conversions.js';
import { signatureOf } from './inference.js';
import type { Operand, Pending } from './operand.js';

/** Parameters that hold several variables of a query. */
export const queryRows = new WeakSet<Syntax.Parameter>();

interface Trial {
  readonly parameters: readonly DeclaredParameter[];
  readonly results: readonly (Operand | undefined)[];
  /** Whether it may stand where nothing is returned. */
  readonly fitsVoid: boolean;
  readonly block?: BoundBlock;
  finish(result: Type): BoundBody;
}

/** What `return` takes in an async function. */
export function awaitedResult(type: Type): Type {
  return (type.kind === 'named' && type.typeArguments[0]) || voidType;
}

export function bindLambda(binder: Binder, syntax: Syntax.Lambda): Pending {
  const written = syntax.parameters.flatMap(({ type }) => (type ? binder.type(type) : []));
  const parameterTypes = written.length === syntax.parameters.length && !syntax.omitsParameters ? written : undefined;
  const trials: { types: readonly Type[]; outcome: Trial | Failure }[] = [];

  function trialFor(types: readonly Type[]): Trial | undefined {
    const isRightLength = syntax.omitsParameters || types.length === syntax.parameters.length;
    if (!isRightLength || (parameterTypes && !sameTypes(parameterTypes, types))) return undefined;
    let trial = trials.find((each) => sameTypes(each.types, types));
    if (!trial) {
      trial = { types, outcome: tryBody(binder, syntax, types) };
      trials.push(trial);
    }
    return trial.outcome instanceof Failure ? undefined : trial.outcome;
  }

  function accepted(type: Type): { trial: Trial; result: Type } | undefined {
    const signature = signatureOf(type);
    const trial = signature && passesAlike(syntax, type) && trialFor(signature.parameters);
    if (!trial) return undefined;
    const result = syntax.isAsync ? awaitedResult(signature.result) : signature.result;
    const isFit =
      result.kind === 'void' ? trial.fitsVoid : trial.results.every((each) => each && fits(binder, each, result));
    const mayEnd = result.kind !== 'void' && syntax.body.kind === 'Block' && trial.fitsVoid && !neverEnds(syntax.body);
    return isFit && !mayEnd ? { trial, result } : undefined;
  }

  function explain(): void {
    for (const type of written) binder.requireKnown(type);
    if (trials.length > 0 && trials.every(({ outcome }) => outcome instanceof Failure)) throw trials[0].outcome;
  }

  function resultFor(types: readonly Type[]): Type | undefined {
    const results = trialFor(types)?.results.filter((each) => each !== undefined);
    const type = results && commonType(binder, results);
    if (!syntax.isAsync || !results) return type;
    const typeArguments = type && type.kind !== 'void' ? [type] : [];
    const symbol = binder.program.findType('System.Threading.Tasks.Task', typeArguments.length);
    return symbol && { kind: 'named', symbol, typeArguments };
  }

  function faultsFor(types: readonly Type[]): number {
    return nodesIn(trialFor(types)?.block).filter(({ kind }) => kind === 'error').length;
  }

  function bindAs(type: Type): BoundExpression {
    const found = accepted(type);
    if (!found) {
      binder.requireKnown(type);
      explain();
      return binder.refuse(syntax, `This lambda does not fit ${typeName(type)}.`);
    }
    const { trial, result } = found;
    return {
      kind: 'lambda',
      syntax,
      type,
      parameters: trial.parameters,
      isAsync: syntax.isAsync,
      body: trial.finish(result),
    };
  }

  return {
    kind: 'pending',
    syntax,
    description: 'a lambda',
    callable: { parameterTypes, resultFor, faultsFor, explain },
    fits: (type) => !!accepted(type),
    bindAs,
  };
}

/** Whether the lambda has `ref`, `out` and `in` where the delegate has. */
function passesAlike({ parameters }: Syntax.Lambda, delegate: Type): boolean {
  const declared = delegate.kind === 'named' ? delegate.symbol.invoke?.parameters : undefined;
  return parameters.every(({ modifier }, at) => modifier === declared?.[at]?.refKind);
}

function tryBody(outer: Binder, syntax: Syntax.Lambda, types: readonly Type[]): Trial | Failure {
  const context: Required<Pick<FunctionContext, 'returns'>> & FunctionContext = { returnType: undefined, returns: [] };
  const binder = outer.nested(context).with({ declared: [], findSection: undefined });
  const list = syntax.omitsParameters ? [] : types;
  const parameters = list.map(
    (type, at) => new DeclaredParameter(binder.scope, syntax.parameters[at] ?? impliedParameter(syntax, '_'), type),
  );
  const areDiscards = parameters.filter(({ name }) => name === '_').length > 1;
  for (const row of parameters) {
    if (queryRows.has(row.syntax) && row.type.kind === 'anonymous') {
      for (const [index, name] of row.type.names.entries())
        binder.locals.names.set(name, { kind: 'range', row, index });
    } else if (row.name !== '_' || !areDiscards) binder.locals.names.set(row.name, row);
  }
  const { body } = syntax;
  try {
    if (body.kind !== 'Block') {
      const operand = binder.operand(body);
      const fitsVoid =
        /^(Invocation|Assignment|Postfix|Unary|ObjectCreation|Await|ConditionalAccess|ThrowExpression)$/.test(
          body.kind,
        );
      return {
        parameters,
        results: [operand],
        fitsVoid,
        finish: (result) => expressionBody(binder, body, operand, result),
      };
    }
    const block = binder.statement(body) as BoundBlock;
    const results = context.returns.map(({ operand }) => operand);
    const finish = (result: Type) => {
      for (const { operand, statement } of context.returns)
        statement.value = operand && convert(binder, operand, result);
      return { block, isExpression: false, yieldType: undefined };
    };
    // By the syntax, as a `return` that could not be bound is not among the results.
    const fitsVoid = !ownCodeHas(body, (node) => node.kind === 'Return' && !!(node as Syntax.Return).expression);
    return { parameters, results, fitsVoid, block, finish };
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}

/** `=> operand` as a block of one statement. */
export function expressionBody(binder: Binder, syntax: Syntax.Expression, operand: Operand, result: Type): BoundBody {
  const shared = { syntax, declares: binder.declared };
  const isVoid = sameType(result, voidType);
  const value = isVoid && syntax.kind !== 'ThrowExpression' ? binder.settle(operand) : convert(binder, operand, result);
  let statement: BoundStatement = isVoid
    ? { ...shared, kind: 'expression', expression: value }
    : { ...shared, kind: 'return', value };
  if (value.kind === 'throw') statement = { ...shared, kind: 'throw', value: value.operand };
  return conciseBody(statement);
}
