import type { Core } from '../core.js';
import { ambient, enter, leave, runAsCurrent } from '../current-world.js';
import { describeValue } from '../describe-value.js';
import { phases } from './frame.js';
import type { LoopEntry, LoopSystem } from './player-loop.js';

/** Runs frames. */
export class Stepper {
  stepping = false;
  /** Set by whoever resolved promises whose continuations belong at this point of the frame. */
  continuationsPending = false;
  readonly #core: Core;
  /** The frame of an asynchronous step, while it waits. */
  #paused: Generator<void, void> | undefined;

  constructor(core: Core) {
    this.#core = core;
  }

  step(deltaTime: number): void {
    this.#check(deltaTime);
    this.#advance(this.#frame(deltaTime), true);
    this.#core.log.rethrowHandlerError();
  }

  async stepAsync(deltaTime: number): Promise<void> {
    this.#check(deltaTime);
    await runAsCurrent(this.#core, async () => {
      const frame = this.#frame(deltaTime);
      while (!this.#advance(frame, false)) {
        this.#paused = frame;
        await microtasksDrained();
        // Code in the pause may have made another world current.
        if (!this.#core.disposed) ambient.core = this.#core;
      }
    });
    this.#core.log.rethrowHandlerError();
  }

  /** For code that runs in a pause and cannot wait for the rest of the frame. */
  finishPausedFrame(): void {
    if (this.#paused) this.#advance(this.#paused, true);
  }

  /** Runs a frame to its next pause, or to its end. Returns whether it is over. */
  #advance(frame: Generator<void, void>, toEnd: boolean): boolean {
    const previous = enter(this.#core);
    this.#paused = undefined;
    try {
      while (!frame.next().done) if (!toEnd) return false;
      return true;
    } finally {
      leave(previous);
    }
  }

  /** One frame, which pauses wherever continuations are waiting to run. */
  *#frame(deltaTime: number): Generator<void, void> {
    const { clock, loop, profiler } = this.#core;
    this.stepping = true;
    clock.requestedStep = deltaTime;
    const frameSpan = profiler.begin('frame', 'Frame');
    try {
      for (let next = 0; next < phases.length; ) {
        const phase = phases[next];
        // FixedUpdate comes once for each fixed step that is due.
        const repeats = phase === 'FixedUpdate' && clock.nextFixedStep();
        if (!repeats) next++;
        if (phase === 'FixedUpdate' && !repeats) continue;
        const entries = loop.entries.get(phase) ?? [];
        const phaseSpan = profiler.begin('phase', phase);
        for (let i = this.#runFrom(entries, 0); this.continuationsPending; i = this.#runFrom(entries, i)) {
          this.continuationsPending = false;
          yield;
        }
        profiler.end(phaseSpan);
      }
    } finally {
      profiler.end(frameSpan);
      this.stepping = false;
    }
  }

  /** Runs a phase's entries up to its end, or to one after which continuations wait. Returns the index to go on from. */
  #runFrom(entries: readonly LoopEntry[], first: number): number {
    for (let i = first; i < entries.length; i++) {
      const { system, removed } = entries[i];
      if (system && !removed) this.#run(system);
      if (this.continuationsPending) return i + 1;
    }
    return entries.length;
  }

  #run(system: LoopSystem): void {
    const core = this.#core;
    const span = core.profiler.begin('system', system.name);
    ambient.core = core;
    try {
      system.run();
    } catch (error) {
      core.log.exception(error, undefined, `system "${system.name}"`);
    }
    core.profiler.end(span);
  }

  #check(deltaTime: number): void {
    this.#core.checkNotDisposed();
    if (this.stepping) throw new Error('This world is already in a step. Step it again after that one has returned.');
    if (!(Number.isFinite(deltaTime) && deltaTime >= 0)) {
      throw new RangeError(
        `A step of ${describeValue(deltaTime)} is not possible. Pass finite seconds, 0 or more, such as 1 / 60.`,
      );
    }
  }
}

/** Waits for every microtask, however long their chain. In Node no timer gets in between; elsewhere it takes a task. */
async function microtasksDrained(): Promise<void> {
  const { process } = globalThis as {
    process?: { versions?: { node?: string }; nextTick(callback: () => void): void };
  };
  // A tick that is queued from a microtask comes after them all.
  await undefined;
  return new Promise((resolve) => {
    if (process?.versions?.node) return process.nextTick(resolve);
    // Unlike a zero timeout, a message is not held back for 4 ms.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
