/* Corrects the two ways in which Rapier's continuous detection (its *sweep*) fails against static colliders. */
import { Vector3 } from '#math';
import type { Body } from './body.js';
import { contactsOf } from './contacts.js';
import { isScenery, shareBeforeScenery } from './scenery.js';
import { touchesOf } from './touches.js';
import { contactMargin } from './tuning.js';

/** Call once a dynamic body has read its pose, if it was fast enough to be swept. */
export function correctSweep(body: Body, dt: number, wasCutShort: boolean): void {
  if (wasCutShort) stayBeforeWalls(body);
  if (body.solidTouches > 0) finishSlide(body, dt);
}

/** A sweep that starts at a wall is not stopped by it, and the contact that should stop the body may be missing. */
function stayBeforeWalls(body: Body): void {
  const back = body.pose.lastPosition.sub(body.pose.position);
  const share = shareBeforeScenery(body, back, back.neg(), { isCore: true, counts: ({ fixture }) => !fixture.body });
  if (share < 1) body.pose.correct(back.mul(1 - share));
}

/**
 * A sweep stops a body at any triangle that it comes near, also at the next one of the floor that it slides on. It is
 * taken the rest of its way, as far as that is clear just above the floor.
 */
function finishSlide(body: Body, dt: number): void {
  const move = body.velocity.mul(dt);
  const left = 1 - body.travel / move.magnitude;
  if (!(left > 0.02) || body.travel > 0.98 * body.plannedTravel) return;
  let lift = Vector3.zero;
  for (const { own, other, touch } of touchesOf(body.fixtures, false)) {
    if (touch.isTrigger || !isScenery(other)) continue;
    for (const { normal, separation } of contactsOf(touch)) {
      const out = own === touch.first ? normal : normal.neg();
      const missing = 2 * contactMargin - separation - Vector3.Dot(lift, out);
      if (missing > 0) lift = lift.add(out.mul(missing));
    }
  }
  if (lift.sqrMagnitude === 0 || Math.abs(Vector3.Dot(lift.normalized, move.normalized)) > 0.1) return;
  const rest = move.mul(left);
  const share = shareBeforeScenery(body, lift, rest);
  body.pose.correct(rest.mul(share), body.spin.mul(dt * left * share));
}
