import { currentCore, Emitter, type EngineEvent } from '#ecs-core';
import { Inbox } from './inbox.js';
import type { Task } from './queue/task.js';
import { YieldInstruction } from './yield-instructions.js';

/** Work that ends in a later frame. A coroutine can yield it, and an async function can await it. */
export class AsyncOperation extends YieldInstruction implements PromiseLike<void> {
  /** While false, a scene load stops at a progress of 0.9. */
  allowSceneActivation = true;
  /** Kept for Unity's sake; operations finish in the order that their work does. */
  priority = 0;
  /** The one coroutine that may wait for it. */
  $waiter: Task | null = null;
  readonly #completed = new Emitter<[AsyncOperation]>();
  private $isDone = false;

  /** Raised once, on completion. A listener that is added later is called at once. */
  readonly completed: EngineEvent<[AsyncOperation]> = {
    add: (listener, target) => (this.$isDone ? listener.call(target, this) : this.#completed.add(listener, target)),
    remove: (listener, target) => this.#completed.remove(listener, target),
  };

  /** An operation of the current world that completes in the frame after `promise` settles. A rejection is logged. */
  static from(promise: PromiseLike<unknown>): AsyncOperation {
    const operation = new AsyncOperation();
    const inbox = new WeakRef(currentCore().services.get(Inbox));
    const post = (report?: () => void) =>
      inbox.deref()?.post(() => {
        report?.();
        operation.complete();
      });
    promise.then(
      () => post(),
      (error) => post(() => currentCore().log.exception(error, operation)),
    );
    return operation;
  }

  /** Whether it has completed. */
  get isDone(): boolean {
    return this.$isDone;
  }

  /** How far it has come, from 0 to 1. */
  get progress(): number {
    return this.$isDone ? 1 : 0;
  }

  /** Makes it awaitable. */
  // biome-ignore lint/suspicious/noThenProperty: awaiting an operation is the point
  then<Done = void, Failed = never>(
    onDone?: ((value: undefined) => Done | PromiseLike<Done>) | null,
    onFailed?: ((reason: unknown) => Failed | PromiseLike<Failed>) | null,
  ): Promise<Done | Failed> {
    const done = new Promise<undefined>((resolve) => {
      this.completed.add(() => resolve(undefined));
    });
    return done.then(onDone, onFailed);
  }

  /** For subclasses: ends the operation, resumes its coroutine and raises `completed`. Call it with its world current. */
  protected complete(): void {
    if (this.$isDone) return;
    const { log, stepper } = currentCore();
    const waiter = this.$waiter;
    this.$isDone = true;
    this.$waiter = null;
    // Even with no listener: `await` subscribes only in a microtask, which may not have had its turn.
    stepper.continuationsPending = true;
    if (waiter && !waiter.$cancelled) waiter.$run();
    this.#completed.emit(log, this);
    this.#completed.clear();
  }
}
