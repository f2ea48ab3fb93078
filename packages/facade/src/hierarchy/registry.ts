import type { Bitset } from '#ecs-core';
import { ObjectFlag } from '../base/state.js';
import type { Engine } from '../objects/engine.js';
import type { GameObject } from '../objects/game-object.js';

/** Which entities are GameObjects, their flags and layers, and their *handles*: the GameObject instances that scripts hold. */
export class Registry {
  /** Handles by entity. An object that was spawned in bulk has none until someone asks. */
  readonly objects: (GameObject | null)[] = [null];
  /** The entities that have a Transform. */
  readonly members: Bitset;
  flags!: Uint8Array;
  layers!: Uint8Array;
  count = 0;
  readonly #engine: Engine;

  constructor(engine: Engine) {
    const { storage } = engine.core;
    this.#engine = engine;
    this.members = storage.createBitset();
    storage.createTable([Uint8Array, Uint8Array]).bind((lanes) => {
      [this.flags, this.layers] = lanes as Uint8Array[];
    });
  }

  /** What `new GameObject` starts from. */
  createActiveRoot(): number {
    const entity = this.#engine.entities.create();
    this.makeActiveRoot(entity);
    return entity;
  }

  makeActiveRoot(entity: number): void {
    const { entities, poses, scenes, activation } = this.#engine;
    const scene = entities.link?.isPrefab(entity) ? scenes.templates : scenes.target;
    this.add(entity, -scene.$group, ObjectFlag.activeSelf, 0);
    poses.reset(entity);
    entities.active.set(entity, activation.shouldBeActive(entity));
  }

  /** Makes an entity an object, not yet active, and with its pose left to the caller. */
  add(entity: number, parent: number, flags: number, layer: number): void {
    const { entities, scenes, hierarchy } = this.#engine;
    const { link } = entities;
    if (link && (parent > 0 ? link.isPrefab(parent) : -parent === scenes.templates.$group)) link.markPrefab(entity);
    this.members.add(entity);
    this.flags[entity] = flags;
    this.layers[entity] = layer;
    hierarchy.append(entity, parent);
    this.count++;
  }

  addHandle(object: GameObject): void {
    const { objects } = this;
    // Writing far past the end would turn the array into a hash table.
    while (objects.length < object.$entity) objects.push(null);
    objects[object.$entity] = object;
    this.#engine.names.add(object);
  }

  /** Makes an object's entity a bare one, which is usually destroyed next. Its children must be gone. */
  remove(entity: number): void {
    const { hierarchy, poses, tags, spawner, lookups } = this.#engine;
    if (entity < this.objects.length) this.objects[entity] = null;
    tags.forget(entity);
    lookups.forget(entity);
    spawner.forget(entity);
    poses.touch(entity);
    hierarchy.detach(entity);
    this.count--;
  }

  /** The handle, if one has been made. */
  existingHandle(entity: number): GameObject | null {
    return entity < this.objects.length ? this.objects[entity] : null;
  }

  handleOf(entity: number): GameObject {
    return this.existingHandle(entity) ?? this.#engine.spawner.createHandle(entity);
  }

  /** An object and its descendants, depth first. Being handles, they stay safe to use while callbacks change the tree. */
  subtreeOf(top: GameObject): GameObject[] {
    const { hierarchy } = this.#engine;
    const subtree = [top];
    for (let node = hierarchy.firstChild[top.$entity]; node !== 0; node = hierarchy.after(node, top.$entity)) {
      subtree.push(this.handleOf(node));
    }
    return subtree;
  }

  /** An object and its ancestors, nearest first. */
  ancestryOf(object: GameObject): GameObject[] {
    const ancestry: GameObject[] = [];
    for (let node = object.$entity; node > 0; node = this.#engine.hierarchy.parent[node])
      ancestry.push(this.handleOf(node));
    return ancestry;
  }

  /** The children of an entity, or the roots of a group. */
  childrenOf(holder: number): number[] {
    const { firstChild, next } = this.#engine.hierarchy;
    const children: number[] = [];
    for (let child = firstChild[holder]; child !== 0; child = next[child]) children.push(child);
    return children;
  }
}
