/* The state of a world that belongs to no one object. */
import type { Coroutine, Wait } from '#coroutines';
import { type Component, holdsValue, lineageOf, type WorldEngine } from '#facade';

/** Static fields that describe a class, as attributes do in C#. */
const attributes = [
  ...['typeName', 'columnSchema', 'serializedFields', 'fieldTypes'],
  ...['requireComponent', 'disallowMultiple', 'executionOrder'],
];

/** Objects in the order of the hierarchy, then prefabs, and then the entities that have no Transform. */
export function entitiesInOrder({ hierarchy, scenes, entities, registry }: WorldEngine): number[] {
  const order: number[] = [];
  for (const { $group: group } of [...scenes.loaded, scenes.persistent, scenes.templates]) {
    for (let node = hierarchy.firstChild[group]; node !== 0; node = hierarchy.after(node, group)) order.push(node);
  }
  for (let entity = 1; entity < entities.end; entity++) {
    if (entities.alive.has(entity) && !registry.members.has(entity)) order.push(entity);
  }
  return order;
}

type WorldState = Record<string, unknown> & { waits: unknown[][] };

/** What every world has. `order` is from `entitiesInOrder`. */
export function worldStateOf(engine: WorldEngine, order: readonly number[]): WorldState {
  const { core, random, scenes, layerNames, levelLoadTime, scheduler, ticks } = engine;
  const waits: Wait[] = [];
  scheduler.queue.forEachWait((wait) => waits.push(wait));
  const coroutines: Coroutine[] = [];
  for (const entity of order)
    for (let each = scheduler.live.firstOf(entity); each; each = each.$next) coroutines.push(each);
  return {
    clock: core.clock,
    random,
    layerNames,
    levelLoadTime,
    scenes: scenes.loaded,
    activeScene: scenes.loaded.indexOf(scenes.active),
    // Most scripts tick in the order of the hierarchy, as does a system that stands in for them. Only the others are listed.
    tickOrders: [ticks.starts, ticks.FixedUpdate, ticks.Update, ticks.LateUpdate].map(({ lists }) =>
      lists.map((list) => list.scripts).filter((scripts) => !followsHierarchy(scripts, order)),
    ),
    // `order` also counts the waits that are over, so it only sorts.
    waits: waits.sort((a, b) => a.due - b.due || a.order - b.order).map(({ kind, due, task }) => [kind, due, task]),
    // Those that wait for a promise or for each other are not in the queue.
    coroutines,
  };
}

function followsHierarchy(scripts: readonly Component[], order: readonly number[]): boolean {
  let place = 0;
  return scripts.every(({ $entity, $id }, index) => {
    place = order.indexOf($entity, place);
    return $entity === scripts[index - 1]?.$entity ? $id > scripts[index - 1].$id : place >= 0;
  });
}

/** The services that the world has made and that hold state, by their `static $stateName`. */
export function statefulServicesOf({ services }: WorldEngine): [name: string, service: object][] {
  return [...services.made]
    .map(([type, service]): [string, object] => [Reflect.get(type, '$stateName'), service])
    .filter(([name]) => name)
    .sort(([a], [b]) => (a < b ? -1 : 1));
}

/** The component classes that have had an instance and have statics, which outlast the instances. */
export function classesWithStatics({ types }: WorldEngine): (new () => object)[] {
  return types.used.map((type) => type.class).filter((type) => staticsOf(type).length > 0);
}

/** The static fields of a class and of its bases. */
export function staticsOf(type: object): [name: string, value: unknown][] {
  return lineageOf(type).flatMap((base) =>
    Object.keys(base === Error ? {} : base)
      .filter((key) => key[0] !== '$' && !attributes.includes(key) && holdsValue(base, key))
      .map((key): [string, unknown] => [key, Reflect.get(base, key)])
      .filter(([, value]) => value != null),
  );
}
