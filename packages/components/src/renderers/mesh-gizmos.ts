import { currentEngine, isAlive } from '#facade';
import { type AnyVector, Matrix4x4, Quaternion, type ReadonlyQuaternion, tan, Vector3 } from '#math';
import { Gizmos } from '#services';
import { RenderChanges } from '../changes/render-changes.js';
import { Material } from '../materials/material.js';
import { Shader } from '../materials/shader.js';
import type { Mesh } from '../meshes/mesh.js';
import { Graphics } from './graphics.js';

/** The methods of Unity's `Gizmos` that the one of `playerloop` lacks. They use its colour and matrix. */
export class MeshGizmos {
  private constructor() {}

  /** Draws a solid mesh, unlit. */
  static DrawMesh(
    mesh: Mesh,
    position: AnyVector = Vector3.zero,
    rotation: ReadonlyQuaternion = Quaternion.identity,
    scale: AnyVector = Vector3.one,
  ): void {
    if (currentEngine().service(RenderChanges).readers.size === 0) return;
    const material = Object.assign(new Material(Shader.Find('Unlit/Transparent')), { color: Gizmos.color });
    Graphics.DrawMesh(
      mesh,
      Gizmos.matrix.mul(Matrix4x4.TRS(Vector3.from(position), rotation, Vector3.from(scale))),
      material,
    );
  }

  /** Draws the edges of a mesh's triangles. */
  static DrawWireMesh(
    mesh: Mesh,
    position: AnyVector = Vector3.zero,
    rotation: ReadonlyQuaternion = Quaternion.identity,
    scale: AnyVector = Vector3.one,
  ): void {
    if (!isAlive(mesh)) return;
    const matrix = Matrix4x4.TRS(Vector3.from(position), rotation, Vector3.from(scale));
    const points = mesh.vertices.map((point) => matrix.MultiplyPoint3x4(point));
    const corners = mesh.triangles.map((index) => points[index]);
    for (let i = 0; i < corners.length; i += 3) Gizmos.DrawLineStrip(corners.slice(i, i + 3), true);
  }

  /** Draws the edges of a camera's view along +Z. */
  static DrawFrustum(center: AnyVector, fov: number, maxRange: number, minRange: number, aspect: number): void {
    const slope = tan((fov * Math.PI) / 360);
    const [near, far] = [minRange, maxRange].map((range) =>
      [
        [-1, -1],
        [-1, 1],
        [1, 1],
        [1, -1],
      ].map(([x, y]) => new Vector3(x * slope * aspect, y * slope, 1).mul(range).add(Vector3.from(center))),
    );
    for (const ring of [near, far]) Gizmos.DrawLineStrip(ring, true);
    for (const [i, corner] of near.entries()) Gizmos.DrawLine(corner, far[i]);
  }

  /** Marks a point with a small ball, as no icons are read. */
  static DrawIcon(center: AnyVector): void {
    Gizmos.DrawWireSphere(center, 0.1);
  }
}
