/* How the fields of one of Unity's blocks become the properties of a component or an asset. */
import type { Json, Properties } from '../data.js';
import type { FieldType, ImportableClass, ScriptClass } from '../script-types.js';
import { firstOf, type Mapping, mappingOf, type Value, valueAt, wholeOf } from '../yaml/values.js';
import { listenersOf } from './listeners.js';
import type { ValueReader } from './value-reader.js';

export interface Property {
  /** The block's keys that it is made from. An override of any of them sets the property again. */
  readonly keys: readonly string[];
  read(fields: Mapping, reader: ValueReader): Json | undefined;
  /** Whether a new component has that value anyway. The data then has it only as an override. */
  isUsual?(value: Json): boolean;
}

/** By name, in the order in which they are set. A function is given the name. */
export type PropertyTable = Readonly<Record<string, Property | ((name: string) => Property)>>;

/** What a block is made into. */
export interface Recipe {
  readonly class: ImportableClass;
  readonly properties: readonly (readonly [name: string, property: Property])[];
}

export function recipe(type: ImportableClass, table: PropertyTable): Recipe {
  const properties = Object.entries(table).map(
    ([name, property]) => [name, typeof property === 'function' ? property(name) : property] as const,
  );
  return { class: type, properties };
}

/** All that the block has, or only those that `changedKeys` bear on. */
export function readProperties(
  { properties }: Pick<Recipe, 'properties'>,
  fields: Mapping,
  reader: ValueReader,
  changedKeys?: ReadonlySet<string>,
): Properties {
  const data: Record<string, Json> = {};
  for (const [name, property] of properties) {
    if (changedKeys && !property.keys.some((key) => changedKeys.has(key))) continue;
    const value = reader.within(name, () => property.read(fields, reader));
    if (value !== undefined && (changedKeys || !property.isUsual?.(value))) data[name] = value;
  }
  return data;
}

/** A property from the first of `paths` that is there. With none, `isTrigger` is read from `m_IsTrigger` or `isTrigger`. */
export function from(convert: (value: Value, reader: ValueReader) => Json | undefined, ...paths: string[]) {
  return (name: string): Property => {
    const all = paths.length > 0 ? paths : [`m_${name[0].toUpperCase()}${name.slice(1)}`, `m_${name}`, name];
    return {
      keys: all.map((path) => path.split('.')[0]),
      read(fields, reader) {
        for (const path of all) {
          const value = path.includes('.') ? valueAt(fields, path) : fields[path];
          if (value !== undefined) return convert(value, reader);
        }
        return undefined;
      },
    };
  };
}

export const typed =
  (type: FieldType) =>
  (...paths: string[]) =>
    from((value, reader) => reader.read(value, type), ...paths);

export const bool = typed({ kind: 'bool' });
export const real = typed({ kind: 'double' });
export const float = typed({ kind: 'float' });
export const int = typed({ kind: 'integer', bytes: 4, signed: true });
export const text = typed({ kind: 'string' });
export const vector2 = typed({ kind: 'builtIn', name: 'Vector2' });
export const vector3 = typed({ kind: 'builtIn', name: 'Vector3' });
export const color = typed({ kind: 'builtIn', name: 'Color' });
export const struct = (name: string, ...paths: string[]) => typed({ kind: 'builtIn', name })(...paths);
export const reference = (name: string, ...paths: string[]) => typed({ kind: 'reference', name })(...paths);
export const arrayOf = (element: FieldType, ...paths: string[]) => typed({ kind: 'array', element })(...paths);
/** A layer mask that is a plain number in the API. */
export const mask = (...paths: string[]) => from((value) => wholeOf(mappingOf(value).m_Bits ?? value) | 0, ...paths);

export function unless(usual: Json, property: (name: string) => Property) {
  const text = JSON.stringify(usual);
  return (name: string): Property => ({ ...property(name), isUsual: (value) => JSON.stringify(value) === text });
}

export const enabled = unless(true, bool('m_Enabled'));

export function event(parameterTypes: readonly string[], ...paths: string[]) {
  return from(
    (value, reader) => {
      const $listeners = listenersOf(value, parameterTypes, reader);
      return $listeners.length > 0 ? { $listeners } : undefined;
    },
    ...paths,
  );
}

/** `base` is the recipe of the class of Unity's that it derives from, such as Button or Tile. */
export function scriptRecipe(script: ScriptClass, base: Recipe | undefined): Recipe {
  const table: [string, PropertyTable[string]][] = script
    .fields()
    .map(({ name, keys, type }) => [
      name,
      { keys, read: (fields, reader) => reader.read(firstOf(fields, keys), type) },
    ]);
  const managed = from((value, reader) => reader.managedObjects(value), 'references');
  const hasOwnKey = script.fields().some(({ keys }) => keys.includes('references'));
  return recipe(script, {
    ...(script.kind === 'asset' ? { name: text('m_Name') } : { enabled }),
    ...Object.fromEntries(base?.properties ?? []),
    ...Object.fromEntries(table),
    ...(!hasOwnKey && { $objects: managed }),
  });
}
