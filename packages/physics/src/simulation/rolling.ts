import { Vector3 } from '#math';
import type { Body } from './body.js';
import { contactsOf } from './contacts.js';
import { touchesOf } from './touches.js';

/**
 * A body's velocity as scripts see it. Rapier's point of contact turns with a rolling ball, so late in a step the ball
 * begins to fall, which the next step undoes. Scripts take a speed of 0 towards the ground as the sign of being on it.
 */
export function settledVelocityOf(body: Body): Vector3 {
  let { velocity } = body;
  if (!body.isBall || body.solidTouches === 0 || body.pose.squaredTurn === 0) return velocity;
  if (!body.isDynamic || body.velocitySetAt === body.pose.reads) return velocity;
  const start = velocity;
  for (const { own, other, touch } of touchesOf(body.fixtures)) {
    const contact =
      touch.isTrigger || other.body?.isDynamic ? undefined : contactsOf(touch).find(({ impulse }) => impulse > 0);
    if (!contact || !own.geometry?.isBall) continue;
    const normal = own === touch.first ? contact.normal : contact.normal.neg();
    const center = own.worldPose.position;
    const relative = body
      .velocityAt(center)
      .add(velocity.sub(start))
      .sub(other.body?.velocityAt(center) ?? Vector3.zero);
    const approach = Math.max(-Vector3.Dot(relative, normal), 0);
    velocity = velocity.add(normal.mul(approach));
  }
  return velocity;
}
