/*
 * Several components of a class with columns on one object, as with colliders. The object has one row, which is the
 * first one's. Each further one is an "extra": it keeps the same numbers in fields, until it becomes the first.
 */
import { type BuiltIn, type Component, componentsAfter } from '#facade';
import { fieldAccessors, fieldOf } from './accessors.js';
import type { Property } from './property.js';

type Numbers = readonly [name: string, property: Property][];

/** An extra has its own list of the fields to copy, which has the numbers too. */
const isExtra = (component: object) => Object.hasOwn(component, '$builtInFields');

export function allowSeveral(type: new () => object, numbers: Numbers, otherFields: readonly string[]): void {
  const { prototype } = type;
  const allFields = [...otherFields, ...numbers.map(([name]) => fieldOf(name))];
  for (const [name, property] of numbers) {
    const [inRow, inField] = [Object.getOwnPropertyDescriptor(prototype, name), fieldAccessors(name, property)];
    Object.defineProperty(prototype, name, {
      get() {
        return (this.$builtInFields === allFields ? inField : inRow)?.get?.call(this);
      },
      set(value) {
        (this.$builtInFields === allFields ? inField : inRow)?.set?.call(this, value);
      },
    });
  }
  const firstOn = ({ transform }: Component) => componentsAfter(transform).find((other) => other instanceof type);
  const hooks: Required<Pick<BuiltIn, '$attached' | '$detached'>> = {
    $attached(this: Component) {
      if (firstOn(this) !== this)
        Object.defineProperty(this, '$builtInFields', { value: allFields, configurable: true });
    },
    $detached(this: Component) {
      const heir = firstOn(this);
      if (!heir || !isExtra(heir) || isExtra(this)) return;
      const values = Object.fromEntries(numbers.map(([name]) => [name, Reflect.get(heir, name)]));
      for (const key of ['$builtInFields', ...allFields.slice(otherFields.length)]) Reflect.deleteProperty(heir, key);
      Object.assign(heir, values);
    },
  };
  for (const [key, value] of Object.entries(hooks)) Object.defineProperty(prototype, key, { value });
}
