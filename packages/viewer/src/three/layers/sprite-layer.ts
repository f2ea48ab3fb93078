import type * as THREE from 'three';
import { overridesOf, type SpriteRenderer } from '#components';
import { isAlive } from '#facade';
import { mainColorOf } from '../assets/materials.js';
import { getOrCreate, idOf } from '../caching.js';
import { type Frame, Layer, renderOrderOf } from './layer.js';
import { type Quad, QuadMesh, vertexColorOf } from './quad-mesh.js';
import { quadsOf } from './sprite-quads.js';

interface Item {
  readonly entity: number;
  readonly layer: number;
  readonly quads: readonly Quad[];
  readonly material: THREE.Material;
  readonly materialId: number;
  readonly color: readonly number[];
  readonly batch: SpriteBatch;
  distance: number;
}

/** The sprites of one sorting layer and order. They are drawn from far to near. */
interface SpriteBatch {
  readonly items: Set<Item>;
  readonly quads: QuadMesh;
  /** Null after an item was added or removed. */
  sorted: Item[] | null;
  isStale: boolean;
}

/** Draws SpriteRenderers, as one mesh for each place in the sorting order. */
export class SpriteLayer extends Layer {
  readonly #batches = new Map<number, SpriteBatch>();
  readonly #items = new Map<number, Item[]>();
  #cullingMask = -1;

  add(entity: number, layer: number, renderer: SpriteRenderer): void {
    const { assets } = this;
    const { sprite, sharedMaterial, color, drawMode, size, flipX, flipY } = renderer;
    if (!isAlive(sprite)) return;
    const { material, tint: ofSprite } = assets.forSprite(entity, sprite);
    const tint = isAlive(sharedMaterial)
      ? color.mul(mainColorOf(assets.use(entity, sharedMaterial), overridesOf(renderer)))
      : color;
    const batch = this.#batchAt(renderOrderOf(renderer));
    const quads = quadsOf(sprite, drawMode, size, flipX, flipY);
    const vertexColor = vertexColorOf(tint.mul(ofSprite));
    const item = { entity, layer, quads, material, materialId: idOf(material), color: vertexColor, batch, distance: 0 };
    batch.items.add(item);
    batch.sorted = null;
    this.#items.set(entity, [...(this.#items.get(entity) ?? []), item]);
  }

  remove(entity: number): void {
    for (const item of this.#items.get(entity) ?? []) {
      item.batch.items.delete(item);
      item.batch.sorted = null;
    }
    this.#items.delete(entity);
  }

  update(frame: Frame): void {
    if (this.#batches.size === 0) return;
    const { moved, cullingMask } = frame;
    const oneByOne = moved !== null && moved.length / 2 <= 1000 && cullingMask === this.#cullingMask;
    this.#cullingMask = cullingMask;
    if (oneByOne)
      for (let i = 0; i < moved.length; i += 2)
        for (const { batch } of this.#items.get(moved[i]) ?? []) batch.isStale = true;
    for (const [order, batch] of this.#batches) {
      const changed = batch.isStale || !oneByOne || !batch.sorted;
      if (batch.items.size === 0) {
        batch.quads.dispose();
        this.#batches.delete(order);
      } else if ((changed || frame.eyeMoved) && (sort(batch, frame) || changed)) build(batch, frame);
    }
  }

  entityAt({ object, faceIndex }: THREE.Intersection): number | undefined {
    let left = (faceIndex ?? 0) >> 1;
    for (const { entity, quads, layer } of [...this.#batches.values()].find(({ quads }) => quads.mesh === object)
      ?.sorted ?? []) {
      if (this.#cullingMask & (1 << layer)) left -= quads.length;
      if (left < 0) return entity;
    }
    return undefined;
  }

  dispose(): void {
    for (const { quads } of this.#batches.values()) quads.dispose();
  }

  #batchAt(order: number): SpriteBatch {
    return getOrCreate(this.#batches, order, () => {
      const quads = new QuadMesh(order);
      this.root.add(quads.mesh);
      return { items: new Set(), quads, sorted: null, isStale: true };
    });
  }
}

/** Sprites at one depth are kept together by material, which saves draw calls. */
const farFirst = (a: Item, b: Item) => b.distance - a.distance || a.materialId - b.materialId || a.entity - b.entity;

/** Sorts from far to near, and returns whether the order has changed. */
function sort(batch: SpriteBatch, { matrices, eye: { forward } }: Frame): boolean {
  batch.sorted ??= [...batch.items];
  const { sorted } = batch;
  for (const item of sorted) {
    const at = 16 * item.entity + 12;
    item.distance = matrices[at] * forward.x + matrices[at + 1] * forward.y + matrices[at + 2] * forward.z;
  }
  if (sorted.every((item, i) => i === 0 || farFirst(sorted[i - 1], item) <= 0)) return false;
  sorted.sort(farFirst);
  return true;
}

function build(batch: SpriteBatch, { matrices, cullingMask }: Frame): void {
  const shown = (batch.sorted ?? []).filter(({ layer }) => cullingMask & (1 << layer));
  batch.quads.begin(shown.reduce((count, { quads }) => count + quads.length, 0));
  for (const { entity, quads, material, color } of shown)
    for (const quad of quads) batch.quads.quad(quad, material, color, matrices, 16 * entity);
  batch.quads.end();
  batch.isStale = false;
}
