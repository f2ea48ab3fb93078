/** Chooses among the `implicit operator` and `explicit operator` declarations of two types. */
import type { Program } from '../declarations/scopes.js';
import type { ConstantValue, MethodSymbol } from '../model/symbols.js';
import { isInterface, isValueType, keywordOf, sameType, typeIn, withoutNullable } from '../model/type-facts.js';
import type { NamedType, Type } from '../model/types.js';
import { integerFormats } from './numbers.js';
import { implicitStandard } from './standard-conversions.js';
import { classChain } from './supertypes.js';

export interface UserConversion {
  readonly method: MethodSymbol;
  readonly container: NamedType;
  readonly from: Type;
  readonly to: Type;
  /** It converts the value inside a nullable, and null stays null. */
  readonly isLifted: boolean;
}

export function findUserConversion(
  program: Program,
  from: Type,
  to: Type,
  isCast: boolean,
  constant?: ConstantValue,
): UserConversion | undefined {
  if (isInterface(from) || isInterface(to)) return undefined;
  const declared = declaredConversions(program, [withoutNullable(from), withoutNullable(to)], isCast);
  if (declared.length === 0) return undefined;
  const holds = (inner: Type, outer: Type, value?: ConstantValue): boolean =>
    inner.kind === 'tuple' && outer.kind === 'tuple' && inner.elements.length === outer.elements.length
      ? inner.elements.every((each, at) => holds(each, outer.elements[at]))
      : implicitStandard(program, inner, outer, value) !== undefined;
  const choose = (source: Type, target: Type, value?: ConstantValue) => {
    const takes = (type: Type) => holds(source, type, value);
    const usable = declared.filter(
      (each) =>
        (takes(each.from) || (isCast && holds(each.from, source))) &&
        (holds(each.to, target) || (isCast && holds(target, each.to))),
    );
    const narrowest = (types: Type[]) => types.find((type) => types.every((other) => holds(type, other)));
    const widest = (types: Type[]) => types.find((type) => types.every((other) => holds(other, type)));
    const [sources, targets] = [usable.map((each) => each.from), usable.map((each) => each.to)];
    const bestSource =
      sources.find((type) => sameType(type, source)) ?? narrowest(sources.filter(takes)) ?? widest(sources);
    const bestTarget = widest(targets.filter((type) => holds(type, target))) ?? narrowest(targets);
    return (
      bestSource &&
      bestTarget &&
      usable.find((each) => sameType(each.from, bestSource) && sameType(each.to, bestTarget))
    );
  };
  const direct = choose(from, to, constant);
  if (from.kind !== 'nullable' || direct?.from.kind === 'nullable') return direct;
  const lifted = (to.kind === 'nullable' || !isValueType(to)) && choose(from.underlying, withoutNullable(to));
  return lifted ? { ...lifted, isLifted: true } : direct;
}

/** A `switch` on a type that converts to just one kind of integer, `char` or `string` tests that. */
export function switchedTypeOf(program: Program, type: Type): Type {
  const usable = declaredConversions(program, [withoutNullable(type)], false).filter(({ from, to }) => {
    const keyword = keywordOf(withoutNullable(to)) ?? 'object';
    return (keyword === 'string' || integerFormats[keyword]) && implicitStandard(program, type, from);
  });
  return usable.length === 1 ? usable[0].to : type;
}

export function declaredConversions(program: Program, types: readonly Type[], isCast: boolean): UserConversion[] {
  const found: UserConversion[] = [];
  for (const type of types) {
    if (type.kind === 'named' ? type.symbol.keyword : type.kind !== 'typeParameter') continue;
    for (const container of classChain(program, type)) {
      const implicit = container.symbol.membersNamed('op_Implicit');
      for (const method of isCast ? [...implicit, ...container.symbol.membersNamed('op_Explicit')] : implicit) {
        if (method.kind !== 'method' || method.methodKind !== 'conversion') continue;
        const from = typeIn(container, method.parameters[0].type);
        found.push({ method, container, from, to: typeIn(container, method.type), isLifted: false });
      }
    }
  }
  return found;
}
