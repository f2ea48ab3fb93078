/*
 * Queries, for both dimensions.
 *
 * Rapier's index finds the candidates among the colliders that have stood still since the last step. The others are
 * compared by their boxes here, so a query sees a change at once. Each candidate is then tested by itself.
 */
import { Vector3 } from '#math';
import { isUsable } from '../checks.js';
import type { RawCollider } from '../rapier.js';
import type { Fixture } from '../simulation/fixture.js';
import { Box, type Geometry } from '../simulation/geometry.js';
import type { Simulation } from '../simulation/simulation.js';

export type Filter = (fixture: Fixture) => boolean;

export interface Hit {
  readonly fixture: Fixture;
  readonly distance: number;
  readonly point: Vector3;
  readonly normal: Vector3;
  /** Whether the cast began inside it. Then the distance is 0, and the normal faces the cast. */
  readonly startedInside: boolean;
  /** Where the middle of a shape was. */
  readonly centroid?: Vector3;
}

/** A ray or a shape on its way through the world. */
export interface Probe {
  readonly reach: number;
  /** The bounding box of its whole path. */
  readonly box: Box;
  /** The first indexed collider in its way that `accept` takes. */
  first(accept: (raw: RawCollider) => boolean, reach: number): { raw: RawCollider; distance: number } | null;
  test(fixture: Fixture): Hit | null;
}

/** Comparing this many boxes costs about as much as Rapier's indexing of one collider. */
const boxesPerCollider = 200;
const boxesCompared = new WeakMap<Simulation, { step: number; count: number }>();

/** The unindexed colliders that meet a box. Once comparing has cost as much as indexing would, they are indexed. */
function unindexedIn(simulation: Simulation, box: Box, filter: Filter): Fixture[] {
  const { unindexed, steps, fixtures } = simulation;
  const found: Fixture[] = [];
  if (unindexed.size === 0) return found;
  const tally = boxesCompared.get(simulation);
  const count = (tally?.step === steps ? tally.count : 0) + unindexed.size;
  const isWorthIndexing = count > boxesPerCollider * (fixtures.size + 100);
  boxesCompared.set(simulation, { step: steps, count: isWorthIndexing ? 0 : count });
  if (isWorthIndexing) simulation.reindex();
  for (const fixture of unindexed) if (fixture.place().meets(box) && filter(fixture)) found.push(fixture);
  return found;
}

/** The fixture of one of Rapier's colliders, if it has not moved since it was indexed. */
function indexed({ byHandle, unindexed }: Simulation, raw: RawCollider | null): Fixture | undefined {
  const fixture = raw ? byHandle.get(raw.handle) : undefined;
  return fixture && !unindexed.has(fixture) ? fixture : undefined;
}

const byDistance = (a: Hit, b: Hit) => a.distance - b.distance || a.fixture.id - b.fixture.id;

/** The nearest hit. */
export function castFirst(
  simulation: Simulation,
  probe: Probe | null,
  filter: Filter,
  startsInside: boolean,
): Hit | null {
  if (!probe) return null;
  let best = null as Hit | null;
  const consider = (fixture: Fixture) => {
    const hit = probe.test(fixture);
    if (hit && (startsInside || !hit.startedInside) && (!best || byDistance(hit, best) < 0)) best = hit;
  };
  for (const fixture of unindexedIn(simulation, probe.box, filter)) consider(fixture);
  // Rapier's first may not count, being a back face or around the start. Then the search goes on without it.
  const passed: Fixture[] = [];
  const accept = (raw: RawCollider) => {
    const fixture = indexed(simulation, raw);
    return fixture !== undefined && filter(fixture) && !passed.includes(fixture);
  };
  for (
    let next = probe.first(accept, best?.distance ?? probe.reach);
    next;
    next = probe.first(accept, best?.distance ?? probe.reach)
  ) {
    const fixture = indexed(simulation, next.raw) as Fixture;
    consider(fixture);
    if (best && best.distance <= next.distance + 1e-3) break;
    passed.push(fixture);
  }
  return best;
}

/** One hit for each collider in the way, nearest first. */
export function castAll(simulation: Simulation, probe: Probe | null, filter: Filter, startsInside: boolean): Hit[] {
  if (!probe) return [];
  const candidates = new Set(unindexedIn(simulation, probe.box, filter));
  // Refusing each makes Rapier offer them all.
  probe.first((raw) => {
    const fixture = indexed(simulation, raw);
    if (fixture && filter(fixture)) candidates.add(fixture);
    return false;
  }, probe.reach);
  const hits = [...candidates].flatMap((fixture) => probe.test(fixture) ?? []);
  return hits.filter((hit) => startsInside || !hit.startedInside).sort(byDistance);
}

/** The colliders that a shape overlaps, oldest first; or any `limit` of them. */
export function overlaps(
  simulation: Simulation,
  geometry: Geometry | null,
  filter: Filter,
  limit = Infinity,
): Fixture[] {
  if (!geometry || !isUsable(geometry.position)) return [];
  const { shape, position } = geometry;
  const rotation = simulation.dimension.rawRotation(geometry.rotation);
  const near = unindexedIn(simulation, Box.around(geometry, geometry).sweep(Vector3.zero, 1e-3), filter);
  const found = near.filter(({ raw }) => raw?.intersectsShape(shape, position, rotation));
  if (found.length >= limit) return found;
  simulation.world.intersectionsWithShape(position, rotation, shape, (raw) => {
    const fixture = indexed(simulation, raw);
    if (fixture && filter(fixture)) found.push(fixture);
    return found.length < limit;
  });
  return found.sort((a, b) => a.id - b.id);
}

/** The shape of a collider where it stands, to query with. */
export function placedGeometryOf(fixture: Fixture | null): Geometry | null {
  return fixture?.geometry ? { ...fixture.geometry, ...fixture.worldPose } : null;
}

/** A collider's Rapier collider with its pose up to date, for a query on it alone. */
export function currentRawCollider(fixture: Fixture | null): RawCollider | null {
  if (fixture?.simulation.refresh().unindexed.has(fixture)) fixture.place();
  return fixture?.raw ?? null;
}

/** The point of some colliders that is nearest to a point; that point itself if it is inside, or if there are none. */
export function closestPoint(fixtures: Iterable<Fixture | null>, point: Vector3): Vector3 {
  if (!isUsable(point)) return point;
  const nearest = [...fixtures].flatMap((fixture) => currentRawCollider(fixture)?.projectPoint(point, true) ?? []);
  const points = nearest.map((found) => (found.isInside ? point : Vector3.from(found.point)));
  return points.sort((a, b) => Vector3.Distance(a, point) - Vector3.Distance(b, point))[0] ?? point;
}
