/* *Scenery* is whatever is solid and that no force moves: static colliders, and those of kinematic bodies. */
import { Quaternion, Vector3 } from '#math';
import type { Body } from './body.js';
import { mayCollide } from './filter.js';
import type { Fixture } from './fixture.js';
import { Box } from './geometry.js';
import type { Part } from './part.js';
import type { Simulation } from './simulation.js';

/** A cache of the scenery in a sphere round a body. Valid until the body leaves it, or for some steps if scenery changes. */
export interface Vicinity {
  readonly center: Vector3;
  readonly radius: number;
  readonly step: number;
  readonly parts: readonly Part[];
}

/** For how many steps that is. A body that a script drives notices new scenery sooner. */
const lifetimes = { driven: 4, other: 32 };
/** Past this many comparisons in a step, as when a large scene loads, new scenery waits for Rapier's index. */
const mostComparisons = 200_000;
/** So few parts are compared faster here than in Rapier's index, which holds the dynamic bodies too. */
const few = 64;

export class Scenery {
  readonly parts = new Set<Part>();
  /** The last step before or in which some of it came, went or moved. */
  changedStep = 0;
  readonly #simulation: Simulation;
  #unindexed: Part[] = [];
  #unindexedStep = -1;
  #comparisons = 0;

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
  }

  /** At least all that a body may reach on a move of `travel`. */
  around(body: Body, travel: number): readonly Part[] {
    const { vicinity, solidReach: reach, pose } = body;
    const { steps } = this.#simulation;
    const radius = reach + Math.max(2 * reach, 4 * travel);
    const isCurrent = ({ step, parts }: Vicinity) =>
      this.changedStep < step ||
      (steps - step < (body.drivenStep === steps ? lifetimes.driven : lifetimes.other) &&
        parts.every((part) => part.isCurrent));
    const fits = ({ center, radius: known, parts }: Vicinity) =>
      Vector3.Distance(pose.position, center) + reach + travel <= known && (parts.length < few || known < 2 * radius);
    if (vicinity && fits(vicinity) && isCurrent(vicinity)) return vicinity.parts;
    const scan = (radius: number, limit: number) => ({
      center: pose.position.clone(),
      radius,
      step: steps,
      parts: this.#within(pose.position, radius, limit),
    });
    // In the open a wide ball lasts longer.
    const ahead = Math.min(32 * body.plannedTravel, this.parts.size <= few ? Infinity : 16 * reach);
    const wide = (vicinity?.parts.length ?? 0) < 2 ? scan(radius + ahead, 2) : undefined;
    body.vicinity = wide && wide.parts.length < 2 ? wide : scan(radius, Infinity);
    return body.vicinity.parts;
  }

  #within(center: Vector3, radius: number, limit: number): Part[] {
    const { rapier, world, dimension, parts } = this.#simulation;
    const box = new Box().include(center, radius);
    if (this.parts.size <= few) return [...this.parts].filter((part) => part.box.meets(box));
    const found = new Set(this.#unindexedIn(box));
    const take = ({ handle }: { handle: number }) => {
      const part = parts.get(handle);
      if (part) found.add(part);
      return found.size < limit;
    };
    const flags = rapier.QueryFilterFlags.EXCLUDE_DYNAMIC | rapier.QueryFilterFlags.EXCLUDE_SENSORS;
    world.intersectionsWithShape(
      center,
      dimension.rawRotation(Quaternion.identity),
      new rapier.Ball(radius),
      take,
      flags,
    );
    return [...found];
  }

  #unindexedIn(box: Box): Part[] {
    const { steps, unindexed } = this.#simulation;
    if (this.#unindexedStep !== steps) {
      this.#unindexed = [...unindexed].filter(isScenery).flatMap(({ parts }) => parts);
      this.#unindexedStep = steps;
      this.#comparisons = 0;
    }
    this.#comparisons += this.#unindexed.length;
    return this.#comparisons > mostComparisons ? [] : this.#unindexed.filter((part) => part.box.meets(box));
  }
}

/** How much of a move a body can make, from `offset` beside where it is, before it hits scenery. */
export function shareBeforeScenery(
  body: Body,
  offset: Vector3,
  move: Vector3,
  { isCore = false, counts = (_: Part): boolean => true } = {},
): number {
  const { scenery, rapier, dimension } = body.simulation;
  const near = scenery.around(body, offset.magnitude + move.magnitude).filter(counts);
  let share = 1;
  for (const fixture of body.fixtures) {
    if (fixture.isTrigger) continue;
    const [{ geometry, pose, box }] = fixture.parts;
    const path = box.clone().sweep(move, offset.magnitude);
    const shape = isCore ? new rapier.Ball(geometry.thickness / 2) : geometry.shape;
    const [start, turn] = [(isCore ? box.center : pose.position).add(offset), dimension.rawRotation(pose.rotation)];
    for (const other of near) {
      if (!other.box.meets(path) || !mayCollide(fixture, other.fixture)) continue;
      share = other.placed.castShape(Vector3.zero, shape, start, turn, move, 0, share, false)?.time_of_impact ?? share;
    }
  }
  return share;
}

/** As much of a move as takes a body through no scenery that counts. Only its core is cast, so no floor holds it up. */
export function shortOfWalls(body: Body, move: Vector3, counts?: (wall: Part) => boolean): Vector3 {
  return move.mul(shareBeforeScenery(body, Vector3.zero, move, { isCore: true, counts }));
}

export function isScenery({ isTrigger, body }: Fixture): boolean {
  return !isTrigger && !body?.isDynamic;
}
