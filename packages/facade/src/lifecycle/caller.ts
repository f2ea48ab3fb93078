import { type AnyRoutine, asyncGeneratorAdvice, type Coroutine, isAsyncGenerator, isRoutineResult } from '#coroutines';
import { enter, leave } from '#ecs-core';
import { Callback, type Method } from '../base/callbacks.js';
import { OperationCanceledException } from '../components/cancellation/cancellation-token.js';
import type { Engine } from '../objects/engine.js';
import type { EngineObject } from '../objects/engine-object.js';
import { argumentFor, methodOf } from '../objects/messages.js';

/** Calls users' code with its world current, logs what it throws, and handles a returned promise or generator. */
export class Caller {
  /** Whether an OnTrigger or OnCollision message is being delivered. */
  inPhysicsMessage = false;
  readonly #engine: Engine;
  readonly #reportedGenerators = new WeakSet<Method>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Returns false if the callback threw, or was skipped to end a recursion. */
  call(target: EngineObject, callback: Callback, value?: unknown): boolean {
    const { core } = this.#engine;
    if (!core.nesting.enter(target)) return false;
    const previous = enter(core);
    const start = core.profiler.active ? performance.now() : -1;
    try {
      const result = callback.method.call(target, value);
      if (typeof result === 'object') this.handleResult(target, callback, result);
      return true;
    } catch (error) {
      core.log.exception(error, target);
      return false;
    } finally {
      core.nesting.leave();
      if (start >= 0) core.profiler.tally('script', callback.label, start);
      leave(previous);
    }
  }

  /** Calls a method by name. Returns whether the target is alive and has it. */
  callByName(target: EngineObject, name: string, value?: unknown): boolean {
    const method = target.$entity === 0 ? undefined : methodOf(target, name);
    if (method) this.call(target, new Callback(target.constructor, name, method), argumentFor(target, name, value));
    return method !== undefined;
  }

  /** Calls a method for its result, which is undefined if it threw. */
  evaluate(target: EngineObject, method: Method, value: unknown): unknown {
    let result: unknown;
    const keepRoutine = () => {
      result = method.call(target, value);
      return isRoutineResult(result) ? undefined : result;
    };
    this.call(target, new Callback(target.constructor, method.name, keepRoutine));
    return result;
  }

  /** Deals with a callback that turned out to be async, or a generator. */
  handleResult(target: EngineObject, callback: Callback, result: object | null): void {
    const { core, log } = this.#engine;
    if (result instanceof Promise) {
      // What it awaits may be finished already, and then it should go on in this part of the frame.
      core.stepper.continuationsPending = true;
      result.catch((error) => error instanceof OperationCanceledException || log.exception(error, target));
    } else if (isAsyncGenerator(result)) log.error(`${callback.label} ${asyncGeneratorAdvice}`, target);
    else if (!isRoutineResult(result)) return;
    else if (callback.mayYield) this.startCoroutine(target, result, null);
    else if (!this.#reportedGenerators.has(callback.method)) {
      this.#reportedGenerators.add(callback.method);
      log.error(
        `${callback.label} cannot be a coroutine, and its body never runs. Call StartCoroutine from it instead.`,
        target,
      );
    }
  }

  startCoroutine(owner: EngineObject, routine: AnyRoutine, name: string | null): Coroutine | null {
    if (!this.mayStartCoroutine(owner, name)) return null;
    return this.#engine.scheduler.start(owner.$entity, routine, owner, name);
  }

  mayStartCoroutine(owner: EngineObject, name: string | null): boolean {
    const { entities, log } = this.#engine;
    if (entities.active.has(owner.$entity)) return true;
    const what = name === null ? 'a coroutine' : `coroutine "${name}"`;
    log.error(
      `${owner} cannot start ${what}, because the object is inactive. Activate it, or start it on an active one.`,
      owner,
    );
    return false;
  }
}
