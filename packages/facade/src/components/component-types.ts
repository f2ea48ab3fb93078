import { ColumnStore, describeValue, Query, refuseInSerializers, type Schema, Term } from '#ecs-core';
import { type ClassOf, extendsClass, typeNameOf } from '../base/class-of.js';
import { State } from '../base/state.js';
import { rememberStatics } from '../base/statics.js';
import { Component } from '../objects/component.js';
import { ComponentType, type Tracker } from '../objects/component-type.js';
import type { Engine } from '../objects/engine.js';
import { Transform } from '../objects/transform/transform.js';
import { classTermsOf } from './class-terms.js';
import { respectOverrides } from './column-accessors.js';
import { columnLayersOf } from './columns.js';

/** A world's component classes, their columns, and which entities have them. */
export class ComponentTypes {
  /** The type of a destroyed component. It leads to no world, and has no columns to use directly. */
  readonly destroyed = new ComponentType(Transform, []);
  /** The callbacks that some class has, so that a message that nobody takes costs nothing. */
  readonly callbacksInUse = new Set<string>();
  readonly #engine: Engine;
  readonly #types = new Map<object, ComponentType>();
  readonly #stores = new Map<Schema, ColumnStore>();
  readonly #trackers = new Map<object, Tracker>();

  constructor(engine: Engine) {
    this.#engine = engine;
    const { members } = engine.registry;
    for (const type of [Transform, Component]) this.#trackers.set(type, this.#createTracker(type, members, members));
    engine.core.terms.classes = classTermsOf(engine, (type) => this.#termFor(type));
  }

  /** The classes that have had an instance. */
  get used(): ComponentType[] {
    return [...this.#types.values()].filter((type) => type.callbacks);
  }

  isComponentClass(type: unknown): type is new () => Component {
    return extendsClass(type, Component);
  }

  of(type: new () => Component): ComponentType {
    return this.#types.get(type) ?? this.#register(type);
  }

  /** The entities that have a component of the class, enabled or not. */
  holdersOf(type: ClassOf<unknown>, includeInactive: boolean): Int32Array {
    const tracker = this.#trackerOf(type);
    return (includeInactive ? tracker.anywhere : tracker.onActive).entities();
  }

  /** The lowest active entity that has one, or 0. */
  firstActiveHolderOf(type: ClassOf<unknown>): number {
    return this.#trackerOf(type).onActive.first();
  }

  /** Call after a component of this type was added to, removed from or switched on an object. */
  track({ trackers }: ComponentType, transform: Transform): void {
    for (let i = 0; i < trackers.length; i++) refresh(trackers[i], transform);
  }

  /** Turns a Transform into one of a subclass. */
  changeClass(transform: Transform, to: new () => Component): void {
    Object.setPrototypeOf(transform, to.prototype);
    this.track(this.of(to), transform);
  }

  /** For an entity that is no longer an object. */
  untrack(entity: number): void {
    for (const { present, enabled } of this.#trackers.values())
      for (const set of [present, enabled]) set.delete(entity);
  }

  #termFor(type: object): Term | undefined {
    if (!this.isComponentClass(type)) return undefined;
    const stores = extendsClass(type, Transform) ? [this.#engine.poses.store] : this.#storesOf(type);
    return new Term(type, typeNameOf(type), this.#trackerOf(type).enabled, stores);
  }

  #register(type: new () => Component): ComponentType {
    if (!this.isComponentClass(type)) {
      throw new TypeError(
        `${describeValue(type)} cannot be added as a component. Pass a class that extends MonoBehaviour.`,
      );
    }
    const record = new ComponentType(type, this.#storesOf(type));
    for (const [key, tracker] of this.#trackers) {
      if (key !== Component && key !== Transform && extendsClass(type, tracker.class)) record.trackers.push(tracker);
    }
    this.#types.set(type, record);
    rememberStatics(type);
    respectOverrides(type);
    return record;
  }

  #storesOf(type: object): ColumnStore[] {
    if ('columnSchema' in type) refuseInSerializers(type, typeNameOf(type));
    if (extendsClass(type, Transform)) return [];
    return columnLayersOf(type).map((schema) => {
      const store = this.#stores.get(schema) ?? new ColumnStore(this.#engine.core.storage, schema);
      this.#stores.set(schema, store);
      return store;
    });
  }

  #trackerOf(type: ClassOf<unknown>): Tracker {
    const known = this.#trackers.get(type);
    if (known) return known;
    const { core, registry, spawner } = this.#engine;
    const tracker = this.#createTracker(type, core.storage.createBitset(), core.storage.createBitset());
    this.#trackers.set(type, tracker);
    const covered = [...this.#types.values()].filter((record) => extendsClass(record.class, type));
    for (const record of covered) record.trackers.push(tracker);
    if (covered.length === 0) return tracker;
    for (const object of registry.objects) if (object) refresh(tracker, object.$transform);
    spawner.track(tracker);
    return tracker;
  }

  #createTracker(type: ClassOf<unknown>, present: Tracker['present'], enabled: Tracker['enabled']): Tracker {
    const { storage, entities } = this.#engine.core;
    const onActive = new Query(storage, [present, entities.active]);
    return {
      class: type,
      isOfTransforms: extendsClass(type, Transform),
      present,
      enabled,
      anywhere: new Query(storage, [present]),
      onActive,
    };
  }
}

function refresh(tracker: Tracker, transform: Transform): void {
  let present = tracker.isOfTransforms && transform instanceof tracker.class;
  let enabled = present;
  for (let part = transform.$next; part !== null; part = part.$next) {
    if (!part.$type.trackers.includes(tracker)) continue;
    present = true;
    enabled ||= (part.$state & State.enabled) !== 0;
  }
  tracker.present.set(transform.$entity, present);
  tracker.enabled.set(transform.$entity, enabled);
}
