import { EngineObject } from '#facade';
import { UnityEvent, UnityEventCallState } from '#services';
import { builtInValues } from './built-in-values.js';
import { entryOf, type Json, type Properties } from './format.js';
import type { Layer, Scope } from './scope.js';

/** What values can refer to. */
export interface Surroundings {
  classNamed(name: string): new (...values: unknown[]) => object;
  /** A new `[Serializable]` object. */
  create(className: string): object;
  find(reference: string, scope: Scope): object | null;
  urlOf(path: string): string;
  /** Told of every script and `[Serializable]` object once its fields are set, inner ones first. */
  filled(target: object): void;
}

interface Listener {
  readonly target: Json;
  readonly method: string;
  readonly arguments?: readonly Json[];
  readonly off?: boolean;
}

type Fields = Record<string, unknown>;

/** The parts of a struct that were not saved stay as the field's initializer set them. */
function keeping(made: unknown, old: unknown, parts: Json): unknown {
  if (old) for (const part of parts as readonly string[]) (made as Fields)[part] = (old as Fields)[part];
  return made;
}

/** Turns data into values, and sets them on one component or asset. */
export class Filler {
  readonly #surroundings: Surroundings;
  /** The target's `[SerializeReference]` objects, which its fields name by id. */
  #managed: Layer | undefined;
  #madeManaged: Map<string, object> | undefined;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  /** Sets each property once, from the last layer that has it. A failure loses only that property. */
  fill(target: object, layers: readonly Layer[], onError: (error: unknown, property: string) => void): void {
    const [base] = layers;
    const lastWith = (name: string) =>
      layers.length === 1 ? base : layers.findLast(({ properties }) => Object.hasOwn(properties, name));
    const table = lastWith('$objects');
    this.#managed = table && { properties: table.properties.$objects as Properties, scope: table.scope };
    const names =
      layers.length === 1
        ? Object.keys(base.properties)
        : new Set(layers.flatMap(({ properties }) => Object.keys(properties)));
    for (const name of names) {
      const { properties, scope } = lastWith(name) as Layer;
      try {
        if (name !== '$objects') this.#set(target as Fields, name, properties[name], scope);
      } catch (error) {
        onError(error, name);
      }
    }
    // The map is the work list too, so a long chain of objects needs no deep stack.
    for (const [id, object] of this.#madeManaged ?? []) {
      const { properties, scope } = this.#managed as Layer;
      try {
        this.#setFields(object, properties[id] as Properties, scope);
      } catch (error) {
        onError(error, `$objects.${id}`);
      }
    }
    this.#surroundings.filled(target);
  }

  /** As in Unity, a `[Serializable]` object that is there already is filled in place, and keeps what the data lacks. */
  value(data: Json, scope: Scope, existing?: () => unknown): unknown {
    if (typeof data !== 'object' || data === null) return data;
    if (Array.isArray(data)) return data.map((item) => this.value(item, scope));
    const surroundings = this.#surroundings;
    const tagged = data as Properties;
    if (tagged.$ref !== undefined) return surroundings.find(tagged.$ref as string, scope);
    if (tagged.$type !== undefined || tagged.$listeners !== undefined) {
      const type = tagged.$type === undefined ? UnityEvent : surroundings.classNamed(tagged.$type as string);
      const old = existing?.();
      const fresh = () => (type === UnityEvent ? new type() : surroundings.create(tagged.$type as string));
      const object = old instanceof type && !Object.isFrozen(old) ? old : fresh();
      if (object instanceof UnityEvent) this.#listen(object, tagged.$listeners ?? [], scope);
      this.#setFields(object, tagged, scope);
      return object;
    }
    const [tag = ''] = Object.keys(tagged);
    const make = entryOf(builtInValues, tag);
    if (make) return tagged.$keep ? keeping(make(tagged[tag]), existing?.(), tagged.$keep) : make(tagged[tag]);
    if (tag === '$List') return new (surroundings.classNamed('List'))(this.value(tagged.$List, scope));
    if (tag === '$url') return surroundings.urlOf(tagged.$url as string);
    if (tag === '$object') return this.#managedObject(tagged.$object as string);
    if (tag.startsWith('$')) throw new TypeError(`"${tag}" is no kind of value. Check its spelling.`);
    return Object.fromEntries(Object.entries(tagged).map(([key, item]) => [key, this.value(item, scope)]));
  }

  #set(target: Fields, name: string, data: Json, scope: Scope): void {
    if (typeof data !== 'object' || data === null) {
      target[name] = data;
      return;
    }
    const calls = (data as Properties).$calls as readonly Json[] | undefined;
    if (calls) {
      for (const values of calls) Reflect.apply(target[name] as () => void, target, this.value(values, scope) as []);
      return;
    }
    const value = this.value(data, scope, () => target[name]);
    // The event of a built-in component may have no setter.
    if (!(value instanceof UnityEvent && value === target[name])) target[name] = value;
  }

  #setFields(object: object, data: Properties, scope: Scope): void {
    for (const name of Object.keys(data))
      if (name !== '$type' && name !== '$listeners') this.#set(object as Fields, name, data[name], scope);
    this.#surroundings.filled(object);
  }

  #listen(event: UnityEvent, listeners: Json, scope: Scope): void {
    for (const listener of listeners as unknown as readonly Listener[]) {
      const target = this.value(listener.target, scope);
      if (!(target instanceof EngineObject)) continue;
      // An empty list of arguments must still take the place of the event's own.
      const values =
        listener.arguments?.length === 0 ? [undefined] : (this.value(listener.arguments ?? [], scope) as []);
      event.addPersistentListener(target, listener.method, ...values);
      if (listener.off) event.SetPersistentListenerState(event.GetPersistentEventCount() - 1, UnityEventCallState.Off);
    }
  }

  #managedObject(id: string): object | null {
    const data = entryOf(this.#managed?.properties, id) as Properties | undefined;
    if (!data) return null;
    this.#madeManaged ??= new Map();
    const object = this.#madeManaged.get(id) ?? this.#surroundings.create(data.$type as string);
    this.#madeManaged.set(id, object);
    return object;
  }
}
