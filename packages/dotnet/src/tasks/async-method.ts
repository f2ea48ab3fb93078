/** Runs C#'s async methods, which are generators here: JavaScript's `await` pauses even for what has ended, and C#'s does not. */

import { AsyncOperation, type Routine } from '#coroutines';
import { ambient } from '#ecs-core';
import { EngineObject, OperationCanceledException } from '#facade';
import { Awaitable, AwaitableCompletionSource, Debug } from '#services';
import { NullReferenceException } from '../exceptions.js';
import { UntranslatedError } from '../loading/failures.js';
import { following, knownStates, newTask, TaskState } from './task-state.js';

/** The state of this wait. The engine's waits are checked each time, as their token may have been cancelled since. */
function stateOfWait(awaited: PromiseLike<unknown> | null): TaskState {
  const known = awaited && knownStates.get(awaited);
  if (known) return known;
  const state = new TaskState();
  if (!awaited) state.fail(new NullReferenceException());
  else if (awaited instanceof AsyncOperation && awaited.isDone) state.end(undefined);
  else if (awaited instanceof Awaitable && awaited.IsCompleted) {
    try {
      state.end(awaited.GetAwaiter().GetResult());
    } catch (error) {
      state.fail(error);
    }
  } else return following(awaited);
  return state;
}

function run(steps: Iterator<unknown>, state: TaskState, awaited?: TaskState): void {
  for (let last = awaited; ; ) {
    let step: IteratorResult<unknown>;
    try {
      step = last?.isFailed ? (steps as Generator).throw(last.value) : steps.next(last?.value);
    } catch (error) {
      state.fail(error);
      return;
    }
    if (step.done) {
      state.end(step.value);
      return;
    }
    const next = stateOfWait(step.value as PromiseLike<unknown> | null);
    next.isAwaited = true;
    if (!next.isEnded) {
      next.whenEnded(() => run(steps, state, next));
      return;
    }
    last = next;
  }
}

const reported = /* @__PURE__ */ new WeakSet<object>();

function report(error: unknown, self: unknown): void {
  if (error instanceof OperationCanceledException || reported.has(error as object)) return;
  if (error instanceof UntranslatedError) reported.add(error);
  if (ambient.core) Debug.LogException(error, self instanceof EngineObject ? self : null);
  else void Promise.reject(error);
}

/** The body of an `async Task` method. It runs at once, until it awaits something that has not ended. */
export function asyncTask<Self, T>(self: Self, body: (this: Self) => Routine<T>): Promise<T> {
  return newTask((state) => {
    // A task that is dropped hides its exception, but it must not hide code that is missing.
    state.whenEnded(() => state.isFailed && state.value instanceof UntranslatedError && report(state.value, self));
    run(body.call(self), state);
  });
}

/** The body of an `async void` method, whose exception is logged. */
export function asyncVoid<Self>(self: Self, body: (this: Self) => Routine): void {
  const state = new TaskState();
  state.whenEnded(() => state.isFailed && report(state.value, self));
  run(body.call(self), state);
}

/** The body of an `async Awaitable` method, whose exception is logged unless something awaits it. */
export function asyncAwaitable<Self, T>(self: Self, body: (this: Self) => Routine<T>): Awaitable<T> {
  const source = new AwaitableCompletionSource<T>();
  const { Awaitable: awaitable } = source;
  const state = new TaskState();
  knownStates.set(awaitable, state);
  state.whenEnded(() => {
    if (!state.isFailed) return source.TrySetResult(state.value as T);
    // If it fails at once, its caller has yet to await it.
    queueMicrotask(() => state.isAwaited || report(state.value, self));
    return source.TrySetException(state.value);
  });
  run(body.call(self), state);
  return awaitable;
}
