/** Applies the rule of mutation.ts to expressions: which places own their struct, and which values may still change. */

import {
  attributeOf,
  type BoundExpression,
  type BoundNode,
  type Compilation,
  contains,
  type MethodSymbol,
  memberOf,
  type Type,
  withoutNullable,
} from '../semantics/index.js';
import { isDispatched } from './code-units.js';
import { Memo } from './memo.js';
import type { Mutation } from './mutation.js';
import { type References, refSourceOf } from './references.js';
import { isStruct, mayBeStruct } from './structs.js';

/** The expressions of which a node gives one, unchanged. */
export function alternativesOf(node: BoundExpression): readonly BoundExpression[] | undefined {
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
    case 'sequence':
      return [node.value];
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

/** Whether the API gives the value as a `ReadonlyVector3` or the like. */
export function isReadonlyResult(node: BoundExpression): boolean {
  const [type, member] = [withoutNullable(node.type), memberOf(node)];
  if (!member?.module || type.kind !== 'named' || !attributeOf(type.symbol, 'JsReadonly')) return false;
  return member.kind === 'method'
    ? !!attributeOf(member, 'JsReadonly')
    : member.container !== type.symbol && member.type.kind !== 'typeParameter';
}

export class Ownership {
  readonly #freshResults = new Memo<MethodSymbol, boolean>(false);

  constructor(
    private readonly compilation: Compilation,
    private readonly mutation: Mutation,
    private readonly references: References,
  ) {}

  /** Whether the object may be changed in place after this read. */
  isLive(node: BoundExpression): boolean {
    if (!mayBeStruct(node.type)) return false;
    const { mutation } = this;
    const alternatives = alternativesOf(node);
    if (alternatives) return alternatives.some((each) => this.isLive(each));
    if (refSourceOf(node)) return true;
    switch (node.kind) {
      case 'variable': {
        const { variable } = node;
        if (variable.refKind) return mutation.changesValuesOf(node.type);
        const source = variable.kind === 'local' && variable.source;
        return source ? this.isLive(source) : mutation.changesAfter(variable, node.syntax);
      }
      case 'field': {
        const { field, receiver } = node;
        if (!mutation.changes(field) && !(field.module && receiver)) return false;
        // Part of a struct changes only while the whole does.
        return !receiver || !isStruct(receiver.type) || receiver.kind === 'this' || this.isLive(receiver);
      }
      case 'arrayElement':
      case 'element':
      case 'indexer':
      case 'property':
        return mayBeElement(node) && mutation.changesElements(node.type);
      case 'this':
      case 'placeholder':
        return mutation.changesValuesOf(node.type);
      case 'spill':
        return this.isLive(node.value);
      case 'fill':
      case 'assignment':
        return this.owns(node.target);
      case 'conversion':
      case 'as':
        return mutation.changesWhenBoxed(withoutNullable(node.type));
      case 'call': {
        // LINQ hands on an array's own elements.
        const { module, isStatic, type } = node.method;
        return !!module && isStatic && type.kind === 'typeParameter' && mutation.changesElements(node.type);
      }
      default:
        return false;
    }
  }

  /** Whether a loop over the collection may give an array's own elements, which are changed in place. */
  yieldsAliases(collection: Type, element: Type): boolean {
    const holdsCopies =
      collection.kind === 'named' &&
      collection.symbol.kind === 'class' &&
      collection.symbol.name !== 'ReadOnlyCollection';
    return this.mutation.changesElements(element) && !holdsCopies;
  }

  /** Whether a place that is assigned to is one that is changed in place. */
  owns(target: BoundExpression): boolean {
    const { mutation } = this;
    if (refSourceOf(target) || target.kind === 'this') return mayBeStruct(target.type);
    if (target.kind === 'variable')
      return mutation.changes(target.variable) || (!!target.variable.refKind && mutation.changesValuesOf(target.type));
    if (target.kind === 'field')
      return mutation.changes(target.field) || (!!target.field.module && isStruct(target.type));
    return mayBeElement(target) && mutation.changesElements(target.type);
  }

  /** Whether a `ref` may point at the target's object, so that an assignment must not replace that. */
  mustFill(target: BoundExpression): boolean {
    const { mutation, references } = this;
    if (refSourceOf(target)) return !references.returnsBox(target);
    if (target.kind === 'arrayElement') return mutation.hasAliasedElements(target.type);
    if (target.kind === 'field')
      return !target.field.module && mutation.isAliased(target.field) && isStruct(target.type);
    if (target.kind !== 'variable') return target.kind === 'this';
    const { variable } = target;
    return variable.refKind
      ? references.isFilledInPlace(variable)
      : mutation.isAliased(variable) && isStruct(variable.type);
  }

  /** Whether the target always has an object of its own, which an assignment can fill. */
  canFill(target: BoundExpression): boolean {
    if (target.kind === 'arrayElement') return isStruct(target.type) && this.owns(target);
    if (target.kind !== 'field' || target.receiver?.kind === 'placeholder') return false;
    const { field } = target;
    const isOwned = !field.module && isStruct(field.type) && this.owns(target);
    return isOwned && this.compilation.initializerOf(field)?.kind !== 'error';
  }

  /** Whether nothing else holds the object. `isMoved` says that of a variable which a method returns. */
  isFresh(node: BoundExpression, isMoved: (method: MethodSymbol, result: BoundExpression) => boolean): boolean {
    const alternatives = alternativesOf(node);
    if (alternatives) return alternatives.every((each) => this.isFresh(each, isMoved));
    if (/^(new|default|tuple|with|throw|copy)$/.test(node.kind) || node.constant === null) return true;
    const member = memberOf(node);
    if (!member || refSourceOf(node) || member.kind === 'field' || member.kind === 'event') return false;
    if (member.module) return member.type.kind !== 'typeParameter' && !isReadonlyResult(node);
    const method = member.kind === 'method' ? member : member.getter;
    const body = method && !isDispatched(member) && this.compilation.bodyOf(method);
    if (!body) return false;
    const sharesResult = (each: BoundNode) =>
      each.kind === 'return' && !!each.value && !isMoved(method, each.value) && !this.isFresh(each.value, isMoved);
    return this.#freshResults.of(method, () => !contains(body, sharesResult));
  }
}
