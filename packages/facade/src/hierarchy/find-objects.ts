import { describeValue } from '#ecs-core';
import { type ClassOf, extendsClass } from '../base/class-of.js';
import { type Findable, Interface } from '../base/interface.js';
import { Component } from '../objects/component.js';
import { currentEngine } from '../objects/current-engine.js';
import type { Engine } from '../objects/engine.js';
import { EngineObject } from '../objects/engine-object.js';
import { GameObject } from '../objects/game-object.js';

/** Whether a search includes inactive objects. */
export const FindObjectsInactive = { Exclude: 'Exclude', Include: 'Include' } as const;
/** Whether a search includes inactive objects. */
export type FindObjectsInactive = keyof typeof FindObjectsInactive;

/** The order of a search's results. */
export const FindObjectsSortMode = { None: 'None', InstanceID: 'InstanceID' } as const;
/** The order of a search's results. */
export type FindObjectsSortMode = keyof typeof FindObjectsSortMode;

/** Everything of a class or an interface in the current world: disabled scripts too, inactive objects if asked. */
export function FindObjectsByType<T>(type: Findable<T>, sortMode?: FindObjectsSortMode): T[];
/** The same, with a choice about inactive objects. */
export function FindObjectsByType<T>(
  type: Findable<T>,
  inactive: FindObjectsInactive,
  sortMode?: FindObjectsSortMode,
): T[];
export function FindObjectsByType<T>(type: Findable<T>, ...options: (string | undefined)[]): T[] {
  const found = search(currentEngine(), type, includesInactive(...options));
  return (options.includes(FindObjectsSortMode.InstanceID) ? found.sort((a, b) => a.$id - b.$id) : found) as T[];
}

/** The match that was made first, or null. */
export function FindFirstObjectByType<T>(type: Findable<T>, inactive: FindObjectsInactive = 'Exclude'): T | null {
  const found = search(currentEngine(), type, includesInactive(inactive));
  return found.length === 0 ? null : (found.reduce((first, other) => (other.$id < first.$id ? other : first)) as T);
}

/** Some match, or null. Quicker than `FindFirstObjectByType` where there are many. */
export function FindAnyObjectByType<T>(type: Findable<T>, inactive: FindObjectsInactive = 'Exclude'): T | null {
  return (search(currentEngine(), type, includesInactive(inactive), 1)[0] as T | undefined) ?? null;
}

/** The older name of `FindFirstObjectByType`. */
export function FindObjectOfType<T>(type: Findable<T>, includeInactive = false): T | null {
  return FindFirstObjectByType(type, includeInactive ? 'Include' : 'Exclude');
}

/** The older name of `FindObjectsByType`, sorted by instance id. */
export function FindObjectsOfType<T>(type: Findable<T>, includeInactive = false): T[] {
  return FindObjectsByType(type, includeInactive ? 'Include' : 'Exclude', 'InstanceID');
}

function includesInactive(...options: (string | undefined)[]): boolean {
  const wrong = options.find(
    (option) => option !== undefined && !(option in FindObjectsInactive || option in FindObjectsSortMode),
  );
  if (wrong === undefined) return options.includes(FindObjectsInactive.Include);
  throw new TypeError(
    `${describeValue(wrong)} is no search option. Pass FindObjectsInactive.Include, or a FindObjectsSortMode.`,
  );
}

function search(engine: Engine, type: Findable<unknown>, includeInactive: boolean, limit = Infinity): EngineObject[] {
  if (!(type instanceof Interface || extendsClass(type, EngineObject))) {
    throw new TypeError(
      `Cannot search for ${describeValue(type)}. Pass an engine class, or what defineInterface gave.`,
    );
  }
  const key = type as ClassOf<unknown>;
  const isComponent = extendsClass(type, Component);
  const found: EngineObject[] = isComponent ? [] : engine.assets.toArray().filter((asset) => asset instanceof key);
  if (!(isComponent || type instanceof Interface || extendsClass(GameObject, key))) return found;

  const { types, entities, scenes } = engine;
  // The list of all holders stays as it is while other objects come and go, so the search for a manager is cheap.
  const takesFirst = isComponent && limit === 1 && !includeInactive;
  const holders = takesFirst ? [types.firstActiveHolderOf(key)] : types.holdersOf(isComponent ? key : Component, true);
  for (let i = 0; i < holders.length && found.length < limit; i++) {
    if (includeInactive ? scenes.isTemplate(holders[i]) : !entities.active.has(holders[i])) continue;
    const object = engine.registry.handleOf(holders[i]);
    if ((object as unknown) instanceof key) found.push(object);
    for (let part: Component | null = object.$transform; part; part = part.$next) {
      if ((part as unknown) instanceof key) found.push(part);
    }
  }
  return found;
}
