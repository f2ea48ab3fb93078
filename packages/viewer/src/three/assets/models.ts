import * as THREE from 'three';
import type { Mesh } from '#components';
import { getOrCreate } from '../caching.js';

/** What a geometry is made from, in Unity's axes. Each list of indices is one submesh. */
export interface MeshData {
  readonly positions: Float32Array;
  readonly normals?: Float32Array;
  readonly uv?: THREE.BufferAttribute;
  readonly colors?: THREE.BufferAttribute;
  readonly subMeshes: readonly { readonly topology: number; readonly indices: ArrayLike<number> }[];
}

/** Reads model files, each once. */
export class Models {
  readonly #files = new Map<string, Promise<THREE.Object3D>>();

  /** A named part is in its own space, as in Unity. Without a name, all parts are put together as in the file. */
  async read({ url, part, importScale, useFileScale }: Mesh): Promise<MeshData> {
    const file = await getOrCreate(this.#files, url, () => loadFile(url));
    const all = file.getObjectsByProperty('isMesh', true) as THREE.Mesh[];
    const name = THREE.PropertyBinding.sanitizeNodeName(part);
    const named = part
      ? all.find((mesh) => [mesh.name, mesh.geometry.name].some((other) => other === name || other === part))
      : undefined;
    // FBX counts in centimetres unless it says otherwise.
    const unit = useFileScale && /\.fbx$/i.test(url) ? (file.userData.unitScaleFactor ?? 1) / 100 : 1;
    const scale = importScale * unit;
    // Unity mirrors X as it imports.
    const toUnity = new THREE.Matrix4().makeScale(-scale, scale, scale);
    file.updateMatrixWorld(true);
    const alone = named ?? (all.length === 1 && part ? all[0] : undefined);
    return join(
      alone
        ? [[alone.geometry, toUnity]]
        : all.map((mesh) => [mesh.geometry, toUnity.clone().multiply(mesh.matrixWorld)]),
    );
  }
}

async function loadFile(url: string): Promise<THREE.Object3D> {
  // A model's own textures are not wanted: the renderer's materials say how it looks.
  const noTextures = Object.assign(new THREE.TextureLoader(), { load: () => new THREE.Texture() });
  if (/\.fbx$/i.test(url)) {
    const manager = new THREE.LoadingManager().addHandler(/./, noTextures);
    return new (await import('three/addons/loaders/FBXLoader.js')).FBXLoader(manager).loadAsync(url);
  }
  if (/\.obj$/i.test(url)) return new (await import('three/addons/loaders/OBJLoader.js')).OBJLoader().loadAsync(url);
  if (/\.gl(tf|b)$/i.test(url))
    return (await new (await import('three/addons/loaders/GLTFLoader.js')).GLTFLoader().loadAsync(url)).scene;
  throw new Error('It is not FBX, OBJ or glTF');
}

function join(parts: readonly (readonly [THREE.BufferGeometry, THREE.Matrix4])[]): MeshData {
  const [positions, normals, uv]: number[][] = [[], [], []];
  const lists: number[][] = [];
  for (const [source, matrix] of parts) {
    const geometry = source.index ? source.toNonIndexed() : source.clone();
    if (!geometry.hasAttribute('normal')) geometry.computeVertexNormals();
    const { position, normal, uv: coordinates } = geometry.applyMatrix4(matrix).attributes;
    const base = positions.length / 3;
    for (let i = 0; i < position.count; i++) {
      positions.push(position.getX(i), position.getY(i), position.getZ(i));
      normals.push(normal.getX(i), normal.getY(i), normal.getZ(i));
      uv.push(coordinates?.getX(i) ?? 0, coordinates?.getY(i) ?? 0);
    }
    const [second, third] = matrix.determinant() < 0 ? [2, 1] : [1, 2];
    const byMaterial = new Map<number, number[]>();
    const groups = geometry.groups.length > 0 ? geometry.groups : [{ start: 0, count: position.count }];
    for (const { start, count, materialIndex = 0 } of groups) {
      const list = getOrCreate(byMaterial, materialIndex, () => []);
      for (let i = base + start; i < base + start + count; i += 3) list.push(i, i + second, i + third);
    }
    lists.push(...byMaterial.values());
  }
  return {
    positions: new Float32Array(positions),
    normals: new Float32Array(normals),
    uv: new THREE.Float32BufferAttribute(uv, 2),
    subMeshes: lists.map((indices) => ({ topology: 0, indices })),
  };
}
