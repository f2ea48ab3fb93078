import { coreOf, describeValue, EcsWorld } from '#ecs-core';
import { Coroutine } from './coroutine.js';
import type { AnyRoutine } from './routine.js';
import { checkRoutine, Scheduler } from './scheduler.js';

/** Coroutines for plain entities. They run in the world's player loop, and end when their entity is destroyed. */
export class CoroutineScheduler {
  readonly #world: EcsWorld;
  readonly #scheduler: Scheduler;

  /** Adds the delayed passes to the world's loop, unless they are there. */
  constructor(world: EcsWorld) {
    if (!(world instanceof EcsWorld))
      throw new TypeError(`A CoroutineScheduler needs a world, not ${describeValue(world)}.`);
    this.#world = world;
    this.#scheduler = coreOf(world).services.get(Scheduler);
  }

  /** How many coroutines in the world are running or waiting. */
  get count(): number {
    return this.#scheduler.count;
  }

  /** How many entries the world's delay queue holds. Cancelled ones stay below about half of them. */
  get queued(): number {
    return this.#scheduler.queue.length;
  }

  /** Runs a routine to its first yield; null if it ends before one. A `name` lets `stop` find it. */
  start(entity: number, routine: AnyRoutine, name?: string): Coroutine | null {
    coreOf(this.#world).checkNotDisposed();
    if (!this.#world.entityExists(entity)) {
      throw new RangeError(
        `A coroutine needs a live entity, and ${describeValue(entity)} is none. Use world.createEntity().`,
      );
    }
    checkRoutine(routine, `Entity ${entity}`);
    return this.#scheduler.start(entity, routine, null, name ?? null);
  }

  /** Stops a coroutine by its handle. */
  stop(coroutine: Coroutine | null): void;
  /** Stops the entity's coroutines that have this name, or that run this routine. */
  stop(entity: number, what: string | AnyRoutine): void;
  stop(target: Coroutine | number | null, what?: string | AnyRoutine): void {
    if (typeof target === 'number' && what !== undefined) this.#scheduler.stopMatching(target, what, null);
    else if (target !== null && !(target instanceof Coroutine && this.#scheduler.stopHandle(target, null))) {
      throw new TypeError(
        `Cannot stop ${describeValue(target)}. Pass a coroutine of this world, or an entity and a name.`,
      );
    }
  }

  /** Stops all of an entity's coroutines. */
  stopAll(entity: number): void {
    this.#scheduler.stopAll(entity);
  }
}
