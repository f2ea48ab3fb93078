/** What a class needs so that its interfaces' members reach their implementations. */

import { mappingOf } from '../../analysis/api-mapping.js';
import { methodsOf } from '../../analysis/code-units.js';
import { hasTwoEqualities } from '../../analysis/equatables.js';
import { topLevelName } from '../../analysis/identifiers.js';
import { isChosenByArgument, isObjectMember, isTypedEquals } from '../../analysis/member-names.js';
import { needsBox } from '../../analysis/type-shapes.js';
import {
  type Implementation,
  isSequence,
  type MemberSymbol,
  parametersOf,
  rootOf,
  type TypeSymbol,
  typeParametersOf,
  unsupported,
} from '../../semantics/index.js';
import { tokenParameters } from '../code/functions.js';
import { exactTokenOf, tokenOf } from '../code/tokens.js';
import { classOf, spell } from '../code/types.js';
import { dotnet, type Writer } from '../code/writer.js';
import { all, binary, forwarding, invoke, jump, member, method, prefix, self, when, word } from '../output/build.js';
import type { Expression, Statement } from '../output/tree.js';
import { codeMemberOf } from './methods.js';
import { equalsOf, equatableOf } from './protocols.js';

/** The default members that the class takes from its interfaces, and bridges to implementations with other names. */
export function interfaceMembersOf(writer: Writer, type: TypeSymbol): Statement[] {
  const { names, tokens } = writer.analysis;
  const inherited = type.baseType?.symbol.implementations ?? [];
  const members = [...new Set(type.implementations.map((each) => each.member))].flatMap((contract) => {
    const choices = type.implementations.filter((each) => each.member === contract);
    const isInherited = ({ implementation }: Implementation) =>
      inherited.some((each) => each.member === contract && rootOf(each.implementation) === rootOf(implementation));
    if (choices.every(isInherited)) return [];
    if (contract.kind === 'method' && tokens.split.has(contract.container))
      return [dispatcherOf(writer, contract, choices)];
    const [{ implementation }] = choices;
    const areSeveral = choices.some((each) => each.implementation !== implementation);
    if (areSeveral && isSequence(contract.container.type)) return [enumeratorChoiceOf(writer, choices)];
    if (isChosenByArgument(type, contract)) return [argumentDispatcherOf(writer, contract, choices)];
    const equals = isTypedEquals(type, contract) && names.holderOf(type, 'Equals');
    if (equals && !equals.module)
      return hasTwoEqualities(writer.analysis.compilation, type) ? [equatableOf(writer, choices)] : [];
    if (!contract.module && areSeveral) {
      const fault = unsupported(
        `Implementing ${contract.name} of ${contract.container.name} for several type arguments`,
        'Make it a method.',
      );
      writer.report({ ...fault, file: implementation.file, syntax: implementation.syntax });
    }
    if (!contract.module && isObjectMember(implementation)) return [objectBridgeOf(writer, contract, implementation)];
    const name = names.of(contract);
    const isReached = name === names.of(implementation) || (contract.module && names.holderOf(type, name));
    const bridge = () =>
      isTypedEquals(type, contract)
        ? [equalsOf(writer, type, choices)]
        : bridgeOf(writer, choices[0], spell(writer, type.type));
    const isDefault = implementation.container.kind === 'interface' && !implementation.module;
    return [...(isDefault ? codeMemberOf(writer, implementation, 'default') : []), ...(isReached ? [] : bridge())];
  });
  // Two interfaces may know one implementation by one name.
  const headOf = (statement: Statement) => (statement.kind === 'function' ? statement.head : statement);
  return members.filter((each, at) => members.findIndex((other) => headOf(other) === headOf(each)) === at);
}

type Choice = readonly [test: () => Expression, result: Expression];

/** The last is taken untested. */
function firstMatch(choices: readonly Choice[]): Statement[] {
  return choices.map(([test, result], at) =>
    at === choices.length - 1 ? jump('return', result) : when(test(), [jump('return', result)]),
  );
}

function forward({ analysis }: Writer, { implementation }: Implementation): Expression {
  const name = analysis.names.of(implementation);
  return invoke(self, name, prefix('...', word(`(args as Parameters<typeof this.${name}>)`)));
}

/** What `itemsAs` asks a class that is an `IEnumerable<T>` for several `T`. */
function enumeratorChoiceOf(writer: Writer, choices: readonly Implementation[]): Statement {
  const fits = (each: Implementation) =>
    writer.helper(
      'Reflection.IsAssignableFrom',
      word('element'),
      exactTokenOf(writer, each.interface.typeArguments[0]),
    );
  const body = firstMatch(
    choices.map((each) => [() => fits(each), invoke(self, writer.analysis.names.of(each.implementation))]),
  );
  const parameters = [{ name: 'element', type: writer.typeFrom(dotnet, 'TypeToken') }];
  return method('$enumeratorOf', parameters, writer.typeFrom(dotnet, 'Enumerator'), body);
}

/** .NET's interfaces are told no type arguments, so `IComparable<A>` and `IComparable<B>` go by what they are given. */
function argumentDispatcherOf(writer: Writer, contract: MemberSymbol, choices: readonly Implementation[]): Statement {
  const fits = ({ interface: { typeArguments } }: Implementation) =>
    writer.helper('isInstance', word('args[0]'), tokenOf(writer, typeArguments[0]));
  // A bare number does not show its type, so it is left for the last.
  const isUntestable = ({ interface: { typeArguments } }: Implementation) =>
    Number(needsBox(typeArguments[0]) || typeArguments[0].kind === 'typeParameter');
  const ordered = choices.toSorted((a, b) => isUntestable(a) - isUntestable(b));
  const body = firstMatch(ordered.map((each) => [() => fits(each), forward(writer, each)]));
  const parameters = [{ name: '...args', type: 'unknown[]' }];
  return method(writer.analysis.names.of(contract), parameters, spell(writer, contract.type), body);
}

/** Chooses by the interface's type arguments, which the caller passes. */
function dispatcherOf(writer: Writer, contract: MemberSymbol, choices: readonly Implementation[]): Statement {
  const { names } = writer.analysis;
  const wanted = contract.container.allTypeParameters;
  const given = wanted.map(({ name }) => word(topLevelName(name)));
  const isSame = (choice: Implementation) =>
    all(choice.interface.typeArguments.map((each, at) => binary(given[at], '===', exactTokenOf(writer, each))));
  const isVariant = (choice: Implementation) => {
    const asked = writer.helper('generic', classOf(writer, contract.container), ...given);
    return writer.helper('Reflection.IsAssignableFrom', asked, exactTokenOf(writer, choice.interface));
  };
  const tests = wanted.some(({ variance }) => variance) ? [isSame, isVariant] : [isSame];
  const body = firstMatch(
    tests.flatMap((test) => choices.map((each): Choice => [() => test(each), forward(writer, each)])),
  );
  const parameters = [...tokenParameters(writer, wanted), { name: '...args', type: 'unknown[]' }];
  // The result's type depends on the choice, which TypeScript cannot follow.
  return method(names.of(contract), parameters, contract.type.kind === 'void' ? 'void' : 'any', body);
}

/** For an interface that declares `Equals`, `GetHashCode` or `ToString`, which are functions here. */
function objectBridgeOf(writer: Writer, contract: MemberSymbol, implementation: MemberSymbol): Statement {
  const parameters = parametersOf(implementation).map(({ name }) => ({ name, type: 'unknown' }));
  const { path } = mappingOf(implementation) as { path: string };
  const result = writer.helper(path, self, ...parameters.map(({ name }) => word(name)));
  return method(writer.analysis.names.of(contract), parameters, spell(writer, contract.type), [jump('return', result)]);
}

/** Gives an implementation the name that its interface knows it by. */
function bridgeOf(writer: Writer, choice: Implementation, owner: string): Statement[] {
  const { member: contract, implementation } = choice;
  const [from, to] = [contract, implementation].map((each) => writer.analysis.names.of(each));
  const bridge = (prefixText: string): Statement => {
    // The API's methods may have overloads, of which `Parameters` would see only the last.
    const target =
      implementation.module && !contract.module
        ? `${spell(writer, choice.interface)}['${prefixText}${from}']`
        : `${owner}['${prefixText}${to}']`;
    // `Parameters` and `ReturnType` would lose a generic method's type parameters.
    const isGeneric = typeParametersOf(implementation).length > 0;
    const [taken, returns] = isGeneric ? ['any[]', 'any'] : [`Parameters<${target}>`, `ReturnType<${target}>`];
    const args = prefix('...', word(isGeneric ? `(args as Parameters<${target}>)` : 'args'));
    const body = [jump('return', invoke(self, prefixText + to, args))];
    return method(prefixText + from, [{ name: '...args', type: taken }], returns, body);
  };
  if (contract.kind !== 'property') return (contract.kind === 'event' ? ['add_', 'remove_'] : ['']).map(bridge);
  if (contract.parameters.length > 0)
    return methodsOf(contract).map((each) => bridge(each === contract.getter ? 'get' : 'set'));
  const type = spell(writer, implementation.type);
  return methodsOf(contract).map((each) =>
    forwarding(each === contract.getter ? 'get' : 'set', from, type, member(self, to)),
  );
}
