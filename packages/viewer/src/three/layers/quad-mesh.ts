import * as THREE from 'three';
import type { ReadonlyColor } from '#math';
import { linearColor } from '../conversions.js';

type Sides = readonly [left: number, bottom: number, right: number, top: number];

/** A rectangle, and then its texture coordinates. */
export type Quad = readonly [...Sides, ...Sides];

/** Red, green and blue in linear space, and opacity. */
export function vertexColorOf(color: ReadonlyColor): number[] {
  return [...linearColor(color).toArray(), color.a];
}

/** A mesh of quads, drawn in the order that they are added, with one draw call for each run of one material. */
export class QuadMesh {
  readonly mesh = new THREE.Mesh<THREE.BufferGeometry, THREE.Material[]>(new THREE.BufferGeometry(), []);
  #positions = new Float32Array(0);
  #uv = new Float32Array(0);
  #colors = new Float32Array(0);
  #corners = 0;

  constructor(renderOrder: number) {
    this.mesh.renderOrder = renderOrder;
    this.mesh.frustumCulled = false;
  }

  /** Empties it, and makes room for `count` faces. */
  begin(count: number): void {
    if (12 * count > this.#positions.length || this.#positions.length === 0) this.#allocate(Math.ceil(1.5 * count) + 1);
    const { geometry } = this.mesh;
    geometry.clearGroups();
    this.mesh.material = [];
    this.#corners = 0;
    for (const attribute of Object.values(geometry.attributes)) attribute.needsUpdate = true;
  }

  /** Starts a face. Its corners follow: lower left, lower right, upper left and upper right. */
  face(material: THREE.Material): void {
    const { geometry, material: materials } = this.mesh;
    if (materials.at(-1) === material) geometry.groups[geometry.groups.length - 1].count += 6;
    else geometry.addGroup(1.5 * this.#corners, 6, materials.push(material) - 1);
  }

  corner(x: number, y: number, z: number, u: number, v: number, color: readonly number[]): void {
    const at = this.#corners++;
    this.#positions[3 * at] = x;
    this.#positions[3 * at + 1] = y;
    this.#positions[3 * at + 2] = z;
    this.#uv[2 * at] = u;
    this.#uv[2 * at + 1] = v;
    for (let i = 0; i < 4; i++) this.#colors[4 * at + i] = color[i];
  }

  /** Adds a rectangle in the XY plane of the matrix that starts at `m[at]`. */
  quad(quad: Quad, material: THREE.Material, color: readonly number[], m: ArrayLike<number>, at: number): void {
    this.face(material);
    for (let corner = 0; corner < 4; corner++) {
      const side = 2 * (corner & 1);
      const level = 1 + (corner & 2);
      const x = quad[side];
      const y = quad[level];
      this.corner(
        m[at] * x + m[at + 4] * y + m[at + 12],
        m[at + 1] * x + m[at + 5] * y + m[at + 13],
        m[at + 2] * x + m[at + 6] * y + m[at + 14],
        quad[4 + side],
        quad[4 + level],
        color,
      );
    }
  }

  /** Call after the last face. */
  end(): void {
    // three.js sorts by the centre, and casts rays only within the radius.
    this.mesh.geometry.boundingSphere = new THREE.Sphere(new THREE.Vector3().fromArray(this.#positions), Infinity);
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.mesh.geometry.dispose();
  }

  #allocate(count: number): void {
    const corners = [0, 2, 3, 0, 3, 1];
    const indices = new Uint32Array(6 * count).map((_, i) => 4 * Math.floor(i / 6) + corners[i % 6]);
    this.mesh.geometry.dispose();
    this.#positions = new Float32Array(12 * count);
    this.#uv = new Float32Array(8 * count);
    this.#colors = new Float32Array(16 * count);
    this.mesh.geometry = new THREE.BufferGeometry()
      .setAttribute('position', new THREE.BufferAttribute(this.#positions, 3))
      .setAttribute('uv', new THREE.BufferAttribute(this.#uv, 2))
      .setAttribute('color', new THREE.BufferAttribute(this.#colors, 4))
      .setIndex(new THREE.BufferAttribute(indices, 1));
  }
}
