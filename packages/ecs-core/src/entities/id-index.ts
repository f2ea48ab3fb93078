import { createEntityIndex, type WorldContext } from 'bitecs';

/** A smaller batch is spread too thinly over the columns for its order to matter. */
const fewestToSort = 256;
/** The place of an id that is no entity. It is past the end of any list. */
const nowhere = 2 ** 30 - 1;

/**
 * Hands out ids from bitecs's entity index, which `addEntity` and `entityExists` use too. Its `dense` lists the live
 * ids and then a stack of the free ones, and `sparse` has the place of each live id. An id may also be in neither part.
 */
export class IdIndex {
  readonly index: WorldContext['entityIndex'] = createEntityIndex();
  /** How many ids have been freed since one was taken. */
  #batch = 0;

  get freeCount(): number {
    return this.index.dense.length - this.index.aliveCount;
  }

  has(id: number): boolean {
    return this.index.sparse[id] < this.index.aliveCount;
  }

  add(): number {
    const { index } = this;
    if (this.#batch >= fewestToSort) this.#sortBatch();
    this.#batch = 0;
    const place = index.aliveCount++;
    if (place === index.dense.length) index.dense.push(++index.maxId);
    const id = index.dense[place];
    index.sparse[id] = place;
    return id;
  }

  /** Ends a live id, and puts it on top of the free ones. */
  remove(id: number): void {
    const { dense, sparse } = this.index;
    const end = --this.index.aliveCount;
    const last = dense[end];
    const place = sparse[id];
    dense[place] = last;
    sparse[last] = place;
    dense[end] = id;
    sparse[id] = nowhere;
    this.#batch++;
  }

  /** Ends a live id, which nobody gets until it is given to `free`. */
  withdraw(id: number): number {
    const { dense } = this.index;
    this.remove(id);
    const bottom = dense.pop() as number;
    if (bottom !== id) dense[this.index.aliveCount] = bottom;
    this.#batch = 0;
    return id;
  }

  /** Puts withdrawn ids on top of the free ones, the first one uppermost. Those that were there make way to the bottom. */
  free(ids: readonly number[]): void {
    const { dense, aliveCount } = this.index;
    const end = dense.length;
    for (let i = 0; i < ids.length; i++) dense.push(0);
    const moved = Math.min(ids.length, end - aliveCount);
    for (let i = 0; i < moved; i++) dense[dense.length - moved + i] = dense[aliveCount + i];
    for (let i = 0; i < ids.length; i++) dense[aliveCount + i] = ids[i];
    this.#batch += ids.length;
  }

  /** Scripts tick in the order that they were made, so with rising ids their rows are read front to back. */
  #sortBatch(): void {
    const { dense, aliveCount } = this.index;
    const count = Math.min(this.#batch, this.freeCount);
    let ordered = 1;
    while (ordered < count && dense[aliveCount + ordered - 1] < dense[aliveCount + ordered]) ordered++;
    if (ordered >= count) return;
    const sorted = new Int32Array(count);
    for (let i = 0; i < sorted.length; i++) sorted[i] = dense[aliveCount + i];
    sorted.sort();
    for (let i = 0; i < sorted.length; i++) dense[aliveCount + i] = sorted[i];
  }
}
