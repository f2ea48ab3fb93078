import { ambient } from '#ecs-core';
import { Awaitable, type CancellationToken, OperationCanceledException, Time } from '#facade';
import { AggregateException, type Exception, InvalidOperationException } from '../exceptions.js';
import { toException } from '../loading/failures.js';
import type { TimeSpan } from '../time/time-span.js';

interface Outcome {
  ended: boolean;
  failed?: boolean;
  value?: unknown;
}

const outcomes = /* @__PURE__ */ new WeakMap<object, Outcome>();

/** A promise does not show its state, so it is watched from the first time that someone asks. */
function outcomeOf(task: Promise<unknown>): Outcome {
  const known = outcomes.get(task);
  if (known) return known;
  const outcome: Outcome = { ended: false };
  outcomes.set(task, outcome);
  task.then(
    (value) => Object.assign(outcome, { ended: true, value }),
    (value) => Object.assign(outcome, { ended: true, failed: true, value }),
  );
  return outcome;
}

/** The members of .NET's `Task`, which is a promise here. There is one thread, so nothing can block on one. */
export class Tasks {
  /** Gives the task back, and from now on knows when it has ended. */
  static watch<T extends Promise<unknown> | null>(task: T): T {
    if (task) outcomeOf(task);
    return task;
  }

  /** One that has ended. */
  static CompletedTask(): Promise<void> {
    return Tasks.FromResult(undefined);
  }

  /** One that has ended with a result. */
  static FromResult<T>(value: T): Promise<T> {
    const task = Promise.resolve(value);
    outcomes.set(task, { ended: true, value });
    return task;
  }

  /** Ends in the next frame, as in Unity, or at once if there is no world. */
  static async Yield(): Promise<void> {
    await (ambient.core ? Awaitable.NextFrameAsync() : null);
  }

  /** Waits in the world's unscaled time, so that runs repeat, or in real time if there is no world. -1 is for ever. */
  static async Delay(delay: number | TimeSpan, token?: CancellationToken): Promise<void> {
    const milliseconds = typeof delay === 'number' ? delay : delay.TotalMilliseconds;
    if (ambient.core) {
      const end = milliseconds < 0 ? Infinity : Time.unscaledTime + milliseconds / 1000;
      while (Time.unscaledTime < end) await Awaitable.NextFrameAsync(token);
    } else {
      await new Promise<void>((resolve) => {
        if (milliseconds >= 0) setTimeout(resolve, milliseconds);
        token?.Register(resolve);
      });
    }
    token?.ThrowIfCancellationRequested();
  }

  /** Runs the work soon, on the only thread. */
  static async Run<T>(work: () => T | Promise<T>, token?: CancellationToken): Promise<T> {
    await null;
    token?.ThrowIfCancellationRequested();
    return work();
  }

  /** Ends when all have, with their results or the first one's failure. */
  static async WhenAll<T>(tasks: Iterable<Promise<T>>): Promise<T[]> {
    const results = await Promise.allSettled(Array.from(tasks, Tasks.watch));
    return results.map((result) => {
      if (result.status === 'rejected') throw result.reason;
      return result.value;
    });
  }

  /** Calls `next` with the task once it has ended, in any way. */
  static async ContinueWith<T, U>(task: Promise<T>, next: (task: Promise<T>) => U): Promise<U> {
    outcomeOf(task);
    await Promise.allSettled([task]);
    return next(task);
  }

  /** Whether it has ended. For a promise that nothing has watched, the first call gives false. */
  static IsCompleted(task: Promise<unknown>): boolean {
    return outcomeOf(task).ended;
  }

  /** Whether it has ended without an exception. */
  static IsCompletedSuccessfully(task: Promise<unknown>): boolean {
    return outcomeOf(task).ended && !outcomeOf(task).failed;
  }

  /** Whether it ended with an `OperationCanceledException`. */
  static IsCanceled(task: Promise<unknown>): boolean {
    return outcomeOf(task).value instanceof OperationCanceledException;
  }

  /** Whether it ended with another exception. */
  static IsFaulted(task: Promise<unknown>): boolean {
    return outcomeOf(task).failed === true && !Tasks.IsCanceled(task);
  }

  /** What it failed with, or null. */
  static Exception(task: Promise<unknown>): AggregateException | null {
    return Tasks.IsFaulted(task) ? new AggregateException(toException(outcomeOf(task).value)) : null;
  }

  /** The result of one that is known to have ended. */
  static Result<T>(task: Promise<T>): T {
    const { ended, failed, value } = outcomeOf(task);
    if (!ended) throw new InvalidOperationException('There is one thread, so it cannot wait for a task. Use await.');
    if (failed) throw new AggregateException(toException(value));
    return value as T;
  }
}

/** A task that is ended by hand. */
export class TaskCompletionSource<T> {
  /** What to await. */
  readonly Task: Promise<T>;
  readonly #outcome: Outcome;
  #resolve!: (value: T) => void;
  #reject!: (error: unknown) => void;

  constructor() {
    this.Task = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    this.#outcome = outcomeOf(this.Task);
  }

  /** Ends it with a result, unless it has ended. */
  TrySetResult(value: T): boolean {
    return this.#end(value, false);
  }

  /** Ends it with an exception, unless it has ended. */
  TrySetException(exception: Exception): boolean {
    return this.#end(exception, true);
  }

  /** Cancels it, unless it has ended. */
  TrySetCanceled(): boolean {
    return this.#end(new OperationCanceledException(), true);
  }

  /** Throws `InvalidOperationException` if it has ended. */
  SetResult(value: T): void {
    if (!this.TrySetResult(value)) refuseSecondEnd();
  }

  /** Throws `InvalidOperationException` if it has ended. */
  SetException(exception: Exception): void {
    if (!this.TrySetException(exception)) refuseSecondEnd();
  }

  /** Throws `InvalidOperationException` if it has ended. */
  SetCanceled(): void {
    if (!this.TrySetCanceled()) refuseSecondEnd();
  }

  #end(value: unknown, failed: boolean): boolean {
    if (this.#outcome.ended) return false;
    Object.assign(this.#outcome, { ended: true, failed, value });
    if (failed) this.#reject(value);
    else this.#resolve(value as T);
    return true;
  }
}

function refuseSecondEnd(): never {
  throw new InvalidOperationException(
    'An attempt was made to transition a task to a final state when it had already completed.',
  );
}
