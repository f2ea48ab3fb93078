import { Vector3 } from '#math';
import type { Body } from './body.js';
import { contactsOf } from './contacts.js';
import { touchesOf } from './touches.js';

/**
 * A body's velocity as scripts see it. Rapier's contact point turns with a rolling ball, so late in a step the ball gains
 * a small velocity into the ground. That is removed here, as scripts test for 0 to see whether it is grounded.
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
