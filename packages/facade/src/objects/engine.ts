/*
 * What a handle, a part of the engine or a plugin may ask of its world. The parts call each other in both directions
 * (destroying an object runs scripts, which make objects), so they import this and not each other.
 * `world/world-engine.ts` names the class behind each part, where its members are explained.
 */
import type { AnyRoutine, Coroutine, DelayQueue, Scheduler } from '#coroutines';
import type { Bitset, Core, Entities, Hierarchy, Log, PosePage, Poses, Services, ServiceType } from '#ecs-core';
import type { RandomStream, ReadonlyQuaternion, ReadonlyVector3, Vector2Like } from '#math';
import type { Callback, Method } from '../base/callbacks.js';
import type { ClassOf } from '../base/class-of.js';
import type { Findable } from '../base/interface.js';
import type { Component } from './component.js';
import type { ComponentType, Tracker } from './component-type.js';
import type { EngineObject } from './engine-object.js';
import type { GameObject } from './game-object.js';
import type { Scene } from './scene.js';
import type { Transform } from './transform/transform.js';

/** A pose in world space. Without a scale, the local one is left as it is. */
export interface WorldPose {
  readonly position: ReadonlyVector3;
  readonly rotation: ReadonlyQuaternion;
  readonly scale?: ReadonlyVector3;
}

/** All that is needed to give a spawned entity its handles later. Everything else about it is in columns. */
export interface Blueprint {
  readonly name: string;
  /** A `model` has the class and the fields of a built-in component, for all of the rows. It is attached to nothing. */
  readonly parts: readonly { readonly type: ComponentType; readonly enabled: boolean; readonly model?: Component }[];
}

export interface Engine {
  readonly core: Core;
  // Shortcuts to the core's most used parts, which save a property load.
  readonly entities: Entities;
  readonly hierarchy: Hierarchy;
  readonly poses: Poses;
  readonly posePage: PosePage;
  readonly log: Log;
  readonly scheduler: Scheduler;
  readonly queue: DelayQueue;
  readonly random: RandomStream;
  /** @internal What GetComponent has found, by the slot of a type's key and then by entity. */
  readonly $answers: ((Component | null | undefined)[] | undefined)[];
  /** Where plugins add their components to what `CreatePrimitive` makes. */
  readonly onCreatePrimitive: ((object: GameObject, type: number) => void)[];
  readonly createdAt: number;
  layerNames: readonly string[];
  lastInstanceId: number;
  levelLoadTime: number;

  readonly services: Services<Engine>;
  /** This world's instance of an optional class, which is made, and installed if it is a plugin, on first use. */
  service<T extends object>(type: ServiceType<Engine, T>): T;

  /** Which entities are objects, and their handles. */
  readonly registry: {
    readonly objects: (GameObject | null)[];
    readonly members: Bitset;
    flags: Uint8Array;
    layers: Uint8Array;
    count: number;
    createActiveRoot(): number;
    makeActiveRoot(entity: number): void;
    add(entity: number, parent: number, flags: number, layer: number): void;
    addHandle(object: GameObject): void;
    remove(entity: number): void;
    existingHandle(entity: number): GameObject | null;
    handleOf(entity: number): GameObject;
    subtreeOf(top: GameObject): GameObject[];
    ancestryOf(object: GameObject): GameObject[];
    childrenOf(holder: number): number[];
  };

  /** Finds objects by name. */
  readonly names: {
    add(object: GameObject): void;
    remove(object: GameObject): void;
    find(path: string): GameObject | null;
    findBelow(top: GameObject, path: string): GameObject | null;
  };

  /** Keeps tags, and finds objects by them. */
  readonly tags: {
    tagOf(entity: number): string;
    assign(object: GameObject, name: string): void;
    copy(from: number, to: number): void;
    forget(entity: number): void;
    findFirst(name: string): GameObject | null;
    findAll(name: string): GameObject[];
  };

  /** The ScriptableObjects. */
  readonly assets: {
    add(asset: EngineObject): void;
    delete(asset: EngineObject): boolean;
    withId(id: number): EngineObject | undefined;
    toArray(): EngineObject[];
    release(): void;
  };

  /** Moves objects in the hierarchy. */
  readonly parenting: {
    setParent(object: GameObject, parent: GameObject | null, keepWorldPose: boolean): void;
    setSiblingIndex(object: GameObject, index: number): void;
    worldPoseOf(entity: number): WorldPose;
    setWorldPose(entity: number, pose: WorldPose): void;
    notifyChildrenChanged(parent: GameObject | null): void;
    reasonToRefuseChildren(parent: GameObject, childIsTemplate: boolean): string | undefined;
  };

  /** Knows the component classes, and which entities have each. */
  readonly types: {
    readonly destroyed: ComponentType;
    readonly callbacksInUse: Set<string>;
    isComponentClass(type: unknown): type is new () => Component;
    of(type: new () => Component): ComponentType;
    holdersOf(type: ClassOf<unknown>, includeInactive: boolean): Int32Array;
    firstActiveHolderOf(type: ClassOf<unknown>): number;
    track(type: ComponentType, transform: Transform): void;
    changeClass(transform: Transform, to: new () => Component): void;
    untrack(entity: number): void;
  };

  /** Caches GetComponent. */
  readonly lookups: {
    find<T>(transform: Transform, type: Findable<T> | string): T | null;
    forget(entity: number): void;
  };

  /** Adds and removes components. */
  readonly attachment: {
    add(object: GameObject, componentClass: new () => Component): Component | null;
    attachFresh(object: GameObject, type: ComponentType): Component;
    attach(object: GameObject, type: ComponentType): Component;
    detach(component: Component): void;
    dependantOf(component: Component, ignored: number): Component | undefined;
  };

  /** Notices a write to a copy of a column vector. */
  readonly columnCopies: {
    watch(script: Component, field: string, copy: Vector2Like): void;
    assigned(script: Component, field: string, value: Vector2Like): void;
  };

  /** Calls scripts' methods, and logs what they throw. */
  readonly caller: {
    inPhysicsMessage: boolean;
    call(target: EngineObject, callback: Callback, value?: unknown): boolean;
    callByName(target: EngineObject, name: string, value?: unknown): boolean;
    evaluate(target: EngineObject, method: Method, value: unknown): unknown;
    handleResult(target: EngineObject, callback: Callback, result: object | null): void;
    startCoroutine(owner: EngineObject, routine: AnyRoutine, name: string | null): Coroutine | null;
    mayStartCoroutine(owner: EngineObject, name: string | null): boolean;
  };

  /** The lists of scripts that get Start, Update and so on. */
  readonly ticks: {
    ticksOf(type: ComponentType): object[];
    join(script: Component): void;
    leave(script: Component): void;
    requestRendererUpdate(renderer: Component): void;
  };

  /** Sends Awake, OnEnable and OnDisable. */
  readonly activation: {
    setActive(object: GameObject, active: boolean): void;
    refusesChange(object: GameObject, action: string): boolean;
    setEnabled(component: Component, enabled: boolean): void;
    shouldBeActive(entity: number): boolean;
    refresh(entity: number): void;
    activateGroup(group: number): void;
    wake(component: Component): void;
    sleep(component: Component): void;
  };

  /** `Destroy`. */
  readonly destroyQueue: {
    request(target: EngineObject, delay: number): void;
  };

  /** `DestroyImmediate`. */
  readonly destruction: {
    whenDestroyed(target: EngineObject, listener: () => void): void;
    destroy(target: EngineObject): void;
    destroyEntity(entity: number): void;
    destroyAllButEntity(object: GameObject): void;
    refusesRemoval(component: Component, leaving: number): boolean;
    discard(component: Component): void;
    abandon(component: Component): void;
  };

  /** `Invoke` and `InvokeRepeating`. */
  readonly invocations: {
    add(script: Component, methodName: string, delay: number, rate: number): void;
    cancel(script: Component, methodName?: string): void;
    has(script: Component, methodName?: string): boolean;
  };

  /** The loaded scenes. */
  readonly scenes: {
    readonly loaded: Scene[];
    readonly persistent: Scene;
    readonly templates: Scene;
    active: Scene;
    building: Scene | null;
    readonly pendingPersistent: GameObject[];
    readonly target: Scene;
    readonly isBuildingTemplate: boolean;
    create(path: string, buildIndex: number, awake: boolean): Scene;
    release(scene: Scene): void;
    sceneOf(entity: number): Scene;
    isTemplate(entity: number): boolean;
    checkLoaded(scene: Scene): Scene;
    move(root: number, scene: Scene): void;
    keep(object: GameObject): void;
  };

  /** `world.spawn`, whose copies have no handles at first. */
  readonly spawner: {
    onRowChanged: ((entity: number) => void) | undefined;
    blueprintOf(entity: number): Blueprint | undefined;
    forget(entity: number): void;
    createHandle(entity: number): GameObject;
    findNamed(name: string): GameObject | null;
    track(tracker: Tracker): void;
  };
}
