import { limits } from '#source';
import { isMapping, type Mapping, mappingOf, mappingsOf, newMapping, textOf, type Value } from '../yaml/values.js';

/** One override of a prefab instance, such as `waypoints.Array.data[2].x`. */
export interface Modification {
  readonly path: string;
  readonly value: Value;
}

/** For each key of a field that was renamed, all of its keys. A prefab and its instances may each be saved with another. */
export type RenamedKeys = ReadonlyMap<string, readonly string[]>;

/** The top-level key that a modification changes. */
export function keyOf({ path }: Modification): string {
  return path.startsWith('managedReferences[') ? 'references' : path.split('.', 1)[0];
}

/** Changes `fields` in place. A path that fits nothing is passed over, as Unity does with stale overrides. */
export function applyModifications(
  fields: Mapping,
  modifications: readonly Modification[],
  renamed: RenamedKeys = new Map(),
): void {
  // Arrays get their sizes before their items, outer ones first.
  const rank = ({ path }: Modification) => (/\.Array\.size$|^managedReferences\[[^.]*$/.test(path) ? path.length : 1e9);
  for (const { path, value } of modifications.toSorted((a, b) => rank(a) - rank(b))) {
    const [first, ...rest] = savedKeys(fields, path.split('.'), renamed);
    if (rest.length > limits.valueNesting) continue;
    const managedId = /^managedReferences\[(-?\d+)]$/.exec(first)?.[1];
    if (managedId !== undefined) modifyManaged(fields, managedId, rest, value);
    else fields[first] = modified(fields[first], rest, value);
  }
}

/** The path, with each renamed key as `fields` spell it. */
function savedKeys(fields: Mapping, path: readonly string[], renamed: RenamedKeys): readonly string[] {
  if (renamed.size === 0) return path;
  let value: Value | undefined = fields;
  return path.map((key) => {
    const mapping = mappingOf(value);
    const saved = mapping[key] === undefined ? (renamed.get(key)?.find((other) => other in mapping) ?? key) : key;
    if (key !== 'Array') value = Array.isArray(value) ? value[indexIn(key)] : mapping[saved];
    return saved;
  });
}

const indexIn = (key: string) => Number(/^data\[(\d+)]$/.exec(key)?.[1]);

function modified(old: Value | undefined, path: readonly string[], value: Value): Value | undefined {
  const [key, ...rest] = path;
  if (key === undefined) return value;
  if (key === 'Array') return modifiedArray(old, rest, value);
  const mapping = isMapping(old) ? old : newMapping();
  mapping[key] = modified(mapping[key], rest, value);
  return mapping;
}

function modifiedArray(old: Value | undefined, [key = '', ...rest]: readonly string[], value: Value): Value {
  // Only the C# type tells how to split integers that are packed as hex, so the changes are kept beside them.
  if (typeof old === 'string' && old !== '') return newMapping({ packed: old, [key]: value });
  if (isMapping(old) && old.packed !== undefined) return Object.assign(old, { [key]: value });
  const items = Array.isArray(old) ? old : [];
  if (key === 'size') return resized(items, value);
  const index = indexIn(key);
  if (index < items.length) items[index] = modified(items[index], rest, value) ?? '';
  return items;
}

export function resized(items: readonly Value[], size: Value): Value[] {
  const length = /^\d+$/.test(textOf(size)) ? Math.min(Number(size), items.length + limits.arrayGrowth) : items.length;
  return Array.from({ length }, (_, index) => items[index] ?? '');
}

/** A `[SerializeReference]` object. With no path, the value names its class: "Assembly Namespace.Class". */
function modifyManaged(fields: Mapping, id: string, path: readonly string[], value: Value): void {
  const entries = mappingsOf(mappingOf(fields.references).RefIds);
  const entry = newMapping(entries.find(({ rid }) => rid === id) ?? { rid: id });
  if (path.length === 0) entry.type = newMapping({ class: textOf(value).replace(/^\S+ /, '') });
  else entry.data = modified(entry.data, path, value);
  fields.references = newMapping({ RefIds: [...entries.filter(({ rid }) => rid !== id), entry] });
}
