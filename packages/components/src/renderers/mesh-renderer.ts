import { isAlive, Transform } from '#facade';
import { Bounds, type ReadonlyBounds } from '#math';
import { bool, builtIn, list, reference } from '#schema';
import { Mesh } from '../meshes/mesh.js';
import { MeshFilter } from '../meshes/mesh-filter.js';
import { Renderer } from './renderer.js';
import { SurfaceRenderer } from './surface-renderer.js';

/** Draws the mesh of the object's MeshFilter. */
export class MeshRenderer extends builtIn(SurfaceRenderer, {
  name: 'MeshRenderer',
  classId: 23,
  columns: true,
  spawnsAsRow: true,
}) {
  /** Its mesh's bounds. */
  override get localBounds(): ReadonlyBounds {
    return boundsOf(this.GetComponent(MeshFilter)?.sharedMesh);
  }
}

/** Draws a mesh in its rest pose. Its bones and blend shapes are only kept. */
export class SkinnedMeshRenderer extends builtIn(Renderer, {
  name: 'SkinnedMeshRenderer',
  classId: 137,
  disallowMultiple: true,
  properties: {
    /** The mesh. */
    sharedMesh: reference(() => Mesh).savedAs('m_Mesh'),
    /** The transforms that bend the mesh. */
    bones: list(reference(() => Transform)).noEffect(),
    /** The top one of the bones. */
    rootBone: reference(() => Transform).noEffect(),
    /** Whether it is bent while no camera sees it. */
    updateWhenOffscreen: bool().noEffect(),
  },
  fields: { $weights: {} },
}) {
  declare $weights: Readonly<Record<number, number>>;

  /** Its mesh's bounds. */
  override get localBounds(): ReadonlyBounds {
    return boundsOf(this.sharedMesh);
  }

  /** What `SetBlendShapeWeight` was given, or 0. */
  GetBlendShapeWeight(index: number): number {
    return this.$weights[index] ?? 0;
  }

  /** Keeps a weight. */
  SetBlendShapeWeight(index: number, value: number): void {
    this.$weights = { ...this.$weights, [index]: value };
  }
}

function boundsOf(mesh: Mesh | null | undefined): ReadonlyBounds {
  return isAlive(mesh) ? mesh.bounds : new Bounds();
}
