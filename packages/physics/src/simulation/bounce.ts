/*
 * In Unity a body that meets something slower than the bounce threshold does not bounce, and so comes to rest. Rapier
 * has no threshold. Its bounce is the last thing in a step and changes only velocities, so it is taken back here.
 */
import { Vector3 } from '#math';
import type { Body } from './body.js';
import { meetingOf } from './contacts.js';
import { applyInertia } from './mass.js';
import { bouncinessOf } from './surface.js';
import type { Touch } from './touches.js';

/** Call after a step, for a touch that has just begun. */
export function undoSlowBounce(touch: Touch): void {
  const { first, second } = touch;
  const bounciness = bouncinessOf(first.surface, second.surface);
  if (bounciness === 0) return;
  const { contacts, relativeVelocity } = meetingOf(touch, true);
  if (contacts.length === 0) return;
  const { normal } = contacts[0];
  const approach = Vector3.Dot(relativeVelocity, normal);
  if (approach <= 0 || approach >= first.simulation.settings.bounceThreshold) return;
  const point = contacts.reduce((sum, contact) => sum.add(contact.point), Vector3.zero).div(contacts.length);
  const [own, other] = [first, second].map(({ body }) => body?.velocityAt(point) ?? Vector3.zero);
  const parting = Vector3.Dot(own.sub(other), normal);
  const give = giveOf(first.body, point, normal) + giveOf(second.body, point, normal);
  if (parting <= 0 || give === 0) return;
  const impulse = normal.mul(Math.min(parting, bounciness * approach) / give);
  first.body?.raw.applyImpulseAtPoint(impulse.neg(), point, false);
  second.body?.raw.applyImpulseAtPoint(impulse, point, false);
}

/** The speed that a point of a body gains along a direction from an impulse of 1. */
function giveOf(body: Body | undefined, point: Vector3, direction: Vector3): number {
  if (!body?.isDynamic) return 0;
  const lever = Vector3.Cross(point.sub(Vector3.from(body.raw.worldCom())), direction);
  const turning = Vector3.Dot(lever, body.allowedSpin(applyInertia(body, lever, -1)));
  return Vector3.Dot(body.allowedVelocity(direction), direction) * body.raw.invMass() + turning;
}
