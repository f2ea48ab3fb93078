import { type Core, describeValue, enter, leave, type Plugin, type PluginHooks } from '#ecs-core';
import { Coroutine } from './coroutine.js';
import type { LiveCoroutines } from './live-coroutines.js';
import { type DelayedPass, DelayQueue } from './queue/delay-queue.js';
import { type AnyRoutine, isRoutine, iteratorOf, type RoutineIterator, sourceOf } from './routine.js';
import { Runner } from './runner.js';
import { Starter } from './starter.js';

/** Starts and stops a world's coroutines, by entity id. An *owner* tells apart those of one entity's scripts. */
export class Scheduler implements Plugin {
  readonly queue: DelayQueue;
  readonly #core: Core;
  readonly #runner: Runner;
  readonly #starter: Starter;

  constructor(core: Core) {
    const queue = new DelayQueue(core);
    this.queue = queue;
    this.#core = core;
    this.#runner = new Runner(core, queue);
    this.#starter = new Starter(core, this.#runner);
    core.entities.onDestroy.push((entity) => this.stopAll(entity));
  }

  install({ fill, onShutdown }: PluginHooks): void {
    const run = (pass: DelayedPass) => () => {
      this.queue.takeDue(pass);
      this.queue.runTaken();
    };
    fill('DelayedAfterFixedUpdate', run('fixedUpdate'));
    fill('DelayedAfterUpdate', run('update'));
    fill('DelayedAfterLateUpdate', run('lateUpdate'));
    fill('EndOfFrame', run('endOfFrame'));
    onShutdown('Coroutines', () => {
      for (let entity = 0; entity < this.#runner.live.end; entity++) this.stopAll(entity);
    });
  }

  get count(): number {
    return this.#runner.live.count;
  }

  get live(): LiveCoroutines {
    return this.#runner.live;
  }

  /** Runs a routine to its first yield. Null if it never got to one. */
  start(entity: number, routine: AnyRoutine, owner: object | null, name: string | null): Coroutine | null {
    const coroutine = new Coroutine(this.#runner, iteratorOf(routine), entity, owner, name);
    const previous = enter(this.#core);
    try {
      return this.#starter.start(coroutine) ? coroutine : null;
    } finally {
      leave(previous);
    }
  }

  /** Stops a coroutine if it is the owner's; a null owner may stop any. False if it runs on for that reason. */
  stopHandle(coroutine: Coroutine, owner: object | null): boolean {
    if (coroutine.$cancelled) return true;
    if (coroutine.$runner !== this.#runner || (owner !== null && coroutine.$owner !== owner)) return false;
    this.#runner.stop(coroutine);
    return true;
  }

  /** Stops those that were started by a name, or that are running a routine at any depth. */
  stopMatching(entity: number, what: string | AnyRoutine, owner: object | null): void {
    const isIt = (iterator: RoutineIterator) => sourceOf(iterator) === what;
    this.#stopWhere(entity, owner, what, ({ $name: name, $iterator: iterator, $outer: outer }) =>
      typeof what === 'string' ? name === what : isIt(iterator as RoutineIterator) || Boolean(outer?.some(isIt)),
    );
  }

  stopAll(entity: number, owner: object | null = null): void {
    if (this.#runner.live.firstOf(entity) !== null) this.#stopWhere(entity, owner, owner, always);
  }

  #stopWhere(
    entity: number,
    owner: object | null,
    key: object | string | null,
    matches: (coroutine: Coroutine) => boolean,
  ): void {
    const isWanted = (coroutine: Coroutine) => (owner === null || coroutine.$owner === owner) && matches(coroutine);
    // Stopping one also unlinks its waiters, so all are found first.
    for (const coroutine of this.#runner.live.find(entity, key, isWanted)) this.#runner.stop(coroutine);
  }
}

const always = () => true;

/** Throws unless `routine` can run as a coroutine. */
export function checkRoutine(routine: unknown, caller: string | object): asserts routine is AnyRoutine {
  if (isRoutine(routine)) return;
  const remedy =
    typeof routine === 'function'
      ? `Call it, and pass what it returns: this.${routine.name || 'Fade'}().`
      : 'Pass what a generator method (*Fade() {}) returns; async functions and async generators are no routines.';
  throw new TypeError(`${caller} cannot start ${describeValue(routine)} as a coroutine. ${remedy}`);
}
