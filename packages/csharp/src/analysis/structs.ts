/** Which types are structs that can be changed in place. */
import { cached } from '#source';
import {
  attributeOf,
  isReferenceType,
  type MemberSymbol,
  type Type,
  type TypeSymbol,
  withoutNullable,
} from '../semantics/index.js';

const changeable = new WeakMap<TypeSymbol, boolean>();

export function isApiMutator(member: MemberSymbol): boolean {
  if (member.kind !== 'method' || member.isStatic || member.methodKind !== 'ordinary' || member.name === 'Deconstruct')
    return false;
  if (member.container.isReadonly) return false;
  return member.type.kind === 'void' || attributeOf(member, 'JsMutates') !== undefined;
}

/** A struct that is an object at run time, and has `clone` and `copy`. */
export function isStruct(type: Type): boolean {
  if (type.kind !== 'named' || type.symbol.kind !== 'struct' || type.symbol.keyword) return false;
  const { symbol } = type;
  if (!symbol.module || symbol.isReadonly) return !symbol.module;
  const isWritable = (member: MemberSymbol) =>
    !member.isStatic &&
    (member.kind === 'field'
      ? !member.isReadonly
      : member.kind === 'property'
        ? !!member.setter
        : isApiMutator(member));
  return cached(changeable, symbol, () => symbol.members.some(isWritable));
}

/** A tuple or any struct but a primitive, whose default value must be made. */
export function isObjectStruct(type: Type): boolean {
  return type.kind === 'tuple' || (type.kind === 'named' && type.symbol.kind === 'struct' && !type.symbol.keyword);
}

export function mayBeStruct(type: Type): boolean {
  const inner = withoutNullable(type);
  return isStruct(inner) || inner.kind === 'tuple' || (inner.kind === 'typeParameter' && !isReferenceType(inner));
}
