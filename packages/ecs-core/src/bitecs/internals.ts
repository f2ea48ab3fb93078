/*
 * The only file that knows the inside of a bitecs 0.4.0 world; test/ecs-core/bitecs/internals.test.ts checks what it
 * assumes.
 *
 * bitecs keeps a bit for each component in `entityMasks`, and a list of entities for each query. The engine writes
 * those directly, as the public calls take a microsecond each and run observers in the middle of a change. In the other
 * direction bitecs has no hooks, so some collections of its context are replaced by objects that pass its calls on:
 *
 *   addEntity         ends with    entityComponents.set(entity)
 *   addComponent      sets the bit, updates the component's queries, and calls entityComponents.get(entity).add
 *   removeComponent   likewise, with delete
 *   removeEntity      begins with  entitiesWithRelations.has(entity), and does nothing to an entity that is gone by then
 *   a new query       goes through queries.add before it is filled
 */
import {
  $internal,
  type ComponentData,
  type ComponentRef,
  commitRemovals,
  createWorld,
  type InternalWorld,
  Prefab,
  type Query,
  registerComponent,
  type World,
  type WorldContext,
} from 'bitecs';
import type { Core } from '../core.js';
import type { Term } from '../entities/terms.js';
import { type Bitset, lowestBit } from '../storage/bitset.js';
import type { BitecsLink } from './link.js';
import type { ObserverQueue } from './observer-queue.js';

const $relation = Symbol.for('bitecs-relation');
const $relationData = Symbol.for('bitecs-relationData');
const $pairTarget = Symbol.for('bitecs-pairTarget');
const $opType = Symbol.for('bitecs-opType');
const $opTerms = Symbol.for('bitecs-opTerms');
const $hierarchyType = Symbol.for('bitecs-hierarchyType');
const unknownDepth = 2 ** 32 - 1;

/** A relation with its target, such as `ChildOf(parent)`. */
export interface Pair {
  readonly relation: object;
  readonly target: unknown;
  readonly autoRemoveSubject: boolean;
  readonly onTargetRemoved?: (world: World, subject: number, target: number) => void;
}

export function asPair(component: ComponentRef): Pair | undefined {
  const relation = component[$relation];
  if (!relation) return undefined;
  const { autoRemoveSubject, onTargetRemoved } = relation[$relationData];
  return { relation, target: component[$pairTarget], autoRemoveSubject, onTargetRemoved };
}

/** 'And', 'Or', 'Not' or 'Hierarchy' for what those functions gave, and undefined for a component. */
export const operatorOf = (term: ComponentRef): string | undefined => term?.[$opType] ?? term?.[$hierarchyType];
export const operandsOf = (term: ComponentRef): object[] => term[$opTerms];

export class Internals {
  readonly world: World;
  /** Entities that have left every query, and are about to be destroyed. */
  readonly leaving: Bitset;
  readonly #core: Core;
  readonly #link: BitecsLink;
  readonly #context: WorldContext;
  /** The components whose bits mirror one of our sets. */
  readonly #mirrored = new Map<ComponentData, Term | undefined>();
  /** A component with no name, which the active entities have. */
  readonly #active: ComponentData;
  readonly #prefab: ComponentData;

  constructor(core: Core, link: BitecsLink, observers: ObserverQueue) {
    const { ids, alive, active } = core.entities;
    this.#core = core;
    this.#link = link;
    this.leaving = core.storage.createBitset();
    this.world = createWorld(ids.index);
    const context = (this.world as InternalWorld)[$internal];
    this.#context = context;
    this.#prefab = registerComponent(this.world, Prefab);
    this.#active = registerComponent(this.world, {});
    this.#mirror(this.#active, active);
    alive.onChange = (entity, isAlive) => isAlive && this.#updateQueries(entity, context.notQueries);

    const { componentMap, queries } = context;
    const { get, set } = Map.prototype;
    componentMap.get = (component) => get.call(componentMap, component) ?? this.#registerIfOurs(component);
    componentMap.set = (component, data) => set.call(componentMap, component, this.#dataFor(component, data));
    queries.add = (query) => {
      query.addObservable = observers.createObservable(this.leaving) as Query['addObservable'];
      query.removeObservable = observers.createObservable(this.leaving) as Query['removeObservable'];
      this.#requireActive(query);
      return Set.prototype.add.call(queries, query);
    };
    // One object serves for every entity, as bitecs uses what `get` gives at once.
    let current = 0;
    const componentSet = {
      add: (component: object) => this.#componentChanged(current, component, true),
      delete: (component: object) => this.#componentChanged(current, component, false),
      [Symbol.iterator]: () => link.componentsOf(current).values(),
    };
    Object.assign(context, {
      entityComponents: {
        get(entity: number) {
          current = entity;
          return componentSet;
        },
        set: (entity: number) => link.entityAdded(entity),
        keys: () => link.allEntities(),
        delete() {},
      },
      entitiesWithRelations: { has: (entity: number) => void link.removeEntity(entity), add() {} },
      // bitecs would answer a Hierarchy query with its last result, whatever has been made or destroyed since.
      hierarchyQueryCache: { get: () => commitRemovals(this.world), set() {}, delete() {} },
    });
    Object.defineProperty(this.world, $internal, { configurable: false });
    Object.defineProperty(context, 'entityIndex', { get: () => ids.index, set: refuseReset });
  }

  /** As `addComponent` or `removeComponent` for a raw component, without the bookkeeping of a pair. */
  setRaw(entity: number, component: object, member: boolean): void {
    this.#setBit(entity, this.#context.componentMap.get(component) as ComponentData, member);
  }

  leaveQueries(entity: number): void {
    for (const query of this.#context.queries) this.#leave(query, entity);
  }

  /** For an entity that has left its queries, and whose raw components are `components`. */
  erase(entity: number, components: Iterable<object>): void {
    const { componentMap, entityMasks, hierarchyData } = this.#context;
    for (const { depths, depthToEntities } of hierarchyData.values()) {
      depthToEntities.get(depths[entity])?.remove(entity);
      depths[entity] = unknownDepth;
    }
    for (const { generationId } of this.#mirrored.keys()) entityMasks[generationId][entity] = 0;
    for (const raw of components) entityMasks[(componentMap.get(raw) as ComponentData).generationId][entity] = 0;
  }

  #registerIfOurs(component: object): ComponentData | undefined {
    if (!this.#core.terms.find(component)) return undefined;
    registerComponent(this.world, component);
    return this.#context.componentMap.get(component);
  }

  /** A class or a definition and its columns are one component under several names. */
  #dataFor(component: object, fresh: ComponentData): ComponentData {
    const term = this.#core.terms.find(component);
    if (!term) return fresh;
    if (!term.bitecsData) {
      term.bitecsData = fresh;
      this.#mirror(fresh, term.members, term);
      this.#link.registered(term, fresh);
    }
    return term.bitecsData;
  }

  #mirror(data: ComponentData, members: Bitset, term?: Term): void {
    const { entityMasks } = this.#context;
    const { generationId, bitflag } = data;
    if (Array.isArray(entityMasks[generationId])) {
      // A column grows with the world, while an array that is written far past its end turns into a hash table.
      const column = this.#core.storage.createTable([Int32Array]);
      column.lanes[0].set(entityMasks[generationId]);
      column.bind(([lane]) => Reflect.set(entityMasks, generationId, lane));
    }
    members.words.forEach((word, i) => {
      for (; word !== 0; word &= word - 1) entityMasks[generationId][(i << 5) + lowestBit(word)] |= bitflag;
    });
    const { onChange } = members;
    members.onChange = (entity, member) => {
      onChange?.(entity, member);
      if (this.#core.entities.ids.has(entity)) this.#setBit(entity, data, member);
    };
    // The engine may refuse what bitecs asks for, so only the set updates the queries.
    data.queries.forEach = () => {};
    this.#mirrored.set(data, term);
  }

  #componentChanged(entity: number, component: object, added: boolean): void {
    const data = this.#context.componentMap.get(component) as ComponentData;
    const term = this.#mirrored.get(data);
    if (term) this.#context.entityMasks[data.generationId][entity] ^= data.bitflag;
    this.#link.componentChanged(entity, component, added, term);
  }

  /** A query that asks for one of our components lists only active entities, as a system does. */
  #requireActive(query: Query): void {
    const { generationId, bitflag, queries } = this.#active;
    const asksFor = (data: ComponentData) =>
      ((query.masks[data.generationId] | query.orMasks[data.generationId]) & data.bitflag) !== 0;
    if (![...this.#mirrored.keys()].some(asksFor)) return;
    query.masks[generationId] |= bitflag;
    query.generations.push(generationId);
    queries.add(query);
  }

  #setBit(entity: number, { generationId, bitflag, queries }: ComponentData, member: boolean): void {
    const masks = this.#context.entityMasks[generationId];
    if (((masks[entity] & bitflag) !== 0) === member) return;
    masks[entity] ^= bitflag;
    if (queries.size > 0) this.#updateQueries(entity, queries);
  }

  #updateQueries(entity: number, queries: Set<Query>): void {
    if (this.leaving.has(entity)) return;
    for (const query of queries) {
      if (!this.#matches(query, entity)) this.#leave(query, entity);
      else if (!query.has(entity) || query.toRemove.has(entity)) {
        query.toRemove.remove(entity);
        query.add(entity);
        query.addObservable.notify(entity);
      }
    }
  }

  #matches({ generations, masks, notMasks, orMasks, orComponents }: Query, entity: number): boolean {
    const { entityMasks } = this.#context;
    let hasAny = orComponents.length === 0;
    for (let i = 0; i < generations.length; i++) {
      const generation = generations[i];
      const mask = entityMasks[generation][entity];
      if ((~mask & masks[generation]) !== 0 || (mask & notMasks[generation]) !== 0) return false;
      hasAny ||= (mask & orMasks[generation]) !== 0;
    }
    return hasAny && (entityMasks[0][entity] & this.#prefab.bitflag) === 0;
  }

  /** The entity stays in the list until the next call of `query`, so that a loop over the list skips nothing. */
  #leave(query: Query, entity: number): void {
    if (!query.has(entity) || query.toRemove.has(entity)) return;
    query.toRemove.add(entity);
    this.#context.dirtyQueries.add(query);
    query.removeObservable.notify(entity);
  }
}

function refuseReset(): never {
  throw new Error('resetWorld cannot reset world.bitecs. Call world.dispose(), and make a new World.');
}
