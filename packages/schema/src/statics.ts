import { type BuiltIn, currentEngine } from '#facade';
import { forwardingAccessors, refuse } from './accessors.js';
import type { Schema } from './schema.js';

/** The base of a class that has only statics, such as RenderSettings. */
export abstract class StaticClass {}

/** Gives a class its static properties, whose values belong to the current world. */
export function defineStatics(type: object, schema: Schema): void {
  const all = Object.entries(schema.statics ?? {});
  for (const [name, { target }] of all) if (target) Object.defineProperty(type, name, forwardingAccessors(target));
  const stored = all.filter(([, { storage, target }]) => storage !== 'handWritten' && !target);
  class Values {
    static readonly $stateName = schema.name;
    // All fields exist from the start, so that the hash does not depend on which were set, or in what order.
    constructor() {
      for (const [name, { initial }] of stored) Reflect.set(this, name, initial);
    }
  }
  const values = () => currentEngine().service<object>(schema.staticsIn ?? Values) as BuiltIn & Record<string, unknown>;
  for (const [name, { accept, copy, expected }] of stored) {
    Object.defineProperty(type, name, {
      get: () => (copy ? copy(values()[name] as never) : values()[name]),
      set(given: unknown) {
        const value = accept(given);
        if (value === undefined) refuse(`${schema.name}.${name}`, given, expected);
        if (value === values()[name]) return;
        values()[name] = value;
        values().$changed?.(name);
      },
    });
  }
}
