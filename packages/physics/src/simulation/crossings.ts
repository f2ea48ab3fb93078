/*
 * Continuous collision detection between bodies.
 *
 * Rapier stops every fast body at a static collider. Its sweep against other bodies is not used: it treats the other as
 * standing where the step ends, and never sweeps one continuous body against another. Here, after a step, each body's
 * shape is cast along its motion relative to the other. If they crossed, they are moved back to where they met, and they
 * collide in the next step.
 */
import { Vector3 } from '#math';
import type { RawShape } from '../rapier.js';
import type { Body } from './body.js';
import { mayCollide } from './filter.js';
import { Box, compose, relativeTo } from './geometry.js';
import type { Part } from './part.js';
import { shortOfWalls } from './scenery.js';
import type { Simulation } from './simulation.js';
import { bouncinessOf } from './surface.js';
import { touchesOf } from './touches.js';
import { contactMargin } from './tuning.js';

interface Crossing {
  readonly own: Part;
  readonly other: Part;
  /** The fraction of the step at which they met. */
  readonly share: number;
  /** From where `own` is now to where it met the other, if that has not moved since. */
  readonly back: Vector3;
  /** Out of the other. */
  readonly normal: Vector3;
}

/** Call once the bodies have read their poses. */
export function undoCrossings(simulation: Simulation, awake: readonly Body[]): void {
  const fast = new Set(awake.filter(isFast));
  if (fast.size === 0) return;
  const candidates = candidatesOf(simulation, fast);
  // Kinematic walls come first, as static ones have: then no other hit can leave a body beyond one.
  for (const isAmongDynamic of [false, true]) {
    const crossings = candidates.flatMap(([body, others]) =>
      crossingsOf(
        body,
        others.filter(({ fixture }) => (body.isDynamic && fixture.body?.isDynamic === true) === isAmongDynamic),
      ),
    );
    resolve(crossings, fast);
  }
}

/** For each body, the parts that it may have crossed. */
function candidatesOf(simulation: Simulation, fast: ReadonlySet<Body>): [Body, Part[]][] {
  const paths = [...new Set([...fast, ...simulation.continuous])].map((body) => ({ body, box: pathOf(body) }));
  const candidates: [Body, Part[]][] = [];
  paths.sort((a, b) => a.box.min.x - b.box.min.x);
  for (const [index, { body, box }] of paths.entries()) {
    const { isContinuous } = body.settings;
    for (let next = index + 1; next < paths.length && paths[next].box.min.x <= box.max.x; next++) {
      const other = paths[next].body;
      const counts = (fast.has(body) || fast.has(other)) && (isContinuous || other.settings.isContinuous);
      if (counts && box.meets(paths[next].box)) candidates.push([body, partsOf(other)]);
    }
    if (!isContinuous || !fast.has(body)) continue;
    const others = simulation
      .partsIn(box)
      .filter(isMovable)
      .filter(({ fixture: { body: other } }) => !other || !(fast.has(other) || other.settings.isContinuous));
    if (others.length > 0) candidates.push([body, others]);
  }
  return candidates;
}

/** The earliest hit on each body counts. */
function resolve(crossings: Crossing[], fast: ReadonlySet<Body>): void {
  const stopped = new Set<Body | undefined>();
  for (const crossing of crossings.sort((a, b) => a.share - b.share)) {
    const { own, other } = crossing;
    if (stopped.has(own.fixture.body) || stopped.has(other.fixture.body)) continue;
    if (own.fixture.isTrigger || other.fixture.isTrigger) own.fixture.simulation.touches.notePassing(own, other);
    else holdBack(stop(crossing, fast), crossing.share, fast, stopped);
  }
}

/** The fast bodies that touch those that were stopped, and so came along with them, stop at the same time. */
function holdBack(bodies: Body[], share: number, fast: ReadonlySet<Body>, stopped: Set<Body | undefined>): void {
  for (const body of bodies) stopped.add(body);
  for (const body of bodies) {
    for (const { other, touch } of touchesOf(body.fixtures, false)) {
      const follower = other.body;
      if (touch.isTrigger || !follower?.isDynamic || !fast.has(follower) || stopped.has(follower)) continue;
      follower.pose.correct(moveOf(follower).mul(share - 1));
      stopped.add(follower);
      bodies.push(follower);
    }
  }
}

function isFast({ travel, pose, reach, thickness, isDynamic }: Body): boolean {
  // A dynamic body may spin fast, but that takes it nowhere.
  return travel + (isDynamic ? 0 : 2 * Math.sqrt(pose.squaredTurn) * reach) > thickness / 2;
}

function moveOf(body: Body): Vector3 {
  return body.pose.position.sub(body.startPose.position);
}

function pathOf(body: Body): Box {
  return new Box().include(body.pose.position, body.reach).sweep(moveOf(body).neg(), contactMargin);
}

function partsOf({ fixtures }: Body): Part[] {
  return [...fixtures].flatMap(({ parts }) => parts);
}

/** Whether Rapier takes it for other than static. */
function isMovable({ fixture }: Part): boolean {
  return fixture.body !== undefined || fixture.owner.$isCharacter === true;
}

function crossingsOf(body: Body, others: readonly Part[]): Crossing[] {
  if (others.length === 0) return [];
  return partsOf(body).flatMap((part) =>
    others.flatMap((other) => {
      const mover = other.fixture.body;
      if (!mayCollide(part.fixture, other.fixture) || mover?.raw.isFixed() || body.raw.isFixed()) return [];
      // The one that is cast is dynamic, and the faster if both are.
      const swaps = mover?.isDynamic && (!body.isDynamic || moveOf(mover).sqrMagnitude > moveOf(body).sqrMagnitude);
      return (swaps ? crossingOf(other, part) : crossingOf(part, other)) ?? [];
    }),
  );
}

function crossingOf(own: Part, other: Part): Crossing | null {
  const { simulation } = own.fixture;
  const [body, mover] = [own.fixture.body as Body, other.fixture.body];
  const isTrigger = own.fixture.isTrigger || other.fixture.isTrigger;
  if (!isTrigger && (!body.isDynamic || simulation.seams.isGhost(own, other))) return null;
  const start = mover ? compose(mover.pose, relativeTo(mover.startPose, body.startPose)) : body.startPose;
  const move = body.pose.position.sub(start.position);
  if (!other.box.meets(own.box.clone().sweep(move.neg(), contactMargin))) return null;
  const { position, rotation } = own.pose;
  const turn = simulation.dimension.rawRotation(rotation);
  // They are left slightly apart, because Rapier's contacts are springs that a fast body would push through.
  const gap = isTrigger ? 0 : contactMargin / 2;
  const cast = (shape: RawShape, from: Vector3) =>
    other.placed.castShape(Vector3.zero, shape, from.sub(move), turn, move, gap, 1, true);
  let hit = cast(own.geometry.shape, position);
  if (hit && isTrigger && simulation.touches.joins(own, other)) return null;
  // Two that touch from the start are left to the solver, unless it has let the centre of this one through.
  if (hit && !isTrigger && (hit.time_of_impact === 0 || simulation.touches.joins(own, other)))
    hit = cast(new simulation.rapier.Ball(own.geometry.thickness / 4), own.box.center);
  if (!hit) return null;
  const share = hit.time_of_impact;
  const back = move.mul(share - 1);
  const normal = other.pose.rotation.mul(Vector3.from(hit.normal1));
  // A shallow overlap is left to the solver.
  const counts = isTrigger || (share > 0 && Vector3.Dot(back, normal) > own.geometry.thickness / 10);
  return counts ? { own, other, share, back, normal } : null;
}

/** Gives the bodies that it has moved. */
function stop({ own, other, share, back, normal }: Crossing, fast: ReadonlySet<Body>): Body[] {
  const [body, mover] = [own.fixture.body as Body, other.fixture.body];
  if (mover?.isDynamic && fast.has(mover)) {
    const offset = moveOf(mover).mul(share - 1);
    mover.pose.correct(offset);
    body.pose.correct(shortOfWalls(body, back.add(offset)));
    return [body, mover];
  }
  // The other goes on and takes this one along, though not through a wall.
  body.pose.correct(shortOfWalls(body, back, (wall) => mover?.isDynamic || !isMovable(wall)));
  if (mover && !mover.isDynamic && fast.has(mover))
    strike(body, mover, normal, bouncinessOf(own.fixture.surface, other.fixture.surface));
  return [body];
}

/** A kinematic body, such as a bat, may have stopped by the next step, so it passes on its speed now. */
function strike(body: Body, bat: Body, normal: Vector3, bounciness: number): void {
  const { velocity, simulation, pose } = body;
  const carried = pose.position.sub(compose(bat.startPose, relativeTo(bat.pose, pose)).position);
  const approach = Vector3.Dot(carried.div(simulation.stepLength).sub(velocity), normal);
  if (approach <= 0) return;
  const bounce = approach < simulation.settings.bounceThreshold ? 0 : bounciness;
  body.velocity = velocity.add(normal.mul((1 + bounce) * approach));
  // The collision is reported after the next step, with the velocity that came before it.
  body.velocityBefore.copy(velocity);
  body.velocityStep = simulation.steps + 1;
}
