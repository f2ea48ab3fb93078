/** Constructors, plain or staged; analysis/construction.ts says which. */

import { instanceStorageOf } from '../../analysis/code-units.js';
import { constructorsOf, type Staging } from '../../analysis/construction.js';
import { topLevelName, variableName } from '../../analysis/identifiers.js';
import {
  type BoundBody,
  type BoundChain,
  isKindOf,
  type MemberSymbol,
  type MethodSymbol,
  type NamedType,
  problemOf,
  type TypeParameter,
  type TypeSymbol,
  unsupported,
} from '../../semantics/index.js';
import { apiArguments, callApi } from '../code/api-calls.js';
import { userArguments } from '../code/arguments.js';
import { defaultOf } from '../code/constants.js';
import { parametersOf, tokenParameters } from '../code/functions.js';
import { declareEmpty, withTemporaries } from '../code/locals.js';
import { staticCall, staticsMethodOf } from '../code/members.js';
import { statementsOf } from '../code/statement-lists.js';
import { tokenArguments, tokenFieldOf } from '../code/tokens.js';
import { classOf, spellParameter } from '../code/types.js';
import { isUntranslated, orUntranslated, untranslatedCall } from '../code/untranslated.js';
import type { Writer } from '../code/writer.js';
import {
  method as asMethod,
  assign,
  binary,
  call,
  invoke,
  jump,
  member,
  nothing,
  number,
  prefix,
  run,
  self,
  when,
  word,
} from '../output/build.js';
import type { Expression, Parameter, Statement } from '../output/tree.js';
import { initialValueOf, skipsDefault, stageOf, storageNameOf } from './fields.js';
import { staticConstructorOf } from './statics.js';

/** Whether the class has an `extends` clause. */
export function hasBaseClass({ baseType }: TypeSymbol): boolean {
  const base = baseType?.symbol;
  if (!base || base.keyword || base.fullName === 'System.ValueType') return false;
  return !(base.module && isKindOf(base, 'System.Attribute'));
}

/** What runs the static constructor, for the start of a member that may be the class's first use. */
export function firstUseOf(writer: Writer, type: TypeSymbol): Statement[] {
  if (!staticConstructorOf(type)) return [];
  return [
    run(
      type.allTypeParameters.length > 0
        ? staticCall(writer, type.type, staticsMethodOf(type.type))
        : writer.helper('ensureInitialized', classOf(writer, type)),
    ),
  ];
}

const assignmentTo = (writer: Writer, field: MemberSymbol) =>
  run(assign(member(self, storageNameOf(writer, field)), initialValueOf(writer, field)));

function assignmentsAt(writer: Writer, type: TypeSymbol, stage: 'constructor' | 'method'): Statement[] {
  return instanceStorageOf(type)
    .filter((each) => stageOf(writer, each) === stage)
    .map((each) => assignmentTo(writer, each));
}

/** From `super(...)` to the last field. */
function opening(writer: Writer, type: TypeSymbol, baseArguments: () => Expression[]): Statement[] {
  const { tokens } = writer.analysis;
  const base = type.baseType as NamedType;
  const tokenFor = (each: TypeParameter) =>
    tokenArguments(writer, [each], base.symbol.allTypeParameters, base.typeArguments)[0];
  const baseTokens = () =>
    tokens.ofType(base.symbol).map((each) => orUntranslated(writer, type.syntax, () => tokenFor(each)));
  const superCall = () => call(word('super'), ...baseTokens(), ...baseArguments());
  const start = hasBaseClass(type) ? withTemporaries(writer, () => [run(writer.withoutThis(superCall))]) : [];
  const stores = tokens
    .ofType(type)
    .map((each) => run(assign(member(self, tokenFieldOf(writer, type, each)), word(topLevelName(each.name)))));
  const firstUse = writer.withoutThis(() => firstUseOf(writer, type));
  return [...firstUse, ...start, ...stores, ...assignmentsAt(writer, type, 'constructor')];
}

/** The constructor, unless it does no more than the one that JavaScript implies. */
function constructorIfNeeded(parameters: Parameter[], body: Statement[]): Statement[] {
  const [first, ...rest] = body;
  const isBareSuper =
    first?.kind === 'expression' &&
    first.expression.kind === 'call' &&
    first.expression.args.length === 0 &&
    first.expression.callee.kind === 'word';
  const isNeeded = parameters.length > 0 || rest.length > 0 || (first !== undefined && !isBareSuper);
  return isNeeded ? [asMethod('constructor', parameters, undefined, body)] : [];
}

/** Runs `write`, or else gives a call that throws. */
function guarded(writer: Writer, chain: BoundBody['chain'], write: (chain: BoundChain) => Expression[]): Expression[] {
  if (!chain) return [];
  try {
    return chain.kind === 'error' ? [untranslatedCall(writer, chain.problem, chain.syntax)] : write(chain);
  } catch (thrown) {
    return [untranslatedCall(writer, problemOf(thrown, writer.source, chain.syntax), chain.syntax)];
  }
}

/** An untranslated call of the base's constructor still needs as many arguments as that takes. */
function paddedIfFailed({ baseType }: TypeSymbol, args: Expression[]): Expression[] {
  if (!baseType || args.length !== 1 || !isUntranslated(args[0])) return args;
  const counts = constructorsOf(baseType.symbol).map(({ parameters }) => parameters.length);
  return [...args, ...Array.from({ length: counts.length > 0 ? Math.min(...counts) - 1 : 0 }, () => nothing)];
}

/** The one JavaScript constructor of a class that is not staged. `method` is undefined in a struct that declares none. */
export function plainConstructorOf(writer: Writer, type: TypeSymbol, method: MethodSymbol | undefined): Statement[] {
  const body = method && writer.analysis.compilation.bodyOf(method);
  const write = (): Statement[] =>
    writer.inFrame({}, () => {
      const own = method ? parametersOf(writer, method, method.parameters) : [];
      if (type.kind === 'struct')
        for (const [at, each] of own.entries())
          each.value = defaultOf(writer, (method as MethodSymbol).parameters[at].type);
      const parameters = [...tokenParameters(writer, writer.analysis.tokens.ofType(type)), ...own];
      const argumentsOf = (chain: BoundChain) =>
        chain.method.module
          ? apiArguments(writer, { ...chain, type: chain.container })
          : userArguments(writer, chain.method, chain.arguments);
      const baseArguments = () => guarded(writer, body?.chain, argumentsOf);
      const failure = !hasBaseClass(type) && body?.chain?.kind === 'error' ? baseArguments().map(run) : [];
      const statements = [
        ...declareEmpty(writer, body?.chain?.declares),
        ...failure,
        ...opening(writer, type, () => paddedIfFailed(type, baseArguments())),
        ...(body ? statementsOf(writer, body) : []),
      ];
      return constructorIfNeeded(parameters, statements);
    });
  return method ? writer.inMember(method, write) : writer.inType(type, write);
}

/** The JavaScript constructor of a staged class, which sets the fields and at most runs the parameterless constructor. */
export function stagedConstructorOf(
  writer: Writer,
  type: TypeSymbol,
  { hasDefaultFlag, choosesByCount }: Staging,
): Statement[] {
  const { tokens, construction, names } = writer.analysis;
  return writer.inType(type, () => {
    const isDerived = !type.baseType?.symbol.module;
    const statements = opening(writer, type, () => (hasDefaultFlag && isDerived ? [word('false')] : []));
    const parameters = tokenParameters(writer, tokens.ofType(type));
    if (choosesByCount) {
      const { parameter, choices } = choiceByCount(writer, type);
      parameters.push(parameter);
      const defaults = instanceStorageOf(type)
        .filter((each) => skipsDefault(writer, each))
        .map((each) => assignmentTo(writer, each));
      if (defaults.length > 0) statements.push(when(binary(word('args.length'), '===', number(0)), defaults));
      statements.push(...choices);
    }
    const parameterless = constructorsOf(type).find(
      (each) => each.parameters.length === 0 && !construction.isTrivial(each),
    );
    if (hasDefaultFlag) parameters.push({ name: parameterless ? 'initializes' : '_initializes', value: word('true') });
    if (hasDefaultFlag && parameterless)
      statements.push(when(word('initializes'), [run(invoke(self, names.of(parameterless)))]));
    return constructorIfNeeded(parameters, statements);
  });
}

function choiceByCount(writer: Writer, type: TypeSymbol): { parameter: Parameter; choices: Statement[] } {
  const { construction, names } = writer.analysis;
  const methods = constructorsOf(type).filter((each) => !construction.isTrivial(each));
  const lists = methods.map(
    ({ parameters }) =>
      `[${parameters.map((each) => `${variableName(each.name)}: ${spellParameter(writer, each)}`).join(', ')}]`,
  );
  const args = word('args');
  const choices = methods.map((each) =>
    when(binary(member(args, 'length'), '===', number(each.parameters.length)), [
      run(invoke(self, names.of(each), prefix('...', args))),
    ]),
  );
  return { parameter: { name: '...args', type: [...new Set(['[]', ...lists])].join(' | ') }, choices };
}

/** A C# constructor of a staged class, as a method. One that callers name gives `this`. */
export function constructorAsMethod(writer: Writer, method: MethodSymbol): Statement[] {
  const { construction, compilation, names } = writer.analysis;
  const body = compilation.bodyOf(method);
  if (!body || (construction.isTrivial(method) && method.container.kind === 'class')) return [];
  const isPrivate = construction.stagingOf(method.container)?.choosesByCount;
  return writer.inFrame({ result: isPrivate ? undefined : self }, () => {
    const parameters = parametersOf(writer, method, method.parameters);
    const statements = [
      ...(body.chain?.kind === 'this' ? [] : assignmentsAt(writer, method.container, 'method')),
      ...declareEmpty(writer, body.chain?.declares),
      ...withTemporaries(writer, () => guarded(writer, body.chain, (chain) => chainedCall(writer, chain)).map(run)),
      ...statementsOf(writer, body),
    ];
    return isPrivate
      ? [asMethod(`private ${names.of(method)}`, parameters, 'void', statements)]
      : [asMethod(names.of(method), parameters, 'this', [...statements, jump('return', self)])];
  });
}

function chainedCall(writer: Writer, chain: BoundChain): Expression[] {
  const { method, container } = chain;
  if (writer.analysis.construction.isTrivial(method)) return [];
  if (!method.module)
    return [invoke(self, writer.analysis.names.of(method), ...userArguments(writer, method, chain.arguments))];
  const adopted = (helper: string) => [writer.helper(helper, self, callApi(writer, { ...chain, type: container }))];
  if (isKindOf(container.symbol, 'System.Exception')) return adopted('adoptException');
  if (container.symbol.namespace.startsWith('System.Collections') && container.symbol.name !== 'BitArray')
    return adopted('adoptCollection');
  const remedy = 'Keep one constructor, and turn the others into static methods.';
  return writer.fail(
    unsupported(`Passing arguments to ${container.symbol.name} from a class with several constructors`, remedy),
    chain.syntax,
  );
}
