import { Vector3 } from '#math';
import type { CallbackName } from '../base/callbacks.js';
import { ObjectFlag } from '../base/state.js';
import type { BuiltIn } from '../objects/built-in.js';
import type { Engine, WorldPose } from '../objects/engine.js';
import type { GameObject } from '../objects/game-object.js';
import { notify } from '../objects/messages.js';
import {
  divideSafely,
  localRotationUnder,
  lossyScaleOf,
  toLocal,
  toWorld,
  worldRotationOf,
} from '../objects/transform/world-space.js';

/** Moves objects in the hierarchy. */
export class Parenting {
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  setParent(object: GameObject, parent: GameObject | null, keepWorldPose: boolean): void {
    const { hierarchy, registry, poses, activation } = this.#engine;
    if (this.#refuses(object, parent)) return;
    if (Math.max(hierarchy.parent[object.$entity], 0) === (parent?.$entity ?? 0)) return;
    if (this.#notifySubtree(object, 'OnBeforeTransformParentChanged')) {
      if (object.$entity === 0 || parent?.$entity === 0 || this.#refuses(object, parent)) return;
    }
    const entity = object.$entity;
    const oldParent = hierarchy.parent[entity] > 0 ? registry.handleOf(hierarchy.parent[entity]) : null;
    const pose = keepWorldPose ? this.worldPoseOf(entity) : undefined;
    const holder = parent?.$entity ?? -hierarchy.groupOf(entity);
    hierarchy.detach(entity);
    hierarchy.append(entity, holder);
    poses.touch(entity);
    if (pose) this.setWorldPose(entity, pose);
    (object.$transform as BuiltIn).$parentChanged?.(keepWorldPose);
    activation.refresh(entity);
    this.#notifySubtree(object, 'OnTransformParentChanged');
    this.notifyChildrenChanged(oldParent);
    this.notifyChildrenChanged(parent);
  }

  setSiblingIndex(object: GameObject, index: number): void {
    const { hierarchy, registry } = this.#engine;
    const parent = hierarchy.parent[object.$entity];
    const before = hierarchy.next[object.$entity];
    hierarchy.moveTo(object.$entity, index);
    if (parent > 0 && hierarchy.next[object.$entity] !== before) this.notifyChildrenChanged(registry.handleOf(parent));
  }

  worldPoseOf(entity: number): WorldPose {
    const engine = this.#engine;
    return {
      position: toWorld(engine, entity, Vector3.zero, 1),
      rotation: worldRotationOf(engine, entity),
      scale: lossyScaleOf(engine, entity),
    };
  }

  setWorldPose(entity: number, { position, rotation, scale }: WorldPose): void {
    const engine = this.#engine;
    const { poses } = engine;
    const parent = engine.hierarchy.parent[entity];
    const at = parent > 0 ? toLocal(engine, parent, position, 1) : position;
    const turn = parent > 0 ? localRotationUnder(engine, parent, rotation) : rotation;
    poses.setPosition(entity, at.x, at.y, at.z);
    poses.setRotation(entity, turn.x, turn.y, turn.z, turn.w);
    if (!scale) return;
    poses.setScale(entity, 1, 1, 1);
    const size = divideSafely(scale, lossyScaleOf(engine, entity));
    poses.setScale(entity, size.x, size.y, size.z);
  }

  notifyChildrenChanged(parent: GameObject | null): void {
    if (parent && this.#engine.types.callbacksInUse.has('OnTransformChildrenChanged')) {
      notify(this.#engine, parent, 'OnTransformChildrenChanged');
    }
  }

  /** Why nothing can be put under `parent`, if so. */
  reasonToRefuseChildren(parent: GameObject, childIsTemplate: boolean): string | undefined {
    const { registry, scenes } = this.#engine;
    if (registry.flags[parent.$entity] & ObjectFlag.dying) return 'that is being destroyed.';
    if (scenes.isTemplate(parent.$entity) === childIsTemplate) return undefined;
    return 'one is part of a prefab and the other is in a scene. Instantiate the prefab first.';
  }

  #refuses(object: GameObject, parent: GameObject | null): boolean {
    const { activation, log } = this.#engine;
    if (activation.refusesChange(object, 'SetParent')) return true;
    const reason = this.#reasonToRefuse(object, parent);
    if (reason) log.error(`${object} cannot be moved ${parent ? `under ${parent}` : 'to the root'}: ${reason}`, object);
    return reason !== undefined;
  }

  #reasonToRefuse(object: GameObject, parent: GameObject | null): string | undefined {
    const { registry, hierarchy, scenes } = this.#engine;
    if (registry.flags[object.$entity] & ObjectFlag.dying) return 'it is being destroyed. Move it before that.';
    if (!parent) return undefined;
    if (hierarchy.isWithin(parent.$entity, object.$entity))
      return 'that would make a cycle. Unparent the descendant first.';
    return this.reasonToRefuseChildren(parent, scenes.isTemplate(object.$entity));
  }

  /** Returns whether any script class has this callback. */
  #notifySubtree(top: GameObject, name: CallbackName): boolean {
    const { types, registry } = this.#engine;
    if (top.$entity === 0 || !types.callbacksInUse.has(name)) return false;
    for (const object of registry.subtreeOf(top)) notify(this.#engine, object, name);
    return true;
  }
}
