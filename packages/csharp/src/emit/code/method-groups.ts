/** Methods as delegates. */

import { argumentListOf, typeItemOf } from '../../analysis/api-mapping.js';
import {
  type BoundExpression,
  type BoundMethodReference,
  converted,
  givenArguments,
  invokeOf,
  isValueType,
  keywordOf,
  type NamedType,
  type Type,
  typeIn,
  typeName,
} from '../../semantics/index.js';
import { arrow, member, nothing, self, text, word } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { callOf, invocationOf } from './calls.js';
import { defaultOf } from './constants.js';
import { methodTokens, warnIfUnmarked } from './tokens.js';
import { classOf } from './types.js';
import type { Writer } from './writer.js';

export function methodAsDelegate(writer: Writer, node: BoundMethodReference): Expression {
  const { method, receiver, container } = node;
  const { tokens, names } = writer.analysis;
  const isExtended = method.isStatic && receiver !== undefined;
  const invoked = invokeOf(node.type);
  const declared = [method, ...method.parameters.slice(Number(isExtended))];
  for (const [at, { type }] of [invoked, ...invoked.parameters].entries())
    warnIfUnmarked(writer, typeIn(node.type as NamedType, type), declared[at].type);
  const isPlain = !method.module && !isExtended && tokens.ofMember(method).length === 0 && receiver?.kind !== 'base';
  if (isPlain && method.methodKind === 'localFunction') return word(writer.nameOf(method));
  if (isPlain && !receiver) return member(classOf(writer, container.symbol), names.of(method));
  if (isPlain && receiver && !isValueType(receiver.type)) {
    const target = writer.expression(receiver);
    return writer.helper('bind', target, member(target, names.of(method)));
  }
  const forwarder = forwarderOf(writer, node, isExtended);
  // The same object and method must give the same delegate, or it could not be removed from an event.
  const owner = receiver?.kind === 'base' ? self : receiver ? writer.expression(receiver) : nothing;
  const given = methodTokens(writer, node);
  const takesUnlistedTokens = method.module && argumentListOf(method)?.some((item) => typeItemOf(item).form);
  const canBeKept =
    method.methodKind !== 'localFunction' && !takesUnlistedTokens && !(receiver && isValueType(receiver.type));
  return canBeKept ? writer.helper('bindOnce', owner, text(keyOf(node)), forwarder, ...given) : forwarder;
}

/** One overload may serve several delegate types, each with its own conversions, so the key has both signatures. */
function keyOf({ method, container, type }: BoundMethodReference): string {
  const delegate = type as NamedType;
  const declared = method.parameters.map((each) => each.type);
  const passed = invokeOf(delegate).parameters.map((each) => typeIn(delegate, each.type));
  const converts = declared.some((each) => keywordOf(each) === 'object');
  const lists = [declared, ...(converts ? [passed] : [])].map((types) => `(${types.map(typeName).join(', ')})`);
  return `${container.symbol.fullName}.${method.name}${lists.join('')}`;
}

function forwarderOf(writer: Writer, node: BoundMethodReference, isExtended: boolean): Expression {
  const { method, receiver, syntax } = node;
  const delegate = node.type as NamedType;
  const invoked = invokeOf(delegate);
  return writer.inFrame({}, () => {
    const names = invoked.parameters.map((_, at) => writer.freshName(method.parameters[at + Number(isExtended)].name));
    const values = invoked.parameters.map((each, at): BoundExpression => {
      const type = typeIn(delegate, each.type);
      const isCleared = each.refKind === 'out' && method.module && writer.analysis.facts.references.isBoxed(each);
      const code = isCleared ? writer.helper('cleared', word(names[at]), defaultOf(writer, type)) : word(names[at]);
      return widened(writer.standIn({ syntax, type }, code), method.parameters[at + Number(isExtended)].type);
    });
    const args = givenArguments(method, isExtended && receiver ? [receiver, ...values] : values);
    const type = typeIn(delegate, invoked.type);
    if (receiver && method === method.container.invoke)
      return arrow(names, invocationOf(writer, { kind: 'invoke', syntax, type, delegate: receiver, arguments: args }));
    const instance = isExtended ? undefined : receiver;
    return arrow(names, callOf(writer, { ...node, kind: 'call', type, receiver: instance, arguments: args }));
  });
}

function widened(operand: BoundExpression, type: Type): BoundExpression {
  if (keywordOf(type) !== 'object' || keywordOf(operand.type) === 'object') return operand;
  return converted(operand, type, isValueType(operand.type) ? 'boxing' : 'upcast');
}
