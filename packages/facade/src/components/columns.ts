import { checkSchema, placeFields, type Schema } from '#ecs-core';
import type { ReadonlyQuaternion, ReadonlyVector2, ReadonlyVector3 } from '#math';
import { lineageOf, typeNameOf } from '../base/class-of.js';
import type { Component } from '../objects/component.js';
import type { GameObject } from '../objects/game-object.js';
import { defineColumns } from './column-accessors.js';
import type { ReferenceField } from './references.js';

/** A `vec2` field. Its components can be assigned, and it takes a `ReadonlyVector2`. */
export interface ColumnVector2 extends ReadonlyVector2 {
  /** Rightward. */
  x: number;
  /** Upward. */
  y: number;
}

/** A `vec3` field. Its components can be assigned, and it takes a `ReadonlyVector3`. */
export interface ColumnVector3 extends ReadonlyVector3 {
  /** Rightward. */
  x: number;
  /** Upward. */
  y: number;
  /** Forward. */
  z: number;
}

/** A `quat` field. Its components can be assigned, and it takes a `ReadonlyQuaternion`. */
export interface ColumnQuaternion extends ReadonlyQuaternion {
  /** The axis's x, times the sine of half the angle. */
  x: number;
  /** The axis's y, times the sine of half the angle. */
  y: number;
  /** The axis's z, times the sine of half the angle. */
  z: number;
  /** The cosine of half the angle. */
  w: number;
}

/** What a script reads from a field of each kind. */
export type ScriptValueOfKind = Record<'f32' | 'f64' | 'i32' | 'u32' | 'u8', number> & {
  bool: boolean;
  vec2: ColumnVector2;
  vec3: ColumnVector3;
  quat: ColumnQuaternion;
  /** Only built-in components have such columns. */
  color: never;
  ref: GameObject | null;
};

/** The properties that a schema gives a script. */
export type ColumnFields<S extends Schema> = {
  -readonly [Name in keyof S]: S[Name] extends ReferenceField<infer Target>
    ? Target | null
    : ScriptValueOfKind[S[Name]['kind']];
};

/** The class that `Base.with(schema)` returns. */
export type WithColumns<Base extends abstract new () => object, S extends Schema> = Omit<
  Base,
  'prototype' | 'columnSchema'
> & {
  new (): InstanceType<Base> & ColumnFields<S>;
  /** Every column field, the bases' too. */
  readonly columnSchema: Base extends { readonly columnSchema: infer Inherited } ? Inherited & S : S;
};

/** The schemas in a class's lineage, base first. A class made by `with`, or a built-in, has the one it adds in `$columns`. */
export function columnLayersOf(type: object): Schema[] {
  return lineageOf(type)
    .reverse()
    .filter((base) => Object.hasOwn(base, '$columns'))
    .map((base) => Reflect.get(base, '$columns'));
}

export function withColumns<Base extends abstract new () => Component, S extends Schema>(
  base: Base,
  schema: S,
): WithColumns<Base, S> {
  const name = `${typeNameOf(base)}.with`;
  checkSchema(name, schema);
  const taken = Object.keys(schema).find((key) => key in base.prototype || key === 'transform');
  if (taken)
    throw new TypeError(`${name}: "${taken}" is already a member of ${typeNameOf(base)}. Choose another name.`);

  abstract class Columned extends (base as abstract new () => Component) {
    static readonly columnSchema = { ...Reflect.get(base, 'columnSchema'), ...schema };
  }
  const firstLane = columnLayersOf(base)
    .flatMap(placeFields)
    .reduce((lanes, field) => lanes + field.defaults.length, 0);
  defineColumns(
    Columned,
    placeFields(schema).map((field) => ({ ...field, lane: firstLane + field.lane })),
  );
  Object.defineProperties(Columned, { name: { value: name }, $columns: { value: { ...schema } } });
  return Columned as unknown as WithColumns<Base, S>;
}
