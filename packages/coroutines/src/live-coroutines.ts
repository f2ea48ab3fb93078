import type { Coroutine } from './coroutine.js';
import { CoroutineIndex } from './coroutine-index.js';
import { type RoutineIterator, sourceOf } from './routine.js';

/** A search that passes over more coroutines than this makes an index for the next one. */
const shortSearch = 32;

/** The live coroutines of each entity, as linked lists, so that one ends in constant time. */
export class LiveCoroutines {
  count = 0;
  readonly #first: (Coroutine | null)[] = [];
  readonly #indexes = new Map<number, CoroutineIndex>();

  firstOf(entity: number): Coroutine | null {
    return entity < this.#first.length ? this.#first[entity] : null;
  }

  /** One more than the highest entity that has had a coroutine. */
  get end(): number {
    return this.#first.length;
  }

  add(coroutine: Coroutine): void {
    const first = this.#first;
    const entity = coroutine.$entity;
    // Writing far past the end would turn the array into a hash table.
    while (first.length <= entity) first.push(null);
    const next = first[entity];
    coroutine.$next = next;
    if (next) next.$previous = coroutine;
    first[entity] = coroutine;
    this.count++;
    this.#indexOf(entity)?.add(coroutine);
  }

  remove(coroutine: Coroutine): void {
    const { $previous: previous, $next: next } = coroutine;
    if (previous) previous.$next = next;
    else this.#first[coroutine.$entity] = next;
    if (next) next.$previous = previous;
    coroutine.$previous = coroutine.$next = null;
    this.count--;
    this.#indexOf(coroutine.$entity)?.remove(coroutine);
    if (!previous && !next && this.#indexes.size > 0) this.#indexes.delete(coroutine.$entity);
  }

  /** Call when a coroutine has begun to run a routine that it yielded. */
  noteEntered(coroutine: Coroutine): void {
    this.#indexOf(coroutine.$entity)?.link(sourceOf(coroutine.$iterator as RoutineIterator), coroutine);
  }

  /** Call before it goes back from that routine. */
  noteLeaving(coroutine: Coroutine): void {
    this.#indexOf(coroutine.$entity)?.unlink(sourceOf(coroutine.$iterator as RoutineIterator), coroutine);
  }

  /** The entity's coroutines that match. `key` is an owner, a name or a routine that they all have, if there is one. */
  find(entity: number, key: object | string | null, matches: (coroutine: Coroutine) => boolean): Coroutine[] {
    const index = this.#indexOf(entity);
    if (index && key !== null) return [...index.find(key)].filter(matches);
    const found: Coroutine[] = [];
    let passedOver = 0;
    for (let coroutine = this.firstOf(entity); coroutine; coroutine = coroutine.$next) {
      if (matches(coroutine)) found.push(coroutine);
      else passedOver++;
    }
    if (passedOver > shortSearch) this.#makeIndex(entity);
    return found;
  }

  #indexOf(entity: number): CoroutineIndex | undefined {
    return this.#indexes.size === 0 ? undefined : this.#indexes.get(entity);
  }

  #makeIndex(entity: number): void {
    const index = new CoroutineIndex();
    for (let coroutine = this.firstOf(entity); coroutine; coroutine = coroutine.$next) index.add(coroutine);
    this.#indexes.set(entity, index);
  }
}
