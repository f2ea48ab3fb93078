/*
 * Sends Awake, OnEnable and OnDisable.
 *
 * Any callback may activate, move or destroy anything. So a change first sets the flags of the whole subtree, then lists
 * the scripts to call, and checks before each call that the message is still due.
 */

import { ObjectFlag, State } from '../base/state.js';
import type { Component } from '../objects/component.js';
import { construction } from '../objects/construction.js';
import type { Engine } from '../objects/engine.js';
import type { GameObject } from '../objects/game-object.js';
import { ComponentStack, WorkStack } from './work-stack.js';

export class Activation {
  readonly #engine: Engine;
  readonly #scripts = new ComponentStack();
  readonly #objects = new WorkStack<GameObject>();
  readonly #open = new WorkStack<number>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  setActive(object: GameObject, active: boolean): void {
    const { flags } = this.#engine.registry;
    const entity = object.$entity;
    if (!active) this.#engine.core.nesting.checkRoom();
    if (this.refusesChange(object, 'SetActive')) return;
    flags[entity] = active ? flags[entity] | ObjectFlag.activeSelf : flags[entity] & ~ObjectFlag.activeSelf;
    this.refresh(entity);
  }

  /** Logs an error if the object is in the middle of its deactivation. */
  refusesChange(object: GameObject, action: string): boolean {
    if ((this.#engine.registry.flags[object.$entity] & ObjectFlag.deactivating) === 0) return false;
    this.#engine.log.error(
      `${action} is refused on ${object}, which is already being deactivated. Do it after OnDisable.`,
      object,
    );
    return true;
  }

  setEnabled(component: Component, enabled: boolean): void {
    if (((component.$state & State.enabled) !== 0) === enabled) return;
    component.$state ^= State.enabled;
    if (component === construction.unlinked) return;
    this.#engine.types.track(component.$type, component.transform);
    if (enabled) this.wake(component);
    else this.sleep(component);
    this.#engine.entities.link?.notifyObservers();
  }

  shouldBeActive(entity: number): boolean {
    const { hierarchy, registry, entities } = this.#engine;
    const { flags } = registry;
    const parent = hierarchy.parent[entity];
    if ((flags[entity] & (ObjectFlag.activeSelf | ObjectFlag.dying)) !== ObjectFlag.activeSelf) return false;
    return parent > 0 ? entities.active.has(parent) : (flags[-parent] & ObjectFlag.activeSelf) !== 0;
  }

  /** Call after an object's flags or parent changed. */
  refresh(entity: number): void {
    const { entities } = this.#engine;
    const active = this.shouldBeActive(entity);
    if (active !== entities.active.has(entity)) {
      if (active) this.#activate(entity);
      else this.#deactivate(entity);
    }
    entities.link?.notifyObservers();
  }

  /** Activates the roots of a scene that was built inactive. Its scripts get Awake and OnEnable as one sorted batch. */
  activateGroup(group: number): void {
    const { registry } = this.#engine;
    const start = this.#scripts.length;
    registry.flags[group] |= ObjectFlag.activeSelf;
    for (const root of registry.childrenOf(group)) this.#markActive(root);
    this.#wakeFrom(start);
    this.#engine.entities.link?.notifyObservers();
  }

  /** Sends Awake and OnEnable, each only if it is due. */
  wake(component: Component): void {
    const { entities, caller, ticks } = this.#engine;
    if (!entities.active.has(component.$entity) || (component.$state & State.dying) !== 0) return;
    const { callbacks } = component.$type;
    if ((component.$state & State.awoken) === 0) {
      component.$state |= State.awoken;
      if (callbacks.Awake !== undefined) {
        if ((component.$state & State.enabled) !== 0) component.$state |= State.needsOnDisable;
        if (caller.call(component, callbacks.Awake)) this.wake(component);
        else this.#disableSilently(component);
        return;
      }
    }
    if ((component.$state & (State.enabled | State.running)) !== State.enabled) return;
    component.$state |= State.running | State.needsOnDisable;
    ticks.join(component);
    if (callbacks.OnEnable !== undefined) caller.call(component, callbacks.OnEnable);
  }

  /** Sends OnDisable, if it is due. */
  sleep(component: Component): void {
    const state = component.$state;
    if ((state & State.needsOnDisable) === 0) return;
    component.$state = state & ~(State.needsOnDisable | State.running);
    this.#engine.ticks.leave(component);
    const { OnDisable } = component.$type.callbacks;
    if (OnDisable !== undefined) this.#engine.caller.call(component, OnDisable);
  }

  /** Disables a script whose Awake threw, without sending OnDisable. */
  #disableSilently(component: Component): void {
    if (component.$entity === 0) return;
    // If Awake enabled the script, its OnEnable has run, so it does get OnDisable.
    if ((component.$state & State.running) === 0) component.$state &= ~State.needsOnDisable;
    this.setEnabled(component, false);
  }

  #activate(top: number): void {
    const { hierarchy, entities, registry } = this.#engine;
    const first = registry.existingHandle(top)?.$transform.$next;
    // An object with one script and no children, as in a pool, needs no list.
    if (hierarchy.firstChild[top] === 0 && first?.$next === null) {
      entities.active.add(top);
      this.wake(first);
      return;
    }
    const start = this.#scripts.length;
    this.#markActive(top);
    this.#wakeFrom(start);
  }

  /** Marks a subtree as active, and pushes its scripts for `#wakeFrom`. */
  #markActive(top: number): void {
    const { hierarchy, entities, registry } = this.#engine;
    for (let node = top; node !== 0; ) {
      const active = this.shouldBeActive(node);
      if (active) {
        entities.active.add(node);
        const object = registry.existingHandle(node);
        if (object !== null) this.#scripts.pushComponentsOf(object);
      }
      node = hierarchy.after(node, top, active);
    }
  }

  #wakeFrom(start: number): void {
    const scripts = this.#scripts;
    const end = scripts.length;
    scripts.sortFrom(start, byExecutionOrder);
    for (let i = start; i < end; i++) this.wake(scripts.at(i));
    scripts.releaseFrom(start);
  }

  /** Children before their parent, and siblings in order. */
  #deactivate(top: number): void {
    const { hierarchy, entities } = this.#engine;
    if (hierarchy.firstChild[top] === 0) {
      this.#disableComponents(this.#markInactive(top));
      return;
    }
    // Lists parents first and children last to first. Read backwards, that is the order wanted.
    const objects = this.#objects;
    const open = this.#open;
    const start = objects.length;
    const bottom = open.length;
    for (open.push(top); open.length > bottom; ) {
      const node = open.pop();
      objects.push(this.#markInactive(node));
      for (let child = hierarchy.firstChild[node]; child !== 0; child = hierarchy.next[child]) {
        if (entities.active.has(child)) open.push(child);
      }
    }
    for (let i = objects.length - 1; i >= start; i--) this.#disableComponents(objects.at(i));
    objects.releaseFrom(start);
  }

  #markInactive(entity: number): GameObject {
    const { entities, registry, scheduler } = this.#engine;
    entities.active.delete(entity);
    registry.flags[entity] |= ObjectFlag.deactivating;
    scheduler.stopAll(entity);
    return registry.handleOf(entity);
  }

  #disableComponents(object: GameObject): void {
    const { registry } = this.#engine;
    this.#scripts.visitComponents(object, this.#disableIfInactive);
    registry.flags[object.$entity] &= ~ObjectFlag.deactivating;
  }

  readonly #disableIfInactive = (part: Component): void => {
    if (!this.#engine.entities.active.has(part.$entity)) this.sleep(part);
  };
}

/** Among equals, the script that was made first goes first. */
export function byExecutionOrder(a: Component, b: Component): number {
  return a.$type.executionOrder - b.$type.executionOrder || a.$id - b.$id;
}
