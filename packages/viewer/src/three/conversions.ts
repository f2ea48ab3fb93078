/*
 * Everything is drawn in Unity's coordinates, under one root that mirrors Z. three.js notices the mirror and takes
 * clockwise triangles for the front, as Unity does, so neither matrices nor meshes need converting.
 */
import { Color, Matrix4, SRGBColorSpace } from 'three';
import type { ReadonlyColor, ReadonlyMatrix4x4 } from '#math';

/** The colour in three.js's linear working space. */
export function linearColor({ r, g, b }: ReadonlyColor, target = new Color()): Color {
  return target.setRGB(r, g, b, SRGBColorSpace);
}

export function threeMatrix(matrix: ReadonlyMatrix4x4, target = new Matrix4()): Matrix4 {
  const { m00, m01, m02, m03, m10, m11, m12, m13, m20, m21, m22, m23, m30, m31, m32, m33 } = matrix;
  return target.set(m00, m01, m02, m03, m10, m11, m12, m13, m20, m21, m22, m23, m30, m31, m32, m33);
}
