/*
 * The hash of a world's state. It walks the hierarchy, and replaces each reference by its target's place in that walk,
 * and each class by the order in which it was met. So it depends neither on entity ids, nor on class names, nor on
 * which spawned objects have been given handles.
 */

import { asPair, type ColumnStore } from '#ecs-core';
import {
  type Component,
  type ComponentType,
  componentsAfter,
  EngineObject,
  itemsOf,
  kindOf,
  ObjectFlag,
  State,
  stateFieldsOf,
  type WorldEngine,
} from '#facade';
import { valueTypeOf } from '#math';
import { Hasher } from './hasher.js';
import { classesWithStatics, entitiesInOrder, statefulServicesOf, staticsOf, worldStateOf } from './world-state.js';

/** Raise this with any change to what is hashed, or how. */
const version = 2;

/** Keeps values of different types apart. */
const Mark = { nothing: 0, number: 1, other: 2, struct: 3, reference: 4, nested: 5, end: 6 } as const;

export function stateHashOf(engine: WorldEngine): string {
  const order = entitiesInOrder(engine);
  const services = statefulServicesOf(engine).filter(([, service]) => hasChanged(engine, service));
  const { waits, ...world } = worldStateOf(engine, order);
  const rest = [world, waits.flat(), services, engine.assets.held, classesWithStatics(engine)];
  return `${version}:${new StateHash(engine, order).digest(rest)}`;
}

/** A service that is as it was made counts as one that has not been made. */
function hasChanged(engine: WorldEngine, service: object): boolean {
  if ('$extraState' in service) return service.$extraState !== undefined;
  const digestOf = (each: object) => new StateHash(engine, []).digest(each);
  return digestOf(service) !== digestOf(Reflect.construct(service.constructor, [engine]));
}

class StateHash {
  readonly #engine: WorldEngine;
  readonly #hasher = new Hasher();
  readonly #order: readonly number[];
  /** Each entity's place in `#order`, from 1. */
  readonly #places: Int32Array;
  /** Each component's place on its object, for objects that have too many to count each time. */
  readonly #indices = new Map<Component, number>();
  /** Nested data and classes by order of discovery. It is the work list too, so no depth or cycle is a problem. */
  readonly #nested = new Map<object, number>();
  readonly #rawNumbers = new Map<object, number>();
  readonly #code: object[] = [];

  constructor(engine: WorldEngine, order: readonly number[]) {
    this.#engine = engine;
    this.#order = order;
    this.#places = new Int32Array(order.length && engine.entities.end);
    for (let i = 0; i < order.length; i++) this.#places[order[i]] = i + 1;
  }

  /** Hashes the entities and then `rest`. */
  digest(rest: object): string {
    const { registry, core } = this.#engine;
    // The list is in the order of first use, which even a question can change.
    const dataComponents = core.terms.data.toSorted((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name)));
    for (const entity of this.#order) {
      if (registry.members.has(entity)) this.#object(entity);
      for (const { name, members, stores } of dataComponents) {
        if (!members.has(entity)) continue;
        this.#hasher.text(name);
        this.#row(stores[0], entity);
      }
      for (const raw of core.entities.link?.rawComponentsOf(entity) ?? []) this.#rawComponent(raw, entity);
      this.#hasher.word(Mark.end);
    }
    this.#value(rest);
    for (const data of this.#nested.keys()) this.#contents(data);
    if (this.#code.length > 0) this.#methodNames();
    return this.#hasher.digest();
  }

  #object(entity: number): void {
    const { registry, hierarchy, poses, spawner, tags, scenes, entities } = this.#engine;
    const hasher = this.#hasher;
    const handle = registry.existingHandle(entity);
    const blueprint = spawner.blueprintOf(entity);
    hasher.text(handle?.$name ?? blueprint?.name ?? '');
    hasher.text(tags.tagOf(entity));
    hasher.word(registry.layers[entity] * 256 + (registry.flags[entity] & ~ObjectFlag.destroyDelayed));
    hasher.word(hierarchy.childCount[entity]);
    // The last root of a scene says which scene they all were in.
    if (hierarchy.next[entity] === 0 && hierarchy.parent[entity] < 0) this.#value(scenes.sceneOf(entity));
    this.#row(poses.store, entity);
    for (const { type, enabled, model } of blueprint?.parts ?? []) {
      // As its handle would be.
      this.#component(entity, type, (enabled ? State.enabled : 0) | (entities.active.has(entity) ? State.awoken : 0));
      if (model) this.#fields(model);
    }
    const transform = handle?.$transform;
    if (transform && '$builtInFields' in transform) this.#fields(transform);
    for (let part = transform?.$next; part; part = part.$next) {
      this.#component(entity, part.$type, part.$state);
      this.#fields(part);
    }
  }

  #component(entity: number, type: ComponentType, state: number): void {
    this.#refer(type.class);
    this.#hasher.word(state & (State.enabled | State.awoken | State.started | State.destroyPending));
    for (const store of type.stores) this.#row(store, entity);
  }

  #row({ fields, table }: ColumnStore, entity: number): void {
    const { entities } = this.#engine;
    const lanes = table.lanesOf(entity);
    for (const { kind, lane, defaults } of fields) {
      if (kind !== 'ref') for (let i = 0; i < defaults.length; i++) this.#hasher.number(lanes[lane + i][entity]);
      else {
        const target = lanes[lane][entity];
        const holds = entities.isAlive(target) && entities.generation[target] === lanes[lane + 1][entity];
        this.#hasher.word(holds ? this.#places[target] : 0);
      }
    }
  }

  /** A raw bitecs component has no name. It is an array by entity, or an object of such arrays. */
  #rawComponent(component: object, entity: number): void {
    const pair = asPair(component);
    const identity = pair?.relation ?? component;
    if (!this.#rawNumbers.has(identity)) this.#rawNumbers.set(identity, this.#rawNumbers.size);
    this.#value(this.#rawNumbers.get(identity));
    this.#value(typeof pair?.target === 'number' ? this.#places[pair.target] : pair?.target);
    // The set is the work list too.
    const parts = new Set<unknown>([component]);
    for (const part of parts) {
      const kind = kindOf(part);
      if (kind === 'array' || kind === 'typedArray') this.#value((part as unknown[])[entity]);
      else if (kind === 'object')
        for (const key of stateFieldsOf(part as object)) parts.add(Reflect.get(part as object, key));
    }
  }

  #fields(instance: object): void {
    const isBuiltIn = '$builtInFields' in instance;
    for (const key of stateFieldsOf(instance)) {
      if (!isBuiltIn || key[0] !== '$') this.#hasher.text(key);
      this.#value(Reflect.get(instance, key));
    }
  }

  /** `depth` counts the structs that hold it. */
  #value(value: unknown, depth = 0): void {
    const hasher = this.#hasher;
    const kind = kindOf(value);
    if (typeof value === 'number') {
      hasher.word(Mark.number);
      hasher.number(value);
    } else if (value == null) hasher.word(Mark.nothing);
    else if (kind === 'primitive' || kind === 'opaque') {
      hasher.word(Mark.other + 16 * (typeof value).charCodeAt(1));
      if (kind === 'primitive') hasher.text(String(value));
    } else if (kind === 'struct' && depth < 8) this.#struct(value, depth);
    else if (kind === 'reference' && (value as Component).$entity >= 0) this.#reference(value as Component);
    // All that shows of a generator is its function's `prototype`, which it inherits from.
    else
      this.#refer(
        kind === 'code' && typeof value === 'object' && Symbol.toStringTag in value
          ? Object.getPrototypeOf(value)
          : value,
      );
  }

  #struct(struct: object, depth: number): void {
    const fields = stateFieldsOf(struct);
    const holdsFloats = valueTypeOf(struct)?.holdsFloats;
    this.#hasher.word(Mark.struct + 16 * fields.length);
    for (const key of fields) {
      const part: unknown = Reflect.get(struct, key);
      if (holdsFloats && typeof part === 'number') this.#hasher.number(Math.fround(part));
      else this.#value(part, depth + 1);
    }
  }

  #reference(target: Component): void {
    const isHere = target.$home === this.#engine;
    // As in Unity, a destroyed object is null.
    this.#hasher.word(target.$entity === 0 ? Mark.nothing : Mark.reference);
    if (!isHere) return;
    this.#hasher.word(this.#places[target.$entity] ?? 0);
    this.#hasher.word(this.#indexOf(target));
  }

  /** -1 for a GameObject, and 0 for its Transform. */
  #indexOf(target: Component): number {
    if ('$transform' in target) return -1;
    let part: Component | null = target.transform;
    for (let index = 0; part && index < 16; index++, part = part.$next) if (part === target) return index;
    if (!this.#indices.has(target))
      for (const [index, each] of componentsAfter(target.transform).entries()) this.#indices.set(each, index + 1);
    return this.#indices.get(target) ?? 0;
  }

  /** Hashes which object it is, and leaves its contents for later. */
  #refer(data: object): void {
    let number = this.#nested.get(data);
    if (number === undefined) {
      number = this.#nested.size;
      this.#nested.set(data, number);
    }
    this.#hasher.word(Mark.nested + 16 * number);
  }

  #contents(data: object): void {
    const kind = kindOf(data);
    const items = itemsOf(data, kind);
    this.#hasher.text(kind === 'typedArray' ? Reflect.get(data, Symbol.toStringTag) : kind);
    if (kind === 'code') this.#code.push(data);
    if (data instanceof EngineObject) this.#hasher.text(data.$name ?? '');
    if (kind === 'map' || kind === 'set') this.#fields(data);
    if (items) for (const item of items) this.#value(item);
    else if (kind === 'struct') this.#struct(data, 0);
    else if (typeof data === 'function') {
      // A class, or a function. A delegate of several has its targets in `$invocations`.
      const { typeName, $invocations } = data as { typeName?: string; $invocations?: { targets: unknown[] } };
      for (const part of [typeName, ...staticsOf(data).flat(), ...($invocations?.targets ?? [])]) this.#value(part);
    } else {
      const type: unknown = Object.getPrototypeOf(data)?.constructor;
      if (typeof type === 'function') this.#refer(type);
      this.#fields(data);
    }
    this.#hasher.word(Mark.end);
  }

  /** Says which method each function or generator is, if it is one. Other names do not survive minifying. */
  #methodNames(): void {
    const names = new Map<unknown, string>();
    for (const type of this.#code) {
      const members = typeof type === 'function' && Object.getOwnPropertyDescriptors(type.prototype ?? {});
      for (const [name, { value }] of Object.entries(members))
        if (typeof value === 'function') names.set(value.prototype ?? value, name).set(`bound ${name}`, name);
    }
    for (const code of this.#code) {
      const name = typeof code === 'function' ? (names.get(code.prototype) ?? names.get(code.name)) : undefined;
      this.#hasher.text(names.get(code) ?? name ?? '');
    }
  }
}
