import { type Bitset, type ColumnStore, describeValue, type Lane, type Query } from '#ecs-core';
import type { Callbacks } from '../base/callbacks.js';
import { type ClassOf, extendsClass, lineageOf, listedBy, typeNameOf } from '../base/class-of.js';
import { Behaviour } from './behaviour.js';
import { Component } from './component.js';
import type { DestroyRecord } from './engine-object.js';
import type { GameObject } from './game-object.js';
import type { Transform } from './transform/transform.js';

/** Which entities have a class or a subclass of it. Kept only for classes that are searched for or queried. */
export interface Tracker {
  readonly class: ClassOf<unknown>;
  readonly isOfTransforms: boolean;
  readonly present: Bitset;
  readonly enabled: Bitset;
  readonly anywhere: Query;
  readonly onActive: Query;
}

/** What one world has worked out about a component class. */
export class ComponentType {
  readonly class: new () => Component;
  readonly name: string;
  readonly executionOrder: number;
  readonly required: readonly (new () => Component)[];
  /** The base class of which an object may have only one, if there is one. */
  readonly exclusive: ClassOf<unknown> | undefined;
  readonly isBehaviour: boolean;
  /** Whether it is a built-in kind of Transform, which an object's Transform turns into. */
  readonly replacesTransform: boolean;
  /** Whether it is a built-in class with `$added`. Known here, as asking each instance is a megamorphic read. */
  readonly hasAddedHook: boolean;
  /** Whether an object may have several although they have columns. The first then has the row. */
  readonly sharesRow: boolean;
  /** A built-in class's `$conflictOn`, which says why an object cannot take one. */
  readonly conflictOn: ((object: GameObject) => string | undefined) | undefined;
  /** Its columns, one store for each `with` in its lineage, base first. */
  readonly stores: readonly ColumnStore[];
  /** The lanes of all its stores, end to end. */
  lanes: Lane[] = [];
  /** Accessors use `lanes` directly for entities below this: all of them, or none while a table is split. */
  directRows = 0;
  /** The names of its column fields that are references. */
  readonly referenceFields: readonly string[];
  readonly trackers: Tracker[] = [];
  /** This and `ticks` are known once there has been an instance. */
  callbacks!: Callbacks;
  /** Its places in the tick lists, in a form that only `Ticks` reads. */
  ticks: readonly object[] = [];
  /** The last stand-in that was made for a destroyed instance's Transform, to be reused for the same record. */
  deadTransform: { readonly record: DestroyRecord; readonly transform: Transform } | undefined;

  constructor(type: new () => Component, stores: readonly ColumnStore[]) {
    this.class = type;
    this.name = typeNameOf(type);
    this.executionOrder = executionOrderOf(type);
    this.required = requiredBy(type);
    this.isBehaviour = extendsClass(type, Behaviour);
    this.replacesTransform = '$parentChanged' in type.prototype;
    this.hasAddedHook = '$added' in type.prototype;
    this.conflictOn = Reflect.get(type, '$conflictOn')?.bind(type);
    this.stores = stores;
    for (const { table } of stores) {
      table.bind(() => {
        this.lanes = stores.flatMap((store) => store.table.lanes);
        this.directRows = stores.some((store) => store.table.pinnedRows > 0) ? 0 : 2 ** 30;
      });
    }
    this.referenceFields = stores.flatMap(({ fields }) =>
      fields.filter(({ kind }) => kind === 'ref').map(({ name }) => name),
    );
    this.sharesRow = '$attached' in type.prototype;
    // Columns have one row for each object, so a class with columns is as a rule the only one of its kind there.
    this.exclusive = lineageOf(type).findLast(
      (base) => Reflect.get(base, 'disallowMultiple') || ('columnSchema' in base && !this.sharesRow),
    );
  }
}

function executionOrderOf(type: object): number {
  const order: unknown = Reflect.get(type, 'executionOrder') ?? 0;
  if (Number.isFinite(order)) return order as number;
  throw new TypeError(`${typeNameOf(type)}.executionOrder is ${describeValue(order)}. Make it a finite number.`);
}

function requiredBy(type: object): (new () => Component)[] {
  return listedBy(type, 'requireComponent').map((required) => {
    if (extendsClass(required, Component)) return required as new () => Component;
    throw new TypeError(
      `${typeNameOf(type)}.requireComponent lists ${describeValue(required)}, which is no component class. For a class that is defined later, write () => [Later].`,
    );
  });
}
