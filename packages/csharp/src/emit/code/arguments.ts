/** The arguments of calls to the user's own methods. */
import { isStruct } from '../../analysis/structs.js';
import {
  type BoundArgument,
  type BoundExpression,
  contains,
  type MemberSymbol,
  memberOf,
  placesOf,
} from '../../semantics/index.js';
import type { Expression } from '../output/tree.js';
import type { Writer } from './writer.js';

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
  return (analysis.facts.isPolymorphic(callee) || takesArray ? args : withoutOmitted(args)).flatMap((argument) => {
    const { value, form, refKind } = argument;
    if (form === 'params' && !takesArray && value.kind === 'newArray') return writer.expressions(value.elements ?? []);
    if (refKind === 'in' && !isStruct(value.type)) warnIfAssigned(writer, callee, value);
    return writer.expression(value);
  });
}

function warnIfAssigned(writer: Writer, callee: MemberSymbol, argument: BoundExpression): void {
  const field = memberOf(argument);
  const body = field && callee.kind === 'method' && writer.analysis.facts.compilation.bodyOf(callee);
  if (!body || !contains(body, (node) => placesOf(node).some((place) => memberOf(place) === field))) return;
  const message = `${callee.name} assigns to ${field.name}, and its "in" parameter keeps the value from before.`;
  writer.warn('differs', message, 'Pass it with ref.', argument.syntax);
}
