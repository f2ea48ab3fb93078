import { Bitset } from './bitset.js';
import { type LaneType, Table } from './table.js';

/** A world's one allocator. All its tables and bitsets have the same number of rows, and grow together. */
export class Storage {
  /** Rows in every table, not counting its spare ones; a multiple of 64. */
  capacity = 256;
  /** Whether new buffers are SharedArrayBuffers. */
  shared = false;
  /** True while a system runs: its views must stay valid, and no row may change owner. */
  pinned = false;
  readonly bitsets: Bitset[] = [];
  readonly #tables: Table[] = [];
  #grewWhilePinned = false;

  readonly allocate = (bytes: number): ArrayBufferLike =>
    this.shared ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes);

  createTable(types: readonly LaneType[], { exposed = false } = {}): Table {
    const table = new Table(types, exposed, this.allocate);
    table.grow(this.capacity, false);
    this.#tables.push(table);
    return table;
  }

  /** A set that an entity leaves by itself when it is destroyed. */
  createBitset(): Bitset {
    const bitset = new Bitset(this.capacity);
    this.bitsets.push(bitset);
    return bitset;
  }

  /** Makes sure that there are at least `rows` rows. */
  reserve(rows: number): void {
    if (rows <= this.capacity) return;
    // Doubling is quick while the world is small; later, unused rows are what costs.
    const grown = this.capacity * (this.capacity < 16384 ? 2 : 1.25);
    this.capacity = Math.ceil(Math.max(rows, grown) / 64) * 64;
    this.#grewWhilePinned = this.pinned;
    for (const table of this.#tables) table.grow(this.capacity, this.pinned);
    for (const bitset of this.bitsets) bitset.grow(this.capacity);
  }

  /** Moves the columns that systems see into shared memory. Not for use while pinned. */
  share(): void {
    if (this.shared) return;
    this.shared = true;
    for (const table of this.#tables) if (table.exposed) table.move();
  }

  unpin(): void {
    this.pinned = false;
    if (this.#grewWhilePinned) for (const table of this.#tables) table.settle();
    this.#grewWhilePinned = false;
  }
}
