import { describeValue } from '#ecs-core';
import { ObjectFlag, State } from '../base/state.js';
import type { BuiltIn } from '../objects/built-in.js';
import type { Component } from '../objects/component.js';
import type { Tracker } from '../objects/component-type.js';
import { refuseInConstructor } from '../objects/construction.js';
import type { Blueprint, Engine } from '../objects/engine.js';
import { checkSameWorld } from '../objects/engine-object.js';
import { createHandleFor, GameObject } from '../objects/game-object.js';
import { componentsAfter } from '../objects/lookup.js';
import { stateFieldsOf } from '../values/fields.js';
import { copyInOwnWorld } from './instantiate.js';

const blueprintLimit = 0xffff;

/** The schema that a built-in class extends says so. A user's subclass does not count, as it may have callbacks. */
function fitsInRow(part: Component): boolean {
  return Object.hasOwn(Object.getPrototypeOf(part.$type.class), '$spawnsAsRow');
}

function modelOf(part: Component): Component {
  const model = Object.create(Object.getPrototypeOf(part));
  for (const key of (part as BuiltIn).$builtInFields ?? [])
    if (Object.hasOwn(part, key)) model[key] = Reflect.get(part, key);
  return model;
}

function agree(a: BuiltIn | undefined, b: BuiltIn | undefined): boolean {
  return !a?.$builtInFields || a.$builtInFields.every((key) => Reflect.get(a, key) === Reflect.get(b as object, key));
}

/** Makes objects in bulk, as rows without handles, and makes the handles when someone asks. */
export class Spawner {
  /** Told of each row that gains or loses its blueprint. */
  onRowChanged: ((entity: number) => void) | undefined;
  readonly #engine: Engine;
  /** Index 0 means none. */
  readonly #blueprints: (Blueprint | undefined)[] = [undefined];
  #indices!: Uint16Array;

  constructor(engine: Engine) {
    this.#engine = engine;
    engine.core.storage.createTable([Uint16Array]).bind(([indices]) => {
      this.#indices = indices as Uint16Array;
    });
  }

  spawn(template: GameObject, count: number): Int32Array {
    refuseInConstructor('Spawning');
    if (!(template instanceof GameObject))
      throw new TypeError(`Cannot spawn ${describeValue(template)}. Pass what definePrefab gave.`);
    checkSameWorld(this.#engine, template, 'spawned here');
    if (!Number.isInteger(count) || count < 0) {
      throw new RangeError(`Cannot spawn ${describeValue(count)} of ${template}. Give a whole number, 0 or more.`);
    }
    this.#engine.entities.reserve(count);
    const spawned = new Int32Array(count);
    const index = this.#isOnlyData(template) ? this.#indexFor(template) : 0;
    if (index !== 0) this.#fillRows(template.$entity, index, spawned);
    else for (let i = 0; i < count; i++) spawned[i] = copyInOwnWorld(template).$entity;
    this.#engine.entities.link?.notifyObservers();
    return spawned;
  }

  /** For an entity that has no handle yet. */
  blueprintOf(entity: number): Blueprint | undefined {
    return this.#blueprints[this.#indices[entity]];
  }

  forget(entity: number): void {
    if (this.onRowChanged && this.#indices[entity] !== 0) this.onRowChanged(entity);
    this.#indices[entity] = 0;
  }

  /** The handle for a spawned entity. A bare entity becomes an object here. */
  createHandle(entity: number): GameObject {
    const engine = this.#engine;
    const blueprint = this.blueprintOf(entity);
    refuseInConstructor('Asking for a spawned GameObject');
    if (!blueprint) engine.registry.makeActiveRoot(entity);
    const object = createHandleFor(engine, entity, blueprint?.name ?? 'New Game Object');
    this.forget(entity);
    for (const { type, enabled, model } of blueprint?.parts ?? []) {
      // A constructor may assign to its columns or draw numbers, but asking for a handle must change nothing.
      const { state } = engine.random;
      const lanes = type.stores.flatMap(({ table }) => table.lanesOf(entity));
      const values = lanes.map((lane) => lane[entity]);
      const component = engine.attachment.attach(object, type);
      for (let i = 0; i < lanes.length; i++) lanes[i][entity] = values[i];
      engine.random.state = state;
      Object.assign(component, model);
      component.$state = enabled ? State.enabled : 0;
      engine.activation.wake(component);
    }
    if (!blueprint) engine.entities.link?.notifyObservers();
    return object;
  }

  /** The first active one of this name that has no handle yet, or null. */
  findNamed(name: string): GameObject | null {
    if (!this.#blueprints.some((blueprint) => blueprint?.name === name)) return null;
    const { entities, registry } = this.#engine;
    for (let entity = 1; entity < entities.end; entity++) {
      if (this.blueprintOf(entity)?.name === name && entities.active.has(entity)) return registry.handleOf(entity);
    }
    return null;
  }

  /** Enters the entities without handles in a new tracker. */
  track(tracker: Tracker): void {
    if (this.#blueprints.length === 1) return;
    for (let entity = 1; entity < this.#engine.entities.end; entity++) {
      for (const { type, enabled } of this.blueprintOf(entity)?.parts ?? []) {
        if (!type.trackers.includes(tracker)) continue;
        tracker.present.add(entity);
        if (enabled) tracker.enabled.add(entity);
      }
    }
  }

  /** Callbacks, ordinary fields and children all need instances from the start, as do references to itself. */
  #isOnlyData(template: GameObject): boolean {
    const refersToItself = (part: object, name: string) => Reflect.get(part, name)?.$entity === template.$entity;
    return (
      template.$transform.childCount === 0 &&
      !('$builtInFields' in template.$transform) &&
      componentsAfter(template.$transform).every(
        (part) =>
          fitsInRow(part) ||
          (part.$type.ticks.length === 0 &&
            !Object.values(part.$type.callbacks).some(Boolean) &&
            stateFieldsOf(part).length === 0 &&
            !part.$type.referenceFields.some((name) => refersToItself(part, name))),
      )
    );
  }

  /** 0 if there is no room for another blueprint. */
  #indexFor(template: GameObject): number {
    const name = `${template.$name}(Clone)`;
    const parts = componentsAfter(template.$transform).map((part) => ({
      type: part.$type,
      enabled: (part.$state & State.enabled) !== 0,
      model: fitsInRow(part) ? modelOf(part) : undefined,
    }));
    const known = this.#blueprints.findIndex(
      (other) =>
        other?.name === name &&
        other.parts.length === parts.length &&
        other.parts.every(
          ({ type, enabled, model }, i) =>
            type === parts[i].type &&
            enabled === parts[i].enabled &&
            agree(model as BuiltIn, parts[i].model as BuiltIn),
        ),
    );
    if (known > 0) return known;
    return this.#blueprints.length > blueprintLimit ? 0 : this.#blueprints.push({ name, parts }) - 1;
  }

  #fillRows(template: number, index: number, spawned: Int32Array): void {
    const { entities, registry, poses, tags, scenes, activation, core } = this.#engine;
    const parent = -scenes.target.$group;
    const flags = registry.flags[template] & ObjectFlag.activeSelf;
    const layer = registry.layers[template];
    for (let i = 0; i < spawned.length; i++) {
      const entity = entities.create();
      spawned[i] = entity;
      this.#indices[entity] = index;
      registry.add(entity, parent, flags, layer);
      poses.touch(entity);
      tags.copy(template, entity);
      if (activation.shouldBeActive(entity)) entities.active.add(entity);
    }
    if (this.onRowChanged) for (const entity of spawned) this.onRowChanged(entity);
    poses.store.copyToAll(template, spawned);
    core.terms.copyDataToAll(template, spawned);
    for (const { type, enabled } of (this.#blueprints[index] as Blueprint).parts) {
      for (const store of type.stores) store.copyToAll(template, spawned);
      for (const tracker of type.trackers) {
        tracker.present.addAll(spawned);
        if (enabled) tracker.enabled.addAll(spawned);
      }
    }
  }
}
