import { type ComponentData, commitRemovals, Prefab, removeComponent, Wildcard, type World } from 'bitecs';
import type { Core } from '../core.js';
import type { Term } from '../entities/terms.js';
import { type AnyValues, checkValues, readValues, writeValues } from '../entities/values.js';
import type { Bitset } from '../storage/bitset.js';
import { asPair, Internals, type Pair } from './internals.js';
import { ObserverQueue } from './observer-queue.js';

/** In a longer chain of `withAutoRemoveSubject`, a subject goes after its target, so that the stack cannot overflow. */
const deepestCascade = 64;

/** What bitecs's calls mean in our world. It is made when a program first reaches for bitecs. */
export class BitecsLink {
  readonly world: World;
  readonly #core: Core;
  readonly #observers: ObserverQueue;
  readonly #internals: Internals;
  /** Each entity's raw components, in the order of adding. */
  readonly #raw = new Map<number, Set<object>>();
  /** For each target of relations, the entities that have a pair with it, by pair. Dead ones may linger. */
  readonly #subjects = new Map<number, Map<object, Set<number>>>();
  /** The holders of the raw components that systems ask for. */
  readonly #members = new Map<object, Bitset>();
  readonly #postponed: (() => void)[] = [];
  #cascadeDepth = 0;

  static of(core: Core): BitecsLink {
    core.entities.link ??= new BitecsLink(core);
    return core.entities.link;
  }

  private constructor(core: Core) {
    this.#core = core;
    this.#observers = new ObserverQueue(core);
    this.#internals = new Internals(core, this, this.#observers);
    this.world = this.#internals.world;
    for (const entity of core.terms.classes?.prefabs() ?? []) this.markPrefab(entity);
  }

  /** Call at the end of a change, where a script's callback could run too. */
  notifyObservers(): void {
    this.#observers.deliver();
  }

  /** Takes the entities that have left out of the lists that `query` gave earlier. */
  sync(): void {
    this.notifyObservers();
    commitRemovals(this.world);
  }

  /** `notifyObservers`, and then the onSet observers, as bitecs's `set` does. */
  notifyAdded(term: Term, entity: number, values: AnyValues | undefined): void {
    this.notifyObservers();
    if (values && term.members.has(entity))
      this.#observers.call(() => term.bitecsData?.setObservable.notify(entity, values));
  }

  /** Keeps a part of one of the engine's prefabs out of all queries. */
  markPrefab(entity: number): void {
    this.#setRaw(entity, Prefab, true);
    this.#internals.leaveQueries(entity);
  }

  isPrefab(entity: number): boolean {
    return this.#hasRaw(entity, Prefab);
  }

  /** A set that follows which entities have a raw component. */
  membersOf(component: object): Bitset {
    let members = this.#members.get(component);
    if (!members) {
      members = this.#core.storage.createBitset();
      for (const [entity, components] of this.#raw) if (components.has(component)) members.add(entity);
      this.#members.set(component, members);
    }
    return members;
  }

  /** Without the pairs that bitecs adds for wildcard queries. */
  rawComponentsOf(entity: number): object[] {
    return [...(this.#raw.get(entity) ?? [])].filter((component) => {
      const pair = asPair(component);
      return pair?.relation !== Wildcard && pair?.target !== Wildcard;
    });
  }

  /**
   * Call while an entity that is about to be destroyed is still whole. It ends the relations to it, and runs the
   * onRemove observers. The answer is false if one of those has destroyed it.
   */
  announceRemoval(entity: number): boolean {
    const { entities } = this.#core;
    const generation = entities.generation[entity];
    this.#observers.deliverFor(entity);
    if (entities.generation[entity] === generation) this.#cascade(entity);
    if (entities.generation[entity] !== generation) return false;
    this.#internals.leaveQueries(entity);
    this.#internals.leaving.add(entity);
    this.#observers.deliverFor(entity);
    this.notifyObservers();
    return entities.generation[entity] === generation;
  }

  /** Leaves no trace for the id's next owner, whatever observers did after `announceRemoval`. */
  forget(entity: number): void {
    this.#dropPairsTo(entity);
    this.#internals.leaveQueries(entity);
    const components = this.#raw.get(entity);
    this.#internals.erase(entity, components ?? []);
    // The set stays, as deleting and adding one key of a large Map gets slower each time.
    components?.clear();
  }

  /** bitecs's `addEntity`. */
  entityAdded(entity: number): void {
    const { entities } = this.#core;
    entities.adopt(entity);
    entities.active.add(entity);
    this.notifyObservers();
  }

  /** bitecs goes on to clear the id after this returns, so nobody may have taken it by then. */
  removeEntity(entity: number): void {
    const { entities } = this.#core;
    entities.keepingIds(() => {
      this.#core.destroyEntity(entity);
      // An object whose destruction is already under way outlives this call, but not for bitecs.
      if (!entities.ids.has(entity) || !this.announceRemoval(entity) || !entities.ids.has(entity)) return;
      this.forget(entity);
      entities.ids.withdraw(entity);
    });
  }

  /** bitecs has already updated its queries for a raw component, and nothing for one of ours, which has a `term`. */
  componentChanged(entity: number, component: object, added: boolean, term: Term | undefined): void {
    const { terms } = this.#core;
    if (!term) this.#noteRaw(entity, component, added);
    else if (terms.data.includes(term)) term.setOn(entity, added);
    else terms.classes?.setOn(entity, term.key, added);
    if (component === Prefab) this.#prefabChanged(entity, added);
    this.notifyObservers();
  }

  componentsOf(entity: number): object[] {
    const { classes, data } = this.#core.terms;
    const defined = data.filter(({ members }) => members.has(entity)).map(({ key }) => key);
    return [...(classes?.listOn(entity) ?? []), ...defined, ...(this.#raw.get(entity) ?? [])];
  }

  /** A snapshot takes these, and would bring the engine's prefabs back as ordinary objects. */
  allEntities(): number[] {
    const { dense, aliveCount } = this.#core.entities.ids.index;
    const prefabs = new Set(this.#core.terms.classes?.prefabs());
    return dense
      .slice(0, aliveCount)
      .filter((entity) => !prefabs.has(entity))
      .sort((a, b) => a - b);
  }

  /** Gives one of our components the observers through which `set` and `getComponent` reach its columns. */
  registered(term: Term, data: ComponentData): void {
    const { entities, poses } = this.#core;
    const { subscribe } = data.setObservable;
    let isObserved = false;
    data.getObservable.subscribe((entity) => readValues(term, entity, entities));
    subscribe((entity, given: AnyValues) => {
      // bitecs mistakes a member called `data` for what `set` was given.
      if (ArrayBuffer.isView(given) || given === Reflect.get(term.key, 'data') || !term.members.has(entity)) return;
      // A user's own observer may take values that are no fields.
      const values = isObserved ? Object.fromEntries(term.fields.map(({ name }) => [name, given[name]])) : given;
      checkValues(term, values);
      writeValues(term, entity, values, entities);
      if (term.stores.includes(poses.store)) poses.touch(entity);
    });
    data.setObservable.subscribe = (observer) => {
      isObserved = true;
      return subscribe(observer);
    };
  }

  /** bitecs's prefabs are inactive entities, so that systems skip them as its queries do. */
  #prefabChanged(entity: number, isPrefab: boolean): void {
    const { entities, terms } = this.#core;
    if (terms.classes?.listOn(entity).length) {
      this.#setRaw(entity, Prefab, !isPrefab);
      throw new Error(`Entity ${entity} is a GameObject, so it cannot gain or lose Prefab. Use definePrefab.`);
    }
    entities.active.set(entity, !isPrefab);
    if (isPrefab) this.#internals.leaveQueries(entity);
  }

  #hasRaw(entity: number, component: object): boolean {
    return this.#raw.get(entity)?.has(component) === true;
  }

  #setRaw(entity: number, component: object, member: boolean): void {
    this.#internals.setRaw(entity, component, member);
    this.#noteRaw(entity, component, member);
  }

  #noteRaw(entity: number, component: object, member: boolean): void {
    this.#members.get(component)?.set(entity, member);
    const components = entryOf(this.#raw, entity, () => new Set());
    if (member) components.add(component);
    else components.delete(component);
    const target = asPair(component)?.target;
    if (typeof target !== 'number') return;
    const pairs = entryOf(this.#subjects, target, () => new Map());
    const subjects = entryOf(pairs, component, () => new Set());
    if (member) subjects.add(entity);
    else subjects.delete(entity);
  }

  /** Does for a target's subjects what their relations ask for. */
  #cascade(target: number): void {
    const { entities } = this.#core;
    const pairs = this.#subjects.get(target);
    if (!pairs) return;
    const targetGeneration = entities.generation[target];
    this.#cascadeDepth++;
    for (const [component, subjects] of [...pairs]) {
      const { relation, autoRemoveSubject, onTargetRemoved } = asPair(component) as Pair;
      for (const subject of relation === Wildcard ? [] : [...subjects]) {
        if (entities.generation[target] !== targetGeneration || !this.#hasRaw(subject, component)) continue;
        const generation = entities.generation[subject];
        const remove = () => entities.generation[subject] === generation && this.#core.destroyEntity(subject);
        this.#observers.call(() => removeComponent(this.world, subject, component));
        if (onTargetRemoved) this.#observers.call(() => onTargetRemoved(this.world, subject, target));
        if (!autoRemoveSubject) continue;
        if (this.#cascadeDepth < deepestCascade) remove();
        else this.#postponed.push(remove);
      }
    }
    while (this.#cascadeDepth === 1 && this.#postponed.length > 0) this.#postponed.pop()?.();
    this.#cascadeDepth--;
  }

  #dropPairsTo(target: number): void {
    for (const [component, subjects] of this.#subjects.get(target) ?? []) {
      for (const subject of subjects) if (this.#hasRaw(subject, component)) this.#setRaw(subject, component, false);
    }
    this.#subjects.delete(target);
  }
}

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => NoInfer<Value>): Value {
  return map.get(key) ?? (map.set(key, create()).get(key) as Value);
}
