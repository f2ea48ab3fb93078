/* From the attribute that an animation curve names, such as `m_Color.r`, to the property that it drives. */
import { valueTypeOf } from '#math';
import { bool } from './kinds.js';
import { type Property, savedPathsOf } from './property.js';
import { propertiesOf } from './schema.js';

/** Reads and writes what one curve drives: a number, or for a reference the object. A flag is 0 or 1. */
export interface CurveBinding {
  get(): unknown;
  set(value: unknown): void;
}

/** Undefined if the component has nothing that a curve with this attribute could drive. */
export function bindCurve(component: object, attribute: string): CurveBinding | undefined {
  const properties = { ...('enabled' in component && { enabled: bool() }), ...propertiesOf(component) };
  for (const [name, property] of Object.entries<Property>(properties)) {
    const path = savedPathsOf(name, property).find((each) => `${attribute}.`.startsWith(`${each}.`));
    const whole = {
      get: () => Reflect.get(component, name),
      set: (value: unknown) => Reflect.set(component, name, value),
    };
    const binding = path === undefined ? undefined : bindPart(whole, property, attribute.slice(path.length));
    if (binding) return binding;
  }
  return undefined;
}

/** `rest` is what the attribute has after the property's path: nothing, `.r` or `.Array.data[0]`. */
function bindPart(whole: CurveBinding, { kind, initial, items }: Property, rest: string): CurveBinding | undefined {
  if (kind === 'list') {
    const [, index, deeper] = /^\.Array\.data\[(\d+)\](.*)$/.exec(rest) ?? [];
    return index && items ? bindPart(memberOf(whole, index), items[0], deeper) : undefined;
  }
  if (kind === 'struct') {
    const part = rest.slice(1);
    return valueTypeOf(initial)?.fields.includes(part) ? memberOf(whole, part) : undefined;
  }
  if (rest !== '' || kind === 'string' || kind === 'event' || kind === 'part') return undefined;
  if (kind === 'bool') return { get: () => Number(whole.get()), set: (value) => whole.set(value !== 0) };
  if (kind === 'float' || kind === 'reference') return whole;
  return { get: whole.get, set: (value) => whole.set(Math.round(value as number)) };
}

/** A getter gives a copy, so a part is changed in that, and the copy assigned. A list may lack the item. */
function memberOf(whole: CurveBinding, key: string): CurveBinding {
  return {
    get: () => Object(whole.get())[key],
    set(value) {
      const copy = Object(whole.get());
      if (!(key in copy)) return;
      copy[key] = value;
      whole.set(copy);
    },
  };
}
