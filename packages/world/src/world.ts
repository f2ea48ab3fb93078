import {
  coreOf,
  currentCore,
  describeValue,
  EcsWorld,
  type EcsWorldOptions,
  Emitter,
  type EngineEvent,
  type Plugin,
} from '#ecs-core';
import { currentEngine, type GameObject, Matrices, resetAllStatics, ScriptPlugin, WorldEngine } from '#facade';
import { InputFeed, type WorldInput } from '#input';
import { provideAmbient, RandomStream } from '#math';
import {
  checkHostOptions,
  connectHost,
  Drawing,
  Host,
  type HostOptions,
  RenderingPlugin,
  type WorldDrawing,
} from '#services';
import { dumpOf, stateHashOf, type WorldDump } from '#state';

/** What every world has besides its scripts. All other plugins are installed when something first uses them. */
const defaultPlugins = [InputFeed, RenderingPlugin];

/** The settings of a world. */
export interface WorldOptions extends EcsWorldOptions, HostOptions {
  /** Acts as `Random.InitState`. The default is 0, so that runs repeat unless you choose otherwise. */
  readonly seed?: number;
  /** The names of the layers, by index, in place of Unity's defaults. */
  readonly layers?: readonly string[];
}

/** One value that a script gave to `world.record`. */
export interface RecordedValue {
  /** The frame in which it was given. */
  readonly frame: number;
  /** That frame's scaled time. */
  readonly time: number;
  /** What was measured. */
  readonly name: string;
  /** The measurement. */
  readonly value: number | string | boolean;
}

/** A simulation: its objects, scripts, clocks and random stream. A new world becomes the current one. */
export class World extends EcsWorld {
  /** The registry's handles, by entity. */
  declare readonly $objects: readonly (GameObject | null)[];
  declare readonly $engine: WorldEngine;
  readonly #onRecord = new Emitter<[RecordedValue]>();

  constructor(options: WorldOptions = {}) {
    const random = new RandomStream(options.seed ?? 0);
    const layerNames = options.layers && checkLayers(options.layers);
    checkHostOptions(options);
    super(options);
    const core = coreOf(this);
    const engine = new WorldEngine(core, random);
    // Not enumerable, so that printing a world does not print all its objects.
    Object.defineProperties(this, { $engine: { value: engine }, $objects: { value: engine.registry.objects } });
    if (layerNames) engine.layerNames = layerNames;
    connectHost(engine, options, () => this.stop());
    new ScriptPlugin(engine).install(core.hooks);
    for (const plugin of defaultPlugins) engine.service<Plugin>(plugin);
    provideAmbient(ambientForMath);
    // A world that a script makes, to look ahead for instance, must not wipe the statics of the one that is running.
    if (!core.outer?.stepper.stepping) resetAllStatics(core.log);
  }

  /** How many objects there are, inactive and spawned ones included, and prefabs left out. */
  get objectCount(): number {
    const { core, registry, hierarchy, scenes } = this.$engine;
    if (core.disposed) return 0;
    const templates = scenes.templates.$group;
    let count = registry.count;
    for (let node = hierarchy.firstChild[templates]; node !== 0; node = hierarchy.after(node, templates)) count--;
    return count;
  }

  /** Feeds, records and replays what scripts read from `Input`. */
  get input(): WorldInput {
    return this.$engine.service(InputFeed);
  }

  /** The shapes from `Debug.DrawLine` and `Gizmos`, and the switch for the callbacks that draw. */
  get drawing(): WorldDrawing {
    return this.$engine.service(Drawing);
  }

  /** The code that a script gave to `Application.Quit`, or undefined while none has quit. */
  get quitCode(): number | undefined {
    return this.$engine.service(Host).quitCode;
  }

  /** Steps the world in real time until `stop` or `Application.Quit`. Once a script has quit, it does nothing. */
  override start(): void {
    this.$engine.core.checkNotDisposed();
    if (this.quitCode === undefined) super.start();
  }

  /** Raised by `record`. */
  get onRecord(): EngineEvent<[RecordedValue]> {
    return this.#onRecord;
  }

  /** Reports a measurement of this frame. `playerloop run --csv` and `playerloop sweep` collect them. */
  record(name: string, value: number | string | boolean): void {
    this.$engine.core.checkNotDisposed();
    if (typeof name !== 'string' || !['number', 'string', 'boolean'].includes(typeof value)) {
      throw new TypeError(
        `Cannot record ${describeValue(value)} as ${describeValue(name)}. Give a name, and a number, a string or a boolean.`,
      );
    }
    this.#onRecord.emit(this.$engine.log, { frame: this.frameCount, time: this.time, name, value });
  }

  /**
   * Makes `count` copies of a prefab, and returns their entities. If it has no children, and its scripts have only
   * column fields and no callbacks, the copies are just rows until `gameObjectOf` or a search asks for one.
   */
  spawn(prefab: GameObject, count: number): Int32Array {
    this.$engine.core.checkNotDisposed();
    return this.$engine.spawner.spawn(prefab, count);
  }

  /** Recomputes, in one batch, the world matrices of the subtrees that have changed since the last call. */
  updateMatrices(): void {
    this.$engine.core.checkNotDisposed();
    this.$engine.service(Matrices).update();
  }

  /** The world matrices, up to date: 16 floats for each entity id, column by column. Valid until the world grows. */
  matrices(): Float32Array {
    this.updateMatrices();
    return this.$engine.service(Matrices).values;
  }

  /** A hash of the state that decides what the world does next, such as "2:9f3a…". The number is its version. */
  stateHash(): string {
    this.$engine.core.checkNotDisposed();
    return stateHashOf(this.$engine);
  }

  /** Every object with its pose and its components' fields, as data for JSON. It gives spawned objects their handles. */
  dump(): WorldDump {
    this.$engine.core.checkNotDisposed();
    return dumpOf(this.$engine);
  }

  /** The handle of an entity, or null if it is dead. A bare entity gets a Transform and joins the active scene. */
  gameObjectOf(entity: number): GameObject | null {
    // Compiled scripts inline this, so it has only plain reads.
    const objects = this.$objects;
    const isRow = typeof entity === 'number' && entity >>> 0 === entity && entity < objects.length;
    return (isRow ? objects[entity] : null) ?? this.$createHandle(entity);
  }

  $createHandle(entity: number): GameObject | null {
    return this.entityExists(entity) ? this.$engine.registry.handleOf(entity) : null;
  }
}

const ambientForMath = {
  deltaTime: () => currentCore().clock.deltaTime,
  random: () => currentEngine().random,
  layerNames: () => currentEngine().layerNames,
};

function checkLayers(layers: readonly string[]): string[] {
  if (!Array.isArray(layers) || layers.length > 32)
    throw new RangeError('"layers" must be an array of up to 32 names.');
  return Array.from({ length: 32 }, (_, layer) => String(layers[layer] ?? ''));
}
