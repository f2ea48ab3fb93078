/**
 * Gives each `ref` and `out` its pointer: a struct itself, which is filled in place, or else a `{ value }` box.
 * analysis/references.ts says which. Afterwards the `target` of a `reference` is that pointer.
 *
 *     F(ref count)      becomes   F(the box that holds count)
 *     F(ref items[i])   becomes   F(elementReference(items, i))
 *     F(ref a.hp)       becomes   target = a, F(reference(() => target.hp, value => target.hp = value))
 */
import type { Facts } from '../analysis/facts.js';
import type { Slot } from '../analysis/references.js';
import {
  type BoundArgument,
  type BoundDeclarator,
  type BoundExpression,
  type BoundNode,
  isByReference,
  keywordOf,
  memberOf,
} from '../semantics/index.js';
import { assignment, intrinsic, placeholder, withArguments } from './build.js';
import { rounding } from './float-constants.js';
import type { Pass } from './pass.js';
import { rewrite } from './rewrite.js';
import { countsFromEnd, Spills } from './spills.js';

const isReference = (node: BoundExpression): boolean =>
  node.kind === 'reference' || (node.kind === 'conditional' && isReference(node.whenTrue));

const pointing = ({ syntax, type }: BoundExpression, target: BoundExpression): BoundExpression => ({
  kind: 'reference',
  syntax,
  type,
  target,
});

const lowered = (facts: Facts, value: BoundExpression, slot: Slot) =>
  pointing(value, pointerTo(facts, value, facts.references.takesBox(slot)));

const withPointer = (facts: Facts, node: BoundExpression) =>
  node.kind === 'spill' && node.local.refKind ? { ...node, value: lowered(facts, node.value, node.local) } : node;

export const lowerReferences: Pass = (code, facts) =>
  rewrite(code, (node): BoundNode => {
    switch (node.kind) {
      case 'return':
        return node.value && isReference(node.value)
          ? { ...node, value: lowered(facts, node.value, node.value) }
          : node;
      case 'spill':
        return withPointer(facts, node);
      case 'assignment': {
        const { target, value } = node;
        return isReference(value) && target.kind === 'variable'
          ? { ...node, value: lowered(facts, value, target.variable) }
          : node;
      }
      case 'declaration': {
        if (!node.declarators.some(({ local }) => local.refKind)) return node;
        const pointed = (each: BoundDeclarator) => ({
          ...each,
          value: each.value && lowered(facts, each.value, each.local),
        });
        return { ...node, declarators: node.declarators.map(pointed) };
      }
      default:
        return 'arguments' in node
          ? withArguments(node, (each) => (isByReference(each) ? passed(facts, node, each) : each.value))
          : node;
    }
  });

function passed(facts: Facts, call: BoundNode, { parameter, value, refKind }: BoundArgument): BoundExpression {
  const isBoxed = facts.references.takesBox(parameter);
  const pointer = pointerTo(facts, value, isBoxed);
  const variable = value.kind === 'variable' && value.variable;
  const isTemporary = variable && variable.kind === 'local' && variable.source;
  const isNew = variable && value.isDeclaration && !facts.usage.declaredByLoops.has(variable);
  const isEmpty = value.kind === 'discard' || isTemporary || isNew;
  // The API expects the default value in an `out` box.
  const mustClear = isBoxed && refKind === 'out' && !isEmpty && memberOf(call)?.module;
  const { syntax, type } = value;
  return pointing(value, mustClear ? intrinsic(value, 'cleared', pointer, { kind: 'discard', syntax, type }) : pointer);
}

function pointerTo(facts: Facts, target: BoundExpression, isBoxed: boolean): BoundExpression {
  const { syntax, type } = target;
  if (target.kind === 'reference') return pointerTo(facts, target.target, isBoxed);
  if (target.kind === 'conditional')
    return {
      ...target,
      whenTrue: pointerTo(facts, target.whenTrue, isBoxed),
      whenFalse: pointerTo(facts, target.whenFalse, isBoxed),
    };
  const spills = new Spills(facts);
  if (!isBoxed) return countsFromEnd(target) ? spills.before(spills.partsOf(target)) : target;
  if (target.kind === 'discard') return { kind: 'newBox', syntax, type, operand: target };
  if ((target.kind === 'variable' && facts.isInBox(target.variable)) || facts.references.returnsBox(target))
    return { kind: 'box', syntax, type, operand: target };
  if (target.kind === 'arrayElement' && target.indices.length === 1 && !facts.ownership.owns(target)) {
    const [index] = target.indices;
    if (/^u?int$/.test(keywordOf(index.type) ?? '')) return intrinsic(target, 'elementReference', target.array, index);
  }
  const place = spills.fixedPlace(target);
  const input = placeholder(target);
  const value = place.kind === 'rounding' ? place.operand : place;
  const output = assignment(value, place === value ? input : rounding(input));
  // A `ref` result on the way is a `ref` local now, which needs its own pointer.
  for (const [at, step] of spills.steps.entries()) spills.steps[at] = withPointer(facts, step);
  return spills.before({ kind: 'accessors', syntax, type, value, inner: { input, output } });
}
