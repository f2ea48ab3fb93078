import type { Task } from '#coroutines';
import { componentsAfter } from '../components/lookup.js';
import type { Engine } from '../engine.js';
import { Component } from '../objects/component.js';
import { type EngineObject, engineOf } from '../objects/engine-object.js';
import { GameObject } from '../objects/game-object.js';
import { DoomedObjects } from './doomed-objects.js';
import { ObjectFlag, State } from './state.js';

class Delivery implements Task {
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

/** `Destroy`: what happens inside the call, and the wait for the delivery. */
export class Doom {
  readonly #engine: Engine;
  readonly #doomed = new DoomedObjects();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  request(target: EngineObject, delay: number): void {
    const { queue, destruction, activation } = this.#engine;
    if (this.#refuses(target)) return;
    if (delay > 0) {
      const delivery = new Delivery(target);
      queue.after(delivery, delay);
      destruction.whenDestroyed(target, () => {
        delivery.target = null;
        queue.noteCancelled();
      });
    } else if (target instanceof GameObject) this.#doomObject(target);
    else if (!(target instanceof Component)) queue.after(new Delivery(target), 0);
    else if ((target.$state & (State.doomed | State.dying)) === 0) {
      target.$state |= State.doomed;
      queue.after(new Delivery(target), 0);
      if (target.$type.isBehaviour) activation.setEnabled(target, false);
    }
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
    return target instanceof Component && destruction.refusesAlone(target, State.doomed | State.dying);
  }

  /** As in Unity, the object's own scripts and its children's stop at once, and deeper ones only at the delivery. */
  #doomObject(object: GameObject): void {
    const { registry, hierarchy, queue } = this.#engine;
    const entity = object.$entity;
    if ((registry.flags[entity] & (ObjectFlag.doomed | ObjectFlag.dying)) !== 0) return;
    registry.flags[entity] |= ObjectFlag.doomed;
    this.#doomed.add(object);
    queue.after(this.#doomed, 0);
    const children =
      hierarchy.firstChild[entity] === 0 ? none : registry.childrenOf(entity).map((child) => registry.handleOf(child));
    this.#disableScripts(object);
    for (const child of children) this.#disableScripts(child);
  }

  #disableScripts(object: GameObject): void {
    for (const part of componentsAfter(object.$transform)) {
      if (part.$entity !== 0 && part.$type.isBehaviour) this.#engine.activation.setEnabled(part, false);
    }
  }
}

const none: readonly GameObject[] = [];
