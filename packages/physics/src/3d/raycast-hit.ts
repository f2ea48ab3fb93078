import { isAlive, type Transform } from '#facade';
import { defineValueType, Vector3 } from '#math';
import type { Hit } from '../queries/search.js';
import type { Collider } from './collider.js';
import type { Rigidbody } from './rigidbody.js';

/** What a cast hit. Make one with `new RaycastHit()`, and pass it to the cast to fill. */
export class RaycastHit {
  /** The collider. After a miss it is null, despite the type. */
  collider: Collider = null as never;
  /** Where, in world space. */
  point = new Vector3();
  /** The normal of the surface there. */
  normal = new Vector3();
  /** How far the ray or the shape went. */
  distance = 0;

  /** The collider's body, or null. */
  get rigidbody(): Rigidbody | null {
    return isAlive(this.collider) ? this.collider.attachedRigidbody : null;
  }

  /** The transform of the body, or else of the collider. After a miss it is null, despite the type. */
  get transform(): Transform {
    return isAlive(this.collider) ? (this.rigidbody ?? this.collider).transform : (null as never);
  }

  /** An independent copy. */
  clone(): RaycastHit {
    return new RaycastHit().copy(this);
  }

  /** Takes another's values. */
  copy(source: RaycastHit): this {
    return Object.assign(this, source, { point: source.point.clone(), normal: source.normal.clone() });
  }
}

defineValueType(RaycastHit);

/** As in Unity, a shape that starts inside a collider has no point. */
export function toRaycastHit(hit: Hit | null, into = new RaycastHit()): RaycastHit {
  into.collider = (hit?.fixture.owner ?? null) as Collider;
  into.point = hit && !hit.startedInside ? hit.point : Vector3.zero;
  into.normal = hit?.normal ?? Vector3.zero;
  into.distance = hit?.distance ?? 0;
  return into;
}

/** Fills an `out` argument, if there is one, and returns whether anything was hit. */
export function report(hit: Hit | null, into: RaycastHit | undefined): boolean {
  if (into) toRaycastHit(hit, into);
  return hit !== null;
}
