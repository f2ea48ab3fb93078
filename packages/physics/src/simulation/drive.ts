import { Mathf, Quaternion, type ReadonlyQuaternion, Vector3 } from '#math';
import { largest } from '../checks.js';
import type { Body } from './body.js';
import { turnAboutZ } from './dimension.js';
import { Motion } from './owners.js';
import { settledVelocityOf } from './rolling.js';

/** The forces and moves that scripts have asked of a body. They act during the next step, and only that one. */
export class Drive {
  force = new Vector3();
  torque = new Vector3();
  /** Changes of velocity and of spin, made as the step begins. */
  velocityChange = new Vector3();
  spinChange = new Vector3();
  /** Where the step should end: a rotation in 3D, and degrees in 2D. */
  position: Vector3 | undefined;
  rotation: ReadonlyQuaternion | undefined;
  degrees: number | undefined;
  readonly #body: Body;
  #ownVelocity: Vector3 | undefined;
  #ownSpin: Vector3 | undefined;

  constructor(body: Body) {
    this.#body = body;
  }

  get isIdle(): boolean {
    const { force, torque, velocityChange, spinChange } = this;
    return (
      [force, torque, velocityChange, spinChange].every((sum) => sum.sqrMagnitude === 0) &&
      !this.position &&
      !this.rotation
    );
  }

  begin(dt: number): void {
    const body = this.#body;
    if (body.isDynamic) this.#push(dt);
    if (body.settings.motion === Motion.kinematicByPosition) return;
    body.limitSpeeds();
    if (body.simulation.dimension.isFlat) this.#steer(dt);
  }

  /** Tells a kinematic 3D body where to be once a share of the step has passed. */
  aim(share: number): void {
    const { raw, pose, settings } = this.#body;
    if (settings.motion !== Motion.kinematicByPosition) return;
    const { position, rotation } = this;
    if (position) raw.setNextKinematicTranslation(share < 1 ? Vector3.Lerp(pose.position, position, share) : position);
    if (rotation) raw.setNextKinematicRotation(share < 1 ? Quaternion.Slerp(pose.rotation, rotation, share) : rotation);
  }

  /** Call before the body reads its new pose. */
  end(): void {
    if (this.#ownVelocity || this.#ownSpin) this.#arrive();
    this.clearForces();
    this.position = this.rotation = this.degrees = this.#ownVelocity = this.#ownSpin = undefined;
  }

  clearForces(): void {
    for (const sum of [this.force, this.torque, this.velocityChange, this.spinChange]) sum.Set(0, 0, 0);
  }

  #push(dt: number): void {
    const body = this.#body;
    const { force, torque, velocityChange, spinChange } = this;
    if (velocityChange.sqrMagnitude > 0)
      body.velocity = Vector3.ClampMagnitude(settledVelocityOf(body).add(velocityChange), largest);
    if (spinChange.sqrMagnitude > 0) body.spin = Vector3.ClampMagnitude(body.spin.add(spinChange), largest);
    if (force.sqrMagnitude + torque.sqrMagnitude > 0) body.raw.wakeUp();
    if (!this.position) body.acceleration.push(dt, force.sqrMagnitude > 0 ? force : undefined);
    if (this.degrees === undefined) body.acceleration.turn(dt, torque.sqrMagnitude > 0 ? torque : undefined);
  }

  /** In 2D a move is a velocity for one step, free of gravity and drag, so that the body collides on its way. */
  #steer(dt: number): void {
    const body = this.#body;
    if (this.position) {
      this.#ownVelocity = body.velocity;
      body.velocity = this.position.sub(body.pose.position).div(dt);
      body.acceleration.setRawGravity(0);
      body.raw.setLinearDamping(0);
    }
    if (this.degrees !== undefined) {
      this.#ownSpin = body.spin;
      body.steeredStep = body.simulation.steps;
      body.spin = new Vector3(0, 0, (Mathf.DeltaAngle(body.pose.degrees, this.degrees) * Mathf.Deg2Rad) / dt);
      body.raw.setAngularDamping(0);
    }
  }

  #arrive(): void {
    const body = this.#body;
    const { raw, settings, simulation } = body;
    if (this.#ownVelocity) body.velocity = this.#ownVelocity;
    if (this.#ownSpin) body.spin = this.#ownSpin;
    body.acceleration.configure();
    // Scripts wait for the very position that they asked for, which integration misses by a rounding error.
    const isFree = settings.motion === Motion.kinematicByVelocity;
    if (this.position && (isFree || Vector3.Distance(Vector3.from(raw.translation()), this.position) < 1e-4))
      raw.setTranslation(this.position, true);
    // A dynamic body that met nothing is short of its angle too, as Rapier turns it along tangents.
    const reachesAngle =
      this.degrees !== undefined &&
      (isFree || (body.isDynamic && body.solidTouches === 0 && Vector3.from(raw.localCom()).equals(Vector3.zero)));
    if (reachesAngle)
      raw.setRotation(simulation.dimension.rawRotation(turnAboutZ((this.degrees as number) * Mathf.Deg2Rad)), true);
    if (!isFree && !reachesAngle) return;
    for (const fixture of body.fixtures) fixture.noteMoved();
  }
}
