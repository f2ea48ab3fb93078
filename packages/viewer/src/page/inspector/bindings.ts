import { Material } from '#components';
import { isAlive } from '#facade';
import { valueTypeOf } from '#math';
import { type Property, propertiesOf } from '#schema';
import { dataFieldsOf } from '#state';

/** A place that holds a value, such as a field or a list's element. */
export interface Binding {
  readonly label: string;
  /** What the schema of a built-in class says of it. A script's fields have none. */
  readonly property?: Property;
  get(): unknown;
  /** Absent if the place cannot be written to. */
  set?(value: unknown): void;
}

const maxParts = 100;

export function bindingTo(target: object): Binding {
  return { label: '', get: () => target };
}

/** One field of an object. Writing to a struct's field assigns a changed copy, as a script would have to. */
export function partOf(whole: Binding, key: string, label = labelOf(key)): Binding {
  const owner = whole.get();
  const set = (part: unknown) => {
    const value = whole.get() as object;
    const changed = Object.assign((valueTypeOf(value)?.copy(value) ?? value) as object, { [key]: part });
    // A built-in component hands out copies of its arrays too.
    if (changed !== whole.get()) whole.set?.(changed);
  };
  const property: Property | undefined = propertiesOf(Object(owner))[key];
  const isCopy = valueTypeOf(owner) || owner !== whole.get();
  const isWritable = !property?.isReadOnly && (whole.set || !isCopy);
  const get = () => Reflect.get(Object(whole.get()), key);
  return { label, property, get, set: isWritable ? set : undefined };
}

/** The fields or the first items of whatever a binding holds. */
export function partsOf(whole: Binding): Binding[] {
  const value = whole.get();
  if (typeof value !== 'object' || !isAlive(value)) return [];
  const size = sizeOf(value);
  if (size !== undefined) return Array.from({ length: Math.min(size, maxParts) }, (_, i) => itemOf(whole, i));
  const keys = valueTypeOf(value)?.fields ?? [
    ...(value instanceof Material ? ['color', 'mainTexture'] : []),
    ...dataFieldsOf(value),
  ];
  return keys.slice(0, maxParts).map((key) => partOf(whole, key));
}

/** The number of items, if it is a collection. */
export function sizeOf(value: object): number | undefined {
  const sizes = Symbol.iterator in value ? ['length', 'size', 'Count'].map((key) => Reflect.get(value, key)) : [];
  return sizes.find((size) => typeof size === 'number');
}

function itemOf(whole: Binding, index: number): Binding {
  const label = `Element ${index}`;
  const list = () => whole.get() as Iterable<unknown> & { setItem?(at: number, item: unknown): void; Insert?: unknown };
  if (Array.isArray(list()) || ArrayBuffer.isView(list())) return partOf(whole, String(index), label);
  const get = () => {
    let at = 0;
    for (const item of list()) if (at++ === index) return item;
    return undefined;
  };
  // Of the other collections, only a List has places to write to.
  return { label, get, set: list().Insert ? (item) => list().setItem?.(index, item) : undefined };
}

/** "maxSpeed" and "m_MaxSpeed" read "Max Speed", as in Unity. */
function labelOf(key: string): string {
  const words = key.replace(/^(m?_)+/, '').replace(/([a-z\d])([A-Z])/g, '$1 $2');
  return words ? words[0].toUpperCase() + words.slice(1) : key;
}
