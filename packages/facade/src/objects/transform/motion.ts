import { describeValue } from '#ecs-core';
import { type AnyVector, Quaternion, type ReadonlyQuaternion, Vector3 } from '#math';
import type { Component } from '../component.js';
import { engineOf } from '../engine-object.js';
import { refuseValue, writePosition, writeRotation } from './pose-access.js';
import { Space } from './space.js';
import type { Transform } from './transform.js';

/** A vector, or its three components. */
export type VectorArguments = [vector: AnyVector] | [x: number, y: number, z: number];

/** A new vector from an argument that is a vector, or the first of its components. */
export function vectorFor(transform: Component, x: AnyVector | number, y?: unknown, z?: unknown): Vector3 {
  if (typeof x === 'number' && typeof y === 'number') return new Vector3(x, y, z as number | undefined);
  return Vector3.from(checkVector(transform, x as AnyVector));
}

/** By index, as destructuring would allocate an iterator. */
export function vectorOf(transform: Component, parts: VectorArguments): Vector3 {
  return vectorFor(transform, parts[0], parts[1], parts[2]);
}

export function checkVector(transform: Component, vector: AnyVector): AnyVector {
  return typeof vector?.x === 'number' ? vector : refuseVector(transform, vector);
}

function refuseVector(transform: Component, value: unknown): never {
  engineOf(transform);
  throw new TypeError(
    `${transform} needs a vector here, not ${describeValue(value)}. Pass a Vector3, such as other.position.`,
  );
}

/** Sets both parts of a pose, or neither. */
export function setPose(
  transform: Component,
  position: AnyVector,
  rotation: ReadonlyQuaternion,
  inWorld: boolean,
): void {
  const { x: px, y: py, z: pz = 0 } = checkVector(transform, position);
  const { x, y, z, w } = rotation ?? ({} as ReadonlyQuaternion);
  if (!Number.isFinite(px + py + pz + x + y + z + w)) refuseValue(transform, 'pose', px, py, pz, x, y, z, w);
  else {
    writePosition(transform, px, py, pz, inWorld);
    writeRotation(transform, x, y, z, w, inWorld);
  }
}

/** Moves along the axes of `axes`, or the world's. */
export function translate(transform: Transform, offset: Vector3, axes: Transform | null): void {
  transform.position = transform.position.add(axes === null ? offset : axes.rotation.mul(offset));
}

/** Turns about the world's axes, or the object's own. */
export function turn(transform: Transform, by: ReadonlyQuaternion, inWorld: boolean): void {
  if (inWorld) transform.rotation = by.mul(transform.rotation);
  else transform.localRotation = transform.localRotation.mul(by);
}

/** Moves in an arc round a point in world space, and turns by the same rotation. */
export function rotateAround(transform: Transform, centre: Vector3, by: ReadonlyQuaternion): void {
  const arm = by.mul(transform.position.sub(centre));
  transform.position = centre.add(arm);
  if (Number.isFinite(arm.x + arm.y + arm.z)) turn(transform, by, true);
}

export function lookAt(transform: Transform, point: AnyVector, worldUp: AnyVector): void {
  const direction = Vector3.from(point).sub(transform.position);
  if (direction.sqrMagnitude < 1e-10) return;
  transform.rotation = Quaternion.LookRotation(direction, worldUp);
}

export function isWorld(transform: Transform, space: unknown): boolean {
  if (space === undefined || space === Space.Self || space === Space.World) return space === Space.World;
  throw new TypeError(`${transform} cannot move relative to ${describeValue(space)}. Pass Space.Self or Space.World.`);
}
