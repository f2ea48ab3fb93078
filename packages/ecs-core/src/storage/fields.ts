import type { LaneType } from './table.js';

/** How a field is stored. */
export type FieldKind = 'f32' | 'f64' | 'i32' | 'u32' | 'u8' | 'bool' | 'vec2' | 'vec3' | 'quat' | 'color' | 'ref';

/** A field that lives in columns: its kind, and the value that each of its lanes starts with. */
export interface Field<Kind extends FieldKind = FieldKind> {
  /** How it is stored. */
  readonly kind: Kind;
  /** The first value of each lane. */
  readonly defaults: readonly number[];
}

/** A component's fields, by name. */
export type Schema = { readonly [name: string]: Field };

/** The arrays behind a field of each kind, indexed by entity id. */
export type ColumnOfKind = {
  f32: Float32Array;
  f64: Float64Array;
  i32: Int32Array;
  u32: Uint32Array;
  u8: Uint8Array;
  bool: Uint8Array;
  vec2: { readonly x: Float32Array; readonly y: Float32Array };
  vec3: { readonly x: Float32Array; readonly y: Float32Array; readonly z: Float32Array };
  quat: { readonly x: Float32Array; readonly y: Float32Array; readonly z: Float32Array; readonly w: Float32Array };
  color: { readonly r: Float32Array; readonly g: Float32Array; readonly b: Float32Array; readonly a: Float32Array };
  ref: { readonly entity: Int32Array; readonly generation: Uint32Array; readonly instance: Float64Array };
};

/** The arrays behind a schema. */
export type Columns<S extends Schema> = { readonly [Name in keyof S]: ColumnOfKind[S[Name]['kind']] };

/** What `addComponent` takes for a field of each kind. A reference is an entity id. */
export type ValueOfKind = Record<'f32' | 'f64' | 'i32' | 'u32' | 'u8' | 'ref', number> & {
  bool: boolean;
  vec2: { readonly x: number; readonly y: number };
  vec3: { readonly x: number; readonly y: number; readonly z: number };
  quat: { readonly x: number; readonly y: number; readonly z: number; readonly w: number };
  color: { readonly r: number; readonly g: number; readonly b: number; readonly a: number };
};

/** Values for some of a schema's fields. */
export type Values<S extends Schema> = { readonly [Name in keyof S]?: ValueOfKind[S[Name]['kind']] };

/** The lanes of each kind. A kind with one lane has no name for it. */
export const layouts: Record<FieldKind, { readonly types: readonly LaneType[]; readonly names?: readonly string[] }> = {
  f32: { types: [Float32Array] },
  f64: { types: [Float64Array] },
  i32: { types: [Int32Array] },
  u32: { types: [Uint32Array] },
  u8: { types: [Uint8Array] },
  bool: { types: [Uint8Array] },
  vec2: { types: [Float32Array, Float32Array], names: ['x', 'y'] },
  vec3: { types: [Float32Array, Float32Array, Float32Array], names: ['x', 'y', 'z'] },
  quat: { types: [Float32Array, Float32Array, Float32Array, Float32Array], names: ['x', 'y', 'z', 'w'] },
  color: { types: [Float32Array, Float32Array, Float32Array, Float32Array], names: ['r', 'g', 'b', 'a'] },
  ref: { types: [Int32Array, Uint32Array, Float64Array], names: ['entity', 'generation', 'instance'] },
};

function field<Kind extends FieldKind>(kind: Kind, ...defaults: number[]): Field<Kind> {
  if (defaults.some((value) => typeof value !== 'number')) {
    throw new TypeError(`${kind}() was given a default that is not a number. Pass numbers, as in vec3(0, 1, 0).`);
  }
  return { kind, defaults };
}

/** A single-precision number, like C#'s `float`. */
export const f32 = (initial = 0): Field<'f32'> => field('f32', initial);
/** A double-precision number. */
export const f64 = (initial = 0): Field<'f64'> => field('f64', initial);
/** A signed 32-bit integer. */
export const i32 = (initial = 0): Field<'i32'> => field('i32', initial);
/** An unsigned 32-bit integer. */
export const u32 = (initial = 0): Field<'u32'> => field('u32', initial);
/** An integer from 0 to 255. */
export const u8 = (initial = 0): Field<'u8'> => field('u8', initial);
/** A boolean. Systems see 0 and 1. */
export const bool = (initial = false): Field<'bool'> => field('bool', initial ? 1 : 0);

/** A two-dimensional vector of floats. The default is a vector, or its components. */
export function vec2(x: number | ValueOfKind['vec2'] = 0, y = 0): Field<'vec2'> {
  return typeof x === 'object' ? field('vec2', x.x, x.y) : field('vec2', x, y);
}

/** A three-dimensional vector of floats. The default is a vector, or its components. */
export function vec3(x: number | ValueOfKind['vec3'] = 0, y = 0, z = 0): Field<'vec3'> {
  return typeof x === 'object' ? field('vec3', x.x, x.y, x.z) : field('vec3', x, y, z);
}

/** A quaternion of floats. The default is the identity, a given quaternion, or its components. */
export function quat(x: number | ValueOfKind['quat'] = 0, y = 0, z = 0, w = 1): Field<'quat'> {
  return typeof x === 'object' ? field('quat', x.x, x.y, x.z, x.w) : field('quat', x, y, z, w);
}

/** A weak reference to an entity. It holds while `world.generationOf(entity)` equals the stored generation. */
export const entityRef = (): Field<'ref'> => field('ref', 0, 0, 0);

/** Throws unless every entry of `schema` is a field. */
export function checkSchema(owner: string, schema: Schema): void {
  if (typeof schema !== 'object' || schema === null) {
    throw new TypeError(`${owner} needs its fields as an object, such as { speed: f32(1) }.`);
  }
  for (const [name, value] of Object.entries(schema)) {
    if (!Object.hasOwn(layouts, value?.kind)) {
      throw new TypeError(
        `${owner}: "${name}" is not a column field. Declare it with f32(), bool(), vec3() or the like.`,
      );
    }
  }
}
