import type { Routine } from '#coroutines';
import { ambient } from '#ecs-core';
import { type CancellationToken, Time } from '#facade';
import { Awaitable } from '#services';
import { AggregateException, ArgumentException, InvalidOperationException } from '../exceptions.js';
import { toException } from '../loading/failures.js';
import type { TimeSpan } from '../time/time-span.js';
import { asyncTask } from './async-method.js';
import { TaskCanceledException } from './task-completion-source.js';
import { newTask, stateOf, type TaskState } from './task-state.js';

/** How far a task has come. */
export enum TaskStatus {
  /** Never, here. */
  Created,
  /** It has not ended. */
  WaitingForActivation,
  /** Never, here. */
  WaitingToRun,
  /** Never, here. */
  Running,
  /** Never, here. */
  WaitingForChildrenToComplete,
  /** It has its result. */
  RanToCompletion,
  /** It was cancelled. */
  Canceled,
  /** It threw. */
  Faulted,
}

/** What `Task.Factory` is. */
export class TaskFactory {
  /** As `Tasks.Run`, but a task that the work gives is the result, and is not awaited. */
  StartNew<T>(work: () => T, token?: CancellationToken): Promise<T> {
    return startSoon(function* () {
      yield Tasks.CompletedTask();
      return work();
    }, token);
  }
}

/** The members of .NET's `Task`, which is a promise here. There is one thread, so nothing can block on one. */
export class Tasks {
  /** Starts work as `Run` does. */
  static readonly Factory: TaskFactory = /* @__PURE__ */ new TaskFactory();

  /** Gives a promise of your own back, and from now on knows when it has ended. */
  static watch<T extends Promise<unknown> | null>(task: T): T {
    if (task) stateOf(task);
    return task;
  }

  /** One that has ended. */
  static CompletedTask(): Promise<void> {
    return Tasks.FromResult(undefined);
  }

  /** One that has ended with a result. */
  static FromResult<T>(value: T): Promise<T> {
    return newTask((state) => state.end(value));
  }

  /** One that has failed. */
  static FromException<T = never>(exception: unknown): Promise<T> {
    return newTask((state) => state.fail(exception));
  }

  /** One that has been cancelled. */
  static FromCanceled<T = never>(): Promise<T> {
    return Tasks.FromException(new TaskCanceledException());
  }

  /** Ends in the next frame, as in Unity, or soon if there is no world. */
  static Yield(): Promise<void> {
    return asyncTask(undefined, function* () {
      yield ambient.core ? Awaitable.NextFrameAsync() : Promise.resolve();
    });
  }

  /** Waits in the world's unscaled time, so that runs repeat, or in real time if there is no world. -1 is for ever. */
  static Delay(delay: number | TimeSpan, token?: CancellationToken): Promise<void> {
    const milliseconds = typeof delay === 'number' ? delay : delay.TotalMilliseconds;
    const { core } = ambient;
    return newTask((state) => {
      const registration = token?.Register(() => core?.disposed || state.fail(new TaskCanceledException()));
      state.whenEnded(() => registration?.Dispose());
      if (milliseconds === 0) state.end(undefined);
      else if (milliseconds > 0 && core) endAt(Time.unscaledTime + milliseconds / 1000, state);
      else if (milliseconds > 0) setTimeout(() => state.end(undefined), milliseconds);
    });
  }

  /** Runs the work soon, on the only thread, or when its result is asked for. */
  static Run<T>(work: () => T | Promise<T>, token?: CancellationToken): Promise<T> {
    return startSoon(function* () {
      const result = work();
      return (result instanceof Promise ? yield result : result) as T;
    }, token);
  }

  /** Starts each of them that has not started, and throws if one fails or must still wait. */
  static WaitAll(tasks: Iterable<Promise<unknown>>): void {
    const all = [...tasks];
    for (const task of all) stateOf(task).start?.();
    Tasks.Result(Tasks.WhenAll(all));
  }

  /** Ends when all have, with their results or their failures. */
  static WhenAll<T>(tasks: Iterable<Promise<T>>): Promise<T[]> {
    const parts = Array.from(tasks, stateOf);
    return newTask((state) => {
      let open = parts.length + 1;
      const count = () => {
        if (--open > 0) return;
        const faults = parts.flatMap((part) => (part.isCanceled ? [] : part.errors));
        if (faults.length > 0) state.end(faults[0], faults);
        else if (parts.some(({ isCanceled }) => isCanceled)) state.fail(new TaskCanceledException());
        else state.end(parts.map(({ value }) => value));
      };
      for (const part of parts) part.whenEnded(count);
      count();
    });
  }

  /** Ends with the first task that ends. JavaScript's own `await` would go on to that task's result. */
  static WhenAny<Task extends Promise<unknown>>(tasks: Iterable<Task>): Promise<Task> {
    const all = [...tasks];
    if (all.length === 0) throw new ArgumentException('The tasks argument contains no tasks.', 'tasks');
    return newTask((state) => {
      for (const task of all) stateOf(task).whenEnded(() => state.end(task));
    });
  }

  /** Calls `next` with the task soon after it has ended, in any way. */
  static ContinueWith<T, U>(task: Promise<T>, next: (task: Promise<T>) => U): Promise<U> {
    return asyncTask(undefined, function* () {
      yield Tasks.WhenAny([task]);
      yield Promise.resolve();
      return next(task);
    });
  }

  /** Whether it has ended. For a promise of your own that nothing has watched, the first call gives false. */
  static IsCompleted(task: Promise<unknown>): boolean {
    return stateOf(task).isEnded;
  }

  /** Whether it has ended without an exception. */
  static IsCompletedSuccessfully(task: Promise<unknown>): boolean {
    return Tasks.Status(task) === TaskStatus.RanToCompletion;
  }

  /** Whether it ended with an `OperationCanceledException`. */
  static IsCanceled(task: Promise<unknown>): boolean {
    return stateOf(task).isCanceled;
  }

  /** Whether it ended with another exception. */
  static IsFaulted(task: Promise<unknown>): boolean {
    return Tasks.Status(task) === TaskStatus.Faulted;
  }

  /** Whether it has ended, and how. */
  static Status(task: Promise<unknown>): TaskStatus {
    const { isEnded, isFailed, isCanceled } = stateOf(task);
    if (!isEnded) return TaskStatus.WaitingForActivation;
    return isCanceled ? TaskStatus.Canceled : isFailed ? TaskStatus.Faulted : TaskStatus.RanToCompletion;
  }

  /** What it failed with, or null. */
  static Exception(task: Promise<unknown>): AggregateException | null {
    return Tasks.IsFaulted(task) ? failureOf(stateOf(task)) : null;
  }

  /** The result of one that has ended, or its failures in an `AggregateException`. */
  static Result<T>(task: Promise<T>): T {
    const state = endedStateOf(task);
    if (state.isFailed) throw failureOf(state);
    return state.value as T;
  }

  /** The result of one that has ended, or its first failure. */
  static GetResult<T>(task: Promise<T>): T {
    const { isFailed, value } = endedStateOf(task);
    if (isFailed) throw value;
    return value as T;
  }
}

function startSoon<T>(body: () => Routine<T>, token: CancellationToken | undefined): Promise<T> {
  return newTask((state) => {
    state.start = () => {
      state.start = undefined;
      state.follow(stateOf(token?.IsCancellationRequested ? Tasks.FromCanceled() : asyncTask(undefined, body)));
    };
    queueMicrotask(() => state.start?.());
  });
}

function endAt(time: number, state: TaskState): void {
  if (Time.unscaledTime >= time) state.end(undefined);
  else if (!state.isEnded) void Awaitable.NextFrameAsync().then(() => endAt(time, state));
}

const failureOf = ({ errors }: TaskState) => new AggregateException(errors.map(toException));

function endedStateOf(task: Promise<unknown>): TaskState {
  const state = stateOf(task);
  state.start?.();
  if (state.isEnded) return state;
  throw new InvalidOperationException('There is one thread, so it cannot wait for a task. Use await.');
}
