import { addEntity, type World as BitecsWorld, createWorld } from 'bitecs';
import type { Bitset } from '../storage/bitset.js';
import type { Storage } from '../storage/storage.js';
import { ParkedIds } from './parked-ids.js';

/** bitecs keeps its entities in a Map, which V8 ends at 2^24 entries. */
const entityLimit = 16_000_000;

/**
 * Hands out entity ids. They come from bitecs, but a destroyed entity is parked and reused instead of given back:
 * a structural call in bitecs costs a microsecond or more, and gets slower when one id is reused in a loop.
 */
export class Entities {
  readonly bitecs: BitecsWorld = createWorld();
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
  /** True while bitecs is making an entity for us, and not for a user. */
  taking = false;
  readonly #storage: Storage;
  readonly #parked = new ParkedIds();
  /** Destroyed under a running system, whose list still names them. */
  readonly #retired: number[] = [];
  /** Ids that a user has given back to bitecs, and that are not ours to park. */
  readonly #disowned = new Set<number>();
  /** Those of them that a running system's list may still name. */
  readonly #disownedUnderSystem = new Set<number>();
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
    const entity = this.takeRow();
    this.alive.add(entity);
    this.count++;
    if (this.#storage.pinned) this.#bornUnderSystem++;
    return entity;
  }

  /** Takes on an entity that a user made in bitecs. */
  adopt(entity: number): void {
    this.#makeRoomFor(entity);
    this.alive.add(entity);
    this.active.add(entity);
    this.count++;
  }

  /** A row for the engine's own use, which is no live entity. */
  takeRow(): number {
    return this.#parked.take() ?? this.#takeFromBitecs();
  }

  releaseRow(row: number): void {
    if (this.#disowned.size > 0 && this.#disowned.delete(row)) return;
    if (this.#storage.pinned) this.#retired.push(row);
    else this.#parked.park(row);
  }

  /** Grows the storage once for `count` entities to come. */
  reserve(count: number): void {
    this.#checkLimit(count - this.#parked.length);
    this.#storage.reserve(this.end + count - this.#parked.length);
  }

  isAlive(entity: number): boolean {
    return (entity | 0) === entity && entity > 0 && entity < this.end && this.alive.has(entity);
  }

  destroy(entity: number): void {
    const { onDestroy } = this;
    for (let i = 0; i < onDestroy.length; i++) onDestroy[i](entity);
    const { bitsets } = this.#storage;
    for (let i = 0; i < bitsets.length; i++) if (bitsets[i].has(entity)) bitsets[i].delete(entity);
    this.generation[entity]++;
    this.count--;
    this.releaseRow(entity);
  }

  /** Call after a system. Frees the rows that it gave up, and leaves room so that its next births need no growth. */
  parkRetired(): void {
    const retired = this.#retired;
    while (retired.length > 0) this.#parked.park(retired.pop() as number);
    if (this.#disownedUnderSystem.size > 0) this.#disownedUnderSystem.clear();
    if (this.#bornUnderSystem > 0)
      this.reserve(Math.min(Math.min(2 * this.#bornUnderSystem, this.end >> 1) + 64, entityLimit - this.end));
    this.#bornUnderSystem = 0;
  }

  /** Gives up an id that a user is removing from bitecs. A live entity must be destroyed next. */
  disown(entity: number): void {
    if (this.#storage.pinned) this.#disownedUnderSystem.add(entity);
    if (this.isAlive(entity)) this.#disowned.add(entity);
    else if (this.#retired.includes(entity)) this.#retired.splice(this.#retired.indexOf(entity), 1);
    else this.#parked.remove(entity);
  }

  /** bitecs's `addEntity`, for us. */
  takeId(): number {
    this.taking = true;
    const entity = addEntity(this.bitecs);
    this.taking = false;
    return entity;
  }

  #takeFromBitecs(): number {
    this.#checkLimit(1);
    let entity = this.takeId();
    for (; this.#disownedUnderSystem.size > 0 && this.#disownedUnderSystem.delete(entity); entity = this.takeId()) {
      this.#retired.push(entity);
    }
    this.#makeRoomFor(entity);
    return entity;
  }

  #checkLimit(newRows: number): void {
    if (this.end + newRows <= entityLimit) return;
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
