import { describeValue } from '#ecs-core';
import { type ClassOf, lineageOf, typeNameOf } from '../base/class-of.js';
import { type Findable, Interface } from '../base/interface.js';
import { ObjectFlag } from '../base/state.js';
import type { Component } from './component.js';
import { engineOf } from './engine-object.js';
import type { GameObject } from './game-object.js';
import type { Transform } from './transform/transform.js';

/** An object's components but its Transform, as an array that stays as it is while callbacks add and destroy. */
export function componentsAfter(transform: Transform): Component[] {
  const first = transform.$next;
  if (first === null) return [];
  // A literal has room for just its item, while the first push makes room for 17.
  const components = [first];
  for (let part = first.$next; part !== null; part = part.$next) components.push(part);
  return components;
}

/** The first match in the component list that `transform` begins. */
export function firstComponent<T>(transform: Transform, type: Findable<T> | string): T | null {
  if (typeof type === 'function' && type.prototype) {
    for (let part: Component | null = transform; part !== null; part = part.$next)
      if (part instanceof type) return part;
  }
  return firstUnusualMatch(transform, type);
}

/** `firstComponent` for an ordinary class. V8 inlines this test, while `instanceof` a variable is a call. */
export function firstWithPrototype(transform: Transform, prototype: object): Component | null {
  let part: Component | null = transform;
  while (part !== null && !Object.prototype.isPrototypeOf.call(prototype, part)) part = part.$next;
  return part;
}

function firstUnusualMatch<T>(transform: Transform, type: Findable<T> | string): T | null {
  if (typeof type !== 'string') checkFindable(transform, type);
  if (typeof type === 'function') return null;
  for (let part: Component | null = transform; part !== null; part = part.$next) {
    const matches =
      typeof type === 'string'
        ? lineageOf(part.constructor).some((base) => typeNameOf(base) === type)
        : part instanceof type;
    if (matches) return part as T;
  }
  return null;
}

export function collectOn<T>(object: GameObject, type: Findable<T>, results: T[]): T[] {
  checkFindable(object.transform, type);
  results.length = 0;
  append(object, type, results);
  return results;
}

export function collectBelow<T>(
  top: GameObject,
  type: Findable<T>,
  includeInactive: boolean,
  results: T[],
  limit = Infinity,
): T[] {
  const { hierarchy, registry } = engineOf(top);
  collectOn(top, type, results);
  for (let node = hierarchy.firstChild[top.$entity]; node !== 0 && results.length < limit; ) {
    // activeSelf, and not activeInHierarchy, so that a prefab or a pooled object can be searched.
    const included = includeInactive || (registry.flags[node] & ObjectFlag.activeSelf) !== 0;
    if (included) append(registry.handleOf(node), type, results);
    node = hierarchy.after(node, top.$entity, included);
  }
  return results;
}

export function collectAbove<T>(
  start: GameObject,
  type: Findable<T>,
  includeInactive: boolean,
  results: T[],
  limit = Infinity,
): T[] {
  const { hierarchy, registry, entities } = engineOf(start);
  collectOn(start, type, results);
  for (let node = hierarchy.parent[start.$entity]; node > 0 && results.length < limit; node = hierarchy.parent[node]) {
    if (includeInactive || entities.active.has(node)) append(registry.handleOf(node), type, results);
  }
  return results;
}

function append<T>(object: GameObject, type: Findable<T>, results: T[]): void {
  for (let part: Component | null = object.$transform; part !== null; part = part.$next) {
    if (part instanceof (type as ClassOf<T>)) results.push(part);
  }
}

function checkFindable(transform: Transform, type: unknown): void {
  if (type instanceof Interface || engineOf(transform).types.isComponentClass(type)) return;
  throw new TypeError(
    `${transform.gameObject} cannot be searched for ${describeValue(type)}. Pass a class that extends Component, or what defineInterface gave.`,
  );
}
