/*
 * How a value gets into a helper or out of it. V8 boxes a fraction that is passed or returned, so numbers go through
 * `registers`, a Float64Array, which one side fills just before it hands over and the other reads at once.
 */
import { type Code, js, type Piece } from '../code/code.js';
import { ClassInfo } from '../source/declarations.js';
import { engineClass } from '../source/engine.js';
import type { Guess } from '../source/guesses.js';
import type { Evaluator } from './evaluator.js';
import { makeVirtual } from './heap.js';
import { classNameOf } from './names.js';
import { isTransform, rowOf, withRow } from './rows.js';
import {
  codeFor,
  constant,
  type Dynamic,
  type Form,
  isNumber,
  isNumeric,
  isStruct,
  loansOf,
  type Plain,
  type Primitive,
  typeOf,
  type Value,
} from './values.js';

/** Plain data, as the helpers that come with the engine are listed in a file. Classes are "module:Name". */
export type Passing =
  | { readonly as: 'constant'; readonly value?: Primitive }
  | { readonly as: 'number' | 'float' | 'transform' }
  | { readonly as: 'class'; readonly type: string }
  /** An object of numbers. One that may be in the heap comes with a reference, or `registers` in place of that. */
  | {
      readonly as: 'fields';
      readonly type?: string;
      readonly keys: readonly string[];
      readonly float?: boolean;
      readonly inHeap?: 'exact' | 'any';
      readonly lent?: boolean;
    }
  | {
      readonly as: 'reference';
      readonly type?: string;
      readonly guess?: string;
      readonly trusted?: boolean;
      readonly lent?: boolean;
    };

const nameOf = (type: unknown) =>
  type instanceof ClassInfo && type.module.isEngine ? `${type.module.engineName}:${type.name}` : undefined;

export interface Manner {
  /** What a check is about to establish. */
  readonly assumed?: Guess;
  /** Whether a struct in the heap is copied, which is the same for a callee that only reads it. */
  readonly byValue?: boolean;
  /** Arguments are never said to be floats, so that more calls share a helper. */
  readonly isResult?: boolean;
}

/** Undefined for a value that cannot be passed. */
export function passingOf(ev: Evaluator, operand: Value, manner: Manner): Passing | undefined {
  const value = ev.state.settled(operand);
  const { assumed, byValue, isResult } = manner;
  if (isNumber(value)) return { as: isResult && typeOf(value as Plain) === 'float' ? 'float' : 'number' };
  if (value.kind === 'constant') return { as: 'constant', value: value.value };
  if (value.kind === 'virtual') {
    const { fields = new Map<string, Value>(), ref } = ev.state.formOf(value);
    const parts = [...fields.values()];
    if (!(value.shape === 'object' || isStruct(value.shape)) || parts.length > 16 || !parts.every(isNumber))
      return undefined;
    const float = (isResult && parts.every((part) => typeOf(part as Plain) === 'float')) || undefined;
    const isExact = ref && (typeOf(ref) ?? assumed) === value.shape;
    const inHeap = !ref || (isExact && byValue) ? undefined : isExact ? 'exact' : 'any';
    const lent = (inHeap && loansOf(ref).length > 0) || undefined;
    return { as: 'fields', type: nameOf(value.shape), keys: [...fields.keys()], float, inHeap, lent };
  }
  if (value.known) return nameOf(value.known) ? { as: 'class', type: nameOf(value.known) as string } : undefined;
  const type = value.type && value.type !== 'result' ? value.type : assumed;
  if (isNumeric(type)) return { as: 'number' };
  if (isTransform(type) && !isResult) return { as: 'transform' };
  const keys = byValue && isStruct(type) ? numberFieldsOf(ev, type) : undefined;
  if (keys) return { as: 'fields', type: nameOf(type), keys };
  const lent = loansOf(value).length > 0 || undefined;
  return { as: 'reference', type: nameOf(type), guess: nameOf(value.guess), trusted: value.trusted || undefined, lent };
}

function numberFieldsOf(ev: Evaluator, type: ClassInfo): string[] | undefined {
  const areNumbers = [...type.fields.values()].every((field) => isNumeric(ev.context.guesser.ofField(field)));
  return areNumbers ? [...type.fields.keys()] : undefined;
}

/** How many JavaScript arguments it takes. */
export function referenceCount(passing: Passing): number {
  if (passing.as === 'transform') return 3;
  return passing.as === 'reference' || (passing.as === 'fields' && passing.inHeap) ? 1 : 0;
}

/** Fills the registers with the values' numbers, and gives the rest. */
export function send(ev: Evaluator, values: readonly Value[], passings: readonly Passing[]): (Piece | Code)[] {
  const { registers } = ev.context;
  const references: (Piece | Code)[] = [];
  const numbers: (Piece | Code)[] = [];
  for (const [index, passing] of passings.entries()) {
    const value = ev.state.settled(values[index]);
    const { fields, ref, flag }: Form = value.kind === 'virtual' ? ev.state.formOf(value) : { ref: value };
    const code = ref ? codeFor(ref) : '';
    if (passing.as === 'number' || passing.as === 'float') numbers.push(code);
    if (passing.as === 'reference') references.push(code);
    if (passing.as === 'transform') references.push(code, ...rowOf(ev, ref as Dynamic).map(codeFor));
    if (passing.as !== 'fields') continue;
    if (passing.inHeap && flag) references.push(js`${codeFor(flag)} ? ${registers} : ${code}`);
    for (const key of passing.keys) {
      const own = fields && codeFor(fields.get(key) as Plain);
      if (own && flag && !passing.inHeap) numbers.push(js`${codeFor(flag)} ? ${own} : ${code}.${key}`);
      else numbers.push(own ?? js`${code}.${key}`);
    }
  }
  for (const [index, number] of numbers.entries()) ev.run(js`${registers}[${String(index)}] = ${number}`);
  return references;
}

/** The values that the other side has sent. */
export function receive(ev: Evaluator, passings: readonly Passing[], given: readonly Piece[]): Value[] {
  const { registers } = ev.context;
  const references = [...given];
  let next = 0;
  const number = (isFloat?: boolean) =>
    ev.compute(js`${registers}[${String(next++)}]`, { type: isFloat ? 'float' : 'number' }, true);
  const reference = (facts: Partial<Dynamic> = {}): Dynamic => ({
    ...facts,
    kind: 'dynamic',
    code: references.shift() ?? '',
  });
  return passings.map((passing): Value => {
    const type = 'type' in passing && passing.type ? engineClass(passing.type) : undefined;
    switch (passing.as) {
      case 'constant':
        return constant(passing.value);
      case 'class':
        return { kind: 'dynamic', code: classNameOf(ev, type as ClassInfo), known: type };
      case 'transform':
        return withRow(
          reference({ type: engineClass('facade/objects/transform/transform:Transform') }),
          reference(),
          reference(),
        );
      case 'reference':
        return reference({
          type,
          guess: passing.guess ? engineClass(passing.guess) : undefined,
          trusted: passing.trusted,
        });
      case 'fields': {
        const object = type ? { shape: type, type: classNameOf(ev, type) } : { shape: 'object' as const };
        const fields = new Map(passing.keys.map((key) => [key, number(passing.float)]));
        if (!passing.inHeap) return makeVirtual(ev, object, { fields });
        const ref = reference({ type: passing.inHeap === 'exact' ? type : undefined });
        return makeVirtual(ev, object, {
          fields,
          ref,
          flag: ev.compute(js`${ref.code} === ${registers}`, { type: 'boolean' }, true),
        });
      }
      default:
        return number(passing.as === 'float');
    }
  });
}
