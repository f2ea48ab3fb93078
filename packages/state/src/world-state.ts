/* The state of a world that belongs to no one object. */
import type { Coroutine, Wait } from '#coroutines';
import { type Engine, holdsValue } from '#facade';

/** Static fields that describe a class, as attributes do in C#. */
const attributes = [
  ...['typeName', 'columnSchema', 'serializedFields', 'fieldTypes'],
  ...['requireComponent', 'disallowMultiple', 'executionOrder'],
];

/** Objects in the order of the hierarchy, then prefabs, and then the entities that have no Transform. */
export function entitiesInOrder({ hierarchy, scenes, entities, registry }: Engine): number[] {
  const order: number[] = [];
  for (const { $group: group } of [...scenes.loaded, scenes.persistent, scenes.templates]) {
    for (let node = hierarchy.firstChild[group]; node !== 0; node = hierarchy.after(node, group)) order.push(node);
  }
  for (let entity = 1; entity < entities.end; entity++) {
    if (entities.alive.has(entity) && !registry.members.has(entity)) order.push(entity);
  }
  return order;
}

/** What every world has. `order` is from `entitiesInOrder`. */
export function worldStateOf(engine: Engine, order: readonly number[]): Record<string, unknown> {
  const { core, random, scenes, layerNames, levelLoadTime, scheduler, ticks } = engine;
  const waits: Wait[] = [];
  scheduler.queue.forEachWait((wait) => waits.push(wait));
  const coroutines: Coroutine[] = [];
  for (const entity of order)
    for (let each = scheduler.roster.firstOf(entity); each; each = each.$next) coroutines.push(each);
  return {
    clock: core.clock,
    random,
    layerNames,
    levelLoadTime,
    scenes: scenes.loaded,
    activeScene: scenes.loaded.indexOf(scenes.active),
    startOrder: ticks.starts.scripts,
    fixedUpdateOrder: ticks.FixedUpdate.scripts,
    updateOrder: ticks.Update.scripts,
    lateUpdateOrder: ticks.LateUpdate.scripts,
    coroutines,
    // `order` also counts the waits that are over, so it only sorts.
    waits: waits.sort((a, b) => a.due - b.due || a.order - b.order).map(({ kind, due, task }) => [kind, due, task]),
  };
}

/** The services that the world has made and that hold state, by their `static $stateName`. */
export function statefulServicesOf({ services }: Engine): [name: string, service: object][] {
  return [...services.made]
    .map(([type, service]): [string, object] => [Reflect.get(type, '$stateName'), service])
    .filter(([name]) => name)
    .sort(([a], [b]) => (a < b ? -1 : 1));
}

/** The component classes that have had an instance and have statics, which outlast the instances. */
export function classesWithStatics({ types }: Engine): (new () => object)[] {
  return types.used.map((type) => type.class).filter((type) => staticsOf(type).length > 0);
}

/** The static fields of a class and of its bases. */
export function staticsOf(type: object): [name: string, value: unknown][] {
  const statics: [string, unknown][] = [];
  for (let base = type; typeof base === 'function' && base !== Error; base = Object.getPrototypeOf(base)) {
    for (const key of Object.keys(base)) {
      const value =
        key[0] === '$' || attributes.includes(key) || !holdsValue(base, key) ? null : Reflect.get(base, key);
      if (value != null) statics.push([key, value]);
    }
  }
  return statics;
}
