import { enter, leave } from '#ecs-core';
import { findCallbacks } from '../base/callbacks.js';
import { type ClassOf, extendsClass, typeNameOf } from '../base/class-of.js';
import { ObjectFlag, State } from '../base/state.js';
import type { BuiltIn } from '../objects/built-in.js';
import type { Component } from '../objects/component.js';
import type { ComponentType } from '../objects/component-type.js';
import { construct, construction, prepareConstruction, refuseInConstructor } from '../objects/construction.js';
import type { Engine } from '../objects/engine.js';
import { engineOf } from '../objects/engine-object.js';
import type { GameObject } from '../objects/game-object.js';
import { componentsAfter, firstComponent } from '../objects/lookup.js';
import { Transform } from '../objects/transform/transform.js';
import { mistakesOf, refuseHidingMembers } from './class-checks.js';

/** The handle changes its class in place, so every reference to it stays good. */
function upgrade(transform: Transform, to: new () => Component): Transform {
  if ((transform as unknown) instanceof to) return transform;
  const { types, lookups, entities } = engineOf(transform);
  types.changeClass(transform, to);
  lookups.forget(transform.$entity);
  (transform as BuiltIn).$parentChanged?.(true);
  entities.link?.notifyObservers();
  return transform;
}

/** Puts components on objects and takes them off. */
export class Attachment {
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** AddComponent. */
  add(object: GameObject, componentClass: new () => Component): Component | null {
    const { types, activation, entities } = this.#engine;
    refuseInConstructor('Adding a component');
    const type = types.of(componentClass);
    if (this.#refuses(object, type)) return null;
    if (type.replacesTransform) return upgrade(object.$transform, componentClass);
    if (type.required.length === 0) {
      const component = this.#create(object, type);
      activation.wake(component);
      entities.link?.notifyObservers();
      return component;
    }
    // All exist before any wakes, so that classes which require each other both find their partner.
    const missing = this.#withRequirements(object, type, []);
    if (missing.some((other) => other !== type && this.#refuses(object, other))) return null;
    const added: Component[] = [];
    try {
      for (const other of missing) {
        if (other.replacesTransform) upgrade(object.$transform, other.class);
        else added.push(this.#create(object, other));
      }
    } catch (error) {
      for (const component of added.reverse()) this.#engine.destruction.discard(component);
      throw error;
    }
    for (const component of added) activation.wake(component);
    entities.link?.notifyObservers();
    return added[added.length - 1];
  }

  /** `attach`, for a component whose columns start at their defaults, and which searches and systems can find. */
  attachFresh(object: GameObject, type: ComponentType): Component {
    const { stores } = type;
    const isRowTaken =
      type.sharesRow && componentsAfter(object.$transform).some((c) => c.$type.stores[0] === stores[0]);
    if (!isRowTaken) for (let i = 0; i < stores.length; i++) stores[i].reset(object.$entity);
    const component = this.attach(object, type);
    this.#engine.types.track(type, object.$transform);
    return component;
  }

  /** Constructs a component and links it in, without touching its columns or waking it. */
  attach(object: GameObject, type: ComponentType): Component {
    const engine = this.#engine;
    const transform = object.$transform;
    const previous = enter(engine.core);
    prepareConstruction(type.class, engine, object.$entity);
    construction.type = type;
    construction.transform = transform;
    try {
      const component = construct(type.class);
      if (type.callbacks === undefined) this.#inspect(type, component, transform);
      let last: Component = transform;
      while (last.$next !== null) last = last.$next;
      last.$next = component;
      if (type.sharesRow) (component as BuiltIn).$attached?.();
      engine.lookups.forget(object.$entity);
      return component;
    } catch (error) {
      // Its constructor may have started coroutines, or handed it out.
      if (construction.unlinked) engine.destruction.abandon(construction.unlinked);
      throw error;
    } finally {
      construction.unlinked = null;
      leave(previous);
    }
  }

  detach(component: Component): void {
    const { transform } = component;
    let before: Component = transform;
    while (before.$next !== component) before = before.$next as Component;
    before.$next = component.$next;
    if (component.$type.sharesRow) (component as BuiltIn).$detached?.();
    this.#engine.lookups.forget(component.$entity);
    this.#engine.types.track(component.$type, transform);
  }

  /** A component that needs this one and has no other to fall back on. Those with a bit of `ignored` do not count. */
  dependantOf(component: Component, ignored: number): Component | undefined {
    const others = componentsAfter(component.transform).filter(
      (other) => other !== component && !(other.$state & ignored),
    );
    const needsIt = (required: ClassOf<unknown>) =>
      (component as unknown) instanceof required && !others.some((other) => other instanceof required);
    return others.find((other) => other.$type.required.some(needsIt));
  }

  /** Learns what only a class's first instance shows: its fields. */
  #inspect(type: ComponentType, instance: Component, transform: Transform): void {
    const { ticks, types, log } = this.#engine;
    const columns = type.stores.flatMap(({ fields }) => fields.map(({ name }) => name));
    refuseHidingMembers(instance, transform, columns);
    type.callbacks = findCallbacks(instance);
    type.ticks = ticks.ticksOf(type);
    for (const [name, callback] of Object.entries(type.callbacks)) if (callback) types.callbacksInUse.add(name);
    for (const warning of mistakesOf(instance, type.callbacks)) log.warning(warning, instance);
  }

  #create(object: GameObject, type: ComponentType): Component {
    const component = this.attachFresh(object, type);
    if (type.hasAddedHook) (component as BuiltIn).$added?.();
    return component;
  }

  /** `type` after whatever it needs that the object lacks, in the order to add them. */
  #withRequirements(object: GameObject, type: ComponentType, planned: ComponentType[]): ComponentType[] {
    planned.push(type);
    const before = type.required.flatMap((required) => {
      const met =
        firstComponent(object.$transform, required) || planned.some((other) => extendsClass(other.class, required));
      return met ? [] : this.#withRequirements(object, this.#engine.types.of(required), planned);
    });
    return [...before, type];
  }

  #refuses(object: GameObject, type: ComponentType): boolean {
    const reason = this.#reasonToRefuse(object, type);
    if (reason) this.#engine.log.error(`${type.name} cannot be added to ${object}: ${reason}`, object);
    return reason !== undefined;
  }

  #reasonToRefuse(
    object: GameObject,
    { exclusive, replacesTransform, conflictOn, class: componentClass }: ComponentType,
  ): string | undefined {
    if (this.#engine.registry.flags[object.$entity] & ObjectFlag.dying) return 'the object is being destroyed.';
    const conflict = conflictOn?.(object);
    if (conflict) return conflict;
    if (exclusive === undefined || replacesTransform) return undefined;
    if (extendsClass(componentClass, Transform)) return 'every object has exactly one Transform. Use its transform.';
    const rival = firstComponent(object.$transform, exclusive) as Component | null;
    if (!rival) return undefined;
    const why = 'columnSchema' in exclusive ? 'their columns have one row for each object' : 'it disallows multiples';
    const remedy = rival.$state & State.destroyPending ? 'DestroyImmediate' : 'GetComponent, or a child object';
    return `it already has ${typeNameOf(rival.constructor)}, and ${why}. Use ${remedy}.`;
  }
}
