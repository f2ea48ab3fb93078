import type { BitecsLink } from '../bitecs/link.js';
import type { Bitset } from '../storage/bitset.js';
import type { Storage } from '../storage/storage.js';
import { IdIndex } from './id-index.js';

/** bitecs has 24 bits for an id. */
const entityLimit = 16_000_000;

/** Makes and destroys entities. An entity's id is its row in every column. */
export class Entities {
  readonly ids = new IdIndex();
  readonly alive: Bitset;
  /** The entities that systems see. */
  readonly active: Bitset;
  /** How often each row has changed owner. bitecs's own id versioning loses live entities, so it is off. */
  generation!: Uint32Array;
  /** One more than the highest id handed out. Row 0 is never an entity. */
  end = 1;
  count = 0;
  /** Told of each entity just before it is destroyed. */
  readonly onDestroy: ((entity: number) => void)[] = [];
  /** There is none until the program reaches for bitecs. */
  link: BitecsLink | undefined = undefined;
  readonly #storage: Storage;
  /** Ids that cannot be reused yet, as a running system's list or a call of `keepingIds` may name them. */
  readonly #retired: number[] = [];
  #keepers = 0;
  #bornUnderSystem = 0;

  constructor(storage: Storage) {
    this.#storage = storage;
    this.alive = storage.createBitset();
    this.active = storage.createBitset();
    storage.createTable([Uint32Array]).bind(([generation]) => {
      this.generation = generation as Uint32Array;
    });
  }

  /** A live entity that is not active yet. */
  create(): number {
    if (this.end >= entityLimit) this.#checkLimit(1);
    const entity = this.ids.add();
    this.adopt(entity);
    return entity;
  }

  /** Makes an entity of an id that has just been added to the index. */
  adopt(entity: number): void {
    this.#makeRoomFor(entity);
    this.alive.add(entity);
    this.count++;
    if (this.#storage.pinned) this.#bornUnderSystem++;
  }

  /** A row for the engine's own use, which is no entity. */
  takeRow(): number {
    this.#checkLimit(1);
    const row = this.ids.withdraw(this.ids.add());
    this.#makeRoomFor(row);
    return row;
  }

  releaseRow(row: number): void {
    if (this.#mayReuseIds()) this.ids.free([row]);
    else this.#retired.push(row);
  }

  /** Grows the storage once for `count` entities to come. */
  reserve(count: number): void {
    this.#checkLimit(count);
    this.#storage.reserve(this.end + count - this.ids.freeCount);
  }

  isAlive(entity: number): boolean {
    return (entity | 0) === entity && entity > 0 && entity < this.end && this.alive.has(entity);
  }

  /** Runs no user code, so call `link.announceRemoval` before it and `link.notifyObservers` after. */
  destroy(entity: number): void {
    const { onDestroy } = this;
    for (let i = 0; i < onDestroy.length; i++) onDestroy[i](entity);
    this.link?.forget(entity);
    // bitecs's removeEntity may have withdrawn the id already.
    if (this.link && !this.ids.has(entity)) this.releaseRow(entity);
    else if (this.#mayReuseIds()) this.ids.remove(entity);
    else this.#retired.push(this.ids.withdraw(entity));
    const { bitsets } = this.#storage;
    for (let i = 0; i < bitsets.length; i++) if (bitsets[i].has(entity)) bitsets[i].delete(entity);
    this.generation[entity]++;
    this.count--;
  }

  /** No id that `work` frees is reused before it returns. */
  keepingIds(work: () => void): void {
    this.#keepers++;
    try {
      work();
    } finally {
      this.#keepers--;
      this.#freeRetired();
    }
  }

  /** Frees the rows of the entities that a system removed, and leaves room for it to add more without growth. */
  afterSystem(): void {
    this.#freeRetired();
    if (this.#bornUnderSystem > 0)
      this.reserve(Math.min(Math.min(2 * this.#bornUnderSystem, this.end >> 1) + 64, entityLimit - this.end));
    this.#bornUnderSystem = 0;
  }

  #mayReuseIds(): boolean {
    return !this.#storage.pinned && this.#keepers === 0;
  }

  #freeRetired(): void {
    if (this.#retired.length === 0 || !this.#mayReuseIds()) return;
    this.ids.free(this.#retired);
    this.#retired.length = 0;
  }

  #checkLimit(newRows: number): void {
    if (this.end + newRows - this.ids.freeCount <= entityLimit) return;
    throw new RangeError(
      `A world has room for ${entityLimit} entities, and this one has ${this.count}, so it cannot take ${newRows} more. Destroy some, or use several worlds.`,
    );
  }

  #makeRoomFor(entity: number): void {
    if (entity < this.end) return;
    this.#storage.reserve(entity + 1);
    this.end = entity + 1;
  }
}
