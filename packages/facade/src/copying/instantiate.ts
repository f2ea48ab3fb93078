import { ambient, describeValue, enter, leave } from '#ecs-core';
import { type AnyVector, type ReadonlyQuaternion, type ReadonlyVector3, Vector3 } from '#math';
import { Component } from '../objects/component.js';
import { refuseInConstructor } from '../objects/construction.js';
import type { Engine, WorldPose } from '../objects/engine.js';
import { checkSameWorld, EngineObject, engineOf } from '../objects/engine-object.js';
import { GameObject } from '../objects/game-object.js';
import { Scene } from '../objects/scene.js';
import { createAsset, type ScriptableObject } from '../objects/scriptable-object.js';
import { Transform } from '../objects/transform/transform.js';
import { Cloning } from './cloning.js';
import { DeepCopy } from './deep-copy.js';

/**
 * Copies an object with everything below it, which must be of the current world, and wakes the copy. Given a component, it copies
 * that component's object and returns the copy's. With a parent it keeps the local pose, or the world pose if asked.
 */
export function Instantiate<T extends EngineObject>(original: T, parent?: Transform | null, inWorldSpace?: boolean): T;
/** Copies an object to a position and rotation in world space. */
export function Instantiate<T extends EngineObject>(
  original: T,
  position: AnyVector,
  rotation: ReadonlyQuaternion,
  parent?: Transform | null,
): T;
/** Copies an object into a scene. */
export function Instantiate<T extends EngineObject>(original: T, scene: Scene): T;
export function Instantiate(original: EngineObject, place?: unknown, option?: unknown, last?: unknown): EngineObject {
  refuseInConstructor('Instantiate');
  if (!(original instanceof EngineObject)) {
    throw new TypeError(
      `Instantiate cannot copy ${describeValue(original)}. Pass a GameObject, a component or a ScriptableObject.`,
    );
  }
  const engine = engineOf(original);
  if (ambient.core !== engine.core && ambient.core !== null) {
    throw new Error(
      `${original} belongs to another world, and cannot be instantiated in the current one. Define a prefab in each world, or copy it in its own with world.use(...).`,
    );
  }
  engine.core.nesting.checkRoom();
  if (!(original instanceof GameObject || original instanceof Component))
    return copyAsset(engine, original as ScriptableObject);

  const object = original.gameObject;
  const placedByPose = place != null && !(place instanceof EngineObject || place instanceof Scene);
  let pose = placedByPose ? checkPose(object, place, option) : undefined;
  if (!placedByPose && option != null && typeof option !== 'boolean') {
    throw new TypeError(
      `${object} cannot be instantiated with ${describeValue(option)} but no position. Pass (position, rotation, parent).`,
    );
  }
  if (option === true) pose = engine.parenting.worldPoseOf(object.$entity);
  const parent = place instanceof Scene ? null : checkParent(engine, object, placedByPose ? last : place);
  const holder =
    parent?.$entity ?? -(place instanceof Scene ? engine.scenes.checkLoaded(place) : engine.scenes.target).$group;

  const cloning = new Cloning(engine, object, holder);
  const entity = cloning.root.$entity;
  if (pose) engine.parenting.setWorldPose(entity, pose);
  engine.activation.refresh(entity);
  engine.parenting.notifyChildrenChanged(parent);
  return cloning.copyOf(original);
}

/** `Instantiate` for the engine's own methods, which work on an object whichever world is current. */
export function copyInOwnWorld<T extends EngineObject>(original: T): T {
  const previous = enter(engineOf(original).core);
  try {
    return Instantiate(original);
  } finally {
    leave(previous);
  }
}

function copyAsset(engine: Engine, original: ScriptableObject): ScriptableObject {
  return createAsset(engine, original.constructor as new () => ScriptableObject, (copy) => {
    const deepCopy = new DeepCopy((object) => (object === original ? copy : object));
    copy.name = `${original.name}(Clone)`;
    deepCopy.copyFields(original, copy);
    deepCopy.finish();
  });
}

function checkPose(original: GameObject, position: unknown, rotation: unknown): WorldPose {
  const { x, y, z = 0 } = position as ReadonlyVector3;
  const turn = rotation as ReadonlyQuaternion | undefined;
  if (turn && Number.isFinite(x + y + z + turn.x + turn.y + turn.z + turn.w))
    return { position: new Vector3(x, y, z), rotation: turn };
  throw new TypeError(
    `${original} cannot be instantiated at ${position} with rotation ${rotation}. Pass a finite Vector3 and a Quaternion, such as Quaternion.identity.`,
  );
}

function checkParent(engine: Engine, original: GameObject, parent: unknown): GameObject | null {
  if (parent == null) return null;
  if (!(parent instanceof Transform)) {
    throw new TypeError(
      `${original} cannot be instantiated under ${describeValue(parent)}. Pass a Transform, such as object.transform.`,
    );
  }
  if (parent.$home !== engine) checkSameWorld(engine, parent, `the parent of a copy of ${original}`);
  const reason = engine.parenting.reasonToRefuseChildren(parent.gameObject, engine.scenes.isBuildingTemplate);
  if (reason)
    engine.log.error(`The copy of ${original} is a root, and not under ${parent.gameObject}: ${reason}`, original);
  return reason ? null : parent.gameObject;
}
