/*
 * Applies restitution after Rapier has stopped the bodies. Rapier's own has no speed threshold, misses a body that was
 * already touching, and makes just one pass over the contact points, so a box that lands flat starts to spin.
 */
import { Quaternion, Vector3 } from '#math';
import type { Body } from './body.js';
import { freshContactsOf } from './contacts.js';
import type { Fixture } from './fixture.js';
import { applyInertia } from './mass.js';
import { bouncinessOf } from './surface.js';
import type { Touch } from './touches.js';

/** How often the points of one collision are gone over, if it has several. */
const passes = 12;

export type Motions = ReadonlyMap<Body, { readonly velocity: Vector3; readonly spin: Vector3 }>;

/** One side of a point of contact. */
interface Side {
  readonly body: Body | undefined;
  readonly point: Vector3;
}

/** Call before a step. */
export function motionsOf(moving: readonly Body[]): Motions {
  return new Map(moving.map((body) => [body, { velocity: body.velocity, spin: body.spin }]));
}

/** Call after it. */
export function bounceAll(before: Motions): void {
  const seen = new Set<Touch>();
  for (const [body, { velocity, spin }] of before) {
    if (body.solidTouches === 0) continue;
    // Of two that meet at the threshold, one has half of that speed.
    const speed = velocity.magnitude + spin.magnitude * body.solidReach;
    if (body.isDynamic && speed < body.simulation.settings.bounceThreshold / 2) continue;
    for (const { touches } of body.fixtures)
      for (const touch of touches?.values() ?? []) if (!touch.isTrigger && touch.pairs.length > 0) seen.add(touch);
  }
  for (const touch of seen) bounce(touch, before);
}

function bounce(touch: Touch, before: Motions): void {
  const { first, second } = touch;
  const bounciness = bouncinessOf(first.surface, second.surface);
  const contacts = bounciness > 0 ? freshContactsOf(touch) : [];
  if (!contacts.some(({ impulse }) => impulse > 0)) return;
  const points = contacts.flatMap(({ point, normal }, index) => {
    const [own, other] = [sideOf(first, point), sideOf(second, point)];
    const approach = Vector3.Dot(velocityBefore(other, before).sub(velocityBefore(own, before)), normal);
    const inverseMass = inverseMassAt(own, normal) + inverseMassAt(other, normal);
    const bounces = approach > 0 && approach >= first.simulation.settings.bounceThreshold && inverseMass > 0;
    return bounces ? [{ index, own, other, normal, inverseMass, wanted: bounciness * approach, impulse: 0 }] : [];
  });
  if (points.length === 0) return;
  for (let pass = 0; pass < (points.length > 1 ? passes : 1); pass++) {
    for (const point of points) {
      const { own, other, normal, inverseMass, wanted } = point;
      const separationSpeed = Vector3.Dot(velocityOf(own).sub(velocityOf(other)), normal);
      const more = Math.max((wanted - separationSpeed) / inverseMass, -point.impulse);
      point.impulse += more;
      own.body?.raw.applyImpulseAtPoint(normal.mul(more), own.point, false);
      other.body?.raw.applyImpulseAtPoint(normal.mul(-more), other.point, false);
    }
  }
  const added = (index: number) => points.find((point) => point.index === index)?.impulse ?? 0;
  touch.keep(contacts.map((contact, index) => ({ ...contact, impulse: contact.impulse + added(index) })));
}

/** A ball has turned away from the point during the step, but is always pushed through its middle. */
function sideOf({ body, geometry, raw }: Fixture, point: Vector3): Side {
  return { body, point: geometry?.isBall && raw ? Vector3.from(raw.translation()) : point };
}

function velocityOf({ body, point }: Side): Vector3 {
  return body?.velocityAt(point) ?? Vector3.zero;
}

function velocityBefore(side: Side, before: Motions): Vector3 {
  if (!side.body?.isDynamic) return velocityOf(side);
  const motion = before.get(side.body);
  return motion ? motion.velocity.add(Vector3.Cross(motion.spin, armOf(side.body, side.point))) : Vector3.zero;
}

function armOf({ raw }: Body, point: Vector3): Vector3 {
  return point.sub(Vector3.from(raw.worldCom()));
}

/** The speed that a point of a body gains along a direction from an impulse of 1. */
function inverseMassAt({ body, point }: Side, direction: Vector3): number {
  if (!body?.isDynamic) return 0;
  const lever = Vector3.Cross(armOf(body, point), direction);
  const rotation = Quaternion.identity;
  body.simulation.dimension.readRotation(body.raw, rotation);
  const turning =
    body.settings.freeTurns.sqrMagnitude === 0 ? 0 : Vector3.Dot(lever, applyInertia(body, lever, -1, rotation));
  return Vector3.Dot(body.allowedVelocity(direction), direction) * body.raw.invMass() + turning;
}
