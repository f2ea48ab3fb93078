import { Entries, entrySize } from './entries.js';

/** A binary min-heap of entries. No two have the same order, so those due together come out as they went in. */
export class DelayHeap extends Entries {
  override push(due: number, order: number, value: number): void {
    super.push(due, order, value);
    this.#siftUp(this.length - 1, due, order, value);
  }

  /** Moves the entries due by `now` to `target`, earliest first. */
  popDue(now: number, target: Entries): void {
    const { cells } = this;
    while (this.length > 0 && cells[0] <= now) {
      target.push(cells[0], cells[1], cells[2]);
      const last = --this.length * entrySize;
      // The last entry nearly always belongs near the bottom, so it is quicker to go all the way down and come back.
      if (last > 0) this.#siftUp(this.#siftHoleDown(), cells[last], cells[last + 1], cells[last + 2]);
    }
  }

  /** Moves the hole at the top down to a leaf, and returns where that is. */
  #siftHoleDown(): number {
    const { cells, length } = this;
    let hole = 0;
    for (let child = 1; child < length; child = 2 * hole + 1) {
      if (child + 1 < length && this.isBefore(child + 1, cells[child * entrySize], cells[child * entrySize + 1]))
        child++;
      this.#move(child, hole);
      hole = child;
    }
    return hole;
  }

  #siftUp(from: number, due: number, order: number, value: number): void {
    let hole = from;
    while (hole > 0 && !this.isBefore((hole - 1) >> 1, due, order)) {
      this.#move((hole - 1) >> 1, hole);
      hole = (hole - 1) >> 1;
    }
    this.write(hole, due, order, value);
  }

  #move(from: number, to: number): void {
    const at = from * entrySize;
    this.write(to, this.cells[at], this.cells[at + 1], this.cells[at + 2]);
  }
}
