/* One NaN or overflow inside Rapier spreads to all that it touches, so every number is checked on its way in. */

import { describeValue } from '#ecs-core';
import { type EngineObject, engineOf } from '#facade';
import {
  type AnyVector,
  LayerMask,
  type ReadonlyLayerMask,
  type ReadonlyQuaternion,
  type Vector2Like,
  Vector3,
} from '#math';
import { float, struct } from '#schema';

/** The largest coordinate, size, speed or force. Rapier computes in float32, where its cube must still be finite. */
export const largest = 1e12;

export function isUsable({ x, y, z = 0 }: AnyVector): boolean {
  return Math.abs(x) <= largest && Math.abs(y) <= largest && Math.abs(z) <= largest;
}

export function isUsableRotation({ x, y, z, w }: ReadonlyQuaternion): boolean {
  return Number.isFinite(x + y + z + w);
}

/** A copy of a vector; or, with an error logged, undefined. */
export function usableVector(owner: EngineObject, what: string, value: AnyVector): Vector3 | undefined {
  if (value != null && isUsable(value)) return Vector3.from(value);
  return refuse(owner, what, value?.x === undefined ? describeValue(value) : Vector3.from(value).ToString());
}

/** The same in 2D, where a z does not count. */
export function usablePoint(owner: EngineObject, what: string, value: Vector2Like): Vector3 | undefined {
  return usableVector(owner, what, value?.x === undefined ? value : new Vector3(value.x, value.y, 0));
}

export function usableNumber(owner: EngineObject, what: string, value: number): number | undefined {
  return typeof value === 'number' && Math.abs(value) <= largest ? value : refuse(owner, what, describeValue(value));
}

export function usableRotation(owner: EngineObject, value: ReadonlyQuaternion): ReadonlyQuaternion | undefined {
  return value != null && isUsableRotation(value) ? value.normalized : refuse(owner, 'rotation', String(value));
}

function refuse(owner: EngineObject, what: string, value: string): undefined {
  engineOf(owner).log.error(
    `${owner} ignores the ${what} ${value}, which is not finite or is far too large. Look for a division by zero, or a missing value.`,
    owner,
  );
}

/** A number property that is kept within limits, and refuses NaN. */
export function amount(initial: number, min = 0, max = largest) {
  return float(initial)
    .where((value) => !Number.isNaN(value))
    .within(min, max);
}

/** The properties by which a collider or a body overrules the collision matrix. */
export const layerOverrides = {
  /** Layers that it meets whatever the collision matrix says. A body's hold for its colliders. */
  includeLayers: struct<ReadonlyLayerMask>(new LayerMask()).omitDefault(),
  /** Layers that it never meets. */
  excludeLayers: struct<ReadonlyLayerMask>(new LayerMask()).omitDefault(),
};

export function checkGravity(title: string, gravity: AnyVector): Vector3 {
  if (gravity != null && isUsable(gravity)) return Vector3.from(gravity);
  throw new RangeError(`${title}.gravity cannot be ${gravity}. Give it a finite vector.`);
}
