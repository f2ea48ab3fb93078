/* What kind of thing a value is, and what a container holds. Copying, JSON, the hash and the dump all ask here. */
import { Coroutine, CustomYieldInstruction, YieldInstruction } from '#coroutines';
import { DataComponentClass, EcsWorld } from '#ecs-core';
import { valueTypeOf } from '#math';
import { sharedByCopies } from '../base/shared-by-copies.js';
import { EngineObject } from '../objects/engine-object.js';

export type Kind =
  | 'primitive'
  | 'struct'
  /** A GameObject, a component or an asset. */
  | 'reference'
  /** A function, or work in progress. It belongs to one instance, so it is state but is not serialized. */
  | 'code'
  /** Such as a Scene or a WaitForSeconds: copies of a script share it. */
  | 'shared'
  /** Such as a World or a Promise: it cannot be looked into. */
  | 'opaque'
  | 'array'
  | 'typedArray'
  /** An ArrayBuffer or a DataView. */
  | 'bytes'
  | 'map'
  | 'set'
  | 'date'
  /** Anything else. Its parts are its fields. */
  | 'object';

export function kindOf(value: unknown): Kind {
  if (typeof value !== 'object' || value === null) return typeof value === 'function' ? 'code' : 'primitive';
  if (valueTypeOf(value)) return 'struct';
  if (value instanceof EngineObject) return 'reference';
  if (Array.isArray(value)) return 'array';
  if (isCode(value)) return 'code';
  if (value instanceof YieldInstruction || value instanceof RegExp || sharedByCopies in value) return 'shared';
  if (value instanceof Map) return 'map';
  if (value instanceof Set) return 'set';
  if (value instanceof ArrayBuffer || value instanceof DataView) return 'bytes';
  if (ArrayBuffer.isView(value)) return 'typedArray';
  if (value instanceof Date) return 'date';
  const isEngines = value instanceof EcsWorld || value instanceof DataComponentClass;
  return isEngines || Object.prototype.toString.call(value) !== '[object Object]' ? 'opaque' : 'object';
}

/** Whether a value's kind is 'code'. Instantiate asks it of every field, so it has a test of its own. */
export function isCode(value: unknown): boolean {
  if (typeof value !== 'object') return typeof value === 'function';
  if ((value as { $transient?: true } | null)?.$transient) return true;
  if (value instanceof Coroutine || value instanceof CustomYieldInstruction) return true;
  return (value as Record<symbol, unknown> | null)?.[Symbol.toStringTag] === 'Generator';
}

/** What one of JavaScript's own containers holds. A Map gives its keys and then its values. */
export function itemsOf(value: object, kind = kindOf(value)): Iterable<unknown> | undefined {
  if (kind === 'array' || kind === 'typedArray' || kind === 'set') return value as Iterable<unknown>;
  if (value instanceof Map) return [...value.keys(), ...value.values()];
  if (value instanceof Date) return [value.getTime()];
  if (value instanceof RegExp) return [String(value), value.lastIndex];
  if (value instanceof DataView) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return value instanceof ArrayBuffer ? new Uint8Array(value) : undefined;
}

/** What kind of `playerloop/dotnet` collection a value is, if it is one. */
export function collectionKindOf(value: unknown): 'list' | 'other' | undefined {
  return (value as { $collection?: 'list' | 'other' } | null)?.$collection;
}
