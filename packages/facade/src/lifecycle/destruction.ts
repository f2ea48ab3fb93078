import { ObjectFlag, State } from '../base/state.js';
import { Asset } from '../objects/asset.js';
import { Component } from '../objects/component.js';
import type { Engine } from '../objects/engine.js';
import { DestroyRecord, type EngineObject } from '../objects/engine-object.js';
import { GameObject } from '../objects/game-object.js';
import { notify } from '../objects/messages.js';
import type { ScriptableObject } from '../objects/scriptable-object.js';
import { Transform } from '../objects/transform/transform.js';
import { ComponentStack } from './work-stack.js';

/** When a scene or world ends, OnDestroy may make new objects this many times over. Later ones are never activated. */
export const teardownRounds = 4;

/** Destroys things at once: first sends the messages, while all is still usable, and then invalidates the handles. */
export class Destruction {
  readonly #engine: Engine;
  readonly #listeners = new Map<EngineObject, (() => void)[]>();
  readonly #parts = new ComponentStack();
  /** Objects that are destroyed together often share a name and a frame, and so can share a record. */
  #lastRecord = new DestroyRecord('', -1);

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Calls `listener` once, before the target's OnDestroy if that is still to come. */
  whenDestroyed(target: EngineObject, listener: () => void): void {
    const listeners = this.#listeners.get(target);
    if (listeners) listeners.push(listener);
    else this.#listeners.set(target, [listener]);
  }

  destroy(target: EngineObject): void {
    if (target instanceof GameObject) this.#destroyObject(target);
    else if (target instanceof Component) this.#destroyComponent(target);
    else this.#destroyAsset(target as ScriptableObject);
  }

  /** Destroys any live entity, without making a handle for one that has none. */
  destroyEntity(entity: number): void {
    const { registry, entities } = this.#engine;
    const { link } = entities;
    if (link && !registry.existingHandle(entity) && !link.announceRemoval(entity)) return;
    // An observer may have asked for the handle.
    const object = registry.existingHandle(entity);
    if (object) this.#destroyObject(object);
    else {
      if (registry.members.has(entity)) registry.remove(entity);
      entities.destroy(entity);
      link?.notifyObservers();
    }
  }

  /** bitecs's `removeComponent` for a Transform. The entity keeps its data components and its raw ones. */
  destroyAllButEntity(object: GameObject): void {
    this.#destroyObject(object, object);
  }

  /** Logs an error if it is a Transform or another component requires it. Those with a state bit of `leaving` do not count. */
  refusesRemoval(component: Component, leaving: number): boolean {
    const { attachment, log } = this.#engine;
    const isTransform = component instanceof Transform;
    const dependant = isTransform ? undefined : attachment.dependantOf(component, leaving);
    if (isTransform) log.error(`${component} cannot be destroyed alone. Destroy its gameObject.`, component);
    if (dependant) {
      log.error(
        `${component} cannot be destroyed, because ${dependant.$type.name} requires it. Destroy that first.`,
        component,
      );
    }
    return isTransform || dependant !== undefined;
  }

  /** Takes a component off its object, with no messages. */
  discard(component: Component): void {
    this.#engine.attachment.detach(component);
    this.abandon(component);
  }

  /** Destroys a component that is not attached to its object, with no messages. */
  abandon(component: Component): void {
    this.#engine.scheduler.stopAll(component.$entity, component);
    this.#invalidateComponent(component, this.#recordFor(component.name));
  }

  #destroyComponent(component: Component): void {
    if ((component.$state & State.dying) !== 0) return;
    if (this.refusesRemoval(component, State.dying)) {
      if (!(component instanceof Transform)) component.$state &= ~State.destroyPending;
      return;
    }
    component.$state |= State.dying;
    this.#sendFinalMessages(component);
    if (component.$entity !== 0) this.discard(component);
    this.#engine.entities.link?.notifyObservers();
  }

  #destroyObject(top: GameObject, spared?: GameObject): void {
    const { registry, hierarchy, activation, types, entities } = this.#engine;
    if ((registry.flags[top.$entity] & ObjectFlag.dying) !== 0) return;
    const subtree = registry.subtreeOf(top);
    for (let i = 0; i < subtree.length; i++) registry.flags[subtree[i].$entity] |= ObjectFlag.dying;
    activation.refresh(top.$entity);
    for (let i = 0; i < subtree.length; i++) this.#parts.visitComponents(subtree[i], this.#sendFinalMessages);
    if (entities.link) {
      for (const object of subtree)
        if (object.$entity !== 0 && object !== spared) entities.link.announceRemoval(object.$entity);
    }
    const parent = hierarchy.parent[top.$entity];
    for (let i = subtree.length - 1; i >= 0; i--)
      if (subtree[i].$entity !== 0) this.#invalidateObject(subtree[i], subtree[i] === spared);
    if (parent > 0 && types.callbacksInUse.has('OnTransformChildrenChanged')) {
      notify(this.#engine, registry.handleOf(parent), 'OnTransformChildrenChanged');
    }
    entities.link?.notifyObservers();
  }

  #destroyAsset(asset: ScriptableObject): void {
    const { assets, caller } = this.#engine;
    if (!assets.delete(asset) && !((asset as EngineObject) instanceof Asset)) return;
    caller.callByName(asset, 'OnDisable');
    caller.callByName(asset, 'OnDestroy');
    this.#invalidate(asset, this.#recordFor(asset.name));
  }

  /** Sends OnDisable and OnDestroy, each only if it is due. */
  readonly #sendFinalMessages = (component: Component): void => {
    const { activation, caller } = this.#engine;
    activation.sleep(component);
    if (component.$entity === 0 || (component.$state & State.onDestroySent) !== 0) return;
    component.$state |= State.dying | State.onDestroySent;
    const { OnDestroy } = component.$type.callbacks;
    this.#callListeners(component);
    if (OnDestroy !== undefined && (component.$state & State.awoken) !== 0) caller.call(component, OnDestroy);
  };

  #invalidateObject(object: GameObject, keepsEntity: boolean): void {
    const { registry, names, queue, entities, types } = this.#engine;
    const { $entity: entity, $transform: transform } = object;
    const record = this.#recordFor(object.$name);
    for (let part = transform.$next; part !== null; ) {
      const next = part.$next;
      this.#invalidateComponent(part, record);
      part = next;
    }
    transform.$next = null;
    names.remove(object);
    this.#invalidate(transform, record);
    this.#invalidate(object, record);
    if ((registry.flags[entity] & ObjectFlag.destroyDelayed) !== 0) queue.noteCancelled();
    registry.remove(entity);
    if (keepsEntity && entities.ids.has(entity)) {
      types.untrack(entity);
      entities.active.set(entity, !entities.link?.isPrefab(entity));
    } else entities.destroy(entity);
  }

  #invalidateComponent(component: Component, record: DestroyRecord): void {
    const type = component.$type;
    if (type.deadTransform?.record !== record)
      type.deadTransform = { record, transform: createDeadTransform(record, type.name) };
    this.#invalidate(component, record);
    const dead = component as { transform: Transform; $next: null; $type: unknown; $state: number };
    dead.transform = type.deadTransform.transform;
    dead.$next = null;
    dead.$type = this.#engine.types.destroyed;
    dead.$state = State.dying;
  }

  #invalidate(target: EngineObject, record: DestroyRecord): void {
    target.$entity = 0;
    target.$home = record;
    this.#callListeners(target);
  }

  #callListeners(target: EngineObject): void {
    const listeners = this.#listeners.size === 0 ? undefined : this.#listeners.get(target);
    if (!listeners) return;
    this.#listeners.delete(target);
    for (const listener of listeners) listener();
  }

  #recordFor(name: string): DestroyRecord {
    const frame = this.#engine.core.clock.frameCount;
    if (this.#lastRecord.name !== name || this.#lastRecord.frame !== frame)
      this.#lastRecord = new DestroyRecord(name, frame);
    return this.#lastRecord;
  }
}

/** What a destroyed component's `transform` field holds: a dead Transform whose errors name that component. */
function createDeadTransform({ name, frame }: DestroyRecord, typeName: string): Transform {
  const transform: Transform = Object.create(Transform.prototype);
  transform.$home = new DestroyRecord(name, frame, typeName);
  transform.$entity = transform.$id = 0;
  return transform;
}
