import type * as THREE from 'three';
import { Mesh, type Sprite, Texture } from '#components';
import { type EngineObject, isAlive } from '#facade';
import { Color } from '#math';
import { Geometries } from './geometries.js';
import { Materials } from './materials.js';
import { Textures } from './textures.js';

/** The owner of the assets that `Graphics.DrawMesh` uses, which belong to no entity. */
export const noEntity = 0;

/** The three.js counterparts of a world's meshes, materials and textures, and which entities use each. */
export class Assets {
  readonly materials = new Materials();
  readonly textures: Textures;
  readonly geometries: Geometries;
  readonly #users = new Map<EngineObject, Set<number>>();
  readonly #usedBy: (EngineObject[] | undefined)[] = [];
  readonly #loaded: EngineObject[] = [];

  constructor(warn: (message: string) => void) {
    const warned = new Set<string>();
    const warnOnce = (message: string) => warned.has(message) || (warned.add(message) && warn(message));
    this.textures = new Textures((texture) => this.#loaded.push(texture), warnOnce);
    this.geometries = new Geometries((mesh) => this.#loaded.push(mesh), warnOnce);
  }

  /** Notes that an entity must be drawn again when this changes. */
  use<T extends EngineObject | null>(entity: number, asset: T): T {
    if (!asset) return asset;
    const users = this.#users.get(asset) ?? new Set();
    if (users.has(entity)) return asset;
    this.#users.set(asset, users.add(entity));
    while (this.#usedBy.length <= entity) this.#usedBy.push(undefined);
    this.#usedBy[entity] = [...(this.#usedBy[entity] ?? []), asset];
    return asset;
  }

  /** A sprite is invisible until its image has loaded. If that fails, each sprite of the sheet gets a plain colour. */
  forSprite(entity: number, { texture, rect }: Sprite): { material: THREE.Material; tint: Color } {
    const map = this.textures.get(this.use(entity, texture));
    let tint = map || !isAlive(texture) ? Color.white : Color.clear;
    if (this.textures.hasFailed(texture))
      tint = rect.x + rect.y === 0 ? Color.white : Color.HSVToRGB((0.0113 * rect.x + 0.0271 * rect.y) % 1, 0.45, 0.7);
    return { material: this.materials.flat(map), tint };
  }

  release(entity: number): void {
    const used = this.#usedBy[entity];
    if (!used) return;
    for (const asset of used) {
      const users = this.#users.get(asset);
      if (users?.delete(entity) && users.size === 0) this.#users.delete(asset);
    }
    this.#usedBy[entity] = undefined;
  }

  /** Updates the assets that have changed or finished loading, and adds the entities that use them to `stale`. */
  refresh(changed: readonly EngineObject[], stale: Set<number>): void {
    const loaded = this.#loaded.splice(0);
    for (const asset of [...changed, ...loaded]) {
      if (asset instanceof Mesh) this.geometries.forget(asset);
      if (asset instanceof Texture && !loaded.includes(asset) && this.textures.refresh(asset)) {
        const kept = this.#users.has(asset) && this.textures.get(asset);
        if (kept) this.materials.refreshCopiesOf(kept);
      } else for (const entity of this.#users.get(asset) ?? []) stale.add(entity);
    }
    stale.delete(noEntity);
  }

  /** Frees what nothing under `root` uses. With no root, that is everything. */
  disposeUnused(root?: THREE.Object3D): void {
    const materials = new Set<THREE.Material>();
    root?.traverse((object) => {
      for (const material of [(object as THREE.Mesh).material ?? []].flat()) materials.add(material);
    });
    const isUsed = (asset: EngineObject) => root !== undefined && this.#users.has(asset);
    this.materials.disposeUnused(materials);
    this.textures.disposeUnused(isUsed);
    this.geometries.disposeUnused(isUsed);
  }
}
