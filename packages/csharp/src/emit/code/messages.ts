/** The value that `SendMessage` and the like carry to a method that is only known by its name. */

import { isMessageSender } from '../../analysis/type-uses.js';
import {
  type BoundArgument,
  isInterface,
  isKindOf,
  keywordOf,
  type MemberSymbol,
  type MethodSymbol,
  type TypeSymbol,
  userLineageOf,
} from '../../semantics/index.js';
import type { Expression } from '../output/tree.js';
import { withoutBoxing } from './text.js';
import { hintOf } from './tokens.js';
import type { Writer } from './writer.js';

function canReceive(member: MemberSymbol, name: unknown): member is MethodSymbol {
  const isCallable = member.kind === 'method' && member.methodKind === 'ordinary' && !member.isStatic;
  const isNamed = typeof name === 'string' ? member.name === name : member.name !== 'Equals';
  return isCallable && isNamed && member.parameters.length === 1;
}

/** Whether a `float`, a `char` or an enum must come to it in a box. */
function takesObject({ parameters: [{ type }] }: MethodSymbol): boolean {
  if (type.kind !== 'named' || !type.symbol.module) return false;
  return (
    /^System\.(Object|ValueType|Enum)$/.test(type.symbol.fullName) ||
    (isInterface(type) && type.symbol.namespace === 'System')
  );
}

function receiversOf({ analysis }: Writer, name: unknown): MethodSymbol[] {
  return analysis.types
    .filter((each) => isKindOf(each, 'UnityEngine.MonoBehaviour'))
    .flatMap(({ members }) => members.filter((each) => canReceive(each, name)));
}

/** The value of a message that may be in a box. Undefined for any other argument. */
export function messageOf(
  writer: Writer,
  sender: MethodSymbol,
  args: readonly BoundArgument[],
): Expression | undefined {
  if (!isMessageSender(sender)) return undefined;
  const [{ value: name }, { value }] = args;
  const { type } = withoutBoxing(value);
  const isObject = keywordOf(type) === 'object' && value.constant === undefined;
  if (!isObject && !hintOf(writer, type)) return undefined;
  const receivers = receiversOf(writer, name.constant);
  if (!isObject && !receivers.some(takesObject)) return undefined;
  return receivers.every(takesObject) ? writer.expression(value) : writer.helper('message', writer.expression(value));
}

/** The methods of a script that take an `object`, and may get a message that other methods take unboxed. */
export function objectMessagesOf(writer: Writer, type: TypeSymbol): string[] {
  const nearestFirst = userLineageOf(type).flatMap(({ members }) => members);
  const names = [...writer.analysis.tokens.uses.messages].flatMap((name) => {
    const own = nearestFirst.filter((each) => canReceive(each, name));
    const taking = own.filter((each) => takesObject(each) && own.find((other) => other.name === each.name) === each);
    return taking.length === 0 || receiversOf(writer, name).every(takesObject) ? [] : taking.map((each) => each.name);
  });
  return [...new Set(names)];
}
