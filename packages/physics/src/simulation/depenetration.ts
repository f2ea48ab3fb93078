/*
 * Depenetration: separates bodies from what a script has moved them into, or has moved into them.
 *
 * Rapier separates overlapping bodies with a soft spring, so one that a script pushes in each step would sink ever deeper.
 * Unity separates them within a step, up to `maxDepenetrationVelocity`.
 */
import type { Vector3 } from '#math';
import type { Body } from './body.js';
import { mayCollide } from './filter.js';
import type { Fixture } from './fixture.js';
import { type Gap, gapBetween, gapOf } from './gaps.js';
import type { Part } from './part.js';
import { isScenery, shortOfWalls } from './scenery.js';
import type { Simulation } from './simulation.js';
import { contactMargin } from './tuning.js';

/** The gap to leave: slightly negative, but positive for a very fast body, which would push through a contact's spring. */
const gaps = { resting: -contactMargin / 20, bullet: contactMargin / 2 };
/** A *bullet* moves more than this many times its thickness in a step. A spring gives way by a thousandth of a move. */
const bulletTravel = 50;
/** Deeper than one body lies in another at rest. */
const deep = 0.01;
/** As many surfaces as meet in a corner. */
const mostSurfaces = 3;

/** Call before a step of `dt`. */
export function depenetrate(simulation: Simulation, dt: number): void {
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
  const pushedApart = new Map<Body, Part[]>();
  for (const body of moved) pushedApart.set(body, pushApart(body, moved, pushedApart, dt));
  // From the far end, so that a wall stops a whole row.
  for (const [body, ahead] of [...pushedApart].reverse())
    moveOut(
      body,
      simulation.scenery.parts.size > 0 ? simulation.scenery.around(body, contactMargin).concat(ahead) : ahead,
      dt,
    );
}

/** Separates a body from the dynamic ones that it is deep in, by mass. Adds those to `moved`, and returns their parts. */
function pushApart(body: Body, moved: Set<Body>, done: ReadonlyMap<Body, unknown>, dt: number): Part[] {
  const ahead: Part[] = [];
  for (const fixture of body.fixtures) {
    for (const touch of fixture.touches?.values() ?? []) {
      const other = touch.otherThan(fixture);
      if (touch.isTrigger || !other.body?.isDynamic || done.has(other.body) || !mayCollide(fixture, other)) continue;
      const gap = gapOf(fixture, other, 0);
      if (!gap || gap.distance > -deep) continue;
      const move = gap.normal.mul(Math.min(-gap.distance, body.settings.maxDepenetrationSpeed * dt));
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
  body.pose.correct(shortOfWalls(body, body.allowedVelocity(move)));
  body.raw.wakeUp();
  body.simulation.driven.add(body);
}

export function isBullet({ travel, plannedTravel, thickness }: Body): boolean {
  return Math.max(travel, plannedTravel) > bulletTravel * thickness;
}

/** Returns whether it had to move. */
function moveOut(body: Body, parts: readonly Part[], dt: number): boolean {
  const wanted = isBullet(body) ? gaps.bullet : gaps.resting;
  const tolerance = isBullet(body) ? 0 : contactMargin;
  let allowance = body.settings.maxDepenetrationSpeed * dt;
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
      if (part.box.overlapWith(own.box, isFlat) < tolerance || !mayCollide(fixture, part.fixture)) continue;
      const gap = gapBetween(own, part, 0);
      if (gap && gap.distance < (deepest?.distance ?? Infinity)) deepest = gap;
    }
  }
  return deepest;
}
