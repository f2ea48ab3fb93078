/*
 * A clone's constructor has already given each field a value: its *counterpart*. That one is often better than any
 * copy, as its closures are bound to the clone and its `#private` state is whole. These tests say when to keep it.
 */
import { isPlainObject } from '#ecs-core';
import { valueTypeOf } from '#math';
import type { EngineObject } from '../objects/engine-object.js';
import { serializedFieldsOf } from '../values/fields.js';
import { isCode, itemsOf, kindOf } from '../values/kinds.js';

export type Remap = (object: EngineObject) => EngineObject;

/** `initial`, if it is an object of the same class as `source`. */
export function counterpartOf(source: object, initial: unknown): object | undefined {
  const fits = typeof initial === 'object' && initial !== null;
  return fits && Object.getPrototypeOf(initial) === Object.getPrototypeOf(source) ? initial : undefined;
}

/** Whether an object stands for itself, like an enum's member or a singleton: `Object.freeze({...})`, `Team.Red`. */
export function isConstant(value: object): boolean {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return false;
  const type = Object.getPrototypeOf(value)?.constructor;
  return Object.isFrozen(value) || (typeof type === 'function' && Object.values(type).includes(value));
}

/** Whether it is a list of listeners, or the like. */
export function isCollectionOfCode(value: object): boolean {
  if (Array.isArray(value)) return value.some(isCode);
  return (value instanceof Map || value instanceof Set) && [...value.values()].some(isCode);
}

export function isClassInstance(value: object): boolean {
  return !isPlainObject(value) && kindOf(value) === 'object';
}

/** If the two hold the same data, each object within `source` with its match within `counterpart`. */
export function matchData(source: object, counterpart: object, remap: Remap): Map<object, unknown> | undefined {
  const matches = new Map<object, unknown>([[source, counterpart]]);
  const agree = (a: unknown, b: unknown): boolean => {
    const kind = kindOf(a);
    if (kind === 'reference') return remap(a as EngineObject) === b;
    if (Object.is(a, b) || (kind === 'code' && isCode(b))) return true;
    if (kind === 'primitive' || !counterpartOf(a as object, b)) return false;
    if (kind === 'struct' || kind === 'shared' || kind === 'opaque') return valueTypeOf(a)?.equals(a, b) ?? true;
    if (!matches.has(a as object)) matches.set(a as object, b);
    return matches.get(a as object) === b;
  };
  // The map is the work list too.
  for (const [a, b] of matches) {
    if ('OnBeforeSerialize' in a) return undefined;
    const [partsA, partsB] = [a, b as object].map((each) => [...(itemsOf(each) ?? fieldsOf(each))]);
    if (partsA.length !== partsB.length || !partsA.every((part, i) => agree(part, partsB[i]))) return undefined;
  }
  return matches;
}

function fieldsOf(value: object): unknown[] {
  return serializedFieldsOf(value).flatMap((key) => [key, Reflect.get(value, key)]);
}
