import * as THREE from 'three';
import { arraysOf, Mesh, MeshTopology, PrimitiveType } from '#components';
import { isAlive } from '#facade';
import { getOrCreate } from '../caching.js';
import { type MeshData, Models } from './models.js';

/** One submesh, ready to draw. */
export interface Submesh {
  readonly geometry: THREE.BufferGeometry;
  readonly kind: 'triangles' | 'lines' | 'points';
}

/** The three.js geometries for each of a world's meshes. */
export class Geometries {
  /** The second list is for mirrored objects, whose triangles must run the other way. */
  readonly #made = new Map<Mesh, (Submesh[] | undefined)[]>();
  /** Null while the file loads. */
  readonly #fromFiles = new WeakMap<Mesh, MeshData | null>();
  readonly #models = new Models();

  constructor(
    private readonly onLoaded: (mesh: Mesh) => void,
    private readonly warn: (message: string) => void,
  ) {}

  get(mesh: Mesh, mirrored: boolean): Submesh[] {
    const made = getOrCreate(this.#made, mesh, () => []);
    made[Number(mirrored)] ??= submeshesOf(mesh.url ? this.#fileDataOf(mesh) : dataOf(mesh), mirrored);
    return made[Number(mirrored)] as Submesh[];
  }

  forget(mesh: Mesh): void {
    for (const submesh of this.#made.get(mesh)?.flat() ?? []) submesh?.geometry.dispose();
    this.#made.delete(mesh);
  }

  /** Frees those that nothing uses. */
  disposeUnused(isUsed: (mesh: Mesh) => boolean): void {
    for (const mesh of this.#made.keys()) if (!isUsed(mesh)) this.forget(mesh);
  }

  #fileDataOf(mesh: Mesh): MeshData | null {
    if (this.#fromFiles.has(mesh)) return this.#fromFiles.get(mesh) ?? null;
    const { url } = mesh;
    const cube = dataOf(Mesh.builtIn(PrimitiveType.Cube));
    this.#fromFiles.set(mesh, null);
    void this.#models
      .read(mesh)
      .catch((error: Error) => {
        this.warn(
          `The model ${url} could not be loaded, and is drawn as a cube. ${error.message}. Export it as FBX, OBJ or glTF.`,
        );
        return cube;
      })
      .then((data) => {
        this.#fromFiles.set(mesh, data);
        if (isAlive(mesh)) this.onLoaded(mesh);
      });
    return null;
  }
}

function dataOf(mesh: Mesh): MeshData {
  const { positions, channels, subMeshes } = arraysOf(mesh);
  const attribute = (name: string) =>
    channels[name]?.values.length ? new THREE.BufferAttribute(channels[name].values, channels[name].size) : undefined;
  return {
    positions,
    normals: attribute('normal')?.array as Float32Array | undefined,
    uv: attribute('uv0'),
    colors: attribute('color'),
    subMeshes,
  };
}

function submeshesOf(data: MeshData | null, mirrored: boolean): Submesh[] {
  if (!data) return [];
  const { positions, normals, uv, colors, subMeshes } = data;
  const attributes = {
    position: new THREE.BufferAttribute(positions, 3),
    normal: normals && new THREE.BufferAttribute(normals, 3),
    uv,
    color: colors,
  };
  return subMeshes.map(({ topology, indices }) => {
    const geometry = new THREE.BufferGeometry();
    const kind = topology === MeshTopology.Points ? 'points' : topology >= MeshTopology.Lines ? 'lines' : 'triangles';
    const list = listOf(topology, indices);
    for (const [name, attribute] of Object.entries(attributes)) if (attribute) geometry.setAttribute(name, attribute);
    geometry.setIndex(new THREE.BufferAttribute(list, 1));
    if (kind === 'triangles' && !normals) geometry.computeVertexNormals();
    if (mirrored) list.reverse();
    return { geometry, kind };
  });
}

/** Quads become triangles, and a strip becomes pairs. */
function listOf(topology: MeshTopology, indices: ArrayLike<number>): Uint32Array {
  if (topology === MeshTopology.Quads)
    return Uint32Array.from(
      { length: indices.length * 1.5 },
      (_, i) => indices[4 * Math.floor(i / 6) + [0, 1, 2, 0, 2, 3][i % 6]],
    );
  if (topology === MeshTopology.LineStrip)
    return Uint32Array.from({ length: 2 * indices.length - 2 }, (_, i) => indices[(i + 1) >> 1]);
  return new Uint32Array(indices);
}
