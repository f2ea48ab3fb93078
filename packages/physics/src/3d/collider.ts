import { inWorldOf } from '#components';
import { Behaviour, Component, engineOf, Instantiate, isAlive } from '#facade';
import { type AnyVector, type ReadonlyBounds, type ReadonlyRay, Vector3 } from '#math';
import { bool, builtIn, reference } from '#schema';
import { amount, layerOverrides } from '../checks.js';
import { rayProbe } from '../queries/probes.js';
import { closestPoint, currentRawCollider } from '../queries/search.js';
import { rapier3D } from '../rapier.js';
import { attachedBody, boundsOf, conflictOn, leaveSimulation } from '../simulation/attachment.js';
import { forgetIgnored } from '../simulation/filter.js';
import { Fixture } from '../simulation/fixture.js';
import type { Geometry } from '../simulation/geometry.js';
import { beforeScripts, type ColliderOwner } from '../simulation/owners.js';
import type { Surface } from '../simulation/surface.js';
import { PhysicsMaterial, surfaceOf } from './physics-material.js';
import { type RaycastHit, report } from './raycast-hit.js';
import { Rigidbody } from './rigidbody.js';
import { Simulation3D } from './simulation-3d.js';

/** A shape that can be hit. It belongs to the nearest Rigidbody at or above it; without one it stands still. */
export abstract class Collider extends builtIn(Component, {
  name: 'Collider',
  properties: {
    ...layerOverrides,
    /** Whether things pass through it, and it sends OnTrigger messages. */
    isTrigger: bool(),
    /** Its material, which others may use too. Without one, friction is 0.6 and nothing bounces. */
    sharedMaterial: reference(() => PhysicsMaterial)
      .savedAs('m_Material')
      .omitDefault(),
    /** A collision lasts until the gap is wider than the two colliders' offsets together. */
    contactOffset: amount(0.01).notSaved(),
  },
}) {
  /** @internal */
  static readonly executionOrder = beforeScripts;

  static readonly $dimension = '3D';
  static readonly $conflictOn = conflictOn;

  /** Whether it is in the simulation. */
  declare enabled: boolean;
  static readonly $notState = ['$fixture'];
  $fixture: Fixture | null = null;
  $ignored: Set<ColliderOwner> | null = null;
  declare $ownMaterial: PhysicsMaterial | null | undefined;

  get $extraState(): object {
    return { touching: this.$fixture?.touching ?? [] };
  }

  static {
    // It has `enabled` but is not a Behaviour, so Destroy leaves it on until it is really destroyed.
    Object.defineProperty(Collider.prototype, 'enabled', {
      ...Object.getOwnPropertyDescriptor(Behaviour.prototype, 'enabled'),
    });
  }

  /** Not for calling: use `AddComponent`. That throws if `loadPhysics` has not finished. */
  constructor() {
    super();
    rapier3D();
  }

  /** Its own material. The first read copies a shared one, or makes one. */
  get material(): PhysicsMaterial {
    const shared = this.sharedMaterial;
    if (isAlive(shared) && shared === this.$ownMaterial) return shared;
    const own = inWorldOf(this, () => (isAlive(shared) ? Instantiate(shared) : new PhysicsMaterial()));
    if (isAlive(shared)) own.name = `${shared.name} (Instance)`;
    this.material = own;
    return own;
  }
  set material(material: PhysicsMaterial | null) {
    this.sharedMaterial = this.$ownMaterial = material;
  }

  /** The body that it belongs to, or null. */
  get attachedRigidbody(): Rigidbody | null {
    return attachedBody(this, Rigidbody);
  }

  /** Its box in world space; empty while it is disabled or inactive. */
  get bounds(): ReadonlyBounds {
    return boundsOf(this);
  }

  /** Its point that is nearest to a position; the position itself if that is inside. */
  ClosestPoint(position: AnyVector): Vector3 {
    engineOf(this);
    return closestPoint([this.$fixture], Vector3.from(position));
  }

  /** The point of its bounds that is nearest to a position. */
  ClosestPointOnBounds(position: AnyVector): Vector3 {
    return this.bounds.ClosestPoint(position);
  }

  /** Casts a ray at this collider alone. */
  Raycast(ray: ReadonlyRay, hitInfo: RaycastHit, maxDistance = Infinity): boolean {
    engineOf(this);
    const fixture = this.$fixture;
    if (!fixture || !currentRawCollider(fixture)) return report(null, hitInfo);
    const hit = rayProbe(fixture.simulation, ray.origin.clone(), ray.direction.clone(), maxDistance)?.test(fixture);
    return report(hit && !hit.startedInside ? hit : null, hitInfo);
  }

  /** Each kind of collider has its own. */
  $geometry(_scale: Vector3, _isOnDynamicBody: boolean): Geometry | null {
    return null;
  }

  $surface(): Surface {
    return surfaceOf(isAlive(this.sharedMaterial) ? this.sharedMaterial : null);
  }

  $changed(): void {
    this.$fixture?.invalidate();
  }

  /** @internal */
  OnEnable(): void {
    this.$fixture = new Fixture(engineOf(this).service(Simulation3D), this);
  }

  /** @internal */
  OnDisable(): void {
    leaveSimulation(this);
  }

  /** @internal */
  OnDestroy(): void {
    forgetIgnored(this);
  }
}
