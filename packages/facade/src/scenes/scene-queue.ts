import { AsyncOperation } from '#coroutines';
import type { Plugin, PluginHooks } from '#ecs-core';
import type { Engine } from '../objects/engine.js';

/** A load or an unload. */
class SceneOperation extends AsyncOperation {
  /** Its turn has come, and only `allowSceneActivation` holds it back. */
  $held = false;

  override get progress(): number {
    return this.$held && !this.isDone ? 0.9 : super.progress;
  }

  $finish(): void {
    this.complete();
  }
}

interface Request {
  readonly operation: SceneOperation;
  readonly frame: number;
  readonly work: () => void;
  /** What `work` will do, as data for the hash. */
  readonly about: unknown;
  forced: boolean;
}

/** Loads and unloads, which wait for the EarlyUpdate of a later frame and then run in the order asked. */
export class SceneQueue implements Plugin {
  static readonly $stateName = 'sceneLoads';
  readonly #engine: Engine;
  private readonly requests: Request[] = [];

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  install({ fill }: PluginHooks): void {
    fill('SceneLoad', () => this.#run());
  }

  add(work: () => void, about?: unknown): AsyncOperation {
    const operation = new SceneOperation();
    this.requests.push({ operation, work, about, frame: this.#engine.core.clock.frameCount, forced: false });
    return operation;
  }

  /** Lets all that is queued through, whatever its `allowSceneActivation`. */
  force(): void {
    for (const request of this.requests) request.forced = true;
  }

  #run(): void {
    const requests = this.requests;
    while (requests.length > 0 && requests[0].frame < this.#engine.core.clock.frameCount) {
      const { operation, work, forced } = requests[0];
      operation.$held = !(forced || operation.allowSceneActivation);
      if (operation.$held) return;
      requests.shift();
      work();
      operation.$finish();
    }
  }
}
