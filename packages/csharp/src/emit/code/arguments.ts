/** The arguments of calls to the user's own methods, and `ref` and `out` for all. */

import { hasEffects } from '../../analysis/effects.js';
import { isFilledInPlace, pointsInPlace, returnsBox } from '../../analysis/references.js';
import { isStruct, mayBeStruct } from '../../analysis/structs.js';
import {
  type BoundArgument,
  type BoundExpression,
  contains,
  type MemberSymbol,
  memberOf,
  placesOf,
} from '../../semantics/index.js';
import { arrow, conditional, object, sequence, word } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { defaultOf } from './constants.js';
import { cloned, isLive, isReadonlyTyped, kept, ownsValue } from './copies.js';
import { indexValueOf, isInBox } from './members.js';
import { boxOf, pinned, placeOf } from './places.js';
import { heldNode, isRepeatable, standIn } from './temporaries.js';
import type { Writer } from './writer.js';

/** Named arguments are evaluated as they are written, so those that are out of order are moved to `setup`. */
export function inWrittenOrder(
  writer: Writer,
  written: readonly BoundArgument[],
  setup: Expression[],
): readonly BoundArgument[] {
  const args = withStructsCopied(writer, written);
  const given = args.filter(({ form }) => form === 'given');
  const isShuffled = given.some(({ order }, at) => at > 0 && order < given[at - 1].order);
  if (!isShuffled || given.every(({ value }) => isRepeatable(value))) return args;
  const held = new Map(
    given
      .toSorted((a, b) => a.order - b.order)
      .map((each) => [
        each,
        each.refKind === 'ref' || each.refKind === 'out'
          ? pinned(writer, each.value, setup)
          : heldNode(writer, each.value, setup, each.parameter.name, true),
      ]),
  );
  return args.map((each) => ({ ...each, value: held.get(each) ?? each.value }));
}

/** A struct keeps the value that it had, even if a later argument changes it in place. */
function withStructsCopied(writer: Writer, args: readonly BoundArgument[]): readonly BoundArgument[] {
  const isLater = (first: BoundArgument) => (other: BoundArgument) =>
    other.order > first.order && hasEffects(writer.analysis.compilation, other.value);
  return args.map((each) => {
    const { value, refKind } = each;
    if (refKind || !isLive(writer, value) || !args.some(isLater(each))) return each;
    return { ...each, value: standIn(writer, value, { code: cloned(writer, writer.expression(value), value.type) }) };
  });
}

/** Without the omitted arguments at the end. */
export function withoutOmitted(args: readonly BoundArgument[]): readonly BoundArgument[] {
  const isOmitted = ({ form, value }: BoundArgument) =>
    form === 'default' || (form === 'params' && value.kind === 'newArray' && !value.elements?.length);
  return args.slice(0, args.findLastIndex((each) => !isOmitted(each)) + 1);
}

export function userArguments(writer: Writer, callee: MemberSymbol, args: readonly BoundArgument[]): Expression[] {
  const { analysis } = writer;
  const takesArray = args.at(-1)?.parameter.isParams && !analysis.takesRest(callee);
  // An omitted argument is that of the declaration that the caller sees.
  return (analysis.isPolymorphic(callee) || takesArray ? args : withoutOmitted(args)).flatMap((argument) => {
    const { value, form, refKind, parameter } = argument;
    if (refKind === 'ref' || refKind === 'out') return referenceTo(writer, value, isFilledInPlace(parameter));
    if (form === 'params' && !takesArray && value.kind === 'newArray') {
      return (value.elements ?? []).map((each) => kept(writer, each, analysis.mutation.changesElements(each.type)));
    }
    if (refKind !== 'in') return kept(writer, value);
    if (!isStruct(value.type)) warnIfAssigned(writer, callee, value);
    return value.kind === 'property' || isReadonlyTyped(writer, value) ? kept(writer, value) : writer.expression(value);
  });
}

function warnIfAssigned(writer: Writer, callee: MemberSymbol, argument: BoundExpression): void {
  const field = memberOf(argument);
  const body = field && callee.kind === 'method' && writer.analysis.compilation.bodyOf(callee);
  if (!body || !contains(body, (node) => placesOf(node).some((place) => memberOf(place) === field))) return;
  writer.remark(argument.syntax, {
    severity: 'warning',
    code: 'differs',
    message: `${callee.name} assigns to ${field.name}, and its "in" parameter keeps the value from before.`,
    remedy: 'Pass it with ref.',
  });
}

/** What stands for a variable in `ref`: the struct itself, or a box. */
export function referenceTo(writer: Writer, target: BoundExpression, isInPlace = pointsInPlace(target)): Expression {
  if (target.kind === 'reference') return referenceTo(writer, target.target, isInPlace);
  if (target.kind === 'conditional') {
    return conditional(
      writer.expression(target.condition),
      referenceTo(writer, target.whenTrue, isInPlace),
      referenceTo(writer, target.whenFalse, isInPlace),
    );
  }
  if (target.kind === 'discard')
    return isInPlace ? defaultOf(writer, target.type) : object([['value', defaultOf(writer, target.type)]]);
  const isBox = (target.kind === 'variable' && isInBox(writer, target.variable)) || returnsBox(target);
  if (isInPlace || isBox) {
    const code = writer.expression(target);
    return isInPlace ? code : boxOf(code);
  }
  const owns = ownsValue(writer, target) && mayBeStruct(target.type);
  if (target.kind === 'arrayElement' && target.indices.length === 1 && target.indices[0].kind !== 'fromEnd' && !owns) {
    const items = writer.expression(target.array);
    return writer.helper(
      'elementReference',
      items,
      indexValueOf(writer, target.indices[0], () => items),
    );
  }
  const setup: Expression[] = [];
  const place = placeOf(writer, pinned(writer, target, setup));
  const copy = (code: Expression) => (owns ? cloned(writer, code, target.type) : code);
  const name = writer.inScope(() => writer.freshName('value'));
  return sequence([
    ...setup,
    writer.helper('reference', arrow([], place.read()), arrow([name], place.write(copy(word(name))))),
  ]);
}
