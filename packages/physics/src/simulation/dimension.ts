/*
 * All that differs between the two engines below the public classes. The simulation itself works in three dimensions:
 * in 2D a point has a z of 0, a rotation is a quaternion about z, and a spin is a vector along z.
 */
import type { EventQueue, PhysicsHooks } from '@dimforge/rapier3d-deterministic-compat';
import { Frame } from '#ecs-core';
import type { Engine } from '#facade';
import { type AnyVector, atan2, cos, Quaternion, type ReadonlyQuaternion, sin, Vector3, WideVector } from '#math';
import { type Rapier, type RawBody, type RawRotation, type RawWorld, rapier2D, rapier3D } from '../rapier.js';

export interface Pose {
  readonly position: Vector3;
  readonly rotation: Quaternion;
}

/** A transform as the simulation sees it. Skew is left out. */
export interface Placement extends Pose {
  readonly scale: Vector3;
}

export interface Dimension {
  readonly isFlat: boolean;
  /** What the names of its messages end in. */
  readonly suffix: '' | '2D';
  rapier(): Rapier;
  step(world: RawWorld, events: EventQueue, hooks: PhysicsHooks): void;
  point(vector: AnyVector): Vector3;
  rawRotation(rotation: ReadonlyQuaternion): RawRotation;
  rawSpin(spin: Vector3): Vector3;
  readRotation(body: RawBody, into: Quaternion): void;
  spinOf(body: RawBody): Vector3;
  placementOf(engine: Engine, entity: number): Placement;
}

/** An entity's world pose, and the stretch along its own axes. */
function worldPlacementOf({ core: { worldPoses } }: Engine, entity: number): Placement {
  const at = worldPoses.resolve(entity);
  const { frames } = worldPoses;
  const column = (offset: number) => new Vector3(frames[at + offset], frames[at + offset + 1], frames[at + offset + 2]);
  const { x, y, z } = column(Frame.rotation);
  const rotation = new Quaternion(x, y, z, frames[at + Frame.rotation + 3]);
  const stretch = (offset: number, axis: Vector3) => Vector3.Dot(column(offset), rotation.mul(axis));
  return {
    position: column(Frame.position),
    rotation,
    scale: new Vector3(
      stretch(Frame.right, Vector3.right),
      stretch(Frame.up, Vector3.up),
      stretch(Frame.forward, Vector3.forward),
    ),
  };
}

/** From one entity to another in world space. It is taken before rounding, so it is as fine far from the origin. */
export function offsetBetween({ core: { worldPoses } }: Engine, from: number, to: number): Vector3 {
  const positionOf = (entity: number) => {
    const at = worldPoses.resolve(entity) + Frame.position;
    const { frames } = worldPoses;
    return new WideVector(frames[at], frames[at + 1], frames[at + 2]);
  };
  return Vector3.from(positionOf(to).sub(positionOf(from)));
}

export function turnAboutZ(radians: number): Quaternion {
  return new Quaternion(0, 0, sin(radians / 2), cos(radians / 2));
}

export function angleAboutZ({ z, w }: ReadonlyQuaternion): number {
  return w < 0 ? 2 * atan2(-z, -w) : 2 * atan2(z, w);
}

/** The world is left-handed and Rapier right-handed, but the same numbers describe a mirror image that obeys the same laws. */
export const space: Dimension = {
  isFlat: false,
  suffix: '',
  rapier: rapier3D,
  // World.step would go on to visit every body and collider, asleep or not, on behalf of soft bodies.
  step: (world, events, hooks) =>
    world.physicsPipeline.step(
      world.gravity,
      world.integrationParameters,
      world.islands,
      world.broadPhase,
      world.narrowPhase,
      world.bodies,
      world.colliders,
      world.softBodies,
      world.impulseJoints,
      world.multibodyJoints,
      world.ccdSolver,
      events,
      hooks,
    ),
  point: (vector) => Vector3.from(vector),
  rawRotation: (rotation) => rotation,
  rawSpin: (spin) => spin,
  readRotation: (body, into) => void body.rotation(into),
  spinOf: (body) => body.angvel(new Vector3()) as Vector3,
  placementOf: worldPlacementOf,
};

export const plane: Dimension = {
  isFlat: true,
  suffix: '2D',
  rapier: () => rapier2D() as unknown as Rapier,
  step: (world, events, hooks) => world.step(events, hooks),
  point: ({ x, y }) => new Vector3(x, y, 0),
  rawRotation: (rotation) => angleAboutZ(rotation) as never,
  rawSpin: (spin) => spin.z as never,
  readRotation: (body, into) => void into.copy(turnAboutZ(body.rotation() as never)),
  spinOf: (body) => new Vector3(0, 0, body.angvel() as never),
  /** The angle is that of the up axis, so a sprite that is turned over about y counts as mirrored. */
  placementOf({ core: { worldPoses } }, entity) {
    const at = worldPoses.resolve(entity);
    const { frames } = worldPoses;
    const { x, y, z, w } = new Quaternion(...frames.subarray(at + Frame.rotation, at + Frame.rotation + 4));
    const angle = atan2(2 * (z * w - x * y), 1 - 2 * (x * x + z * z));
    const [across, along] = [cos(angle), sin(angle)];
    return {
      position: new Vector3(frames[at + Frame.position], frames[at + Frame.position + 1], 0),
      rotation: turnAboutZ(angle),
      scale: new Vector3(
        frames[at + Frame.right] * across + frames[at + Frame.right + 1] * along,
        frames[at + Frame.up + 1] * across - frames[at + Frame.up] * along,
        1,
      ),
    };
  },
};
