/** The members that the runtime looks for, which C# gets from the language. */

import { instanceStorageOf } from '../../analysis/code-units.js';
import { currentOf, iteratedMethodOf } from '../../analysis/enumerators.js';
import { isStruct } from '../../analysis/structs.js';
import { elementsOf } from '../../analysis/type-shapes.js';
import { type Implementation, type MemberSymbol, type TypeSymbol, userLineageOf } from '../../semantics/index.js';
import { cloned } from '../code/structs.js';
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
  method,
  not,
  object,
  run,
  self,
  when,
  word,
} from '../output/build.js';
import type { Expression, Statement } from '../output/tree.js';

export function structMembersOf(writer: Writer, type: TypeSymbol): Statement[] {
  const own = spell(writer, type.type);
  const created = construct(classOf(writer, type), classTokens(writer, type.type), spellArguments(writer, type.type));
  const copies = instanceStorageOf(type).map((each) => {
    const name = writer.analysis.names.of(each);
    const [own, value] = [member(self, name), member(word('source'), name)];
    // A field that nothing changes in place can share its struct.
    if (!writer.analysis.facts.mutation.changes(each)) return run(assign(own, value));
    return run(isStruct(each.type) ? invoke(own, 'copy', value) : assign(own, cloned(writer, value, each.type)));
  });
  return [
    method('clone', [], own, [jump('return', invoke(created, 'copy', self))]),
    method('copy', [{ name: 'source', type: own }], 'this', [...copies, jump('return', self)]),
  ];
}

export function recordMembersOf(writer: Writer, type: TypeSymbol): Statement[] {
  const isShown = (each: MemberSymbol) =>
    !each.isStatic &&
    !each.isOverride &&
    each.accessibility === 'public' &&
    (each.kind === 'field' || (each.kind === 'property' && each.parameters.length === 0));
  const basesFirst = userLineageOf(type).toReversed();
  const shown = basesFirst.flatMap(({ members }) => members.filter(isShown));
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
export function equatableOf(writer: Writer, overloads: readonly Implementation[]): Statement {
  const body = [...typedEquals(writer, overloads, word('true')), jump('return', invoke(self, 'Equals', other))];
  return method('$equatable', [{ name: 'other', type: 'unknown' }], 'boolean', body);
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

/** Lets `for...of` loop over a class that has `GetEnumerator`. */
export function iteratorOf(writer: Writer, type: TypeSymbol): Statement[] {
  const best = iteratedMethodOf(writer.analysis.compilation, type);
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
  return [
    method('$getType', [], writer.typeFrom(dotnet, 'TypeToken'), [jump('return', exactTokenOf(writer, type.type))]),
  ];
}
