/*
 * Takes bodies out of scenery that a script has moved them into, or has moved into them.
 *
 * Rapier parts overlapping bodies by a soft spring, so one that is moved on in each step would sink ever deeper. Unity
 * parts them within a step, up to `maxDepenetrationVelocity`.
 */
import type { Body } from './body.js';
import { mayMeet } from './filter.js';
import type { Fixture } from './fixture.js';
import { type Gap, gapBetween } from './gaps.js';
import type { Part } from './part.js';
import { isScenery } from './scenery.js';
import type { Simulation } from './simulation.js';
import { contactMargin } from './tuning.js';

/** Where a body is left: a hair inside, or for a bullet a hair outside, where a contact has no spring to give way. */
const gaps = { resting: -contactMargin / 20, bullet: contactMargin / 2 };
/** A spring lets through about a thousandth of a step's move, so it matters from this many thicknesses. */
const bulletTravel = 50;
/** As many surfaces as meet in a corner. */
const mostSurfaces = 3;

/** Call before a step of `dt`. */
export function partOverlaps(simulation: Simulation, awake: readonly Body[], dt: number): void {
  if (simulation.scenery.size === 0) return;
  const moved = new Set<Body>();
  const pushers: Fixture[] = [];
  for (const fixture of simulation.unindexed) {
    if (isScenery(fixture)) pushers.push(fixture);
    else if (!fixture.isTrigger) moved.add(fixture.body as Body);
  }
  for (const body of awake) if (isBullet(body) && body.isDynamic && body.owner.$body === body) moved.add(body);
  // What is pushed pushes in its turn, as in a stack on a lift.
  const pushed = new Set<Body>();
  for (const pusher of pushers) {
    for (const touch of pusher.touches?.values() ?? []) {
      const { body } = touch.otherThan(pusher);
      if (touch.isTrigger || !body?.isDynamic || pushed.has(body) || !moveOut(body, pusher.parts, dt)) continue;
      pushed.add(body);
      pushers.push(...body.fixtures);
    }
  }
  for (const body of moved) moveOut(body, simulation.scenery.around(body, contactMargin), dt);
}

function isBullet({ travel, plannedTravel, thickness }: Body): boolean {
  return Math.max(travel, plannedTravel) > bulletTravel * thickness;
}

/** Answers whether it had to move. */
function moveOut(body: Body, parts: readonly Part[], dt: number): boolean {
  const wanted = isBullet(body) ? gaps.bullet : gaps.resting;
  const tolerance = isBullet(body) ? 0 : contactMargin;
  let allowance = body.settings.maxPartingSpeed * dt;
  let surfaces = 0;
  for (; surfaces < mostSurfaces && allowance > 0; surfaces++) {
    const gap = deepestOverlap(body, parts, tolerance);
    if (!gap || gap.distance > -tolerance) break;
    const move = body.allowedVelocity(gap.normal.mul(Math.min(wanted - gap.distance, allowance)));
    allowance -= move.magnitude;
    body.amend(move);
    body.raw.wakeUp();
    body.simulation.driven.add(body);
  }
  return surfaces > 0;
}

function deepestOverlap({ fixtures, simulation }: Body, parts: readonly Part[], tolerance: number): Gap | undefined {
  const { isFlat } = simulation.dimension;
  let deepest: Gap | undefined;
  for (const fixture of fixtures) {
    if (fixture.isTrigger) continue;
    const [own] = fixture.parts;
    for (const part of parts) {
      if (part.box.overlapWith(own.box, isFlat) < tolerance || !mayMeet(fixture, part.fixture)) continue;
      const gap = gapBetween(own, part, 0);
      if (gap && gap.distance < (deepest?.distance ?? Infinity)) deepest = gap;
    }
  }
  return deepest;
}
