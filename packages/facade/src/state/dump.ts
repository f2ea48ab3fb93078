import { shortestFloat, valueTypeOf } from '#math';
import { componentsAfter } from '../components/lookup.js';
import { collectionKindOf, isCode, isOpaque, serializedFieldsOf } from '../copying/serialized-fields.js';
import type { Engine } from '../engine.js';
import { writtenValueOf } from '../json/fields.js';
import { State } from '../lifecycle/state.js';
import { typeNameOf } from '../objects/class-of.js';
import type { Component } from '../objects/component.js';
import { EngineObject } from '../objects/engine-object.js';
import type { GameObject } from '../objects/game-object.js';

/** A component in a dump. A reference in its fields reads `{ ref: instanceId, type }`. */
export interface DumpedComponent {
  /** Its instance id. */
  readonly id: number;
  /** The name of its class. */
  readonly type: string;
  /** Whether it is switched on. */
  readonly enabled: boolean;
  /** Its columns and serialized fields. */
  readonly fields: Readonly<Record<string, unknown>>;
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
  /** Scene by scene, each parent before its children. */
  readonly objects: readonly DumpedObject[];
}

const nestingLimit = 32;

export function dumpOf({ scenes, registry, core }: Engine): WorldDump {
  const objects = [...scenes.loaded, scenes.persistent].flatMap((scene) =>
    scene
      .GetRootGameObjects()
      .flatMap((root) => registry.subtreeOf(root).map((object) => dumpObject(object, scene.name))),
  );
  return { version: 1, frame: core.clock.frameCount, time: core.clock.frameTime, objects };
}

function dumpObject(object: GameObject, scene: string): DumpedObject {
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
    components: componentsAfter(transform).map(dumpComponent),
  };
}

function componentsOf(vector: object): number[] {
  return Object.values(vector).map(shortestFloat);
}

function dumpComponent(component: Component): DumpedComponent {
  const { name, stores } = component.$type;
  const keys = [...stores.flatMap(({ fields }) => fields.map((field) => field.name)), ...serializedFieldsOf(component)];
  const enabled = (component.$state & State.enabled) !== 0;
  return { id: component.$id, type: name, enabled, fields: dumpFields(component, keys, new Set()) };
}

function dumpFields(instance: object, keys: readonly string[], seen: Set<object>, depth = 0): Record<string, unknown> {
  const shown = (key: string) => ('$builtInFields' in instance ? key.replace(/^\$+/, '') : key);
  return Object.fromEntries(keys.map((key) => [shown(key), dumpValue(writtenValueOf(instance, key), seen, depth)]));
}

function dumpValue(value: unknown, seen: Set<object>, depth: number): unknown {
  if (typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value))) return String(value);
  if (value == null || typeof value === 'symbol' || isCode(value)) return null;
  if (typeof value !== 'object') return value;
  if (value instanceof EngineObject)
    return value.$entity === 0 ? null : { ref: value.$id, type: typeNameOf(value.constructor) };
  const struct = valueTypeOf(value);
  if (struct) return dumpFields(value, struct.fields, seen, depth);
  if (value instanceof Date) return value.toJSON();
  if (isOpaque(value)) return { omitted: 'not data' };
  if (seen.has(value) || depth === nestingLimit)
    return { omitted: seen.has(value) ? 'shown already' : 'nested too deep' };
  seen.add(value);
  const isCollection =
    Array.isArray(value) || value instanceof Map || value instanceof Set || ArrayBuffer.isView(value);
  if (!isCollection && !collectionKindOf(value)) return dumpFields(value, serializedFieldsOf(value), seen, depth + 1);
  return Array.from(value as object as Iterable<unknown>, (item) => dumpValue(item, seen, depth + 1));
}
