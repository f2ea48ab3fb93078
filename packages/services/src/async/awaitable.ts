import { AsyncOperation, type DelayQueue, type Task } from '#coroutines';
import { type Core, describeValue } from '#ecs-core';
import {
  type CancellationToken,
  type CancellationTokenRegistration,
  checkToken,
  currentEngine,
  OperationCanceledException,
  Transient,
} from '#facade';
import { Continuations } from './continuations.js';
import { ignoreEscapedCancellations } from './escaped-cancellations.js';

type Result<T> = { readonly value: T } | { readonly error: unknown };

/** A cancellation gets its exception only when it is thrown, as a stored stack trace would keep the world alive. */
type Outcome<T> = Result<T> | 'canceled';

/** A wait for a point of the frame. An async function can await it, and a coroutine can yield it. */
export class Awaitable<T = void> extends Transient implements PromiseLike<T> {
  readonly #continuations = currentEngine().service(Continuations);
  /** They are told whether this is a point of the frame at which a coroutine may resume. */
  readonly #waiters: ((inPass: boolean) => void)[] = [];
  private $outcome: Outcome<T> | undefined;
  #token: CancellationToken | undefined;
  #registration: CancellationTokenRegistration | undefined;

  /** Ends after the Update calls and the coroutines of the next frame. */
  static NextFrameAsync(token?: CancellationToken): Awaitable {
    return Awaitable.#start('NextFrameAsync', token, (queue, task) => queue.nextFrame(task));
  }

  /** Ends in the frame in which `yield new WaitForSeconds(seconds)` would. */
  static WaitForSecondsAsync(seconds: number, token?: CancellationToken): Awaitable {
    if (typeof seconds !== 'number' || Number.isNaN(seconds)) {
      throw new TypeError(`WaitForSecondsAsync needs a number of seconds, not ${describeValue(seconds)}.`);
    }
    return Awaitable.#start('WaitForSecondsAsync', token, (queue, task) => queue.sleep(task, seconds));
  }

  /** Ends with the next fixed step. */
  static FixedUpdateAsync(token?: CancellationToken): Awaitable {
    return Awaitable.#start('FixedUpdateAsync', token, (queue, task) => queue.nextFixedUpdate(task));
  }

  /** Ends with this frame. */
  static EndOfFrameAsync(token?: CancellationToken): Awaitable {
    return Awaitable.#start('EndOfFrameAsync', token, (queue, task) => queue.endOfFrame(task));
  }

  /** Ends when an operation does. Cancelling ends the wait, and not the operation. */
  static FromAsyncOperation(operation: AsyncOperation, token?: CancellationToken): Awaitable {
    if (!(operation instanceof AsyncOperation)) {
      throw new TypeError(`FromAsyncOperation needs an AsyncOperation, not ${describeValue(operation)}.`);
    }
    return Awaitable.#start('FromAsyncOperation', token, (_, task) => operation.completed.add(() => task.$run()));
  }

  static #start(name: string, token: CancellationToken | undefined, wait: (queue: DelayQueue, task: Task) => void) {
    const awaitable = new Awaitable();
    if (token != null) checkToken(token, name);
    awaitable.#token = token;
    awaitable.#registration = token?.Register(() => awaitable.Cancel());
    if (!awaitable.IsCompleted) wait(currentEngine().queue, awaitable);
    return awaitable;
  }

  /** Whether it has ended, in any way. */
  get IsCompleted(): boolean {
    return this.$outcome !== undefined;
  }

  /** Ends it, if it has not ended, so that whoever waits gets an `OperationCanceledException`. */
  Cancel(): void {
    if (this.IsCompleted) return;
    this.$settle('canceled', false);
    this.#continuations.engine?.queue.noteCancelled();
  }

  /** As in C#: `GetResult` gives the result of one that has ended, or throws its exception. */
  GetAwaiter(): { GetResult(): T } {
    const GetResult = () => {
      if (!this.IsCompleted) throw new Error('This Awaitable has not ended, so it has no result. Await it.');
      const outcome = this.#currentOutcome();
      if ('value' in outcome) return outcome.value;
      throw outcome.error;
    };
    return { GetResult };
  }

  /** Makes it awaitable, any number of times. Neither function is called once the world has been disposed of. */
  // biome-ignore lint/suspicious/noThenProperty: being awaited is the point
  then<Done = T, Failed = never>(
    onDone?: ((value: T) => Done | PromiseLike<Done>) | null,
    onFailed?: ((reason: unknown) => Failed | PromiseLike<Failed>) | null,
  ): Promise<Done | Failed> {
    return new Promise((resolve, reject) => {
      const resume = () => {
        const outcome = this.#currentOutcome();
        try {
          if ('value' in outcome) return resolve(onDone ? onDone(outcome.value) : (outcome.value as unknown as Done));
          if (outcome.error instanceof OperationCanceledException) ignoreEscapedCancellations();
          return onFailed ? resolve(onFailed(outcome.error)) : reject(outcome.error);
        } catch (error) {
          return reject(error);
        }
      };
      if (this.IsCompleted) this.#continuations.add(resume);
      else this.#waiters.push(() => this.#continuations.add(resume));
    });
  }

  /** How a coroutine waits, with no need of microtasks. False if it is of another world. */
  $thenInFrame(core: Core, onDone: (value: T) => void, onFailed: (error: unknown) => void): boolean {
    const { engine } = this.#continuations;
    if (engine?.core !== core) return false;
    const $run = () => {
      const outcome = this.#currentOutcome();
      if ('value' in outcome) onDone(outcome.value);
      else onFailed(outcome.error);
    };
    const task = { $cancelled: false, $run };
    if (this.IsCompleted) engine.queue.nextFrame(task);
    else this.#waiters.push((inPass) => (inPass ? $run() : this.#continuations.engine?.queue.after(task, 0)));
    return true;
  }

  get $cancelled(): boolean {
    return this.IsCompleted;
  }

  $run(): void {
    this.$settle({ value: undefined as T }, true);
  }

  /** False if it had already ended. */
  $settle(outcome: Outcome<T>, inPass: boolean): boolean {
    if (this.IsCompleted) return false;
    this.$outcome = outcome;
    this.#registration?.Dispose();
    this.#continuations.noteSettled();
    for (const waiter of this.#waiters.splice(0)) waiter(inPass);
    return true;
  }

  /** A script can be destroyed between the end of its wait and its continuation, so the token is checked again. */
  #currentOutcome(): Result<T> {
    const outcome = this.$outcome as Outcome<T>;
    const canceled = outcome === 'canceled' || this.#token?.IsCancellationRequested;
    return canceled ? { error: new OperationCanceledException() } : outcome;
  }
}
