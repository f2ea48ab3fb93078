import { currentCore } from '#ecs-core';
import type { Step } from './queue/task.js';
import type { RoutineIterator } from './routine.js';
import type { Runner } from './runner.js';
import { YieldInstruction } from './yield-instructions.js';

/** A started coroutine. Yield it to wait for its end, or pass it to `StopCoroutine`. */
export class Coroutine extends YieldInstruction {
  static readonly $notState = ['$runner', '$entity', '$previous', '$next', '$ticket'];
  /** Null once it has ended or was stopped. The handle then keeps nothing alive. */
  declare $runner: Runner | null;
  /** The innermost routine, which is the one that runs. */
  declare $iterator: RoutineIterator | null;
  /** The routines that wait for it, outermost first. */
  declare $outer: RoutineIterator[] | null;
  /** The coroutine that has yielded this handle. */
  declare $waiter: Coroutine | null;
  declare $entity: number;
  declare $owner: object | null;
  /** The name that it was started by. */
  declare $name: string | null;
  /** Its neighbours in its entity's list. */
  declare $previous: Coroutine | null;
  declare $next: Coroutine | null;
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

  get $cancelled(): boolean {
    return this.$runner === null;
  }

  $run(): void {
    this.$runner?.resume(this);
  }

  $follow(step: Step): void {
    this.$runner?.follow(this, step);
  }

  $fail(error: unknown): void {
    if (this.$runner) this.$runner.fail(this, error, this.$owner);
    // It stopped itself before it threw, so it has no runner. Its world is still the current one.
    else currentCore().log.exception(error);
  }
}
