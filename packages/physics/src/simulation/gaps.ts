import type { ShapeContact } from '@dimforge/rapier3d-deterministic-compat';
import { Vector3 } from '#math';
import type { Fixture } from './fixture.js';
import { compose, relativeTo } from './geometry.js';
import type { Part } from './part.js';

/** Where two colliders are nearest, or deepest in each other. */
export interface Gap {
  /** Negative where they overlap. */
  readonly distance: number;
  /** On the other collider, and out of it. */
  readonly point: Vector3;
  readonly normal: Vector3;
}

/** Rapier's answer is off by about a ten-thousandth of the larger shape, so a box this many times as large is cut down. */
const largestSizeRatio = 8;

/** Null if they are further apart than `within`. `offset` moves `own` for the question. */
export function gapBetween(own: Part, other: Part, within: number, offset?: Vector3): Gap | null {
  const { rapier, dimension } = own.fixture.simulation;
  const { rawRotation } = dimension;
  const { extents } = other.geometry;
  const radius = sizeOf(own) + within;
  const isCut = extents !== undefined && extents.magnitude > largestSizeRatio * radius;
  if (!isCut && !offset) return toGap(other.placed.contactCollider(own.placed, within), within);
  const { pose } = own;
  const [position, rotation] = [offset ? pose.position.add(offset) : pose.position, rawRotation(pose.rotation)];
  if (!isCut) return toGap(other.placed.contactShape(own.geometry.shape, position, rotation, within), within);
  const frame = other.pose;
  const middle = relativeTo(frame, { ...frame, position: own.box.center }).position;
  const room = Vector3.one.mul(2 * radius);
  const [low, high] = [Vector3.Max(middle.sub(room), extents.neg()), Vector3.Min(middle.add(room), extents)];
  const { x, y, z } = high.sub(low).div(2);
  if (Math.min(x, y, z) < 0) return null;
  const cut = compose(frame, { position: low.add(high).div(2), rotation: frame.rotation });
  const contact = new rapier.Cuboid(x, y, z).contactShape(
    cut.position,
    rawRotation(frame.rotation),
    own.geometry.shape,
    position,
    rotation,
    within,
  );
  return toGap(contact, within);
}

/** The least between any of their parts. */
export function gapOf(own: Fixture, other: Fixture, within: number): Gap | null {
  let least: Gap | null = null;
  for (const a of own.parts) {
    const box = a.box.clone().sweep(Vector3.zero, within);
    for (const b of other.parts) {
      if (!b.box.meets(box)) continue;
      const gap = sizeOf(a) <= sizeOf(b) ? gapBetween(a, b, within) : turned(gapBetween(b, a, within));
      if (gap && gap.distance < (least?.distance ?? Infinity)) least = gap;
    }
  }
  return least;
}

function turned(gap: Gap | null): Gap | null {
  return gap && { ...gap, normal: Vector3.zero.sub(gap.normal) };
}

function sizeOf({ box }: Part): number {
  return Vector3.Distance(box.min, box.max) / 2;
}

function toGap(contact: ShapeContact | null, within: number): Gap | null {
  if (!contact || contact.distance > within) return null;
  return { distance: contact.distance, point: Vector3.from(contact.point1), normal: Vector3.from(contact.normal1) };
}
