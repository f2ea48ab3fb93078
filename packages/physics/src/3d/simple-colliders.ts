import { MeshFilter, SpriteRenderer } from '#components';
import { isAlive } from '#facade';
import { type ReadonlyBounds, Vector3 } from '#math';
import { builtIn, float, int, vector3 } from '#schema';
import { rapier3D } from '../rapier.js';
import { absolute, checkSizes, type Geometry, roundGeometry } from '../simulation/geometry.js';
import { Collider } from './collider.js';
import { boxOf, capsuleOf } from './shapes.js';

/** As in Unity, a collider that is added to a mesh or a sprite starts at its size. */
function drawnBounds(collider: Collider): ReadonlyBounds | undefined {
  const mesh = collider.GetComponent(MeshFilter)?.sharedMesh;
  const bounds = isAlive(mesh) ? mesh.bounds : collider.GetComponent(SpriteRenderer)?.localBounds;
  return bounds && bounds.size.sqrMagnitude > 0 ? bounds : undefined;
}

/** A box. */
export class BoxCollider extends builtIn(Collider, {
  name: 'BoxCollider',
  classId: 65,
  columns: 'first',
  properties: {
    /** Its middle, in local space. */
    center: vector3(),
    /** Its size, in local space. */
    size: vector3(Vector3.one),
  },
}) {
  $added(): void {
    const bounds = drawnBounds(this);
    if (bounds) Object.assign(this, { center: bounds.center, size: bounds.size });
  }

  override $geometry(scale: Vector3): Geometry {
    return boxOf(Vector3.Scale(this.center, scale), absolute(Vector3.Scale(this.size, scale)));
  }
}

/** A ball. It grows by the largest of its transform's scales. */
export class SphereCollider extends builtIn(Collider, {
  name: 'SphereCollider',
  classId: 135,
  columns: 'first',
  properties: {
    /** Its middle, in local space. */
    center: vector3(),
    /** Its radius, in local space. */
    radius: float(0.5),
  },
}) {
  $added(): void {
    const bounds = drawnBounds(this);
    if (!bounds) return;
    const { x, y, z } = bounds.extents;
    Object.assign(this, { center: bounds.center, radius: Math.max(x, y, z) });
  }

  override $geometry(scale: Vector3): Geometry {
    const { x, y, z } = absolute(scale);
    const radius = Math.abs(this.radius) * Math.max(x, y, z);
    checkSizes('radius', radius);
    return roundGeometry(rapier3D(), Vector3.Scale(this.center, scale), radius);
  }
}

/** A cylinder with round ends. */
export class CapsuleCollider extends builtIn(Collider, {
  name: 'CapsuleCollider',
  classId: 136,
  columns: 'first',
  properties: {
    /** Its middle, in local space. */
    center: vector3(),
    /** Its radius, in local space. */
    radius: float(0.5),
    /** Its length with both ends, in local space. */
    height: float(1),
    /** The axis of its length: 0 for x, 1 for y, 2 for z. */
    direction: int(1),
  },
}) {
  $added(): void {
    const bounds = drawnBounds(this);
    if (!bounds) return;
    const { x, y, z } = bounds.extents;
    Object.assign(this, { center: bounds.center, radius: Math.max(x, z), height: 2 * y });
  }

  override $geometry(scale: Vector3): Geometry {
    return capsuleOf(this.center, this.radius, this.height, this.direction, scale);
  }
}
