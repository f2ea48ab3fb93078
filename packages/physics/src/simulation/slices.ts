/*
 * Rapier slows a body that would turn by more than 45 degrees in a step, and its bindings cannot change that limit. While
 * a body spins so fast, each step is divided into several of Rapier's, called *slices*.
 */
import { atan2, Mathf, Quaternion, Vector3 } from '#math';
import type { Body } from './body.js';
import { Motion } from './owners.js';
import { substeps } from './solver.js';
import { contactMargin } from './tuning.js';

/** In radians: Rapier's limit, less room for the spin to grow. */
const widestTurn = 0.6;
const mostSlices = 64;

/** How many slices a step needs in which some body turns by this angle: a power of two. */
export function slicesFor(turn: number): number {
  let slices = 1;
  while (slices < mostSlices && turn > slices * widestTurn) slices *= 2;
  return slices;
}

/**
 * Rapier turns a body along a tangent in each substep, and so by less than its spin says. That shows in a fast spin, and
 * adds up in a kinematic one. Call once the body has read its pose.
 */
export function finishTurn(body: Body, dt: number): void {
  const { pose, simulation, settings } = body;
  const isNoticed = body.isDynamic
    ? simulation.slices > 1 || pose.squaredTurn > 0.01
    : settings.motion === Motion.kinematicByVelocity && pose.squaredTurn > 1e-4;
  if (!isNoticed || body.steeredStep === simulation.steps) return;
  const { spin } = body;
  const count = Math.max(substeps, simulation.slices);
  const angle = (spin.magnitude * dt) / count;
  const missed = count * (angle - (simulation.dimension.isFlat ? atan2(angle, 1) : 2 * atan2(angle, 2)));
  if (missed > 1e-6 && (!body.isDynamic || body.solidTouches === 0))
    body.pose.correct(Vector3.zero, spin.mul(missed / spin.magnitude));
  if (simulation.dimension.isFlat) pose.countTurns(spin.z * dt * Mathf.Rad2Deg);
}

export function maySpinFast({ settings }: Body, dt: number): boolean {
  return settings.maxSpin * dt > widestTurn;
}

/** The angle by which a body may turn in the next step, or 0 if that is surely small. */
export function turnOf(body: Body, dt: number): number {
  const { settings, plannedTravel, thickness, simulation } = body;
  if (!maySpinFast(body, dt)) return 0;
  if (settings.motion === Motion.kinematicByPosition || settings.freeTurns.sqrMagnitude === 0) return 0;
  // A fast body may have been stopped short by a sweep, and then its last turn says nothing.
  const isKnownSlow =
    body.drivenStep !== simulation.steps &&
    plannedTravel < thickness / 3 &&
    simulation.slices === 1 &&
    body.pose.squaredTurn < 0.04;
  const turn = isKnownSlow ? 0 : body.spin.magnitude * dt;
  // Friction sets a fast body rolling within the step in which it strikes something.
  const rolling = Math.min(plannedTravel / thickness, settings.maxSpin * dt);
  return body.isDynamic && body.isCutShort && rolling > Math.max(turn, widestTurn) && isStriking(body) ? rolling : turn;
}

function isStriking({ simulation, pose, solidReach, raw, fixtures, solidTouches }: Body): boolean {
  if (solidTouches > 0 || ![...fixtures].some(({ isTrigger, surface }) => !isTrigger && surface.friction > 0))
    return false;
  const { world, rapier, dimension } = simulation;
  const ball = new rapier.Ball(solidReach + contactMargin);
  const upright = dimension.rawRotation(Quaternion.identity);
  const { EXCLUDE_SENSORS } = rapier.QueryFilterFlags;
  return world.intersectionWithShape(pose.position, upright, ball, EXCLUDE_SENSORS, undefined, undefined, raw) !== null;
}
