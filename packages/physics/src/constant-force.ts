import { Behaviour } from '#facade';
import { builtIn, float, vector2, vector3 } from '#schema';
import { Rigidbody2D } from './2d/rigidbody-2d.js';
import { Rigidbody } from './3d/rigidbody.js';

/** Pushes and turns its Rigidbody in every fixed step. */
export class ConstantForce extends builtIn(Behaviour, {
  name: 'ConstantForce',
  classId: 75,
  properties: {
    /** In world space. */
    force: vector3(),
    /** Along the body's own axes. */
    relativeForce: vector3(),
    /** In world space. */
    torque: vector3(),
    /** About the body's own axes. */
    relativeTorque: vector3(),
  },
}) {
  /** @internal */
  static readonly requireComponent = [Rigidbody];

  /** @internal */
  FixedUpdate(): void {
    const body = this.GetComponent(Rigidbody);
    body?.AddForce(this.force);
    body?.AddRelativeForce(this.relativeForce);
    body?.AddTorque(this.torque);
    body?.AddRelativeTorque(this.relativeTorque);
  }
}

/** Pushes and turns its Rigidbody2D in every fixed step. */
export class ConstantForce2D extends builtIn(Behaviour, {
  name: 'ConstantForce2D',
  classId: 247,
  properties: {
    /** In world space. */
    force: vector2(),
    /** Along the body's own axes. */
    relativeForce: vector2(),
    /** Anticlockwise. */
    torque: float(),
  },
}) {
  /** @internal */
  static readonly requireComponent = [Rigidbody2D];

  /** @internal */
  FixedUpdate(): void {
    const body = this.GetComponent(Rigidbody2D);
    body?.AddForce(this.force);
    body?.AddRelativeForce(this.relativeForce);
    body?.AddTorque(this.torque);
  }
}
