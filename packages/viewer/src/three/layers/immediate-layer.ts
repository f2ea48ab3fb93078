import * as THREE from 'three';
import type { MeshDraws } from '#components';
import { isAlive } from '#facade';
import { type ReadonlyMatrix4x4, type ReadonlyVector3, Vector3 } from '#math';
import type { DrawnShape } from '#services';
import { type Assets, noEntity } from '../assets/assets.js';
import { lookOf } from '../assets/surfaces.js';
import { elementsOf, linearColor } from '../conversions.js';
import { outlineOf } from './mesh-layer.js';
import { vertexColorOf } from './quad-mesh.js';

/** Pairs of points. */
function outlines(): Record<'cube' | 'sphere', Vector3[]> {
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

/** Draws what lasts for one frame: gizmos, debug lines and `Graphics.DrawMesh`. It is all made anew each time. */
export class ImmediateLayer {
  readonly root = new THREE.Group();
  readonly #assets: Assets;
  readonly #outlines = outlines();
  readonly #solids = { cube: new THREE.BoxGeometry(), sphere: new THREE.SphereGeometry(1, 16, 10) };
  readonly #materials = new Map<string, THREE.Material>();
  readonly #disposables: { dispose(): void }[] = [];

  constructor(assets: Assets) {
    this.#assets = assets;
  }

  update(shapes: readonly DrawnShape[], { latest }: MeshDraws): void {
    this.#clear();
    if (shapes.length > 0) this.#addShapes(shapes);
    for (const { mesh, material, matrices } of latest) {
      if (!isAlive(mesh)) continue;
      const look = lookOf(material, null);
      const map = this.#assets.textures.get(this.#assets.use(noEntity, look.texture));
      for (const shape of this.#assets.geometries.get(this.#assets.use(noEntity, mesh), false)) {
        const surface = this.#assets.surfaces.forShape(look, map, shape);
        if (shape.kind === 'triangles')
          this.#addInstances(
            shape.geometry,
            surface,
            matrices.map((matrix) => ({ matrix, color: look.color })),
          );
        else
          for (const matrix of matrices)
            this.root.add(
              Object.assign(outlineOf(shape, surface), {
                matrix: threeMatrix(matrix),
                matrixAutoUpdate: false,
                matrixWorldNeedsUpdate: true,
              }),
            );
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
    this.#assets.release(noEntity);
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
      else if (shape.wire)
        addPoints(
          this.#outlines[shape.kind].map((point) => shape.matrix.MultiplyPoint3x4(point)),
          shape,
          true,
        );
      else {
        const key = `${shape.kind} ${opacityOf(shape)}`;
        if (!solids.get(key)?.push(shape)) solids.set(key, [shape]);
      }
    }
    for (const [index, { positions, colors }] of lines.entries())
      if (positions.length > 0) this.#addLines(positions, colors, index === 1);
    for (const list of solids.values()) {
      const opacity = opacityOf(list[0]);
      const material = this.#material(
        `solid ${opacity}`,
        () => new THREE.MeshBasicMaterial({ opacity, transparent: true, depthWrite: opacity === 1 }),
      );
      this.#addInstances(this.#solids[list[0].kind], material, list).renderOrder = Number.MAX_SAFE_INTEGER - 1;
    }
  }

  #addLines(positions: number[], colors: number[], depthTest: boolean): void {
    const geometry = new THREE.BufferGeometry()
      .setAttribute('position', new THREE.Float32BufferAttribute(positions, 3))
      .setAttribute('color', new THREE.Float32BufferAttribute(colors, 4));
    // A script may draw a line to infinity, whose sphere three.js could not work out.
    geometry.boundingSphere = new THREE.Sphere();
    const material = this.#material(
      `lines ${depthTest}`,
      () => new THREE.LineBasicMaterial({ vertexColors: true, transparent: true, depthTest }),
    );
    this.root.add(
      Object.assign(new THREE.LineSegments(geometry, material), {
        frustumCulled: false,
        renderOrder: Number.MAX_SAFE_INTEGER,
      }),
    );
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

  #material(key: string, make: () => THREE.Material): THREE.Material {
    const material = this.#materials.get(key) ?? make();
    this.#materials.set(key, material);
    return material;
  }
}

function opacityOf({ color }: DrawnShape): number {
  return Math.min(Math.round(color.a * 16) / 16, 1);
}

function threeMatrix(matrix: ReadonlyMatrix4x4): THREE.Matrix4 {
  return new THREE.Matrix4().fromArray(elementsOf(matrix));
}
