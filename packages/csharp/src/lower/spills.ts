/** To spill a value is to store it in a temporary, so that it is evaluated once and in its turn. */
import { isFixed, isRepeatable } from '../analysis/effects.js';
import type { Facts } from '../analysis/facts.js';
import { refSourceOf } from '../analysis/references.js';
import { mayBeStruct } from '../analysis/structs.js';
import { type BoundExpression, type BoundSpill, type LocalSymbol, newLocal, type RefKind } from '../semantics/index.js';
import { copy, read, sequence, spanOf } from './build.js';

type Test = (node: BoundExpression) => boolean;

export function temporaryFor(source: BoundExpression, name: string, refKind?: RefKind): LocalSymbol {
  return { ...newLocal(name, source.type, source.syntax), source, refKind };
}

export function spill(value: BoundExpression, name: string, refKind?: RefKind): BoundSpill {
  const local = temporaryFor(value, name, refKind);
  return { kind: 'spill', syntax: spanOf(value.syntax), type: value.type, local, value };
}

/** Collects what must run ahead of one expression. Each method gives what then stands for the value. */
export class Spills {
  readonly steps: BoundExpression[] = [];

  constructor(private readonly facts: Facts) {}

  /** The steps, and then the value. */
  before(value: BoundExpression, { syntax } = value): BoundExpression {
    return this.steps.length === 0 ? value : sequence(this.steps, value, { syntax, type: value.type });
  }

  always(node: BoundExpression, name = 'value'): BoundExpression {
    if (node.constant !== undefined) return node;
    const step = spill(node, name);
    this.steps.push(step);
    return read(step.local);
  }

  unlessRepeatable(node: BoundExpression, name?: string): BoundExpression {
    return isRepeatable(node) ? node : this.always(node, name);
  }

  /** The value as it is now, whatever later code does to the place that it came from. */
  snapshot(node: BoundExpression, name?: string): BoundExpression {
    if (this.facts.ownership.isLive(node)) return this.always(copy(node), name);
    return isFixed(node) && node.kind !== 'placeholder' ? node : this.always(node, name);
  }

  /** A `ref` local that points at the target. */
  reference(target: BoundExpression, name: string, isBoxed: boolean): BoundExpression {
    const step = spill({ kind: 'reference', syntax: spanOf(target.syntax), type: target.type, target }, name, 'ref');
    if (isBoxed) this.facts.references.box(step.local);
    this.steps.push(step);
    return read(step.local);
  }

  /** The same place for good, whatever is later assigned to the variables and fields that lead to it. */
  fixedPlace(target: BoundExpression): BoundExpression {
    return this.place(target, (node) => !isFixed(node));
  }

  /** The same place, which can now be both read and written. The parts that `mayChange` are spilled too. */
  place(target: BoundExpression, mayChange?: Test): BoundExpression {
    if (!refSourceOf(target)) return this.partsOf(target, mayChange);
    return this.reference(target, 'place', this.facts.references.returnsBox(target));
  }

  /** Spills the receiver, the array and the indices. */
  partsOf(target: BoundExpression, mayChange: Test = () => false): BoundExpression {
    const part = (node: BoundExpression, name: string): BoundExpression => {
      if (node.kind === 'fromEnd') return { ...node, operand: part(node.operand, name) };
      return mayChange(node) ? this.always(node, name) : this.unlessRepeatable(node, name);
    };
    if (target.kind === 'rounding') return { ...target, operand: this.place(target.operand, mayChange) };
    if (target.kind === 'arrayElement')
      return {
        ...target,
        array: part(target.array, 'items'),
        indices: target.indices.map((each) => part(each, 'index')),
      };
    if (!('receiver' in target) || !target.receiver) return target;
    // A struct is part of what holds it, and may be replaced there.
    const isPart =
      mayBeStruct(target.receiver.type) &&
      (/^(field|element|arrayElement|variable|this)$/.test(target.receiver.kind) || refSourceOf(target.receiver));
    const receiver = isPart ? this.place(target.receiver, mayChange) : part(target.receiver, 'target');
    if (target.kind !== 'indexer') return { ...target, receiver };
    return {
      ...target,
      receiver,
      arguments: target.arguments.map((each) => ({ ...each, value: part(each.value, 'key') })),
    };
  }
}

/** Whether the index needs the length, so that the collection is used twice. */
export function countsFromEnd(node: BoundExpression): boolean {
  return node.kind === 'arrayElement'
    ? node.indices[0].kind === 'fromEnd'
    : node.kind === 'indexer' && node.count !== undefined;
}
