/* Checking guesses at run time. The code for a wrong guess is never run by most programs, and V8 then leaves it out. */
import { type Code, js } from '../code/code.js';
import { ClassInfo } from '../source/declarations.js';
import type { Guess } from '../source/guesses.js';
import type { Evaluator } from './evaluator.js';
import { classNameOf } from './names.js';
import { rowOf, withRow } from './rows.js';
import { codeFor, type Dynamic, isNumeric, typeOf, type Value } from './values.js';

/** What must hold for the fast path. */
export interface Assumptions {
  /** The type that each operand must have, by index; a class stands for just that class. */
  readonly types: readonly Guess[];
  readonly tests?: readonly Code[];
}

/** Runs `fast` on the operands, with their types known, where the assumptions hold, and `general` where not. */
export function speculate(
  ev: Evaluator,
  operands: readonly Value[],
  { types, tests = [] }: Assumptions,
  fast: (operands: Value[]) => Value,
  general: () => Value,
): Value {
  const checks = operands.map((operand, index) => checkOf(ev, operand, types[index]));
  const all = [...tests, ...checks.flatMap((check) => (check?.test ? [check.test] : []))];
  const test = all.length === 0 || all.flatMap((each, index) => (index === 0 ? each : js` && ${each}`));
  return ev.branch(test, () => fast(operands.map((operand, index) => checks[index]?.narrow() ?? operand)), general, 1);
}

function checkOf(ev: Evaluator, operand: Value, type: Guess): { test?: Code; narrow(): Value } | undefined {
  const form = operand.kind === 'virtual' ? ev.state.formOf(operand) : { ref: operand };
  const { ref, flag } = form;
  if (ref?.kind === 'dynamic' && !flag && ref.shortcut && ref.shortcut.type === type) {
    const test = js`(${ref.shortcut.test} || ${ref.code}?.constructor === ${classNameOf(ev, type)})`;
    return { test: ref.type ? undefined : test, narrow: () => withRow({ ...ref, type }, ...rowOf(ev, ref)) };
  }
  if (!ref) return undefined;
  // An object in both forms may be of one type as fields, and for certain of another in the heap.
  const isCertain = ref.kind === 'dynamic' && ((ref.type && ref.type !== 'result') || ref.trusted);
  if (flag ? typeOf(ref) === type : isCertain) return undefined;
  if (isNumeric(type) && ref.kind === 'dynamic' && !flag) {
    return { test: js`typeof ${ref.code} === 'number'`, narrow: () => ({ ...ref, type: 'number' }) };
  }
  if (!(type instanceof ClassInfo) || (!flag && typeOf(ref) === 'result')) return undefined;
  if (flag && operand.kind === 'virtual') {
    if (operand.shape !== type) return undefined;
    const isInHeap = ref.kind === 'dynamic' ? js` || ${ref.code}?.constructor === ${operand.type ?? ''}` : [];
    const narrow = () => {
      ev.state.forms.set(
        operand,
        ref.kind === 'dynamic' ? { ...form, ref: { ...ref, type } } : { fields: form.fields },
      );
      return operand;
    };
    return { test: js`(${codeFor(flag)}${isInHeap})`, narrow };
  }
  if (ref.kind === 'constant') return undefined;
  const exact: Dynamic = { ...ref, type };
  return { test: js`${ref.code}?.constructor === ${classNameOf(ev, type)}`, narrow: () => exact };
}
