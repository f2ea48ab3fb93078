/** Something that waits in the delay queue, in one place at a time. Cancelling is for good. */
export interface Task {
  /** @internal */
  readonly $cancelled: boolean;
  /** @internal */
  $run(): void;
}

export type Steps = Iterator<unknown, unknown>;
export type Step = IteratorResult<unknown, unknown>;

/** A task that runs an iterator. While it waits for frames or seconds, the queue calls the iterator directly. */
export interface SteppedTask extends Task {
  /** The ticket of its latest such wait. */
  $ticket: number;
  /** Called when a step has ended the iterator, or has yielded any other kind of wait. */
  $follow(step: Step): void;
  $fail(error: unknown): void;
}

/**
 * The waiting tasks by *ticket*, a small integer. The queue's lists and heaps hold only tickets, in typed arrays, and a
 * coroutine that yields every frame is resumed without reading its handle.
 */
export class Tickets {
  readonly tasks: (Task | null)[] = [];
  /** For a stepped task that has not been cancelled, its iterator. */
  readonly iterators: (Steps | null)[] = [];
  readonly #free: number[] = [];

  issue(task: Task, iterator: Steps | null = null): number {
    const ticket = this.#free.pop() ?? this.tasks.length;
    this.tasks[ticket] = task;
    this.iterators[ticket] = iterator;
    if (iterator !== null) (task as SteppedTask).$ticket = ticket;
    return ticket;
  }

  release(ticket: number): Task {
    const task = this.tasks[ticket] as Task;
    this.tasks[ticket] = this.iterators[ticket] = null;
    this.#free.push(ticket);
    return task;
  }

  /** Returns whether the ticket's task is still wanted, and releases the ticket if it was cancelled. */
  readonly isLive = (ticket: number): boolean => {
    const cancelled = (this.tasks[ticket] as Task).$cancelled;
    if (cancelled) this.release(ticket);
    return !cancelled;
  };
}
