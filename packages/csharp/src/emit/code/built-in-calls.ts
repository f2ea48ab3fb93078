/** The members of `object`, enums and nullables that the compiler itself knows. */

import { mappingOf } from '../../analysis/api-mapping.js';
import { isStruct } from '../../analysis/structs.js';
import { isUntypedCollection, needsBox } from '../../analysis/type-shapes.js';
import {
  type BoundCall,
  type BoundExpression,
  isEnum,
  isInterface,
  isKindOf,
  isNamed,
  isPair,
  isReferenceType,
  isValueType,
  keywordOf,
  rootOf,
  storageKeyword,
} from '../../semantics/index.js';
import { binary, call, index, invoke, not, self, word } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { callApi } from './api-calls.js';
import { defaultOf } from './constants.js';
import { wrap } from './numbers.js';
import { elementsThrough } from './sequences.js';
import { isNeverNull, textOf, withoutBoxing } from './text.js';
import { boxedOf, exactTokenOf, hintOf, orderOf, tokenOf } from './tokens.js';
import type { Writer } from './writer.js';

const searches = /^(Contains|(Starts|Ends)With|(Last)?IndexOf)$/;

/** Undefined for any other method. */
export function builtInCall(writer: Writer, node: BoundCall): Expression | undefined {
  const { method, receiver } = node;
  if (!receiver) return undefined;
  const [first] = node.arguments.map(({ value }) => value);
  const { type } = receiver;
  if (receiver.kind === 'base' && rootOf(method).container.keyword === 'object') return objectMember(writer, node);
  if (receiver.kind === 'base' && mappingOf(method).form === 'function') {
    // `super` is no value, and the object's own iterator may be the caller.
    if (method.name === 'GetEnumerator') return call(index(word('super'), word('Symbol.iterator')));
    return callApi(writer, { ...node, receiver: writer.standIn(receiver, self) });
  }
  // JavaScript's own searches would look for "null".
  const isSearch = keywordOf(type) === 'string' && mappingOf(method).form === 'method' && searches.test(method.name);
  if (isSearch && keywordOf(first.type) === 'string' && !isNeverNull(first))
    return writer.helper(`Strings.${method.name}`, writer.expression(receiver), writer.expression(first));
  const converted = method.container.fullName === 'System.IConvertible' && boxedOf(writer, receiver);
  if (converted) return callApi(writer, { ...node, receiver: writer.standIn(receiver, converted) });
  if (method.name === 'GetEnumerator' && isUntypedCollection(node.container))
    return writer.helper(
      'Enumerators.GetEnumerator',
      elementsThrough(
        writer,
        writer.expression(receiver),
        isNamed(type, 'System.Collections.IDictionary') ? type : node.container,
      ),
    );
  if (
    method.name === 'ToString' &&
    (isValueType(type) || type.kind === 'typeParameter' || method.container.fullName === 'System.Enum') &&
    (!isStruct(type) || !first)
  ) {
    const takesFormat = first && keywordOf(first.type) === 'string';
    const isPrimitive =
      keywordOf(type) || type.kind !== 'named' || isPair(type) || isKindOf(type.symbol, 'System.Enum');
    if (isPrimitive)
      return textOf(writer, nonNull(writer, receiver), takesFormat ? writer.expression(first) : undefined);
  }
  if (method.name === 'GetType') {
    const boxed = boxedOf(writer, receiver);
    if (boxed) return needsBox(type) ? exactTokenOf(writer, type) : writer.helper('typeOf', boxed);
  }
  if (method.name === 'GetValueOrDefault' && type.kind === 'nullable') {
    return binary(
      writer.expression(receiver, 'test'),
      '??',
      first ? writer.expression(first) : defaultOf(writer, type.underlying),
    );
  }
  if (method.name === 'HasFlag' && isEnum(type)) {
    const flag = writer.expression(withoutBoxing(first));
    const shared = binary(writer.expression(receiver), '&', flag);
    return binary(storageKeyword(type) === 'uint' ? wrap(writer, shared, 'uint') : shared, '===', flag);
  }
  if (method.name === 'HasFlag')
    return writer.helper('Enums.HasFlag', writer.expression(receiver), writer.expression(first));
  if (method.name === 'Equals' || method.name === 'CompareTo') return comparisonOf(writer, node, receiver);
  if (method.name === 'ToString' && keywordOf(type) === 'string') return writer.expression(nonNull(writer, receiver));
  const isObjects = rootOf(method).container.keyword === 'object' && mappingOf(method).form === 'function';
  if (!isObjects || isValueType(type)) return undefined;
  // A `ToString` may give null.
  if (method.name === 'ToString') return writer.helper('stringOf', writer.expression(receiver));
  return method.name === 'GetHashCode'
    ? writer.helper('hashOf', writer.expression(nonNull(writer, receiver)))
    : undefined;
}

/** A receiver that throws if it is null, for a member that is a function here. */
function nonNull(writer: Writer, node: BoundExpression): BoundExpression {
  const isSafe =
    /^(this|new|literal|interpolation|placeholder|typeof)$/.test(node.kind) ||
    node.constant != null ||
    (node.kind === 'call' && node.method.name === 'GetType');
  if (isSafe || !writer.analysis.tokens.mayBeReference(node.type)) return node;
  const { marked } = writer.analysis.tokens.visibility;
  const token = writer.analysis.tokens.mayBeNullable(node.type) ? [tokenOf(writer, node.type)] : [];
  const checked = writer.standIn(node, writer.helper('notNull', writer.expression(node), ...token));
  if (marked.has(node) && !isReferenceType(node.type)) marked.add(checked);
  return checked;
}

/** `Equals` and `CompareTo`, where the receiver's static type must count. */
function comparisonOf(writer: Writer, node: BoundCall, receiver: BoundExpression): Expression | undefined {
  const [other, ...rest] = node.arguments.map(({ value }) => value);
  const { type } = receiver;
  const isEquals = node.method.name === 'Equals';
  // The way to ask an interface whether its script was destroyed.
  if (isEquals && other?.constant === null && (isInterface(type) || keywordOf(type) === 'object'))
    return not(call(writer.value('playerloop', 'isAlive'), writer.expression(nonNull(writer, receiver), 'test')));
  if (keywordOf(type) === 'string' && rest.length > 0)
    return callApi(writer, { ...node, receiver: nonNull(writer, receiver) });
  if (!other || rest.length > 0) return undefined;
  const takesObject = keywordOf(other.type) === 'object';
  // The receiver may be in a box, and the argument is not.
  if (isEquals && !takesObject && isNamed(type, 'System.IEquatable')) {
    const bare = writer.helper('unboxed', writer.expression(nonNull(writer, receiver)));
    return writer.helper('areEqual', bare, writer.expression(other));
  }
  const order = !isEquals && !takesObject && keywordOf(type) !== 'char' && orderOf(writer, type);
  if (order) return call(order, writer.expression(receiver), writer.expression(other));
  if (mappingOf(node.method).form === 'member' && !(takesObject && hintOf(writer, type))) return undefined;
  const checked = nonNull(writer, receiver);
  const boxed = takesObject && boxedOf(writer, checked);
  if (boxed) return writer.helper(isEquals ? 'objectsEqual' : 'compare', boxed, writer.expression(other));
  return checked === receiver ? undefined : callApi(writer, { ...node, receiver: checked });
}

/** `base.Equals` and the like, which must not call the override again. */
function objectMember(writer: Writer, { method, arguments: [other], container }: BoundCall): Expression {
  const isByValue = writer.site?.type.kind === 'struct';
  if (method.name === 'Equals')
    return isByValue
      ? writer.helper('fieldsEqual', self, writer.expression(other.value))
      : binary(self, '===', writer.expression(other.value));
  if (method.name === 'GetHashCode') return writer.helper(isByValue ? 'hashOfFields' : 'identityHashOf', self);
  if (method.name !== 'ToString') return writer.helper(method.name === 'GetType' ? 'typeOf' : 'shallowCopy', self);
  const hasOwn = ['UnityEngine.Object', 'System.Exception'].some((base) =>
    isKindOf(writer.site?.type ?? container.symbol, base),
  );
  return hasOwn
    ? invoke(word('super'), 'ToString')
    : writer.helper('Reflection.FullName', writer.helper('typeOf', self));
}
