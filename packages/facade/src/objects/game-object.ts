import { describeValue } from '#ecs-core';
import type { Ref } from '#math';
import { staticObjects } from '../base/editor-flags.js';
import type { Findable } from '../base/interface.js';
import { arrayFor, deliver, type Results } from '../base/results.js';
import { ObjectFlag } from '../base/state.js';
import { checkTag } from '../base/tag.js';
import type { Component } from './component.js';
import { claimConstruction, construction, prepareConstruction, refuseInConstructor } from './construction.js';
import { currentEngine, sharedPlugins } from './current-engine.js';
import type { Engine } from './engine.js';
import { EngineObject, engineOf } from './engine-object.js';
import { collectAbove, collectBelow, collectOn } from './lookup.js';
import { cachedComponent } from './lookup-cache.js';
import { type SendMessageOptions, sendMessage } from './messages.js';
import type { Scene } from './scene.js';
import { Transform } from './transform/transform.js';

/** A thing in a scene: a name, a Transform, and the components that make it what it is. */
export class GameObject extends EngineObject {
  /** @internal */
  static readonly typeName: string = 'GameObject';

  declare $transform: Transform;

  /** Makes an active object in the current world, and adds the components one at a time. */
  constructor(name?: string | null, ...components: (new () => Component)[]) {
    name ??= 'New Game Object';
    const requestingEngine = claimConstruction(new.target);
    const engine = requestingEngine ?? engineForNewObject(name, components);
    const entity = requestingEngine ? construction.entity : engine.registry.createActiveRoot();
    super(engine, entity);
    this.$name = name;
    prepareConstruction(Transform, engine, entity);
    this.$transform = new Transform();
    engine.registry.addHandle(this);
    // An Awake may destroy the object.
    for (let i = 0; i < components.length && this.$entity !== 0; i++) this.AddComponent(components[i]);
    if (!requestingEngine) engine.entities.link?.notifyObservers();
  }

  /** Makes a cube, a sphere or another `PrimitiveType` of `playerloop/components`. Where physics runs, it has a collider. */
  static CreatePrimitive(type: number): GameObject {
    const engine = currentEngine();
    for (const plugin of sharedPlugins) engine.service(plugin);
    if (engine.onCreatePrimitive.length === 0) {
      throw new Error(
        `GameObject.CreatePrimitive needs meshes, which are not loaded. Import PrimitiveType from 'playerloop/components', and pass one such as PrimitiveType.Cube.`,
      );
    }
    const object = new GameObject();
    try {
      for (const addParts of engine.onCreatePrimitive) addParts(object, type);
    } catch (error) {
      engine.destruction.destroy(object);
      throw error;
    }
    return object;
  }

  /** The first active object of this name, or null. "a/b" is a path, and "/a/b" one that starts at a root. */
  static Find(name: string): GameObject | null {
    return currentEngine().names.find(name);
  }

  /** An active object with this tag, or null. */
  static FindWithTag(tag: string): GameObject | null {
    return currentEngine().tags.findFirst(tag);
  }

  /** The same as `FindWithTag`. */
  static FindGameObjectWithTag(tag: string): GameObject | null {
    return GameObject.FindWithTag(tag);
  }

  /** Every active object with this tag. */
  static FindGameObjectsWithTag(tag: string): GameObject[] {
    return currentEngine().tags.findAll(tag);
  }

  /** The object's row in every column. Another object may get it after this one is destroyed. */
  get entity(): number {
    engineOf(this);
    return this.$entity;
  }

  /** This object, so that code can treat objects and components alike. */
  get gameObject(): GameObject {
    engineOf(this);
    return this;
  }

  /** The object's pose and place in the hierarchy. */
  get transform(): Transform {
    engineOf(this);
    return this.$transform;
  }

  /** The object's name. */
  override get name(): string {
    return super.name;
  }
  override set name(name: string) {
    const { names } = engineOf(this);
    if (typeof name !== 'string')
      throw new TypeError(`${this} cannot be named ${describeValue(name)}. Give it a string.`);
    names.remove(this);
    this.$name = name;
    names.add(this);
  }

  /** A label to search by; "Untagged" at first. Tags need no declaring. */
  get tag(): string {
    return engineOf(this).tags.tagOf(this.$entity);
  }
  set tag(tag: string) {
    engineOf(this).tags.assign(this, tag);
  }

  /** The layer, from 0 to 31. */
  get layer(): number {
    return engineOf(this).registry.layers[this.$entity];
  }
  set layer(layer: number) {
    const { registry, poses } = engineOf(this);
    if (!Number.isInteger(layer) || layer < 0 || layer > 31) {
      throw new RangeError(
        `${this} cannot be in layer ${describeValue(layer)}. Give a layer from 0 to 31, not a mask.`,
      );
    }
    registry.layers[this.$entity] = layer;
    poses.reportChange(this.$entity);
  }

  /** Has no effect: the object can still move. A copy is not static. */
  get isStatic(): boolean {
    engineOf(this);
    return staticObjects.has(this);
  }
  set isStatic(isStatic: boolean) {
    engineOf(this);
    if (isStatic) staticObjects.add(this);
    else staticObjects.delete(this);
  }

  /** The scene that the object is in. A prefab's is not valid. */
  get scene(): Scene {
    return engineOf(this).scenes.sceneOf(this.$entity);
  }

  /** What `SetActive` was last given. */
  get activeSelf(): boolean {
    return (engineOf(this).registry.flags[this.$entity] & ObjectFlag.activeSelf) !== 0;
  }

  /** Whether the object and all of its ancestors are active. */
  get activeInHierarchy(): boolean {
    return engineOf(this).entities.active.has(this.$entity);
  }

  /** Switches the object and its descendants on or off. Their messages are sent before it returns. */
  SetActive(active: boolean): void {
    if (active === undefined) throw new TypeError(`SetActive on ${this} was given undefined. Pass true or false.`);
    engineOf(this).activation.setActive(this, Boolean(active));
  }

  /** Whether the object has this tag. */
  CompareTag(tag: string): boolean {
    return this.tag === checkTag(tag);
  }

  /**
   * Adds a component, after those that it requires. On an active object Awake and OnEnable run before it returns.
   * A refusal, such as a second of a `disallowMultiple` class, logs an error and gives null despite the type.
   */
  AddComponent<T extends Component>(type: new () => T): T {
    return engineOf(this).attachment.add(this, type) as T;
  }

  /** The first component of a class or an interface, or null. */
  GetComponent<T>(type: Findable<T>): T | null;
  /** The first component whose class has this name, or null. */
  GetComponent(typeName: string): Component | null;
  GetComponent<T>(type: Findable<T> | string): T | null {
    const known = cachedComponent(this.$home, this.$entity, type) as T | null | undefined;
    return known !== undefined ? known : engineOf(this).lookups.find(this.$transform, type);
  }

  /** Puts the first such component, or null, in `result.value`, and returns whether there is one. */
  TryGetComponent<T>(type: Findable<T>, result?: Ref<T | null>): boolean {
    const found = this.GetComponent(type);
    if (result) result.value = found;
    return found !== null;
  }

  /** All components of a class or an interface, in the order added; in `results`, if given. */
  GetComponents<T>(type: Findable<T>, results?: Results<T>): T[] {
    return deliver(collectOn(this, type, arrayFor(results)), results);
  }

  /** The first match on this object or, depth first, below it. Inactive descendants count only if asked. */
  GetComponentInChildren<T>(type: Findable<T>, includeInactive = false): T | null {
    return collectBelow(this, type, includeInactive, [], 1)[0] ?? null;
  }

  /** Every match on this object and, depth first, below it; in `results`, if given. */
  GetComponentsInChildren<T>(
    type: Findable<T>,
    includeInactive: boolean | Results<T> = false,
    results?: Results<T>,
  ): T[] {
    if (includeInactive instanceof Object) return this.GetComponentsInChildren(type, false, includeInactive);
    return deliver(collectBelow(this, type, includeInactive, arrayFor(results)), results);
  }

  /** The first match on this object or above it. Inactive ancestors count only if asked. */
  GetComponentInParent<T>(type: Findable<T>, includeInactive = false): T | null {
    return collectAbove(this, type, includeInactive, [], 1)[0] ?? null;
  }

  /** Every match on this object and above it; in `results`, if given. */
  GetComponentsInParent<T>(type: Findable<T>, includeInactive = false, results?: Results<T>): T[] {
    return deliver(collectAbove(this, type, includeInactive, arrayFor(results)), results);
  }

  /** Calls the method of this name on each of this object's scripts, disabled ones too. */
  SendMessage(methodName: string, value?: unknown, options?: SendMessageOptions): void {
    sendMessage(this, [this], methodName, value, options);
  }

  /** `SendMessage` to this object and then, depth first, to its descendants. */
  BroadcastMessage(methodName: string, value?: unknown, options?: SendMessageOptions): void {
    sendMessage(this, engineOf(this).registry.subtreeOf(this), methodName, value, options);
  }

  /** `SendMessage` to this object and then to its ancestors. */
  SendMessageUpwards(methodName: string, value?: unknown, options?: SendMessageOptions): void {
    sendMessage(this, engineOf(this).registry.ancestryOf(this), methodName, value, options);
  }
}

/** Makes the GameObject for an entity that the engine has already set up. */
export function createHandleFor(engine: Engine, entity: number, name: string): GameObject {
  prepareConstruction(GameObject, engine, entity);
  return new GameObject(name);
}

function engineForNewObject(name: string, components: (new () => Component)[]): Engine {
  refuseInConstructor('Making a GameObject');
  const engine = currentEngine();
  if (typeof name !== 'string') {
    throw new TypeError(
      `A GameObject's name must be a string, not ${describeValue(name)}. Write new GameObject('name', Script).`,
    );
  }
  for (const component of components) engine.types.of(component);
  return engine;
}
