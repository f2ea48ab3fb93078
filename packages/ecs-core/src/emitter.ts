import { describeValue } from './describe-value.js';
import { Listeners } from './listeners.js';

/** An event of the engine. `add` and `remove` stand for C#'s `+=` and `-=`. */
export interface EngineEvent<Args extends unknown[]> {
  /** Subscribes a listener. A method needs its object as `target`: `add(this.OnLoaded, this)`. */
  add(listener: (...args: Args) => void, target?: object): void;
  /** Unsubscribes what `add` was given. If it was added twice, one stays. */
  remove(listener: (...args: Args) => void, target?: object): void;
}

export class Emitter<Args extends unknown[]> implements EngineEvent<Args> {
  #listeners: Listeners<(...args: Args) => unknown> | undefined;

  add(listener: (...args: Args) => void, target?: object): void {
    if (typeof listener !== 'function')
      throw new TypeError(`A listener must be a function, not ${describeValue(listener)}.`);
    this.#listeners ??= new Listeners();
    this.#listeners.add(listener, target);
  }

  remove(listener: (...args: Args) => void, target?: object): void {
    this.#listeners?.remove(listener, target);
  }

  clear(): void {
    this.#listeners = undefined;
  }

  /** Calls every listener, and returns false if any returned false. One that throws is logged, and the others still run. */
  emit(log: { exception(error: unknown): void }, ...args: Args): boolean {
    let noneRefused = true;
    if (!this.#listeners) return noneRefused;
    for (const { call, target } of this.#listeners.current) {
      try {
        if (call.apply(target, args) === false) noneRefused = false;
      } catch (error) {
        log.exception(error);
      }
    }
    return noneRefused;
  }
}
