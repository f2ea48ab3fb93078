/** The values that an integer can have, so that wrap-around and bounds checks are written only where they can happen. */

import {
  type BoundExpression,
  type BoundFor,
  type BoundNode,
  contains,
  integerFormats,
  type Keyword,
  type MemberSymbol,
  memberOf,
  placesOf,
  type SyntaxNode,
  storageKeyword,
  symbolOf,
  type VariableSymbol,
  walk,
} from '../semantics/index.js';
import { type CodeUnit, isDispatched } from './code-units.js';
import { Memo } from './memo.js';
import type { Usage } from './usage.js';

export type Range = readonly [min: number, max: number];
type Holder = VariableSymbol | MemberSymbol;

export const intRange: Range = rangeOfType('int');
/** No collection in a JavaScript heap is longer, and no count of single steps from a small start gets further in practice. */
const maxCount = 2 ** 29;

export const isWithin = ([min, max]: Range, [least, most]: Range) => min >= least && max <= most;

function holderOf(node: BoundNode): Holder | undefined {
  return node.kind === 'variable' || node.kind === 'field' || node.kind === 'property' ? symbolOf(node) : undefined;
}

const isSmall = ({ constant }: BoundExpression, limit: number) =>
  typeof constant === 'number' && Math.abs(constant) <= limit;

const writes = (code: unknown, holder: Holder) =>
  contains(code, (node) => placesOf(node).some((place) => holderOf(place) === holder));

export class Ranges {
  readonly #initial = new Map<Holder, BoundExpression | undefined>();
  /** Written in a way that gives no bound. */
  readonly #leaping = new Set<Holder>();
  readonly #assignedValues = new Map<Holder, BoundExpression[]>();
  readonly #counters = new Memo<Holder, boolean>(false, 49);
  readonly #ofLoopVariable = new Map<Holder, Range>();
  readonly #boundedSteps = new Set<SyntaxNode>();
  /** For a loop variable, the array whose length it stays below. */
  readonly #indexed = new Map<Holder, Holder>();
  readonly #known = new WeakMap<BoundExpression, Range>();

  constructor(
    units: readonly CodeUnit[],
    private readonly usage: Usage,
  ) {
    for (const { member, code, nodes } of units) {
      if ('kind' in code && code.kind === 'initializer') this.#noteValue(member, code.value);
      for (const node of nodes) this.#note(node);
    }
  }

  /** Whether `++`, `--` or a step of one cannot leave the range of `int`. */
  staysInRange(step: BoundExpression, target: BoundExpression): boolean {
    return this.#boundedSteps.has(step.syntax) || this.#isCounter(holderOf(target));
  }

  isInBounds(array: BoundExpression, index: BoundExpression): boolean {
    const indexed = index.kind === 'variable' && this.#indexed.get(index.variable);
    return indexed === holderOf(array) && isOwn(array);
  }

  of(node: BoundExpression): Range {
    if (typeof node.constant === 'number' || typeof node.constant === 'bigint')
      return [Number(node.constant), Number(node.constant)];
    let range = this.#known.get(node);
    if (!range) {
      const whole = rangeOfType(storageKeyword(node.type) ?? 'long');
      this.#known.set(node, whole);
      const exact = whole[1] < 2 ** 32 ? this.unwrapped(node) : undefined;
      range = exact && isWithin(exact, whole) ? exact : whole;
      this.#known.set(node, range);
    }
    return range;
  }

  /** The range before any wrap-around. */
  unwrapped(node: BoundExpression): Range | undefined {
    if (node.kind === 'conversion') return node.conversion === 'numeric' ? this.of(node.operand) : undefined;
    if (node.kind === 'binary')
      return node.family === 'numeric' ? combine(node.operator, this.of(node.left), this.of(node.right)) : undefined;
    if (node.kind === 'property' && node.property.module && /^(Count|Length|childCount)$/.test(node.property.name))
      return [0, maxCount];
    if (node.kind === 'call' && node.method.module && node.method.name === 'GetLength') return [0, maxCount];
    if (node.kind !== 'variable') return undefined;
    const { variable } = node;
    const initial = variable.isReassigned ? undefined : this.#initial.get(variable);
    return (
      this.#ofLoopVariable.get(variable) ??
      (initial ? this.of(initial) : this.#isCounter(variable) ? [-maxCount, maxCount] : undefined)
    );
  }

  /** Whether it only ever gets values within `maxCount`, and steps of one. */
  #isCounter(holder: Holder | undefined): boolean {
    if (!holder || !this.#isTracked(holder)) return false;
    const isModest = (value: BoundExpression) =>
      isWithin(this.of(value), [-maxCount, maxCount]) || this.#isCounter(holderOf(value));
    return this.#counters.of(holder, () => (this.#assignedValues.get(holder) ?? []).every(isModest));
  }

  #noteValue(holder: Holder | undefined, value: BoundExpression): void {
    if (holder && !this.#assignedValues.get(holder)?.push(value)) this.#assignedValues.set(holder, [value]);
  }

  #isTracked(holder: Holder): boolean {
    if (this.#leaping.has(holder) || holder.kind === 'parameter') return false;
    if (holder.kind === 'local') return this.#initial.has(holder) && !holder.refKind;
    // A static counter may be stepped by a million objects in each frame.
    return (
      !holder.module &&
      !holder.isStatic &&
      (holder.kind === 'field' || (holder.kind === 'property' && holder.isAuto && !isDispatched(holder)))
    );
  }

  #note(node: BoundNode): void {
    const leaps = (target: BoundNode) => void this.#leaping.add(holderOf(target) as Holder);
    if ('arguments' in node) for (const { refKind, value } of node.arguments) if (refKind) leaps(value);
    if (node.kind === 'declaration') {
      for (const { local, value } of node.declarators) {
        this.#initial.set(local, local.refKind ? undefined : value);
        if (value) this.#noteValue(local, value);
      }
    } else if (node.kind === 'assignment') this.#noteValue(holderOf(node.target), node.value);
    else if (node.kind === 'compoundAssignment' && !isUnitStep(node)) leaps(node.target);
    else if (node.kind === 'reference') leaps(node.target);
    else if (node.kind === 'deconstruction') walk(node.targets, leaps);
    else if (node.kind === 'for') this.#noteLoop(node);
  }

  #noteLoop({ declaration, condition, iterators, body }: BoundFor): void {
    if (condition?.kind !== 'binary' || condition.left.kind !== 'variable' || condition.left.variable.isCaptured)
      return;
    const { variable } = condition.left;
    const [step, other] = iterators.filter((each) => writes(each, variable));
    if (step?.kind !== 'increment' || other || writes(body, variable)) return;
    const start = declaration?.declarators.find(({ local }) => local === variable)?.value;
    const limit = condition.right;
    const isRising = step.operator === '++' && condition.operator === '<';
    const isFalling =
      step.operator === '--' &&
      (condition.operator === '>' || (condition.operator === '>=' && isSmall(limit, maxCount)));
    // A loop up to and including int.MaxValue would never end in C# either, so nobody writes one.
    if (isRising || isFalling || (step.operator === '++' && condition.operator === '<='))
      this.#boundedSteps.add(step.syntax);
    if (!isRising || typeof start?.constant !== 'number') return;
    const most =
      typeof limit.constant === 'number'
        ? limit.constant
        : limit.kind === 'property'
          ? this.unwrapped(limit)?.[1]
          : undefined;
    this.#ofLoopVariable.set(variable, [start.constant, most ?? intRange[1] - 1]);
    const array =
      limit.kind === 'property' && limit.property.name === 'Length' && start.constant >= 0 ? limit.receiver : undefined;
    const holder = array && isOwn(array) && holderOf(array);
    if (holder && !writes(body, holder) && !this.#mayBeReplaced(holder, body)) this.#indexed.set(variable, holder);
  }

  #mayBeReplaced(holder: Holder, body: BoundNode): boolean {
    const isSteady =
      holder.kind === 'local' || holder.kind === 'parameter'
        ? !holder.refKind && !holder.isCaptured
        : !this.usage.assigned.has(holder);
    const runsOtherCode = (node: BoundNode) => /^(yield|await|invoke)$/.test(node.kind) || isUsersCode(memberOf(node));
    return !isSteady && contains(body, runsOtherCode);
  }
}

function isUsersCode(member: MemberSymbol | undefined): boolean {
  return !!member && !member.module && (member.kind === 'method' || (member.kind === 'property' && !member.isAuto));
}

/** A variable, or a field that is static or of `this`. */
function isOwn(node: BoundExpression): boolean {
  return node.kind === 'variable' || (node.kind === 'field' && (!node.receiver || node.receiver.kind === 'this'));
}

export function isUnitStep(node: BoundExpression): boolean {
  return (
    node.kind === 'compoundAssignment' && /^[+-]$/.test(node.operation.operator) && isSmall(node.operation.right, 1)
  );
}

function combine(operator: string, [a, b]: Range, [c, d]: Range): Range | undefined {
  const products = [a * c, a * d, b * c, b * d];
  const largest = Math.max(Math.abs(c), Math.abs(d));
  switch (operator) {
    case '+':
      return [a + c, b + d];
    case '-':
      return [a - d, b - c];
    case '*':
      return [Math.min(...products), Math.max(...products)];
    case '/':
      return c > 0 ? [Math.trunc(Math.min(a, 0) / c), Math.trunc(Math.max(b, 0) / c)] : undefined;
    case '%':
      return [a < 0 ? 1 - largest : 0, largest - 1];
    case '&':
      return c >= 0 ? [0, d] : undefined;
    default:
      return undefined;
  }
}

/** That of a `float`, a `double` or a `decimal` is infinite. */
export function rangeOfType(keyword: Keyword): Range {
  const { bits, isSigned } = integerFormats[keyword] ?? { bits: 1024, isSigned: true };
  return isSigned ? [-(2 ** (bits - 1)), 2 ** (bits - 1) - 1] : [0, 2 ** bits - 1];
}
