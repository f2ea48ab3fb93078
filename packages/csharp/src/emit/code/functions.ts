/** The signatures and bodies of methods, local functions and lambdas. */

import { topLevelName } from '../../analysis/identifiers.js';
import {
  type BoundBody,
  type BoundLambda,
  type BoundLocalFunction,
  isNamed,
  type MemberSymbol,
  type MethodSymbol,
  type ParameterSymbol,
  type Type,
  type TypeParameter,
} from '../../semantics/index.js';
import type { Parameter as ParameterSyntax } from '../../syntax/index.js';
import { declare, invoke, jump, member, self, word } from '../output/build.js';
import type { Expression, Parameter, Signature, Statement } from '../output/tree.js';
import { ownerOfBody } from './async.js';
import { defaultOf } from './constants.js';
import { statementsOf } from './statement-lists.js';
import { classOf, spell, spellBox, spellParameter, spellTypeParameters } from './types.js';
import { dotnet, type Site, type Writer } from './writer.js';

export function tokenParameters(writer: Writer, parameters: readonly TypeParameter[]): Parameter[] {
  return parameters.map(({ name }) => ({ name: topLevelName(name), type: writer.typeFrom(dotnet, 'TypeToken') }));
}

/** Declares the parameters in the current scope. */
export function parametersOf(writer: Writer, owner: MemberSymbol, parameters: readonly ParameterSymbol[]): Parameter[] {
  const { analysis } = writer;
  return parameters.map((parameter) => {
    const [name, type] = [writer.declare(parameter), spellParameter(writer, parameter)];
    if (parameter.isParams && analysis.takesRest(owner)) return { name: `...${name}`, type };
    const initial =
      owner.isAbstract || owner.kind === 'property' ? undefined : analysis.compilation.defaultOf(parameter, owner);
    if (initial?.kind !== 'initializer') return { name, type };
    const value =
      initial.value.kind === 'default' ? defaultOf(writer, parameter.type) : writer.expression(initial.value);
    return { name, type, value };
  });
}

export function signatureOf(writer: Writer, method: MethodSymbol, body: BoundBody | undefined): Signature {
  const generics = [...(method.isStatic ? method.container.allTypeParameters : []), ...method.typeParameters];
  return {
    typeParameters: spellTypeParameters(writer, generics),
    parameters: [
      ...tokenParameters(writer, writer.analysis.tokens.ofMember(method)),
      ...parametersOf(writer, method.owner ?? method, method.parameters),
    ],
    returns: resultOf(writer, method, body),
  };
}

function resultOf(writer: Writer, method: MethodSymbol, body: BoundBody | undefined): string {
  const { type } = method;
  if (writer.analysis.facts.references.isBoxedResult(method)) return spellBox(writer, type);
  const isRoutine = body?.yieldType && isNamed(type, 'System.Collections.IEnumerator');
  return isRoutine && !writer.analysis.facts.isPolymorphic(method.owner ?? method)
    ? writer.typeFrom('playerloop', 'Routine')
    : spell(writer, type);
}

/** Whether it can be a `function*` as it stands. An `IEnumerable` must start afresh each time. */
export function isGenerator(method: MethodSymbol, body: BoundBody | undefined): boolean {
  return body?.yieldType !== undefined && isEnumerator(method.type) && !body.copiesThis;
}

const isEnumerator = (type: Type) => type.kind === 'named' && type.symbol.name === 'IEnumerator';

/** `canYield` says whether the function around the statements is a `function*`. */
export function bodyOf(writer: Writer, method: MethodSymbol, body: BoundBody, canYield: boolean): Statement[] {
  const { type, isStatic } = writer.site as Site;
  if (!body.yieldType || canYield) return statementsOf(writer, body);
  // Each enumeration starts from the arguments as they were given.
  const changing = method.parameters.filter(
    (each) => each.isReassigned || writer.analysis.facts.mutation.changes(each),
  );
  const names = changing.map((each) => writer.nameOf(each));
  const parameters = changing.map((each, at) => ({ name: names[at], type: spell(writer, each.type) }));
  if (!isStatic) parameters.unshift({ name: 'this', type: spell(writer, type.type) });
  const returns = `Generator<${spell(writer, body.yieldType)}>`;
  const steps: Expression = {
    kind: 'generator',
    signature: { parameters, returns },
    body: writer.inFrame({ isDetached: true }, () => statementsOf(writer, body)),
  };
  return [jump('return', started(writer, method, body, steps, names.map(word)))];
}

/** What an iterator method returns, given its generator function. */
function started(
  writer: Writer,
  method: MethodSymbol,
  body: BoundBody,
  steps: Expression,
  args: Expression[],
): Expression {
  const target = ownerOfBody(writer, body);
  return isEnumerator(method.type)
    ? invoke(steps, 'call', target, ...args)
    : writer.helper('repeatable', target, steps, ...args);
}

/** An iterator's steps as a method beside it, since V8 takes long to start a generator function that is new. */
export function iteratorMethodOf(
  writer: Writer,
  method: MethodSymbol,
  body: BoundBody,
  { typeParameters, parameters }: Signature,
): { code: Expression; generator: Statement } {
  const { container, isStatic } = method;
  const name = writer.analysis.hiddenFieldOf(container, writer.analysis.names.of(method.owner ?? method));
  const steps = member(isStatic ? classOf(writer, container) : self, name);
  const args = parameters.map((each) => word(each.name));
  const signature = {
    typeParameters,
    parameters: parameters.map((each) => ({ ...each, value: undefined })),
    returns: `Generator<${spell(writer, body.yieldType as Type)}>`,
  };
  const head = `${isStatic ? 'static ' : ''}*${name}`;
  return {
    code: started(writer, method, body, steps, args),
    generator: {
      kind: 'function',
      head,
      signature,
      body: statementsOf(writer, body),
      leading: [''],
    },
  };
}

/** `=> x` stays an expression where it can. */
function concise(statements: Statement[], { isExpression }: BoundBody): Expression | Statement[] {
  const [only] = statements;
  if (!isExpression || statements.length !== 1 || only.leading || only.trailing) return statements;
  return only.kind === 'expression'
    ? only.expression
    : (only.kind === 'jump' && only.keyword === 'return' && only.value) || statements;
}

export function lambdaOf(writer: Writer, node: BoundLambda): Expression {
  const { parameters, body } = node;
  return writer.inFrame({}, () => {
    const list = parameters.map((each) => {
      const isWritten = (each.syntax as ParameterSyntax).type !== undefined;
      return { name: writer.declare(each), type: isWritten ? spellParameter(writer, each) : undefined };
    });
    const code = concise(statementsOf(writer, body), body);
    return { kind: 'arrow', signature: { parameters: list }, body: code };
  });
}

export function localFunctionOf(writer: Writer, { method, body }: BoundLocalFunction): Statement {
  const name = writer.nameOf(method);
  const code = writer.inFrame({}, (): Expression => {
    const signature = signatureOf(writer, method, body);
    const statements = bodyOf(writer, method, body, false);
    const isVoid = method.type.kind === 'void';
    return { kind: 'arrow', signature, body: isVoid ? statements : concise(statements, body) };
  });
  return declare('const', name, code);
}
