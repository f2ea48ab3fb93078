import * as THREE from 'three';
import { type Material, type Mesh, overridesOf, type Renderer, ShadowCastingMode } from '#components';
import type { Submesh } from '../assets/geometries.js';
import { type Appearance, appearanceOf } from '../assets/materials.js';
import { getOrCreate, idOf } from '../caching.js';
import { linearColor } from '../conversions.js';
import { Batch, type Instance } from './batch.js';
import { anyMoved, type Frame, Layer, placeAt, renderOrderOf } from './layer.js';

/** Up to this many objects, each is checked for a change to or from a negative scale. Beyond that, only when added. */
const mirrorWatchLimit = 2000;

/** Draws MeshRenderers: triangles in batches, and the rare lines and points as an object each. */
export class MeshLayer extends Layer {
  readonly #batches = new Map<string, { readonly batch: Batch; readonly layer: number }>();
  readonly #instances: (Instance[] | undefined)[] = [];
  readonly #unbatched = new Map<number, { readonly object: THREE.Object3D; readonly layer: number }[]>();
  readonly #mirrored = new Map<number, boolean>();
  /** A cache that lasts for one update, in which many renderers may have the same material. */
  readonly #resolved = new Map<string, { appearance: Appearance; surface: THREE.Material; color: THREE.Color }>();

  add(entity: number, layer: number, renderer: Renderer, mesh: Mesh, matrices: Float32Array): void {
    const mirrored = isMirrored(matrices, entity);
    const submeshes = this.assets.geometries.get(this.assets.use(entity, mesh), mirrored);
    const materials = renderer.sharedMaterials;
    this.#mirrored.set(entity, mirrored);
    for (const [index, submesh] of submeshes.entries()) {
      // A model's submeshes are not known to its renderer, which may have too few materials.
      const material = mesh.url ? materials[Math.min(index, materials.length - 1)] : materials[index];
      if (material === undefined) break;
      const { appearance, surface, color } = this.#resolve(this.assets.use(entity, material), renderer, submesh);
      this.assets.use(entity, appearance.texture);
      if (submesh.kind !== 'triangles') this.#addUnbatched(entity, layer, linesOrPointsOf(submesh, surface), matrices);
      else {
        const instance = this.#batchFor(submesh, surface, renderer, layer).add(entity, color);
        while (this.#instances.length <= entity) this.#instances.push(undefined);
        this.#instances[entity] = [...(this.#instances[entity] ?? []), instance];
      }
    }
  }

  remove(entity: number): void {
    if (!this.#mirrored.delete(entity)) return;
    for (const instance of this.#instances[entity] ?? []) instance.batch.remove(instance);
    for (const { object } of this.#unbatched.get(entity) ?? []) object.removeFromParent();
    if (entity < this.#instances.length) this.#instances[entity] = undefined;
    this.#unbatched.delete(entity);
  }

  /** Adds the entities that must be drawn again, because they have been mirrored or no longer are. */
  findFlipped(frame: Frame, stale: Set<number>): void {
    if (!anyMoved(frame) || this.#mirrored.size > mirrorWatchLimit) return;
    for (const [entity, mirrored] of this.#mirrored)
      if (isMirrored(frame.matrices, entity) !== mirrored) stale.add(entity);
  }

  update(frame: Frame): void {
    const { matrices, moved, cullingMask } = frame;
    // Past an eighth or so, going through each batch in order is quicker than finding each entity's slots.
    const oneByOne = moved !== null && moved.length / 2 <= this.#mirrored.size / 8;
    this.#resolved.clear();
    for (const [key, { batch, layer }] of this.#batches) {
      if (batch.instances.length > 0) {
        batch.update(matrices, !oneByOne);
        batch.mesh.visible = (cullingMask & (1 << layer)) !== 0;
      } else if (this.#batches.delete(key)) batch.dispose();
    }
    if (oneByOne) {
      for (let i = 0; i < moved.length; i += 2)
        for (const instance of this.#instances[moved[i]] ?? []) instance.batch.move(instance, matrices);
    }
    for (const [entity, unbatched] of this.#unbatched) {
      for (const { object, layer } of unbatched) {
        if (anyMoved(frame)) placeAt(object, matrices, entity);
        object.visible = (cullingMask & (1 << layer)) !== 0;
      }
    }
  }

  entityAt({ object, instanceId = 0 }: THREE.Intersection): number | undefined {
    for (const { batch } of this.#batches.values())
      if (batch.mesh === object) return batch.instances[instanceId].entity;
    return undefined;
  }

  dispose(): void {
    for (const { batch } of this.#batches.values()) batch.dispose();
  }

  #resolve(material: Material | null, renderer: Renderer, submesh: Submesh) {
    const overrides = overridesOf(renderer);
    const key = `${idOf(material)} ${idOf(overrides)} ${submesh.geometry.id}`;
    return getOrCreate(this.#resolved, key, () => {
      const appearance = appearanceOf(material, overrides);
      const map = this.assets.textures.get(appearance.texture);
      const surface = this.assets.materials.forSubmesh(appearance, map, submesh);
      return { appearance, surface, color: linearColor(appearance.color) };
    });
  }

  #batchFor({ geometry }: Submesh, surface: THREE.Material, renderer: Renderer, layer: number): Batch {
    const castShadow = renderer.shadowCastingMode !== ShadowCastingMode.Off && !surface.transparent;
    const settings = {
      castShadow,
      receiveShadow: renderer.receiveShadows,
      renderOrder: surface.transparent ? renderOrderOf(renderer) : 0,
    };
    const key = `${geometry.id} ${idOf(surface)} ${layer} ${Object.values(settings)}`;
    const known = this.#batches.get(key)?.batch;
    if (known) return known;
    const batch = new Batch(geometry, surface);
    this.root.add(Object.assign(batch.mesh, settings));
    this.#batches.set(key, { batch, layer });
    return batch;
  }

  #addUnbatched(entity: number, layer: number, object: THREE.Object3D, matrices: Float32Array): void {
    this.root.add(placeAt(object, matrices, entity));
    getOrCreate(this.#unbatched, entity, () => []).push({ object, layer });
  }
}

export function linesOrPointsOf({ geometry, kind }: Submesh, surface: THREE.Material): THREE.Object3D {
  return kind === 'lines' ? new THREE.LineSegments(geometry, surface) : new THREE.Points(geometry, surface);
}

const scratch = /* @__PURE__ */ new THREE.Matrix4();

function isMirrored(matrices: Float32Array, entity: number): boolean {
  return scratch.fromArray(matrices, 16 * entity).determinant() < 0;
}
