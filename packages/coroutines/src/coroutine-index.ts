import { ChurnMap } from '#ecs-core';
import type { Coroutine } from './coroutine.js';
import { type RoutineIterator, sourceOf } from './routine.js';

/** One entity's coroutines by what a script may stop them by: an owner, a name, or a routine at any depth. */
export class CoroutineIndex {
  readonly #byKey = new ChurnMap<object | string, Set<Coroutine>>();

  find(key: object | string): Iterable<Coroutine> {
    return this.#byKey.get(key) ?? [];
  }

  add(coroutine: Coroutine): void {
    for (const key of keysOf(coroutine)) this.link(key, coroutine);
  }

  remove(coroutine: Coroutine): void {
    for (const key of keysOf(coroutine)) this.unlink(key, coroutine);
  }

  link(key: object | string, coroutine: Coroutine): void {
    this.#byKey.set(key, (this.#byKey.get(key) ?? new Set<Coroutine>()).add(coroutine));
  }

  unlink(key: object | string, coroutine: Coroutine): void {
    const coroutines = this.#byKey.get(key);
    if (coroutines?.delete(coroutine) && coroutines.size === 0) this.#byKey.delete(key);
  }
}

function keysOf({ $owner: owner, $name: name, $iterator: iterator, $outer: outer }: Coroutine): (object | string)[] {
  const routines = [iterator as RoutineIterator, ...(outer ?? [])].map(sourceOf);
  return [owner, name, ...routines].filter((key) => key !== null);
}
