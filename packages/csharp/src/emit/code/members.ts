/** Reads of variables, fields, properties and elements. */

import { argumentListOf, mappingOf } from '../../analysis/api-mapping.js';
import { isAccessorPair, isDispatched } from '../../analysis/code-units.js';
import { hasStaticsPerArgument } from '../../analysis/tokens.js';
import {
  type BoundArrayElement,
  type BoundEvent,
  type BoundExpression,
  type BoundField,
  type BoundProperty,
  isReferenceType,
  keywordOf,
  type MemberSymbol,
  memberOf,
  type NamedType,
  staticOfInterface,
  type VariableSymbol,
} from '../../semantics/index.js';
import {
  array,
  assign,
  binary,
  call,
  cast,
  genericCall,
  index,
  invoke,
  isNotNull,
  member,
  text,
  word,
} from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { noteApiUse, refuseApi } from './api-use.js';
import { constantOf, defaultOf } from './constants.js';
import { classTokens, orderOf } from './tokens.js';
import { classOf, prototypeOf, spell, spellArguments } from './types.js';
import { dotnet, type Writer } from './writer.js';

export function variableOf(writer: Writer, variable: VariableSymbol): Expression {
  const name = word(writer.nameOf(variable));
  return writer.analysis.facts.isInBox(variable) ? member(name, 'value') : name;
}

/** What a `ref` result points at. */
export function dereferenced({ analysis }: Writer, node: BoundExpression, code: Expression): Expression {
  return analysis.facts.references.returnsBox(node) ? member(code, 'value') : code;
}

export function staticsMethodOf({ symbol }: NamedType): string {
  return symbol.baseType?.symbol.module ? 'statics' : `staticsOf${symbol.name}`;
}

/** A call of a static method, which takes its class's type arguments. */
export function staticCall(writer: Writer, container: NamedType, name: string, ...args: Expression[]): Expression {
  const callee = member(classOf(writer, container.symbol), name);
  return genericCall(callee, spellArguments(writer, container), ...classTokens(writer, container), ...args);
}

/** An automatic property that can be overridden keeps its value in a private field. */
export function hasBackingField(property: MemberSymbol): boolean {
  return property.kind === 'property' && property.isAuto && isDispatched(property);
}

/** The object that has a member of the user's. */
export function ownerOf(writer: Writer, node: BoundField | BoundProperty | BoundEvent): Expression {
  const { receiver, container } = node;
  const used = memberOf(node) as MemberSymbol;
  if (!receiver) {
    if (container.symbol.kind === 'interface' && node.constant === undefined) writer.fail(staticOfInterface);
    const isPerArgument = hasStaticsPerArgument(container.symbol) && node.constant === undefined;
    return isPerArgument
      ? staticCall(writer, container, staticsMethodOf(container))
      : classOf(writer, container.symbol);
  }
  // A field is the object's own, so `super` would not find it.
  const isOwn = used.kind !== 'property' || !isDispatched(used);
  if (receiver.kind === 'base' && isOwn) return word('this');
  // TypeScript refuses `this.x` in a constructor if x is abstract.
  if (receiver.kind === 'this' && used.isAbstract && writer.site?.isConstructor)
    return cast(word('this'), spell(writer, receiver.type));
  return writer.expression(receiver);
}

export function readMember(writer: Writer, node: BoundField | BoundProperty | BoundEvent): Expression {
  const used = memberOf(node) as MemberSymbol;
  const name = writer.analysis.names.of(used);
  if (used.module) return readApiMember(writer, node, used);
  if (node.constant !== undefined && used.container.kind === 'interface')
    return constantOf(writer, node.constant, node.type);
  if (node.receiver?.kind === 'base' && writer.frame.isDetached && isDispatched(used)) {
    return invoke(word('Reflect'), 'get', prototypeOf(writer, node.container.symbol), text(name), word('this'));
  }
  return isAccessorPair(used) ? staticCall(writer, node.container, `get_${name}`) : member(ownerOf(writer, node), name);
}

export function readApiMember(
  writer: Writer,
  node: BoundField | BoundProperty | BoundEvent,
  used: MemberSymbol,
): Expression {
  if (
    node.constant !== undefined &&
    used.module === 'dotnet' &&
    used.container.kind !== 'enum' &&
    used.container.keyword !== 'decimal' &&
    mappingOf(used).form !== 'function'
  )
    return constantOf(writer, node.constant, node.type);
  if (node.receiver?.type.kind === 'nullable') {
    return used.name === 'HasValue'
      ? isNotNull(writer.expression(node.receiver, 'test'))
      : writer.helper('unwrap', writer.expression(node.receiver));
  }
  const mapping = mappingOf(used);
  noteApiUse(writer, used);
  if (mapping.form === 'unsupported') return refuseApi(writer, `${used.container.name}.${used.name}`, mapping.remedy);
  const order = argumentListOf(used)?.[0] === 'order(T)' && orderOf(writer, node.container.typeArguments[0]);
  if (order) return writer.helper('Comparer.Create', order);
  const isOwn = node.receiver?.kind === 'base' && (!isDispatched(used) || mapping.form === 'function');
  const receiver = node.receiver && (isOwn ? word('this') : writer.expression(node.receiver));
  const hasFallback = argumentListOf(used) && !isReferenceType(node.type) && node.type.kind !== 'nullable';
  const orDefault = (code: Expression) => (hasFallback ? binary(code, '??', defaultOf(writer, node.type)) : code);
  if (mapping.form === 'function') {
    const callee = writer.value(mapping.module, mapping.path);
    return receiver ? orDefault(call(callee, receiver)) : used.kind === 'field' ? callee : call(callee);
  }
  const owner =
    receiver ??
    (used.container.keyword === 'decimal' ? writer.value(dotnet, 'Decimal') : classOf(writer, used.container));
  if (mapping.form === 'method') return invoke(owner, mapping.name);
  if (!('name' in mapping)) return owner;
  return orDefault(member(owner, mapping.name));
}

/** An index as a number. `length` gives that of what is indexed, for `^1`. */
export function indexValueOf(writer: Writer, node: BoundExpression, length: () => Expression): Expression {
  if (node.kind === 'fromEnd') return binary(length(), '-', writer.expression(node.operand));
  return keywordOf(node.type)?.endsWith('long')
    ? writer.helper(`${keywordOf(node.type)}ToNumber`, writer.expression(node))
    : writer.expression(node);
}

export interface Element {
  read(): Expression;
  write(value: Expression): Expression;
}

export function arrayElementOf(writer: Writer, node: BoundArrayElement): Element {
  const items = writer.expression(node.array);
  const indices = node.indices.map((each) => indexValueOf(writer, each, () => member(items, 'length')));
  if (indices.length > 1) {
    const [suffix, list] = indices.length > 3 ? ['At', [array(indices)]] : [indices.length === 3 ? '3' : '', indices];
    return {
      read: () => invoke(items, `get${suffix}`, ...list),
      write: (value) => invoke(items, `set${suffix}`, ...list, value),
    };
  }
  const [at] = indices;
  if (node.isInBounds) return { read: () => index(items, at), write: (value) => assign(index(items, at), value) };
  return { read: () => writer.helper('at', items, at), write: (value) => writer.helper('setAt', items, at, value) };
}
