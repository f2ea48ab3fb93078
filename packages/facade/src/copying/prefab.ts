import { describeValue } from '#ecs-core';
import type { Component } from '../objects/component.js';
import { currentEngine } from '../objects/current-engine.js';
import { GameObject } from '../objects/game-object.js';

/**
 * Defines a template in the current world, for `Instantiate` and `world.spawn`. It is in no scene and never wakes,
 * and nor does anything that `build` makes; its copies are active.
 */
export function definePrefab(name: string, build?: (object: GameObject) => void): GameObject;
/** Defines a template that has these components. */
export function definePrefab(name: string, ...components: (new () => Component)[]): GameObject;
export function definePrefab(name: string, ...parts: unknown[]): GameObject {
  const { scenes, destruction, types } = currentEngine();
  const outer = scenes.building;
  scenes.building = scenes.templates;
  let prefab: GameObject | undefined;
  try {
    prefab = new GameObject(name);
    for (const part of parts) {
      if (types.isComponentClass(part)) prefab.AddComponent(part);
      else if (part !== undefined) build(prefab, part);
    }
    return prefab;
  } catch (error) {
    if (prefab && prefab.$entity !== 0) destruction.destroy(prefab);
    throw error;
  } finally {
    scenes.building = outer;
  }
}

function build(prefab: GameObject, builder: unknown): void {
  if (typeof builder !== 'function') {
    throw new TypeError(
      `Prefab "${prefab.name}" cannot be built by ${describeValue(builder)}. Pass a function, or component classes.`,
    );
  }
  if (builder(prefab) instanceof Promise)
    throw new TypeError(`Prefab "${prefab.name}" has an async builder. Await what it needs first.`);
}
