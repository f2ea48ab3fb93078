import { type AnyVector, Bounds, Quaternion, shortestFloat, Vector3 } from '#math';
import { isUsable, isUsableRotation, largest } from '../checks.js';
import type { RawShape } from '../rapier.js';
import type { Pose } from './dimension.js';

/** A shape at its final size, placed relative to its object. */
export interface Geometry extends Pose {
  readonly shape: RawShape;
  /** The shape lies within `margin` of the hull of these points. Rapier's bindings give no bounds. */
  readonly corners: readonly Vector3[];
  readonly margin: number;
  /** Half of its least width. */
  readonly thickness: number;
  /** The convex shapes that it is made of, if there are several. */
  readonly pieces?: readonly Geometry[];
  /** Set for a box with sharp edges. */
  readonly extents?: Vector3;
  readonly isBall?: boolean;
  /** Whether it is made of triangles, and has no inside. */
  readonly isSurface?: boolean;
}

/** Thrown for a shape that cannot be made. The message completes "The collider is left out, because ...". */
export class BadShape extends Error {}

const smallest = 1e-6;
/** The widest collider. Far beyond it, the inertia of a body overflows. */
export const widest = 1e7;

/** Throws unless each of the sizes can be simulated. */
export function checkSizes(what: string, ...sizes: number[]): void {
  if (sizes.every((size) => size >= Math.fround(smallest) && size <= widest)) return;
  throw new BadShape(
    `its ${what}, scaled, is ${sizes.map(shortestFloat).join(' by ')}. Keep that from ${smallest} to ${widest}.`,
  );
}

export function absolute({ x, y, z = 0 }: AnyVector): Vector3 {
  return new Vector3(Math.abs(x), Math.abs(y), Math.abs(z));
}

export function cornersOf({ center, extents }: Pick<Bounds, 'center' | 'extents'>): Vector3[] {
  const signs = (bits: number) => new Vector3(bits & 1 ? 1 : -1, bits & 2 ? 1 : -1, bits & 4 ? 1 : -1);
  return Array.from({ length: extents.z === 0 ? 4 : 8 }, (_, bits) => center.add(Vector3.Scale(extents, signs(bits))));
}

export function boxGeometry(shape: RawShape, position: Vector3, extents: Vector3, margin = 0): Geometry {
  return {
    shape,
    position,
    rotation: new Quaternion(0, 0, 0, 1),
    corners: cornersOf({ center: Vector3.zero, extents }),
    margin,
    extents: margin === 0 ? extents : undefined,
    thickness: margin + Math.min(extents.x, extents.y, extents.z || Infinity),
  };
}

/** Both engines make balls and capsules alike. `half` goes from the middle to the centre of one end. */
export function roundGeometry(
  rapier: { Ball: new (radius: number) => object; Capsule: new (halfHeight: number, radius: number) => object },
  position: Vector3,
  radius: number,
  half = Vector3.zero,
): Geometry {
  const isBall = !(half.magnitude >= smallest);
  // Either end will do, and the upper one is never half a turn away, about an axis that 2D lacks.
  const axis = half.y < 0 ? half.neg() : half;
  return {
    shape: (isBall ? new rapier.Ball(radius) : new rapier.Capsule(half.magnitude, radius)) as RawShape,
    position,
    rotation: isBall ? Quaternion.identity : Quaternion.FromToRotation(Vector3.up, axis.div(half.magnitude)),
    corners: isBall ? [Vector3.zero] : [new Vector3(0, half.magnitude, 0), new Vector3(0, -half.magnitude, 0)],
    margin: radius,
    thickness: radius,
    isBall,
  };
}

export function compose(outer: Pose, inner: Pose): Pose {
  return {
    position: outer.position.add(outer.rotation.mul(inner.position)),
    rotation: outer.rotation.mul(inner.rotation),
  };
}

/** `pose` as seen from `frame`. */
export function relativeTo(frame: Pose, pose: Pose): Pose {
  const undo = Quaternion.Inverse(frame.rotation);
  return { position: undo.mul(pose.position.sub(frame.position)), rotation: undo.mul(pose.rotation) };
}

/** An axis-aligned box, by its corners. */
export class Box {
  readonly min = new Vector3(Infinity, Infinity, Infinity);
  readonly max = new Vector3(-Infinity, -Infinity, -Infinity);

  /** The box of a shape that stands at `pose`. */
  static around({ corners, margin }: Geometry, { position, rotation }: Pose): Box {
    const box = new Box();
    for (const corner of corners) box.include(position.add(rotation.mul(corner)), margin);
    return box;
  }

  get center(): Vector3 {
    return this.min.add(this.max).div(2);
  }

  clone(): Box {
    return new Box().include(this.min).include(this.max);
  }

  include({ x, y, z }: Vector3, margin = 0): this {
    const { min, max } = this;
    min.Set(Math.min(min.x, x - margin), Math.min(min.y, y - margin), Math.min(min.z, z - margin));
    max.Set(Math.max(max.x, x + margin), Math.max(max.y, y + margin), Math.max(max.z, z + margin));
    return this;
  }

  /** Grows to hold all that it passes on a move, and a margin. */
  sweep(move: Vector3, margin: number): this {
    const [low, high] = [this.min.clone(), this.max.clone()];
    return this.include(low, margin)
      .include(high, margin)
      .include(low.add(move), margin)
      .include(high.add(move), margin);
  }

  meets({ min, max }: Box): boolean {
    const [low, high] = [this.min, this.max];
    return min.x <= high.x && max.x >= low.x && min.y <= high.y && max.y >= low.y && min.z <= high.z && max.z >= low.z;
  }

  /** The shortest move along an axis that parts the two; negative if they are apart. */
  overlapWith({ min, max }: Box, isFlat: boolean): number {
    const { x, y, z } = Vector3.Min(this.max.sub(min), max.sub(this.min));
    return Math.min(x, y, isFlat ? Infinity : z);
  }

  toBounds(): Bounds {
    return new Bounds(this.center, this.max.sub(this.min));
  }
}

/** A query's size as one that Rapier can take: 0 is a point. NaN stays, and then the query finds nothing. */
export function querySize(size: number): number {
  return Math.min(Math.max(Math.abs(size), smallest), largest);
}

/** The geometry of a query, or null if it has a NaN. */
export function ifUsable(geometry: Geometry): Geometry | null {
  const { position, rotation, corners, margin } = geometry;
  return isUsable(position) && isUsableRotation(rotation) && corners.every(isUsable) && margin >= 0 ? geometry : null;
}
