import type { AsyncOperation } from '#coroutines';
import { describeValue, type EngineEvent } from '#ecs-core';
import { currentEngine } from '../objects/current-engine.js';
import { engineOf } from '../objects/engine-object.js';
import { GameObject } from '../objects/game-object.js';
import { Scene } from '../objects/scene.js';
import { findScene } from './build-list.js';
import { LoadSceneMode } from './load-scene-mode.js';
import { SceneLoader } from './scene-loader.js';
import { SceneQueue } from './scene-queue.js';

/** Loads, unloads and finds the scenes of the current world. */
export class SceneManager {
  private constructor() {}

  /** How many scenes there are, with those that are still to load and without DontDestroyOnLoad's. */
  static get sceneCount(): number {
    return listed().length;
  }

  /** How many scenes have finished loading. */
  static get loadedSceneCount(): number {
    return listed().filter((scene) => scene.isLoaded).length;
  }

  /** How many scenes are registered; in a migrated project, how many its build lists. */
  static get sceneCountInBuildSettings(): number {
    const { countInBuild, entries } = loader().buildList;
    return countInBuild ?? entries.length;
  }

  /** Raised after a scene's Awake and OnEnable calls, and before its Start calls. */
  static get sceneLoaded(): EngineEvent<[scene: Scene, mode: LoadSceneMode]> {
    return loader().sceneLoaded;
  }

  /** Raised after a scene's objects have been destroyed. */
  static get sceneUnloaded(): EngineEvent<[scene: Scene]> {
    return loader().sceneUnloaded;
  }

  /** Raised when another scene has become the active one. */
  static get activeSceneChanged(): EngineEvent<[previous: Scene, next: Scene]> {
    return loader().activeSceneChanged;
  }

  /** Defines a scene as the function that makes its objects. Build indices follow the order of these calls. */
  static register(name: string, build: (scene: Scene) => void): void {
    loader().buildList.add(name, build);
  }

  /** Loads a scene at the start of the next frame, and before it all that `allowSceneActivation` is holding back. */
  static LoadScene(nameOrBuildIndex: string | number, mode: LoadSceneMode = LoadSceneMode.Single): void {
    SceneManager.LoadSceneAsync(nameOrBuildIndex, mode);
    queue().force();
  }

  /** Loads a scene at the start of the next frame, or of the first one after that with `allowSceneActivation` set. */
  static LoadSceneAsync(nameOrBuildIndex: string | number, mode: LoadSceneMode = LoadSceneMode.Single): AsyncOperation {
    const sceneLoader = loader();
    const entry = sceneLoader.buildList.require(nameOrBuildIndex);
    if (mode !== LoadSceneMode.Single && mode !== LoadSceneMode.Additive) {
      throw new TypeError(
        `Scene "${entry.path}" cannot be loaded in mode ${describeValue(mode)}. Pass a LoadSceneMode.`,
      );
    }
    if (mode === LoadSceneMode.Single) sceneLoader.start = undefined;
    const operation = queue().add(() => sceneLoader.load(scene, entry, mode), mode);
    const scene = sceneLoader.list(entry.path, entry.buildIndex);
    return operation;
  }

  /** Destroys a scene's objects at the start of the next frame. For the only scene it warns and returns null. */
  static UnloadSceneAsync(which: Scene | string | number): AsyncOperation | null {
    const sceneLoader = loader();
    const scene = which instanceof Scene ? which : findScene(listed(), which);
    if (!scene || !listed().includes(scene)) refuseScene('unloaded', which);
    if (listed().length > 1) return queue().add(() => sceneLoader.unload(scene), scene);
    sceneLoader.warnOfLast(scene);
    return null;
  }

  /** Adds an empty scene, which is loaded at once. */
  static CreateScene(name: string): Scene {
    if (typeof name !== 'string' || name === '' || listed().some((scene) => scene.name === name)) {
      throw new Error(`A scene cannot be created as ${describeValue(name)}. Give a name that no loaded scene has.`);
    }
    return loader().list(name);
  }

  /** The scene that new objects go to. */
  static GetActiveScene(): Scene {
    return currentEngine().scenes.active;
  }

  /** Makes a loaded scene the one that new objects go to. It answers true, or throws. */
  static SetActiveScene(scene: Scene): boolean {
    loader().setActive(requireLoaded(scene, 'made active'));
    return true;
  }

  /** The first loaded or loading scene of that name or path. If there is none, a scene that is not `IsValid`. */
  static GetSceneByName(name: string): Scene {
    return findScene(listed(), name) ?? new Scene(null, 0, '', -1);
  }

  /** The same as `GetSceneByName`. */
  static GetSceneByPath(path: string): Scene {
    return SceneManager.GetSceneByName(path);
  }

  /** The first loaded or loading scene with that build index. If there is none, a scene that is not `IsValid`. */
  static GetSceneByBuildIndex(buildIndex: number): Scene {
    return findScene(listed(), buildIndex) ?? new Scene(null, 0, '', -1);
  }

  /** One of the `sceneCount` scenes, in the order that they were asked for. */
  static GetSceneAt(index: number): Scene {
    const scenes = listed();
    if (Number.isInteger(index) && scenes[index]) return scenes[index];
    throw new RangeError(`There is no scene at ${describeValue(index)}. Give an index from 0 to ${scenes.length - 1}.`);
  }

  /** Moves a root object, with everything below it, to another scene of its world. */
  static MoveGameObjectToScene(object: GameObject, scene: Scene): void {
    if (!(object instanceof GameObject)) {
      throw new TypeError(`Cannot move ${describeValue(object)} to a scene. Pass a GameObject.`);
    }
    const { scenes, hierarchy } = engineOf(object);
    scenes.checkLoaded(scene);
    if (scenes.isTemplate(object.$entity)) throw new Error(`${object} is a prefab and is in no scene. Move a copy.`);
    if (hierarchy.parent[object.$entity] > 0) {
      throw new Error(`${object} has a parent, and only roots can change scene. Move its root, or SetParent(null).`);
    }
    if (object.scene !== scene) scenes.move(object.$entity, scene);
  }

  /** Moves all objects of one loaded scene to another, and unloads the first at once. */
  static MergeScenes(source: Scene, destination: Scene): void {
    if (requireLoaded(source, 'merged') === requireLoaded(destination, 'merged into')) {
      throw new Error(`Scene "${source.name}" cannot be merged into itself. Pass two different scenes.`);
    }
    loader().merge(source, destination);
  }
}

const listed = () => currentEngine().scenes.loaded;
const loader = () => currentEngine().service(SceneLoader);
const queue = () => currentEngine().service(SceneQueue);

function requireLoaded(scene: Scene, use: string): Scene {
  return listed().includes(scene) && scene.isLoaded ? scene : refuseScene(use, scene);
}

function refuseScene(use: string, which: unknown): never {
  const loaded = listed().flatMap((scene) => (scene.isLoaded ? `"${scene.name}"` : []));
  throw new Error(
    `Scene ${describeValue(which instanceof Scene ? which.name : which)} cannot be ${use}. Pass one of the scenes that have finished loading in this world: ${loaded.join(', ')}.`,
  );
}
