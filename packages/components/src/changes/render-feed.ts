import type { ColumnStore } from '#ecs-core';
import { type Engine, type EngineObject, extendsClass, isAlive } from '#facade';
import type { World } from '#world';
import type { Mesh } from '../meshes/mesh.js';
import { MeshFilter } from '../meshes/mesh-filter.js';
import { MeshRenderer, SkinnedMeshRenderer } from '../renderers/mesh-renderer.js';
import { Renderer } from '../renderers/renderer.js';
import { ColumnWatch } from './column-watch.js';
import { Pending, RenderChanges } from './render-changes.js';

/** What has changed since the last `take`. Moves are not in it: they are in `world.matrices()`. */
export interface TakenChanges {
  /** Entities whose renderers or tiles came, went or changed. Ask `drawablesOf` about each. */
  readonly entities: number[];
  /** Meshes, materials and textures, destroyed ones included. */
  readonly assets: EngineObject[];
}

/** One thing to draw at an entity's matrix. */
export interface Drawable {
  /** For a spawned row it is a stand-in on no object, of which only the stored properties can be read. */
  readonly renderer: Renderer;
  /** The mesh of a MeshRenderer or a SkinnedMeshRenderer. */
  readonly mesh: Mesh | null;
}

/** Tells one consumer, such as the viewer, what to redraw. The first `take` has every renderer that was there already. */
export class RenderFeed {
  readonly #engine: Engine;
  readonly #readers: Set<Pending>;
  readonly #pending = new Pending();
  readonly #watches = new Map<ColumnStore, ColumnWatch>();

  constructor(world: World) {
    this.#engine = world.$engine;
    this.#readers = this.#engine.service(RenderChanges).readers.add(this.#pending);
    for (const entity of this.#engine.types.holdersOf(Renderer, false)) this.#pending.entities.add(entity);
  }

  get hasOtherReaders(): boolean {
    return [...this.#readers].some((reader) => reader !== this.#pending);
  }

  take(): TakenChanges {
    this.#noteRawWrites();
    return { entities: drain(this.#pending.entities), assets: drain(this.#pending.assets) };
  }

  /** The enabled renderers of an active entity. It makes no handle for a spawned row. */
  drawablesOf(entity: number): Drawable[] {
    const { entities, registry, spawner } = this.#engine;
    if (!entities.active.has(entity)) return [];
    const object = registry.existingHandle(entity);
    const models = (spawner.blueprintOf(entity)?.parts ?? []).map(
      ({ type, enabled, model }) =>
        enabled && model && Object.assign(Object.create(model), { $entity: entity, $type: type }),
    );
    const renderers =
      object?.GetComponents(Renderer).filter(({ enabled }) => enabled) ??
      models.filter((model) => model instanceof Renderer);
    const filter = object?.GetComponent(MeshFilter) ?? models.find((model) => model instanceof MeshFilter);
    return renderers
      .filter((renderer) => !renderer.forceRenderingOff)
      .map((renderer) => {
        const holder =
          renderer instanceof MeshRenderer ? filter : renderer instanceof SkinnedMeshRenderer ? renderer : null;
        const mesh = holder?.sharedMesh;
        return { renderer, mesh: isAlive(mesh) ? mesh : null };
      });
  }

  /** Stops collecting. */
  dispose(): void {
    this.#readers.delete(this.#pending);
  }

  /** Only a class that a system, `world.columns` or bitecs has named can have had its columns written. */
  #noteRawWrites(): void {
    const { core, entities } = this.#engine;
    for (const { key, stores } of core.terms.known.values()) {
      for (const store of extendsClass(key, Renderer) ? stores : [])
        if (!this.#watches.has(store)) this.#watches.set(store, new ColumnWatch());
    }
    for (const [{ table }, watch] of this.#watches) watch.collect(table.lanes, entities.end, this.#pending.entities);
  }
}

function drain<T>(set: Set<T>): T[] {
  const items = [...set];
  if (items.length > 0) set.clear();
  return items;
}
