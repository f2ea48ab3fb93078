import { describeValue } from '#ecs-core';
import { type AnyVector, type ReadonlyQuaternion, Vector3 } from '#math';
import { usableRotation, usableVector } from '../checks.js';
import { closestPoint } from '../queries/search.js';
import { sweepColliders } from '../queries/sweep.js';
import { boundsOf, currentBody } from '../simulation/attachment.js';
import type { Body } from '../simulation/body.js';
import { applyInertia } from '../simulation/mass.js';
import { ForceMode, QueryTriggerInteraction } from './enums.js';
import { layerFilter } from './query-filter.js';
import { type RaycastHit, report, toRaycastHit } from './raycast-hit.js';
import { RigidbodyState } from './rigidbody-state.js';

/** A vector or its three numbers, and what it means; `ForceMode.Force` unless said. */
export type ForceArguments =
  [vector: AnyVector, mode?: ForceMode] | [x: number, y: number, z: number, mode?: ForceMode];

/** Lets physics move an object, with the colliders on it and below it. Forces act in the next step. */
export class Rigidbody extends RigidbodyState {
  /** Pushes it at its centre of mass. */
  AddForce(...force: ForceArguments): void {
    this.#apply('force', force, push);
  }

  /** `AddForce` along its own axes. */
  AddRelativeForce(...force: ForceArguments): void {
    this.#apply('force', force, (body, vector, mode) => push(body, body.pose.rotation.mul(vector), mode));
  }

  /** Turns it about an axis. */
  AddTorque(...torque: ForceArguments): void {
    this.#apply('torque', torque, turn);
  }

  /** `AddTorque` about its own axes. */
  AddRelativeTorque(...torque: ForceArguments): void {
    this.#apply('torque', torque, (body, vector, mode) => turn(body, body.pose.rotation.mul(vector), mode));
  }

  /** Pushes it at a point in world space, which also turns it. */
  AddForceAtPosition(force: AnyVector, position: AnyVector, mode = ForceMode.Force): void {
    const point = usableVector(this, 'position', position);
    if (!point) return;
    this.#apply('force', [force, mode], (body, vector) => {
      const torque = Vector3.Cross(point.sub(body.worldCenterOfMass), vector);
      push(body, vector, mode);
      turn(
        body,
        ignoresMass(mode) ? torque.mul(this.mass) : torque,
        isSudden(mode) ? ForceMode.Impulse : ForceMode.Force,
      );
    });
  }

  /** Pushes it away from a point, at its surface, and less with distance. A radius of 0 reaches everything in full. */
  AddExplosionForce(
    force: number,
    position: AnyVector,
    radius: number,
    upwardsModifier = 0,
    mode = ForceMode.Force,
  ): void {
    const center = usableVector(this, 'position', position);
    const body = currentBody(this);
    if (!center || !body) return;
    const nearest = (to: Vector3) =>
      body.fixtures.size > 0 ? closestPoint(body.fixtures, to) : body.worldCenterOfMass;
    const strength = radius > 0 ? 1 - Vector3.Distance(nearest(center), center) / radius : 1;
    if (strength <= 0) return;
    const source = center.sub(Vector3.up.mul(upwardsModifier));
    const surface = nearest(source);
    const point = surface.equals(source) ? body.worldCenterOfMass : surface;
    const direction = point.equals(source) ? Vector3.up : point.sub(source).normalized;
    this.AddForceAtPosition(direction.mul(force * strength), point, mode);
  }

  /** Takes a kinematic body there during the next step, pushing what is in its way. A dynamic one jumps. */
  MovePosition(position: AnyVector): void {
    const body = currentBody(this);
    if (!body || body.isDynamic) this.position = position;
    else body.drive.position = usableVector(this, 'position', position);
  }

  /** The same for its rotation. */
  MoveRotation(rotation: ReadonlyQuaternion): void {
    const body = currentBody(this);
    if (!body || body.isDynamic) this.rotation = rotation;
    else body.drive.rotation = usableRotation(this, rotation);
  }

  /** `MovePosition` and `MoveRotation`. */
  Move(position: AnyVector, rotation: ReadonlyQuaternion): void {
    this.MovePosition(position);
    this.MoveRotation(rotation);
  }

  /** The velocity of a point of it, given in world space. */
  GetPointVelocity(worldPoint: AnyVector): Vector3 {
    const arm = Vector3.from(worldPoint).sub(this.worldCenterOfMass);
    return this.linearVelocity.add(Vector3.Cross(this.angularVelocity, arm));
  }

  /** The same for a point in its own space. */
  GetRelativePointVelocity(relativePoint: AnyVector): Vector3 {
    return this.GetPointVelocity(this.position.add(this.rotation.mul(Vector3.from(relativePoint))));
  }

  /** The nearest point on the bounds of its colliders. */
  ClosestPointOnBounds(position: AnyVector): Vector3 {
    const points = [...(currentBody(this)?.fixtures ?? [])].map(({ owner }) => boundsOf(owner).ClosestPoint(position));
    const distance = (point: Vector3) => Vector3.Distance(point, position);
    return points.sort((a, b) => distance(a) - distance(b))[0] ?? this.worldCenterOfMass.clone();
  }

  /** Whether it would hit something if it moved in a direction. */
  SweepTest(
    direction: AnyVector,
    hitInfo: RaycastHit,
    maxDistance = Infinity,
    triggers = QueryTriggerInteraction.UseGlobal,
  ): boolean {
    return report(this.#sweep(direction, maxDistance, triggers)[0] ?? null, hitInfo);
  }

  /** All that it would hit, nearest first. */
  SweepTestAll(
    direction: AnyVector,
    maxDistance = Infinity,
    triggers = QueryTriggerInteraction.UseGlobal,
  ): RaycastHit[] {
    return this.#sweep(direction, maxDistance, triggers).map((hit) => toRaycastHit(hit));
  }

  #sweep(direction: AnyVector, maxDistance: number, triggers: QueryTriggerInteraction) {
    const body = currentBody(this);
    if (!body) return [];
    const filter = layerFilter(body.simulation, -1, triggers);
    return sweepColliders(
      body.fixtures,
      Vector3.from(direction),
      maxDistance,
      (other) => other.body !== body && filter(other),
    );
  }

  #apply(what: string, given: ForceArguments, apply: (body: Body, vector: Vector3, mode: ForceMode) => void): void {
    const [first, second, third, fourth] = given;
    const vector = usableVector(this, what, typeof first === 'number' ? new Vector3(first, second, third) : first);
    const mode = (typeof first === 'number' ? fourth : second) ?? ForceMode.Force;
    if (typeof mode !== 'number' || !(mode in ForceMode))
      throw new TypeError(`${this} was given ${describeValue(mode)} as the mode of a ${what}. Pass a ForceMode.`);
    const body = currentBody(this);
    if (vector && body?.isDynamic && vector.sqrMagnitude > 0) apply(body, vector, mode);
  }
}

const isSudden = (mode: ForceMode) => mode === ForceMode.Impulse || mode === ForceMode.VelocityChange;
const ignoresMass = (mode: ForceMode) => mode === ForceMode.Acceleration || mode === ForceMode.VelocityChange;

function push({ drive, settings }: Body, vector: Vector3, mode: ForceMode): void {
  const mass = settings.mass ?? 1;
  if (isSudden(mode)) drive.velocityChange = drive.velocityChange.add(ignoresMass(mode) ? vector : vector.div(mass));
  else drive.force = drive.force.add(ignoresMass(mode) ? vector.mul(mass) : vector);
}

function turn(body: Body, vector: Vector3, mode: ForceMode): void {
  const { drive } = body;
  if (isSudden(mode))
    drive.spinChange = drive.spinChange.add(ignoresMass(mode) ? vector : applyInertia(body, vector, -1));
  else drive.torque = drive.torque.add(ignoresMass(mode) ? applyInertia(body, vector, 1) : vector);
}
