/** Conversions between an entity's space and the world's. A root's parent (its scene's group) gives the identity. */
import { Frame } from '#ecs-core';
import { Matrix4x4, Quaternion, type ReadonlyQuaternion, type ReadonlyVector3, Vector3 } from '#math';
import type { Engine } from '../engine.js';

function column(frames: Float64Array, at: number): Vector3 {
  return new Vector3(frames[at], frames[at + 1], frames[at + 2]);
}

export function worldRotationOf({ core: { worldPoses } }: Engine, entity: number): Quaternion {
  const at = worldPoses.resolve(entity) + Frame.rotation;
  const { frames } = worldPoses;
  return new Quaternion(frames[at], frames[at + 1], frames[at + 2], frames[at + 3]);
}

/** The local rotation that gives a child of `parent` this world rotation. */
export function localRotationUnder(engine: Engine, parent: number, rotation: ReadonlyQuaternion): Quaternion {
  const { worldPoses } = engine.core;
  const { x, y, z, w } = Quaternion.Inverse(worldRotationOf(engine, parent)).mul(rotation);
  const at = worldPoses.resolve(parent);
  const signs = column(worldPoses.frames, at + Frame.signs);
  return new Quaternion(x * signs.y * signs.z, y * signs.x * signs.z, z * signs.x * signs.y, w);
}

/** Scales and rotates a vector; with `w` 1, moves it too. */
export function toWorld({ core: { worldPoses } }: Engine, entity: number, vector: ReadonlyVector3, w: 0 | 1): Vector3 {
  const at = worldPoses.resolve(entity);
  const { frames } = worldPoses;
  const { x, y, z } = vector;
  // In doubles. A frame is right, up, forward and position, by threes.
  return new Vector3(
    frames[at] * x + frames[at + 3] * y + frames[at + 6] * z + frames[at + 9] * w,
    frames[at + 1] * x + frames[at + 4] * y + frames[at + 7] * z + frames[at + 10] * w,
    frames[at + 2] * x + frames[at + 5] * y + frames[at + 8] * z + frames[at + 11] * w,
  );
}

/** The inverse of `toWorld`. */
export function toLocal(engine: Engine, entity: number, vector: ReadonlyVector3, w: 0 | 1): Vector3 {
  const { worldPoses } = engine.core;
  const at = worldPoses.resolve(entity);
  const { frames } = worldPoses;
  const x = vector.x - frames[at + 9] * w;
  const y = vector.y - frames[at + 10] * w;
  const z = vector.z - frames[at + 11] * w;
  // Cramer's rule. `a` is up × forward, and `b` is right × the vector.
  const ax = frames[at + 4] * frames[at + 8] - frames[at + 5] * frames[at + 7];
  const ay = frames[at + 5] * frames[at + 6] - frames[at + 3] * frames[at + 8];
  const az = frames[at + 3] * frames[at + 7] - frames[at + 4] * frames[at + 6];
  const volume = ax * frames[at] + ay * frames[at + 1] + az * frames[at + 2];
  if (volume === 0) return Vector3.from(toLocalLevelByLevel(engine, entity, vector.x, vector.y, vector.z, w));
  const bx = frames[at + 1] * z - frames[at + 2] * y;
  const by = frames[at + 2] * x - frames[at] * z;
  const bz = frames[at] * y - frames[at + 1] * x;
  return new Vector3(
    (ax * x + ay * y + az * z) / volume,
    (bx * frames[at + 6] + by * frames[at + 7] + bz * frames[at + 8]) / volume,
    (0 - bx * frames[at + 3] - by * frames[at + 4] - bz * frames[at + 5]) / volume,
  );
}

/** For a matrix that has no inverse: a zero scale loses only its own axis. */
function toLocalLevelByLevel(
  { hierarchy, poses }: Engine,
  entity: number,
  x: number,
  y: number,
  z: number,
  w: 0 | 1,
): Vector3 {
  const path: number[] = [];
  for (let node = entity; node > 0; node = hierarchy.parent[node]) path.push(node);
  return path.reduceRight(
    (outer, node) => {
      const { px, py, pz, qx, qy, qz, qw, sx, sy, sz } = poses.lanesOf(node);
      const offset = outer.sub(new Vector3(px[node], py[node], pz[node]).mul(w));
      return divideSafely(
        new Quaternion(-qx[node], -qy[node], -qz[node], qw[node]).mul(offset),
        new Vector3(sx[node], sy[node], sz[node]),
      );
    },
    new Vector3(x, y, z),
  );
}

/** Divides by component, with 0 where the divisor is. */
export function divideSafely(a: ReadonlyVector3, b: ReadonlyVector3): Vector3 {
  return new Vector3(b.x === 0 ? 0 : a.x / b.x, b.y === 0 ? 0 : a.y / b.y, b.z === 0 ? 0 : a.z / b.z);
}

/** The world matrix's stretch along the entity's own axes, which leaves out any skew. */
export function lossyScaleOf(engine: Engine, entity: number): Vector3 {
  const unrotate = Quaternion.Inverse(worldRotationOf(engine, entity));
  const stretch = (axis: Vector3) => Vector3.Dot(unrotate.mul(toWorld(engine, entity, axis, 0)), axis);
  return new Vector3(stretch(Vector3.right), stretch(Vector3.up), stretch(Vector3.forward));
}

/** The matrix of a conversion, from what it does to the three axes and the origin. */
export function matrixOf(convert: typeof toWorld, engine: Engine, entity: number): Matrix4x4 {
  const matrix = Matrix4x4.identity;
  for (const [index, axis] of [Vector3.right, Vector3.up, Vector3.forward, Vector3.zero].entries()) {
    const { x, y, z } = convert(engine, entity, axis, index === 3 ? 1 : 0);
    matrix.setItem(0, index, x);
    matrix.setItem(1, index, y);
    matrix.setItem(2, index, z);
  }
  return matrix;
}
