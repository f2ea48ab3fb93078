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

const changingApi = /^(Add|Remove|Dequeue|Pop|Next|MoveNext|Try(Add|Dequeue|Pop)|Instantiate|Get$)/;
const known = new WeakMap<MethodSymbol, boolean>();
/** A long chain of calls is not followed to its end, as that would take the stack. */
let depth = 0;

/** A method's own variables are gone when it returns. */
const isPrivate = (place: BoundExpression): boolean =>
  place.kind === 'variable'
    ? !place.variable.refKind && !place.variable.isCaptured
    : place.kind === 'field' &&
      !!place.receiver &&
      place.field.container.kind === 'struct' &&
      isPrivate(place.receiver);

export function hasEffects(compilation: Compilation, code: unknown, isOwnBody = false): boolean {
  return contains(
    code,
    (node) =>
      placesOf(node).some((place) => !(isOwnBody && isPrivate(place))) ||
      /^(invoke|await)$/.test(node.kind) ||
      callsWithEffects(compilation, node),
  );
}

function callsWithEffects(compilation: Compilation, node: BoundNode): boolean {
  const used = memberOf(node);
  const method = used?.kind === 'property' ? used.getter : used;
  if (!used || method?.kind !== 'method' || node.kind === 'methodReference') return false;
  if (used.module)
    return (
      used.container.name === 'Random' ||
      (node.kind === 'call' && (method.type.kind === 'void' || changingApi.test(method.name)))
    );
  if (isDispatched(used) || method.methodKind === 'localFunction') return true;
  if (!known.has(method)) {
    // A method that is still being read counts as having effects, which is safe.
    known.set(method, true);
    known.set(method, depth++ > 40 || hasEffects(compilation, compilation.bodyOf(method), true));
    depth--;
  }
  return known.get(method) === true;
}
