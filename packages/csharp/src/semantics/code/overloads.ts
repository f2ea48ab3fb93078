/** Chooses among the methods, constructors, indexers or operators that a call may mean. */
import { instantiate, type MemberOf } from '../declarations/inheritance.js';
import { parametersOf, rootOf, typeParametersOf } from '../model/member-facts.js';
import type { MemberSymbol, RefKind } from '../model/symbols.js';
import {
  componentsOf,
  derivesFrom,
  isNamed,
  isReferenceType,
  isValueType,
  keywordOf,
  sameType,
  sameTypes,
  withoutNullable,
} from '../model/type-facts.js';
import type { Type } from '../model/types.js';
import { unknownAncestor } from '../rules/member-lookup.js';
import { integerFormats } from '../rules/numbers.js';
import { implicitStandard, isSubtype } from '../rules/standard-conversions.js';
import type { Binder } from './binder.js';
import { fits, typeConverts } from './conversions.js';
import { inferTypeArguments, signatureOf } from './inference.js';
import type { Operand } from './operand.js';

export interface Argument {
  readonly operand: Operand;
  readonly name?: string;
  readonly refKind?: RefKind;
  /** The receiver of an extension method, which no numeric or user conversion applies to. */
  readonly isReceiver?: boolean;
}

export interface Match<Member extends MemberSymbol = MemberSymbol> extends MemberOf<Member> {
  readonly typeArguments: readonly Type[];
  /** For each argument, the index of its parameter. */
  readonly places: readonly number[];
  /** For each argument, the type that it converts to. */
  readonly types: readonly Type[];
  /** Its `params` array is made of loose arguments. */
  readonly isExpanded: boolean;
}

export function chooseOverload<Member extends MemberSymbol>(
  binder: Binder,
  candidates: readonly MemberOf<Member>[],
  args: readonly Argument[],
  typeArguments: readonly Type[] = [],
): Match<Member> | undefined {
  const applicable = candidates.flatMap(
    (candidate) =>
      match(binder, candidate, args, typeArguments, false) ?? match(binder, candidate, args, typeArguments, true) ?? [],
  );
  if (applicable.length < 2) return applicable[0];
  // A lambda's block fits whatever its statements say, so that a bad one costs only itself. C# asks that all are right.
  const meant = leastBy(applicable, (one) => faultsOf(binder, args, one));
  const nearest = meant.filter((one) => !meant.some((other) => hides(other.member, one.member)));
  // The C# compiled, so a tie is one that our declarations made, between members that mean the same.
  return (
    nearest.find((one) => nearest.every((other) => one === other || compare(binder, args, one, other) > 0)) ??
    nearest.find((one) => nearest.every((other) => one === other || compare(binder, args, one, other) >= 0)) ??
    nearest[0]
  );
}

function leastBy<T>(items: readonly T[], measure: (item: T) => number): T[] {
  const measures = items.map(measure);
  const least = Math.min(...measures);
  return items.filter((_, at) => measures[at] === least);
}

function faultsOf(binder: Binder, args: readonly Argument[], candidate: Match): number {
  if (!meetsConstraints(binder, candidate, candidate.typeArguments)) return Infinity;
  return args.reduce((sum, { operand }, at) => {
    const faultsFor = operand.kind === 'pending' ? operand.callable?.faultsFor : undefined;
    return sum + (faultsFor?.(signatureOf(candidate.types[at])?.parameters ?? []) ?? 0);
  }, 0);
}

function hides(member: MemberSymbol, other: MemberSymbol): boolean {
  const [own, base] = [rootOf(member).container, rootOf(other).container];
  if (own === base || member.name.startsWith('op_')) return false;
  return (
    derivesFrom(own, base) || (own.kind === 'interface' && own.allInterfaces.some(({ symbol }) => symbol === base))
  );
}

function placeArguments(member: MemberSymbol, args: readonly Argument[], isExpanded: boolean): number[] | undefined {
  const parameters = parametersOf(member);
  const last = parameters.length - 1;
  if (isExpanded ? !parameters[last]?.isParams : args.length > parameters.length) return undefined;
  const places = args.map(({ name }, at) =>
    name ? parameters.findIndex((each) => each.name === name) : Math.min(at, last),
  );
  const isLoose = (place: number) => isExpanded && place === last;
  if (places.some((place, at) => place < 0 || (!isLoose(place) && places.indexOf(place) !== at))) return undefined;
  return parameters.every((each, at) => each.isOptional || isLoose(at) || places.includes(at)) ? places : undefined;
}

function match<Member extends MemberSymbol>(
  binder: Binder,
  candidate: MemberOf<Member>,
  args: readonly Argument[],
  given: readonly Type[],
  isExpanded: boolean,
): Match<Member> | undefined {
  const places = placeArguments(candidate.member, args, isExpanded);
  const unknowns = typeParametersOf(candidate.member);
  if (!places || (given.length > 0 && given.length !== unknowns.length)) return undefined;
  const parameters = parametersOf(candidate.member);
  const typesWith = (typeArguments: readonly Type[]) =>
    places.map((place) => {
      const type = instantiate(candidate, typeArguments, parameters[place].type);
      return isExpanded && parameters[place].isParams && type.kind === 'array' ? type.element : type;
    });
  const needsInference = unknowns.length > given.length;
  const typeArguments = needsInference
    ? inferTypeArguments(
        binder,
        unknowns,
        typesWith([]).map((type, at) => [args[at].operand, type]),
      )
    : given;
  if (!typeArguments || (needsInference && !meetsConstraints(binder, candidate, typeArguments))) return undefined;
  const types = typesWith(typeArguments);
  if (!args.every((argument, at) => accepts(binder, argument, parameters[places[at]].refKind, types[at])))
    return undefined;
  return { member: candidate.member, container: candidate.container, typeArguments, places, types, isExpanded };
}

function accepts(binder: Binder, { operand, refKind, isReceiver }: Argument, wanted: RefKind, type: Type): boolean {
  if (isReceiver) {
    return operand.type !== undefined && receives(binder, operand.type, type);
  }
  if (refKind !== wanted && !(wanted === 'in' && !refKind)) return false;
  return refKind && operand.type ? sameType(operand.type, type) : fits(binder, operand, type);
}

function receives(binder: Binder, from: Type, to: Type): boolean {
  if (from.kind === 'tuple' && to.kind === 'tuple' && from.elements.length === to.elements.length)
    return from.elements.every((each, at) => receives(binder, each, to.elements[at]));
  const conversion = implicitStandard(binder.program, from, to);
  return conversion === 'identity' || conversion === 'upcast' || conversion === 'boxing';
}

function meetsConstraints(binder: Binder, candidate: MemberOf, typeArguments: readonly Type[]): boolean {
  return typeParametersOf(candidate.member).every(({ constraints }, at) => {
    const type = typeArguments[at];
    if (unknownAncestor(binder.scope, type)) return true;
    if (constraints.isClass && !isReferenceType(type)) return false;
    if (constraints.isStruct && (!isValueType(type) || type.kind === 'nullable')) return false;
    return constraints.types.every(
      (each) => each.kind === 'unknown' || isSubtype(binder.program, type, instantiate(candidate, typeArguments, each)),
    );
  });
}

/** Positive if `a` is better, negative if `b` is. */
function compare(binder: Binder, args: readonly Argument[], a: Match, b: Match): number {
  const votes = args.map(({ operand }, at) => compareConversions(binder, operand, a.types[at], b.types[at]));
  const prefer = (test: (one: Match) => boolean) => Number(test(a)) - Number(test(b));
  // With the defaults that it fills in. A `params` array counts as its loose arguments.
  const lengthOf = (one: Match) =>
    args.length + parametersOf(one.member).filter((each, at) => !each.isParams && !one.places.includes(at)).length;
  const parameter = (one: Match, at: number) => parametersOf(one.member)[one.places[at]];
  const byLength = () => prefer((one) => !one.isExpanded) || prefer((one) => lengthOf(one) === args.length);
  const byDeclaration = () =>
    prefer((one) => one.typeArguments.length === 0) ||
    prefer((one) => !one.isExpanded) ||
    (a.isExpanded ? parametersOf(a.member).length - parametersOf(b.member).length : 0) ||
    tally(args.map((_, at) => compareSpecificity(parameter(a, at).type, parameter(b, at).type)));
  return (
    tally(votes) ||
    (lengthOf(a) !== lengthOf(b) ? byLength() : sameTypes(a.types, b.types) ? byDeclaration() : 0) ||
    tally(args.map((_, at) => prefer((one) => parameter(one, at).refKind !== 'in')))
  );
}

function tally(votes: readonly number[]): number {
  return Number(votes.some((vote) => vote > 0)) - Number(votes.some((vote) => vote < 0));
}

function compareSpecificity(a: Type, b: Type): number {
  const open = Number(b.kind === 'typeParameter') - Number(a.kind === 'typeParameter');
  const others = componentsOf(b);
  return open || tally(componentsOf(a).map((part, at) => (others[at] ? compareSpecificity(part, others[at]) : 0)));
}

function compareConversions(binder: Binder, operand: Operand, a: Type, b: Type): number {
  if (sameType(a, b)) return 0;
  if (operand.kind !== 'pending' || !operand.callable) return compareTargets(binder, operand.type, a, b);
  const [first, second] = [signatureOf(a), signatureOf(b)];
  if (!first || !second) return Number(!!first) - Number(!!second);
  const returns = Number(first.result.kind !== 'void') - Number(second.result.kind !== 'void');
  return returns || compareTargets(binder, operand.callable.resultFor(first.parameters), first.result, second.result);
}

function resultOfTask(type: Type | undefined): Type | undefined {
  return type && isNamed(type, 'System.Threading.Tasks.Task') ? componentsOf(type)[0] : undefined;
}

function compareTargets(binder: Binder, source: Type | undefined, a: Type, b: Type): number {
  const [x, y, given] = [a, b, source].map(resultOfTask);
  if (x && y) return compareTargets(binder, given, x, y);
  const exactness = source ? Number(sameType(source, a)) - Number(sameType(source, b)) : 0;
  const narrowness = exactness || Number(typeConverts(binder, a, b)) - Number(typeConverts(binder, b, a));
  const [first, second] = [a, b].map((type) => integerFormats[keywordOf(withoutNullable(type)) ?? 'object']);
  return narrowness || (first && second ? Number(first.isSigned) - Number(second.isSigned) : 0);
}
