/* Allocates virtual objects when they escape, and ends the loans of kept fields (see `kept-fields.ts`). */
import { type Code, commaList, js, type Piece, Temp } from '../code/code.js';
import { ClassInfo } from '../source/declarations.js';
import type { Evaluator } from './evaluator.js';
import {
  codeFor,
  type Dynamic,
  type Form,
  type Loan,
  loansOf,
  type Plain,
  typeOf,
  type Value,
  type Virtual,
} from './values.js';

export function makeVirtual(ev: Evaluator, object: Omit<Virtual, 'kind'>, form: Form): Virtual {
  const virtual: Virtual = { ...object, kind: 'virtual' };
  ev.state.forms.set(virtual, form);
  return virtual;
}

/** The code for a value that unseen code may keep. `reason` completes "It ...", for `explain`. */
export function escaped(ev: Evaluator, value: Value, reason: string): Piece {
  const plain = allocated(ev, value, reason);
  for (const loan of loansOf(plain)) ev.state.loans.delete(loan);
  return codeFor(plain);
}

/** A value in the heap, if it is an object. */
export function allocated(ev: Evaluator, value: Value, reason: string): Plain {
  if (value.kind !== 'virtual') return value;
  const { fields, ref, flag } = ev.state.formOf(value);
  if (!fields) return ref as Plain;
  const { shape, site } = value;
  ev.note({ kind: 'allocation', what: shape instanceof ClassInfo ? shape.name : shape, reason, site, escapes: true });
  const target = new Temp('', false);
  const code = creation(ev, value, fields, target, reason);
  const type = shape instanceof ClassInfo ? shape : undefined;
  const isExact = !ref || (ref.kind === 'dynamic' && ref.type === type);
  const result: Dynamic = {
    kind: 'dynamic',
    code: target,
    type: isExact ? type : undefined,
    guess: type,
    loans: loansOf(ref),
  };
  const chosen = flag && ref ? js`${codeFor(flag)} ? ${code} : ${codeFor(ref)}` : code;
  ev.emit({ kind: 'assign', target, code: chosen, pure: true, at: ev.at });
  ev.state.forms.set(value, { ref: result });
  return result;
}

function creation(
  ev: Evaluator,
  object: Virtual,
  fields: ReadonlyMap<string, Value>,
  into: Temp,
  reason: string,
): Code {
  const { shape, type = '' } = object;
  const entries = [...fields].map(([name, field]) => [name, escaped(ev, field, reason)] as const);
  if (shape === 'object') return js`{ ${commaList(entries.map(([name, field]) => js`${name}: ${field}`))} }`;
  if (shape === 'array') return js`[${commaList(entries.slice(0, -1).map(([, field]) => field))}]`;
  if (isConstructible(shape, fields)) return js`new ${type}(${commaList(entries.map(([, field]) => field))})`;
  const blank = shape.hasCheapDefault
    ? js`new ${type}()`
    : js`${ev.context.globalName('Object.create')}(${type}.prototype)`;
  return js`(${commaList([js`${into} = ${blank}`, ...entries.map(([name, field]) => js`${into}.${name} = ${field}`), into])})`;
}

/** Whether the struct's constructor, which rounds its arguments, would give just these fields. */
function isConstructible(shape: ClassInfo, fields: ReadonlyMap<string, Value>): boolean {
  const parameters = shape.isStruct ? (shape.method('constructor', 'constructor')?.parameters ?? []) : [];
  const names = parameters.map((each) => each.type === 'AssignmentPattern' && 'name' in each.left && each.left.name);
  return (
    !shape.name.match(/Int$|32$|Mask$/) &&
    names.join() === [...fields.keys()].join() &&
    names.length > 0 &&
    [...fields.values()].every((field) => field.kind !== 'virtual' && typeOf(field) === 'float')
  );
}

/** Gives back the loans that nothing refers to any more, apart from `inUse`. */
export function returnLoans(ev: Evaluator, inUse: readonly Value[] = []): void {
  const { state } = ev;
  if (state.loans.size === 0) return;
  for (const binding of state.variables.keys()) if (!ev.isLive(binding)) state.variables.delete(binding);
  const reached = new Set<Value>([...state.variables.values(), ...ev.held, ...inUse]);
  const open = new Set<Loan>();
  for (const value of reached) {
    for (const loan of loansOf(value)) open.add(loan);
    const { fields, ref } = value.kind === 'virtual' ? state.formOf(value) : ({} as Form);
    for (const part of [...(fields?.values() ?? []), ...(ref ? [ref] : [])]) reached.add(part);
  }
  for (const [loan, struct] of state.loans) if (!open.has(loan)) returnLoan(ev, loan, struct);
}

export function returnLoan(ev: Evaluator, loan: Loan, struct: Plain): void {
  ev.state.loans.delete(loan);
  ev.run(
    js`${loan.holder}${struct.kind === 'dynamic' && struct.code === loan.struct ? '.' : '?.'}$giveBack$${loan.field}?.(${codeFor(struct)})`,
  );
}
