import { type AnyRoutine, Coroutine, checkRoutine, isRoutine, isRoutineResult } from '#coroutines';
import { describeValue, type Schema } from '#ecs-core';
import { logValue } from '../base/log-value.js';
import { Behaviour } from '../objects/behaviour.js';
import { engineOf } from '../objects/engine-object.js';
import { argumentFor, methodOf } from '../objects/messages.js';
import type { CancellationToken } from './cancellation/cancellation-token.js';
import { destroyTokenOf } from './cancellation/destroy-token.js';
import { type WithColumns, withColumns } from './columns.js';

/**
 * The base of scripts. The engine finds callbacks (`Awake`, `Start`, `Update` and the rest) by name.
 *
 * Unity's attributes are static fields: `executionOrder`, `requireComponent`, `disallowMultiple`, `serializedFields`,
 * `interfaces` and `typeName`.
 */
export abstract class MonoBehaviour extends Behaviour {
  /** @internal */
  static override readonly typeName: string = 'MonoBehaviour';

  /** A base class whose fields live in typed arrays: `class Boid extends MonoBehaviour.with({ speed: f32(1) })`. */
  static with<Base extends abstract new () => MonoBehaviour, S extends Schema>(
    this: Base,
    schema: S,
  ): WithColumns<Base, S> {
    // biome-ignore lint/complexity/noThisInStatic: a subclass adds columns to itself, not to MonoBehaviour
    return withColumns(this, schema);
  }

  /** The same as `Debug.Log`. */
  static print(message: unknown): void {
    logValue('log', message);
  }

  /** Cancelled when this script is destroyed, just before its OnDestroy. It stays readable afterwards. */
  get destroyCancellationToken(): CancellationToken {
    return destroyTokenOf(this);
  }

  /** Runs a routine up to its first yield. Null if it ends before one, or if the object is inactive. */
  StartCoroutine(routine: AnyRoutine): Coroutine | null;
  /** Starts this script's method of that name, with `value` as its argument. */
  StartCoroutine(methodName: string, value?: unknown): Coroutine | null;
  StartCoroutine(routine: AnyRoutine | string, value?: unknown): Coroutine | null {
    const { caller, log } = engineOf(this);
    if (typeof routine !== 'string' || routine === '') {
      checkRoutine(routine, this);
      return caller.startCoroutine(this, routine, null);
    }
    const method = methodOf(this, routine);
    if (!method) log.error(`${this} has no method "${routine}" to start as a coroutine. Check the spelling.`, this);
    if (!method || !caller.mayStartCoroutine(this, routine)) return null;
    const result = caller.evaluate(this, method, argumentFor(this, routine, value));
    return isRoutineResult(result) ? caller.startCoroutine(this, result, routine) : null;
  }

  /** Stops one of this script's coroutines by its handle or its iterator, or all that were started by a name. */
  StopCoroutine(routine: Coroutine | AnyRoutine | string | null | undefined): void {
    const { scheduler, log } = engineOf(this);
    if (routine instanceof Coroutine) {
      if (scheduler.stopHandle(routine, this)) return;
      log.error(
        `${this} cannot stop a coroutine that another script started. Call StopCoroutine on that script.`,
        this,
      );
    } else if (typeof routine === 'string' || isRoutine(routine)) scheduler.stopMatching(this.$entity, routine, this);
    // A null handle is what StartCoroutine gives for a routine that has already ended.
    else if (routine != null) {
      throw new TypeError(
        `${this} cannot stop ${describeValue(routine)}. Pass what StartCoroutine returned, or what it was given.`,
      );
    }
  }

  /** Stops all of this script's coroutines. */
  StopAllCoroutines(): void {
    engineOf(this).scheduler.stopAll(this.$entity, this);
  }

  /** Calls this script's method of that name after `time` scaled seconds, even if the script is disabled by then. */
  Invoke(methodName: string, time: number): void {
    engineOf(this).invocations.add(this, methodName, time, 0);
  }

  /** `Invoke`, and then again every `repeatRate` seconds. */
  InvokeRepeating(methodName: string, time: number, repeatRate: number): void {
    engineOf(this).invocations.add(this, methodName, time, repeatRate);
  }

  /** Cancels this script's invokes of one method, or all of them. */
  CancelInvoke(methodName?: string): void {
    engineOf(this).invocations.cancel(this, methodName);
  }

  /** Whether an invoke of that method, or of any, is pending. */
  IsInvoking(methodName?: string): boolean {
    return engineOf(this).invocations.has(this, methodName);
  }
}
