import { type Engine, type EngineObject, engineOf, entityOf } from '#facade';
import type { Tilemap } from '../tilemaps/tilemap.js';

/** What one reader has not taken yet. */
export class Pending {
  readonly entities = new Set<number>();
  readonly assets = new Set<EngineObject>();
}

/** Passes a world's changes to its `RenderFeed`s. If there is none, nothing is stored. */
export class RenderChanges {
  readonly readers = new Set<Pending>();
  /** Told at once whenever the shape of a tilemap's cells may have changed. */
  readonly onTilesChanged: ((tilemap: Tilemap) => void)[] = [];

  constructor(engine: Engine) {
    engine.spawner.onRowChanged = (entity) => this.noteEntity(entity);
  }

  noteEntity(entity: number): void {
    if (this.readers.size > 0) for (const reader of this.readers) reader.entities.add(entity);
  }

  noteTiles(tilemap: Tilemap): void {
    this.noteEntity(entityOf(tilemap));
    for (const listener of this.onTilesChanged) listener(tilemap);
  }
}

export function changesOf(object: EngineObject): RenderChanges {
  return engineOf(object).service(RenderChanges);
}
