import { isPlainObject } from '#ecs-core';
import {
  type Component,
  collectionKindOf,
  columnsOf,
  componentsAfter,
  type EngineObject,
  type GameObject,
  itemsOf,
  kindOf,
  State,
  serializedFieldsOf,
  stateFieldsOf,
  typeNameOf,
  type WorldEngine,
} from '#facade';
import { shortestFloat, valueTypeOf } from '#math';
import { writtenValueOf } from '#services';
import { classesWithStatics, entitiesInOrder, statefulServicesOf, staticsOf, worldStateOf } from './world-state.js';

/**
 * A component in a dump. A reference in its fields reads `{ ref: instanceId, type }`, and large data that an earlier
 * component shows reads `{ omitted: 'shown already', component: instanceId, field }`.
 */
export interface DumpedComponent {
  /** Its instance id. */
  readonly id: number;
  /** The name of its class. */
  readonly type: string;
  /** Whether it is switched on. */
  readonly enabled: boolean;
  /** Its columns and serialized fields. */
  readonly fields: Readonly<Record<string, unknown>>;
  /** The rest of its state, which Instantiate does not copy, if it has any. */
  readonly state?: Readonly<Record<string, unknown>>;
}

/** An object in a dump. */
export interface DumpedObject {
  /** Its instance id. */
  readonly id: number;
  /** Its name. */
  readonly name: string;
  /** The parent's `id`, or null for a root. */
  readonly parent: number | null;
  /** Its scene's name. */
  readonly scene: string;
  /** Its tag. */
  readonly tag: string;
  /** Its layer. */
  readonly layer: number;
  /** Its own active flag. */
  readonly activeSelf: boolean;
  /** x, y and z in world space. */
  readonly position: readonly number[];
  /** x, y and z. */
  readonly localPosition: readonly number[];
  /** x, y, z and w. */
  readonly localRotation: readonly number[];
  /** x, y and z. */
  readonly localScale: readonly number[];
  /** All but the Transform, in order. */
  readonly components: readonly DumpedComponent[];
}

/** A world's hierarchy as plain data. The list is flat and depth first, so that JSON can hold a tree of any depth. */
export interface WorldDump {
  /** The version of this format. */
  readonly version: 1;
  /** `Time.frameCount`. */
  readonly frame: number;
  /** `Time.time`. */
  readonly time: number;
  /** What belongs to no one object, such as clocks, waits and settings. It is for reading: its shape may change. */
  readonly state: Readonly<Record<string, unknown>>;
  /** Scene by scene, each parent before its children. */
  readonly objects: readonly DumpedObject[];
}

const nestingLimit = 32;
/** Shared data of up to this many values is shown at each component that has it. */
const mostRepeated = 64;

export function dumpOf(engine: WorldEngine): WorldDump {
  const { scenes, registry, core } = engine;
  const fields = new FieldDumper();
  const objects = [...scenes.loaded, scenes.persistent].flatMap((scene) =>
    scene
      .GetRootGameObjects()
      .flatMap((root) => registry.subtreeOf(root).map((object) => dumpObject(object, scene.name, fields))),
  );
  return {
    version: 1,
    frame: core.clock.frameCount,
    time: core.clock.frameTime,
    state: fields.ofWorld(engine),
    objects,
  };
}

function dumpObject(object: GameObject, scene: string, fields: FieldDumper): DumpedObject {
  const { name, tag, layer, activeSelf, transform } = object;
  return {
    id: object.$id,
    name,
    parent: transform.parent?.gameObject.$id ?? null,
    scene,
    tag,
    layer,
    activeSelf,
    position: componentsOf(transform.position),
    localPosition: componentsOf(transform.localPosition),
    localRotation: componentsOf(transform.localRotation),
    localScale: componentsOf(transform.localScale),
    components: componentsAfter(transform).map((component) => dumpComponent(component, fields)),
  };
}

function componentsOf(vector: object): number[] {
  return Object.values(vector).map(shortestFloat);
}

function dumpComponent(component: Component, fields: FieldDumper): DumpedComponent {
  const enabled = (component.$state & State.enabled) !== 0;
  return { id: component.$id, type: component.$type.name, enabled, ...fields.of(component) };
}

/** Turns fields into data for JSON. Large data that components share is shown once, or a dump would be quadratic. */
class FieldDumper {
  /** Where each object was last shown, and how many values that took. */
  readonly #shown = new Map<object, { readonly component: number; readonly field: string; size: number }>();
  #component = 0;
  #field = '';
  #valueCount = 0;

  of(owner: EngineObject): Pick<DumpedComponent, 'fields' | 'state'> {
    const keys = stateFieldsOf(owner);
    const serialized = new Set(serializedFieldsOf(owner, false));
    const others = keys.filter((key) => !serialized.has(key));
    this.#component = owner.$id;
    const fields = this.#fields(owner, [...Object.keys(columnsOf(owner)), ...serialized], 0);
    return others.length === 0 ? { fields } : { fields, state: this.#fields(owner, others, 0) };
  }

  ofWorld(engine: WorldEngine): Record<string, unknown> {
    const assets = engine.assets.held.map((asset) => ({ id: asset.$id, name: asset.$name, ...this.of(asset) }));
    const statics = classesWithStatics(engine).map((type) => [typeNameOf(type), Object.fromEntries(staticsOf(type))]);
    const services = Object.fromEntries(statefulServicesOf(engine));
    const state = { ...worldStateOf(engine, entitiesInOrder(engine)), ...services, statics };
    this.#component = 0;
    return { ...this.#fields(state, Object.keys(state), 0), assets };
  }

  #fields(instance: object, keys: readonly string[], depth: number): Record<string, unknown> {
    const entries = keys.flatMap((key) => {
      const name = isPlainObject(instance) ? key : key.replace(/^\$+/, '');
      if (depth === 0) this.#field = name;
      const value = this.#value(writtenValueOf(instance, key), depth);
      return key === '$extraState' ? Object.entries(value ?? {}) : [[name, value]];
    });
    return Object.fromEntries(entries);
  }

  #value(value: unknown, depth: number): unknown {
    const kind = kindOf(value);
    this.#valueCount++;
    if (typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value))) return String(value);
    if (value == null || typeof value === 'symbol') return null;
    if (typeof value === 'function') return { function: value.name };
    if (typeof value !== 'object') return value;
    if (kind === 'opaque') return { omitted: 'not data' };
    if (kind === 'date') return (value as Date).toJSON();
    if (kind !== 'reference') return this.#nested(value, depth);
    const { $entity, $id } = value as EngineObject;
    return $entity === 0 ? null : { ref: $id, type: typeNameOf(value.constructor) };
  }

  #nested(value: object, depth: number): unknown {
    if (depth === nestingLimit) return { omitted: 'nested too deep' };
    if (valueTypeOf(value)) return this.#fields(value, stateFieldsOf(value), depth + 1);
    const earlier = this.#shown.get(value);
    if (earlier?.component === this.#component) return { omitted: 'shown already' };
    if (earlier && earlier.size > mostRepeated)
      return { omitted: 'shown already', component: earlier.component, field: earlier.field };

    const place = { component: this.#component, field: this.#field, size: 0 };
    const countBefore = this.#valueCount;
    this.#shown.set(value, place);
    const items = value instanceof Map || collectionKindOf(value) ? (value as Iterable<unknown>) : itemsOf(value);
    const data = items
      ? Array.from(items, (item) => this.#value(item, depth + 1))
      : this.#fields(value, stateFieldsOf(value), depth + 1);
    place.size = this.#valueCount - countBefore;
    return data;
  }
}
