import { currentEngine } from '#facade';
import { refuse } from './accessors.js';
import type { Schema } from './schema.js';

/** The base of a class that has only statics, such as RenderSettings. */
export abstract class StaticClass {}

/** Gives a class its static properties, whose values belong to the current world. */
export function defineStatics(type: object, schema: Schema): void {
  class Values {
    static readonly $stateName = schema.name;
    readonly byName = new Map<string, unknown>();
  }
  for (const [name, property] of Object.entries(schema.statics ?? {})) {
    const { storage, initial, accept, copy, expected } = property;
    if (storage === 'handWritten') continue;
    Object.defineProperty(type, name, {
      get() {
        const { byName } = currentEngine().service(Values);
        const value = byName.has(name) ? byName.get(name) : initial;
        return copy ? copy(value as never) : value;
      },
      set(given: unknown) {
        const value = accept(given);
        if (value === undefined) refuse(`${schema.name}.${name}`, given, expected);
        currentEngine().service(Values).byName.set(name, value);
      },
    });
  }
}
