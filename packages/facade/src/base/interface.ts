import { describeValue } from '#ecs-core';
import { type ClassOf, listedBy } from './class-of.js';
import { LookupKey } from './lookup-key.js';

/** Stands for a TypeScript interface at run time, in `GetComponent`, the Find family and `instanceof`. */
export class Interface<T> {
  /** The interface's name. */
  readonly name: string;
  /** An object may gain members at any time, so an interface that names some has no cached answers. */
  declare readonly $lookupKey: LookupKey | undefined;
  readonly #members: readonly PropertyKey[];
  readonly #declaredBy = new WeakMap<object, boolean>();

  /** @internal */
  constructor(name: string, members: readonly PropertyKey[]) {
    this.name = name;
    this.#members = members;
    Object.defineProperty(this, '$lookupKey', { value: members.length === 0 ? new LookupKey(this, null) : undefined });
    Object.freeze(this);
  }

  /** Whether a value implements the interface. */
  [Symbol.hasInstance](value: unknown): value is T {
    if (typeof value !== 'object' || value === null) return false;
    if (this.#members.length > 0 && this.#members.every((member) => member in value)) return true;
    const type = value.constructor;
    if (typeof type !== 'function') return false;
    const declared = this.#declaredBy.get(type) ?? listedBy(type, 'interfaces').includes(this);
    this.#declaredBy.set(type, declared);
    return declared;
  }
}

/**
 * Makes an interface searchable. A class implements it by listing it in `static interfaces`,
 * or by having all of `members`, if any are given.
 */
export function defineInterface<T>(name: string, members: readonly (keyof T)[] = []): Interface<T> {
  if (typeof name !== 'string' || !Array.isArray(members)) {
    throw new TypeError(
      `defineInterface cannot take ${describeValue(name)} and ${describeValue(members)}. Give a name, and an array of members.`,
    );
  }
  return new Interface(name, members);
}

/** What can be looked up: a class, abstract or not, or an interface. */
export type Findable<T> = ClassOf<T> | Interface<T>;
