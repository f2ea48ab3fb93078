/** Calls of methods, declared operators and delegates. */

import { isDispatched } from '../../analysis/code-units.js';
import {
  argumentsOf,
  type BoundBinary,
  type BoundCall,
  type BoundConversion,
  type BoundInvoke,
  type BoundUnary,
  externMethod,
  invokeOf,
  type MethodSymbol,
  type NamedType,
  staticOfInterface,
  typeIn,
} from '../../semantics/index.js';
import { call, member, self, word } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { callApi } from './api-calls.js';
import { userArguments } from './arguments.js';
import { builtInCall } from './built-in-calls.js';
import { dereferenced } from './members.js';
import { methodTokens } from './tokens.js';
import { classOf, prototypeOf, spell, spellArguments } from './types.js';
import type { Writer } from './writer.js';

export function callOf(writer: Writer, node: BoundCall): Expression {
  return dereferenced(
    writer,
    node,
    node.method.module ? (builtInCall(writer, node) ?? callApi(writer, node)) : callUser(writer, node),
  );
}

/** Whether the C# compiler would leave the call out, arguments and all. */
export function isDropped({ analysis, source }: Writer, { method }: BoundCall): boolean {
  const conditions = method.attributes.filter(({ name }) => name === 'Conditional');
  if (conditions.length > 0)
    return !conditions.some((each) => analysis.compilation.isDefined(each.arguments[0] as string, source));
  return method.isPartial && !method.hasBody && !method.module;
}

/** A call of a declared operator or conversion. */
export function callOperator(writer: Writer, node: BoundUnary | BoundBinary | BoundConversion): Expression {
  const [method, container] = [node.method as MethodSymbol, node.container as NamedType];
  const use = { method, container, receiver: undefined, typeArguments: [], arguments: argumentsOf(node) };
  return callOf(writer, { kind: 'call', syntax: node.syntax, type: typeIn(container, method.type), ...use });
}

function callUser(writer: Writer, node: BoundCall): Expression {
  const { method, container, receiver } = node;
  const { names } = writer.analysis;
  if (!method.hasBody && !method.isAbstract && !method.isImplicit) writer.fail(externMethod(method.name));
  if (method.isStatic && container.symbol.kind === 'interface') writer.fail(staticOfInterface);
  const leading = methodTokens(writer, node);
  const typeArguments = [
    ...(method.isStatic ? spellArguments(writer, container) : []),
    ...node.typeArguments.map((each) => spell(writer, each)),
  ];
  const finish = (callee: Expression, ...first: Expression[]): Expression => {
    const args = [...first, ...leading, ...userArguments(writer, method, node.arguments)];
    return { kind: 'call', callee, typeArguments: first.length > 0 ? [] : typeArguments, args };
  };
  if (method.methodKind === 'localFunction') return finish(word(writer.nameOf(method)));
  const name = names.of(method);
  if (!receiver) return finish(member(classOf(writer, container.symbol), name));
  const isHidden = names.hidden.has(method) && !isDispatched(method);
  if (receiver.kind === 'base' ? writer.frame.isDetached : isHidden) {
    const own = member(member(prototypeOf(writer, container.symbol), name), 'call');
    return finish(own, receiver.kind === 'base' ? self : writer.expression(receiver));
  }
  return finish(member(writer.expression(receiver), name));
}

export function invocationOf(writer: Writer, node: BoundInvoke): Expression {
  const callee = invokeOf(node.delegate.type);
  return call(writer.expression(node.delegate), ...userArguments(writer, callee, node.arguments));
}
