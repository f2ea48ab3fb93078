/*
 * How a script reads and writes its columns. The rare cases, a destroyed script and a split table, share one test and
 * one slow path: the script's row is copied to row 0, which is never an entity, and copied back after a write.
 *
 * Compiled code skips the properties. It finds a field's lane in `$<kind>$<field>` on the prototype and inlines the
 * functions below. Where it changes a vector in place, it asks for `$parts$<field>`.
 */
import { describeValue, type PlacedField } from '#ecs-core';
import { type AnyVector, Quaternion, type ReadonlyQuaternion, Vector2, type Vector2Like, Vector3 } from '#math';
import { lineageOf } from '../base/class-of.js';
import type { Component } from '../objects/component.js';
import type { Engine } from '../objects/engine.js';
import { engineOf } from '../objects/engine-object.js';
import type { GameObject } from '../objects/game-object.js';
import type { ColumnVector } from './column-copies.js';
import { partsOf } from './column-parts.js';
import { readReference, writeReference } from './references.js';

export function readNumber(script: Component, lane: number): number {
  const row = rowOf(script);
  return script.$type.lanes[lane][row];
}

export function writeNumber(script: Component, lane: number, value: number): void {
  if (typeof value !== 'number') refuse(script, lane, value);
  const row = rowOf(script);
  script.$type.lanes[lane][row] = value;
  if (row === 0) unstage(script);
}

export function readBool(script: Component, lane: number): boolean {
  return readNumber(script, lane) !== 0;
}

export function writeBool(script: Component, lane: number, value: boolean): void {
  writeNumber(script, lane, value ? 1 : 0);
}

export function readVec2(script: Component, lane: number): Vector2 {
  const row = rowOf(script);
  const { lanes } = script.$type;
  return new Vector2(lanes[lane][row], lanes[lane + 1][row]);
}

export function writeVec2(script: Component, lane: number, value: Vector2Like): void {
  if (value?.x === undefined) refuse(script, lane, value);
  const row = rowOf(script);
  const { lanes } = script.$type;
  lanes[lane][row] = value.x;
  lanes[lane + 1][row] = value.y;
  if (row === 0) unstage(script);
}

export function readVec3(script: Component, lane: number): Vector3 {
  const row = rowOf(script);
  const { lanes } = script.$type;
  return new Vector3(lanes[lane][row], lanes[lane + 1][row], lanes[lane + 2][row]);
}

export function writeVec3(script: Component, lane: number, value: AnyVector): void {
  if (value?.x === undefined) refuse(script, lane, value);
  const row = rowOf(script);
  const { lanes } = script.$type;
  lanes[lane][row] = value.x;
  lanes[lane + 1][row] = value.y;
  lanes[lane + 2][row] = value.z ?? 0;
  if (row === 0) unstage(script);
}

export function readQuat(script: Component, lane: number): Quaternion {
  const row = rowOf(script);
  const { lanes } = script.$type;
  return new Quaternion(lanes[lane][row], lanes[lane + 1][row], lanes[lane + 2][row], lanes[lane + 3][row]);
}

export function writeQuat(script: Component, lane: number, value: ReadonlyQuaternion): void {
  if (value?.w === undefined) refuse(script, lane, value);
  const row = rowOf(script);
  const { lanes } = script.$type;
  lanes[lane][row] = value.x;
  lanes[lane + 1][row] = value.y;
  lanes[lane + 2][row] = value.z;
  lanes[lane + 3][row] = value.w;
  if (row === 0) unstage(script);
}

function rowOf(script: Component): number {
  const entity = script.$entity;
  return entity < script.$type.directRows ? entity : stage(script);
}

function stage(script: Component): 0 {
  engineOf(script);
  for (const { table } of script.$type.stores) {
    for (const [i, lane] of table.lanesOf(script.$entity).entries()) table.lanes[i][0] = lane[script.$entity];
  }
  return 0;
}

function unstage(script: Component): void {
  for (const { table } of script.$type.stores) {
    for (const [i, lane] of table.lanesOf(script.$entity).entries()) lane[script.$entity] = table.lanes[i][0];
  }
}

function refuse(script: Component, lane: number, value: unknown): never {
  engineOf(script);
  const fields = lineageOf(script.constructor).flatMap((type) => fieldsByClass.get(type) ?? []);
  const { name, kind } = fields.find((field) => field.lane === lane) as PlacedField;
  throw new TypeError(`"${name}" of ${script} is a ${kind} column, and cannot hold ${describeValue(value)}.`);
}

type Class = { readonly prototype: object };

interface Access {
  readonly kind: 'number' | 'bool' | 'vec2' | 'vec3' | 'quat';
  read(script: Component, lane: number): unknown;
  write(script: Component, lane: number, value: unknown): void;
}

/** The fields that each class made by `with` added. */
const fieldsByClass = new WeakMap<object, readonly PlacedField[]>();

/** Gives a class the members of its fields. Their lanes count from the first lane of the whole lineage. */
export function defineColumns(type: Class, fields: readonly PlacedField[]): void {
  fieldsByClass.set(type, fields);
  for (const field of fields) {
    if (field.kind === 'ref') defineReference(type, field);
    else {
      Object.defineProperty(type.prototype, laneKeyOf(field), { value: field.lane });
      if (isVector(field)) defineWatched(type, field);
      else definePlain(type, field);
    }
  }
}

/** Sends compiled code through the properties that a class, or a base of it, has put over its columns. */
export function respectOverrides(type: object): void {
  const inherited: PlacedField[] = [];
  for (const base of lineageOf(type).reverse()) {
    for (const field of inherited) {
      if (field.kind === 'ref' || !Object.hasOwn(base.prototype, field.name)) continue;
      Object.defineProperty(base.prototype, laneKeyOf(field), { value: undefined });
    }
    inherited.push(...(fieldsByClass.get(base) ?? []));
  }
}

function accessOf({ kind }: PlacedField): Access {
  if (kind === 'vec2') return { kind, read: readVec2, write: writeVec2 };
  if (kind === 'vec3') return { kind, read: readVec3, write: writeVec3 };
  if (kind === 'quat') return { kind, read: readQuat, write: writeQuat };
  if (kind === 'bool') return { kind, read: readBool, write: writeBool };
  return { kind: 'number', read: readNumber, write: writeNumber };
}

function isVector({ kind }: PlacedField): boolean {
  return kind === 'vec2' || kind === 'vec3' || kind === 'quat';
}

function laneKeyOf(field: PlacedField): string {
  return `$${accessOf(field).kind}$${field.name}`;
}

function definePlain(type: Class, field: PlacedField): void {
  const { lane } = field;
  const { read, write } = accessOf(field);
  function set(this: Component, value: unknown): void {
    write(this, lane, value);
  }
  function get(this: Component): unknown {
    return read(this, lane);
  }
  Object.defineProperty(type.prototype, field.name, { get, set });
}

function defineWatched(type: Class, field: PlacedField): void {
  const { name, lane } = field;
  const { kind, read, write } = accessOf(field);
  function get(this: Component): ColumnVector {
    const copy = read(this, lane) as ColumnVector;
    (this.$home as Engine).columnCopies.watch(this, name, copy);
    return copy;
  }
  function set(this: Component, value: ColumnVector): void {
    write(this, lane, value);
    (this.$home as Engine).columnCopies.assigned(this, name, value);
  }
  Object.defineProperty(type.prototype, name, { get, set });
  Object.defineProperty(type.prototype, `$parts$${name}`, partsOf(name, kind as 'vec2' | 'vec3' | 'quat'));
}

function defineReference(type: Class, field: PlacedField): void {
  Object.defineProperty(type.prototype, field.name, {
    get(this: Component) {
      return readReference(this, rowOf(this), field);
    },
    set(this: Component, value: GameObject | Component | null) {
      const row = rowOf(this);
      writeReference(this, row, field, value);
      if (row === 0) unstage(this);
    },
  });
}
