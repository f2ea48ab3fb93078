/** Which structs a piece of code may change in place, with all that it calls. */

import {
  type BoundExpression,
  type BoundNode,
  type Compilation,
  type FieldSymbol,
  isDelegate,
  isInterface,
  type MemberSymbol,
  type MethodSymbol,
  memberOf,
  nodesIn,
  placesOf,
  type Type,
  type TypeSymbol,
  type VariableSymbol,
} from '../semantics/index.js';
import { instanceInitializersOf, isDispatched, methodsOf } from './code-units.js';
import { Memo } from './memo.js';
import type { Mutation } from './mutation.js';
import { refSourceOf } from './references.js';
import { mayBeStruct } from './structs.js';

/** Where a struct lies. `bodies[i].position.x` has the root `Body` and the field `position`. */
export interface Location {
  /** A variable, a field of any object, the element type of any array, or what may be anywhere. */
  readonly root: VariableSymbol | FieldSymbol | TypeSymbol | 'this' | 'anywhere';
  /** Undefined for all of the root's struct. */
  readonly field?: FieldSymbol;
}

const anywhere: Location = { root: 'anywhere' };
/** These classes call no code of the user's, unless they are given some. */
const callbackFreeApi =
  /^(System\.(Math|MathF|Random|String|Text\.|Collections\.)|UnityEngine\.(Mathf|Random|Debug|Time)$)/;

export const elementLocation = (type: Type): Location => (type.kind === 'named' ? { root: type.symbol } : anywhere);

/** The struct that a place is part of. */
export const wholeOf = (place: BoundExpression) =>
  'receiver' in place && place.receiver && mayBeStruct(place.receiver.type) ? place.receiver : undefined;

export function locationOf(place: BoundExpression): Location {
  if (refSourceOf(place)) return anywhere;
  const whole = wholeOf(place);
  if (whole) {
    const isFirst = !wholeOf(whole) && place.kind === 'field' && !place.field.module;
    return isFirst ? { ...locationOf(whole), field: place.field } : locationOf(whole);
  }
  if (place.kind === 'variable')
    return place.variable.kind === 'local' && place.variable.source ? anywhere : { root: place.variable };
  if (place.kind === 'arrayElement') return elementLocation(place.type);
  return place.kind === 'field' ? { root: place.field } : place.kind === 'this' ? { root: 'this' } : anywhere;
}

const isPointer = ({ root }: Location) => typeof root === 'string' || ('refKind' in root && !!root.refKind);

export function overlaps(a: Location, b: Location): boolean {
  return isPointer(a) || isPointer(b) || (a.root === b.root && (!a.field || !b.field || a.field === b.field));
}

/** A method's own variables are gone when it returns, and its `this` and `ref` parameters count where it is called. */
const outlastsCall = ({ root }: Location) =>
  typeof root === 'string' ? root !== 'this' : root.kind === 'local' ? !!root.refKind : root.kind !== 'parameter';

/** The target of an initializer is new, and nothing else has it yet. */
const isUnderConstruction = (place: BoundExpression | undefined): boolean =>
  !!place && (place.kind === 'placeholder' || isUnderConstruction(wholeOf(place)));

function mayCallBack(node: BoundNode, { container }: MemberSymbol): boolean {
  const takesCode = ({ type }: BoundExpression) => isDelegate(type) || isInterface(type) || type.kind === 'array';
  if ('arguments' in node && node.arguments.some(({ value, form }) => form === 'given' && takesCode(value)))
    return true;
  if (container.kind === 'interface') return true;
  return node.kind === 'call' && container.kind !== 'struct' && !callbackFreeApi.test(container.fullName);
}

/** Whether it runs code that the tree does not name. Setting `enabled` runs `OnEnable`. */
function runsUnknownCode(node: BoundNode): boolean {
  if (node.kind === 'foreach')
    return !!node.getEnumerator && (!node.getEnumerator.module || isInterface(node.collection.type));
  const set = node.kind === 'assignment' && node.target.kind === 'property' ? node.target.property : undefined;
  if (set?.module) return set.container.kind !== 'struct' && !/^(local)?(position|rotation|scale)$/i.test(set.name);
  return /^(invoke|await|yield|using)$/.test(node.kind);
}

export class StructWrites {
  readonly #ofMethod = new Memo<MethodSymbol, readonly Location[]>([anywhere], 20);

  constructor(
    private readonly compilation: Compilation,
    private readonly mutation: Mutation,
  ) {}

  in(code: unknown): Location[] {
    const written: Location[] = [];
    for (const node of nodesIn(code)) {
      const used = memberOf(node);
      const changesReceiver = this.mutation.changesReceiver(used?.kind === 'property' ? used.getter : used);
      const receiver = changesReceiver && 'receiver' in node && node.receiver ? [node.receiver] : [];
      for (const each of [...placesOf(node), ...receiver]) {
        const place = each.kind === 'rounding' ? each.operand : each;
        // A `ref float` may point into a struct. A lowered `ref` argument counts by its own target.
        const isReference = place.kind === 'variable' ? !!place.variable.refKind : !!refSourceOf(place);
        const isOfStruct = place.kind !== 'reference' && (mayBeStruct(place.type) || wholeOf(place) || isReference);
        if (isOfStruct && !isUnderConstruction(place)) written.push(locationOf(place));
      }
      if (runsUnknownCode(node) || (used?.module && mayCallBack(node, used))) written.push(anywhere);
      else if (used && !used.module) written.push(...methodsOf(used).flatMap((method) => this.of(method)));
    }
    return written;
  }

  /** What a call may change besides its receiver and its `ref` arguments. */
  of(method: MethodSymbol): readonly Location[] {
    if (isDispatched(method.owner ?? method) || method.methodKind === 'localFunction') return [anywhere];
    return this.#ofMethod.of(method, () => {
      const { compilation } = this;
      const initializers = method.methodKind === 'constructor' && instanceInitializersOf(compilation, method.container);
      const written = new Set(this.in([compilation.bodyOf(method), initializers]).filter(outlastsCall));
      // A long list counts as changing anything, which is safe.
      return written.size < 100 ? [...written] : [anywhere];
    });
  }
}
