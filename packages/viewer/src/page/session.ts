import { Canvas } from '#components';
import type { LogEntry, ProfileEntry } from '#ecs-core';
import {
  type Engine,
  FindAnyObjectByType,
  GameObject,
  isAlive,
  OperationCanceledException,
  SceneManager,
  startingLoad,
  Time,
} from '#facade';
import { Display } from '#input';
import { World, type WorldOptions } from '#world';
import { findScript } from './find-script.js';
import type { Preferences } from './preferences.js';

/** What `playerloop view` tells the page. */
export interface PageOptions {
  readonly title: string;
  readonly seed: number;
  readonly params: Readonly<Record<string, unknown>>;
  readonly scene?: string;
  readonly attach: readonly string[];
  readonly threads?: number;
  /** Imports the entry. */
  load(): Promise<Record<string, unknown>>;
}

const stepSeconds = 1 / 60;
/** Timing each call of each script costs more than the calls do, so a large world is measured in few frames. */
const objectsPerMeasuredFrame = 2000;

/** The page does the stepping, so `start` and `stop`, and with it `Debug.Break`, only play and pause. */
class PageWorld extends World {
  setPaused = (_paused: boolean): void => {};

  override start(): void {}

  override stop(): void {
    this.setPaused(true);
  }
}

/** The page's one world, with its clock controls and its selection. */
export class Session {
  readonly world: World;
  readonly engine: Engine;
  readonly preferences: Preferences;
  /** Told the times of each measured frame. */
  onMeasured = (_entries: readonly ProfileEntry[]): void => {};
  readonly #onLog: (entry: LogEntry) => void;
  #isReady = false;
  /** Frames run one after another, whoever asks for them. */
  #lastStep: Promise<void> = Promise.resolve();

  constructor(options: WorldOptions, preferences: Preferences, onLog: (entry: LogEntry) => void) {
    const world = new PageWorld({ ...options, onLog });
    world.setPaused = (paused) => Object.assign(preferences, { paused });
    this.world = world;
    this.engine = world.$engine;
    this.preferences = preferences;
    this.#onLog = onLog;
    addEventListener('error', ({ error, message }) => this.report(error ?? message));
    addEventListener('unhandledrejection', (event) => {
      // That is how an async method ends when its object is destroyed.
      if (event.reason instanceof OperationCanceledException) event.preventDefault();
      else this.report(event.reason);
    });
  }

  /** Whether there can be a next frame. */
  get canStep(): boolean {
    return this.#isReady && this.world.quitCode === undefined;
  }

  get selection(): GameObject | null {
    return isAlive(this.world.drawing.selection) ? this.world.drawing.selection : null;
  }
  set selection(object: GameObject | null) {
    this.world.drawing.selection = object;
  }

  get timeScale(): number {
    return this.engine.core.clock.timeScale;
  }
  set timeScale(scale: number) {
    this.preferences.timeScale = scale;
    this.world.use(() => Object.assign(Time, { timeScale: scale }));
  }

  /** Runs the entry. What it throws goes to the console, and the world then stays as it was left. */
  async setUp({ load, params, attach, title }: PageOptions, scene: string | undefined): Promise<void> {
    try {
      await this.world.useAsync(async () => {
        const exports = await load();
        const scripts = attach.map((name) => findScript(exports, name));
        const entry = exports.default;
        if (typeof entry === 'function' && !/^class\b/.test(String(entry)))
          await entry(this.world, structuredClone(params));
        else if (scene === undefined && scripts.length === 0)
          throw new TypeError(
            `${title} has no set-up function. Add "export default (world, params) => { ... }", or pass --attach CLASS.`,
          );
        const attachScripts = () => scripts.map((script, i) => new GameObject(attach[i].replace(/.*\./, ''), script));
        const loading = scene === undefined ? startingLoad() : SceneManager.LoadSceneAsync(scene);
        if (loading) loading.completed.add(attachScripts);
        else attachScripts();
      });
      if (this.preferences.timeScale !== 1) this.timeScale = this.preferences.timeScale;
      this.#isReady = true;
    } catch (error) {
      this.report(error);
    }
  }

  /** Runs one frame, after any that are under way. */
  step(seconds = stepSeconds): Promise<void> {
    this.#lastStep = this.#lastStep.then(() => this.#step(seconds)).catch((error) => this.report(error));
    return this.#lastStep;
  }

  /** Resolves when no frame is under way. */
  get settled(): Promise<void> {
    return this.#lastStep;
  }

  /** Input arrives only with the next frame, so this also gives a paused world its size at once. Call it with the world current. */
  resizeScreen({ width, height }: { width: number; height: number }): void {
    this.world.input.resizeScreen(width, height);
    Object.assign(this.engine.service(Display), { width, height });
    if (FindAnyObjectByType(Canvas)) Canvas.ForceUpdateCanvases();
  }

  /** Runs a change that the user asked for, and logs what it throws. */
  attempt(change: () => void): void {
    try {
      this.world.use(change);
    } catch (error) {
      this.report(error);
    }
  }

  report(error: unknown): void {
    this.#onLog({ type: 'exception', message: String(error), error });
  }

  async #step(seconds: number): Promise<void> {
    if (!this.canStep) return;
    const { world } = this;
    const interval = Math.min(Math.ceil((this.engine.registry.count + 1) / objectsPerMeasuredFrame), 20);
    const measures = world.frameCount % interval === 0;
    if (measures) world.profiler.start();
    await world.stepAsync(seconds);
    if (!measures) return;
    world.profiler.stop();
    this.onMeasured(world.profiler.report().entries);
    world.profiler.reset();
  }
}
