/**
 * A collection of `T` compares by `IEquatable<T>` if `T` has that, and else by `Equals(object)`. Ours always try the
 * first, so this finds the element types for which they must be told not to.
 */

import {
  type Compilation,
  isNamed,
  type MemberSymbol,
  sameType,
  type Type,
  type TypeSymbol,
  userLineageOf,
} from '../semantics/index.js';
import { calls } from './code-units.js';
import { isTypedEquals } from './member-names.js';
import { supertypesOf } from './type-shapes.js';

/** Whether a type has `IEquatable`, and its `Equals(object)` may say something else. */
export function hasTwoEqualities(compilation: Compilation, type: TypeSymbol): boolean {
  const typed = type.implementations.filter(({ member }) => isTypedEquals(type, member));
  const plain = userLineageOf(type)
    .flatMap((each) => each.membersNamed('Equals'))
    .find(({ isOverride }) => isOverride);
  const agree = (a: MemberSymbol, b: MemberSymbol) => calls(compilation, a, b) || calls(compilation, b, a);
  return typed.some(({ implementation }) => !plain || !agree(plain, implementation));
}

/** Tests whether a collection of a type may hold such a value, and must not use its `IEquatable`. */
export function comparedAsObjects(compilation: Compilation, types: readonly TypeSymbol[]): (element: Type) => boolean {
  const holders = new Set(
    types
      .filter((type) => hasTwoEqualities(compilation, type))
      .flatMap(({ type }) => supertypesOf(type).map(({ symbol }) => symbol)),
  );
  return (element) => {
    if (element.kind !== 'named' || !holders.has(element.symbol)) return false;
    const isOwn = (each: Type) =>
      isNamed(each, 'System.IEquatable') && each.kind === 'named' && sameType(each.typeArguments[0], element);
    return !supertypesOf(element).some(isOwn);
  };
}
