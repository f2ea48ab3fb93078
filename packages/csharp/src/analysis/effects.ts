/** Whether code can change what other code reads, so that the order of the two matters. */

import {
  type BoundExpression,
  type BoundNode,
  type Compilation,
  contains,
  type MethodSymbol,
  memberOf,
  placesOf,
} from '../semantics/index.js';
import { isDispatched } from './code-units.js';
import { Memo } from './memo.js';

const changingApi = /^(Add|Remove|Dequeue|Pop|Next|MoveNext|Try(Add|Dequeue|Pop)|Instantiate|Get$)/;

/** A method's own variables are gone when it returns. */
const isPrivate = (place: BoundExpression): boolean =>
  place.kind === 'variable'
    ? !place.variable.refKind && !place.variable.isCaptured
    : place.kind === 'field' &&
      !!place.receiver &&
      place.field.container.kind === 'struct' &&
      isPrivate(place.receiver);

export class Effects {
  readonly #ofMethod = new Memo<MethodSymbol, boolean>(true, 41);

  constructor(private readonly compilation: Compilation) {}

  in(code: unknown, isOwnBody = false): boolean {
    return contains(
      code,
      (node) =>
        placesOf(node).some((place) => !(isOwnBody && isPrivate(place))) ||
        /^(invoke|await)$/.test(node.kind) ||
        this.#inCall(node),
    );
  }

  #inCall(node: BoundNode): boolean {
    const used = memberOf(node);
    const method = used?.kind === 'property' ? used.getter : used;
    if (!used || method?.kind !== 'method' || node.kind === 'methodReference') return false;
    if (used.module)
      return (
        used.container.name === 'Random' ||
        (node.kind === 'call' && (method.type.kind === 'void' || changingApi.test(method.name)))
      );
    if (isDispatched(used) || method.methodKind === 'localFunction') return true;
    return this.#ofMethod.of(method, () => this.in(this.compilation.bodyOf(method), true));
  }
}

/** Whether evaluating it again costs little and changes nothing. */
export function isRepeatable(node: BoundExpression | undefined): boolean {
  if (!node || node.constant !== undefined) return true;
  switch (node.kind) {
    case 'this':
    case 'base':
    case 'variable':
    case 'placeholder':
      return true;
    case 'field':
    case 'event':
    case 'element':
      return isRepeatable(node.receiver);
    case 'property':
      return (
        (node.property.isAuto || (!!node.property.module && node.property.container.name !== 'Random')) &&
        isRepeatable(node.receiver)
      );
    case 'arrayElement':
      return isRepeatable(node.array) && node.indices.every(isRepeatable);
    case 'indexer':
      return (
        !!node.property.module &&
        isRepeatable(node.receiver) &&
        node.arguments.every(({ value }) => isRepeatable(value))
      );
    case 'rounding':
      return isRepeatable(node.operand);
    case 'conversion':
      return node.conversion !== 'user' && node.conversion !== 'lifted' && isRepeatable(node.operand);
    case 'binary':
      return node.family === 'numeric' && !node.isLifted && isRepeatable(node.left) && isRepeatable(node.right);
    default:
      return false;
  }
}

/** Whether it names the same value or object for as long as it is in scope. */
export function isFixed(node: BoundExpression): boolean {
  if (node.kind === 'variable') return !node.variable.isReassigned && !node.variable.refKind;
  return node.constant !== undefined || /^(this|base|placeholder)$/.test(node.kind);
}
