import { arraysOf, Mesh, MeshFilter } from '#components';
import { engineOf, isAlive } from '#facade';
import { Quaternion, Vector3 } from '#math';
import { bool, builtIn, reference, schemaAccessorsOf } from '#schema';
import { largest } from '../checks.js';
import { rapier3D } from '../rapier.js';
import { absolute, BadShape, Box, checkSizes, cornersOf, type Geometry } from '../simulation/geometry.js';
import { Collider } from './collider.js';
import { boxOf } from './shapes.js';

/** A mesh with no more vertices than this, such as a ramp, is described by them and not by its bounds. */
const fewCorners = 36;

const warnedAbout = new WeakSet<object>();

/** The shape of a mesh. After changing the mesh, assign `sharedMesh` again, as in Unity. */
export class MeshCollider extends builtIn(Collider, {
  name: 'MeshCollider',
  classId: 64,
  columns: 'first',
  properties: {
    /** Whether it is the mesh's hull, a solid. Otherwise it is a surface, which can be neither a trigger nor on a dynamic body. */
    convex: bool(),
    /** The mesh. A new collider takes its MeshFilter's. */
    sharedMesh: reference(() => Mesh).savedAs('m_Mesh'),
  },
}) {
  static {
    // Assigning the same mesh again takes up its changes.
    const { get, set } = schemaAccessorsOf(MeshCollider, 'sharedMesh');
    Object.defineProperty(MeshCollider.prototype, 'sharedMesh', {
      get,
      set(this: MeshCollider, mesh: Mesh | null) {
        set.call(this, mesh);
        this.$changed();
      },
    });
  }

  $added(): void {
    this.sharedMesh = this.GetComponent(MeshFilter)?.sharedMesh ?? null;
  }

  override $geometry(scale: Vector3, isOnDynamicBody: boolean): Geometry | null {
    const mesh = this.sharedMesh;
    if (!isAlive(mesh)) return null;
    if (!mesh.isReadable) {
      warnOnce(
        this,
        mesh,
        `is a box, because the vertices of "${mesh.url}" are not read. Use simple colliders, or a mesh made in code.`,
      );
      return boxOf(Vector3.Scale(mesh.bounds.center, scale), absolute(Vector3.Scale(mesh.bounds.size, scale)));
    }
    const isSolid = this.convex || this.isTrigger || isOnDynamicBody;
    if (isSolid && !this.convex)
      warnOnce(
        this,
        this,
        'uses the hull of its mesh, as it is a trigger or on a dynamic Rigidbody. Set its convex to true.',
      );
    return meshGeometry(mesh, scale, isSolid);
  }
}

function warnOnce(collider: Collider, subject: object, message: string): void {
  if (!warnedAbout.has(subject)) engineOf(collider).log.warning(`${collider} ${message}`, collider);
  warnedAbout.add(subject);
}

function meshGeometry(mesh: Mesh, scale: Vector3, isSolid: boolean): Geometry | null {
  const { positions, triangles } = arraysOf(mesh);
  if (positions.length === 0 || (triangles.length === 0 && !isSolid)) return null;
  const factors = [scale.x, scale.y, scale.z];
  const vertices = positions.map((value, i) => value * factors[i % 3]);
  if (!vertices.every((value) => Math.abs(value) <= largest) || triangles.some((index) => 3 * index >= vertices.length))
    throw new BadShape(`${mesh} has a vertex that is missing or not finite. Check what builds the mesh.`);
  const points = Array.from(
    { length: vertices.length / 3 },
    (_, i) => new Vector3(...vertices.subarray(3 * i, 3 * i + 3)),
  );
  const bounds = points.reduce((box, point) => box.include(point), new Box()).toBounds();
  checkSizes('mesh', ...[bounds.size.x, bounds.size.y, bounds.size.z].sort((a, b) => b - a).slice(0, 2));
  // A mirror turns the triangles inside out.
  if (scale.x * scale.y * scale.z < 0)
    for (let i = 0; i < triangles.length; i += 3) [triangles[i], triangles[i + 1]] = [triangles[i + 1], triangles[i]];
  const { ConvexPolyhedron, TriMesh, TriMeshFlags } = rapier3D();
  return {
    shape: isSolid
      ? new ConvexPolyhedron(vertices)
      : new TriMesh(vertices, triangles, TriMeshFlags.FIX_INTERNAL_EDGES_TWO_SIDED),
    position: Vector3.zero,
    rotation: Quaternion.identity,
    corners: points.length <= fewCorners ? points : cornersOf(bounds),
    margin: 0,
    thickness: Math.min(bounds.extents.x, bounds.extents.y, bounds.extents.z),
    isSurface: !isSolid,
  };
}
