import { setImmediate as eventLoopTurn } from 'node:timers/promises';
import { coreOf, jobHost } from '#ecs-core';
import { OperationCanceledException } from '#facade';
import { parseInputRecording } from '#input';
import { PlayerPrefs } from '#services';
import { World } from '#world';
import { BuildFolder } from '../entry/build-folder.js';
import { loadableUrl } from '../entry/load.js';
import { blamingUsage, CommandError, messageOf } from '../errors.js';
import { displayPath } from '../files/paths.js';
import { flushed, note } from '../output/streams.js';
import { threadsThatFit } from '../processes/address-space.js';
import { DataFolder } from './data-folder.js';
import type { RecordFile } from './record-file.js';
import { runEntry } from './run-entry.js';
import { ScriptLog } from './script-log.js';
import { defaultDt, type RunSettings } from './settings.js';

/** Where a world stood after its last frame. */
export interface FinalState {
  readonly frames: number;
  readonly time: number;
  readonly objects: number;
  readonly stateHash: string;
}

/** One run of an entry. It takes over the process's uncaught errors, so a process has one. */
export class Simulation {
  readonly world: World;
  readonly log: ScriptLog;
  readonly data: DataFolder;
  readonly #records: RecordFile | undefined;
  readonly #settings: RunSettings;
  readonly #folder: BuildFolder;
  #canStep = false;

  constructor(settings: RunSettings, records?: RecordFile) {
    const data = new DataFolder(settings.dataFolder);
    this.data = data;
    this.#records = records;
    this.#settings = settings;
    this.#folder = new BuildFolder(settings.buildFolder);
    this.log = new ScriptLog(this.#folder);
    this.world = new World({
      seed: settings.seed,
      threads: threadsThatFit(settings.threads),
      onLog: (entry) => this.log.add(entry),
      playerPrefs: data,
      application: {
        get persistentDataPath() {
          return data.open();
        },
      },
    });
    if (settings.dt !== defaultDt) coreOf(this.world).clock.chosenStep = settings.dt;
    if (records) this.world.onRecord.add(records.add, records);
    process.once('exit', this.#saveOnExit);
    jobHost().resolve = (url) => loadableUrl(url, this.#folder);
    process.setSourceMapsEnabled(true);
    // The runtime's frames lie between the user's, and would push them out of the default ten.
    Error.stackTraceLimit = 30;
    process.on('uncaughtException', (error) => this.log.addThrown(error));
    process.on('unhandledRejection', (reason) => {
      // That is how an async method ends when its object is destroyed.
      if (!(reason instanceof OperationCanceledException)) this.log.addThrown(reason);
    });
  }

  /** Whether there is a next frame: the entry did not throw and no script has quit. */
  get running(): boolean {
    return this.#canStep && this.world.quitCode === undefined;
  }

  /** Runs the entry. What the user's code throws is logged; a CommandError means that it could not be started. */
  async setUp(): Promise<void> {
    const { input } = this.#settings;
    if (input) blamingUsage(() => this.world.input.replay(parseInputRecording(input.text, input.file)));
    try {
      await this.#unlessStuck(this.world.useAsync(() => runEntry(this.world, this.#settings, this.#folder, this.log)));
      // The command takes the steps.
      this.world.stop();
      this.#canStep = true;
    } catch (error) {
      if (error instanceof CommandError) {
        process.off('exit', this.#saveOnExit);
        throw error;
      }
      this.log.addThrown(error);
    }
    this.#records?.flush();
    await eventLoopTurn();
  }

  /** Steps one frame, then lets timers and I/O run. Resolves to the milliseconds of the frame alone. */
  async step(): Promise<number> {
    const start = performance.now();
    try {
      await this.world.stepAsync(this.#settings.dt);
    } catch (error) {
      // The world logs what scripts throw, so this is worse. The results so far are still worth writing.
      this.log.addThrown(error);
      this.#canStep = false;
    }
    const elapsed = performance.now() - start;
    this.#records?.flush();
    await eventLoopTurn();
    // Otherwise a slow reader of the output would make it pile up in memory.
    if (process.stdout.writableNeedDrain || process.stderr.writableNeedDrain) await flushed();
    return elapsed;
  }

  /** Steps until the frames are done, a script quits or one throws. Resolves to the milliseconds of each frame. */
  async stepUnlessFailed(frames: number): Promise<number[]> {
    const times: number[] = [];
    while (times.length < frames && this.running && this.log.exceptions === 0) times.push(await this.step());
    return times;
  }

  finalState(): FinalState {
    const { world } = this;
    return { frames: world.frameCount, time: world.time, objects: world.objectCount, stateHash: world.stateHash() };
  }

  /** Disposes of the world. Scripts may still log, record and throw meanwhile. */
  async end(): Promise<void> {
    this.world.dispose();
    await eventLoopTurn();
    this.log.finish();
    process.off('exit', this.#saveOnExit);
    this.#records?.close();
  }

  /** A script may call process.exit, and a file may fail to be written. */
  readonly #saveOnExit = (): void => {
    if (this.data.isInUse && !coreOf(this.world).disposed) this.world.use(PlayerPrefs.Save);
    try {
      this.#records?.flush();
    } catch (error) {
      note(`playerloop: ${messageOf(error)}`);
      process.exitCode ||= 1;
    }
  };

  /** Node would end the process without a word once nothing is left that could settle the promise. */
  #unlessStuck(setUp: Promise<unknown>): Promise<unknown> {
    const message =
      `${displayPath(this.#settings.entry)} awaits something that never happens. ` +
      'Frames start only after the entry has finished, so wait for them in a script.';
    return new Promise((resolve, reject) => {
      const stuck = () => reject(new CommandError(message));
      process.once('beforeExit', stuck);
      setUp.then(resolve, reject).finally(() => process.off('beforeExit', stuck));
    });
  }
}
