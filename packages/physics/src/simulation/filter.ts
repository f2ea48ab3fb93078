import { describeValue } from '#ecs-core';
import { type ClassOf, engineOf, typeNameOf } from '#facade';
import type { Fixture } from './fixture.js';
import type { ColliderOwner } from './owners.js';

/** Whether the collision matrix, its overrides and `IgnoreCollision` let two colliders meet. */
export function mayCollide(a: Fixture, b: Fixture): boolean {
  const [bitOfA, bitOfB] = [1 << a.layer, 1 << b.layer];
  if (a.excludeLayers & bitOfB || b.excludeLayers & bitOfA || a.owner.$ignored?.has(b.owner)) return false;
  if (a.includeLayers & bitOfB || b.includeLayers & bitOfA) return true;
  return (a.simulation.settings.ignoredLayers[a.layer] & bitOfB) === 0;
}

export function checkCollider<T extends ColliderOwner>(type: ClassOf<T>, collider: T): T {
  if (!(collider instanceof type))
    throw new TypeError(`${describeValue(collider)} is no ${typeNameOf(type)}. Pass what GetComponent gave.`);
  engineOf(collider);
  return collider;
}

export function setIgnored(a: ColliderOwner, b: ColliderOwner, ignore: boolean): void {
  for (const [collider, other] of [
    [a, b],
    [b, a],
  ]) {
    if ((collider.$ignored?.has(other) ?? false) === ignore) continue;
    collider.$ignored ??= new Set();
    if (ignore) collider.$ignored.add(other);
    else collider.$ignored.delete(other);
    collider.$fixture?.invalidate();
  }
}

/** For a collider that is being destroyed, so that its partners do not keep it; or, as in Unity, disabled in 2D. */
export function forgetIgnored(collider: ColliderOwner): void {
  for (const other of collider.$ignored ?? []) other.$ignored?.delete(collider);
  collider.$ignored = null;
}
