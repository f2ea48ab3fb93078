import { currentCore } from '#ecs-core';
import type { Step } from './queue/task.js';
import type { RoutineIterator } from './routine.js';
import type { Runner } from './runner.js';
import { YieldInstruction } from './yield-instructions.js';

/** A started coroutine. Yield it to wait for its end, or pass it to `StopCoroutine`. */
export class Coroutine extends YieldInstruction {
  /** @internal */
  static readonly $notState = ['$runner', '$entity', '$previous', '$next', '$ticket'];
  /** @internal Null once it has ended or was stopped. The handle then keeps nothing alive. */
  declare $runner: Runner | null;
  /** @internal The innermost routine, which is the one that runs. */
  declare $iterator: RoutineIterator | null;
  /** @internal The routines that wait for it, outermost first. */
  declare $outer: RoutineIterator[] | null;
  /** @internal The coroutine that has yielded this handle. */
  declare $waiter: Coroutine | null;
  /** @internal */
  declare $entity: number;
  /** @internal */
  declare $owner: object | null;
  /** @internal The name that it was started by. */
  declare $name: string | null;
  /** @internal Its neighbours in its entity's list. */
  declare $previous: Coroutine | null;
  /** @internal */
  declare $next: Coroutine | null;
  /** @internal */
  declare $ticket: number;
  /** Makes the type nominal, so that no other value passes for a handle. */
  declare private readonly brand: 'Coroutine';

  /** @internal */
  constructor(runner: Runner, iterator: RoutineIterator, entity: number, owner: object | null, name: string | null) {
    super();
    this.$runner = runner;
    this.$iterator = iterator;
    this.$outer = null;
    this.$waiter = null;
    this.$entity = entity;
    this.$owner = owner;
    this.$name = name;
    this.$previous = null;
    this.$next = null;
    this.$ticket = 0;
  }

  /** @internal */
  get $cancelled(): boolean {
    return this.$runner === null;
  }

  /** @internal */
  $run(): void {
    this.$runner?.resume(this);
  }

  /** @internal */
  $follow(step: Step): void {
    this.$runner?.follow(this, step);
  }

  /** @internal */
  $fail(error: unknown): void {
    if (this.$runner) this.$runner.fail(this, error, this.$owner);
    // It stopped itself before it threw, so it has no runner. Its world is still the current one.
    else currentCore().log.exception(error);
  }
}
