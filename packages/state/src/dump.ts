import {
  type Component,
  collectionKindOf,
  componentsAfter,
  type Engine,
  EngineObject,
  type GameObject,
  isCode,
  isOpaque,
  State,
  serializedFieldsOf,
  typeNameOf,
} from '#facade';
import { shortestFloat, valueTypeOf } from '#math';
import { writtenValueOf } from '#services';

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
/** Shared data of up to this many values is shown at each component that has it. */
const mostRepeated = 64;

export function dumpOf({ scenes, registry, core }: Engine): WorldDump {
  const fields = new FieldDumper();
  const objects = [...scenes.loaded, scenes.persistent].flatMap((scene) =>
    scene
      .GetRootGameObjects()
      .flatMap((root) => registry.subtreeOf(root).map((object) => dumpObject(object, scene.name, fields))),
  );
  return { version: 1, frame: core.clock.frameCount, time: core.clock.frameTime, objects };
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
  return { id: component.$id, type: component.$type.name, enabled, fields: fields.of(component) };
}

/** Turns fields into data for JSON. Large data that components share is shown once, or a dump would be quadratic. */
class FieldDumper {
  /** Where each object was last shown, and how many values that took. */
  readonly #shown = new Map<object, { readonly component: number; readonly field: string; size: number }>();
  #component = 0;
  #field = '';
  #valueCount = 0;

  of(component: Component): Record<string, unknown> {
    const columns = component.$type.stores.flatMap(({ fields }) => fields.map((field) => field.name));
    this.#component = component.$id;
    return this.#fields(component, [...columns, ...serializedFieldsOf(component)], 0, true);
  }

  #fields(instance: object, keys: readonly string[], depth: number, isComponent = false): Record<string, unknown> {
    const entries = keys.map((key) => {
      const name = '$builtInFields' in instance ? key.replace(/^\$+/, '') : key;
      if (isComponent) this.#field = name;
      return [name, this.#value(writtenValueOf(instance, key), depth)];
    });
    return Object.fromEntries(entries);
  }

  #value(value: unknown, depth: number): unknown {
    this.#valueCount++;
    if (typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value))) return String(value);
    if (value == null || typeof value === 'symbol' || isCode(value)) return null;
    if (typeof value !== 'object') return value;
    if (value instanceof EngineObject)
      return value.$entity === 0 ? null : { ref: value.$id, type: typeNameOf(value.constructor) };
    const struct = valueTypeOf(value);
    if (struct) return this.#fields(value, struct.fields, depth);
    if (value instanceof Date) return value.toJSON();
    return isOpaque(value) ? { omitted: 'not data' } : this.#shareable(value, depth);
  }

  #shareable(value: object, depth: number): unknown {
    const earlier = this.#shown.get(value);
    if (earlier?.component === this.#component) return { omitted: 'shown already' };
    if (earlier && earlier.size > mostRepeated)
      return { omitted: 'shown already', component: earlier.component, field: earlier.field };
    if (depth === nestingLimit) return { omitted: 'nested too deep' };

    const place = { component: this.#component, field: this.#field, size: 0 };
    const countBefore = this.#valueCount;
    this.#shown.set(value, place);
    const isCollection =
      Array.isArray(value) || value instanceof Map || value instanceof Set || ArrayBuffer.isView(value);
    const data =
      isCollection || collectionKindOf(value)
        ? Array.from(value as Iterable<unknown>, (item) => this.#value(item, depth + 1))
        : this.#fields(value, serializedFieldsOf(value), depth + 1);
    place.size = this.#valueCount - countBefore;
    return data;
  }
}
