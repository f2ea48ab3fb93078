/** A task is a promise. A promise neither shows its state nor resumes anything at once, so that is kept beside it. */
import { OperationCanceledException } from '#facade';

export class TaskState {
  isEnded = false;
  isAwaited = false;
  /** The result, or what was thrown. */
  value: unknown;
  /** All that was thrown. A task that waited for several may have several. */
  errors: readonly unknown[] = [];
  /** Runs the work of a `Task.Run` that has not begun, for code that would block on it. */
  start: (() => void) | undefined;
  #waiters: (() => void)[] = [];

  get isFailed(): boolean {
    return this.errors.length > 0;
  }

  get isCanceled(): boolean {
    return this.isFailed && this.value instanceof OperationCanceledException;
  }

  /** False if it had ended. As on Unity's main thread, what waits for it goes on before this returns. */
  end(value: unknown, errors: readonly unknown[] = []): boolean {
    if (this.isEnded) return false;
    this.isEnded = true;
    this.value = value;
    this.errors = errors;
    const waiters = this.#waiters;
    this.#waiters = [];
    for (const waiter of waiters) waiter();
    return true;
  }

  fail(error: unknown): boolean {
    return this.end(error, [error]);
  }

  whenEnded(waiter: () => void): void {
    if (this.isEnded) waiter();
    else this.#waiters.push(waiter);
  }

  /** Ends it as `other` ends. */
  follow(other: TaskState): void {
    other.whenEnded(() => this.end(other.value, other.errors));
  }
}

export const knownStates = /* @__PURE__ */ new WeakMap<object, TaskState>();

/** A promise from elsewhere is watched from the first time that someone asks. */
export function stateOf(task: PromiseLike<unknown>): TaskState {
  const known = knownStates.get(task);
  if (known) return known;
  const state = following(task);
  knownStates.set(task, state);
  return state;
}

export function following(promise: PromiseLike<unknown>): TaskState {
  const state = new TaskState();
  promise.then(
    (value) => state.end(value),
    (error) => state.fail(error),
  );
  return state;
}

/** A task, which `start` ends now or later. */
export function newTask<T>(start: (state: TaskState) => void): Promise<T> {
  const state = new TaskState();
  const task = new Promise<T>((resolve, reject) =>
    state.whenEnded(() => (state.isFailed ? reject(state.value) : resolve(state.value as T))),
  );
  // As in .NET, the failure of a task that nobody looks at is no error.
  task.catch(() => {});
  knownStates.set(task, state);
  start(state);
  return task;
}
