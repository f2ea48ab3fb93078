import { entityOf } from '#facade';
import { Quaternion, type ReadonlyQuaternion, Vector3 } from '#math';
import type { RawBody } from '../rapier.js';
import { Acceleration } from './acceleration.js';
import { BodyPose } from './body-pose.js';
import type { Pose } from './dimension.js';
import { Drive } from './drive.js';
import type { Fixture } from './fixture.js';
import type { Inertia } from './mass.js';
import { type BodyOwner, type BodySettings, Motion } from './owners.js';
import type { PoseFollower } from './pose-watch.js';
import type { Vicinity } from './scenery.js';
import type { Simulation } from './simulation.js';

/** Rapier may put a body to sleep below about this speed, which is more than Unity would. */
const rapierSleepSpeed = 0.5;

/** An active Rigidbody or Rigidbody2D in the simulation. Here and elsewhere, `raw` is Rapier's own object. */
export class Body implements PoseFollower {
  readonly entity: number;
  readonly raw: RawBody;
  readonly pose: BodyPose;
  readonly acceleration = new Acceleration(this);
  /** Its colliders that are in Rapier. */
  readonly fixtures = new Set<Fixture>();
  settings: BodySettings;
  /** Its velocity as the step `velocityStep` began, for `Collision.relativeVelocity`. */
  readonly velocityBefore = new Vector3();
  velocityStep = -1;
  /** The value of `pose.reads` when its velocity was last set. */
  velocitySetAt = -1;
  /** The last step in which it was awake. */
  awakeStep = -1;
  /** The last step for which a script pushed or moved it. */
  drivenStep = -1;
  /** The last step for which a script said what its angle should be. */
  steeredStep = -1;
  /** How many touches its colliders have, triggers aside. */
  solidTouches = 0;
  /** How far its colliders reach from its origin, with triggers and without, and half the least width of one. */
  reach = 0;
  solidReach = 0;
  thickness = Infinity;
  /** Whether its one solid collider is a ball. */
  isBall = false;
  /** Set while its inertia is not the one that Rapier computes from the colliders. */
  ownInertia: Inertia | undefined;
  /** How far it is expected to go in a step. */
  plannedTravel = 0;
  /** Whether it went less far than that, or was put back: it may have been stopped at something. */
  isCutShort = false;
  vicinity: Vicinity | undefined;
  /** Whether it is slow and needs no preparing for a step, so long as it touches something and no script drives it. */
  isCalm = false;
  isDisposed = false;
  #drive: Drive | undefined;
  /** It is put to sleep only as the next step begins, as placing it and its colliders would wake it. */
  #wantsSleep = false;
  #hasOverflowed = false;

  constructor(
    readonly simulation: Simulation,
    readonly owner: BodyOwner,
  ) {
    this.entity = entityOf(owner);
    simulation.columnWrites.note(owner);
    this.settings = owner.$settings(simulation.stepLength);
    this.raw = simulation.world.createRigidBody(new simulation.rapier.RigidBodyDesc(this.settings.motion));
    this.raw.userData = this;
    this.pose = new BodyPose(this);
    simulation.bodies.set(this.entity, this);
    simulation.watch.add(this);
    simulation.watch.markSubtreeStale(this.entity);
    simulation.staleMasses.add(this);
    this.configure();
  }

  get isDynamic(): boolean {
    return this.settings.motion === Motion.dynamic;
  }

  get travel(): number {
    return this.pose.travel;
  }

  get isAsleep(): boolean {
    return this.#wantsSleep || this.raw.isSleeping();
  }

  /** What scripts ask of it for the next step. */
  get drive(): Drive {
    this.simulation.driven.add(this);
    this.#drive ??= new Drive(this);
    return this.#drive;
  }

  /** What decides its next step. It is the same before and after Rapier is told of a moved transform, which wakes it. */
  get state(): object {
    const { velocity, spin, pose } = this;
    const isMoved = pose.isBehindTransform;
    const drive = this.#drive?.isIdle && this.#drive.degrees === undefined ? undefined : this.#drive;
    return { velocity, spin, isAsleep: this.isAsleep && !isMoved, drive, ...pose.state };
  }

  get velocity(): Vector3 {
    return this.raw.linvel(new Vector3()) as Vector3;
  }
  set velocity(velocity: Vector3) {
    this.raw.setLinvel(this.allowedVelocity(velocity), true);
    this.velocitySetAt = this.pose.reads;
    this.simulation.driven.add(this);
  }

  get spin(): Vector3 {
    return this.simulation.dimension.spinOf(this.raw);
  }
  set spin(spin: Vector3) {
    this.raw.setAngvel(this.simulation.dimension.rawSpin(this.allowedSpin(spin)), true);
    this.simulation.driven.add(this);
  }

  get worldCenterOfMass(): Vector3 {
    return this.pose.position.add(this.pose.rotation.mul(Vector3.from(this.raw.localCom())));
  }

  /** Where it was as the last step began. */
  get startPose(): Pose {
    const { pose } = this;
    return this.awakeStep === this.simulation.steps
      ? { position: pose.lastPosition, rotation: pose.lastRotation }
      : pose;
  }

  velocityAt(point: Vector3): Vector3 {
    return Vector3.from(this.raw.velocityAtPoint(point));
  }

  /** Rapier's locks stop forces, and leave a velocity as it is. */
  allowedVelocity(velocity: Vector3): Vector3 {
    return Vector3.Scale(velocity, this.settings.freeAxes);
  }

  allowedSpin(spin: Vector3): Vector3 {
    const { freeTurns } = this.settings;
    if (!this.isPartlyFrozen) return Vector3.Scale(spin, freeTurns);
    const { rotation } = this.pose;
    return rotation.mul(Vector3.Scale(Quaternion.Inverse(rotation).mul(spin), freeTurns));
  }

  /** Whether it turns about some of its three axes, but not about all. */
  get isPartlyFrozen(): boolean {
    return this.settings.freeTurns.sqrMagnitude % 3 > 0 && !this.simulation.dimension.isFlat;
  }

  /** Reads the component's properties, and passes them to Rapier. */
  configure(): void {
    const { raw, simulation } = this;
    const before = this.settings;
    simulation.columnWrites.note(this.owner);
    this.settings = this.owner.$settings(simulation.stepLength);
    const { motion, freeAxes, freeTurns, ...settings } = this.settings;
    if (motion !== before.motion) raw.setBodyType(motion, true);
    if (motion !== before.motion && motion !== Motion.dynamic && motion !== Motion.kinematicByVelocity) this.#stop();
    raw.setEnabled(settings.isSimulated);
    if (settings.isContinuous) simulation.continuous.add(this);
    else simulation.continuous.delete(this);
    this.acceleration.configure();
    // In 2D the third argument is the last, which wakes it.
    raw.setEnabledTranslations(freeAxes.x > 0, freeAxes.y > 0, freeAxes.z > 0 || simulation.dimension.isFlat, true);
    // Rapier's locks go by the world's axes. A body is frozen about one of its own by its inertia.
    raw.lockRotations(freeTurns.sqrMagnitude === 0, true);
    [this.velocity, this.spin] = [this.velocity, this.spin];
    if (
      settings.mass !== before.mass ||
      settings.centerOfMass !== before.centerOfMass ||
      settings.inertia !== before.inertia ||
      !freeTurns.equals(before.freeTurns)
    )
      simulation.staleMasses.add(this);
    if (
      motion !== before.motion ||
      settings.collides !== before.collides ||
      settings.reportsAllContacts !== before.reportsAllContacts
    )
      this.rebuildFixtures();
  }

  rebuildFixtures(): void {
    for (const fixture of this.fixtures) fixture.invalidate();
    this.simulation.watch.markSubtreeStale(this.entity);
  }

  markStale(): void {
    this.simulation.staleBodies.add(this);
  }

  /** Called when a body above it has moved. As in Unity, a dynamic body stays where it is, and any other follows. */
  carry(): void {
    if (this.isDynamic && this.settings.isSimulated) this.pose.show(this.pose);
    else this.markStale();
  }

  /** Moves it at once. Its transform follows after the next step. */
  teleport(position: Vector3 | undefined, rotation?: ReadonlyQuaternion): void {
    const { raw, simulation } = this;
    this.pose.jump(position, rotation);
    if (position) raw.setTranslation(position, true);
    // In 2D a move that was aimed from the old place would drag it back there.
    if (position && this.#drive && simulation.dimension.isFlat) this.#drive.position = undefined;
    if (rotation) raw.setRotation(simulation.dimension.rawRotation(rotation), true);
    if (rotation && this.isPartlyFrozen) this.spin = this.spin.clone();
    simulation.driven.add(this);
    for (const fixture of this.fixtures) fixture.noteMoved();
  }

  /** Reads where a step of `dt` has taken it. */
  advance(dt: number): void {
    const { pose, settings } = this;
    pose.read();
    this.isCutShort = this.travel < 0.995 * this.plannedTravel;
    if (!this.isDynamic) {
      if (pose.hasMoved) this.simulation.scenery.changedStep = this.simulation.steps;
      return;
    }
    const speedSquared = (this.travel / dt) ** 2;
    // A small turn by an angle moves a quaternion by half of that.
    const spinSquared = (4 * pose.squaredTurn) / (dt * dt);
    if (speedSquared > settings.maxSpeed ** 2 || spinSquared > settings.maxSpin ** 2 || this.simulation.slices > 1)
      this.limitSpeeds();
    const energy = (speedSquared + spinSquared / 4) / 2;
    if (energy >= settings.sleepThreshold && speedSquared < rapierSleepSpeed ** 2) this.raw.wakeUp();
  }

  limitSpeeds(): void {
    const { velocity, spin, settings } = this;
    if (velocity.magnitude > settings.maxSpeed) this.velocity = Vector3.ClampMagnitude(velocity, settings.maxSpeed);
    if (spin.magnitude > settings.maxSpin) this.spin = Vector3.ClampMagnitude(spin, settings.maxSpin);
  }

  /** Call when it has stopped moving. Rapier disables a body whose numbers overflowed, at its last good pose. */
  recoverFromOverflow(): void {
    const { raw, owner } = this;
    if (!this.settings.isSimulated || raw.isEnabled()) return;
    raw.setEnabled(true);
    this.rebuildFixtures();
    const message = `${owner} was stopped, because its motion overflowed. Look for an extreme mass, force or size on it or near it.`;
    if (!this.#hasOverflowed) this.simulation.engine.log.error(message, owner);
    this.#hasOverflowed = true;
  }

  sleep(): void {
    this.#stop();
    this.#drive?.clearForces();
    this.#wantsSleep = true;
  }

  wake(): void {
    this.#wantsSleep = false;
    this.raw.wakeUp();
    this.simulation.driven.add(this);
  }

  /** Call as a step begins, if it is awake or driven. */
  prepare(dt: number): void {
    const drive = this.drivenStep === this.simulation.steps ? this.drive : undefined;
    const sleeps = this.#wantsSleep && this.velocity.sqrMagnitude + this.spin.sqrMagnitude === 0 && drive?.isIdle;
    this.#wantsSleep = false;
    const isFast = this.plannedTravel > this.thickness / 3;
    this.plannedTravel = isFast && this.isCutShort ? this.velocity.magnitude * dt : this.travel;
    if (sleeps) this.raw.sleep();
    if (sleeps || !this.settings.isSimulated) return;
    // One that a script has just put to sleep is listed as awake for a step.
    const isAsleep = this.drivenStep === this.simulation.steps - 1 && this.raw.isSleeping();
    if (drive) {
      drive.begin(dt);
      this.plannedTravel = this.velocity.magnitude * dt;
    } else if (this.isDynamic && !isAsleep) this.acceleration.coast(dt);
  }

  dispose(): void {
    const { simulation } = this;
    this.isDisposed = true;
    simulation.columnWrites.forget(this.owner);
    for (const fixture of this.fixtures) fixture.leave();
    simulation.watch.remove(this);
    simulation.watch.markSubtreeStale(this.entity);
    simulation.forget(this);
    simulation.world.removeRigidBody(this.raw);
  }

  #stop(): void {
    this.velocity = this.spin = Vector3.zero;
  }
}
