import type { Plugin, PluginHooks } from '#ecs-core';
import type { Engine } from '#facade';

/** Resumes a world's async functions, which JavaScript can do only from the microtask queue. */
export class Continuations implements Plugin {
  #engine: Engine | null;
  readonly #due: (() => void)[] = [];
  #draining = false;
  /** The first frame in which something settled since microtasks last ran. */
  #firstFrame = Infinity;
  #warned = false;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  install({ onShutdown }: PluginHooks): void {
    onShutdown('Release', () => {
      this.#engine = null;
    });
  }

  /** Null after disposal, so that an awaitable that someone keeps does not keep the world. */
  get engine(): Engine | null {
    return this.#engine?.core.disposed ? null : this.#engine;
  }

  /**
   * Asks `stepAsync` to pause after the running system. It must be called even when nothing is known to wait, because
   * `await` subscribes only in a microtask.
   */
  noteSettled(): void {
    const core = this.engine?.core;
    if (!core) return;
    core.stepper.continuationsPending = true;
    if (core.stepper.stepping) this.#firstFrame = Math.min(this.#firstFrame, core.clock.frameCount);
    this.add();
  }

  add(continuation?: () => void): void {
    if (continuation) this.#due.push(continuation);
    if (!this.#draining && this.engine) this.#drain(this.engine);
  }

  async #drain({ core: { clock, log } }: Engine): Promise<void> {
    this.#draining = true;
    await null;
    if (this.#due.length > 0 && clock.frameCount > this.#firstFrame && !this.#warned) {
      this.#warned = true;
      log.warning(
        `An Awaitable finished in frame ${this.#firstFrame}, but world.step cannot run the code after its await. Use await world.stepAsync(dt).`,
      );
    }
    this.#firstFrame = Infinity;
    // One at a time, so that each has run before the next looks at its token: the first may destroy the second.
    for (const continuation of this.#due) {
      if (!this.engine) break;
      continuation();
      await null;
    }
    this.#due.length = 0;
    this.#draining = false;
  }
}
