/*
 * One move of a CharacterController, as three casts: up by the step offset, sideways, and down again.
 *
 * Rapier's own controller slides along the floor, and on a large one the noise in that normal makes it stall, drift
 * and sink. It also misses colliders that are newer than the last step.
 */
import { cos, Mathf, Vector3 } from '#math';
import { isUsable } from '../checks.js';
import { rayProbe, shapeProbe } from '../queries/probes.js';
import { castFirst, type Filter, type Hit, overlaps, placedGeometryOf } from '../queries/search.js';
import { mayCollide } from '../simulation/filter.js';
import type { Fixture } from '../simulation/fixture.js';
import { Box, type Geometry, roundGeometry } from '../simulation/geometry.js';
import { CollisionFlags } from './enums.js';

export interface Gait {
  readonly slopeLimit: number;
  readonly stepOffset: number;
  readonly skinWidth: number;
  readonly enableOverlapRecovery: boolean;
}

/** A cast's error. Something this close counts as reached. */
const tolerance = 0.005;
const mostSlides = 4;

export class Walk {
  flags = CollisionFlags.None;
  hits: { hit: Hit; direction: Vector3; length: number }[] = [];
  readonly #own: Fixture;
  readonly #gait: Gait;
  readonly #capsule: Geometry;
  readonly #blocks: Filter;
  #at: Vector3;

  constructor(own: Fixture, gait: Gait) {
    this.#own = own;
    this.#gait = gait;
    this.#capsule = placedGeometryOf(own) as Geometry;
    this.#at = this.#capsule.position;
    // What is on its object or below it comes along, and so is never in its way.
    const isOwn = ({ owner, body }: Fixture) =>
      (own.body !== undefined && body === own.body) || owner.transform.IsChildOf(own.owner.transform);
    this.#blocks = (other) => !other.isTrigger && !isOwn(other) && mayCollide(own, other);
  }

  /** Gives how far it got. */
  go(motion: Vector3): Vector3 {
    if (this.#gait.enableOverlapRecovery) this.#depenetrate();
    const start = this.#at;
    if (!this.#attempt(motion, this.#gait.stepOffset)) {
      this.#at = start;
      this.#attempt(motion, 0);
    }
    return this.#at.sub(this.#capsule.position);
  }

  /** Returns false if the lift has put it on something too high or too steep. */
  #attempt({ x, y, z }: Vector3, stepOffset: number): boolean {
    const start = this.#at;
    const sideways = new Vector3(x, 0, z);
    const rise = Math.max(y, 0);
    this.flags = CollisionFlags.None;
    this.hits = [];
    if (rise > 0 && this.#advance(Vector3.up, rise)) this.flags |= CollisionFlags.Above;
    const level = this.#at.y;
    if (sideways.sqrMagnitude > 0 && stepOffset > 0) this.#advance(Vector3.up, stepOffset, false);
    const lift = this.#at.y - level;
    this.#slide(sideways);
    const drop = lift - Math.min(y, 0);
    const ground = drop > 0 ? this.#advance(Vector3.down, drop, false, y < 0 ? tolerance : 0) : null;
    const hasClimbed = this.#at.y > level + tolerance;
    if (!ground) return true;
    if (y < 0 || hasClimbed) {
      this.flags |= CollisionFlags.Below;
      this.hits.push({ hit: ground, direction: Vector3.down, length: Math.max(start.y - this.#at.y, 0) });
    }
    return lift === 0 || this.#at.y <= level + 1e-4 || this.#mayStandOn(ground, level);
  }

  #slide(motion: Vector3): void {
    let left = motion;
    for (let slide = 0; slide < mostSlides && left.magnitude > 1e-6 && Vector3.Dot(left, motion) > 0; slide++) {
      const from = this.#at;
      const hit = this.#advance(left.div(left.magnitude), left.magnitude);
      if (!hit) return;
      const isWall = !this.#isWalkable(hit.normal);
      if (isWall) this.flags |= CollisionFlags.Sides;
      const normal = isWall ? new Vector3(hit.normal.x, 0, hit.normal.z).normalized : hit.normal;
      left = Vector3.ProjectOnPlane(left.sub(this.#at.sub(from)), normal);
    }
  }

  /** Goes straight until its skin touches something, and gives that. */
  #advance(direction: Vector3, length: number, isReported = true, slack = 0): Hit | null {
    const { simulation } = this.#own;
    const { skinWidth } = this.#gait;
    const probe = shapeProbe(
      simulation,
      { ...this.#capsule, position: this.#at },
      direction,
      length + 3 * skinWidth + slack,
    );
    const hit = castFirst(simulation, probe, this.#blocks, false);
    const free = hit
      ? Math.max(hit.distance - skinWidth / Math.max(-Vector3.Dot(hit.normal, direction), 0.01), 0)
      : Infinity;
    this.#at = this.#at.add(direction.mul(Math.min(free, length)));
    if (!hit || free >= length + slack) return null;
    if (isReported) this.hits.push({ hit, direction, length: free });
    return hit;
  }

  /** On the edge of a step the capsule's normal is steep, so this looks at the surface just beyond that point. */
  #mayStandOn({ fixture, point, normal }: Hit, level: number): boolean {
    const { stepOffset, skinWidth } = this.#gait;
    const sole = Box.around(this.#capsule, { ...this.#capsule, position: new Vector3(0, level, 0) }).min.y - skinWidth;
    if (this.#isWalkable(normal)) return true;
    if (point.y - sole > stepOffset + tolerance) return false;
    const beyond = point.sub(new Vector3(normal.x, 0, normal.z).normalized.mul(0.02)).add(Vector3.up.mul(0.1));
    const top = rayProbe(fixture.simulation, beyond, Vector3.down, 0.2)?.test(fixture);
    return top != null && !top.startedInside && this.#isWalkable(top.normal);
  }

  #isWalkable(normal: Vector3): boolean {
    return normal.y >= Math.max(cos(this.#gait.slopeLimit * Mathf.Deg2Rad), 0.01) - 1e-3;
  }

  /** A cast passes through what it starts in, so first it is pushed out of whatever it touches. */
  #depenetrate(): void {
    const { simulation } = this.#own;
    const { shape, rotation, corners, margin } = this.#capsule;
    const swollen = roundGeometry(simulation.rapier, this.#at, margin + tolerance, rotation.mul(corners[0]));
    for (const { raw } of overlaps(simulation, swollen, this.#blocks)) {
      const contact = raw?.contactShape(shape, this.#at, rotation, 2 * tolerance);
      const push = contact && Vector3.from(contact.normal1).mul(Math.max(this.#gait.skinWidth - contact.distance, 0));
      if (push && isUsable(push)) this.#at = this.#at.add(push);
    }
  }
}
