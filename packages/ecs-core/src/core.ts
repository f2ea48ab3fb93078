import { Entities } from './entities/entities.js';
import { Terms } from './entities/terms.js';
import { Hierarchy } from './hierarchy/hierarchy.js';
import { PoseChanges } from './hierarchy/pose-changes.js';
import { Poses } from './hierarchy/poses.js';
import { WorldPoses } from './hierarchy/world-poses.js';
import { Log, type LogEntry } from './log.js';
import { Clock } from './loop/clock.js';
import { type ShutdownStage, shutdownStages } from './loop/frame.js';
import { SystemLists } from './loop/player-loop.js';
import { Stepper } from './loop/stepper.js';
import { Nesting } from './nesting.js';
import { Profiler } from './profiling/profiler.js';
import { type PluginHooks, Services } from './services.js';
import { Storage } from './storage/storage.js';

/** The parts of one world. Sibling packages work on these; users see only the `EcsWorld` in front of them. */
export class Core {
  readonly storage = new Storage();
  readonly entities = new Entities(this.storage);
  readonly terms = new Terms(this.storage);
  readonly hierarchy = new Hierarchy(this.storage);
  readonly poses = new Poses(this.storage, this.hierarchy);
  readonly worldPoses = new WorldPoses(this.hierarchy, this.poses);
  readonly poseChanges = new PoseChanges(this.storage, this.hierarchy, this.poses);
  readonly clock = new Clock();
  readonly loop = new SystemLists();
  readonly profiler = new Profiler();
  readonly stepper = new Stepper(this);
  readonly log: Log;
  readonly nesting: Nesting;
  readonly #shutdown: Record<ShutdownStage, (() => void)[]> = { Quit: [], Objects: [], Coroutines: [], Release: [] };
  readonly hooks: PluginHooks = {
    fill: (slot, run) => this.loop.fill(slot, run),
    onShutdown: (stage, run) => this.#shutdown[stage].push(run),
  };
  readonly services = new Services<Core>(this, this.hooks);
  /** How a live entity is destroyed. The scripting layer puts its own way here, which sends the messages. */
  destroyEntity = (entity: number): void => {
    const { link } = this.entities;
    if (!link || link.announceRemoval(entity)) this.entities.destroy(entity);
    link?.notifyObservers();
  };
  disposed = false;
  /** The world whose code made this one, if any did. */
  outer: Core | null = null;

  constructor(onLog: ((entry: LogEntry) => void) | undefined) {
    this.log = new Log(onLog);
    this.nesting = new Nesting(this.log);
    this.loop.fill('Clock', () => this.clock.advance());
  }

  /** The world must be current. */
  shutDown(): void {
    for (const stage of shutdownStages) for (const run of this.#shutdown[stage]) run();
    this.disposed = true;
    this.log.close();
  }

  checkNotDisposed(): void {
    if (this.disposed) throw new Error('This world was disposed of. Make a new one.');
  }
}
