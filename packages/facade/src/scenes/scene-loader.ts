import type { AsyncOperation } from '#coroutines';
import { Emitter } from '#ecs-core';
import { teardownRounds } from '../lifecycle/destruction.js';
import type { Engine } from '../objects/engine.js';
import type { Scene } from '../objects/scene.js';
import { BuildList, type RegisteredScene } from './build-list.js';
import { LoadSceneMode } from './load-scene-mode.js';

/** Changes which scenes are loaded, at once. Builders, scripts and listeners run in between, and may do anything. */
export class SceneLoader {
  readonly buildList = new BuildList();
  readonly sceneLoaded = new Emitter<[Scene, LoadSceneMode]>();
  readonly sceneUnloaded = new Emitter<[Scene]>();
  readonly activeSceneChanged = new Emitter<[Scene, Scene]>();
  /** The load of a project's start scene, until it has run or another has taken its place. */
  start: AsyncOperation | undefined;
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Adds a scene to `Scenes.loaded`: an empty one that is loaded, or a registered one that waits for `load`. */
  list(path: string, buildIndex = -1): Scene {
    const { scenes } = this.#engine;
    const scene = scenes.create(path, buildIndex, buildIndex < 0);
    if (buildIndex >= 0) scene.$stage = 'queued';
    scenes.loaded.push(scene);
    return scene;
  }

  load(scene: Scene, { build }: RegisteredScene, mode: LoadSceneMode): void {
    const { scenes, activation, log, core } = this.#engine;
    const previous = scenes.active;
    const isSingle = mode === LoadSceneMode.Single;
    const replaced = isSingle ? scenes.loaded.filter((other) => other.isLoaded) : [];
    this.#empty(replaced);
    scene.$stage = 'opening';
    if (isSingle) {
      scenes.active = scene;
      this.#engine.levelLoadTime = core.clock.time;
      this.#engine.assets.release();
    }
    this.#release(replaced);

    if (this.#build(scene, build)) {
      activation.activateGroup(scene.$group);
      for (const root of scenes.pendingPersistent.splice(0))
        if (root.$entity !== 0 && root.scene === scene) scenes.keep(root);
      scene.$stage = 'loaded';
    } else {
      if (scenes.active === scene) scenes.active = this.list('Untitled');
      this.#empty([scene]);
      scenes.release(scene);
    }
    if (isSingle) this.activeSceneChanged.emit(log, previous, scenes.active);
    if (scene.isLoaded) this.sceneLoaded.emit(log, scene, mode);
  }

  unload(scene: Scene): void {
    const { scenes } = this.#engine;
    if (!scene.isLoaded) return;
    const successor = scenes.loaded.find((other) => other !== scene && other.isLoaded);
    if (!successor) {
      this.warnOfLast(scene);
      return;
    }
    scene.$stage = 'closing';
    if (scenes.active === scene) this.setActive(successor);
    this.#empty([scene]);
    this.#release([scene]);
  }

  warnOfLast(scene: Scene): void {
    this.#engine.log.warning(`Scene "${scene.name}" stays, as it is the last one. Use LoadScene to replace it.`);
  }

  merge(source: Scene, destination: Scene): void {
    const { scenes, registry, log } = this.#engine;
    const wasActive = scenes.active === source;
    for (const root of registry.childrenOf(source.$group)) scenes.move(root, destination);
    if (wasActive) scenes.active = destination;
    this.#release([source]);
    if (wasActive) this.activeSceneChanged.emit(log, source, destination);
  }

  setActive(scene: Scene): void {
    const { scenes, log } = this.#engine;
    const previous = scenes.active;
    scenes.active = scene;
    if (scene !== previous) this.activeSceneChanged.emit(log, previous, scene);
  }

  /** Returns false if the builder failed. */
  #build(scene: Scene, build: (scene: Scene) => unknown): boolean {
    const { scenes, log } = this.#engine;
    const outer = scenes.building;
    scenes.building = scene;
    try {
      const result = build(scene);
      if (!(result instanceof Promise)) return true;
      result.catch(() => {});
      throw new TypeError('A builder cannot be async. Await what it needs before the load.');
    } catch (error) {
      log.exception(error, undefined, `the builder of scene "${scene.name}", which was not loaded`);
      return false;
    } finally {
      scenes.building = outer;
    }
  }

  /** Destroys the scenes' objects, root by root, and then whatever their OnDestroy put there. */
  #empty(closing: readonly Scene[]): void {
    const { registry, destruction, scenes } = this.#engine;
    for (const scene of closing) scene.$stage = 'closing';
    for (let round = 0; round <= teardownRounds; round++) {
      if (round === teardownRounds) for (const { $group: group } of closing) registry.flags[group] = 0;
      for (const { $group: group } of closing) this.#destroyRoots(group);
    }
    // The objects made in the last round were never activated, so destroying them makes no more.
    for (const { $group: group } of closing) {
      for (const root of registry.childrenOf(group)) destruction.destroyEntity(root);
      // All that can remain is an object whose own OnDestroy is stepping the world.
      for (const root of registry.childrenOf(group)) scenes.move(root, scenes.persistent);
    }
    scenes.pendingPersistent.length = 0;
  }

  /** Destroys the present roots. New ones are left for the next round, even if they reuse a destroyed root's id. */
  #destroyRoots(group: number): void {
    const { registry, hierarchy, entities, destruction } = this.#engine;
    const roots = registry.childrenOf(group);
    const generations = roots.map((root) => entities.generation[root]);
    roots.forEach((root, index) => {
      const isSame = entities.generation[root] === generations[index];
      if (isSame && hierarchy.parent[root] === -group) destruction.destroyEntity(root);
    });
  }

  #release(emptied: readonly Scene[]): void {
    const { scenes, log } = this.#engine;
    for (const scene of emptied) scenes.release(scene);
    for (const scene of emptied) this.sceneUnloaded.emit(log, scene);
  }
}
