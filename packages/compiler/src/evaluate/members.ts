/* Reading and writing properties. */
import { type Code, js, type Piece } from '../code/code.js';
import { ClassInfo } from '../source/declarations.js';
import { isInternal } from '../source/engine.js';
import { ListGuess, RecordGuess } from '../source/guesses.js';
import { readColumn, writeColumn } from './columns.js';
import { dispatch } from './dispatch.js';
import type { Evaluator } from './evaluator.js';
import { allocated, escaped } from './heap.js';
import { borrow, keep } from './kept-fields.js';
import { isConstant, staticMember } from './names.js';
import { transformOf } from './rows.js';
import {
  codeFor,
  type Dynamic,
  type Form,
  guessOf,
  isFlat,
  isNumeric,
  isStruct,
  nothing,
  type Plain,
  typeOf,
  type Value,
  type Virtual,
} from './values.js';

/** A property's name, or the value in its brackets. */
export type Key = string | Value;

/** The code for `object.key`. */
export function placeOf(ev: Evaluator, object: Plain, key: Key): Code {
  const holder = object.kind === 'constant' ? js`(${codeFor(object)})` : object.code;
  if (typeof key !== 'string') return js`${holder}[${escaped(ev, key, 'is used as a key')}]`;
  return /^\d/.test(key) ? js`${holder}[${key}]` : js`${holder}.${key}`;
}

/** A constant index is a name like any other. */
export function keyFor(index: Value): Key {
  return index.kind === 'constant' && /^(0|[1-9]\d{0,8})$/.test(String(index.value)) ? String(index.value) : index;
}

export function getMember(ev: Evaluator, owner: Value, key: Key): Value {
  const object = ev.state.settled(owner);
  const load = () => loadProperty(ev, allocated(ev, object, `is asked for ${nameIn(key)}`), key);
  if (typeof key !== 'string') return load();
  if (object.kind === 'virtual') {
    const field = getField(ev, object, key);
    if (field) return field;
  } else if (object.kind === 'dynamic') {
    if (object.row && (key === '$home' || key === '$entity')) return object.row[key === '$home' ? 0 : 1];
    const fixed = object.known && staticMember(object.known, key);
    if (isConstant(fixed)) return fixed;
    if (typeof fixed === 'string') return { kind: 'dynamic', code: ev.context.globalName(fixed), known: fixed };
    if (fixed) return ev.compute(placeOf(ev, object, key), { known: fixed }, true);
    if (isStruct(object.type) && lacks(ev, object.type, key)) return nothing;
    const column = readColumn(ev, object, key, load);
    if (column) return column;
  }
  const value = dispatch(ev, { name: key, kind: 'get', operands: [object] }, load);
  return key === 'transform' && object.kind === 'dynamic' ? transformOf(ev, object, value) : value;
}

/** The engine asks a vector for `z` or `w` to tell its kind. A user may be asking for what was added to a prototype. */
function lacks(ev: Evaluator, shape: Virtual['shape'], key: string): boolean {
  return ev.inEngine && /^([zw]|\d+)$/.test(key) && !(shape instanceof ClassInfo && shape.has(key));
}

function getField(ev: Evaluator, object: Virtual, key: string): Value | undefined {
  const { fields, ref, flag } = ev.state.formOf(object);
  const field = fields?.get(key) ?? (lacks(ev, object.shape, key) ? nothing : undefined);
  if (!field || !ref || !flag) return field;
  const isExact = typeOf(ref) === object.shape;
  if (isExact && !fields?.has(key)) return field;
  const guess = guessOf(field);
  const type = isExact && isStruct(object.shape) && isNumeric(typeOf(field as Plain)) ? 'number' : undefined;
  const loans = field.kind === 'dynamic' ? field.loans : undefined;
  const code = js`${codeFor(flag)} ? ${codeFor(field as Plain)} : ${placeOf(ev, ref, key)}`;
  return ev.compute(code, { type, guess, loans }, type !== undefined);
}

function loadProperty(ev: Evaluator, object: Plain, key: Key): Value {
  const { guesser } = ev.context;
  const name = typeof key === 'string' && !/^\d/.test(key) ? key : undefined;
  const code = placeOf(ev, object, key);
  if (object.kind === 'constant') return ev.compute(code);
  const { known, type } = object;
  const guess =
    known instanceof ClassInfo ? guesser.ofStatic(known, name ?? '') : guesser.ofMember(guessOf(object), name);
  if (isEngineData(ev, object, name)) {
    if (isNumeric(guess))
      return ev.compute(code, { type: guess as 'number' | 'float' }, object.trusted || type !== undefined);
    const trusted =
      guess instanceof ListGuess || guess instanceof RecordGuess || (guess instanceof ClassInfo && isInternal(guess));
    return ev.compute(code, { guess, trusted }, object.trusted || type !== undefined);
  }
  const value = ev.compute(code, { guess });
  return name === undefined ? value : borrow(ev, object, name, value);
}

/** Whether it is a plain field of the engine's, which holds what its declaration says. */
function isEngineData(ev: Evaluator, { type, guess, trusted }: Dynamic, name: string | undefined): boolean {
  const holder = type ?? guess;
  if (!(holder instanceof ClassInfo)) return trusted === true;
  if (name === undefined || !holder.field(name)?.owner.module.isEngine) return false;
  return trusted || isStruct(type) || (ev.inEngine && name.startsWith('$'));
}

export function setMember(ev: Evaluator, owner: Value, key: Key, value: Value): void {
  const object = ev.state.settled(owner);
  const store = (): Value => {
    const reason = `is kept in ${nameIn(key)}`;
    const holder = allocated(ev, object, `is given ${nameIn(key)}`);
    // A struct with a property of the user's must not be overwritten, as the next one would have it too.
    if (!ev.inEngine && !isComponentOf(holder, key)) escaped(ev, holder, '');
    ev.run(js`${placeOf(ev, holder, key)} = ${escaped(ev, value, reason)}`);
    return nothing;
  };
  if (typeof key !== 'string') store();
  else if (object.kind === 'virtual' && canSetField(ev, object, key)) setField(ev, object, key, value);
  else if (
    object.kind !== 'dynamic' ||
    !(writeColumn(ev, object, key, value, store) || keep(ev, object, key, value, store))
  ) {
    dispatch(ev, { name: key, kind: 'set', operands: [object, value] }, store);
  }
}

function isComponentOf(holder: Plain, key: Key): boolean {
  const guess = guessOf(holder);
  return typeof key === 'string' && (isStruct(guess) ? guess.has(key) : /^[xyzw]$/.test(key));
}

function canSetField(ev: Evaluator, object: Virtual, key: string): boolean {
  const { fields, ref } = ev.state.formOf(object);
  const { shape } = object;
  if (shape === 'array') return false;
  return fields?.has(key) || (!ref && shape !== 'object' && !shape.hasMethod(key) && shape.field(key) !== undefined);
}

export function setField(ev: Evaluator, object: Virtual, key: string, value: Value): void {
  const before = ev.state.formOf(object);
  const inner: Form | undefined = value.kind === 'virtual' ? ev.state.formOf(value) : undefined;
  // This keeps virtual objects from forming a cycle, and those in both forms flat.
  const mustAllocate = inner && (before.ref || value === object || !isFlat(inner));
  const stored = mustAllocate ? allocated(ev, value, `is kept in .${key}`) : ev.state.settled(value);
  const { fields, ref, flag } = ev.state.formOf(object);
  if (ref) {
    const guard: Piece | Code = flag ? js`if (!${codeFor(flag)}) ` : '';
    ev.run(js`${guard}${placeOf(ev, ref, key)} = ${escaped(ev, stored, `is kept in .${key}`)}`);
  }
  if (fields) ev.state.forms.set(object, { fields: new Map(fields).set(key, stored), ref, flag });
}

function nameIn(key: Key): string {
  return typeof key === 'string' && !/^\d/.test(key) ? `.${key}` : 'an element';
}
