import { angleOf, cosPi, sinPi } from './portable/float-precision.js';
import { RAD_TO_DEG } from './portable/trigonometry.js';
import { PARALLEL, WideVector } from './wide-vector.js';

const { fround } = Math;

/** Unlike acos of the dot product, this is accurate near 0 and π. */
export function radiansBetween(a: WideVector, b: WideVector): number {
  return angleOf(a.cross(b).magnitude, a.dot(b));
}

/**
 * An angle between directions as scripts get it. It is 0 for those that `equals` cannot tell apart, as in Unity, so
 * that a loop that turns until the angle is 0 ends in spite of rounding.
 */
export function toVisibleDegrees(radians: number): number {
  return Math.abs(radians) < 1e-5 ? 0 : fround(radians * RAD_TO_DEG);
}

/** The unit vector `start`, turned by `radians` in the plane that it shares with `to`. */
export function turnTowards(start: WideVector, to: WideVector, radians: number): WideVector {
  const halfTurns = radians / Math.PI;
  return start.mul(cosPi(halfTurns)).add(perpendicularTowards(start, to).mul(sinPi(halfTurns)));
}

/** The unit vector at a right angle to `unit` that is nearest to `hint`, or any such when the two are parallel. */
export function perpendicularTowards(unit: WideVector, hint: WideVector): WideVector {
  const across = partAcross(unit, hint);
  return across.magnitude > PARALLEL * hint.magnitude ? across.normalized : halfTurnAxis(unit).cross(unit);
}

/** The axis about which a unit vector turns to its opposite: y for level directions, so that nothing flips over. */
export function halfTurnAxis(unit: WideVector): WideVector {
  return partAcross(unit, Math.abs(unit.y) < 0.99 ? new WideVector(0, 1, 0) : new WideVector(1, 0, 0)).normalized;
}

function partAcross(unit: WideVector, vector: WideVector): WideVector {
  return vector.sub(unit.mul(vector.dot(unit)));
}
