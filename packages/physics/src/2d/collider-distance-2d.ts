import { defineValueType, Vector2 } from '#math';
import { PlainStruct } from '#schema';
import { largest } from '../checks.js';
import type { RawCollider } from '../rapier.js';

/** The shortest way from one 2D collider to another. */
export class ColliderDistance2D extends PlainStruct {
  /** On the first collider. */
  pointA = new Vector2();
  /** On the second. */
  pointB = new Vector2();
  /** The first collider's outward normal there. Moving it by this times `distance` makes the two just touch. */
  normal = new Vector2();
  /** Negative where they overlap. */
  distance = 0;
  /** False if either is disabled or has no shape. */
  isValid = false;

  /** Whether they overlap. */
  get isOverlapped(): boolean {
    return this.distance < 0;
  }
}

defineValueType(ColliderDistance2D);

export function distanceBetween(a: RawCollider | null, b: RawCollider | null): ColliderDistance2D {
  const contact = a && b && a.contactCollider(b, largest);
  if (!contact) return new ColliderDistance2D();
  const [pointA, pointB, normal] = [contact.point1, contact.point2, contact.normal1].map(Vector2.from);
  return Object.assign(new ColliderDistance2D(), { pointA, pointB, normal, distance: contact.distance, isValid: true });
}
