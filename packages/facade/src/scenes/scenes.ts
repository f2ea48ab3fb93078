import { describeValue } from '#ecs-core';
import { ObjectFlag } from '../base/state.js';
import type { Engine } from '../objects/engine.js';
import type { GameObject } from '../objects/game-object.js';
import { Scene } from '../objects/scene.js';

/** A world's scenes. Each has a *group*: a row in the hierarchy that acts as the parent of its root objects. */
export class Scenes {
  /** In the order that they were asked for, those still to be built too. The two below are not among them. */
  readonly loaded: Scene[] = [];
  readonly persistent: Scene;
  /** The hidden scene that holds prefabs. It is never active, so their scripts get no messages. */
  readonly templates: Scene;
  active: Scene;
  /** The scene, or `templates`, whose builder is running. */
  building: Scene | null = null;
  /** The roots that a builder gave to DontDestroyOnLoad. They move once their scene has been activated. */
  readonly pendingPersistent: GameObject[] = [];
  readonly #engine: Engine;
  readonly #byGroup = new Map<number, Scene>();

  constructor(engine: Engine) {
    this.#engine = engine;
    this.active = this.create('Untitled', -1, true);
    this.loaded.push(this.active);
    this.persistent = this.create('DontDestroyOnLoad', -1, true);
    this.templates = this.create('', -1, false);
    this.templates.$valid = false;
  }

  /** Where a new object goes. */
  get target(): Scene {
    return this.building ?? this.active;
  }

  get isBuildingTemplate(): boolean {
    return this.building === this.templates;
  }

  /** Makes a scene without adding it to `loaded`. Unless `awake`, it is inactive until `Activation.activateGroup`. */
  create(path: string, buildIndex: number, awake: boolean): Scene {
    const { entities, registry } = this.#engine;
    const scene = new Scene(this.#engine, entities.takeRow(), path, buildIndex);
    registry.flags[scene.$group] = awake ? ObjectFlag.activeSelf : 0;
    this.#byGroup.set(scene.$group, scene);
    return scene;
  }

  /** Frees the row of a listed scene that has no roots left. */
  release(scene: Scene): void {
    this.loaded.splice(this.loaded.indexOf(scene), 1);
    this.#byGroup.delete(scene.$group);
    this.#engine.entities.releaseRow(scene.$group);
    scene.$engine = null;
  }

  /** Called on disposal, so that a Scene which someone still holds does not keep the world alive. */
  invalidateAll(): void {
    for (const scene of this.#byGroup.values()) scene.$engine = null;
  }

  sceneOf(entity: number): Scene {
    return this.#byGroup.get(this.#engine.hierarchy.groupOf(entity)) as Scene;
  }

  isTemplate(entity: number): boolean {
    const { entities, hierarchy } = this.#engine;
    const { $group: templates } = this.templates;
    return (
      !entities.active.has(entity) && hierarchy.firstChild[templates] !== 0 && hierarchy.groupOf(entity) === templates
    );
  }

  /** Throws unless objects can be put in the scene. */
  checkLoaded(scene: Scene): Scene {
    if (!(scene instanceof Scene)) {
      throw new TypeError(`${describeValue(scene)} is not a Scene. Get one from SceneManager.GetSceneByName.`);
    }
    if (!scene.IsValid() || scene.$engine !== this.#engine) {
      throw new Error(`Scene "${scene.name}" is not loaded in this world. Use one from SceneManager.GetSceneAt.`);
    }
    if (scene.$stage === 'queued') throw new Error(`Scene "${scene.name}" is not loaded yet. Wait for sceneLoaded.`);
    return scene;
  }

  /** Makes a root the last root of another scene. */
  move(root: number, scene: Scene): void {
    const { hierarchy, activation } = this.#engine;
    hierarchy.detach(root);
    hierarchy.append(root, -scene.$group);
    activation.refresh(root);
  }

  /** DontDestroyOnLoad. */
  keep(object: GameObject): void {
    const { hierarchy, log, registry } = this.#engine;
    const group = -hierarchy.parent[object.$entity];
    if (group < 0)
      log.warning(`DontDestroyOnLoad only works on root objects, and ${object} has a parent. Pass its root.`, object);
    else if (group === this.persistent.$group || group === this.templates.$group) return;
    else if (registry.flags[group] === 0) this.pendingPersistent.push(object);
    else this.move(object.$entity, this.persistent);
  }
}
