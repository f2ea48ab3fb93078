import type { AsyncOperation } from '#coroutines';
import { ObjectFlag } from '../base/state.js';
import { rememberStatics } from '../base/statics.js';
import type { Component } from '../objects/component.js';
import { construct, prepareConstruction } from '../objects/construction.js';
import { currentEngine } from '../objects/current-engine.js';
import type { Engine } from '../objects/engine.js';
import { noEntity } from '../objects/engine-object.js';
import { createHandleFor, type GameObject } from '../objects/game-object.js';
import type { ScriptableObject } from '../objects/scriptable-object.js';
import { LoadSceneMode } from './load-scene-mode.js';
import { SceneLoader } from './scene-loader.js';
import { SceneQueue } from './scene-queue.js';

/** The low-level operations with which `playerloop/assets` builds saved scenes, prefabs and assets in the current world. */
export class SceneBuilder {
  readonly #engine: Engine = currentEngine();

  /** Only for a builder of a scene or a prefab. Unlike `SetParent`, it costs the same at any depth. */
  createObject(name: string, parent: GameObject | undefined): GameObject {
    const { entities, registry, poses, scenes } = this.#engine;
    const entity = entities.create();
    registry.add(entity, parent?.$entity ?? -scenes.target.$group, ObjectFlag.activeSelf, 0);
    poses.reset(entity);
    return createHandleFor(this.#engine, entity, name);
  }

  /** Adds no required components, as the saved ones may be still to come. The object must be inactive. */
  addComponent(object: GameObject, componentClass: new () => Component): Component {
    const { types, attachment } = this.#engine;
    return attachment.attachFresh(object, types.of(componentClass));
  }

  /** It gets no Awake until `wakeAsset`, so that assets which refer to each other can all be filled first. */
  createAsset(type: new () => ScriptableObject): ScriptableObject {
    prepareConstruction(type, this.#engine, noEntity);
    const asset = construct(type);
    rememberStatics(type);
    this.#engine.assets.add(asset);
    return asset;
  }

  wakeAsset(asset: ScriptableObject): void {
    for (const message of ['Awake', 'OnEnable'] as const)
      if (asset.$entity !== 0) this.#engine.caller.callByName(asset, message);
  }

  /** `source` completes "in ...". */
  logException(error: unknown, source: string): void {
    this.#engine.log.exception(error, undefined, source);
  }

  nameLayers(names: readonly string[]): void {
    this.#engine.layerNames = Array.from({ length: 32 }, (_, layer) => names[layer] ?? '');
  }

  /** Leaves the scenes that are registered from now on out of `sceneCountInBuildSettings`. */
  endBuildList(): void {
    const { buildList } = this.#engine.service(SceneLoader);
    buildList.countInBuild = buildList.entries.length;
  }

  /** Loads a scene in the next frame, unless a single-mode load is asked for before then. */
  startWith(path: string): void {
    const loader = this.#engine.service(SceneLoader);
    const entry = loader.buildList.require(path);
    loader.start = this.#engine.service(SceneQueue).add(() => {
      if (!loader.start) return;
      loader.start = undefined;
      loader.load(loader.list(entry.path, entry.buildIndex), entry, LoadSceneMode.Single);
    });
  }

  /** Warns in the next frame if there is no object by then, and no scene has been asked for. */
  warnIfEmpty(message: string): void {
    const { scenes, log } = this.#engine;
    this.#engine.service(SceneQueue).add(() => {
      if (scenes.loaded.length === 1 && scenes.active.rootCount === 0) log.warning(message);
    });
  }
}

/** The load of the current world's start scene, while that is still to come. */
export function startingLoad(): AsyncOperation | undefined {
  return currentEngine().service(SceneLoader).start;
}
