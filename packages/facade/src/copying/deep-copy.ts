import { valueTypeOf } from '#math';
import { construct } from '../objects/construction.js';
import { EngineObject } from '../objects/engine-object.js';
import { serializedFieldsOf } from '../values/fields.js';
import { isCode, kindOf } from '../values/kinds.js';
import {
  counterpartOf,
  isClassInstance,
  isCollectionOfCode,
  isConstant,
  matchData,
  type Remap,
} from './counterparts.js';

type Fields = Record<string, unknown>;
type Receiver = { OnBeforeSerialize?(): void; OnAfterDeserialize?(): void };

/** Copies serialized data for one Instantiate. What two fields shared, their copies share. */
export class DeepCopy {
  readonly #remap: Remap;
  #copies: Map<object, unknown> | undefined;
  /** Copies that are still empty. Being a list, and no recursion, it makes any depth or cycle safe. */
  #unfilled: [source: object, target: object, counterpart: object | undefined][] | undefined;
  /** Setters and OnAfterDeserialize may look into the data, so they run once it is whole, the last one first. */
  #finalCalls: (() => void)[] | undefined;

  constructor(remap: Remap) {
    this.#remap = remap;
  }

  copyFields(source: object, target: object): void {
    this.#sendFinalMessages(source, target);
    for (const key of serializedFieldsOf(source)) {
      // A built-in field that was never set: the copy inherits the same default.
      if (key[0] === '$' && '$builtInFields' in source && !Object.hasOwn(source, key)) continue;
      let value = (source as Fields)[key];
      if (typeof value === 'object') value = this.#copyOf(value, (target as Fields)[key]);
      if (Object.hasOwn(source, key)) (target as Fields)[key] = value;
      else this.#setLater(source, target, key, value);
    }
  }

  /** Fills the containers that `copyFields` left empty. */
  finish(): void {
    if (this.#unfilled)
      for (const [source, target, counterpart] of this.#unfilled) this.#fill(source, target, counterpart);
    if (this.#finalCalls) for (const call of this.#finalCalls.reverse()) call();
  }

  /** `initial` is what the clone's own initializers put in this place. */
  #copyOf(value: unknown, initial: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    const struct = valueTypeOf(value);
    if (struct) return struct.copy(value);
    if (value instanceof EngineObject) return this.#remap(value);
    if (value === initial) return value;
    this.#copies ??= new Map();
    const copy = this.#copies.get(value) ?? this.#firstCopyOf(value, counterpartOf(value, initial));
    this.#copies.set(value, copy);
    return copy;
  }

  #firstCopyOf(value: object, counterpart: object | undefined): unknown {
    const kind = kindOf(value);
    if (value instanceof ArrayBuffer) return value.slice(0);
    if (kind === 'code' || kind === 'opaque') return counterpart ?? value;
    if (kind === 'shared' || isConstant(value)) return value;
    if (counterpart && isCollectionOfCode(value)) return counterpart;
    const matches = counterpart && isClassInstance(value) && matchData(value, counterpart, this.#remap);
    if (matches) {
      for (const [part, match] of matches) if (!this.#copies?.has(part)) this.#copies?.set(part, match);
      return counterpart;
    }
    const shell = emptyLike(value);
    this.#unfilled ??= [];
    this.#unfilled.push([value, shell, counterpart]);
    return shell;
  }

  #fill(source: object, target: object, counterpart: object | undefined): void {
    if (Array.isArray(source)) {
      const initial = counterpart as unknown[] | undefined;
      for (const [i, item] of source.entries()) (target as unknown[]).push(this.#copyOf(item, initial?.[i]));
    } else if (source instanceof Map) {
      const initial = counterpart as typeof source | undefined;
      for (const [key, item] of source)
        (target as typeof source).set(this.#copyOf(key, undefined), this.#copyOf(item, initial?.get(key)));
    } else if (source instanceof Set) {
      for (const item of source) (target as typeof source).add(this.#copyOf(item, undefined));
    } else if (!ArrayBuffer.isView(source))
      this.#fillObject(source as Fields, target as Fields, counterpart as Fields | undefined);
  }

  #fillObject(source: Fields, target: Fields, counterpart: Fields | undefined): void {
    this.#sendFinalMessages(source, target);
    const serialized = new Set(serializedFieldsOf(source));
    for (const key of new Set([...Object.keys(source), ...serialized])) {
      const constructed = Object.hasOwn(target, key);
      let value = source[key];
      if (serialized.has(key))
        value = this.#copyOf(value, counterpart ? counterpart[key] : constructed ? target[key] : undefined);
      // Code that the copy's own constructor has made again is bound to the copy. Other code came from outside.
      else if (constructed && (!isCode(value) || String(target[key]) === String(value))) continue;
      else if (counterpart) value = counterpart[key];
      if (!Object.hasOwn(source, key)) this.#setLater(source, target, key, value);
      else Object.defineProperty(target, key, { value, writable: true, enumerable: true, configurable: true });
    }
  }

  /** Unity's ISerializationCallbackReceiver. */
  #sendFinalMessages(source: Receiver, target: Receiver): void {
    if (typeof source.OnBeforeSerialize === 'function') source.OnBeforeSerialize();
    if (typeof source.OnAfterDeserialize === 'function') this.#later(() => target.OnAfterDeserialize?.());
  }

  #setLater(source: object, target: object, key: string, value: unknown): void {
    if (key in source) this.#later(() => Reflect.set(target, key, value));
  }

  #later(call: () => void): void {
    this.#finalCalls ??= [];
    this.#finalCalls.push(call);
  }
}

function emptyLike(source: object): object {
  const prototype: object | null = Object.getPrototypeOf(source);
  if (source instanceof DataView) return new DataView(source.buffer.slice(0), source.byteOffset, source.byteLength);
  if (ArrayBuffer.isView(source)) return Uint8Array.prototype.slice.call(source);
  if (source instanceof Date) return new Date(source);
  if (Array.isArray(source)) return Object.setPrototypeOf([], prototype);
  if (source instanceof Map) return Object.setPrototypeOf(new Map(), prototype);
  if (source instanceof Set) return Object.setPrototypeOf(new Set(), prototype);
  return constructed(prototype) ?? Object.create(prototype);
}

/** As in Unity, a constructor without parameters is run. That is what sets up `#private` and arrow-function fields. */
function constructed(prototype: object | null): object | undefined {
  const type = prototype?.constructor;
  if (typeof type !== 'function' || type.prototype !== prototype || type.length > 0) return undefined;
  try {
    const instance = construct(type as new () => object);
    return Object.isExtensible(instance) ? instance : undefined;
  } catch {
    return undefined;
  }
}
