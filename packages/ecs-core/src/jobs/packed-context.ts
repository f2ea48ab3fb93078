/*
 * A kernel's columns and params, in a form that any thread can rebuild them from.
 *
 * Arrays are shared, so this is sent only when one of them is replaced, as when the world grows. Numbers change
 * from frame to frame, and travel through a shared array of their own.
 */

import { describeValue } from '../describe-value.js';
import { isPlainObject } from '../plain-object.js';
import type { IndexMemory, SpatialIndex } from '../spatial/spatial-index.js';
import { hasSharedMemory, sharedArray } from './shared-memory.js';

export type Fields = Record<string, unknown>;

type Packed =
  | { readonly kind: 'number'; readonly slot: number }
  | { readonly kind: 'value'; readonly value: unknown }
  | { readonly kind: 'index'; readonly memory: IndexMemory }
  | { readonly kind: 'fields'; readonly fields: PackedFields };

type PackedFields = readonly (readonly [string, Packed])[];

/** The class SpatialIndex, if the context holds one. */
export type IndexClass = { $viewOf(memory: IndexMemory): SpatialIndex } | undefined;

export interface PackedContext {
  readonly fields: PackedFields;
  readonly numbers: Float64Array;
  /** The buffer of the query's list, which begins at its start. */
  readonly entities: ArrayBufferLike;
}

const depthLimit = 16;
const anyNumber = Symbol();
const fieldsBegin = Symbol();
const fieldsEnd = Symbol();

/** Packs a system's context, and detects when it needs packing again. */
export class Packer {
  indexClass: IndexClass;
  readonly #check: () => void;
  #packed: PackedContext | undefined;
  /** The context at the last packing, flattened: keys, arrays and so on, with a stand-in for each number. */
  readonly #previous: unknown[] = [];
  readonly #numbers: number[] = [];
  #previousEnd = 0;
  #numbersEnd = 0;

  /** `check` is called before each packing, to throw if the context cannot be shared. */
  constructor(check: () => void) {
    this.#check = check;
  }

  /** The same object as last time, with fresh numbers, unless more than those has changed. */
  pack(context: object, entities: Int32Array): PackedContext {
    this.#previousEnd = this.#numbersEnd = 0;
    this.#expect(entities.buffer);
    this.#compareFields(context as Fields, 0);
    if (!this.#packed) {
      this.#check();
      const numbers = sharedArray(Float64Array, this.#numbersEnd);
      this.#packed = { fields: packContext(context as Fields), numbers, entities: entities.buffer };
    }
    for (let slot = 0; slot < this.#numbersEnd; slot++) this.#packed.numbers[slot] = this.#numbers[slot];
    return this.#packed;
  }

  #compareFields(fields: Fields, depth: number): void {
    this.#expect(fieldsBegin);
    for (const key in fields) {
      if ((depth === 0 && isPerSlice(key)) || !Object.hasOwn(fields, key)) continue;
      const value = fields[key];
      this.#expect(key);
      if (typeof value === 'number') {
        this.#expect(anyNumber);
        this.#numbers[this.#numbersEnd++] = value;
      } else if (isPlainObject(value) && depth < depthLimit) this.#compareFields(fieldsOf(value), depth + 1);
      else if (isIndex(value)) {
        this.indexClass = value.constructor as typeof SpatialIndex;
        this.#expect(value.$memory.buffer);
      } else this.#expect(value);
    }
    this.#expect(fieldsEnd);
  }

  #expect(item: unknown): void {
    if (this.#previous[this.#previousEnd] !== item) this.#packed = undefined;
    this.#previous[this.#previousEnd++] = item;
  }
}

function packContext(context: Fields): PackedFields {
  let slots = 0;
  const packEntry = ([key, value]: [string, unknown]): [string, Packed] => {
    if (typeof value === 'number') return [key, { kind: 'number', slot: slots++ }];
    if (isIndex(value)) return [key, { kind: 'index', memory: value.$memory }];
    if (isPlainObject(value)) return [key, { kind: 'fields', fields: Object.entries(fieldsOf(value)).map(packEntry) }];
    return [key, { kind: 'value', value }];
  };
  return Object.entries(context)
    .filter(([key]) => !isPerSlice(key))
    .map(packEntry);
}

/** Where an unpacked context holds primitives, so that they can be set again. */
export interface Places {
  /** The object and the key that each slot of `PackedContext.numbers` belongs in. */
  readonly numbers: [Fields, string][];
  /** The object, the key and the value of each other primitive. */
  readonly constants: [Fields, string, unknown][];
}

/** Rebuilds the fields in `target`, and adds to `places`. */
export function unpack(fields: PackedFields, target: Fields, places: Places, indexClass: IndexClass): Fields {
  for (const [key, packed] of fields) {
    if (packed.kind === 'index') target[key] = indexClass?.$viewOf(packed.memory);
    else if (packed.kind === 'fields') target[key] = unpack(packed.fields, {}, places, indexClass);
    else if (packed.kind === 'number') {
      target[key] = 0;
      places.numbers[packed.slot] = [target, key];
    } else {
      target[key] = packed.value;
      if (!ArrayBuffer.isView(packed.value)) places.constants.push([target, key, packed.value]);
    }
  }
  return target;
}

/** Throws unless every thread would see the same in `value`. A world with one thread is as strict as any other. */
export function checkShareable(value: unknown, path: string, depth = 1): void {
  if (isIndex(value) || (Object(value) !== value && typeof value !== 'symbol')) return;
  if (isPlainObject(value)) {
    if (depth === depthLimit) throw new TypeError(`${path} is nested too deep, or holds itself. Flatten it.`);
    for (const [key, field] of Object.entries(fieldsOf(value))) checkShareable(field, `${path}.${key}`, depth + 1);
  } else if (!ArrayBuffer.isView(value)) {
    throw new TypeError(
      `${path} is ${describeValue(value)}, which threads cannot share. Use numbers, booleans, strings, arrays from sharedArray(), a SpatialIndex, or plain objects of those.`,
    );
  } else if (hasSharedMemory() && !(value.buffer instanceof SharedArrayBuffer)) {
    throw new TypeError(
      `${path} is not in shared memory. Make it with sharedArray(${value.constructor.name}, length).`,
    );
  }
}

/** What `world.columns` gives lists its arrays for serializers, and has the usual form in `$views`. */
function fieldsOf(object: unknown): Fields {
  return (object as { $views?: Fields }).$views ?? (object as Fields);
}

/** Avoids `instanceof`, which would put SpatialIndex in the bundle of every program that has a world. */
function isIndex(value: unknown): value is SpatialIndex {
  return typeof value === 'object' && value !== null && '$memory' in value;
}

function isPerSlice(key: string): boolean {
  return key === 'entities' || key === 'count';
}
