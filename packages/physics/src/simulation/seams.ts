/*
 * Lets a body slide from one collider onto the next.
 *
 * The solver takes each pair by itself. A body lies a hair deep in the floor, so it meets the side of the next tile,
 * which no body can really reach, and stops; a ball meets that tile's corner, and hops. But each contact has a plane,
 * which the body cannot cross in this step. Scenery that lies wholly behind that plane can only hold the body as the
 * plane does, so any other contact with it is a ghost, and the pair is left out for the step.
 */
import { Vector3 } from '#math';
import type { Body } from './body.js';
import { mayMeet } from './filter.js';
import { type Gap, gapBetween } from './gaps.js';
import type { Part } from './part.js';
import type { Simulation } from './simulation.js';
import { contactMargin } from './tuning.js';
import { hooksOf } from './twin.js';

/** How far a neighbour may stand out and still be flush, at most; and how much more for each unit of distance. */
const flush = { height: 0.005, slope: 0.01 };
/** The cosines within which two normals agree. A flat shape that rocks has two that differ a little, and needs both. */
const agreement = { round: 0.99999, flat: 0.996 };

export class Seams {
  readonly #simulation: Simulation;
  /** For a part of a body that is near a seam, the scenery that it ignores in this step. */
  #ghosts = new Map<Part, Part[]>();

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
  }

  isGhost(a: Part, b: Part): boolean {
    const ghosts = this.#ghosts;
    return ghosts.size > 0 && ((ghosts.get(a)?.includes(b) || ghosts.get(b)?.includes(a)) ?? false);
  }

  /** Call as a step of `dt` begins, with the bodies that may move in it. */
  find(bodies: readonly Body[], dt: number): void {
    const { scenery, rapier } = this.#simulation;
    const before = this.#ghosts;
    if (scenery.size < 2 && before.size === 0) return;
    this.#ghosts = new Map();
    for (const body of bodies) if (body.isDynamic && body.solidReach > 0) this.#findFor(body, dt);
    for (const { raw, fixture } of this.#ghosts.keys())
      raw.setActiveHooks(hooksOf(fixture) | rapier.ActiveHooks.FILTER_CONTACT_PAIRS);
    for (const part of before.keys())
      if (!this.#ghosts.has(part) && part.isCurrent) part.raw.setActiveHooks(hooksOf(part.fixture));
  }

  #findFor(body: Body, dt: number): void {
    // In flight it has no plane yet, and only what it may be landing on counts.
    const travel = body.solidTouches > 0 ? body.plannedTravel : Math.min(body.plannedTravel, 2 * body.solidReach);
    const near = this.#simulation.scenery.around(body, travel + contactMargin);
    if (near.length < 2) return;
    const move = body.velocity.mul(dt);
    // What held it in the last step still does, unless it was stopped, has turned back or was put somewhere else.
    const goesOn = Vector3.Dot(body.pose.position.sub(body.pose.lastPosition), move) > move.sqrMagnitude / 2;
    const { touches } = this.#simulation;
    for (const { isTrigger, parts } of body.fixtures) {
      if (isTrigger) continue;
      const [own] = parts;
      const path = own.box.clone().sweep(move, 2 * contactMargin);
      const met = near.filter((part) => part.box.meets(path) && mayMeet(own.fixture, part.fixture));
      if (met.length < 2 || (goesOn && met.every((part) => touches.joins(own, part)))) continue;
      const ghosts = ghostsAmong(met, own);
      if (ghosts.length > 0) this.#ghosts.set(own, ghosts);
    }
  }
}

function ghostsAmong(met: readonly Part[], own: Part): Part[] {
  const box = own.box.clone().sweep(Vector3.zero, contactMargin);
  const near = met.filter((part) => part.box.meets(box));
  const contacts = near.flatMap((part) => {
    const plane = gapBetween(own, part, contactMargin);
    return plane ? [{ part, plane }] : [];
  });
  const height = Math.min(flush.height, own.geometry.thickness / 10);
  const ghosts: Part[] = [];
  const holders: Part[] = [];
  // The deepest contact is the likeliest to be real.
  for (const { part, plane } of contacts.sort((a, b) => a.plane.distance - b.plane.distance)) {
    if (ghosts.includes(part) || holders.includes(part)) continue;
    const level = met.filter((other) => other === part || (!holders.includes(other) && isFlush(other, plane, height)));
    if (level.length < 2 || (own.geometry.pieces && !isInFront(own, plane, height))) continue;
    const holding = level.filter((other) => near.includes(other) && holds(other, own, plane));
    if (holding.length === 0) continue;
    holders.push(...holding);
    ghosts.push(
      ...level.filter((other) => !holding.includes(other) && (other !== part || isFlush(part, plane, height))),
    );
  }
  return ghosts;
}

/** Whether a part holds a body as a plane does. The body is pressed in, as corners that just meet have any normal. */
function holds(part: Part, own: Part, { normal }: Gap): boolean {
  const { thickness, margin } = own.geometry;
  const pressed = gapBetween(own, part, contactMargin, normal.mul(-Math.min(2 * contactMargin, thickness / 2)));
  return pressed !== null && Vector3.Dot(pressed.normal, normal) > (margin > 0 ? agreement.round : agreement.flat);
}

/** Whether a part comes up to a plane, and no further. */
function isFlush({ corners, geometry }: Part, { point, normal }: Gap, height: number): boolean {
  let reaches = false;
  for (const corner of corners) {
    const arm = corner.sub(point);
    const above = Vector3.Dot(arm, normal) + geometry.margin;
    const slack = height + flush.slope * arm.magnitude;
    if (above > slack) return false;
    reaches ||= above > -slack - 10 * height;
  }
  return reaches;
}

/** A shape that is not convex may reach round the collider that it touches. */
function isInFront({ corners }: Part, { point, normal, distance }: Gap, height: number): boolean {
  return corners.every((corner) => Vector3.Dot(corner.sub(point), normal) > distance - height);
}
