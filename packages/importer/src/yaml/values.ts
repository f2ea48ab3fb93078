import { parseNumber } from './numbers.js';

/** Scalars stay text, since only the C# type says whether `1` is a number, a bool or a name. */
export type Value = string | Value[] | Mapping;
export interface Mapping {
  [key: string]: Value | undefined;
}

/** Nothing is inherited, so `constructor` and `__proto__` are keys like any other. `Object.create(null)` would be slower. */
const bare = Object.create(null);

export function newMapping(entries?: Mapping): Mapping {
  return entries ? Object.assign(Object.create(bare), entries) : Object.create(bare);
}

const empty: Mapping = Object.freeze(newMapping());

export function isMapping(value: Value | undefined): value is Mapping {
  return typeof value === 'object' && !Array.isArray(value);
}

/* Files may be damaged or from any version, so these give an empty value for one of the wrong shape. */

export function mappingOf(value: Value | undefined): Mapping {
  return isMapping(value) ? value : empty;
}

/** Whether `mappingOf` found no mapping. */
export function isEmpty(mapping: Mapping): boolean {
  return mapping === empty;
}

export function listOf(value: Value | undefined): readonly Value[] {
  return Array.isArray(value) ? value : [];
}

export function mappingsOf(value: Value | undefined): Mapping[] {
  return listOf(value).map(mappingOf);
}

export function textOf(value: Value | undefined): string {
  return typeof value === 'string' ? value : '';
}

/** Thrown for a value of the wrong type, so that it is reported and not silently replaced by a default. */
export class WrongValue extends Error {
  constructor(value: Value) {
    const text = typeof value === 'string' ? value : JSON.stringify(value).replaceAll('"', '');
    super(`"${text.length > 40 ? `${text.slice(0, 40)}...` : text}"`);
  }
}

/* These throw `WrongValue`. */

/** Any number, infinite or not. */
export function realOf(value: Value): number {
  const number = typeof value === 'string' ? parseNumber(value) : undefined;
  if (number === undefined) throw new WrongValue(value);
  return number;
}

/** A finite number, or the fallback if nothing is saved. */
export function numberOf(value: Value | undefined, fallback = 0): number {
  if (value === undefined || value === '') return fallback;
  const number = realOf(value);
  if (!Number.isFinite(number)) throw new WrongValue(value);
  return number;
}

/** For an integer, whose hexadecimal digits are not the bits of a float. */
export function wholeOf(value: Value): number {
  if (value === '') throw new WrongValue(value);
  return /^0x[\da-f]+$/i.test(textOf(value)) ? Number(value) : Math.trunc(numberOf(value));
}

export function flagOf(value: Value | undefined, fallback = false): boolean {
  if (value === undefined) return fallback;
  return /^(true|false)$/i.test(textOf(value)) ? textOf(value).length === 4 : realOf(value) !== 0;
}

/** The keys of a struct or an object. A new item of an array, which is '', has none. */
export function fieldsOf(value: Value): Mapping {
  if (value !== '' && !isMapping(value)) throw new WrongValue(value);
  return mappingOf(value);
}

export function firstOf(fields: Mapping, keys: readonly string[]): Value | undefined {
  for (const key of keys) if (fields[key] !== undefined) return fields[key];
  return undefined;
}

/** The `fileID` of a reference; "0" stands for null. */
export function fileIdOf(reference: Value | undefined): string {
  return textOf(mappingOf(reference).fileID) || '0';
}

export function guidOf(reference: Value | undefined): string {
  return textOf(mappingOf(reference).guid);
}

/** The value at a path of keys such as `m_Limits.max`. */
export function valueAt(fields: Mapping, path: string): Value | undefined {
  return fields[path] ?? path.split('.').reduce<Value | undefined>((value, key) => mappingOf(value)[key], fields);
}

/** A C++ map, in any of the four ways that Unity has written one. */
export function pairsOf(value: Value | undefined): [key: Value, value: Value][] {
  const { data } = mappingOf(value);
  const items = Array.isArray(value) ? value : Array.isArray(data) ? data : isMapping(data) ? [data] : undefined;
  if (!items) return Object.entries(mappingOf(value)) as [string, Value][];
  return items.map(mappingOf).flatMap((item) => {
    if (item.first === undefined) return pairsOf(item);
    return [[mappingOf(item.first).name ?? item.first, item.second ?? '']];
  });
}
