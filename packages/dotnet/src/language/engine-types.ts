/** Types and values on their way to the engine, which knows neither type arguments nor boxes. */
import { Interface } from '#facade';
import { unboxed } from './boxed.js';
import { nameOfType } from './type-descriptions.js';
import { isInstance } from './type-tests.js';
import { definitionOf, PrimitiveType, type TypeToken } from './type-token.js';

class TypeSearch extends (Interface as new (name: string, members: []) => Interface<unknown>) {
  readonly #type: TypeToken;

  constructor(type: TypeToken) {
    super(nameOfType(type), []);
    this.#type = type;
  }

  override [Symbol.hasInstance](value: unknown): value is unknown {
    return isInstance(value, this.#type);
  }
}

const searches = /* @__PURE__ */ new WeakMap<TypeToken, TypeSearch>();

/** Any type as `GetComponent` and the Find family take it, so that `IHandler<Damage>` finds no `IHandler<Heal>`. */
export function findable<T = never>(type: TypeToken): new () => T {
  if (type instanceof PrimitiveType && !searches.has(type)) searches.set(type, new TypeSearch(type));
  return (searches.get(type) ?? type) as new () => T;
}

/** The class of a type, for what the engine is to make or load. */
export function classOfType<T = never>(type: TypeToken): new () => T {
  return definitionOf(type) as new () => T;
}

/** What `SendMessage` carries: it stays in its box for a method that the receiver's class lists in `objectMessages`. */
export function message(value: unknown): unknown {
  const takesObject = (type: { objectMessages?: readonly string[] }, name: string) =>
    type.objectMessages?.includes(name);
  return {
    $argumentFor: (target: object, name: string) =>
      takesObject(target.constructor as object, name) ? value : unboxed(value),
  };
}
