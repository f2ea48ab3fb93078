/** The generic classes of which JsonUtility makes objects. */
import {
  elementOf,
  isKindOf,
  type MemberSymbol,
  serializedMembersOf,
  type Type,
  type TypeSymbol,
  userLineageOf,
} from '../semantics/index.js';
import type { TypeFlow } from './type-flow.js';
import { isGenericAndConcrete } from './type-shapes.js';

const heldBy = ({ type }: { type: Type }) => elementOf(type) ?? type;
const isGeneric = (type: Type) => type.kind === 'named' && isGenericAndConcrete(type.symbol);
const isEngines = (type: Type) => type.kind === 'named' && isKindOf(type.symbol, 'UnityEngine.Object');

/** The generic classes in the JSON of a type, and the members there whose type depends on type arguments. */
export function reachedFrom(flow: TypeFlow, root: Type): { classes: TypeSymbol[]; members: MemberSymbol[] } {
  const symbolsOf = (types: readonly Type[]) =>
    types.flatMap((type) => (type.kind === 'named' && !type.symbol.module ? type.symbol : []));
  const reached = new Set(symbolsOf(flow.valuesOf(root)));
  const members: MemberSymbol[] = [];
  for (const symbol of reached) {
    for (const member of userLineageOf(symbol).flatMap(serializedMembersOf)) {
      if (heldBy(member).kind === 'typeParameter' || isGeneric(heldBy(member))) members.push(member);
      const values = flow.valuesOf(heldBy(member)).flatMap((type) => flow.valuesOf(heldBy({ type })));
      // An engine object in a field is only referred to.
      for (const each of symbolsOf(values.filter((type) => !isEngines(type)))) reached.add(each);
    }
  }
  return { classes: [...reached].filter(isGenericAndConcrete), members };
}
