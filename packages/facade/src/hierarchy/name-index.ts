import { ChurnMap, describeValue } from '#ecs-core';
import type { Engine } from '../objects/engine.js';
import type { GameObject } from '../objects/game-object.js';

/** Objects by name. The index is built by the first search, so a world that never searches never pays for it. */
export class NameIndex {
  readonly #engine: Engine;
  #byName: ChurnMap<string, Set<GameObject>> | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  add(object: GameObject): void {
    const byName = this.#byName;
    byName?.set(object.$name, (byName.get(object.$name) ?? new Set<GameObject>()).add(object));
  }

  remove(object: GameObject): void {
    const named = this.#byName?.get(object.$name);
    if (named?.delete(object) && named.size === 0) this.#byName?.delete(object.$name);
  }

  /** The first active object that a name or a path leads to. */
  find(path: string): GameObject | null {
    checkPath(path);
    const fromRoot = path.startsWith('/');
    const names = path.slice(fromRoot ? 1 : 0).split('/');
    const { entities, hierarchy, spawner } = this.#engine;
    for (const object of this.#index().get(names[0]) ?? []) {
      if (!entities.active.has(object.$entity) || (fromRoot && hierarchy.parent[object.$entity] > 0)) continue;
      const found = this.#descend(object, names.slice(1), true);
      if (found) return found;
    }
    return names.length === 1 ? spawner.findNamed(names[0]) : null;
  }

  /** The descendant that a path leads to, active or not. */
  findBelow(top: GameObject, path: string): GameObject | null {
    checkPath(path);
    return this.#descend(top, path === '' ? [] : path.split('/'), false);
  }

  /** Follows every child that fits, as siblings may share a name. */
  #descend(top: GameObject, names: string[], activeOnly: boolean): GameObject | null {
    const { hierarchy, entities, registry } = this.#engine;
    const open: [entity: number, depth: number][] = [[top.$entity, 0]];
    for (let step = open.pop(); step; step = open.pop()) {
      const [entity, depth] = step;
      if (depth === names.length) return registry.handleOf(entity);
      if (names[depth] === '..' && hierarchy.parent[entity] > 0) open.push([hierarchy.parent[entity], depth + 1]);
      const fitting: typeof open = [];
      for (let child = hierarchy.firstChild[entity]; child !== 0; child = hierarchy.next[child]) {
        if (registry.handleOf(child).$name !== names[depth] || (activeOnly && !entities.active.has(child))) continue;
        if (depth + 1 === names.length) return registry.handleOf(child);
        fitting.push([child, depth + 1]);
      }
      for (const next of fitting.reverse()) open.push(next);
    }
    return null;
  }

  #index(): ChurnMap<string, Set<GameObject>> {
    if (!this.#byName) {
      this.#byName = new ChurnMap();
      const objects = this.#engine.registry.objects.filter((object) => object !== null);
      for (const object of objects.sort((a, b) => a.$id - b.$id)) this.add(object);
    }
    return this.#byName;
  }
}

function checkPath(path: string): void {
  if (typeof path !== 'string') throw new TypeError(`Find needs a name or a path, not ${describeValue(path)}.`);
}
