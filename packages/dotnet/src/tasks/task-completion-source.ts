import { OperationCanceledException } from '#facade';
import { type Exception, InvalidOperationException } from '../exceptions.js';
import { newTask, stateOf } from './task-state.js';

/** What awaiting a cancelled task throws. */
export class TaskCanceledException extends OperationCanceledException {
  /** The class's name. */
  static typeName = 'TaskCanceledException';

  constructor(message = 'A task was canceled.') {
    super(message);
    Object.assign(this, { name: TaskCanceledException.typeName });
  }
}

/** A task that is ended by hand. */
export class TaskCompletionSource<T> {
  /** What to await. */
  readonly Task: Promise<T> = newTask(() => {});

  /** Ends it with a result, unless it has ended. */
  TrySetResult(value: T): boolean {
    return stateOf(this.Task).end(value);
  }

  /** Ends it with an exception, unless it has ended. */
  TrySetException(exception: Exception): boolean {
    return stateOf(this.Task).fail(exception);
  }

  /** Cancels it, unless it has ended. */
  TrySetCanceled(): boolean {
    return stateOf(this.Task).fail(new TaskCanceledException());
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
}

function refuseSecondEnd(): never {
  throw new InvalidOperationException(
    'An attempt was made to transition a task to a final state when it had already completed.',
  );
}
