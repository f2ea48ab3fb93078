import { defineValueType, type ReadonlyVector3, Vector3 } from '#math';
import { CollisionBase } from '../collision-base.js';
import { checkContactIndex } from '../simulation/contacts.js';
import type { Collider } from './collider.js';
import type { Rigidbody } from './rigidbody.js';

/** A point where two colliders touch. */
export class ContactPoint {
  /** In world space. */
  point = new Vector3();
  /** Points from the other collider towards this one. */
  normal = new Vector3();
  /** The impulse on this collider there, during the step. */
  impulse = new Vector3();
  /** The gap; negative where they overlap. */
  separation = 0;
  /** The collider on the side that got the message. */
  thisCollider: Collider = null as never;
  /** The collider that it touches. */
  otherCollider: Collider = null as never;

  /** An independent copy. */
  clone(): ContactPoint {
    return new ContactPoint().copy(this);
  }

  /** Takes another's values. */
  copy(source: ContactPoint): this {
    const { point, normal, impulse } = source;
    return Object.assign(this, source, { point: point.clone(), normal: normal.clone(), impulse: impulse.clone() });
  }
}

defineValueType(ContactPoint);

/** What an OnCollision message says. It is about the other object, and may be kept. */
export class Collision extends CollisionBase<Collider, Rigidbody, ContactPoint> {
  /** The same as `rigidbody`. */
  get body(): Rigidbody | null {
    return this.rigidbody;
  }

  /** The other's velocity less this one's, before they met. */
  get relativeVelocity(): ReadonlyVector3 {
    return this.$data.relativeVelocity.clone();
  }

  /** The impulse on this side that kept them apart. */
  get impulse(): ReadonlyVector3 {
    return this.$data.contacts.reduce((sum, { normal, impulse }) => sum.add(normal.mul(impulse)), Vector3.zero);
  }

  /** One of the points. */
  GetContact(index: number): ContactPoint {
    const { collider: thisCollider, otherCollider } = this.$data;
    const { point, normal, impulse, separation } = checkContactIndex(this.$data, index);
    const values = { point: point.clone(), normal: normal.clone(), impulse: normal.mul(impulse) };
    return Object.assign(new ContactPoint(), values, { separation, thisCollider, otherCollider });
  }
}
