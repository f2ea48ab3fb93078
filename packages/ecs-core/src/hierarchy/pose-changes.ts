import type { Storage } from '../storage/storage.js';
import type { Table } from '../storage/table.js';
import type { Hierarchy } from './hierarchy.js';
import { Mark, type Poses } from './poses.js';

/**
 * Answers `hasChanged`. A write marks one node, whatever lies below it; the mark is handed down only when a
 * descendant is cleared. Writes to the raw arrays leave no mark, and are found by comparing with a copy.
 */
export class PoseChanges {
  /** How often `endRawWrites` was called. While this stays the same and nobody holds the arrays, every write has a mark. */
  rawWritesEnded = 0;
  /** The poses as last seen. Kept only in a world that has both raw writers and someone who asks about changes. */
  #lastSeen: Table | undefined;
  readonly #storage: Storage;
  readonly #hierarchy: Hierarchy;
  readonly #poses: Poses;
  #exposed = false;
  #watched = false;

  constructor(storage: Storage, hierarchy: Hierarchy, poses: Poses) {
    this.#storage = storage;
    this.#hierarchy = hierarchy;
    this.#poses = poses;
  }

  /** Call before handing out the raw arrays. */
  beginRawWrites(): void {
    this.#exposed = true;
    this.#poses.rawWriters++;
    this.#keepCopyIfNeeded();
  }

  endRawWrites(): void {
    this.#poses.rawWriters--;
    this.rawWritesEnded++;
    this.#poses.unresolve(0);
  }

  hasChanged(entity: number): boolean {
    const { marks } = this.#poses;
    for (let node = entity; node > 0; node = this.#hierarchy.parent[node]) {
      this.#noticeRawWrite(node);
      if ((marks[node] & Mark.changedTree) !== 0) return true;
    }
    return (marks[entity] & Mark.changedSelf) !== 0;
  }

  setChanged(entity: number, changed: boolean): void {
    if (changed) this.#poses.marks[entity] |= Mark.changedSelf;
    else this.#clear(entity);
  }

  /** Marks the entity if its row differs from the copy. */
  #noticeRawWrite(entity: number): void {
    if (!this.#lastSeen) return;
    const current = this.#poses.store.table.lanesOf(entity);
    const seen = this.#lastSeen.lanes;
    for (let lane = 0; lane < seen.length; lane++) {
      if (Object.is(seen[lane][entity], current[lane][entity])) continue;
      seen[lane][entity] = current[lane][entity];
      this.#poses.touch(entity);
    }
  }

  #clear(entity: number): void {
    this.#watched = true;
    this.#keepCopyIfNeeded();
    const { marks } = this.#poses;
    const { parent, firstChild, next } = this.#hierarchy;
    const path: number[] = [];
    for (let node = entity; node > 0; node = parent[node]) path.push(node);
    for (const node of path.reverse()) {
      this.#noticeRawWrite(node);
      if ((marks[node] & Mark.changedTree) === 0) continue;
      marks[node] = (marks[node] & ~Mark.changedTree) | Mark.changedSelf;
      for (let child = firstChild[node]; child !== 0; child = next[child]) marks[child] |= Mark.changedTree;
    }
    marks[entity] &= ~Mark.changedSelf;
  }

  #keepCopyIfNeeded(): void {
    if (this.#lastSeen || !this.#exposed || !this.#watched) return;
    const { types, lanes, pinnedLanes } = this.#poses.store.table;
    this.#lastSeen = this.#storage.createTable(types);
    for (const [i, seen] of this.#lastSeen.lanes.entries()) {
      seen.set(lanes[i].subarray(0, seen.length));
      seen.set(pinnedLanes[i]?.subarray(0, seen.length) ?? []);
    }
  }
}
