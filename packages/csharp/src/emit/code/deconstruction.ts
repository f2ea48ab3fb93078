/** Takes tuples and other values apart. */

import { mappingOf } from '../../analysis/api-mapping.js';
import { hasEffects } from '../../analysis/effects.js';
import { isFilledInPlace } from '../../analysis/references.js';
import { isStruct } from '../../analysis/structs.js';
import {
  type BoundDeconstruction,
  type BoundExpression,
  type BoundNode,
  type BoundTargets,
  contains,
  isPair,
  type MethodSymbol,
  memberOf,
  type Type,
} from '../../semantics/index.js';
import { array, assign, call, invoke, member, object, sequence } from '../output/build.js';
import type { Expression } from '../output/tree.js';
import { valueFor } from './assignments.js';
import { defaultOf } from './constants.js';
import { isLive, kept } from './copies.js';
import { pinned, placeOf, steadied } from './places.js';
import { heldNode, standIn } from './temporaries.js';
import { tokenArguments } from './tokens.js';
import { classOf, spell, spellBox } from './types.js';
import type { Use, Writer } from './writer.js';

export function deconstructionOf(writer: Writer, node: BoundDeconstruction, use: Use): Expression {
  const { value } = node;
  const steps: Expression[] = [];
  const targets = located(
    writer,
    node.targets,
    steps,
    new Set(),
    hasEffects(writer.analysis.compilation, [value, node.targets]),
  );
  const swap = use === 'effect' && simultaneous(writer, { ...node, targets });
  if (swap) return sequence([...steps, swap]);
  // The targets may be parts of the value, so it is read first.
  const whole = heldNode(writer, value, steps, 'parts', value.kind !== 'variable' && value.kind !== 'this');
  assignParts(writer, targets, whole, steps);
  return sequence(use === 'effect' ? steps : [...steps, writer.expression(whole)]);
}

/** C# settles where each target is before it computes or assigns any value. `assigned` has the targets so far. */
function located(
  writer: Writer,
  targets: BoundTargets,
  setup: Expression[],
  assigned: Set<unknown>,
  isUnsteady: boolean,
): BoundTargets {
  const placeOfNode = (node: BoundNode) => (node.kind === 'variable' ? node.variable : memberOf(node));
  const mayMove = (node: BoundExpression) =>
    !isStruct(node.type) && contains(node, (each) => assigned.has(placeOfNode(each)));
  const parts = targets.parts.map(({ target, conversion }) => {
    if (target.kind === 'targets') return { target: located(writer, target, setup, assigned, isUnsteady), conversion };
    const steady = isUnsteady ? pinned(writer, target, setup) : steadied(writer, target, setup, mayMove);
    if (target.kind !== 'indexer' && placeOfNode(target)) assigned.add(placeOfNode(target));
    return { target: steady, conversion };
  });
  return { ...targets, parts };
}

/** `[a, b] = [b, a]`, if JavaScript can assign to all the targets. */
function simultaneous(writer: Writer, { value, targets }: BoundDeconstruction): Expression | undefined {
  const plain = targets.parts.flatMap(({ target }) =>
    target.kind === 'variable' || target.kind === 'field' ? target : [],
  );
  if (value.kind !== 'tuple' || plain.length !== targets.parts.length) return undefined;
  const places = plain.map((target) => placeOf(writer, target));
  if (places.some(({ copies }) => copies)) return undefined;
  return assign(
    array(places.map((place) => place.read())),
    array(value.elements.map((each, at) => valueFor(writer, plain[at], places[at], each))),
  );
}

/** `whole` must be repeatable. */
export function assignParts(
  writer: Writer,
  { method, parts }: BoundTargets,
  whole: BoundExpression,
  steps: Expression[],
): void {
  const values = partsOf(
    writer,
    whole,
    method,
    parts.map(({ conversion }) => conversion.input.type),
    steps,
  );
  for (const [at, { target, conversion }] of parts.entries()) {
    if (target.kind === 'discard') continue;
    writer.supplied.set(conversion.input, { code: writer.expression(values[at]), isLive: isLive(writer, values[at]) });
    if (target.kind === 'targets') assignParts(writer, target, conversion.output, steps);
    else {
      const place = placeOf(writer, target);
      steps.push(place.write(valueFor(writer, target, place, conversion.output)));
    }
  }
}

/** The parts of a repeatable value, after any call of `Deconstruct` that this adds to `steps`. */
export function partsOf(
  writer: Writer,
  whole: BoundExpression,
  method: MethodSymbol | undefined,
  types: readonly Type[],
  steps: Expression[],
): BoundExpression[] {
  const { syntax } = whole;
  if (!method) return types.map((type, index) => ({ kind: 'element', syntax, type, receiver: whole, index }));
  const code = writer.expression(whole);
  const outs = method.parameters.slice(-types.length);
  const isOfPair = isPair(method.container.type);
  if (method.isImplicit || isOfPair) {
    return outs.map(({ name }, at) =>
      standIn(writer, { syntax, type: types[at] }, { code: member(code, isOfPair ? ['Key', 'Value'][at] : name) }),
    );
  }
  const boxes = outs.map((parameter, at): [Expression, Expression] => {
    const isInPlace = isFilledInPlace(parameter);
    const box = writer.temporary(
      `${parameter.name}Part`,
      isInPlace ? spell(writer, types[at]) : spellBox(writer, types[at]),
    );
    const initial = defaultOf(writer, types[at]);
    steps.push(assign(box, isInPlace ? initial : object([['value', initial]])));
    return [box, isInPlace ? box : member(box, 'value')];
  });
  steps.push(
    callDeconstruct(
      writer,
      method,
      whole,
      boxes.map(([box]) => box),
    ),
  );
  return boxes.map(([, value], at) => standIn(writer, { syntax, type: types[at] }, { code: value }));
}

function callDeconstruct(
  writer: Writer,
  method: MethodSymbol,
  whole: BoundExpression,
  boxes: Expression[],
): Expression {
  const { names, tokens } = writer.analysis;
  const mapping = method.module ? mappingOf(method) : undefined;
  if (mapping?.form === 'function')
    return call(writer.value(mapping.module, mapping.path), writer.expression(whole), ...boxes);
  if (!method.isStatic) return invoke(writer.expression(whole), names.of(method), ...boxes);
  const given = whole.type.kind === 'named' ? whole.type.typeArguments : [];
  const leading = tokenArguments(writer, tokens.ofMember(method), method.typeParameters, given);
  return invoke(classOf(writer, method.container), names.of(method), ...leading, kept(writer, whole), ...boxes);
}
