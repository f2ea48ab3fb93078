import type { Vector3 } from '#math';
import { mayCollide } from '../simulation/filter.js';
import type { Fixture } from '../simulation/fixture.js';
import { shapeProbe } from './probes.js';
import { castAll, type Filter, type Hit, placedGeometryOf } from './search.js';

/** What some colliders would hit on a move: the first hit on each collider that they can meet, nearest first. */
export function sweepColliders(
  fixtures: Iterable<Fixture>,
  direction: Vector3,
  distance: number,
  filter: Filter,
): Hit[] {
  const hits = [...fixtures].flatMap((own) => {
    const { simulation } = own;
    const probe = shapeProbe(simulation, placedGeometryOf(own), direction, distance);
    const meets = (other: Fixture) => other !== own && filter(other) && mayCollide(own, other);
    return castAll(simulation, probe, meets, simulation.dimension.isFlat);
  });
  const seen = new Set<Fixture>();
  return hits.sort((a, b) => a.distance - b.distance).filter(({ fixture }) => !seen.has(fixture) && seen.add(fixture));
}
