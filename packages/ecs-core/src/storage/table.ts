/*
 * A table is a set of lanes: typed arrays indexed by entity id, cut from one buffer.
 *
 * It grows by moving to a larger buffer, because resizable buffers index three times slower. A running system holds
 * the old arrays and cannot be told. So a table that users can reach has *spare rows*, which serve for what a system
 * makes; the operating system gives them no memory until then. If they run out under a system, the table *splits*: the
 * old arrays remain in use for the rows that they have, the new ones serve the rest, and the two are merged when the
 * system returns.
 */

/** One typed array of a table, indexed by entity id. */
export type Lane = Float32Array | Float64Array | Int32Array | Uint32Array | Uint16Array | Uint8Array;

export interface LaneType {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): Lane;
}

/** Where a table's memory comes from. Buffers arrive zeroed. */
export type Allocate = (bytes: number) => ArrayBufferLike;

const cacheLine = 64;

/** How many entities one call of a system can make and still reach through the arrays that it began with. */
export const spareRows = 100_000;

export class Table {
  /** The newest arrays, which have every row unless the table is split. */
  lanes: Lane[] = [];
  /** While split, the arrays that the running system holds. */
  pinnedLanes: Lane[] = [];
  /** While split, how many rows `pinnedLanes` has; otherwise 0. */
  pinnedRows = 0;
  /** While split, whether the system has written through arrays that span both parts. */
  hasSpanningWrites = false;
  /** The rows that may be in use. */
  #rows = 0;
  #isHandedOut = false;
  readonly #listeners: ((lanes: Lane[]) => void)[] = [];

  constructor(
    readonly types: readonly LaneType[],
    /** Whether systems and jobs can ask for these lanes. */
    readonly exposed: boolean,
    readonly allocate: Allocate,
  ) {}

  /** The arrays that hold the entity's row. */
  lanesOf(entity: number): Lane[] {
    return entity < this.pinnedRows ? this.pinnedLanes : this.lanes;
  }

  /** Calls `listener` now, and whenever the arrays are replaced. */
  bind(listener: (lanes: Lane[]) => void): void {
    this.#listeners.push(listener);
    listener(this.lanes);
  }

  /** Call before users get the lanes. The first call replaces them. */
  handOut(): void {
    if (this.#isHandedOut) return;
    this.#isHandedOut = true;
    this.move();
  }

  grow(rows: number, underSystem: boolean): void {
    const isHeld = underSystem && this.#isHandedOut;
    if (!isHeld || rows > this.lanes[0]?.length) this.move(rows, isHeld);
    this.#rows = rows;
  }

  /** Copies the table into a new buffer. If a system holds the old one, that splits the table. */
  move(rows = this.#rows, isHeld = false): void {
    const old = this.lanes;
    this.lanes = cutLanes(this.types, this.#isHandedOut ? rows + spareRows : rows, this.allocate);
    this.#copyFrom(old);
    if (isHeld && this.pinnedRows === 0) {
      this.pinnedLanes = old;
      this.pinnedRows = old[0].length;
    } else this.#retire(old);
    this.#announce();
  }

  /** Call when a system that grew the world has returned. It ends a split, and makes up for the spare rows it took. */
  settle(): void {
    if (this.pinnedRows > 0) {
      this.#copyFrom(this.pinnedLanes);
      this.#retire(this.pinnedLanes);
      this.pinnedLanes = [];
      this.pinnedRows = 0;
      this.hasSpanningWrites = false;
      this.#announce();
    }
    if (this.#isHandedOut && this.lanes[0]?.length < this.#rows + spareRows) this.move();
  }

  #copyFrom(source: Lane[]): void {
    for (let i = 0; i < source.length; i++) this.lanes[i].set(source[i].subarray(0, this.#rows));
  }

  /** Fills old arrays with NaN, so that a stale view is noticed. Detaching would slow every typed array in the process. */
  #retire(lanes: Lane[]): void {
    if (this.exposed) for (const lane of lanes) lane.fill(Number.NaN, 0, this.#rows);
  }

  #announce(): void {
    for (const listener of this.#listeners) listener(this.lanes);
  }
}

function cutLanes(types: readonly LaneType[], rows: number, allocate: Allocate): Lane[] {
  // The extra line staggers the lanes, so that one row's cells do not compete for the same cache set.
  const sizes = types.map((type) => (Math.ceil((rows * type.BYTES_PER_ELEMENT) / cacheLine) + 1) * cacheLine);
  const buffer = allocate(sizes.reduce((sum, size) => sum + size, 0));
  let offset = 0;
  return types.map((type, i) => {
    const lane = new type(buffer, offset, rows);
    offset += sizes[i];
    return lane;
  });
}
