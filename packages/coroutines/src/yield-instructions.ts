import { currentCore, deadlineTicks, describeValue, reachedTicks } from '#ecs-core';
import type { IEnumerator } from './routine.js';

/** The base of the things that the scheduler itself knows how to wait for. */
export abstract class YieldInstruction {}

/** Waits for scaled time, counted from the start of the yielding frame. One instance can be shared and reused. */
export class WaitForSeconds extends YieldInstruction {
  /** The length of the wait. */
  declare readonly seconds: number;

  constructor(seconds: number) {
    super();
    if (typeof seconds !== 'number') refuseSeconds('WaitForSeconds', seconds);
    this.seconds = seconds;
  }
}

/** Waits until the end of the next fixed step. */
export class WaitForFixedUpdate extends YieldInstruction {}

/** Waits until the end of this frame. It works without rendering too. */
export class WaitForEndOfFrame extends YieldInstruction {}

/** Extend this to wait for a condition of your own. It is asked at the yield, and then once a frame after Update. */
export abstract class CustomYieldInstruction implements IEnumerator {
  /** True while the coroutine should go on waiting. */
  abstract get keepWaiting(): boolean;

  /** Always null: the condition is asked again in the next frame. */
  get Current(): unknown {
    return null;
  }

  /** The same as `keepWaiting`. */
  MoveNext(): boolean {
    const waits: unknown = this.keepWaiting;
    if (typeof waits !== 'function' && (waits !== undefined || 'keepWaiting' in this)) return Boolean(waits);
    throw new TypeError(
      `${describeValue(this.constructor)} needs keepWaiting as a property: get keepWaiting() { ... }.`,
    );
  }

  /** Does nothing, unless overridden. */
  Reset(): void {}
}

/** Waits until a function returns true. */
export class WaitUntil extends CustomYieldInstruction {
  readonly #predicate: () => unknown;

  constructor(predicate: () => unknown) {
    super();
    this.#predicate = checkPredicate('WaitUntil', predicate);
  }

  /** True until the function returns true. */
  get keepWaiting(): boolean {
    return !this.#predicate();
  }
}

/** Waits while a function returns true. */
export class WaitWhile extends CustomYieldInstruction {
  readonly #predicate: () => unknown;

  constructor(predicate: () => unknown) {
    super();
    this.#predicate = checkPredicate('WaitWhile', predicate);
  }

  /** True while the function returns true. */
  get keepWaiting(): boolean {
    return Boolean(this.#predicate());
  }
}

/** Waits for unscaled time, counted from the yield. One instance can be shared and reused. */
export class WaitForSecondsRealtime extends CustomYieldInstruction {
  /** The length of the wait. A change applies to later yields. */
  waitTime: number;
  /** In ticks of unscaled time. */
  $deadline: number | undefined;

  constructor(seconds: number) {
    super();
    if (typeof seconds !== 'number') refuseSeconds('WaitForSecondsRealtime', seconds);
    this.waitTime = seconds;
  }

  /** Starts the wait when first read, and is true until it is over. */
  get keepWaiting(): boolean {
    const now = currentCore().clock.unscaledTime;
    this.$deadline ??= this.waitTime > 0 ? deadlineTicks(now, this.waitTime) : 0;
    if (reachedTicks(now) < this.$deadline) return true;
    this.Reset();
    return false;
  }

  /** Makes the next read of `keepWaiting` start the wait afresh. */
  override Reset(): void {
    this.$deadline = undefined;
  }
}

function refuseSeconds(instruction: string, seconds: unknown): never {
  throw new TypeError(`${instruction} needs a number of seconds, not ${describeValue(seconds)}.`);
}

function checkPredicate(instruction: string, predicate: () => unknown): () => unknown {
  if (typeof predicate === 'function') return predicate;
  throw new TypeError(`${instruction} needs a function, not ${describeValue(predicate)}. Write () => condition.`);
}
