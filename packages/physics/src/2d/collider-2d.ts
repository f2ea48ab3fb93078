import { Behaviour, engineOf, isAlive } from '#facade';
import { type ReadonlyBounds, Vector2, type Vector2Like, Vector3 } from '#math';
import { bool, builtIn, reference, vector2 } from '#schema';
import { amount, isUsable, layerOverrides } from '../checks.js';
import { closestPoint, currentRawCollider } from '../queries/search.js';
import { rapier2D } from '../rapier.js';
import { attachedBody, boundsOf, conflictOn, leaveSimulation } from '../simulation/attachment.js';
import { checkCollider, forgetIgnored } from '../simulation/filter.js';
import { Fixture } from '../simulation/fixture.js';
import type { Geometry } from '../simulation/geometry.js';
import { beforeScripts, type ColliderOwner } from '../simulation/owners.js';
import type { Surface } from '../simulation/surface.js';
import { type ColliderDistance2D, distanceBetween } from './collider-distance-2d.js';
import { withOwnQueries } from './own-queries.js';
import { PhysicsMaterial2D, surfaceOf } from './physics-material-2d.js';
import { Rigidbody2D } from './rigidbody-2d.js';
import { Simulation2D } from './simulation-2d.js';
import { Surroundings } from './surroundings.js';

/** A shape in the XY plane. It belongs to the nearest Rigidbody2D at or above it; without one it stands still. */
export abstract class Collider2D extends builtIn(withOwnQueries(Behaviour), {
  name: 'Collider2D',
  properties: {
    ...layerOverrides,
    /** Whether things pass through it, and it sends OnTrigger messages. */
    isTrigger: bool(),
    /** Moves its shape, in local space. */
    offset: vector2().savedAs('m_Offset', 'm_Center'),
    /** Its mass for each unit of area, if its body has `useAutoMass`. */
    density: amount(1),
    /** Its material. Without one it has its body's; without that, friction is 0.4 and nothing bounces. */
    sharedMaterial: reference(() => PhysicsMaterial2D)
      .savedAs('m_Material')
      .omitDefault(),
    /** Whether its object's effector uses it. */
    usedByEffector: bool().noEffect(),
    /** Whether its body's CompositeCollider2D decides its `isTrigger` and its material. */
    usedByComposite: bool().savedAs('m_CompositeOperation', 'm_UsedByComposite').omitDefault(),
  },
}) {
  /** @internal */
  static readonly executionOrder = beforeScripts;

  static readonly $dimension = '2D';
  static readonly $conflictOn = conflictOn;

  static readonly $notState = ['$fixture'];
  $fixture: Fixture | null = null;
  $ignored: Set<ColliderOwner> | null = null;

  get $extraState(): object {
    return { touching: this.$fixture?.touching ?? [] };
  }

  /** Not for calling: use `AddComponent`. That throws if `loadPhysics` has not finished. */
  constructor() {
    super();
    rapier2D();
  }

  /** The body that it belongs to, or null. */
  get attachedRigidbody(): Rigidbody2D | null {
    return attachedBody(this, Rigidbody2D);
  }

  /** Its box in world space; empty while it is disabled or inactive. */
  get bounds(): ReadonlyBounds {
    return boundsOf(this);
  }

  /** The friction of the material that it uses. */
  get friction(): number {
    return this.#material?.friction ?? 0.4;
  }

  /** The bounciness of the material that it uses. */
  get bounciness(): number {
    return this.#material?.bounciness ?? 0;
  }

  /** Whether a point in world space is inside. */
  OverlapPoint({ x, y }: Vector2Like): boolean {
    const point = new Vector3(x, y, 0);
    return isUsable(point) && (currentRawCollider(this.#fixture)?.containsPoint(point) ?? false);
  }

  /** Its point that is nearest to a position; the position itself if that is inside. */
  ClosestPoint({ x, y }: Vector2Like): Vector2 {
    return Vector2.from(closestPoint([this.#fixture], new Vector3(x, y, 0)));
  }

  /** The shortest way to another collider, or out of it. */
  Distance(collider: Collider2D): ColliderDistance2D {
    return distanceBetween(
      currentRawCollider(this.#fixture),
      currentRawCollider(checkCollider(Collider2D, collider).$fixture),
    );
  }

  get $composite(): Collider2D | null {
    if (!this.usedByComposite) return null;
    return (
      this.attachedRigidbody?.GetComponents(Collider2D).find((other) => other.$isComposite && other.enabled) ?? null
    );
  }

  get $isComposite(): boolean {
    return false;
  }

  /** Each kind of collider has its own. */
  $geometry(_scale: Vector3): Geometry | null {
    return null;
  }

  /** A point of its shape, with its offset and scale. */
  $placed({ x, y }: Vector2Like, scale: Vector3): Vector3 {
    const { offset } = this;
    return new Vector3((x + offset.x) * scale.x, (y + offset.y) * scale.y, 0);
  }

  $surface(): Surface {
    return surfaceOf(this.friction, this.bounciness);
  }

  $changed(): void {
    this.$fixture?.invalidate();
  }

  /** @internal */
  OnEnable(): void {
    this.$fixture = new Fixture(engineOf(this).service(Simulation2D), this);
  }

  /** @internal */
  OnDisable(): void {
    forgetIgnored(this);
    leaveSimulation(this);
  }

  /** @internal */
  OnDestroy(): void {
    forgetIgnored(this);
  }

  get #fixture(): Fixture | null {
    engineOf(this);
    return this.$fixture;
  }

  get #material(): PhysicsMaterial2D | undefined {
    const { sharedMaterial } = this.$composite ?? this;
    if (isAlive(sharedMaterial)) return sharedMaterial;
    const ofBody = this.attachedRigidbody?.sharedMaterial;
    return isAlive(ofBody) ? ofBody : undefined;
  }

  $around(name: string, values: readonly unknown[]): Surroundings {
    return new Surroundings([this.#fixture], `Collider2D.${name}`, values);
  }
}
