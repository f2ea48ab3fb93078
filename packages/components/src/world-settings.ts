import { describeValue } from '#ecs-core';
import { currentEngine, type Property, propertyFor } from '#facade';

/** Gives a class static properties whose values belong to the current world. `settings` is as for `defineBuiltIn`. */
export function defineWorldSettings(
  owner: object,
  ownerName: string,
  settings: Readonly<Record<string, unknown>>,
): void {
  class Settings {
    static readonly $stateName = ownerName;
    readonly values = new Map<string, unknown>();
  }
  for (const [name, given] of Object.entries(settings)) {
    const { initial, accept, present, expected }: Property = propertyFor(given);
    Object.defineProperty(owner, name, {
      get() {
        const { values } = currentEngine().service(Settings);
        return present(values.has(name) ? values.get(name) : initial);
      },
      set(given: unknown) {
        const value = accept(given);
        if (value === undefined)
          throw new TypeError(`${ownerName}.${name} cannot be ${describeValue(given)}. Give it ${expected()}.`);
        currentEngine().service(Settings).values.set(name, value);
      },
    });
  }
}
