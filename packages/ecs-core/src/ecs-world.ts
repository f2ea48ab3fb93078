import type { World as BitecsWorld } from 'bitecs';
import { BitecsLink } from './bitecs/link.js';
import { serializableColumns } from './bitecs/serializable-columns.js';
import { Core } from './core.js';
import { enter, leave, makeCurrent, runAsCurrent } from './current-world.js';
import { describeValue } from './describe-value.js';
import type { ColumnsOf, DataComponent } from './entities/component-type.js';
import type { Term } from './entities/terms.js';
import { checkValues, writeValues } from './entities/values.js';
import { isJob, type JobDefinition } from './jobs/definition.js';
import { Jobs } from './jobs/jobs.js';
import type { LogEntry } from './log.js';
import type { PlayerLoop } from './loop/player-loop.js';
import { driveInRealTime } from './loop/real-time.js';
import { createSystem, type QueryTerms, type SystemDefinition } from './loop/system.js';
import type { WorldProfiler } from './profiling/profiler.js';
import type { Schema, Values } from './storage/fields.js';

/** The settings of a world of entities. */
export interface EcsWorldOptions {
  /** Gets every message. The default writes to the console, and counts repeats past ten. If it throws, the step throws that once it has ended. */
  readonly onLog?: (entry: LogEntry) => void;
  /** How many threads share a job, the calling one included. The default is one for each core. */
  readonly threads?: number;
}

/** The way in for sibling packages. */
export let coreOf: (world: EcsWorld) => Core;

/** Entities, their columns, a clock and a player loop. A new world becomes the current one. */
export class EcsWorld {
  readonly #core: Core;
  readonly #jobs: Jobs;
  #stopRealTime: (() => void) | undefined;
  #posesHandedOut = false;
  #disposing = false;

  static {
    coreOf = (world) => world.#core;
  }

  constructor({ onLog, threads }: EcsWorldOptions = {}) {
    if (onLog !== undefined && typeof onLog !== 'function') {
      throw new TypeError(`onLog must be a function, not ${describeValue(onLog)}.`);
    }
    if (threads !== undefined && !(Number.isInteger(threads) && threads >= 1 && threads <= 256)) {
      throw new RangeError(`threads must be a whole number from 1 to 256, not ${describeValue(threads)}.`);
    }
    this.#core = new Core(onLog);
    makeCurrent(this.#core);
    this.#jobs = new Jobs(this.#core, threads);
  }

  /** The phases and their systems, to print or to change. */
  get loop(): PlayerLoop {
    return this.#core.loop;
  }

  /** Measures where the frames go. */
  get profiler(): WorldProfiler {
    return this.#core.profiler;
  }

  /** How many frames have begun. */
  get frameCount(): number {
    return this.#core.clock.frameCount;
  }

  /** The scaled time of the latest frame, in seconds. */
  get time(): number {
    return this.#core.clock.frameTime;
  }

  /** This world, for bitecs's functions. Component classes and data components are components in it. */
  get bitecs(): BitecsWorld {
    this.#core.checkNotDisposed();
    return BitecsLink.of(this.#core).world;
  }

  /** Takes the entities that no longer match out of the lists that bitecs's `query` gave earlier, as a new call of it does. */
  sync(): void {
    this.#core.checkNotDisposed();
    this.#core.entities.link?.sync();
  }

  /** Runs one frame of `deltaTime` seconds. */
  step(deltaTime: number): void {
    this.#jobs.checkLoaded();
    this.#core.stepper.step(deltaTime);
  }

  /** Runs one frame, pausing so that code after an `await` runs at its place in the frame. It first waits for jobs to load. */
  async stepAsync(deltaTime: number): Promise<void> {
    while (this.#jobs.loading) await this.#jobs.settled();
    return this.#core.stepper.stepAsync(deltaTime);
  }

  /** Steps the world in real time until `stop`. */
  start(): void {
    this.#core.checkNotDisposed();
    this.#stopRealTime ??= driveInRealTime(this.#core, () => this.#jobs.loading);
  }

  /** Ends what `start` began. */
  stop(): void {
    this.#stopRealTime?.();
    this.#stopRealTime = undefined;
  }

  /** Makes this world current for one synchronous call. */
  use<T>(work: () => T): T {
    this.#core.checkNotDisposed();
    const previous = enter(this.#core);
    try {
      const result = work();
      if (!(result instanceof Promise)) return result;
      // The caller never gets this promise, and it is likely to fail for want of its world.
      result.catch(() => {});
      throw new TypeError(
        'world.use takes a synchronous function, and this one returned a promise. Call world.useAsync.',
      );
    } finally {
      leave(previous);
    }
  }

  /** Makes this world current until `work` has settled. Only one world at a time can do so. */
  async useAsync<T>(work: () => T | PromiseLike<T>): Promise<T> {
    this.#core.checkNotDisposed();
    return runAsCurrent(this.#core, work);
  }

  /** Ends the world. A second call does nothing. */
  dispose(): void {
    const core = this.#core;
    if (this.#disposing) return;
    core.stepper.finishPausedFrame();
    if (core.stepper.stepping)
      throw new Error('A world cannot be disposed of inside its own step. Wait until it returns.');
    this.#disposing = true;
    this.stop();
    const previous = enter(core);
    core.shutDown();
    leave(previous);
    core.log.rethrowHandlerError();
  }

  /** Adds a system that all threads share. Await it: the world cannot step until its module has loaded on each. */
  addSystem<Q extends QueryTerms>(system: JobDefinition<Q>): Promise<void>;
  /** Adds a system to the loop. */
  addSystem<Q extends QueryTerms = Record<never, never>, Params = undefined>(system: SystemDefinition<Q, Params>): void;
  addSystem(system: JobDefinition | SystemDefinition<QueryTerms, unknown>): unknown {
    this.#core.checkNotDisposed();
    if (typeof system !== 'object' || system === null) {
      throw new TypeError(`addSystem needs an object such as { name, query, run }, not ${describeValue(system)}.`);
    }
    return isJob(system) ? this.#jobs.add(system) : this.#core.loop.add(createSystem(this.#core, system));
  }

  /** Takes the system of this name out of the loop. */
  removeSystem(name: string): void {
    this.#core.checkNotDisposed();
    this.#core.loop.remove(name);
  }

  /** A new entity with no components. Its id is its row in every column, and is reused after it is destroyed. */
  createEntity(): number {
    const core = this.#core;
    core.checkNotDisposed();
    const entity = core.entities.create();
    core.entities.active.add(entity);
    core.entities.link?.notifyObservers();
    return entity;
  }

  /** Destroys an entity at once. One that is already dead is left alone. */
  destroyEntity(entity: number): void {
    this.#core.checkNotDisposed();
    if (typeof entity !== 'number') this.#requireEntity(entity);
    if (this.entityExists(entity)) this.#core.destroyEntity(entity);
  }

  /** Whether a live entity has this id; with `generation`, whether it is still the same one. */
  entityExists(entity: number, generation?: number): boolean {
    const { entities, disposed } = this.#core;
    return (
      !disposed && entities.isAlive(entity) && (generation === undefined || entities.generation[entity] === generation)
    );
  }

  /** Tells a live entity from all others that have had, or will have, its id. */
  generationOf(entity: number): number {
    this.#requireEntity(entity);
    return this.#core.entities.generation[entity];
  }

  /** Gives an entity a data component with its defaults, unless it has it, and then writes `values`. */
  addComponent<S extends Schema>(entity: number, component: DataComponent<S>, values?: Values<S>): void {
    this.#requireEntity(entity);
    const term = this.#core.terms.ofData(component);
    if (values) checkValues(term, values);
    const { entities } = this.#core;
    term.setOn(entity, true);
    if (values) writeValues(term, entity, values, entities);
    entities.link?.notifyAdded(term, entity, values);
  }

  /** Takes a data component away, if the entity has it. */
  removeComponent(entity: number, component: DataComponent): void {
    this.#requireEntity(entity);
    this.#core.terms.ofData(component).setOn(entity, false);
    this.#core.entities.link?.notifyObservers();
  }

  /** Whether a live entity has a data component, or an enabled component of a class. */
  hasComponent(entity: number, component: object): boolean {
    return this.#termOf(component).members.has(entity) && this.entityExists(entity);
  }

  /** A component's columns. The object stays valid, and suits bitecs's serializers. Read the arrays from it anew after making entities. */
  columns<T extends object>(component: T): ColumnsOf<T> {
    this.#core.checkNotDisposed();
    const { poses, poseChanges, terms, entities } = this.#core;
    const term = this.#termOf(component);
    if (!this.#posesHandedOut && term.stores.includes(poses.store)) {
      this.#posesHandedOut = true;
      poseChanges.beginRawWrites();
    }
    for (const { table } of term.stores) table.handOut();
    term.columns ??= serializableColumns(term, entities);
    terms.known.set(term.columns, term);
    return term.columns as ColumnsOf<T>;
  }

  #termOf(component: object): Term {
    const term = this.#core.terms.find(component);
    if (term) return term;
    throw new TypeError(
      `${describeValue(component)} is no component. Pass a component class, or what defineComponent gave.`,
    );
  }

  #requireEntity(entity: number): void {
    if (this.entityExists(entity)) return;
    this.#core.checkNotDisposed();
    throw new RangeError(
      `There is no live entity ${describeValue(entity)} in this world. Check world.entityExists(id) first.`,
    );
  }
}
