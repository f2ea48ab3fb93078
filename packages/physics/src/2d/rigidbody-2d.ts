import type { Results } from '#facade';
import {
  Mathf,
  Quaternion,
  type ReadonlyQuaternion,
  type ReadonlyVector2,
  Vector2,
  type Vector2Like,
  Vector3,
} from '#math';
import { usableNumber, usablePoint } from '../checks.js';
import { store } from '../queries/results.js';
import { closestPoint } from '../queries/search.js';
import { currentBody } from '../simulation/attachment.js';
import { turnAboutZ } from '../simulation/dimension.js';
import { applyInertia } from '../simulation/mass.js';
import type { Collider2D } from './collider-2d.js';
import { ForceMode2D, RigidbodyType2D } from './enums.js';
import { withOwnQueries } from './own-queries.js';
import { Rigidbody2DState } from './rigidbody-2d-state.js';
import { Surroundings } from './surroundings.js';

/** Lets physics move an object in the XY plane, with the 2D colliders on it and below it. Its z is left alone. */
export class Rigidbody2D extends withOwnQueries(Rigidbody2DState) {
  /** Where it is in the simulation. Setting it is a jump, which the transform shows after the next step. */
  get position(): ReadonlyVector2 {
    return Vector2.from(currentBody(this)?.pose.position ?? this.transform.position);
  }
  set position(value: Vector2Like) {
    const position = usablePoint(this, 'position', value);
    if (position && this.$body) currentBody(this)?.teleport(position);
    else if (position) this.transform.position = new Vector3(position.x, position.y, this.transform.position.z);
  }

  /** Its angle in degrees, anticlockwise, with its whole turns. It is set as `position` is. */
  get rotation(): number {
    return currentBody(this)?.pose.degrees ?? this.transform.eulerAngles.z;
  }
  set rotation(value: number) {
    const degrees = usableNumber(this, 'rotation', value);
    const body = currentBody(this);
    if (degrees === undefined) return;
    if (!body) this.transform.rotation = Quaternion.Euler(0, 0, degrees);
    body?.teleport(undefined, turnAboutZ(degrees * Mathf.Deg2Rad));
    if (body) body.pose.degrees = degrees;
  }

  /** The centre of mass in world space. */
  get worldCenterOfMass(): ReadonlyVector2 {
    return this.GetRelativePoint(this.centerOfMass);
  }

  /** How many colliders it has in the simulation. */
  get attachedColliderCount(): number {
    return this.#fixtures.length;
  }

  /** Sets `rotation`, from degrees or from a quaternion's turn about z. */
  SetRotation(angle: number | ReadonlyQuaternion): void {
    this.rotation = degreesOf(angle);
  }

  /** Takes it there during the next step, colliding on its way. Its velocity stays as it is. */
  MovePosition(position: Vector2Like): void {
    const target = usablePoint(this, 'position', position);
    const body = currentBody(this);
    if (body && this.bodyType !== RigidbodyType2D.Static) body.drive.position = target;
  }

  /** The same for its rotation. */
  MoveRotation(angle: number | ReadonlyQuaternion): void {
    const target = usableNumber(this, 'rotation', degreesOf(angle));
    const body = currentBody(this);
    if (body && this.bodyType !== RigidbodyType2D.Static && !this.freezeRotation) body.drive.degrees = target;
  }

  /** Pushes it at its centre of mass. */
  AddForce(force: Vector2Like, mode = ForceMode2D.Force): void {
    const vector = usablePoint(this, 'force', force);
    const body = currentBody(this);
    if (!vector || !body?.isDynamic || vector.sqrMagnitude === 0) return;
    if (mode === ForceMode2D.Impulse)
      this.linearVelocity = this.linearVelocity.add(Vector2.from(vector).div(this.mass));
    else body.drive.force = body.drive.force.add(vector);
  }

  /** `AddForce` along x. */
  AddForceX(force: number, mode = ForceMode2D.Force): void {
    this.AddForce(new Vector2(force, 0), mode);
  }

  /** `AddForce` along y. */
  AddForceY(force: number, mode = ForceMode2D.Force): void {
    this.AddForce(new Vector2(0, force), mode);
  }

  /** `AddForce` along its own axes. */
  AddRelativeForce(relativeForce: Vector2Like, mode = ForceMode2D.Force): void {
    this.AddForce(this.GetRelativeVector(relativeForce), mode);
  }

  /** Pushes it at a point in world space, which also turns it. */
  AddForceAtPosition(force: Vector2Like, position: Vector2Like, mode = ForceMode2D.Force): void {
    const arm = Vector2.from(position).sub(this.worldCenterOfMass);
    this.AddForce(force, mode);
    this.AddTorque(arm.x * force.y - arm.y * force.x, mode);
  }

  /** Turns it anticlockwise. As in Unity, a torque of its `inertia` adds a radian a second in a second. */
  AddTorque(torque: number, mode = ForceMode2D.Force): void {
    const vector = new Vector3(0, 0, usableNumber(this, 'torque', torque));
    const body = currentBody(this);
    if (!body?.isDynamic || vector.z === 0) return;
    if (mode === ForceMode2D.Impulse) this.angularVelocity += applyInertia(body, vector, -1).z * Mathf.Rad2Deg;
    else body.drive.torque = body.drive.torque.add(vector);
  }

  /** A point of world space in its own. */
  GetPoint(point: Vector2Like): Vector2 {
    return this.GetVector(Vector2.from(point).sub(this.position));
  }

  /** A point of its own space in the world's. */
  GetRelativePoint(relativePoint: Vector2Like): Vector2 {
    return this.position.add(this.GetRelativeVector(relativePoint));
  }

  /** A vector of world space in its own. */
  GetVector(vector: Vector2Like): Vector2 {
    return turned(vector, -this.rotation);
  }

  /** A vector of its own space in the world's. */
  GetRelativeVector(relativeVector: Vector2Like): Vector2 {
    return turned(relativeVector, this.rotation);
  }

  /** The velocity of a point of it, given in world space. */
  GetPointVelocity(point: Vector2Like): Vector2 {
    const arm = Vector2.from(point).sub(this.worldCenterOfMass);
    return this.linearVelocity.add(Vector2.Perpendicular(arm).mul(this.angularVelocity * Mathf.Deg2Rad));
  }

  /** The same for a point in its own space. */
  GetRelativePointVelocity(relativePoint: Vector2Like): Vector2 {
    return this.GetPointVelocity(this.GetRelativePoint(relativePoint));
  }

  /** Its colliders that are in the simulation. Gives their number. */
  GetAttachedColliders(results: Results<Collider2D>): number {
    return store(
      this.#fixtures.sort((a, b) => a.id - b.id).map(({ owner }) => owner as Collider2D),
      results,
    );
  }

  /** Whether a point in world space is inside one of its colliders. */
  OverlapPoint(point: Vector2Like): boolean {
    return this.#fixtures.some(({ owner }) => (owner as Collider2D).OverlapPoint(point));
  }

  /** The point of its colliders that is nearest to a position. */
  ClosestPoint({ x, y }: Vector2Like): Vector2 {
    return Vector2.from(closestPoint(this.#fixtures, new Vector3(x, y, 0)));
  }

  /** The opposite of `IsSleeping`. */
  IsAwake(): boolean {
    return !this.IsSleeping();
  }

  get #fixtures() {
    return [...(currentBody(this)?.fixtures ?? [])];
  }

  $around(name: string, values: readonly unknown[]): Surroundings {
    return new Surroundings(this.#fixtures, `Rigidbody2D.${name}`, values);
  }
}

function degreesOf(angle: number | ReadonlyQuaternion): number {
  return angle instanceof Quaternion ? angle.eulerAngles.z : (angle as number);
}

function turned({ x, y }: Vector2Like, degrees: number): Vector2 {
  return Vector2.from(turnAboutZ(degrees * Mathf.Deg2Rad).mul(new Vector3(x, y, 0)));
}
