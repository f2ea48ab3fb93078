import type * as THREE from 'three';
import { type Renderer, StrokeRenderer, Tilemap } from '#components';
import { isAlive } from '#facade';
import { anyMoved, type Frame, Layer, placeAt, renderOrderOf } from './layer.js';
import { QuadMesh } from './quad-mesh.js';
import { buildStroke } from './stroke-mesh.js';
import { buildTiles } from './tile-mesh.js';

interface Item {
  readonly renderer: Renderer;
  readonly layer: number;
  readonly quads: QuadMesh;
  isBuilt: boolean;
}

/** Draws the renderers that each need a mesh of their own: tilemaps, lines and trails. */
export class QuadMeshLayer extends Layer {
  readonly #items = new Map<number, Item[]>();
  /** The meshes removed in this update. A line that changes is removed and added again, and so reuses its buffers. */
  readonly #spare: QuadMesh[] = [];

  add(entity: number, layer: number, renderer: Renderer): void {
    const quads = this.#spare.pop() ?? new QuadMesh(0);
    quads.mesh.renderOrder = renderOrderOf(renderer);
    if (!quads.mesh.parent) this.root.add(quads.mesh);
    this.#items.set(entity, [...(this.#items.get(entity) ?? []), { renderer, layer, quads, isBuilt: false }]);
  }

  remove(entity: number): void {
    for (const { quads } of this.#items.get(entity) ?? []) this.#spare.push(quads);
    this.#items.delete(entity);
  }

  update(frame: Frame): void {
    for (const quads of this.#spare.splice(0)) quads.dispose();
    for (const [entity, items] of this.#items) for (const item of items) this.#updateItem(entity, item, frame);
  }

  entityAt({ object }: THREE.Intersection): number | undefined {
    for (const [entity, items] of this.#items) if (items.some(({ quads }) => quads.mesh === object)) return entity;
    return undefined;
  }

  dispose(): void {
    for (const items of this.#items.values()) for (const { quads } of items) quads.dispose();
  }

  #updateItem(entity: number, item: Item, frame: Frame): void {
    const { renderer, layer, quads, isBuilt } = item;
    quads.mesh.visible = (frame.cullingMask & (1 << layer)) !== 0;
    item.isBuilt = true;
    if (!isAlive(renderer)) return;
    if (renderer instanceof StrokeRenderer) {
      // Row 0 holds the identity, and a stroke is built in world space.
      if (!isBuilt) placeAt(quads.mesh, frame.matrices, 0);
      if (!isBuilt || frame.eyeMoved || anyMoved(frame)) buildStroke(quads, renderer, frame, this.assets, entity);
    } else {
      if (!isBuilt) buildTiles(quads, renderer.GetComponent(Tilemap), this.assets, entity);
      if (!isBuilt || anyMoved(frame)) placeAt(quads.mesh, frame.matrices, entity);
    }
  }
}
