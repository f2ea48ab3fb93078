import type { Core } from '../core.js';
import { enter, leave } from '../current-world.js';

type Observer = (entity: number) => unknown;

/** Holds the calls of onAdd and onRemove observers until the change that caused them is complete. */
export class ObserverQueue {
  readonly #core: Core;
  /** By entity, so that each entity's calls keep their order however observers nest. */
  readonly #calls = new Map<number, (() => void)[]>();
  /** The entities that got a call since `deliver` last began. */
  readonly #recent: number[] = [];

  constructor(core: Core) {
    this.#core = core;
  }

  /** Takes the place of one of a query's two lists of observers. Nothing is queued for the entities in `muted`. */
  createObservable(muted: { has(entity: number): boolean }) {
    const observers = new Set<Observer>();
    return {
      subscribe: (observer: Observer) => {
        observers.add(observer);
        return () => void observers.delete(observer);
      },
      notify: (entity: number) => {
        if (observers.size === 0 || muted.has(entity)) return;
        const calls = this.#calls.get(entity) ?? [];
        for (const observer of observers) calls.push(() => observers.has(observer) && observer(entity));
        this.#calls.set(entity, calls);
        this.#recent.push(entity);
      },
    };
  }

  deliver(): void {
    if (this.#recent.length > 0) for (const entity of this.#recent.splice(0)) this.deliverFor(entity);
  }

  deliverFor(entity: number): void {
    for (let calls = this.#calls.get(entity); calls; calls = this.#calls.get(entity)) {
      if (calls.length === 1) this.#calls.delete(entity);
      this.call(calls.shift() as () => void);
    }
  }

  /** Calls a user's function as a script's callback is called: in its world, and with what it throws logged. */
  call(callback: () => void): void {
    const { nesting, log } = this.#core;
    if (!nesting.enter(null)) return;
    const previous = enter(this.#core);
    try {
      callback();
    } catch (error) {
      log.exception(error, undefined, 'a bitecs observer');
    } finally {
      nesting.leave();
      leave(previous);
    }
  }
}
