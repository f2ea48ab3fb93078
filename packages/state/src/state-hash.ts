/*
 * The hash of a world's state. It walks the hierarchy, and stands each reference in by its target's place in that walk,
 * so that it depends neither on entity ids, nor on class names, nor on which spawned objects have been given handles.
 */

import { type ColumnStore, isPlainObject } from '#ecs-core';
import {
  type Component,
  type ComponentType,
  componentsAfter,
  type Engine,
  EngineObject,
  isCode,
  isOpaque,
  ObjectFlag,
  State,
  serializedFieldsOf,
} from '#facade';
import { valueTypeOf } from '#math';
import { Hasher } from './hasher.js';

/** Raise this with any change to what is hashed, or how. */
const version = 1;

/** Keeps values of different types apart. */
const Kind = { nothing: 0, boolean: 1, number: 2, text: 3, struct: 4, reference: 5, nested: 6, end: 7 } as const;

export function stateHashOf(engine: Engine): string {
  return `${version}:${new StateHash(engine).digest()}`;
}

class StateHash {
  readonly #engine: Engine;
  readonly #hasher = new Hasher();
  /** Each entity's place in the walk, from 1. */
  readonly #places: Int32Array;
  readonly #walk: number[] = [];
  /** Nested data by order of discovery. It is the work list too, so no depth or cycle is a problem. */
  readonly #nested = new Map<object, number>();

  constructor(engine: Engine) {
    const { hierarchy, scenes, entities, registry } = engine;
    this.#engine = engine;
    this.#places = new Int32Array(entities.end);
    for (const { $group: group } of [...scenes.loaded, scenes.persistent]) {
      for (let node = hierarchy.firstChild[group]; node !== 0; node = hierarchy.after(node, group)) {
        this.#places[node] = this.#walk.push(node);
      }
    }
    for (let entity = 1; entity < entities.end; entity++) {
      if (entities.alive.has(entity) && !registry.members.has(entity)) this.#places[entity] = this.#walk.push(entity);
    }
  }

  digest(): string {
    const { registry, core } = this.#engine;
    // The list is in the order of first use, which even a question can change.
    const dataComponents = core.terms.data.toSorted((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name)));
    for (const entity of this.#walk) {
      if (registry.members.has(entity)) this.#object(entity);
      for (const { name, members, stores } of dataComponents) {
        if (!members.has(entity)) continue;
        this.#hasher.text(name);
        this.#row(stores[0], entity);
      }
      this.#hasher.word(Kind.end);
    }
    for (const data of this.#nested.keys()) this.#contents(data);
    return this.#hasher.digest();
  }

  #object(entity: number): void {
    const { registry, hierarchy, poses, spawner } = this.#engine;
    this.#hasher.word(hierarchy.childCount[entity]);
    this.#hasher.word(registry.flags[entity] & ObjectFlag.activeSelf);
    this.#row(poses.store, entity);
    for (const { type, enabled, model } of spawner.blueprintOf(entity)?.parts ?? []) {
      this.#component(entity, type, enabled);
      if (model) this.#fields(model);
    }
    const transform = registry.existingHandle(entity)?.$transform;
    if (transform && '$builtInFields' in transform) this.#fields(transform);
    for (let part = transform?.$next; part; part = part.$next) {
      this.#component(entity, part.$type, (part.$state & State.enabled) !== 0);
      this.#fields(part);
    }
  }

  #component(entity: number, { stores }: ComponentType, enabled: boolean): void {
    this.#hasher.word(enabled ? -2 : -3);
    for (const store of stores) this.#row(store, entity);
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

  #fields(instance: object): void {
    for (const key of serializedFieldsOf(instance)) this.#value(Reflect.get(instance, key));
  }

  #value(value: unknown): void {
    const hasher = this.#hasher;
    if (typeof value === 'number') {
      hasher.word(Kind.number);
      hasher.number(value);
    } else if (typeof value === 'boolean') hasher.word(Kind.boolean + (value ? 16 : 0));
    else if (typeof value === 'string' || typeof value === 'bigint') {
      hasher.word(Kind.text);
      hasher.text(String(value));
    } else if (typeof value === 'object' && value !== null && !isCode(value)) this.#objectValue(value);
    else hasher.word(Kind.nothing);
  }

  #objectValue(value: object): void {
    const hasher = this.#hasher;
    const struct = valueTypeOf(value);
    const entity = value instanceof EngineObject ? value.$entity : undefined;
    if (struct) {
      hasher.word(Kind.struct);
      hasher.word(struct.hash(value));
    } else if (entity === 0 || isOpaque(value)) hasher.word(Kind.nothing);
    else if (entity !== undefined && entity > 0) this.#reference(value as Component);
    else {
      if (!this.#nested.has(value)) this.#nested.set(value, this.#nested.size);
      hasher.word(Kind.nested);
      hasher.word(this.#nested.get(value) as number);
    }
  }

  #reference(target: Component): void {
    this.#hasher.word(Kind.reference);
    this.#hasher.word(target.$home === this.#engine ? this.#places[target.$entity] : 0);
    this.#hasher.word(target === target.transform ? -2 : componentsAfter(target.transform).indexOf(target));
  }

  #contents(data: object): void {
    if (data instanceof Date) this.#hasher.number(data.getTime());
    else if (data instanceof DataView) this.#contents(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    else if (data instanceof Map) for (const pair of data) for (const item of pair) this.#value(item);
    else if (Array.isArray(data) || data instanceof Set || ArrayBuffer.isView(data)) {
      for (const item of data as Iterable<unknown>) this.#value(item);
    } else {
      // In a plain object, which may be a dictionary, the keys are data too.
      if (isPlainObject(data)) for (const key of serializedFieldsOf(data)) this.#hasher.text(key);
      this.#fields(data);
    }
    this.#hasher.word(Kind.end);
  }
}
