/* Helpers that the 2D and 3D colliders and rigidbodies share. */
import { type ClassOf, Component, engineOf, type GameObject, typeNameOf } from '#facade';
import { Bounds, Vector3 } from '#math';
import type { Body } from './body.js';
import { Box } from './geometry.js';
import type { BodyOwner, ColliderOwner } from './owners.js';

/** A component's body, up to date; null while its object is inactive. */
export function currentBody(owner: BodyOwner): Body | null {
  engineOf(owner);
  owner.$body?.simulation.refresh();
  return owner.$body;
}

/** The nearest active body at a collider or above it. */
export function attachedBody<T extends BodyOwner>(collider: ColliderOwner, type: ClassOf<T>): T | null {
  if (!collider.gameObject.activeInHierarchy) return null;
  return collider.GetComponentInParent(type);
}

/** A disabled collider has empty bounds at its position. */
export function boundsOf(collider: ColliderOwner): Bounds {
  engineOf(collider);
  const fixture = collider.$fixture;
  fixture?.simulation.refresh();
  const { position } = collider.transform;
  if (!fixture?.geometry) return new Bounds(position, Vector3.zero);
  const bounds = Box.around(fixture.geometry, fixture.worldPose).toBounds();
  if (fixture.simulation.dimension.isFlat) bounds.center = new Vector3(bounds.center.x, bounds.center.y, position.z);
  return bounds;
}

/** Why a collider or a body cannot be added: as in Unity, those of an object are all 2D or all 3D. */
export function conflictOn(this: { $dimension: '2D' | '3D' }, object: GameObject): string | undefined {
  const conflicting = object.GetComponents(Component).find((component) => {
    const own = Reflect.get(component.constructor, '$dimension');
    return own !== undefined && own !== this.$dimension;
  });
  const name = conflicting && typeNameOf(conflicting.constructor);
  return (
    conflicting &&
    `it has a ${name}, and 2D and 3D physics cannot share an object. Use a child object, or DestroyImmediate that.`
  );
}

export function leaveSimulation(collider: ColliderOwner): void {
  const fixture = collider.$fixture;
  collider.$fixture = null;
  fixture?.dispose();
}
