/* What an inspector needs to know of a world, and scripts do not. */
import { columnsOf, type Engine, isCode, SceneLoader, serializedFieldsOf, stateFieldsOf } from '#facade';

/** The scenes that hold objects, each with the entity that its roots hang under. */
export function sceneGroupsOf({ scenes }: Engine): { name: string; group: number }[] {
  return [...scenes.loaded, scenes.persistent].map(({ name, $group }) => ({ name, group: $group }));
}

/** The paths of the scenes that can be loaded. */
export function scenePathsOf(engine: Engine): string[] {
  return engine.service(SceneLoader).buildList.entries.map(({ path }) => path);
}

/** An object's name. It makes no handle for a spawned row. */
export function nameOfEntity({ registry, spawner }: Engine, entity: number): string {
  return registry.existingHandle(entity)?.$name ?? spawner.blueprintOf(entity)?.name ?? '';
}

/** The properties that hold an object's data: its columns, and its fields whether they are serialized or not. */
export function dataFieldsOf(instance: object): string[] {
  const isBuiltIn = '$builtInFields' in instance;
  const serialized = serializedFieldsOf(instance).map((key) => (isBuiltIn ? key.replace(/^\$+/, '') : key));
  const fields = [...serialized, ...stateFieldsOf(instance)].filter(
    (key) => key[0] !== '$' && key in instance && !isCode(Reflect.get(instance, key)),
  );
  return [...new Set([...Object.keys(columnsOf(instance)), ...fields])];
}
