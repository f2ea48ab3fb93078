import { engineOf } from '#facade';
import { type AnyVector, Quaternion, type ReadonlyQuaternion, type ReadonlyVector3, Vector3 } from '#math';
import { bool, builtIn, choice, float, int, struct, vector3 } from '#schema';
import { BodyComponent } from '../body-component.js';
import { amount, largest, usableNumber, usableRotation, usableVector } from '../checks.js';
import { rapier3D } from '../rapier.js';
import { conflictOn, currentBody } from '../simulation/attachment.js';
import { Body } from '../simulation/body.js';
import { inertiaOf } from '../simulation/mass.js';
import { type BodySettings, Motion } from '../simulation/owners.js';
import { settledVelocityOf } from '../simulation/rolling.js';
import { Settings } from '../simulation/settings.js';
import { CollisionDetectionMode, RigidbodyConstraints, RigidbodyInterpolation } from './enums.js';
import { Simulation3D } from './simulation-3d.js';

/** The properties of a Rigidbody. */
export abstract class RigidbodyState extends builtIn(BodyComponent, {
  name: 'Rigidbody',
  classId: 54,
  columns: true,
  properties: {
    /** Its mass. Its colliders decide only how that is spread. */
    mass: amount(1, 1e-7, 1e9),
    /** Whether it falls. */
    useGravity: bool(true),
    /** Whether only scripts move it. It still pushes dynamic bodies and sets off triggers. */
    isKinematic: bool(),
    /** What its transform shows between fixed steps. */
    interpolation: choice(RigidbodyInterpolation).savedAs('m_Interpolate'),
    /** The axes that are frozen: the world's for moves, and its own for turns. */
    constraints: choice(RigidbodyConstraints),
    /** Every mode but Discrete keeps it from passing through other bodies. No body passes through a static collider. */
    collisionDetectionMode: choice(CollisionDetectionMode).savedAs('m_CollisionDetection'),
    /** Whether its colliders are in the simulation. */
    detectCollisions: bool(true),
    /** The highest speed. */
    maxLinearVelocity: amount(1e16, 0, 1e16),
    /** How many passes the solver makes over its contacts. */
    solverIterations: int(6).noEffect(),
    /** How many passes it makes over their speeds. */
    solverVelocityIterations: int(1).noEffect(),
    /** How fast it is pushed out of a wall that a script has moved it into; 10 at first. */
    maxDepenetrationVelocity: amount(10, 0, 1e32),
    linearVelocity: vector3().handWritten(),
    angularVelocity: vector3().handWritten(),
    velocity: vector3().handWritten(),
    position: vector3().handWritten(),
    centerOfMass: vector3().handWritten(),
    inertiaTensor: vector3().handWritten(),
    rotation: struct(Quaternion.identity).handWritten(),
    freezeRotation: bool().handWritten(),
    sleepThreshold: float().handWritten(),
    maxAngularVelocity: float().handWritten(),
  },
  fields: { $sleepThreshold: null, $maxAngularVelocity: null },
}) {
  static readonly $dimension = '3D';
  static readonly $conflictOn = conflictOn;

  declare $sleepThreshold: number | null;
  declare $maxAngularVelocity: number | null;
  /** Its motion while it is inactive. */
  $parked: { velocity?: Vector3; spin?: Vector3 } | null = null;

  /** Not for calling: use `AddComponent`. That throws if `loadPhysics` has not finished. */
  constructor() {
    super();
    rapier3D();
  }

  /** Its velocity. A kinematic body ignores a new one. */
  get linearVelocity(): ReadonlyVector3 {
    engineOf(this);
    return this.$body ? settledVelocityOf(this.$body) : Vector3.from(this.$parked?.velocity ?? Vector3.zero);
  }
  set linearVelocity(value: AnyVector) {
    this.#setMotion('velocity', usableVector(this, 'velocity', value));
  }

  /** Its spin: an axis, as long as the radians that it turns in a second. */
  get angularVelocity(): ReadonlyVector3 {
    engineOf(this);
    return this.$body?.spin ?? Vector3.from(this.$parked?.spin ?? Vector3.zero);
  }
  set angularVelocity(value: AnyVector) {
    this.#setMotion('spin', usableVector(this, 'angular velocity', value));
  }

  /** `linearVelocity`, as it was called before Unity 6. */
  get velocity(): ReadonlyVector3 {
    return this.linearVelocity;
  }
  set velocity(value: AnyVector) {
    this.linearVelocity = value;
  }

  /** Whether all three rotations are frozen. */
  get freezeRotation(): boolean {
    return (~this.constraints & RigidbodyConstraints.FreezeRotation) === 0;
  }
  set freezeRotation(freeze: boolean) {
    const turns = RigidbodyConstraints.FreezeRotation;
    this.constraints = freeze ? this.constraints | turns : this.constraints & ~turns;
  }

  /** Where it is in the simulation. Setting it is a jump, which the transform shows after the next step. */
  get position(): ReadonlyVector3 {
    return currentBody(this)?.pose.position.clone() ?? this.transform.position;
  }
  set position(value: AnyVector) {
    const position = usableVector(this, 'position', value);
    if (position && this.$body) currentBody(this)?.teleport(position);
    else if (position) this.transform.position = position;
  }

  /** Its rotation in the simulation, which is set as `position` is. */
  get rotation(): ReadonlyQuaternion {
    return currentBody(this)?.pose.rotation.clone() ?? this.transform.rotation;
  }
  set rotation(value: ReadonlyQuaternion) {
    const rotation = usableRotation(this, value);
    if (rotation && this.$body) currentBody(this)?.teleport(undefined, rotation);
    else if (rotation) this.transform.rotation = rotation;
  }

  /** Relative to its position and rotation. It follows from the colliders until it is set. */
  get centerOfMass(): ReadonlyVector3 {
    return Vector3.from(this.$centerOfMass ?? currentBody(this)?.raw.localCom() ?? Vector3.zero);
  }
  set centerOfMass(value: AnyVector) {
    this.$centerOfMass = usableVector(this, 'centre of mass', value) ?? this.$centerOfMass;
    this.$changed();
  }

  /** The centre of mass in world space. */
  get worldCenterOfMass(): ReadonlyVector3 {
    return this.position.add(this.rotation.mul(this.centerOfMass));
  }

  /** Its moments of inertia about the axes of `inertiaTensorRotation`. They follow from the colliders until they are set. */
  get inertiaTensor(): ReadonlyVector3 {
    const body = currentBody(this);
    return this.$inertia?.clone() ?? (body ? inertiaOf(body).moments.clone() : Vector3.one);
  }
  set inertiaTensor(value: AnyVector) {
    const moments = usableVector(this, 'inertia tensor', value);
    if (moments) this.$inertia = Vector3.Max(moments, Vector3.zero);
    this.$changed();
  }

  /** How the axes of `inertiaTensor` lie in the body. */
  get inertiaTensorRotation(): ReadonlyQuaternion {
    const body = currentBody(this);
    return body ? inertiaOf(body).axes.clone() : Quaternion.identity;
  }

  /** The kinetic energy for each unit of mass from which it stays awake. At 0 it never sleeps. */
  get sleepThreshold(): number {
    return this.$sleepThreshold ?? engineOf(this).service(Settings).sleepThreshold;
  }
  set sleepThreshold(value: number) {
    this.$sleepThreshold = usableNumber(this, 'sleep threshold', value) ?? this.$sleepThreshold;
    this.$changed();
  }

  /** The fastest spin, in radians a second. Unless it is set, it is `Physics.defaultMaxAngularSpeed` as the body wakes. */
  get maxAngularVelocity(): number {
    return this.$maxAngularVelocity ?? engineOf(this).service(Settings).defaultMaxAngularSpeed;
  }
  set maxAngularVelocity(value: number) {
    this.$maxAngularVelocity = Math.max(
      usableNumber(this, 'spin limit', Math.min(value, largest)) ?? this.maxAngularVelocity,
      0,
    );
    this.$changed();
  }

  /** Lets the colliders decide the centre of mass again. */
  ResetCenterOfMass(): void {
    this.$centerOfMass = null;
    this.$changed();
  }

  /** Lets the colliders decide the inertia again. */
  ResetInertiaTensor(): void {
    this.$inertia = null;
    this.$changed();
  }

  override $settings(stepLength: number): BodySettings {
    const { constraints } = this;
    const free = (x: number) =>
      new Vector3(constraints & x ? 0 : 1, constraints & (x << 1) ? 0 : 1, constraints & (x << 2) ? 0 : 1);
    // Unity multiplies by 1 - dt * damping, and Rapier divides by 1 + dt * damping.
    const converted = (damping: number) => damping / Math.max(1 - stepLength * damping, 1e-6);
    return {
      motion: this.isKinematic ? Motion.kinematicByPosition : Motion.dynamic,
      mass: this.mass,
      centerOfMass: this.$centerOfMass,
      inertia: this.$inertia,
      linearDamping: converted(this.linearDamping),
      angularDamping: converted(this.angularDamping),
      gravityScale: this.useGravity ? 1 : 0,
      freeAxes: free(RigidbodyConstraints.FreezePositionX),
      freeTurns: free(RigidbodyConstraints.FreezeRotationX),
      maxSpeed: this.maxLinearVelocity,
      maxSpin: this.maxAngularVelocity,
      maxDepenetrationSpeed: this.maxDepenetrationVelocity,
      sleepThreshold: this.sleepThreshold,
      isContinuous: this.collisionDetectionMode !== CollisionDetectionMode.Discrete,
      interpolation: this.interpolation,
      isSimulated: true,
      collides: this.detectCollisions,
      reportsAllContacts: false,
    };
  }

  /** @internal */
  OnEnable(): void {
    this.$maxAngularVelocity = this.maxAngularVelocity;
    this.$body = new Body(engineOf(this).service(Simulation3D), this);
    if (!this.isKinematic) Object.assign(this.$body, this.$parked);
    this.$parked = null;
  }

  /** @internal */
  override OnDisable(): void {
    if (this.$body) this.$parked = { velocity: this.$body.velocity, spin: this.$body.spin };
    super.OnDisable();
  }

  #setMotion(kind: 'velocity' | 'spin', value: Vector3 | undefined): void {
    if (!value || this.isKinematic) return;
    if (this.$body) this.$body[kind] = value;
    else this.$parked = { ...this.$parked, [kind]: value };
  }
}
