/*
 * Makes the base of a built-in class from its schema: `class Light extends builtIn(Behaviour, { ... })`.
 *
 * A property `color` lives in the field `$color`. Its default is on the prototype, so an instance pays only for what
 * was set. A stored value is replaced and never changed, and so can be shared. The fields are listed in
 * `$builtInFields`, which is how Instantiate, stateHash, dump and spawn find them.
 */
import type { Field, FieldKind } from '#ecs-core';
import type { BuiltIn, ClassOf } from '#facade';
import { fieldAccessors, fieldOf, forwardingAccessors } from './accessors.js';
import { defineColumns, fitsInColumns } from './columns.js';
import type { Property } from './property.js';
import { type Properties, propertiesOf, type Schema, type ValuesOf, type WithSchema } from './schema.js';
import { allowSeveral } from './several.js';
import { defineStatics } from './statics.js';

/** The schema of a component or an asset. */
export interface ObjectSchema<P extends Properties, Statics extends Properties, InColumns> extends Schema<P, Statics> {
  /** Whether an object may have only one. */
  readonly disallowMultiple?: boolean;
  /**
   * Keeps its numbers, inherited ones too, in columns, which costs a row for every entity. With `true` an object has one
   * such component at most. With 'first' it may have more, and the row is that of the first.
   */
  readonly columns?: InColumns;
  /** Whether `world.spawn` may keep it as a row, with no instance until someone asks. It must need no callbacks. */
  readonly spawnsAsRow?: boolean;
}

/** The properties that a class has from the schemas of its bases. */
export type Inherited<Base> = Base extends WithSchema<infer P> ? P : Record<never, never>;

/** The columns in which some properties are kept. */
export type ColumnsFor<P extends Properties> = {
  readonly [Name in keyof P as P[Name]['storage'] extends FieldKind ? Name : never]: Field<
    P[Name]['storage'] & FieldKind
  >;
};

/** The class that `builtIn` returns. */
export type BuiltInClass<Base, P extends Properties, Statics extends Properties, InColumns> = Omit<
  Base,
  'prototype' | '$schema'
> &
  (Base extends abstract new (
    ...args: infer Args
  ) => infer T
    ? abstract new (
        ...args: Args
      ) => T & ValuesOf<P>
    : never) &
  ValuesOf<Statics> &
  WithSchema<Inherited<Base> & P> &
  (InColumns extends true | 'first' ? { readonly columnSchema: ColumnsFor<Inherited<Base> & P> } : unknown);

export function builtIn<
  Base extends ClassOf<object>,
  P extends Properties = Record<never, never>,
  Statics extends Properties = Record<never, never>,
  InColumns extends boolean | 'first' = false,
>(base: Base, schema: ObjectSchema<P, Statics, InColumns>): BuiltInClass<Base, P, Statics, InColumns> {
  const own = Object.entries(schema.properties ?? ({} as Properties)).filter(([, p]) => p.storage !== 'handWritten');
  const parts = own.filter(([, { create }]) => create);
  const type = subclassOf(base as unknown as new () => object, parts);
  const properties = { ...propertiesOf(base), ...schema.properties };
  defineHidden(type, { $schema: { ...schema, properties }, typeName: schema.name });
  if (schema.disallowMultiple) defineHidden(type, { disallowMultiple: true });
  if (schema.spawnsAsRow) defineHidden(type, { $spawnsAsRow: true });
  defineStatics(type, schema);

  const { prototype } = type;
  const serialized = new Set((prototype as BuiltIn).$builtInFields);
  const addField = (key: string, initial: unknown) => {
    serialized.add(key);
    if (initial !== undefined) defineHidden(prototype, { [key]: initial });
  };
  for (const [name, property] of own) {
    if (property.target) Object.defineProperty(prototype, name, forwardingAccessors(property.target));
    if (property.target || property.create) continue;
    addField(fieldOf(name), property.initial);
    Object.defineProperty(prototype, name, fieldAccessors(name, property));
  }
  for (const [key, initial] of Object.entries(schema.fields ?? {})) addField(key, initial);
  if (schema.columns) {
    const numbers = Object.entries(properties).filter(([name, p]) => fitsInColumns(p) && serialized.has(fieldOf(name)));
    for (const [name] of numbers) serialized.delete(fieldOf(name));
    defineColumns(type, numbers);
    if (schema.columns === 'first') allowSeveral(type, numbers, [...serialized]);
  }
  defineHidden(prototype, { $builtInFields: [...serialized] });
  return type as never;
}

function subclassOf(base: new (...args: unknown[]) => object, parts: readonly [string, Property][]): typeof base {
  // V8 skips a default constructor.
  if (parts.length === 0) return class extends base {};
  return class extends base {
    constructor(...args: unknown[]) {
      super(...args);
      for (const [name, { create }] of parts) Reflect.set(this, name, create?.());
    }
  };
}

function defineHidden(owner: object, values: Readonly<Record<string, unknown>>): void {
  for (const [key, value] of Object.entries(values)) Object.defineProperty(owner, key, { value, writable: true });
}
