import { describeValue } from '#ecs-core';
import { type BuiltIn, type EngineObject, engineOf } from '#facade';
import { valueTypeOf } from '#math';
import type { Property } from './property.js';

type Holder = EngineObject & BuiltIn & Record<string, never>;

/** The field that holds a property. A component's `$type` and `$state` are the engine's. */
export function fieldOf(name: string): string {
  return name === 'type' || name === 'state' ? `$$${name}` : `$${name}`;
}

export function fieldAccessors(name: string, property: Property): PropertyDescriptor {
  const { accept, copy, expected } = property;
  const key = fieldOf(name);
  return {
    configurable: true,
    get(this: Holder) {
      engineOf(this);
      return copy ? copy(this[key]) : this[key];
    },
    set(this: Holder, given: unknown) {
      engineOf(this);
      const value = accept(given);
      if (value === undefined) refuse(`The ${name} of ${this}`, given, expected);
      if (value === this[key] || valueTypeOf(value)?.equals(value, this[key])) return;
      this[key] = value as never;
      this.$changed?.(name);
    },
  };
}

/** The accessors of a property that is marked with `sameAs`. */
export function forwardingAccessors(target: string): PropertyDescriptor {
  const [name, part] = target.split('.').reverse();
  return {
    configurable: true,
    get(this: Holder) {
      return (part ? this[part] : this)[name];
    },
    set(this: Holder, value: never) {
      (part ? this[part] : this)[name] = value;
    },
  };
}

export function refuse(subject: string, given: unknown, expected: () => string): never {
  throw new TypeError(`${subject} cannot be ${describeValue(given)}. Give it ${expected()}.`);
}

/** The accessors that a class has from its schema, for it to put its own round them. */
export function schemaAccessorsOf(type: { prototype: object }, name: string): Required<PropertyDescriptor> {
  return Object.getOwnPropertyDescriptor(Object.getPrototypeOf(type.prototype), name) as Required<PropertyDescriptor>;
}
