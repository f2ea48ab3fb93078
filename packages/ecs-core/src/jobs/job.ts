import type { Core } from '../core.js';
import { ambient } from '../current-world.js';
import type { LoopSystem } from '../loop/player-loop.js';
import { BoundQuery, type SystemFrame } from '../loop/system.js';
import type { JobDefinition } from './definition.js';
import { BoundKernel, type Kernel } from './kernel.js';
import { checkShareable, Packer } from './packed-context.js';
import type { Pool } from './pool.js';
import { Run } from './run.js';

/** A job in one world's loop. */
export class Job {
  readonly system: LoopSystem;
  readonly #core: Core;
  readonly #query: BoundQuery;
  readonly #packer: Packer;
  /** A job that is added during a frame cannot load in time for it, and begins with the next. */
  readonly #firstFrame: number;
  #kernel: Kernel | undefined;
  #bound: BoundKernel | undefined;
  #pool: Pool | undefined;

  constructor(
    core: Core,
    readonly id: number,
    definition: JobDefinition,
  ) {
    const { name, phase, before, after, query = {}, params } = definition;
    this.#core = core;
    this.#query = new BoundQuery(core, definition);
    this.#firstFrame = core.stepper.stepping ? core.clock.frameCount + 1 : 0;
    const borrowed = Object.entries({ ...query, params }).filter(([key]) => !this.#query.terms.has(key));
    const check = () => {
      for (const [key, value] of borrowed) checkShareable(value, `Job "${name}": ${key}`);
    };
    check();
    this.#packer = new Packer(check);
    this.system = { name, phase, before, after, run: () => this.#run() };
  }

  enable(kernel: Kernel, pool: Pool | undefined): void {
    this.#kernel = kernel;
    this.#pool = pool;
  }

  #run(): void {
    if (this.#core.clock.frameCount < this.#firstFrame) return;
    if (!this.#kernel) throw new Error('This job is still loading, and has missed a frame. Await addSystem first.');
    if (this.#pool) this.#core.storage.share();
    this.#query.run(this.#runSlices);
  }

  readonly #runSlices = (context: SystemFrame): void => {
    if (context.count === 0) return;
    const packed = this.#packer.pack(context, context.entities);
    if (packed !== this.#bound?.packed) {
      this.#pool?.send({ type: 'bind', job: this.id, packed });
      this.#bound = new BoundKernel(this.#kernel as Kernel, packed, this.#packer.indexClass);
    }
    const run = new Run(this.#bound, context.count);
    // A worker has no world, so a kernel that reaches for Time or Random must fail here as it does there.
    ambient.core = null;
    if (this.#pool) this.#pool.share(this.id, run);
    else for (let slice = 0; slice < run.slices; slice++) run.doSlice(slice);
    ambient.core = this.#core;
    run.throwIfFailed();
  };
}
