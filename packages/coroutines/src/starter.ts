/*
 * Starts coroutines, and keeps a long chain, in which each starts the next, from overflowing the call stack.
 *
 * A new coroutine normally runs at once, inside the one that started it. Past a depth limit it is postponed until the
 * outermost start is about to return. By then each routine above has yielded its handle, so a chain of `yield
 * StartCoroutine(...)` behaves the same. The limits are constants, so every JavaScript engine gives one order.
 */
import { ambient, type Core } from '#ecs-core';
import type { Coroutine } from './coroutine.js';
import type { Runner } from './runner.js';

/** Well within the call stack. */
const depthLimit = 256;
/** Lower once a chain is known to be long, which avoids the stack checks that `Nesting` makes for deep calls. */
const depthLimitInLongChain = 8;
const chainLimit = 250_000;

export class Starter {
  readonly #core: Core;
  readonly #runner: Runner;
  readonly #postponed: Coroutine[] = [];
  #depth = 0;
  /** The starts since the first that was postponed. */
  #chainLength = 0;

  constructor(core: Core, runner: Runner) {
    this.#core = core;
    this.#runner = runner;
  }

  /** Returns false if the coroutine has ended without a yield, or was refused. */
  start(coroutine: Coroutine): boolean {
    const isInLongChain = this.#postponed.length > 0;
    if (isInLongChain && ++this.#chainLength > chainLimit) return this.#refuse(coroutine);
    this.#runner.live.add(coroutine);
    if (this.#depth >= (isInLongChain ? depthLimitInLongChain : depthLimit)) {
      this.#postponed.push(coroutine);
      return true;
    }
    this.#depth++;
    try {
      const yielded = this.#runner.begin(coroutine);
      if (this.#depth === 1 && this.#postponed.length > 0) this.#beginPostponed();
      return yielded;
    } finally {
      this.#depth--;
    }
  }

  #beginPostponed(): void {
    // The list grows meanwhile.
    for (const coroutine of this.#postponed) {
      if (coroutine.$cancelled) continue;
      const waiter = coroutine.$waiter;
      coroutine.$waiter = null;
      ambient.core = this.#core;
      // The waiting coroutine gets what an immediate start would have returned: null, if the routine never yielded.
      const value = this.#runner.begin(coroutine) ? coroutine : null;
      if (waiter) this.#runner.follow(waiter, { value });
    }
    this.#postponed.length = this.#chainLength = 0;
  }

  #refuse({ $owner: owner }: Coroutine): false {
    if (this.#chainLength > chainLimit + 1) return false;
    const error = new RangeError(
      `Coroutines have started one another ${chainLimit} times without a wait, and the rest are skipped. Look for a recursion: one that starts itself before its first yield.`,
    );
    this.#core.log.exception(error, owner ?? undefined);
    return false;
  }
}
