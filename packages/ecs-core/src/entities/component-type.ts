import { type Columns, checkSchema, type Schema } from '../storage/fields.js';

/** A component that is only data. It belongs to no world; each world keeps its own columns for it. */
export class DataComponent<S extends Schema = Schema> {
  /** Use `defineComponent`. */
  constructor(
    /** The name that errors use. */
    readonly name: string,
    /** The fields. */
    readonly columnSchema: S,
  ) {
    Object.defineProperties(this, { name: { enumerable: false }, columnSchema: { enumerable: false } });
    if (Object.keys(columnSchema).length > 0) refuseInSerializers(this, name);
  }
}

/**
 * A serializer of bitecs would find no arrays on a component that belongs to no world, and silently leave its values
 * out. It throws for a property that is no array, and its message has that property's name.
 */
export function refuseInSerializers(component: object, name: string): void {
  const advice = `of ${name}. Give the serializer world.columns(${name}), as each world has its own arrays`;
  Reflect.defineProperty(component, advice, { value: null, enumerable: true });
}

/** Defines a component that is only data: `defineComponent('Health', { points: f32(100) })`. With no fields it is a tag. */
export function defineComponent<S extends Schema = Record<never, never>>(name: string, schema?: S): DataComponent<S> {
  if (typeof name !== 'string') {
    throw new TypeError(`defineComponent needs a name first, as in defineComponent('Health', { points: f32() }).`);
  }
  checkSchema(`defineComponent("${name}")`, schema ?? {});
  return new DataComponent(name, schema ?? ({} as S));
}

/** What a system gets for a term of its query: the columns, or the raw bitecs component itself. */
export type ColumnsOf<Term> = Term extends { readonly columnSchema: infer S extends Schema }
  ? Columns<S>
  : Term extends { readonly prototype: object }
    ? Record<never, never>
    : Term;
