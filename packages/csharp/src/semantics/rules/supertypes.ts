/** What any type, an array or a type parameter too, inherits from. */
import type { Program } from '../declarations/scopes.js';
import { interfacesOf, isInterface, withBases } from '../model/type-facts.js';
import type { NamedType, Type } from '../model/types.js';

/** The type if it is a class or struct, then its base classes, ending with `object`. */
export function classChain(program: Program, type: Type): NamedType[] {
  return withBases(nearestClass(program, type));
}

function nearestClass(program: Program, type: Type): NamedType {
  switch (type.kind) {
    case 'named':
      return type.symbol.kind === 'interface' ? program.keyword('object') : type;
    case 'array':
      return program.system('Array');
    case 'nullable':
      return program.system('Nullable', [type.underlying]);
    case 'tuple':
      return type.elements.length <= 7 ? program.system('ValueTuple', type.elements) : program.system('ValueType');
    case 'typeParameter': {
      const bounds = type.constraints.types.map((each) => nearestClass(program, each));
      const fallback = program.system(type.constraints.isStruct ? 'ValueType' : 'Object');
      return bounds.find((bound) => bound.symbol.keyword !== 'object') ?? fallback;
    }
    default:
      return program.keyword('object');
  }
}

/** Includes the type itself if it is an interface. */
export function allInterfaces(program: Program, type: Type): readonly NamedType[] {
  switch (type.kind) {
    case 'named':
      return isInterface(type) ? [type, ...interfacesOf(type)] : interfacesOf(type);
    case 'typeParameter':
      return type.constraints.types.flatMap((each) => allInterfaces(program, each));
    case 'tuple':
      return interfacesOf(nearestClass(program, type));
    case 'array': {
      const lists = (type.rank === 1 ? ['IList', 'IReadOnlyList'] : []).flatMap((name) => {
        const symbol = program.findType(`System.Collections.Generic.${name}`, 1);
        return symbol ? allInterfaces(program, { kind: 'named', symbol, typeArguments: [type.element] }) : [];
      });
      return [...lists, ...interfacesOf(program.system('Array'))];
    }
    default:
      return [];
  }
}

/** The constructions of one generic class or interface that a type is, derives from or implements. */
export function constructionsOf(program: Program, type: Type, wanted: NamedType): NamedType[] {
  const supertypes = isInterface(wanted) ? allInterfaces(program, type) : classChain(program, type);
  return supertypes.filter((each) => each.symbol === wanted.symbol);
}
