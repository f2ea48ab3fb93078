/*
 * The state of the engine's own components and assets.
 *
 * A property `color` lives in the field `$color`. Its default is on the prototype, so an instance pays only for what
 * was set. A stored value is replaced and never changed, and so can be shared. The fields are listed in
 * `$builtInFields`, which is how Instantiate, stateHash, dump and spawn find them; other `$` fields are not state.
 */
import { describeValue } from '#ecs-core';
import { Color32, valueTypeOf } from '#math';
import type { ClassOf } from '../objects/class-of.js';
import { typeNameOf } from '../objects/class-of.js';
import { type EngineObject, engineOf } from '../objects/engine-object.js';

/** What the runtime looks for on a built-in object. */
export interface BuiltIn {
  readonly $builtInFields?: readonly string[];
  /** Whether `world.spawn` may keep it as a row, with no instance until someone asks. */
  readonly $fitsInRow?: boolean;
  /** Called after a setter has changed a property. */
  $changed?(property: string): void;
  /** Called by AddComponent, but not on a copy or on what a scene holds, before it wakes. */
  $added?(): void;
  /** For a class that lets several on one object share a row of columns: called after one is linked in, or out. */
  $attached?(): void;
  $detached?(): void;
  /** Called on a Transform after it got another parent. */
  $parentChanged?(keptWorldPose: boolean): void;
}

/** How a property checks what it is given, and hands out what it holds. */
export class Property<T = unknown> {
  constructor(
    readonly initial: T,
    /** Completes "Give it ...". */
    readonly expected: () => string,
    /** The value to store, or undefined to refuse it. */
    readonly accept: (value: unknown) => T | undefined,
    readonly present: (stored: T) => T = (stored) => stored,
  ) {}
}

/** A property that holds an object of a class, or null. */
export function referenceTo<T>(type: () => ClassOf<T>): Property<T | null> {
  const accept = (value: unknown) => (value == null ? null : value instanceof type() ? (value as T) : undefined);
  return new Property<T | null>(null, () => `a ${typeNameOf(type())} or null`, accept);
}

/** A number that is kept within limits. */
export function clamped(initial: number, min: number, max = Infinity): Property<number> {
  const accept = (value: unknown) => (typeof value === 'number' ? Math.min(Math.max(value, min), max) : undefined);
  return new Property(initial, () => 'a number', accept);
}

/** A property that holds an array, and gives and takes copies of it. `item` is a Property, or a sample value. */
export function listOf(item: unknown): Property<readonly unknown[]> {
  const { expected, accept, present } = propertyFor(item);
  const acceptAll = (value: unknown) => {
    const items = Symbol.iterator in Object(value) ? Array.from(value as Iterable<unknown>, accept) : [undefined];
    return items.includes(undefined) ? undefined : items;
  };
  return new Property<readonly unknown[]>(
    [],
    () => `an array in which each item is ${expected()}`,
    acceptAll,
    (items) => items.map(present),
  );
}

/**
 * Names a built-in class and gives it accessors. Each of `properties` is a Property or a default value, whose type says
 * what the setter takes. `fields` are further fields that are state, with their defaults; undefined for a class field.
 */
export function defineBuiltIn(
  type: { readonly prototype: object },
  typeName: string,
  properties: Readonly<Record<string, unknown>> = {},
  fields: Readonly<Record<string, unknown>> = {},
): void {
  const { prototype } = type;
  const hidden = (key: string, value: unknown) => Object.defineProperty(prototype, key, { value, writable: true });
  Object.defineProperty(type, 'typeName', { value: typeName, writable: true });
  for (const [name, given] of Object.entries(properties)) {
    const property = propertyFor(given);
    hidden(fieldOf(name), property.initial);
    Object.defineProperty(prototype, name, accessorsOf(name, property));
  }
  for (const [key, initial] of Object.entries(fields)) if (initial !== undefined) hidden(key, initial);
  const own = [...Object.keys(properties).map(fieldOf), ...Object.keys(fields)];
  hidden('$builtInFields', [...new Set([...((prototype as BuiltIn).$builtInFields ?? []), ...own])]);
}

/** A component's `$type` and `$state` are the engine's. */
function fieldOf(name: string): string {
  return name === 'type' || name === 'state' ? `$$${name}` : `$${name}`;
}

function accessorsOf(name: string, { accept, present, expected }: Property): PropertyDescriptor {
  type Holder = EngineObject & BuiltIn & Record<string, unknown>;
  const key = fieldOf(name);
  return {
    configurable: true,
    get(this: Holder) {
      engineOf(this);
      return present(this[key]);
    },
    set(this: Holder, given: unknown) {
      engineOf(this);
      const value = accept(given);
      if (value === undefined)
        throw new TypeError(`The ${name} of ${this} cannot be ${describeValue(given)}. Give it ${expected()}.`);
      if (value === this[key] || valueTypeOf(value)?.equals(value, this[key])) return;
      this[key] = value;
      this.$changed?.(name);
    },
  };
}

export function propertyFor(initial: unknown): Property {
  if (initial instanceof Property) return initial;
  const struct = valueTypeOf(initial);
  if (!struct) {
    const kind = typeof initial;
    const accept = (value: unknown) =>
      typeof value === kind ? value : kind === 'string' && value === null ? '' : undefined;
    return new Property(initial, () => `a ${kind}`, accept);
  }
  const type = (initial as object).constructor as ClassOf<unknown> & { from?(source: unknown): unknown };
  const accept = (value: unknown) => {
    if (value instanceof type) return struct.copy(value);
    if (struct.fields[0] === 'value' && typeof value === 'number') return Reflect.construct(type, [value]);
    const converts = value instanceof Color32 ? 'r' : 'x';
    return struct.fields[0] === converts && converts in Object(value) ? type.from?.(value) : undefined;
  };
  return new Property(initial, () => `a ${typeNameOf(type)}`, accept, struct.copy);
}
