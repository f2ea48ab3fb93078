import * as THREE from 'three';
import type { MeshDraws } from '#components';
import { isAlive } from '#facade';
import { type ReadonlyVector3, Vector3 } from '#math';
import type { DrawnShape } from '#services';
import { type Assets, noEntity } from '../assets/assets.js';
import { appearanceOf } from '../assets/materials.js';
import { getOrCreate } from '../caching.js';
import { linearColor, threeMatrix } from '../conversions.js';
import { placeAt } from './layer.js';
import { linesOrPointsOf } from './mesh-layer.js';
import { vertexColorOf } from './quad-mesh.js';

/** The edges of the wire gizmos, as pairs of points. */
function wireframes(): Record<'cube' | 'sphere', Vector3[]> {
  const turned = (points: number[][]) =>
    [0, 1, 2].flatMap((turn) =>
      points.map((point) => new Vector3(point[turn], point[(turn + 1) % 3], point[(turn + 2) % 3])),
    );
  const ring = Array.from({ length: 48 }, (_, i) => (((i + 1) >> 1) * Math.PI) / 12);
  return {
    cube: turned([-0.5, 0.5].flatMap((x) => [-0.5, 0.5].flatMap((y) => [-0.5, 0.5].map((z) => [x, y, z])))),
    sphere: turned(ring.map((angle) => [Math.cos(angle), Math.sin(angle), 0])),
  };
}

/** Draws what lasts for one frame: gizmos, debug lines and `Graphics.DrawMesh`. All of it is rebuilt in each update. */
export class ImmediateLayer {
  readonly root = new THREE.Group();
  readonly #wireframes = wireframes();
  readonly #solids = { cube: new THREE.BoxGeometry(), sphere: new THREE.SphereGeometry(1, 16, 10) };
  readonly #materials = new Map<string, THREE.Material>();
  readonly #disposables: { dispose(): void }[] = [];

  constructor(private readonly assets: Assets) {}

  update(shapes: readonly DrawnShape[], { latest }: MeshDraws): void {
    this.#clear();
    if (shapes.length > 0) this.#addShapes(shapes);
    for (const { mesh, material, matrices } of latest) {
      if (!isAlive(mesh)) continue;
      const appearance = appearanceOf(material, null);
      const instances = matrices.map((matrix) => ({ matrix, color: appearance.color }));
      const map = this.assets.textures.get(this.assets.use(noEntity, appearance.texture));
      for (const shape of this.assets.geometries.get(this.assets.use(noEntity, mesh), false)) {
        const surface = this.assets.materials.forSubmesh(appearance, map, shape);
        if (shape.kind === 'triangles') this.#addInstances(shape.geometry, surface, instances);
        else
          for (const matrix of matrices)
            this.root.add(placeAt(linesOrPointsOf(shape, surface), threeMatrix(matrix).elements, 0));
      }
    }
  }

  dispose(): void {
    this.#clear();
    for (const made of [...Object.values(this.#solids), ...this.#materials.values()]) made.dispose();
  }

  #clear(): void {
    for (const made of this.#disposables.splice(0)) made.dispose();
    this.root.clear();
    this.assets.release(noEntity);
  }

  #addShapes(shapes: readonly DrawnShape[]): void {
    const lines = [false, true].map(() => ({ positions: [] as number[], colors: [] as number[] }));
    const solids = new Map<string, Exclude<DrawnShape, { kind: 'line' }>[]>();
    const addPoints = (points: readonly ReadonlyVector3[], shape: DrawnShape, depthTest: boolean) => {
      const { positions, colors } = lines[Number(depthTest)];
      const color = vertexColorOf(shape.color);
      for (const { x, y, z } of points) {
        positions.push(x, y, z);
        colors.push(...color);
      }
    };
    for (const shape of shapes) {
      if (shape.kind === 'line') addPoints([shape.from, shape.to], shape, shape.depthTest);
      else if (shape.wire) {
        const points = this.#wireframes[shape.kind].map((point) => shape.matrix.MultiplyPoint3x4(point));
        addPoints(points, shape, true);
      } else getOrCreate(solids, `${shape.kind} ${opacityOf(shape)}`, () => []).push(shape);
    }
    for (const [index, { positions, colors }] of lines.entries())
      if (positions.length > 0) this.#addLines(positions, colors, index === 1);
    for (const list of solids.values()) {
      const opacity = opacityOf(list[0]);
      const create = () => new THREE.MeshBasicMaterial({ opacity, transparent: true, depthWrite: opacity === 1 });
      const material = getOrCreate(this.#materials, `solid ${opacity}`, create);
      this.#addInstances(this.#solids[list[0].kind], material, list).renderOrder = Number.MAX_SAFE_INTEGER - 1;
    }
  }

  #addLines(positions: number[], colors: number[], depthTest: boolean): void {
    const geometry = new THREE.BufferGeometry()
      .setAttribute('position', new THREE.Float32BufferAttribute(positions, 3))
      .setAttribute('color', new THREE.Float32BufferAttribute(colors, 4));
    // A script may draw a line to infinity, whose sphere three.js could not work out.
    geometry.boundingSphere = new THREE.Sphere();
    const create = () => new THREE.LineBasicMaterial({ vertexColors: true, transparent: true, depthTest });
    const lines = new THREE.LineSegments(geometry, getOrCreate(this.#materials, `lines ${depthTest}`, create));
    this.root.add(Object.assign(lines, { frustumCulled: false, renderOrder: Number.MAX_SAFE_INTEGER }));
    this.#disposables.push(geometry);
  }

  #addInstances(
    geometry: THREE.BufferGeometry,
    material: THREE.Material,
    items: readonly Pick<DrawnShape & { kind: 'cube' | 'sphere' }, 'matrix' | 'color'>[],
  ): THREE.InstancedMesh {
    const mesh = Object.assign(new THREE.InstancedMesh(geometry, material, items.length), { frustumCulled: false });
    for (const [i, { matrix, color }] of items.entries()) {
      mesh.setMatrixAt(i, threeMatrix(matrix));
      mesh.setColorAt(i, linearColor(color));
    }
    this.root.add(mesh);
    this.#disposables.push(mesh);
    return mesh;
  }
}

function opacityOf({ color }: DrawnShape): number {
  return Math.min(Math.round(color.a * 16) / 16, 1);
}
