/** Methods as delegates. */

import { argumentListOf, typeItemOf } from '../../analysis/api-mapping.js';
import {
  type BoundArgument,
  type BoundExpression,
  type BoundMethodReference,
  isValueType,
  keywordOf,
  type MethodSymbol,
  type NamedType,
  parametersOf,
  type Type,
  typeIn,
  typeName,
} from '../../semantics/index.js';
import { arrow, member, nothing, self, text, word } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { callOf, invocationOf } from './calls.js';
import { defaultOf } from './constants.js';
import { tokenArguments, warnIfUnmarked } from './tokens.js';
import { classOf } from './types.js';
import type { Writer } from './writer.js';

export function methodAsDelegate(writer: Writer, node: BoundMethodReference): Expression {
  const { method, receiver, container } = node;
  const { tokens, names } = writer.analysis;
  const isExtended = method.isStatic && receiver !== undefined;
  const invoked = (node.type as NamedType).symbol.invoke as MethodSymbol;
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
  const tokenParameters = [...container.symbol.allTypeParameters, ...method.typeParameters];
  const given = tokenArguments(writer, tokens.ofMember(method), tokenParameters, [
    ...container.typeArguments,
    ...node.typeArguments,
  ]);
  const takesUnlistedTokens = method.module && argumentListOf(method)?.some((item) => typeItemOf(item).form);
  const canBeKept =
    method.methodKind !== 'localFunction' && !takesUnlistedTokens && !(receiver && isValueType(receiver.type));
  return canBeKept ? writer.helper('bindOnce', owner, text(keyOf(node)), forwarder, ...given) : forwarder;
}

/** One overload may serve several delegate types, each with its own conversions, so the key has both signatures. */
function keyOf({ method, container, type }: BoundMethodReference): string {
  const delegate = type as NamedType;
  const declared = method.parameters.map((each) => each.type);
  const passed = parametersOf(delegate.symbol.invoke as MethodSymbol).map((each) => typeIn(delegate, each.type));
  const converts = declared.some((each) => keywordOf(each) === 'object');
  const lists = [declared, ...(converts ? [passed] : [])].map((types) => `(${types.map(typeName).join(', ')})`);
  return `${container.symbol.fullName}.${method.name}${lists.join('')}`;
}

function forwarderOf(writer: Writer, node: BoundMethodReference, isExtended: boolean): Expression {
  const { method, receiver, syntax } = node;
  const delegate = node.type as NamedType;
  const invoked = delegate.symbol.invoke as MethodSymbol;
  return writer.inFrame({}, () => {
    const names = invoked.parameters.map((_, at) => writer.freshName(method.parameters[at + Number(isExtended)].name));
    const values = invoked.parameters.map((each, at): BoundExpression => {
      const type = typeIn(delegate, each.type);
      const isCleared = each.refKind === 'out' && method.module && writer.analysis.facts.references.isBoxed(each);
      const code = isCleared ? writer.helper('cleared', word(names[at]), defaultOf(writer, type)) : word(names[at]);
      return widened(writer.standIn({ syntax, type }, code), method.parameters[at + Number(isExtended)].type);
    });
    const all = isExtended && receiver ? [receiver, ...values] : values;
    const args = all.map(
      (value, order): BoundArgument => ({
        parameter: method.parameters[order],
        value,
        refKind: method.parameters[order].refKind,
        form: 'given',
        order,
      }),
    );
    const type = typeIn(delegate, invoked.type);
    if (receiver && method === method.container.invoke)
      return arrow(names, invocationOf(writer, { kind: 'invoke', syntax, type, delegate: receiver, arguments: args }));
    return arrow(
      names,
      callOf(writer, {
        ...node,
        kind: 'call',
        type,
        receiver: isExtended ? undefined : receiver,
        arguments: args,
      }),
    );
  });
}

function widened(operand: BoundExpression, type: Type): BoundExpression {
  if (keywordOf(type) !== 'object' || keywordOf(operand.type) === 'object') return operand;
  return {
    kind: 'conversion',
    syntax: operand.syntax,
    type,
    operand,
    conversion: isValueType(operand.type) ? 'boxing' : 'upcast',
    isExplicit: false,
    isChecked: false,
  };
}
