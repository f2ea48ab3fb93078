import { isAlive, type Transform } from '#facade';
import { defineValueType, Vector2 } from '#math';
import type { Hit } from '../queries/search.js';
import type { Collider2D } from './collider-2d.js';
import type { Rigidbody2D } from './rigidbody-2d.js';

/** What a 2D cast hit. Where C# says `if (hit)`, write `if (hit.collider)`. */
export class RaycastHit2D {
  /** The collider, or null after a miss. */
  collider: Collider2D | null = null;
  /** Where, in world space. */
  point = new Vector2();
  /** The normal of the surface there. */
  normal = new Vector2();
  /** Where the middle of the shape was then. */
  centroid = new Vector2();
  /** How far the ray or the shape went. */
  distance = 0;
  /** That, as a share of how far it was sent. */
  fraction = 0;

  /** Whether it hit a collider that still exists. */
  get didHit(): boolean {
    return isAlive(this.collider);
  }

  /** The collider's body, or null. */
  get rigidbody(): Rigidbody2D | null {
    return isAlive(this.collider) ? this.collider.attachedRigidbody : null;
  }

  /** The transform of the body, or else of the collider; null after a miss. */
  get transform(): Transform | null {
    return isAlive(this.collider) ? (this.rigidbody ?? this.collider).transform : null;
  }

  /** Orders hits by `fraction`, with misses last. */
  CompareTo(other: RaycastHit2D): number {
    return this.didHit && other.didHit
      ? Math.sign(this.fraction - other.fraction)
      : Number(other.didHit) - Number(this.didHit);
  }

  /** An independent copy. */
  clone(): RaycastHit2D {
    return new RaycastHit2D().copy(this);
  }

  /** Takes another's values. */
  copy(source: RaycastHit2D): this {
    const { point, normal, centroid } = source;
    return Object.assign(this, source, { point: point.clone(), normal: normal.clone(), centroid: centroid.clone() });
  }
}

defineValueType(RaycastHit2D);

export function toRaycastHit2D({ fixture, point, normal, centroid, distance }: Hit, reach: number): RaycastHit2D {
  const hit = new RaycastHit2D();
  hit.collider = fixture.owner as Collider2D;
  hit.point.copy(point);
  hit.normal.copy(normal);
  hit.centroid.copy(centroid ?? point);
  hit.distance = distance;
  hit.fraction = reach > 0 ? distance / reach : 0;
  return hit;
}
