import { describeValue } from '#ecs-core';
import type { CallbackName, Method } from '../base/callbacks.js';
import { State } from '../base/state.js';
import type { Engine } from './engine.js';
import { engineOf } from './engine-object.js';
import type { GameObject } from './game-object.js';
import { componentsAfter } from './lookup.js';

/** Whether a message that nobody takes is an error. */
export const SendMessageOptions = {
  RequireReceiver: 'RequireReceiver',
  DontRequireReceiver: 'DontRequireReceiver',
} as const;
/** Whether a message that nobody takes is an error. */
export type SendMessageOptions = keyof typeof SendMessageOptions;

/** The target's method of this name, unless it is one of `Object.prototype`'s. */
export function methodOf(target: object, name: string): Method | undefined {
  const found: unknown = Reflect.get(target, name);
  return typeof found === 'function' && !(name in Object.prototype) ? (found as Method) : undefined;
}

/** The argument that a receiver gets. Migrated C# sends a wrapper that converts the value for each receiver. */
export function argumentFor(target: object, name: string, value: unknown): unknown {
  const { $argumentFor } = (value ?? {}) as { $argumentFor?(target: object, name: string): unknown };
  return $argumentFor ? $argumentFor.call(value, target, name) : value;
}

/** Calls a method on every script of those `receivers` that are active when their turn comes. */
export function sendMessage(
  sender: GameObject,
  receivers: GameObject[],
  name: string,
  value: unknown,
  options?: SendMessageOptions,
): void {
  const { entities, caller, log } = engineOf(sender);
  if (typeof name !== 'string')
    throw new TypeError(`${sender} cannot send ${describeValue(name)}. Pass a method's name.`);
  let received = false;
  for (const object of receivers) {
    for (const script of componentsAfter(object.$transform)) {
      if (entities.active.has(script.$entity) && caller.callByName(script, name, value)) received = true;
    }
  }
  if (received || options === SendMessageOptions.DontRequireReceiver) return;
  log.error(
    `Message "${name}" to ${sender} has no receiver on an active object. If that is fine, pass SendMessageOptions.DontRequireReceiver as the third argument.`,
    sender,
  );
}

/** Sends one of the engine's own messages to the scripts of an object, if it is active. */
export function notify(engine: Engine, object: GameObject, name: CallbackName, value?: unknown): void {
  for (const script of componentsAfter(object.$transform)) {
    const callback = engine.entities.active.has(script.$entity) && script.$type.callbacks[name];
    if (callback) engine.caller.call(script, callback, value);
  }
}

/** Whether a script of a live object has this callback. */
export function listensTo(object: GameObject, name: CallbackName): boolean {
  for (let part = object.$transform.$next; part !== null; part = part.$next)
    if (part.$type.callbacks[name]) return true;
  return false;
}

/** Like `notify`, but also reaches an object that is being deactivated: it calls each script that has had Awake. */
export function notifyLeaving(engine: Engine, object: GameObject, name: CallbackName, value: unknown): void {
  for (const script of componentsAfter(object.$transform)) {
    const isAwake = (script.$state & (State.awoken | State.onDestroySent)) === State.awoken;
    const callback = isAwake && script.$type.callbacks[name];
    if (callback) engine.caller.call(script, callback, value);
  }
}
