import { enter, leave } from '#ecs-core';
import { ObjectFlag, State } from '../base/state.js';
import type { BuiltIn } from '../objects/built-in.js';
import type { Component } from '../objects/component.js';
import type { Engine } from '../objects/engine.js';
import type { EngineObject } from '../objects/engine-object.js';
import { createHandleFor, type GameObject } from '../objects/game-object.js';
import { DeepCopy } from './deep-copy.js';

let lastName = '';
let lastCloneName = '(Clone)';

/** Copies of one prefab share one string. */
function cloneNameOf(name: string): string {
  if (name !== lastName) [lastName, lastCloneName] = [name, `${name}(Clone)`];
  return lastCloneName;
}

function isBuiltIn(object: object): boolean {
  return (object as BuiltIn).$builtInFields !== undefined;
}

/** One copy of a subtree. The copy is left inactive, so that the caller can place it before its Awake. */
export class Cloning {
  readonly root: GameObject;
  readonly #engine: Engine;
  /** Each original object and component, followed by its copy. */
  readonly #pairs: EngineObject[] = [];
  #copyByOriginal: Map<EngineObject, EngineObject> | undefined;

  /** `parent` is an entity, or a negated group. */
  constructor(engine: Engine, original: GameObject, parent: number) {
    const { registry, hierarchy } = engine;
    this.#engine = engine;
    // Listed first, because the copy may be going into the very subtree that it copies.
    const originals = registry.subtreeOf(original);
    this.root = this.#copyObject(original, parent, cloneNameOf(original.$name));
    const previous = enter(engine.core);
    try {
      this.#copyComponents(original, this.root);
      for (let i = 1; i < originals.length; i++) {
        const copiedParent = this.copyOf(registry.handleOf(hierarchy.parent[originals[i].$entity]));
        this.#copyComponents(originals[i], this.#copyObject(originals[i], copiedParent.$entity, originals[i].$name));
      }
      this.#copyFields();
      (this.root.$transform as BuiltIn).$parentChanged?.(false);
    } catch (error) {
      engine.destruction.destroy(this.root);
      throw error;
    } finally {
      leave(previous);
    }
  }

  /** The copy of something in the subtree; anything else is itself. */
  copyOf<T extends EngineObject>(original: T): T {
    const pairs = this.#pairs;
    if (pairs.length <= 16) {
      for (let i = 0; i < pairs.length; i += 2) if (pairs[i] === original) return pairs[i + 1] as T;
      return original;
    }
    this.#copyByOriginal ??= new Map();
    const copies = this.#copyByOriginal;
    for (let i = 2 * copies.size; i < pairs.length; i += 2) copies.set(pairs[i], pairs[i + 1]);
    return (copies.get(original) as T | undefined) ?? original;
  }

  #copyObject(original: GameObject, parent: number, name: string): GameObject {
    const engine = this.#engine;
    const { registry, poses } = engine;
    const from = original.$entity;
    const entity = engine.entities.create();
    registry.add(entity, parent, registry.flags[from] & ObjectFlag.activeSelf, registry.layers[from]);
    poses.store.copy(from, entity);
    poses.touch(entity);
    engine.tags.copy(from, entity);
    engine.core.terms.copyData(from, entity);
    const copy = createHandleFor(engine, entity, name);
    if (isBuiltIn(original.$transform))
      engine.types.changeClass(copy.$transform, original.$transform.constructor as new () => Component);
    this.#pairs.push(original, copy, original.$transform, copy.$transform);
    return copy;
  }

  #copyComponents(original: GameObject, object: GameObject): void {
    const { attachment, types } = this.#engine;
    for (let part = original.$transform.$next; part !== null; part = part.$next) {
      const type = part.$type;
      for (const store of type.stores) store.reset(object.$entity);
      const copy = attachment.attach(object, type);
      for (const store of type.stores) store.copy(original.$entity, object.$entity);
      copy.$state = part.$state & State.enabled;
      types.track(type, object.$transform);
      this.#pairs.push(part, copy);
    }
  }

  #copyFields(): void {
    const pairs = this.#pairs as Component[];
    const deepCopy = new DeepCopy((object) => this.copyOf(object));
    for (let i = 0; i < pairs.length; i += 2) {
      const type = pairs[i].$type;
      if (type !== undefined || isBuiltIn(pairs[i])) deepCopy.copyFields(pairs[i], pairs[i + 1]);
      if (type === undefined) continue;
      for (const name of type.referenceFields) {
        const target: EngineObject | null = Reflect.get(pairs[i], name);
        if (target) Reflect.set(pairs[i + 1], name, this.copyOf(target));
      }
    }
    deepCopy.finish();
  }
}
