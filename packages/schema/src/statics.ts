import { type BuiltIn, currentEngine } from '#facade';
import { refuse } from './accessors.js';
import type { Schema } from './schema.js';

/** The base of a class that has only statics, such as RenderSettings. */
export abstract class StaticClass {}

/** Gives a class its static properties, whose values belong to the current world. */
export function defineStatics(type: object, schema: Schema): void {
  class Values {
    static readonly $stateName = schema.name;
  }
  const values = () => currentEngine().service<object>(schema.staticsIn ?? Values) as BuiltIn & Record<string, unknown>;
  for (const [name, property] of Object.entries(schema.statics ?? {})) {
    const { storage, initial, accept, copy, expected } = property;
    if (storage === 'handWritten') continue;
    Object.defineProperty(type, name, {
      get() {
        const value = name in values() ? values()[name] : initial;
        return copy ? copy(value as never) : value;
      },
      set(given: unknown) {
        const value = accept(given);
        if (value === undefined) refuse(`${schema.name}.${name}`, given, expected);
        if (value === (values()[name] ?? initial)) return;
        values()[name] = value;
        values().$changed?.(name);
      },
    });
  }
}
