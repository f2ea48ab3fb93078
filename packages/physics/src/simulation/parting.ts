/*
 * Takes bodies out of what a script has moved them into, or has moved into them.
 *
 * Rapier parts overlapping bodies by a soft spring, so one that is moved on in each step would sink ever deeper. Unity
 * parts them within a step, up to `maxDepenetrationVelocity`.
 */
import type { Vector3 } from '#math';
import type { Body } from './body.js';
import { mayMeet } from './filter.js';
import type { Fixture } from './fixture.js';
import { type Gap, gapBetween, gapOf } from './gaps.js';
import type { Part } from './part.js';
import { isScenery, shortOfWalls } from './scenery.js';
import type { Simulation } from './simulation.js';
import { contactMargin } from './tuning.js';

/** Where a body is left: a hair inside, or for a bullet a hair outside, where a contact has no spring to give way. */
const gaps = { resting: -contactMargin / 20, bullet: contactMargin / 2 };
/** A spring lets through about a thousandth of a step's move, so it matters from this many thicknesses. */
const bulletTravel = 50;
/** Deeper than one body lies in another at rest. */
const deep = 0.01;
/** As many surfaces as meet in a corner. */
const mostSurfaces = 3;

/** Call before a step of `dt`. */
export function partOverlaps(simulation: Simulation, dt: number): void {
  const moved = new Set([...simulation.bullets].filter(({ isDynamic }) => isDynamic));
  simulation.bullets.clear();
  const pushers: Fixture[] = [];
  for (const fixture of simulation.unindexed) {
    if (isScenery(fixture)) pushers.push(fixture);
    else if (!fixture.isTrigger) moved.add(fixture.body as Body);
  }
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
  const shoved = new Map<Body, Part[]>();
  for (const body of moved) shoved.set(body, shove(body, moved, shoved, dt));
  // From the far end, so that a wall stops a whole row.
  for (const [body, ahead] of [...shoved].reverse())
    moveOut(
      body,
      simulation.scenery.parts.size > 0 ? simulation.scenery.around(body, contactMargin).concat(ahead) : ahead,
      dt,
    );
}

/** Parts a body from the dynamic ones that it is deep in, by their masses. Lists those in `moved`, and gives their parts. */
function shove(body: Body, moved: Set<Body>, done: ReadonlyMap<Body, unknown>, dt: number): Part[] {
  const ahead: Part[] = [];
  for (const fixture of body.fixtures) {
    for (const touch of fixture.touches?.values() ?? []) {
      const other = touch.otherThan(fixture);
      if (touch.isTrigger || !other.body?.isDynamic || done.has(other.body) || !mayMeet(fixture, other)) continue;
      const gap = gapOf(fixture, other, 0);
      if (!gap || gap.distance > -deep) continue;
      const move = gap.normal.mul(Math.min(-gap.distance, body.settings.maxPartingSpeed * dt));
      const share = other.body.raw.mass() / (body.raw.mass() + other.body.raw.mass());
      shift(body, move.mul(share));
      shift(other.body, move.mul(share - 1));
      moved.add(other.body);
      ahead.push(...other.parts);
    }
  }
  return ahead;
}

function shift(body: Body, move: Vector3): void {
  body.pose.amend(shortOfWalls(body, body.allowedVelocity(move)));
  body.raw.wakeUp();
  body.simulation.driven.add(body);
}

export function isBullet({ travel, plannedTravel, thickness }: Body): boolean {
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
    const distance = Math.min(wanted - gap.distance, allowance);
    allowance -= distance;
    shift(body, gap.normal.mul(distance));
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
