/** The members that the runtime looks for, which C# gets from the language. */

import {
  contains,
  type Implementation,
  keywordOf,
  lineageOf,
  type MemberSymbol,
  type Type,
  type TypeSymbol,
  typeIn,
} from '../../semantics/index.js';
import { elementsOf, supertypesOf } from '../analysis/type-shapes.js';
import { cloned } from '../code/copies.js';
import { classTokens, exactTokenOf, hintOf, tokenFieldOf, tokenOf } from '../code/tokens.js';
import { classOf, spell, spellArguments } from '../code/types.js';
import { dotnet, type Writer } from '../code/writer.js';
import {
  all,
  assign,
  binary,
  cast,
  construct,
  invoke,
  jump,
  member,
  not,
  object,
  run,
  self,
  when,
  word,
} from '../output/build.js';
import type { Expression, Parameter, Statement } from '../output/tree.js';
import { instanceStorageOf } from './fields.js';

export function method(head: string, parameters: Parameter[], returns: string, body: Statement[]): Statement {
  return { kind: 'function', head, signature: { parameters, returns }, body, leading: [''] };
}

export function structMembersOf(writer: Writer, type: TypeSymbol): Statement[] {
  const own = spell(writer, type.type);
  const created = construct(classOf(writer, type), classTokens(writer, type.type), spellArguments(writer, type.type));
  const copies = instanceStorageOf(type).map((each) => {
    const name = writer.analysis.names.of(each);
    return run(assign(member(self, name), cloned(writer, member(word('source'), name), each.type)));
  });
  return [
    method('clone', [], own, [jump('return', invoke(created, 'copy', self))]),
    method('copy', [{ name: 'source', type: own }], 'this', [...copies, jump('return', self)]),
  ];
}

export function recordMembersOf(writer: Writer, type: TypeSymbol): Statement[] {
  const lineage = lineageOf(type).filter(({ module }) => !module);
  const shown = lineage
    .toReversed()
    .flatMap(({ members }) =>
      members.filter(
        (each) =>
          !each.isStatic &&
          !each.isOverride &&
          each.accessibility === 'public' &&
          (each.kind === 'field' || (each.kind === 'property' && each.parameters.length === 0)),
      ),
    );
  const types = object(
    shown.map((each) => [writer.analysis.names.of(each), hintOf(writer, each.type) ?? word('undefined')]),
  );
  const members = [
    method('Equals', [{ name: 'other', type: 'unknown' }], 'boolean', [
      jump('return', writer.helper('fieldsEqual', self, word('other'))),
    ]),
    method('GetHashCode', [], 'number', [jump('return', writer.helper('hashOfFields', self))]),
    method('ToString', [], 'string', [jump('return', writer.helper('formatRecord', self, types))]),
  ];
  return members.filter(
    (each) => each.kind === 'function' && writer.analysis.names.holderOf(type, each.head)?.container !== type,
  );
}

/**
 * The `Equals` of a type that has `IEquatable` and does not override `Equals(object)`. Collections reach the overload,
 * and `objectsEqual`, which passes `asObject`, does not.
 */
export function equalsOf(writer: Writer, type: TypeSymbol, overloads: readonly Implementation[]): Statement {
  const plain = type.kind === 'struct' ? writer.helper('fieldsEqual', self, other) : binary(self, '===', other);
  const parameters = [
    { name: 'other', type: 'unknown' },
    { name: 'asObject', value: word('false') },
  ];
  const typed = typedEquals(writer, overloads, not(word('asObject')));
  return method('Equals', parameters, 'boolean', [...typed, jump('return', plain)]);
}

/** What collections call in a type that has `IEquatable`, and an `Equals(object)` that may say something else. */
export function equatableOf(writer: Writer, equals: MemberSymbol, overloads: readonly Implementation[]): Statement[] {
  const calls = (caller: MemberSymbol, callee: MemberSymbol) =>
    caller.kind === 'method' &&
    contains(writer.analysis.compilation.bodyOf(caller), (node) => node.kind === 'call' && node.method === callee);
  if (overloads.every(({ implementation }) => calls(equals, implementation) || calls(implementation, equals)))
    return [];
  const body = [...typedEquals(writer, overloads, word('true')), jump('return', invoke(self, 'Equals', other))];
  return [method('$equatable', [{ name: 'other', type: 'unknown' }], 'boolean', body)];
}

const other = word('other');

function typedEquals(writer: Writer, overloads: readonly Implementation[], isWanted: Expression): Statement[] {
  return overloads.map(({ interface: { typeArguments }, implementation }) => {
    const [wanted] = typeArguments;
    // A bare number does not show its type, and a type parameter may have no token.
    const isTestable = wanted.kind === 'named' && !hintOf(writer, wanted);
    const tests = isTestable ? [writer.helper('isInstance', other, tokenOf(writer, wanted))] : [];
    const result = invoke(self, writer.analysis.names.of(implementation), cast(other, spell(writer, wanted)));
    return when(all([isWanted, ...tests]), [jump('return', result)]);
  });
}

/** The type of what an enumerator gives. */
function currentOf(enumerator: Type): Type | undefined {
  const holders = enumerator.kind === 'named' ? supertypesOf(enumerator) : [];
  const currents = holders.flatMap((each) => each.symbol.membersNamed('Current').map(({ type }) => typeIn(each, type)));
  return currents.find((each) => keywordOf(each) !== 'object') ?? currents[0];
}

/** Lets `for...of` loop over a class that has `GetEnumerator`. */
export function iteratorOf(writer: Writer, type: TypeSymbol): Statement[] {
  const candidates = type.members.filter(
    (each) => each.kind === 'method' && each.name === 'GetEnumerator' && !each.isStatic && each.parameters.length === 0,
  );
  const isTyped = ({ type: result }: MemberSymbol) => keywordOf(currentOf(result) ?? result) !== 'object';
  const rank = (each: MemberSymbol) => 2 * Number(isTyped(each)) + Number(!each.explicitInterface);
  const [best] = candidates.toSorted((a, b) => rank(b) - rank(a));
  if (!best || best.isOverride || best.type.kind !== 'named') return [];
  const element = currentOf(best.type);
  const code = writer.helper('iterate', invoke(self, writer.analysis.names.of(best)));
  // TypeScript lets a class be an iterable of one type only.
  const spelled = elementsOf(type.type).length > 1 ? 'any' : element ? spell(writer, element) : 'unknown';
  return [method('[Symbol.iterator]', [], `IterableIterator<${spelled}>`, [jump('return', code)])];
}

export function tokenFieldsOf(writer: Writer, type: TypeSymbol): Statement[] {
  if (type.isStatic) return [];
  return writer.analysis.tokens.ofType(type).map((each) => ({
    kind: 'field',
    head: `readonly ${tokenFieldOf(writer, type, each)}`,
    type: writer.typeFrom(dotnet, 'TypeToken'),
  }));
}

/** What `GetType`, `is` and `as` ask an instance of a generic class. */
export function typeMethodOf(writer: Writer, type: TypeSymbol): Statement[] {
  if (!writer.analysis.tokens.typed.has(type)) return [];
  return [method('$type', [], writer.typeFrom(dotnet, 'TypeToken'), [jump('return', exactTokenOf(writer, type.type))])];
}
