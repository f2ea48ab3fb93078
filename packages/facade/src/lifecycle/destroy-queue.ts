import type { Task } from '#coroutines';
import { ObjectFlag, State } from '../base/state.js';
import { Component } from '../objects/component.js';
import type { Engine } from '../objects/engine.js';
import { type EngineObject, engineOf } from '../objects/engine-object.js';
import { GameObject } from '../objects/game-object.js';
import { DestroyBatch } from './destroy-batch.js';
import { ComponentStack, WorkStack } from './work-stack.js';

class DestroyTask implements Task {
  declare target: EngineObject | null;

  constructor(target: EngineObject) {
    this.target = target;
  }

  get $cancelled(): boolean {
    return this.target === null || this.target.$entity === 0;
  }

  $run(): void {
    if (this.target) engineOf(this.target).destruction.destroy(this.target);
  }
}

/** `Destroy`: disables the target's scripts at once, and queues its destruction for a delayed pass. */
export class DestroyQueue {
  readonly #engine: Engine;
  readonly #batch = new DestroyBatch();
  readonly #scripts = new ComponentStack();
  readonly #objects = new WorkStack<GameObject>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  request(target: EngineObject, delay: number): void {
    const { queue, activation } = this.#engine;
    if (this.#refuses(target)) return;
    if (delay > 0) this.#postpone(target, delay);
    else if (target instanceof GameObject) this.#queueObject(target);
    else if (!(target instanceof Component)) queue.after(new DestroyTask(target), 0);
    else if ((target.$state & (State.destroyPending | State.dying)) === 0) {
      target.$state |= State.destroyPending;
      queue.after(new DestroyTask(target), 0);
      if (target.$type.isBehaviour) activation.setEnabled(target, false);
    }
  }

  #postpone(target: EngineObject, delay: number): void {
    const { queue, registry } = this.#engine;
    const task = new DestroyTask(target);
    queue.after(task, delay);
    // A destroyed GameObject keeps nothing alive, so its first delayed Destroy needs only a flag, not a listener.
    if (target instanceof GameObject && (registry.flags[target.$entity] & ObjectFlag.destroyDelayed) === 0) {
      registry.flags[target.$entity] |= ObjectFlag.destroyDelayed;
    } else this.#cancelOnDestruction(task, target);
  }

  #cancelOnDestruction(task: DestroyTask, target: EngineObject): void {
    const { queue, destruction } = this.#engine;
    destruction.whenDestroyed(target, () => {
      task.target = null;
      queue.noteCancelled();
    });
  }

  #refuses(target: EngineObject): boolean {
    const { scenes, destruction, log } = this.#engine;
    if (target.$entity > 0 && !scenes.isBuildingTemplate && scenes.isTemplate(target.$entity)) {
      log.error(
        `${target} is part of a prefab. Destroy the clone that Instantiate gave, or use DestroyImmediate.`,
        target,
      );
      return true;
    }
    return target instanceof Component && destruction.refusesRemoval(target, State.destroyPending | State.dying);
  }

  /** As in Unity, the scripts of the object and its children stop at once, and deeper ones only when it is destroyed. */
  #queueObject(object: GameObject): void {
    const { registry, hierarchy, queue } = this.#engine;
    const entity = object.$entity;
    if ((registry.flags[entity] & (ObjectFlag.destroyPending | ObjectFlag.dying)) !== 0) return;
    registry.flags[entity] |= ObjectFlag.destroyPending;
    this.#batch.add(object);
    queue.after(this.#batch, 0);
    const objects = this.#objects;
    const start = objects.length;
    for (let child = hierarchy.firstChild[entity]; child !== 0; child = hierarchy.next[child]) {
      objects.push(registry.handleOf(child));
    }
    const end = objects.length;
    this.#scripts.visitComponents(object, this.#disable);
    for (let i = start; i < end; i++) this.#scripts.visitComponents(objects.at(i), this.#disable);
    objects.releaseFrom(start);
  }

  readonly #disable = (part: Component): void => {
    if (part.$entity !== 0 && part.$type.isBehaviour) this.#engine.activation.setEnabled(part, false);
  };
}
