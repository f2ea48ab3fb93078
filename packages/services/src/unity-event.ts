import { describeValue, Listeners } from '#ecs-core';
import { EngineObject, engineOf, isAlive, methodOf } from '#facade';

/** A function of up to four arguments that returns nothing. */
export type UnityAction<A = void, B = void, C = void, D = void> = (a: A, b: B, c: C, d: D) => void;

/** Whether a persistent listener is called. */
export enum UnityEventCallState {
  /** It is skipped. */
  Off = 0,
  /** It is called. */
  EditorAndRuntime = 1,
  /** It is called. */
  RuntimeOnly = 2,
}

interface PersistentCall {
  readonly target: EngineObject;
  readonly methodName: string;
  /** If there are any, they replace the event's arguments. */
  readonly values: readonly unknown[];
  state: UnityEventCallState;
}

/** Lets go of the listeners whose objects were destroyed, each time the list has doubled. */
class LivingListeners<Call> extends Listeners<Call> {
  #checkAt = 0;

  override add(call: Call, target: object | undefined): void {
    if (--this.#checkAt < 0) {
      for (const old of this.current) if (old.target && !isAlive(old.target)) this.remove(old.call, old.target);
      this.#checkAt = this.count;
    }
    super.add(call, target);
  }
}

/** A symbol is no serialized field, so Instantiate and stateHash pass over the run-time listeners. */
const listeners = Symbol('listeners');

/** A list of callbacks, typed by its arguments: `new UnityEvent<number, string>()`. */
export class UnityEvent<A = void, B = void, C = void, D = void> {
  $calls: PersistentCall[] = [];
  /** @internal */
  [listeners]?: Listeners<UnityAction<A, B, C, D>>;

  /** Adds a listener, which Instantiate does not copy. `target` becomes its `this`; once that is destroyed, it is skipped. */
  AddListener(call: UnityAction<A, B, C, D>, target?: object): void {
    if (typeof call !== 'function') throw new TypeError(`A listener must be a function, not ${describeValue(call)}.`);
    this[listeners] ??= new LivingListeners();
    this[listeners].add(call, target);
  }

  /** Removes every listener that was added with this function and this target. */
  RemoveListener(call: UnityAction<A, B, C, D>, target?: object): void {
    while (this[listeners]?.remove(call, target));
  }

  /** Removes the listeners that `AddListener` added. Persistent ones stay. */
  RemoveAllListeners(): void {
    this[listeners] = undefined;
  }

  /** Calls the persistent listeners and then the others. As in Unity, one that throws ends the call. */
  Invoke(...values: [a: A, b: B, c: C, d: D]): void {
    const added = this[listeners]?.current;
    for (let i = 0, count = this.$calls.length; i < count; i++) callPersistent(this.$calls[i], values);
    if (added) for (const { call, target } of added) if (!target || isAlive(target)) call.apply(target, values);
  }

  /**
   * Adds a listener as Unity's inspector does. Instantiate copies it, aimed at the copy if the target is copied too.
   * "set_x" assigns property x. Any `values` are passed in place of the event's arguments.
   */
  addPersistentListener(target: EngineObject, methodName: string, ...values: unknown[]): void {
    if (!(target instanceof EngineObject)) {
      throw new TypeError(
        `A persistent listener cannot be aimed at ${describeValue(target)}. Pass an object or a component, or call AddListener.`,
      );
    }
    engineOf(target);
    if (typeof methodName !== 'string' || !(methodOf(target, methodName) || propertyOf(target, methodName))) {
      throw new TypeError(`${target} has no method ${describeValue(methodName)} to listen with. Check the spelling.`);
    }
    this.$calls.push({ target, methodName, values, state: UnityEventCallState.RuntimeOnly });
  }

  /** How many persistent listeners there are. */
  GetPersistentEventCount(): number {
    return this.$calls.length;
  }

  /** The object that a persistent listener is aimed at. */
  GetPersistentTarget(index: number): EngineObject {
    return callAt(this.$calls, index).target;
  }

  /** The name of a persistent listener's method. */
  GetPersistentMethodName(index: number): string {
    return callAt(this.$calls, index).methodName;
  }

  /** Whether a persistent listener is called. */
  GetPersistentListenerState(index: number): UnityEventCallState {
    return callAt(this.$calls, index).state;
  }

  /** Switches a persistent listener off or on. */
  SetPersistentListenerState(index: number, state: UnityEventCallState): void {
    callAt(this.$calls, index).state = state;
  }

  get $extraState(): object {
    return { listeners: this[listeners]?.current.map(({ call, target }) => [call, target]) ?? [] };
  }
}

function callAt(calls: readonly PersistentCall[], index: number): PersistentCall {
  if (Number.isInteger(index) && index in calls) return calls[index];
  throw new RangeError(`This event has ${calls.length} persistent listeners, and none at ${describeValue(index)}.`);
}

function propertyOf(target: object, methodName: string): string | undefined {
  return methodName.startsWith('set_') && methodName.slice(4) in target ? methodName.slice(4) : undefined;
}

function callPersistent({ target, methodName, values, state }: PersistentCall, given: readonly unknown[]): void {
  if (state === UnityEventCallState.Off || !isAlive(target)) return;
  const passed = values.length > 0 ? values : given;
  const method = methodOf(target, methodName);
  const property = propertyOf(target, methodName);
  if (method) Reflect.apply(method, target, passed);
  else if (property) Object.assign(target, { [property]: passed[0] });
  else throw new TypeError(`${target} no longer has the method "${methodName}" that a persistent listener calls.`);
}
