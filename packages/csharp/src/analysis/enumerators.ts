/** Which of a class's `GetEnumerator` methods its JavaScript iterator runs. */

import {
  type Compilation,
  keywordOf,
  type MemberSymbol,
  type Type,
  type TypeSymbol,
  typeIn,
} from '../semantics/index.js';
import { calls } from './code-units.js';
import { elementsOf, supertypesOf } from './type-shapes.js';

/** The type of what an enumerator gives. */
export function currentOf(enumerator: Type): Type | undefined {
  const holders = enumerator.kind === 'named' ? supertypesOf(enumerator) : [];
  const currents = holders.flatMap((each) => each.symbol.membersNamed('Current').map(({ type }) => typeIn(each, type)));
  return currents.find((each) => keywordOf(each) !== 'object') ?? currents[0];
}

const isGeneric = ({ explicitInterface }: MemberSymbol) =>
  explicitInterface?.kind === 'named' && explicitInterface.typeArguments.length > 0;

/**
 * The one that `IEnumerable<T>` reaches, as any code may hold the object by that. The public one will do if the other
 * only calls it, or if `itemsAs` chooses among several.
 */
export function iteratedMethodOf(compilation: Compilation, type: TypeSymbol): MemberSymbol | undefined {
  const candidates = type.members.filter(
    (each) => each.kind === 'method' && each.name === 'GetEnumerator' && !each.isStatic && each.parameters.length === 0,
  );
  const own = candidates.find(({ explicitInterface }) => !explicitInterface);
  const generic = candidates.find(isGeneric);
  if (!own || !generic) return own ?? generic ?? candidates[0];
  const isTyped = keywordOf(currentOf(own.type) ?? own.type) !== 'object';
  return elementsOf(type.type).length > 1 || (isTyped && calls(compilation, generic, own)) ? own : generic;
}
