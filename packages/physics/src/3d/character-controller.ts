import { engineOf, type GameObject, isAlive, notify, type Transform } from '#facade';
import { type AnyVector, type ReadonlyVector3, Vector3 } from '#math';
import { bool, builtIn, float, vector3 } from '#schema';
import { amount, usableVector } from '../checks.js';
import { currentRawCollider } from '../queries/search.js';
import type { Geometry } from '../simulation/geometry.js';
import { Settings } from '../simulation/settings.js';
import { Collider } from './collider.js';
import { CollisionFlags } from './enums.js';
import type { Rigidbody } from './rigidbody.js';
import { capsuleOf } from './shapes.js';
import { Walk } from './walk.js';

/** What OnControllerColliderHit says. */
export class ControllerColliderHit {
  /** The controller that moved. */
  declare readonly controller: CharacterController;
  /** The collider that it hit. */
  declare readonly collider: Collider;
  /** Where, in world space. */
  declare readonly point: ReadonlyVector3;
  /** The normal of the surface there. */
  declare readonly normal: ReadonlyVector3;
  /** The way that it was going. */
  declare readonly moveDirection: ReadonlyVector3;
  /** How far it had gone. */
  declare readonly moveLength: number;

  /** The collider's body, or null. */
  get rigidbody(): Rigidbody | null {
    return this.collider.attachedRigidbody;
  }

  /** The collider's object. */
  get gameObject(): GameObject {
    return this.collider.gameObject;
  }

  /** The collider's transform. */
  get transform(): Transform {
    return this.collider.transform;
  }
}

/** A capsule that walks: it slides along what blocks it and climbs steps, and no force acts on it. */
export class CharacterController extends builtIn(Collider, {
  name: 'CharacterController',
  classId: 143,
  columns: true,
  disallowMultiple: true,
  properties: {
    /** The capsule's middle, in local space. */
    center: vector3(),
    /** The capsule's radius. */
    radius: float(0.5),
    /** The capsule's height. */
    height: float(2),
    /** The steepest slope that it climbs, in degrees. */
    slopeLimit: amount(45, 0, 180),
    /** The highest step that it climbs. */
    stepOffset: amount(0.3),
    /** The gap that it keeps from everything. */
    skinWidth: amount(0.08, 1e-4),
    /** A shorter move than this is ignored. */
    minMoveDistance: amount(0.001),
    /** Whether bodies and other controllers hit it. */
    detectCollisions: bool(true).noEffect(),
    /** Whether a move first pushes it out of what it overlaps. */
    enableOverlapRecovery: bool(true),
  },
}) {
  readonly $isCharacter = true;
  private $flags = CollisionFlags.None;
  private $velocity = Vector3.zero;

  /** Where the last move was blocked. */
  get collisionFlags(): CollisionFlags {
    engineOf(this);
    return this.$flags;
  }

  /** Whether the last move was blocked from below. */
  get isGrounded(): boolean {
    return (this.collisionFlags & CollisionFlags.Below) !== 0;
  }

  /** How far the last move went, divided by `Time.deltaTime`. */
  get velocity(): ReadonlyVector3 {
    engineOf(this);
    return this.$velocity.clone();
  }

  /** Moves it as far as it can go, with no gravity, and sends OnControllerColliderHit for what it hits. */
  Move(motion: AnyVector): CollisionFlags {
    const engine = engineOf(this);
    const wanted = usableVector(this, 'motion', motion);
    const fixture = this.$fixture;
    if (!fixture) engine.log.error(`${this} cannot move while it is disabled or inactive. Enable it first.`, this);
    fixture?.simulation.refresh(true);
    if (!fixture || !wanted || !currentRawCollider(fixture)) return CollisionFlags.None;
    const walk = new Walk(fixture, this);
    const isTooShort = wanted.magnitude < this.minMoveDistance || wanted.sqrMagnitude === 0;
    const moved = isTooShort ? Vector3.zero : walk.go(wanted);
    const { deltaTime } = engine.core.clock;
    this.$flags = walk.flags;
    this.$velocity = deltaTime > 0 ? moved.div(deltaTime) : Vector3.zero;
    if (!isTooShort) this.transform.position = this.transform.position.add(moved);
    fixture.simulation.refresh(true);
    for (const { hit, direction: moveDirection, length: moveLength } of walk.hits) {
      const {
        fixture: { owner: collider },
        point,
        normal,
      } = hit;
      const message = Object.assign(new ControllerColliderHit(), {
        controller: this,
        collider,
        point,
        normal,
        moveDirection,
        moveLength,
      });
      if (isAlive(this) && isAlive(collider)) notify(engine, this.gameObject, 'OnControllerColliderHit', message);
    }
    return walk.flags;
  }

  /** Walks at a speed, whose y is ignored, and falls. Returns whether it is on the ground. */
  SimpleMove(speed: AnyVector): boolean {
    const engine = engineOf(this);
    const { deltaTime } = engine.core.clock;
    const fall = (this.isGrounded ? 0 : this.$velocity.y) + engine.service(Settings).gravity.y * deltaTime;
    this.Move(new Vector3(speed.x, fall, speed.z).mul(deltaTime));
    return (this.$flags & CollisionFlags.Below) !== 0;
  }

  override $geometry(scale: Vector3): Geometry {
    return capsuleOf(this.center, this.radius, this.height, 1, scale);
  }
}
