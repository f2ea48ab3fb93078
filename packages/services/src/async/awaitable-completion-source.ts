import { Transient } from '#facade';
import { Awaitable } from './awaitable.js';

/** An `Awaitable` of the current world that your own code ends. */
export class AwaitableCompletionSource<T = void> extends Transient {
  private $awaitable = new Awaitable<T>();

  /** What to await or yield. */
  get Awaitable(): Awaitable<T> {
    return this.$awaitable;
  }

  /** Ends the wait with a value. It throws if the wait has already ended. */
  SetResult(value: T): void {
    if (!this.TrySetResult(value)) refuseSecondEnd();
  }

  /** Makes the wait throw `error`. It throws if the wait has already ended. */
  SetException(error: unknown): void {
    if (!this.TrySetException(error)) refuseSecondEnd();
  }

  /** Makes the wait throw an `OperationCanceledException`. It throws if the wait has already ended. */
  SetCanceled(): void {
    if (!this.TrySetCanceled()) refuseSecondEnd();
  }

  /** `SetResult`, but it returns false if the wait has already ended. */
  TrySetResult(value: T): boolean {
    return this.$awaitable.$settle({ value }, false);
  }

  /** `SetException`, but it returns false if the wait has already ended. */
  TrySetException(error: unknown): boolean {
    return this.$awaitable.$settle({ error }, false);
  }

  /** `SetCanceled`, but it returns false if the wait has already ended. */
  TrySetCanceled(): boolean {
    return this.$awaitable.$settle('canceled', false);
  }

  /** Replaces `Awaitable` with a new one that has not ended. */
  Reset(): void {
    this.$awaitable = new Awaitable<T>();
  }
}

function refuseSecondEnd(): never {
  throw new Error('This AwaitableCompletionSource has already been completed. Call Reset first, or use TrySetResult.');
}
