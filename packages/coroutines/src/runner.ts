/*
 * Runs a coroutine until it has to wait.
 *
 * A yielded iterator is not a coroutine of its own: it is pushed on the stack of the one that yielded it. Children,
 * parents and waiters are all followed in one loop, so no depth of nesting can overflow the call stack.
 */
import { ambient, type Core } from '#ecs-core';
import { AsyncOperation } from './async-operation.js';
import { Coroutine } from './coroutine.js';
import { Inbox } from './inbox.js';
import { LiveCoroutines } from './live-coroutines.js';
import type { DelayQueue } from './queue/delay-queue.js';
import type { Step } from './queue/task.js';
import {
  type AnyRoutine,
  asyncGeneratorAdvice,
  isAsyncGenerator,
  isRoutine,
  isRoutineResult,
  iteratorOf,
  type RoutineIterator,
  sourceOf,
} from './routine.js';
import { routineName } from './routine-name.js';
import {
  WaitForEndOfFrame,
  WaitForFixedUpdate,
  WaitForSeconds,
  WaitForSecondsRealtime,
  YieldInstruction,
} from './yield-instructions.js';

type Advance = (iterator: RoutineIterator) => Step;

type Outcomes = [onDone: (value: unknown) => void, onFailed: (error: unknown) => void];

interface Thenable extends PromiseLike<unknown> {
  /** An Awaitable calls back at its own point of the frame, and needs no Inbox. False if it is of another world. */
  $thenInFrame?(core: Core, ...outcomes: Outcomes): boolean;
}

const next: Advance = (iterator) => iterator.next();

/** A routine that calls itself without end would otherwise eat all memory. */
const nestingLimit = 2_000_000;

export class Runner {
  readonly live = new LiveCoroutines();
  readonly #core: Core;
  readonly #queue: DelayQueue;
  readonly #inbox: Inbox;
  readonly #warnedOf = new WeakSet<object>();

  constructor(core: Core, queue: DelayQueue) {
    this.#core = core;
    this.#queue = queue;
    this.#inbox = core.services.get(Inbox);
  }

  /** Runs a new coroutine to its first yield, and returns whether it got to one. */
  begin(coroutine: Coroutine): boolean {
    const { nesting } = this.#core;
    if (!nesting.enter(coroutine.$owner)) {
      this.stop(coroutine);
      return false;
    }
    try {
      const step = this.#advance(coroutine, next);
      const yielded = step !== null && !step.done;
      this.follow(coroutine, step);
      return yielded;
    } finally {
      nesting.leave();
    }
  }

  resume(coroutine: Coroutine): void {
    this.follow(coroutine, this.#advance(coroutine, next));
  }

  /** Ends a coroutine without resuming its waiter, which can then never go on, and so is stopped too. */
  stop(coroutine: Coroutine): void {
    for (let stopped: Coroutine | null = coroutine; stopped?.$runner; ) {
      const waiter: Coroutine | null = this.#release(stopped);
      this.#queue.cancelStepped(stopped);
      stopped = waiter;
    }
  }

  fail(coroutine: Coroutine, error: unknown, owner: object | null): void {
    this.stop(coroutine);
    this.#core.log.exception(
      error,
      owner ?? undefined,
      owner ? undefined : `a coroutine of entity ${coroutine.$entity}`,
    );
  }

  /** One step of the innermost routine; null if it threw. */
  #advance(coroutine: Coroutine, advance: Advance): Step | null {
    const owner = coroutine.$owner;
    try {
      if (this.#core.profiler.active) return this.#advanceTimed(coroutine, advance);
      const step = advance(coroutine.$iterator as RoutineIterator);
      if (typeof step === 'object' && step !== null) return step;
      throw new TypeError(`${describe(coroutine)} has a next() that gave ${step}. Return { value, done }.`);
    } catch (error) {
      this.fail(coroutine, error, owner);
      return null;
    }
  }

  #advanceTimed(coroutine: Coroutine, advance: Advance): Step {
    const iterator = coroutine.$iterator as RoutineIterator;
    const name = routineName(iterator, coroutine.$owner);
    const start = performance.now();
    try {
      return advance(iterator);
    } finally {
      this.#core.profiler.tally('coroutine', name, start);
    }
  }

  /** Acts on a step, and takes further ones for as long as nothing has to be waited for. */
  follow(first: Coroutine, firstStep: Step | null): void {
    let coroutine = first;
    let childIsNew = false;
    for (let step = firstStep; step !== null && !coroutine.$cancelled; step = this.#advance(coroutine, next)) {
      const iterator = coroutine.$iterator;
      if (!step.done) {
        if (this.#waits(coroutine, step.value)) return;
        childIsNew ||= coroutine.$iterator !== iterator;
      } else if (coroutine.$outer?.length) {
        this.live.noteLeaving(coroutine);
        coroutine.$iterator = coroutine.$outer.pop() as RoutineIterator;
        // As in Unity, the parent waits a frame even if the nested routine never yielded.
        if (childIsNew) {
          this.#nextFrame(coroutine);
          return;
        }
      } else {
        const waiter = this.#release(coroutine);
        if (!waiter || waiter.$cancelled) return;
        coroutine = waiter;
      }
      ambient.core = this.#core;
    }
  }

  /** Sets up the wait for a yielded value. False means that the coroutine goes on at once. */
  #waits(coroutine: Coroutine, value: unknown): boolean {
    const queue = this.#queue;
    if (typeof value === 'function') this.#warnOfFunction(coroutine, value);
    else if (typeof value !== 'object' || value === null) this.#nextFrame(coroutine);
    else if (value instanceof WaitForSeconds) this.#sleep(coroutine, value.seconds);
    else if (value instanceof WaitForFixedUpdate) queue.nextFixedUpdate(coroutine);
    else if (value instanceof WaitForEndOfFrame) queue.endOfFrame(coroutine);
    else if (value instanceof Coroutine) return this.#waitsForCoroutine(coroutine, value);
    else if (value instanceof AsyncOperation) this.#waitForOperation(coroutine, value);
    else if (isRoutine(value)) return this.#waitsForChild(coroutine, value);
    else if (isThenable(value)) Runner.#waitForPromise(coroutine, value, this.#core);
    else if (isAsyncGenerator(value)) this.#stopWithError(coroutine, `what it yielded ${asyncGeneratorAdvice}`);
    else this.#nextFrame(coroutine);
    return true;
  }

  /** Waits a frame, as for any unknown value, and warns of two sure mistakes: a class without `new`, an uncalled generator. */
  #warnOfFunction(coroutine: Coroutine, value: object & { readonly name: string; readonly prototype?: object }): void {
    this.#nextFrame(coroutine);
    const isClass = value.prototype instanceof YieldInstruction;
    if ((!isClass && !isRoutineResult(value.prototype)) || this.#warnedOf.has(value)) return;
    this.#warnedOf.add(value);
    const meant = isClass ? `new ${value.name}()` : `${value.name}()`;
    this.#core.log.warning(
      `${describe(coroutine)} yielded ${value.name} itself, which only waits a frame. Yield ${meant}.`,
      coroutine.$owner ?? undefined,
    );
  }

  #nextFrame(coroutine: Coroutine): void {
    this.#queue.nextFrame(coroutine, coroutine.$iterator);
  }

  #sleep(coroutine: Coroutine, seconds: number): void {
    if (Number.isNaN(seconds))
      this.#stopWithError(coroutine, 'it waits for NaN seconds. Check how the delay is computed.');
    else this.#queue.sleep(coroutine, seconds, coroutine.$iterator);
  }

  #waitsForCoroutine(coroutine: Coroutine, awaited: Coroutine): boolean {
    if (awaited.$cancelled) return false;
    if (awaited.$runner !== this)
      this.#stopWithError(coroutine, 'it yielded a coroutine of another world. Use WaitUntil.');
    else if (awaited.$waiter && !awaited.$waiter.$cancelled) {
      this.#stopWithError(
        coroutine,
        'another coroutine is already waiting for the one that it yielded. Use WaitUntil.',
      );
    } else if (awaited === coroutine) this.#stopWithError(coroutine, 'it yielded its own handle.');
    else awaited.$waiter = coroutine;
    return true;
  }

  #waitForOperation(coroutine: Coroutine, operation: AsyncOperation): void {
    if (!operation.isDone && (operation.$waiter?.$cancelled ?? true)) {
      operation.$waiter = coroutine;
      return;
    }
    this.#nextFrame(coroutine);
    if (operation.isDone) return;
    this.#core.log.error(
      `${describe(coroutine)} yielded an AsyncOperation that another coroutine is already waiting for, and resumes next frame. Wait for isDone instead.`,
      coroutine.$owner ?? undefined,
    );
  }

  #waitsForChild(coroutine: Coroutine, child: AnyRoutine): boolean {
    const iterator = coroutine.$iterator as RoutineIterator;
    if (child === sourceOf(iterator)) {
      this.#nextFrame(coroutine);
      this.#core.log.warning(
        `${describe(coroutine)} yielded itself. Yield null to wait a frame.`,
        coroutine.$owner ?? undefined,
      );
      return true;
    }
    coroutine.$outer ??= [];
    if (coroutine.$outer.push(iterator) > nestingLimit) {
      this.#stopWithError(
        coroutine,
        `its routines are nested ${nestingLimit} deep. Look for one that yields itself without end.`,
      );
      return true;
    }
    // Each yield gets its own deadline, so that coroutines can share one instance.
    const isRealtime = child.constructor === WaitForSecondsRealtime;
    coroutine.$iterator = iteratorOf(
      isRealtime ? new WaitForSecondsRealtime((child as WaitForSecondsRealtime).waitTime) : child,
    );
    this.live.noteEntered(coroutine);
    return false;
  }

  /** Static, so that a promise which outlives the world reaches it only through the handle, which is cleared on stop. */
  static #waitForPromise(coroutine: Coroutine, promise: Thenable, core: Core): void {
    const resume = (advance: Advance) => {
      const runner = coroutine.$runner;
      if (runner) runner.follow(coroutine, runner.#advance(coroutine, advance));
    };
    const post = (advance: Advance) => {
      const runner = coroutine.$runner;
      if (runner) runner.#inbox.post(() => resume(advance));
    };
    try {
      if (!promise.$thenInFrame?.(core, ...outcomesTo(resume))) promise.then(...outcomesTo(post));
    } catch (error) {
      post(throwing(error));
    }
  }

  #stopWithError(coroutine: Coroutine, reason: string): void {
    const message = `${describe(coroutine)} will never resume: ${reason}`;
    const owner = coroutine.$owner;
    this.stop(coroutine);
    this.#core.log.error(message, owner ?? undefined);
  }

  /** Clears an ended coroutine's references, and returns the coroutine that waited for it. */
  #release(coroutine: Coroutine): Coroutine | null {
    const waiter = coroutine.$waiter;
    this.live.remove(coroutine);
    coroutine.$runner = coroutine.$iterator = coroutine.$outer = coroutine.$waiter = coroutine.$owner = null;
    return waiter;
  }
}

function isThenable(value: object): value is Thenable {
  return typeof (value as Thenable).then === 'function';
}

function outcomesTo(take: (advance: Advance) => void): Outcomes {
  return [(value) => take((iterator) => iterator.next(value)), (error) => take(throwing(error))];
}

function throwing(error: unknown): Advance {
  return (iterator) => {
    if (!iterator.throw) throw error;
    return iterator.throw(error);
  };
}

function describe({ $owner: owner, $entity: entity }: Coroutine): string {
  return `A coroutine of ${owner ?? `entity ${entity}`}`;
}
