import { defineValueType, type ReadonlyVector2, Vector2 } from '#math';
import { CollisionBase } from '../collision-base.js';
import { checkContactIndex } from '../simulation/contacts.js';
import type { Collider2D } from './collider-2d.js';
import type { Rigidbody2D } from './rigidbody-2d.js';

/** A point where two 2D colliders touch. As in Unity, "other" is the side that asked or got the message. */
export class ContactPoint2D {
  /** In world space. */
  point = new Vector2();
  /** Points from `collider` towards `otherCollider`. */
  normal = new Vector2();
  /** The velocity of `rigidbody` less that of `otherRigidbody`. */
  relativeVelocity = new Vector2();
  /** The gap; negative where they overlap. */
  separation = 0;
  /** The impulse along the normal, during the step. */
  normalImpulse = 0;
  /** The collider that was hit. */
  collider: Collider2D = null as never;
  /** This side's collider. */
  otherCollider: Collider2D = null as never;
  /** The body that was hit, or null. */
  rigidbody: Rigidbody2D | null = null;
  /** This side's body, or null. */
  otherRigidbody: Rigidbody2D | null = null;

  /** An independent copy. */
  clone(): ContactPoint2D {
    return new ContactPoint2D().copy(this);
  }

  /** Takes another's values. */
  copy(source: ContactPoint2D): this {
    const { point, normal, relativeVelocity } = source;
    return Object.assign(this, source, {
      point: point.clone(),
      normal: normal.clone(),
      relativeVelocity: relativeVelocity.clone(),
    });
  }
}

defineValueType(ContactPoint2D);

/** What an OnCollision…2D message says. It may be kept. */
export class Collision2D extends CollisionBase<Collider2D, Rigidbody2D, ContactPoint2D> {
  /** The collider on the side that got the message. */
  get otherCollider(): Collider2D {
    return this.$data.collider as Collider2D;
  }

  /** That one's body, or null. */
  get otherRigidbody(): Rigidbody2D | null {
    return this.$data.body as Rigidbody2D | null;
  }

  /** The velocity of what was hit less this side's, before they met. */
  get relativeVelocity(): ReadonlyVector2 {
    return Vector2.from(this.$data.relativeVelocity);
  }

  /** One of the points. */
  GetContact(index: number): ContactPoint2D {
    const { point, normal, impulse, separation } = checkContactIndex(this.$data, index);
    const { collider, otherCollider, rigidbody, otherRigidbody, relativeVelocity } = this;
    const values = { point: Vector2.from(point), normal: Vector2.from(normal), normalImpulse: impulse, separation };
    return Object.assign(new ContactPoint2D(), values, {
      collider,
      otherCollider,
      rigidbody,
      otherRigidbody,
      relativeVelocity,
    });
  }
}
