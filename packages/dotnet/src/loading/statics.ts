/** Static constructors, which run when their class is first used rather than when its file loads. */

import { TokenTable } from '../language/token-table.js';
import type { TypeToken } from '../language/type-token.js';

const pending = /* @__PURE__ */ new WeakMap<object, () => void>();

/** Gives static fields their `defaults` and runs `initializer`, when one is first used or at `ensureInitialized`. */
export function onFirstUse(type: object, defaults: Readonly<Record<string, unknown>>, initializer: () => void): void {
  const fields = Object.keys(defaults);
  const run = () => {
    pending.delete(type);
    for (const field of fields) replaceWithField(type, field, defaults[field]);
    initializer();
  };
  pending.set(type, run);
  for (const field of fields) {
    Object.defineProperty(type, field, {
      configurable: true,
      get() {
        run();
        return Reflect.get(type, field);
      },
      set(value) {
        run();
        Reflect.set(type, field, value);
      },
    });
  }
}

/** Runs a class's static constructor, unless it has begun already. */
export function ensureInitialized(type: object): void {
  pending.get(type)?.();
}

/** The static fields of a generic class, of which each list of type arguments has its own. */
export class GenericStatics {
  readonly #fields = new TokenTable<object>();

  /** The fields for these type arguments. On first use, `create` makes them and `initializer` then runs. */
  of<Fields extends object>(types: readonly TypeToken[], create: () => Fields, initializer?: () => void): Fields {
    return this.#fields.of(types, create, initializer) as Fields;
  }
}

function replaceWithField(target: object, name: string, value: unknown): void {
  Object.defineProperty(target, name, { value, writable: true, enumerable: true, configurable: true });
}
