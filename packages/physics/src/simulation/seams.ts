/*
 * Removes *ghost collisions*, so that a body slides smoothly over the seam between two colliders.
 *
 * The solver treats each pair separately. A body lies slightly inside the floor, so it hits the hidden side of the next
 * tile and stops; a ball hits that tile's corner and hops. But each contact has a plane, which the body cannot cross in
 * this step. Any other contact with scenery wholly behind that plane is a ghost, and that pair is ignored for the step.
 */
import { Vector3 } from '#math';
import type { Body } from './body.js';
import { mayCollide } from './filter.js';
import type { Fixture } from './fixture.js';
import { type Gap, gapBetween } from './gaps.js';
import type { Part } from './part.js';
import { hooksOf } from './raw-collider.js';
import type { Simulation } from './simulation.js';
import { contactMargin } from './tuning.js';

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
    const { scenery, rapier, steps } = this.#simulation;
    const before = this.#ghosts;
    this.#ghosts = new Map();
    for (const body of bodies) {
      const meetsBodies = body.drivenStep === steps && isPushedAlongBody(body);
      if (meetsBodies || (scenery.parts.size > 1 && body.isDynamic && body.solidReach > 0))
        this.#findFor(body, dt, meetsBodies);
    }
    for (const { raw, fixture } of this.#ghosts.keys())
      raw.setActiveHooks(hooksOf(fixture) | rapier.ActiveHooks.FILTER_CONTACT_PAIRS);
    for (const part of before.keys())
      if (!this.#ghosts.has(part) && part.isCurrent) part.raw.setActiveHooks(hooksOf(part.fixture));
  }

  #findFor(body: Body, dt: number, meetsBodies: boolean): void {
    // In flight it has no plane yet, and only what it may be landing on counts.
    const travel = body.solidTouches > 0 ? body.plannedTravel : Math.min(body.plannedTravel, 2 * body.solidReach);
    const near = this.#simulation.scenery.around(body, travel + contactMargin);
    if (near.length < 2 && !meetsBodies) return;
    const move = body.velocity.mul(dt);
    // What held it in the last step still does, unless it was stopped, has turned back or was put somewhere else.
    const goesOn = Vector3.Dot(body.pose.position.sub(body.pose.lastPosition), move) > move.sqrMagnitude / 2;
    const { touches } = this.#simulation;
    for (const { isTrigger, parts } of body.fixtures) {
      if (isTrigger) continue;
      const [own] = parts;
      const path = own.box.clone().sweep(move, 2 * contactMargin);
      const bodies = meetsBodies
        ? this.#simulation.partsIn(path).filter(({ fixture }) => isOtherBody(fixture, body))
        : [];
      const met = [...near, ...bodies].filter((part) => part.box.meets(path) && mayCollide(own.fixture, part.fixture));
      if (met.length < 2 || (goesOn && met.every((part) => touches.joins(own, part)))) continue;
      const ghosts = ghostsAmong(met, own, move);
      if (ghosts.length > 0) this.#ghosts.set(own, ghosts);
    }
  }
}

/** A box that a script drives over crates catches on their seams too. Other bodies are not checked: it would cost too much. */
function isPushedAlongBody(body: Body): boolean {
  if (!body.isDynamic || body.solidTouches === 0) return false;
  for (const fixture of body.fixtures)
    if (fixture.geometry?.margin === 0)
      for (const touch of fixture.touches?.values() ?? [])
        if (!touch.isTrigger && isOtherBody(touch.otherThan(fixture), body)) return true;
  return false;
}

function isOtherBody({ isTrigger, body }: Fixture, own: Body): boolean {
  return !isTrigger && body !== own && body?.isDynamic === true;
}

function ghostsAmong(met: readonly Part[], own: Part, move: Vector3): Part[] {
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
    const isBehind = (other: Part) =>
      isFlush(other, plane, height) ||
      contacts.some((contact) => contact.part === other && isFoot(contact.plane, other, own, plane));
    // Rapier's sweep leaves ghosts out too. A body that slides needs that, and one that strikes must keep its sweep.
    const slides = Math.abs(Vector3.Dot(move, plane.normal)) <= move.magnitude / 20;
    const level = (slides ? met : near).filter(
      (other) => other === part || (!holders.includes(other) && isBehind(other)),
    );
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

/** Whether a round shape meets just the foot of a rising slope. A real contact is higher above the plane. */
function isFoot({ point, normal }: Gap, { geometry }: Part, own: Part, plane: Gap): boolean {
  const { margin } = own.geometry;
  const cosine = Vector3.Dot(normal, plane.normal);
  const above = Vector3.Dot(point.sub(plane.point), plane.normal);
  return margin > 0 && !geometry.isSurface && cosine > 0.98 && above < (margin * (1 - cosine)) / 4;
}

/** A shape that is not convex may reach round the collider that it touches. */
function isInFront({ corners }: Part, { point, normal, distance }: Gap, height: number): boolean {
  return corners.every((corner) => Vector3.Dot(corner.sub(point), normal) > distance - height);
}
