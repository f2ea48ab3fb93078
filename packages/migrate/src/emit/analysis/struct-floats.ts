/**
 * Which `float` values may come from one of Unity's structs. Those hold 32 bits and other floats are doubles here, so
 * the two must be rounded alike before they are compared. The order of statements is ignored.
 */
import {
  type BoundExpression,
  type BoundNode,
  keywordOf,
  type MemberSymbol,
  type VariableSymbol,
  walk,
  withoutNullable,
} from '../../semantics/index.js';
import { type CodeUnit, isDispatched } from './code-units.js';
import { memberOf } from './usage.js';

/** Where a value is kept. Arrays, collections, tuples, delegates and the like all count as one place, `elsewhere`. */
type Holder = MemberSymbol | VariableSymbol | 'struct' | 'elsewhere';

export const isFloat = (node: BoundExpression) => keywordOf(withoutNullable(node.type)) === 'float';

/** Whether the node is a float that a member of a struct, or a curve, gives. */
export function isStructFloat(node: BoundExpression): boolean {
  const member = memberOf(node);
  if (!member?.module?.startsWith('playerloop') || !isFloat(node)) return false;
  const { kind, name } = member.container;
  return (kind === 'struct' && name !== 'Mathf') || name === 'AnimationCurve';
}

export class StructFloats {
  /** The holders whose every source is seen. Any other may be filled from `elsewhere`. */
  readonly #followed = new Set<Holder>();
  readonly #reached = new Set<Holder>(['struct']);

  constructor(units: readonly CodeUnit[], isPolymorphic: (member: MemberSymbol) => boolean) {
    const flows: [BoundExpression | undefined, Holder][] = [];
    for (const { member, nodes } of units) {
      if (member.kind === 'method' && !isPolymorphic(member)) {
        this.#followed.add(member);
        const takesArguments = member.methodKind === 'ordinary' || member.methodKind === 'constructor';
        for (const parameter of takesArguments ? member.parameters : []) this.#followed.add(parameter);
      }
      for (const node of nodes) {
        if ('type' in node && 'receiver' in node && isStructFloat(node)) this.#reached.add('elsewhere');
        if (node.kind === 'declaration') for (const { local } of node.declarators) this.#followed.add(local);
        for (const flow of flowsOf(node, member)) flows.push(flow);
      }
    }
    const targets = new Map<Holder, Holder[]>();
    for (const [value, target] of flows) {
      for (const origin of value ? this.#originsOf(value) : (['elsewhere'] as const)) {
        if (!targets.get(origin)?.push(target)) targets.set(origin, [target]);
      }
    }
    for (const holder of this.#reached) for (const target of targets.get(holder) ?? []) this.#reached.add(target);
  }

  mayReach(node: BoundExpression): boolean {
    return this.#originsOf(node).some((origin) => this.#reached.has(origin));
  }

  #originsOf(node: BoundExpression): Holder[] {
    if (node.constant !== undefined || !/^(float|double)$/.test(keywordOf(withoutNullable(node.type)) ?? '')) return [];
    if (isStructFloat(node)) return ['struct'];
    const from = (...parts: BoundExpression[]) =>
      parts.flatMap((part) => (keywordOf(withoutNullable(part.type)) ? this.#originsOf(part) : ['elsewhere' as const]));
    switch (node.kind) {
      case 'default':
        return [];
      case 'conversion':
      case 'unary':
        return from(node.operand);
      case 'binary':
        return from(node.left, node.right);
      case 'conditional':
        return from(node.whenTrue, node.whenFalse);
      case 'variable':
        return [this.#followed.has(node.variable) ? node.variable : 'elsewhere'];
    }
    const member = memberOf(node);
    if (!member || !keywordOf(withoutNullable(member.type))) return ['elsewhere'];
    if (member.module) return node.kind === 'call' ? from(...node.arguments.map(({ value }) => value)) : [];
    if (member.kind === 'method') return [this.#followed.has(member) ? member : 'elsewhere'];
    if (isDispatched(member) || member.container.isRecord) return ['elsewhere'];
    return member.kind === 'property' && member.getter ? [member, member.getter] : [member];
  }
}

function holderOf(node: BoundNode): Holder {
  return node.kind === 'variable' ? node.variable : (memberOf(node) ?? 'elsewhere');
}

/** Each value that the node puts into a holder. Undefined stands for one that cannot be followed. */
function* flowsOf(node: BoundNode, member: MemberSymbol): Generator<[BoundExpression | undefined, Holder]> {
  if (node.kind === 'assignment') yield [node.value, holderOf(node.target)];
  if (node.kind === 'compoundAssignment') yield [node.operation.right, holderOf(node.target)];
  if (node.kind === 'coalesceAssignment') yield [node.right, holderOf(node.left)];
  if ((node.kind === 'return' || node.kind === 'initializer') && node.value) yield [node.value, member];
  if (node.kind === 'declaration') for (const { local, value } of node.declarators) if (value) yield [value, local];
  if (node.kind === 'methodReference') for (const parameter of node.method.parameters) yield [undefined, parameter];
  if (node.kind === 'deconstruction') {
    const parts: BoundNode[] = [];
    walk(node.targets, (part) => parts.push(part) > 0);
    for (const part of parts) yield [undefined, holderOf(part)];
  }
  for (const { parameter, value, refKind } of 'arguments' in node ? node.arguments : []) {
    yield [value, parameter];
    if (refKind === 'ref' || refKind === 'out') yield [undefined, holderOf(value)];
  }
}
