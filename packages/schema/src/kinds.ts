/* The kinds of property. Each knows how to check what a setter is given. */
import { type ClassOf, typeNameOf } from '#facade';
import {
  Color,
  Color32,
  type ReadonlyColor,
  type ReadonlyVector2,
  type ReadonlyVector3,
  Vector2,
  Vector3,
  valueTypeOf,
} from '#math';
import { UnityEvent } from '#services';
import { type Kind, Property, type Storage } from './property.js';

function primitive<T, S extends Storage>(kind: Kind, storage: S, initial: T, more?: Partial<Property>) {
  const type = typeof initial;
  const accept = (value: unknown) => (typeof value === type ? value : undefined);
  return new Property<T, S>({ kind, storage, initial, accept, expected: () => `a ${type}`, ...more });
}

export const float = (initial = 0) => primitive('float', 'f64', initial);
export const int = (initial = 0) => primitive('int', 'i32', initial);
export const bool = (initial = false) => primitive('bool', 'bool', initial);

/** Layers, as the bits of an int. */
export const mask = (initial = -1) => primitive('mask', 'i32', initial);

/** Null counts as the empty string. */
export const string = (initial = '') =>
  primitive('string', 'field', initial, {
    accept: (value) => (typeof value === 'string' ? value : value === null ? '' : undefined),
  });

/** A member of an enum. */
export function choice<Enum extends object>(choices: Enum, initial = 0 as Enum[keyof Enum]) {
  return primitive('enum', 'i32', initial, { type: () => choices });
}

/** A value that is copied on the way in and out. A class that is no struct, such as Gradient, needs `copy`. */
export function struct<T extends object>(initial: T, copy?: (value: T) => T): Property<T, 'field'> {
  return copied('field', initial, copy);
}

export const vector2 = (initial: ReadonlyVector2 = Vector2.zero) => copied('vec2', initial);
export const vector3 = (initial: ReadonlyVector3 = Vector3.zero) => copied('vec3', initial);
export const color = (initial: ReadonlyColor = Color.white) => copied('color', initial);

function copied<T extends object, S extends Storage>(storage: S, initial: T, ownCopy?: (value: T) => T) {
  const type = initial.constructor as ClassOf<T> & { from?(source: unknown): T };
  const { fields: [first] = [], copy = ownCopy } = valueTypeOf(initial) ?? {};
  // As C# converts them: a number to a LayerMask, a Color32 to a Color, and one vector to another.
  const accept = (value: unknown) => {
    if (value instanceof type) return copy?.(value);
    if (first === 'value' && typeof value === 'number') return Reflect.construct(type, [value]);
    const converts = value instanceof Color32 ? 'r' : 'x';
    return first === converts && converts in Object(value) ? type.from?.(value) : undefined;
  };
  const expected = () => withArticle(type);
  return new Property<T, S>({ kind: 'struct', storage, initial, type: () => type, accept, expected, copy });
}

/** An object of a class, or null. */
export function reference<T>(type: () => ClassOf<T>): Property<T | null, 'field'> {
  const accept = (value: unknown) => (value == null ? null : value instanceof type() ? value : undefined);
  const expected = () => `${withArticle(type())} or null`;
  return new Property({ kind: 'reference', storage: 'field', initial: null, type, accept, expected });
}

/** An array, which is copied on the way in and out. */
export function list<T>(item: Property<T>): Property<T[], 'field'> {
  const accept = (value: unknown) => {
    const items = Symbol.iterator in Object(value) ? Array.from(value as Iterable<unknown>, item.accept) : [undefined];
    return items.includes(undefined) ? undefined : items;
  };
  const copy = (items: never[]) => (item.copy ? items.map(item.copy) : items.slice());
  const expected = () => `an array in which each item is ${item.expected()}`;
  return new Property({ kind: 'list', storage: 'field', initial: [], items: [item], accept, expected, copy });
}

/** A UnityEvent, of which each instance has its own. */
export function event(): Property<UnityEvent, 'field'>;
export function event<T>(argument: Property<T>): Property<UnityEvent<T>, 'field'>;
export function event(...items: Property[]): Property {
  return new Property({ kind: 'event', storage: 'field', items, create: () => new UnityEvent() });
}

/** An object of which each instance has its own, and which scripts change in place, such as a RectOffset. */
export function part<T>(type: new () => T): Property<T, 'field'> {
  return new Property({ kind: 'part', storage: 'field', type: () => type, create: () => new type() });
}

function withArticle(type: object): string {
  const name = typeNameOf(type);
  return `${/^[AEIO]/.test(name) ? 'an' : 'a'} ${name}`;
}
