/** The conversions that the language itself defines between two types. */
import type { Program } from '../declarations/scopes.js';
import type { ConversionKind } from '../model/expressions.js';
import type { ConstantValue } from '../model/symbols.js';
import {
  isEnum,
  isInterface,
  isReferenceType,
  isValueType,
  keywordOf,
  sameType,
  withoutNullable,
} from '../model/type-facts.js';
import type { NamedType, Type } from '../model/types.js';
import { constantFits, numericKeyword, storageKeyword, widens } from './numbers.js';
import { constructionsOf } from './supertypes.js';

/** `constant` is the value that is converted, if it is known. Tuples convert by their elements, and are not here. */
export function implicitStandard(
  program: Program,
  from: Type,
  to: Type,
  constant?: ConstantValue,
): ConversionKind | undefined {
  if (sameType(from, to)) return 'identity';
  if (from.kind === 'null')
    return isReferenceType(to) || to.kind === 'nullable' || to.kind === 'unknown' ? 'null' : undefined;
  if (to.kind === 'nullable') {
    const inner = implicitStandard(
      program,
      withoutNullable(from),
      to.underlying,
      from.kind === 'nullable' ? undefined : constant,
    );
    return inner && (from.kind === 'nullable' ? 'lifted' : 'wrap');
  }
  const source = numericKeyword(from);
  if (source && isValueType(to)) {
    const target = numericKeyword(to);
    if (target) return widens(source, target) || constantFits(constant, source, target) ? 'numeric' : undefined;
    return isEnum(to) && (constant === 0 || constant === 0n) ? 'numeric' : undefined;
  }
  if (!isSubtype(program, withoutNullable(from), to) || (from.kind === 'nullable' && isValueType(to))) return undefined;
  return isReferenceType(from) || from.kind === 'unknown' ? 'upcast' : 'boxing';
}

/** Those that need a cast. */
export function explicitStandard(program: Program, from: Type, to: Type): ConversionKind | undefined {
  if (storageKeyword(from) && storageKeyword(to)) return 'numeric';
  if ((from.kind === 'nullable' || to.kind === 'nullable') && isValueType(from) && isValueType(to)) {
    const [source, target] = [withoutNullable(from), withoutNullable(to)];
    if (!sameType(source, target) && !explicitStandard(program, source, target)) return undefined;
    if (from.kind !== 'nullable') return 'wrap';
    return to.kind === 'nullable' ? 'lifted' : 'unwrap';
  }
  if (!mayBe(program, from, withoutNullable(to))) return undefined;
  if (isReferenceType(to)) return isReferenceType(from) ? 'downcast' : 'boxing';
  return 'unboxing';
}

/** Whether a value of `from` may turn out to be a `to` at run time. */
function mayBe(program: Program, from: Type, to: Type): boolean {
  if (from.kind === 'unknown' || to.kind === 'unknown' || from.kind === 'null') return false;
  if (isSubtype(program, to, from)) return true;
  if (from.kind === 'array' && to.kind === 'array') {
    return from.rank === to.rank && isReferenceType(from.element) && mayBe(program, from.element, to.element);
  }
  const isOpen = (type: Type) =>
    type.kind === 'named' ? !type.symbol.isSealed : type.kind === 'typeParameter' || type.kind === 'array';
  return (isInterface(from) && isOpen(to)) || (isInterface(to) && isOpen(from));
}

/** Whether every `from` is a `to`, boxed if need be. */
export function isSubtype(program: Program, from: Type, to: Type): boolean {
  if (sameType(from, to)) return true;
  if (from.kind === 'void' || from.kind === 'null') return false;
  if (keywordOf(to) === 'object') return true;
  if (from.kind === 'typeParameter' && from.constraints.types.some((each) => isSubtype(program, each, to))) return true;
  if (to.kind === 'array') {
    return from.kind === 'array' && from.rank === to.rank && isReferenceSubtype(program, from.element, to.element);
  }
  if (to.kind !== 'named' || isValueType(to)) return false;
  const isArray = from.kind === 'array';
  return constructionsOf(program, from, to).some((each) => variesTo(program, each, to, isArray));
}

function isReferenceSubtype(program: Program, from: Type, to: Type): boolean {
  return isReferenceType(from) && isSubtype(program, from, to);
}

function variesTo(program: Program, from: NamedType, to: NamedType, isArray: boolean): boolean {
  return from.symbol.allTypeParameters.every(({ variance }, index) => {
    const [a, b] = [from.typeArguments[index], to.typeArguments[index]];
    if (sameType(a, b)) return true;
    if (variance === 'out' || isArray) return isReferenceSubtype(program, a, b);
    return variance === 'in' && isReferenceSubtype(program, b, a);
  });
}
