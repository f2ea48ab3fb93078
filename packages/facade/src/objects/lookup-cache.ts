import type { Findable } from '../base/interface.js';
import { addLookupKey, type Keyed, type LookupKey } from '../base/lookup-key.js';
import type { Component } from './component.js';
import type { Engine } from './engine.js';
import type { DestroyRecord } from './engine-object.js';
import { firstComponent, firstWithPrototype } from './lookup.js';
import type { Transform } from './transform/transform.js';

/** What GetComponent gives for one type, by entity; undefined where that is not known. */
export type Answers = (Component | null | undefined)[];

/** The remembered answer, or undefined. Compiled scripts inline this, so it has only plain reads. */
export function cachedComponent(
  home: Engine | DestroyRecord,
  entity: number,
  type: unknown,
): Component | null | undefined {
  const key = (type as Keyed | null)?.$lookupKey;
  return key !== undefined && key.$type === type ? home.$answers[key.$slot]?.[entity] : undefined;
}

/**
 * Remembers what GetComponent found, or that it found nothing, for the types that are asked for again and again. That
 * costs 8 bytes an entity, so a class that is only looked up once in Awake does not qualify.
 */
export class LookupCache {
  readonly #engine: Engine;
  /** By slot, how often each type has been looked up without a cache. */
  readonly #counts: number[] = [];
  readonly #inUse: Answers[] = [];
  /** 1 for each entity that has an answer. */
  #answered!: Uint8Array;

  constructor(engine: Engine) {
    this.#engine = engine;
    engine.core.storage.createTable([Uint8Array]).bind(([answered]) => {
      this.#answered = answered as Uint8Array;
    });
  }

  /** For what `cachedComponent` does not know. */
  find<T>(transform: Transform, type: Findable<T> | string): T | null {
    const key = this.#keyOf(type);
    const prototype = key?.$prototype;
    const found = prototype ? firstWithPrototype(transform, prototype) : firstComponent(transform, type);
    if (key !== undefined) this.#remember(key.$slot, transform.$entity, found as Component | null);
    return found as T | null;
  }

  /** Call when an entity gains or loses a component. */
  forget(entity: number): void {
    if (this.#inUse.length === 0 || this.#answered[entity] === 0) return;
    this.#answered[entity] = 0;
    for (const answers of this.#inUse) if (entity < answers.length) answers[entity] = undefined;
  }

  #keyOf(type: unknown): LookupKey | undefined {
    const key = (type as Keyed | null)?.$lookupKey;
    if (key !== undefined && key.$type === type) return key;
    return this.#engine.types.isComponentClass(type) ? addLookupKey(type) : undefined;
  }

  #remember(slot: number, entity: number, found: Component | null): void {
    const { $answers: all, entities } = this.#engine;
    // Writing far past the end would turn an array into a hash table.
    while (all.length <= slot) {
      all.push(undefined);
      this.#counts.push(0);
    }
    let answers = all[slot];
    if (answers === undefined) {
      if (++this.#counts[slot] <= 2 * entities.end) return;
      answers = all[slot] = [undefined];
      this.#inUse.push(answers);
    }
    while (answers.length <= entity) answers.push(undefined);
    answers[entity] = found;
    this.#answered[entity] = 1;
  }
}
