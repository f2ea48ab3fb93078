/** Which types a type is, and so which values pass for it. */
import { NamedType, type TypeKind } from './named-type.js';
import { descriptionOf, isArrayType } from './type-descriptions.js';
import {
  CompositeType,
  ConstructedType,
  definitionOf,
  isEnumType,
  isStructType,
  PrimitiveType,
  Types,
  type TypeToken,
  typeArgumentsOf,
} from './type-token.js';

/** Stands for an unknown type argument, and matches any. */
export const unknownType: TypeToken = /* @__PURE__ */ new PrimitiveType('Object', null, (value) => value != null);

const { sbyte, byte, short, ushort, int, uint, long, ulong } = Types;
export const integerTypes: readonly unknown[] = [sbyte, byte, short, ushort, int, uint, long, ulong];
const shapes: readonly unknown[] = [Types.enumerable, Types.enumerator, Types.collection, Types.list, Types.comparable];

export function kindOf(type: TypeToken): TypeKind | 'enum' {
  if (type instanceof CompositeType) return 'struct';
  const definition = definitionOf(type);
  if (definition instanceof NamedType) return definition.kind;
  if (typeof definition === 'function') return isStructType(definition) ? 'struct' : 'class';
  if (!(definition instanceof PrimitiveType)) return isEnumType(definition) ? 'enum' : 'interface';
  if (shapes.includes(definition)) return 'interface';
  return definition.$default === null ? 'class' : 'struct';
}

export function isValueType(type: TypeToken): boolean {
  const kind = kindOf(type);
  return kind === 'struct' || kind === 'enum';
}

/** Answers questions about types, given what each one derives from directly. */
export class Hierarchy {
  readonly #supertypes = new WeakMap<TypeToken, readonly TypeToken[]>();
  /** `class C : I<I<C>>` with `in` can ask its own question again. */
  #depth = 0;

  constructor(readonly parentsOf: (type: TypeToken) => readonly TypeToken[]) {}

  /** The type, its bases and all their interfaces. */
  supertypesOf(type: TypeToken): readonly TypeToken[] {
    let all = this.#supertypes.get(type);
    if (!all) {
      const found = new Set([type, ...this.parentsOf(type).flatMap((parent) => this.supertypesOf(parent))]);
      const constructed = new Set([...found].filter((each) => each instanceof ConstructedType).map(definitionOf));
      all = [...found].filter((each) => !constructed.has(each));
      this.#supertypes.set(type, all);
    }
    return all;
  }

  /** Whether each value of `from` is a `to`. */
  isAssignable(to: TypeToken, from: TypeToken): boolean {
    if (to === from || to === Types.object || to === unknownType || from === unknownType) return true;
    if (this.#depth > 20) return false;
    this.#depth++;
    try {
      return this.supertypesOf(from).some((each) => each === to || this.#variesTo(to, each, isArrayType(from)));
    } finally {
      this.#depth--;
    }
  }

  /** The interfaces of an array vary as the array does. */
  #variesTo(to: TypeToken, from: TypeToken, isArray: boolean): boolean {
    if (!(to instanceof ConstructedType) || to.definition !== definitionOf(from)) return false;
    if (!(from instanceof ConstructedType)) return true;
    const variances = descriptionOf(to.definition)?.variances ?? [];
    const given = typeArgumentsOf(from);
    const fits = (wanted: TypeToken, at: number) => {
      const own = given[at];
      if (wanted === own || wanted === unknownType || own === unknownType) return true;
      if (isArray && isEnumType(own) && wanted === underlyingTypeOf(own)) return true;
      if (wanted instanceof CompositeType && typeArgumentsOf(own).includes(unknownType))
        return wanted.definition === definitionOf(own);
      if (isValueType(wanted) || isValueType(own)) return false;
      if (isArray || variances[at] === 'out') return this.isAssignable(wanted, own);
      return variances[at] === 'in' && this.isAssignable(own, wanted);
    };
    return given.length === to.typeArguments.length && to.typeArguments.every(fits);
  }
}

/** The integer type of an enum. */
export function underlyingTypeOf(type: TypeToken): TypeToken {
  return descriptionOf(type)?.underlying ?? (typeof Object.values(type)[0] === 'bigint' ? Types.long : Types.int);
}
