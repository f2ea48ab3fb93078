import { Quaternion, type Vector2Like, Vector3 } from '#math';
import { type RawShape, rapier2D } from '../rapier.js';
import { angleAboutZ } from '../simulation/dimension.js';
import { BadShape, Box, boxGeometry, type Geometry, roundGeometry, widest } from '../simulation/geometry.js';
import { CapsuleDirection2D } from './enums.js';

export function rectangleOf(center: Vector3, size: Vector2Like, edgeRadius = 0): Geometry {
  const { Cuboid, RoundCuboid } = rapier2D();
  const half = new Vector3(size.x / 2, size.y / 2, 0);
  const shape = edgeRadius > 0 ? new RoundCuboid(half.x, half.y, edgeRadius) : new Cuboid(half.x, half.y);
  return boxGeometry(shape as unknown as RawShape, center, half, edgeRadius);
}

export function capsuleOf(center: Vector3, { x, y }: Vector2Like, direction: CapsuleDirection2D): Geometry {
  const [width, length, axis] =
    direction === CapsuleDirection2D.Horizontal ? [y, x, Vector3.right] : [x, y, Vector3.up];
  return roundGeometry(rapier2D(), center, width / 2, axis.mul(Math.max(length - width, 0) / 2));
}

function flatten(points: readonly Vector3[]): Float32Array {
  return Float32Array.from(points.flatMap(({ x, y }) => [x, y]));
}

function outlined(shape: object, corners: readonly Vector3[], margin = 0): Geometry {
  const { x, y } = corners.reduce((box, corner) => box.include(corner, margin), new Box()).toBounds().extents;
  const thickness = Math.min(x, y);
  return {
    shape: shape as RawShape,
    position: Vector3.zero,
    rotation: Quaternion.identity,
    corners,
    margin,
    thickness,
  };
}

export function checkPoints(points: readonly Vector3[]): void {
  if (!points.every(({ magnitude }) => magnitude <= widest))
    throw new BadShape('one of its points is not finite, or is far too large. Check what sets them.');
}

/** One solid of convex pieces, each anticlockwise. */
export function solidOf(outlines: readonly (readonly Vector3[])[]): Geometry {
  const pieces = outlines.map((outline) => outlined(new (rapier2D().ConvexPolygon)(flatten(outline), false), outline));
  return pieces.length === 1 ? pieces[0] : { ...outlined(compoundOf(pieces), outlines.flat()), pieces };
}

/** A line through points, no two of which in a row are the same. With a radius it is a chain of capsules. */
export function lineOf(points: readonly Vector3[], radius: number): Geometry {
  const rapier = rapier2D();
  const bends = withoutStraightPoints(points);
  const pieces = bends.slice(1).map((end, i) => {
    const start = bends[i];
    if (radius === 0) return outlined(new rapier.Segment(start, end), [start, end]);
    return roundGeometry(rapier, end.add(start).div(2), radius, end.sub(start).div(2));
  });
  return {
    ...outlined(radius === 0 ? new rapier.Polyline(flatten(bends)) : compoundOf(pieces), bends, radius),
    pieces,
  };
}

function withoutStraightPoints(points: readonly Vector3[]): Vector3[] {
  const kept = [points[0]];
  for (let i = 1; i < points.length - 1; i++) {
    const [before, after] = [points[i].sub(kept[kept.length - 1]), points[i + 1].sub(points[i])];
    if (Math.abs(Vector3.Cross(before, after).z) >= 1e-6 * Vector3.Dot(before, after)) kept.push(points[i]);
  }
  return [...kept, points[points.length - 1]];
}

function compoundOf(pieces: readonly Geometry[]): object {
  return new (rapier2D().Compound)(
    pieces.map(({ shape }) => shape as never),
    pieces.map(({ position }) => position),
    pieces.map(({ rotation }) => angleAboutZ(rotation)),
  );
}
