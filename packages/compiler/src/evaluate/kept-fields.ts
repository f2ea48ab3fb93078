/*
 * `this.velocity = this.velocity.add(push)` makes a vector that outlives the frame, which costs the garbage collector more
 * than the rest of the script takes. Overwriting the old vector has the same effect, if nothing else refers to it.
 *
 * So a *kept* field (`module/kept-fields.ts`) has a reference count for its struct. Each read adds one: a *loan*. Compiled
 * code knows when it has finished with a struct that did not escape, and then gives the loan back. A struct is overwritten
 * only at a count of zero, so a loan that is never given back costs an allocation and nothing else.
 */
import { js } from '../code/code.js';
import type { Evaluator } from './evaluator.js';
import { allocated, escaped, returnLoans } from './heap.js';
import { codeFor, type Dynamic, isFlat, isStruct, type Loan, loansOf, type Value, type Virtual } from './values.js';

/** Opens a loan for what was read from `holder.field`, if that may be a kept field. */
export function borrow(ev: Evaluator, holder: Dynamic, field: string, struct: Dynamic): Dynamic {
  if (ev.inEngine || holder.type || holder.known || !ev.context.keptFields.has(field)) return struct;
  const loan: Loan = { holder: holder.code, field, struct: struct.code };
  ev.note({ kind: 'borrowed', name: field });
  ev.state.loans.set(loan, struct);
  return { ...struct, loans: [loan] };
}

/** Compiles `holder.field = value` and returns true, if that may be a kept field. `store` is the plain assignment. */
export function keep(ev: Evaluator, holder: Dynamic, field: string, value: Value, store: () => Value): boolean {
  if (ev.inEngine || holder.type || holder.known || !ev.context.keptFields.has(field)) return false;
  const form = value.kind === 'virtual' ? ev.state.formOf(value) : { ref: value };
  const { fields, ref, flag } = form;
  const storeReference = () => {
    if (value.kind === 'virtual') ev.state.forms.set(value, { ref });
    const isOwnStruct = ref && loansOf(ref).some((loan) => loan.field === field);
    ev.branch(isOwnStruct ? js`${holder.code}?.$holds$${field}?.(${codeFor(ref)})` : false, () => {}, store, 1);
  };
  if (!fields) storeReference();
  else if (value.kind !== 'virtual' || !isStruct(value.shape) || !isFlat(form)) return false;
  else {
    const isUsual = loansOf(ref).length > 0;
    ev.branch(
      flag ? js`${codeFor(flag)}` : true,
      () => overwrite(ev, holder, field, value),
      storeReference,
      isUsual ? undefined : 1,
    );
  }
  return true;
}

function overwrite(ev: Evaluator, holder: Dynamic, field: string, value: Virtual): void {
  const { fields = new Map<string, Value>() } = ev.state.formOf(value);
  ev.state.forms.set(value, { fields });
  // On this path it is not the struct that it may have been on others.
  returnLoans(ev, [value]);
  ev.note({ kind: 'reused', name: field });
  const old = ev.compute(js`${holder.code}?.$take$${field}?.()`);
  const struct = ev.branch(
    js`${old.code}?.constructor === ${value.type ?? ''}`,
    () => {
      for (const [key, part] of fields) ev.run(js`${old.code}.${key} = ${escaped(ev, part, 'is kept')}`);
      ev.state.forms.set(value, { ref: old });
      return old;
    },
    () => {
      const fresh = allocated(ev, value, `is kept in .${field}`);
      ev.run(js`${holder.code}.${field} = ${codeFor(fresh)}`);
      ev.run(js`${holder.code}.$own$${field}?.(${codeFor(fresh)})`);
      return fresh;
    },
    1,
  ) as Dynamic;
  // Whatever still names the value now names the field's struct.
  const type = isStruct(value.shape) ? value.shape : undefined;
  ev.state.forms.set(value, { ref: borrow(ev, holder, field, { ...struct, type }) });
}
