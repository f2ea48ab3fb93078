import { Vector3 } from '#math';
import { isUsable } from '../checks.js';
import type { RawCollider } from '../rapier.js';
import type { Fixture } from '../simulation/fixture.js';
import { Box, type Geometry } from '../simulation/geometry.js';
import type { Simulation } from '../simulation/simulation.js';
import { type Hit, overlaps, type Probe } from './search.js';

/** The length used for an endless cast. */
const farthest = 1e9;
/** For the rounding of Rapier's float32. */
const slack = 1e-3;
/** How deep a resting body may be in the ground, and how far above it Unity would keep it. */
const restingDepth = 0.005;
/** How many back faces of one mesh a ray may pass. */
const mostBackFaces = 64;

/** The direction at length 1; or null for a cast that can hit nothing, as one with a NaN. */
function unitDirectionOf(origin: Vector3, direction: Vector3, reach: number): Vector3 | null {
  const { magnitude } = direction;
  return isUsable(origin) && magnitude > 0 && magnitude < Infinity && reach >= 0 ? direction.div(magnitude) : null;
}

function inside(fixture: Fixture, point: Vector3, heading: Vector3): Hit {
  return { fixture, distance: 0, point, normal: Vector3.zero.sub(heading), startedInside: true };
}

export function rayProbe(simulation: Simulation, origin: Vector3, direction: Vector3, distance: number): Probe | null {
  const heading = unitDirectionOf(origin, direction, distance);
  if (!heading) return null;
  const { rapier, world, settings } = simulation;
  const reach = Math.min(distance, farthest);
  const ray = new rapier.Ray(origin, heading);
  const pointAt = (along: number) => origin.add(heading.mul(along));
  return {
    reach,
    box: new Box().include(origin, slack).include(pointAt(reach), slack),
    first(accept, within) {
      const hit = world.castRay(ray, within + slack, true, undefined, undefined, undefined, undefined, accept);
      return hit && { raw: hit.collider, distance: hit.timeOfImpact };
    },
    test(fixture) {
      const raw = fixture.raw as RawCollider;
      const isSurface = fixture.geometry?.isSurface;
      for (let from = 0, faces = 0; from <= reach && faces < mostBackFaces; faces++) {
        const hit = raw.castRayAndGetNormal(
          from === 0 ? ray : new rapier.Ray(pointAt(from), heading),
          reach - from + slack,
          true,
        );
        if (!hit || from + hit.timeOfImpact > reach * (1 + 1e-6)) return null;
        if (hit.timeOfImpact === 0 && !isSurface) return inside(fixture, origin, heading);
        const along = from + hit.timeOfImpact;
        const found = {
          fixture,
          distance: along,
          point: pointAt(along),
          normal: Vector3.from(hit.normal),
          startedInside: false,
        };
        // Rapier calls the front of any triangle feature 0, and its back 1.
        if (!isSurface || hit.featureId === 0 || settings.queriesHitBackfaces) return found;
        from = along + Math.max(1e-4, along * 1e-5);
      }
      return null;
    },
  };
}

export function shapeProbe(
  simulation: Simulation,
  start: Geometry | null,
  direction: Vector3,
  distance: number,
): Probe | null {
  const heading = start && unitDirectionOf(start.position, direction, distance);
  if (!start || !heading) return null;
  const geometry = simulation.dimension.isFlat && distance > 0 ? liftOffGround(simulation, start, heading) : start;
  const { shape, position } = geometry;
  const rotation = simulation.dimension.rawRotation(geometry.rotation);
  const reach = Math.min(distance, farthest);
  return {
    reach,
    box: Box.around(geometry, geometry).sweep(heading.mul(reach), slack),
    first(accept, within) {
      const none = undefined;
      const hit = simulation.world.castShape(
        position,
        rotation,
        heading,
        shape,
        0,
        within + slack,
        true,
        none,
        none,
        none,
        none,
        accept,
      );
      return hit && { raw: hit.collider, distance: hit.time_of_impact };
    },
    test(fixture) {
      const raw = fixture.raw as RawCollider;
      const hit = raw.castShape(Vector3.zero, shape, position, rotation, heading, 0, reach + slack, true);
      if (!hit) return null;
      if (hit.time_of_impact === 0) {
        const nearest = raw.projectPoint(position, true);
        const point = nearest && !nearest.isInside ? Vector3.from(nearest.point) : position;
        return { ...inside(fixture, point, heading), centroid: position };
      }
      const frame = fixture.worldPose;
      const rough = {
        fixture,
        distance: hit.time_of_impact,
        point: frame.position.add(frame.rotation.mul(Vector3.from(hit.witness1))),
        normal: frame.rotation.mul(Vector3.from(hit.normal1)),
        startedInside: false,
      };
      const found = geometry.isBall ? refineBallHit(rough, geometry, heading) : rough;
      return found.distance <= reach + 1e-5 ? { ...found, centroid: position.add(heading.mul(found.distance)) } : null;
    },
  };
}

/**
 * In Unity a 2D body rests just above the ground, and in Rapier just inside it. So that a cast of its shape along the
 * ground or away from it does not hit it, the shape is first liftOffGround out of solids that it barely overlaps.
 */
function liftOffGround(simulation: Simulation, geometry: Geometry, heading: Vector3): Geometry {
  const rotation = simulation.dimension.rawRotation(geometry.rotation);
  let { position } = geometry;
  for (const { raw } of overlaps(simulation, geometry, ({ isTrigger }) => !isTrigger)) {
    const contact = raw?.contactShape(geometry.shape, position, rotation, 0);
    if (!contact || contact.distance < -restingDepth) continue;
    const normal = Vector3.from(contact.normal1);
    if (Vector3.Dot(normal, heading) > -0.01) position = position.add(normal.mul(restingDepth - contact.distance));
  }
  return position === geometry.position ? geometry : { ...geometry, position };
}

/** A cast is iterative, and its point is off by thousandths. For a ball, the point nearest to its centre is exact. */
function refineBallHit(hit: Hit, { position, margin: radius }: Geometry, heading: Vector3): Hit {
  const center = position.add(heading.mul(hit.distance));
  const nearest = hit.fixture.raw?.projectPoint(center, true);
  if (!nearest || nearest.isInside || radius < 0.01) return hit;
  const away = center.sub(Vector3.from(nearest.point));
  const normal = away.normalized;
  const closing = -Vector3.Dot(normal, heading);
  if (closing < 0.05) return hit;
  const distance = Math.max(hit.distance + (away.magnitude - radius) / closing, 0);
  return { ...hit, distance, normal, point: position.add(heading.mul(distance)).sub(normal.mul(radius)) };
}
