import { defineValueType, Matrix4x4 } from '#math';
import type { Mesh } from './mesh.js';

/** One part for `Mesh.CombineMeshes`. */
export class CombineInstance {
  /** The mesh to take from. */
  mesh: Mesh | null = null;
  /** Which of its submeshes to take. */
  subMeshIndex = 0;
  /** Where to put it. */
  transform: Matrix4x4 = Matrix4x4.zero;

  static {
    defineValueType(CombineInstance);
  }

  /** An independent copy. */
  clone(): CombineInstance {
    return new CombineInstance().copy(this);
  }

  /** Takes another's values. */
  copy({ mesh, subMeshIndex, transform }: CombineInstance): this {
    return Object.assign(this, { mesh, subMeshIndex, transform: transform.clone() });
  }
}
