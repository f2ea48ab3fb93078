import { defineValueType, Matrix4x4 } from '#math';
import { PlainStruct } from '#schema';
import type { Mesh } from './mesh.js';

/** One part for `Mesh.CombineMeshes`. */
export class CombineInstance extends PlainStruct {
  /** The mesh to take from. */
  mesh: Mesh | null = null;
  /** Which of its submeshes to take. */
  subMeshIndex = 0;
  /** Where to put it. */
  transform: Matrix4x4 = Matrix4x4.zero;

  static {
    defineValueType(CombineInstance);
  }
}
