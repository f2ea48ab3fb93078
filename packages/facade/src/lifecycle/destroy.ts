import { describeValue } from '#ecs-core';
import { Component } from '../objects/component.js';
import { refuseInConstructor } from '../objects/construction.js';
import { EngineObject, engineOf } from '../objects/engine-object.js';
import { GameObject } from '../objects/game-object.js';

/**
 * Destroys an object, a component or an asset in the next delayed pass, or after `delay` scaled seconds.
 * Without a delay, its scripts are disabled at once. Null and destroyed objects are ignored.
 */
export function Destroy(target: EngineObject | null | undefined, delay = 0): void {
  if (!isLiveTarget('Destroy', target)) return;
  if (typeof delay !== 'number' || Number.isNaN(delay)) {
    throw new RangeError(`${target} cannot be destroyed after ${describeValue(delay)} seconds. Give a number.`);
  }
  engineOf(target).destroyQueue.request(target, delay);
}

/** Destroys an object, a component or an asset before it returns. Unity's second argument is not needed. Null and destroyed objects are ignored. */
export function DestroyImmediate(target: EngineObject | null | undefined, _allowDestroyingAssets?: boolean): void {
  if (!isLiveTarget('DestroyImmediate', target)) return;
  const { destruction, caller, log, core } = engineOf(target);
  core.nesting.checkRoom();
  if (!caller.inPhysicsMessage) destruction.destroy(target);
  else log.error(`DestroyImmediate is refused on ${target} inside a physics message. Use Destroy.`, target);
}

/** Keeps a root object, or a component's, and everything below it when another scene is loaded. */
export function DontDestroyOnLoad(target: EngineObject): void {
  if (!(target instanceof EngineObject)) refuseTarget('DontDestroyOnLoad', target);
  const { scenes } = engineOf(target);
  if (target instanceof GameObject || target instanceof Component) scenes.keep(target.gameObject);
}

function isLiveTarget(caller: string, target: unknown): target is EngineObject {
  refuseInConstructor(caller);
  if (target instanceof EngineObject) return target.$entity !== 0;
  return target == null ? false : refuseTarget(caller, target);
}

function refuseTarget(caller: string, target: unknown): never {
  throw new TypeError(
    `${caller} cannot take ${describeValue(target)}. Pass a GameObject, a component or a ScriptableObject.`,
  );
}
