/** Copies a struct where sharing it could be seen; analysis/mutation.ts has the rule. */

import { isDispatched } from '../../analysis/code-units.js';
import { refSourceOf } from '../../analysis/references.js';
import { isStruct, mayBeStruct } from '../../analysis/structs.js';
import {
  attributeOf,
  type BoundExpression,
  type Compilation,
  contains,
  type MemberSymbol,
  type MethodSymbol,
  memberOf,
  type Type,
  withoutNullable,
} from '../../semantics/index.js';
import { binary, cast, invoke, nothing } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { spell } from './types.js';
import type { Writer } from './writer.js';

/** The expressions of which a node gives one, unchanged. */
function alternativesOf(node: BoundExpression): readonly BoundExpression[] | undefined {
  switch (node.kind) {
    case 'conditional':
      return [node.whenTrue, node.whenFalse];
    case 'coalesce':
    case 'coalesceAssignment':
      return [node.left, node.right];
    case 'switch':
      return node.arms.map(({ value }) => value);
    case 'conditionalAccess':
      return [node.access];
    case 'conversion':
      return /^(identity|wrap|unwrap)$/.test(node.conversion) ? [node.operand] : undefined;
    case 'property':
      return node.receiver?.type.kind === 'nullable' ? [node.receiver] : undefined;
    default:
      return undefined;
  }
}

/** Whether it may be an element of an array or a tuple. An `IList<T>` may be an array, and an enumerator may be an array's. */
function mayBeElement(node: BoundExpression): boolean {
  if (node.kind === 'property') return !!node.property.module && node.property.name === 'Current';
  if (node.kind !== 'indexer') return node.kind === 'arrayElement' || node.kind === 'element';
  return !!node.property.module && /^(I(ReadOnly)?List|ReadOnlyCollection)$/.test(node.container.symbol.name);
}

/** Whether a loop over the collection may give an array's own elements, which are changed in place. */
export function yieldsLive({ analysis }: Writer, collection: Type, element: Type): boolean {
  const holdsCopies =
    collection.kind === 'named' &&
    collection.symbol.kind === 'class' &&
    collection.symbol.name !== 'ReadOnlyCollection';
  return analysis.mutation.changesElements(element) && !holdsCopies;
}

/** Whether the object may be changed in place after this read. */
export function isLive(writer: Writer, node: BoundExpression): boolean {
  if (!mayBeStruct(node.type)) return false;
  const { mutation } = writer.analysis;
  const alternatives = alternativesOf(node);
  if (alternatives) return alternatives.some((each) => isLive(writer, each));
  if (refSourceOf(node)) return true;
  switch (node.kind) {
    case 'variable':
      return node.variable.refKind
        ? mutation.changesValuesOf(node.type)
        : mutation.changesAfter(node.variable, node.syntax);
    case 'field':
      return (
        mutation.changes(node.field) ||
        (!!node.field.module && !!node.receiver && (!isStruct(node.receiver.type) || isLive(writer, node.receiver)))
      );
    case 'arrayElement':
    case 'element':
    case 'indexer':
    case 'property':
      return mayBeElement(node) && mutation.changesElements(node.type);
    case 'this':
      return mutation.changesValuesOf(node.type);
    case 'placeholder':
      return writer.supplied.get(node)?.isLive ?? false;
    case 'assignment':
    case 'compoundAssignment':
      return ownsValue(writer, node.target);
    case 'conversion':
    case 'as':
      return mutation.changesWhenBoxed(withoutNullable(node.type));
    case 'call':
      // LINQ hands on an array's own elements.
      return (
        !!node.method.module &&
        node.method.isStatic &&
        node.method.type.kind === 'typeParameter' &&
        mutation.changesElements(node.type)
      );
    default:
      return false;
  }
}

/** Whether a place that is assigned to is one that is changed in place. */
export function ownsValue({ analysis: { mutation } }: Writer, target: BoundExpression): boolean {
  if (refSourceOf(target) || target.kind === 'placeholder') return mayBeStruct(target.type);
  if (target.kind === 'variable')
    return mutation.changes(target.variable) || (!!target.variable.refKind && mutation.changesValuesOf(target.type));
  if (target.kind === 'field')
    return mutation.changes(target.field) || (!!target.field.module && isStruct(target.type));
  return mayBeElement(target) && mutation.changesElements(target.type);
}

const freshResults = new WeakMap<MethodSymbol, boolean>();

/** Whether nothing else holds the object. */
export function isFresh(compilation: Compilation, node: BoundExpression): boolean {
  const alternatives = alternativesOf(node);
  if (alternatives) return alternatives.every((each) => isFresh(compilation, each));
  if (/^(new|default|tuple|with|throw)$/.test(node.kind) || node.constant === null) return true;
  const member = memberOf(node);
  if (!member || refSourceOf(node) || member.kind === 'field' || member.kind === 'event') return false;
  if (member.module) return member.type.kind !== 'typeParameter';
  const method = member.kind === 'method' ? member : member.getter;
  const body = method && !isDispatched(member) && compilation.bodyOf(method);
  if (!body) return false;
  if (!freshResults.has(method)) {
    freshResults.set(method, false);
    freshResults.set(
      method,
      !contains(body, (each) => each.kind === 'return' && !!each.value && !isFresh(compilation, each.value)),
    );
  }
  return freshResults.get(method) === true;
}

/** Whether TypeScript knows the value as a `ReadonlyVector3` or its kin. */
export function isReadonlyTyped(writer: Writer, node: BoundExpression): boolean {
  const type = withoutNullable(node.type);
  if (type.kind !== 'named' || !attributeOf(type.symbol, 'JsReadonly')) return false;
  const alternatives = alternativesOf(node);
  if (alternatives) return alternatives.some((each) => isReadonlyTyped(writer, each));
  if (node.kind === 'variable') return writer.readonlyLocals.has(node.variable);
  const member: MemberSymbol | undefined = memberOf(node);
  if (!member?.module) return false;
  return member.kind === 'method'
    ? !!attributeOf(member, 'JsReadonly')
    : member.container !== type.symbol && member.type.kind !== 'typeParameter';
}

export function cloned(writer: Writer, code: Expression, type: Type): Expression {
  if (!mayBeStruct(type)) return code;
  if (withoutNullable(type).kind === 'typeParameter') return writer.helper('copyOf', code);
  return type.kind === 'nullable'
    ? binary(invoke({ kind: 'optional', operand: code }, 'clone'), '??', nothing)
    : invoke(code, 'clone');
}

/** A value that is kept: assigned, passed to the user's code or returned. `isOwned` if its new place is changed in place. */
export function kept(
  writer: Writer,
  source: BoundExpression,
  isOwned = false,
  code = writer.expression(source),
): Expression {
  const node = source.kind === 'conversion' && source.conversion === 'wrap' ? source.operand : source;
  if (!mayBeStruct(node.type)) return code;
  const isReadonly = isReadonlyTyped(writer, node);
  if (isLive(writer, node) || (isOwned && (isReadonly || !isFresh(writer.analysis.compilation, node))))
    return cloned(writer, code, node.type);
  return isReadonly ? cast(code, spell(writer, node.type)) : code;
}

/** The struct that a method changes. Where C# would change a copy, so does this. */
export function changedReceiver(writer: Writer, node: BoundExpression): Expression {
  const code = writer.expression(node);
  if (isWritable(writer, node)) return code;
  return isFresh(writer.analysis.compilation, node) && !isReadonlyTyped(writer, node)
    ? code
    : cloned(writer, code, node.type);
}

function isWritable(writer: Writer, node: BoundExpression): boolean {
  const source = refSourceOf(node);
  if (source) return !source.returnsReadonlyRef;
  if (node.kind === 'variable') return node.variable.refKind !== 'in';
  if (node.kind === 'placeholder') return !writer.supplied.get(node)?.isCopy;
  if (node.kind !== 'field' && node.kind !== 'element') return /^(this|arrayElement)$/.test(node.kind);
  const isFrozen = node.kind === 'field' && node.field.isReadonly && !writer.site?.isConstructor;
  return !isFrozen && (!node.receiver || !mayBeStruct(node.receiver.type) || isWritable(writer, node.receiver));
}
