import {
  BoundQuery,
  type Core,
  Frame,
  type QueryTerms,
  type SpatialColumns,
  SpatialIndex,
  type SpatialIndexOptions,
  type SystemFrame,
  type SystemPlacement,
  type SystemQuery,
} from '#ecs-core';
import { currentEngine, Transform } from '#facade';

/** Which objects `trackPositions` indexes, and when. Its default phase is 'PreUpdate'. */
export interface TrackedPositions extends SystemPlacement, SystemQuery<QueryTerms>, SpatialIndexOptions {}

/**
 * An index of the world positions of the objects that match a query, by entity id. A system of the given name, in the
 * current world, rebuilds it in every frame.
 */
export function trackPositions(options: TrackedPositions): SpatialIndex {
  const { core } = currentEngine();
  const { name, before, after, query = {}, without } = options ?? {};
  if (typeof options !== 'object' || typeof name !== 'string' || Object(query) !== query || Array.isArray(query)) {
    throw new TypeError(`trackPositions needs a name and a query, as in { name: 'sheep', query: { sheep: Sheep } }.`);
  }
  const index = new SpatialIndex(options);
  const positions = new WorldPositions(core);
  const bound = new BoundQuery(
    core,
    { name, query: { ...query, $transform: Transform }, without },
    { readsOnly: true },
  );
  const build = ({ entities }: SystemFrame) => index.build(entities, positions.of(entities));
  const phase = options.phase ?? ((before ?? after) === undefined ? 'PreUpdate' : undefined);
  core.loop.add({ name, phase, before, after, run: () => bound.run(build) });
  return index;
}

class WorldPositions {
  readonly #core: Core;
  #copy = columnsOf(0);

  constructor(core: Core) {
    this.#core = core;
  }

  /** Roots need no copy: their local positions are their world positions. */
  of(entities: Int32Array): SpatialColumns {
    const { hierarchy, poses, worldPoses, storage } = this.#core;
    if (areRoots(entities, hierarchy.parent)) {
      const { px, py, pz } = poses.lanesOf(0);
      return { x: px, y: py, z: pz };
    }
    if (this.#copy.x.length < storage.capacity) this.#copy = columnsOf(storage.capacity);
    const { x, y, z } = this.#copy;
    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i];
      const at = worldPoses.resolve(entity) + Frame.position;
      x[entity] = worldPoses.frames[at];
      y[entity] = worldPoses.frames[at + 1];
      z[entity] = worldPoses.frames[at + 2];
    }
    return this.#copy;
  }
}

function areRoots(entities: Int32Array, parent: Int32Array): boolean {
  for (let i = 0; i < entities.length; i++) if (parent[entities[i]] > 0) return false;
  return true;
}

function columnsOf(rows: number) {
  return { x: new Float32Array(rows), y: new Float32Array(rows), z: new Float32Array(rows) };
}
