import type { Core } from '../core.js';
import { addressOf, type JobDefinition, type KernelAddress } from './definition.js';
import { jobHost } from './host.js';
import { Job } from './job.js';
import { importKernel } from './kernel.js';
import { Pool } from './pool.js';
import { coreCount, whyNoThreads } from './threads.js';

/** Loads one world's jobs, and starts its workers for the first. */
export class Jobs {
  readonly #core: Core;
  readonly #threads: number | undefined;
  readonly #loading = new Map<Job, Promise<void>>();
  #started: Promise<Pool | undefined> | undefined;
  /** A removed system may be added again, so workers keep a job until nobody holds it. */
  #dropped: FinalizationRegistry<number> | undefined;
  #lastId = 0;

  constructor(core: Core, threads: number | undefined) {
    this.#core = core;
    this.#threads = threads;
  }

  get loading(): boolean {
    return this.#loading.size > 0;
  }

  /** The job takes its place in the loop at once, so that the order of systems does not depend on loading times. */
  async add(definition: JobDefinition): Promise<void> {
    const address = addressOf(definition);
    const job = new Job(this.#core, ++this.#lastId, definition);
    this.#core.loop.add(job.system);
    const loaded = this.#load(job, address).finally(() => this.#loading.delete(job));
    this.#loading.set(job, loaded);
    await loaded;
  }

  settled(): Promise<unknown> {
    return Promise.allSettled(this.#loading.values());
  }

  checkLoaded(): void {
    if (this.#loading.size === 0 || this.#core.disposed) return;
    const [{ system }] = this.#loading.keys();
    throw new Error(`Job "${system.name}" is still loading. Await addSystem before stepping, or use stepAsync.`);
  }

  async #load(job: Job, { url, exportName }: KernelAddress): Promise<void> {
    const core = this.#core;
    let place = '';
    try {
      const { resolve, hooks } = jobHost();
      const address = { url: (await resolve?.(url)) ?? url, exportName, hooks };
      const kernel = await importKernel(address);
      if (core.disposed) return;
      this.#started ??= this.#start();
      const pool = await this.#started;
      place =
        ' on a worker thread, which has no DOM and no world, and loads TypeScript only through playerloop/register or playerloop/vite';
      await pool?.load(job.id, address);
      this.#dropped?.register(job, job.id);
      // Moving the columns now rather than in a frame, so that arrays read after the await stay valid.
      if (pool && !core.disposed && !core.storage.pinned) core.storage.share();
      job.enable(kernel, pool);
    } catch (error) {
      this.#withdraw(job);
      throw new Error(`Job "${job.system.name}" cannot load ${url}${place}. ${messageOf(error)}`, { cause: error });
    }
  }

  #withdraw({ system }: Job): void {
    const { loop } = this.#core;
    if ([...loop.entries.values()].flat().some((entry) => entry.system === system)) loop.remove(system.name);
  }

  async #start(): Promise<Pool | undefined> {
    const { log, hooks } = this.#core;
    const workers = (this.#threads ?? coreCount()) - 1;
    if (workers < 1) return undefined;
    const remedy = 'The results are the same; threads: 1 silences this.';
    const obstacle = whyNoThreads();
    if (obstacle) return void log.warning(`Jobs run on one thread, because ${obstacle}. ${remedy}`);
    let pool: Pool;
    try {
      pool = new Pool(workers);
    } catch (error) {
      return void log.warning(
        `Jobs run on one thread, because workers are refused here (${messageOf(error)}). ${remedy}`,
      );
    }
    hooks.onShutdown('Release', () => pool.close());
    try {
      await pool.start();
    } catch (error) {
      pool.close();
      return void log.error(`Jobs run on one thread, because a worker failed to start. ${messageOf(error)} ${remedy}`);
    }
    this.#dropped = new FinalizationRegistry((job) => pool.send({ type: 'forget', job }));
    return pool;
  }
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
