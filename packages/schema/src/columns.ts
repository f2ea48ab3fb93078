/* Properties that are kept in typed arrays, in the same kind of store as a script's columns. */
import { type Field, type FieldKind, type Lane, placeFields } from '#ecs-core';
import { type BuiltIn, type Component, engineOf } from '#facade';
import { Color, Vector2, Vector3, valueTypeOf } from '#math';
import { refuse } from './accessors.js';
import type { Property } from './property.js';

type Read = (lanes: Lane[], first: number, row: number) => unknown;

const readNumber: Read = (lanes, i, row) => lanes[i][row];
const readers: Partial<Record<FieldKind, Read>> = {
  bool: (lanes, i, row) => lanes[i][row] !== 0,
  vec2: (lanes, i, row) => new Vector2(lanes[i][row], lanes[i + 1][row]),
  vec3: (lanes, i, row) => new Vector3(lanes[i][row], lanes[i + 1][row], lanes[i + 2][row]),
  color: (lanes, i, row) => new Color(lanes[i][row], lanes[i + 1][row], lanes[i + 2][row], lanes[i + 3][row]),
};

export function fitsInColumns({ storage }: Property): boolean {
  return storage !== 'field' && storage !== 'handWritten';
}

export function defineColumns(type: { prototype: object }, properties: readonly [string, Property][]): void {
  const own = Object.fromEntries(properties.map(([name, property]) => [name, fieldFor(property)]));
  const all = { ...Reflect.get(type, 'columnSchema'), ...own };
  Object.defineProperties(type, { $columns: { value: own }, columnSchema: { value: all } });
  for (const [i, { name, lane }] of placeFields(all).slice(-properties.length).entries())
    Object.defineProperty(type.prototype, name, columnAccessors(name, properties[i][1], lane));
}

function fieldFor({ storage, initial }: Property): Field {
  const parts = valueTypeOf(initial)?.fields.map((part) => Reflect.get(initial as object, part));
  return { kind: storage as FieldKind, defaults: parts ?? [Number(initial)] };
}

function columnAccessors(name: string, { storage, initial, accept, expected }: Property, first: number) {
  const read = readers[storage as FieldKind] ?? readNumber;
  const parts = valueTypeOf(initial)?.fields;
  return {
    configurable: true,
    get(this: Component) {
      return read(lanesOf(this), first, this.$entity);
    },
    set(this: Component & BuiltIn, given: unknown) {
      const lanes = lanesOf(this);
      const value = accept(given) as Record<string, number> | undefined;
      if (value === undefined) refuse(`The ${name} of ${this}`, given, expected);
      const row = this.$entity;
      let changes = 0;
      if (!parts) changes = write(lanes[first], row, Number(value));
      else for (let i = 0; i < parts.length; i++) changes += write(lanes[first + i], row, value[parts[i]]);
      if (changes > 0) this.$changed?.(name);
    },
  };
}

/** The arrays that hold a component's row. The slow path is for one that is destroyed, or whose table is split. */
function lanesOf(component: Component): Lane[] {
  const { $entity, $type } = component;
  if ($entity < $type.directRows) return $type.lanes;
  engineOf(component);
  return $type.stores.flatMap(({ table }) => table.lanesOf($entity));
}

/** 1 if that changed the lane, or else 0. */
function write(lane: Lane, row: number, value: number): number {
  if (lane[row] === value) return 0;
  lane[row] = value;
  return 1;
}
