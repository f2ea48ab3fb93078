import { engineOf } from '#facade';
import { Mathf, type ReadonlyVector2, Vector2, type Vector2Like, Vector3 } from '#math';
import { bool, builtIn, choice, float, reference, schemaAccessorsOf, vector2 } from '#schema';
import { BodyComponent } from '../body-component.js';
import { amount, usableNumber, usablePoint } from '../checks.js';
import { rapier2D } from '../rapier.js';
import { conflictOn, currentBody } from '../simulation/attachment.js';
import { Body } from '../simulation/body.js';
import { inertiaOf } from '../simulation/mass.js';
import { type BodySettings, Motion } from '../simulation/owners.js';
import { settledVelocityOf } from '../simulation/rolling.js';
import { Settings2D } from '../simulation/settings.js';
import {
  CollisionDetectionMode2D,
  RigidbodyConstraints2D,
  RigidbodyInterpolation2D,
  RigidbodySleepMode2D,
  RigidbodyType2D,
} from './enums.js';
import { PhysicsMaterial2D } from './physics-material-2d.js';
import { Simulation2D } from './simulation-2d.js';

const motions = [Motion.dynamic, Motion.kinematicByVelocity, Motion.fixed];
/** In a step: Unity's three position iterations, each of at most 0.2. */
const maxDepenetration = 0.6;

/** The properties of a Rigidbody2D. */
export abstract class Rigidbody2DState extends builtIn(BodyComponent, {
  name: 'Rigidbody2D',
  classId: 50,
  columns: true,
  properties: {
    /** What moves it. */
    bodyType: choice(RigidbodyType2D).savedAs('m_BodyType', 'm_IsKinematic'),
    /** Whether it and its colliders are in the simulation. */
    simulated: bool(true),
    /** Whether a kinematic body gets OnCollision messages for kinematic and static ones too. */
    useFullKinematicContacts: bool(),
    /** Its mass. With `useAutoMass` it reads what the colliders give. */
    mass: amount(1, 1e-4, 1e6),
    /** Whether its mass follows from its colliders' areas and densities. */
    useAutoMass: bool(),
    /** What gravity is multiplied by. */
    gravityScale: amount(1, -1e6, 1e6),
    /** The material of those of its colliders that have none. */
    sharedMaterial: reference(() => PhysicsMaterial2D)
      .savedAs('m_Material')
      .omitDefault(),
    /** What its transform shows between fixed steps. */
    interpolation: choice(RigidbodyInterpolation2D).savedAs('m_Interpolate'),
    /** Whether it may sleep, and how it begins. */
    sleepMode: choice(RigidbodySleepMode2D, RigidbodySleepMode2D.StartAwake).savedAs('m_SleepingMode'),
    /** Continuous keeps it from passing through other bodies. No body passes through a static collider. */
    collisionDetectionMode: choice(CollisionDetectionMode2D).savedAs('m_CollisionDetection'),
    /** The ways in which it may not move. */
    constraints: choice(RigidbodyConstraints2D),
    linearVelocity: vector2().handWritten(),
    velocity: vector2().handWritten(),
    centerOfMass: vector2().handWritten(),
    position: vector2().handWritten(),
    linearVelocityX: float().handWritten(),
    linearVelocityY: float().handWritten(),
    angularVelocity: float().handWritten(),
    inertia: float().handWritten(),
    rotation: float().handWritten(),
    isKinematic: bool().handWritten(),
    freezeRotation: bool().handWritten(),
  },
}) {
  static readonly $dimension = '2D';
  static readonly $conflictOn = conflictOn;

  static {
    const { get, set } = schemaAccessorsOf(Rigidbody2DState, 'mass');
    Object.defineProperty(Rigidbody2DState.prototype, 'mass', {
      get(this: Rigidbody2DState) {
        return (this.useAutoMass && currentBody(this)?.raw.mass()) || get.call(this);
      },
      set(this: Rigidbody2DState, mass: number) {
        if (usableNumber(this, 'mass', mass) !== undefined) set.call(this, mass);
      },
    });
  }

  /** Not for calling: use `AddComponent`. That throws if `loadPhysics` has not finished. */
  constructor() {
    super();
    rapier2D();
  }

  /** Its velocity, which is lost when it is deactivated. */
  get linearVelocity(): ReadonlyVector2 {
    engineOf(this);
    return Vector2.from(this.$body ? settledVelocityOf(this.$body) : Vector2.zero);
  }
  set linearVelocity(value: Vector2Like) {
    const velocity = usablePoint(this, 'velocity', value);
    if (velocity && this.bodyType !== RigidbodyType2D.Static && this.$body) this.$body.velocity = velocity;
  }

  /** The x of its velocity. */
  get linearVelocityX(): number {
    return this.linearVelocity.x;
  }
  set linearVelocityX(x: number) {
    this.linearVelocity = new Vector2(x, this.linearVelocityY);
  }

  /** The y of its velocity. */
  get linearVelocityY(): number {
    return this.linearVelocity.y;
  }
  set linearVelocityY(y: number) {
    this.linearVelocity = new Vector2(this.linearVelocityX, y);
  }

  /** Its spin, in degrees a second, anticlockwise. */
  get angularVelocity(): number {
    engineOf(this);
    return (this.$body?.spin.z ?? 0) * Mathf.Rad2Deg;
  }
  set angularVelocity(value: number) {
    const degrees = usableNumber(this, 'angular velocity', value);
    if (degrees !== undefined && this.bodyType !== RigidbodyType2D.Static && this.$body)
      this.$body.spin = new Vector3(0, 0, degrees * Mathf.Deg2Rad);
  }

  /** `linearVelocity`, as it was called before Unity 6. */
  get velocity(): ReadonlyVector2 {
    return this.linearVelocity;
  }
  set velocity(value: Vector2Like) {
    this.linearVelocity = value;
  }

  /** Whether its `bodyType` is Kinematic, and not Dynamic. */
  get isKinematic(): boolean {
    return this.bodyType === RigidbodyType2D.Kinematic;
  }
  set isKinematic(isKinematic: boolean) {
    this.bodyType = isKinematic ? RigidbodyType2D.Kinematic : RigidbodyType2D.Dynamic;
  }

  /** Whether its rotation is frozen. */
  get freezeRotation(): boolean {
    return (this.constraints & RigidbodyConstraints2D.FreezeRotation) !== 0;
  }
  set freezeRotation(freeze: boolean) {
    const turn = RigidbodyConstraints2D.FreezeRotation;
    this.constraints = freeze ? this.constraints | turn : this.constraints & ~turn;
  }

  /** Relative to its position and rotation. It follows from the colliders until it is set. */
  get centerOfMass(): ReadonlyVector2 {
    return Vector2.from(this.$centerOfMass ?? currentBody(this)?.raw.localCom() ?? Vector2.zero);
  }
  set centerOfMass(value: Vector2Like) {
    this.$centerOfMass = usablePoint(this, 'centre of mass', value) ?? this.$centerOfMass;
    this.$changed();
  }

  /** Its moment of inertia. It follows from the colliders until it is set, and again once it is set to 0. */
  get inertia(): number {
    const body = currentBody(this);
    return this.$inertia?.z ?? (body ? inertiaOf(body).moments.z : 1);
  }
  set inertia(value: number) {
    const moment = usableNumber(this, 'inertia', value);
    if (moment !== undefined) this.$inertia = moment > 0 ? new Vector3(0, 0, moment) : null;
    this.$changed();
  }

  override $settings(stepLength: number): BodySettings {
    const { maxTranslationSpeed, maxRotationSpeed, sleepThreshold } = engineOf(this).service(Settings2D);
    const free = (frozen: RigidbodyConstraints2D) => (this.constraints & frozen ? 0 : 1);
    const neverSleeps = this.sleepMode === RigidbodySleepMode2D.NeverSleep;
    return {
      motion: motions[this.bodyType] ?? Motion.dynamic,
      mass: this.useAutoMass ? undefined : this.mass,
      centerOfMass: this.$centerOfMass,
      inertia: this.$inertia,
      linearDamping: this.linearDamping,
      angularDamping: this.angularDamping,
      gravityScale: this.gravityScale,
      freeAxes: new Vector3(
        free(RigidbodyConstraints2D.FreezePositionX),
        free(RigidbodyConstraints2D.FreezePositionY),
        0,
      ),
      freeTurns: new Vector3(0, 0, free(RigidbodyConstraints2D.FreezeRotation)),
      maxSpeed: maxTranslationSpeed / stepLength,
      maxSpin: (maxRotationSpeed * Mathf.Deg2Rad) / stepLength,
      maxDepenetrationSpeed: maxDepenetration / stepLength,
      sleepThreshold: neverSleeps ? 0 : sleepThreshold,
      isContinuous: this.collisionDetectionMode !== CollisionDetectionMode2D.Discrete,
      interpolation: this.interpolation,
      isSimulated: this.simulated,
      collides: this.simulated,
      reportsAllContacts: this.isKinematic && this.useFullKinematicContacts,
    };
  }

  /** @internal */
  OnEnable(): void {
    this.$body = new Body(engineOf(this).service(Simulation2D), this);
    if (this.sleepMode === RigidbodySleepMode2D.StartAsleep) this.$body.sleep();
  }
}
