/*
 * Rapier's sweep stops a fast body at any triangle that it comes near, also at the next one of the floor that it slides
 * on. Such a body is taken the rest of its way, as far as that is clear just above the floor.
 */
import { Vector3 } from '#math';
import type { Body } from './body.js';
import { contactsOf } from './contacts.js';
import { isScenery, shareBeforeScenery } from './scenery.js';
import { touchesOf } from './touches.js';
import { contactMargin } from './tuning.js';

/** Call once it has read its pose, if it touches something and was fast enough to be swept. */
export function finishGlide(body: Body, dt: number): void {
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
  body.amend(rest.mul(share), body.spin.mul(dt * left * share));
}
