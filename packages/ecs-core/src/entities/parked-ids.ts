/** A smaller batch is spread too thinly over the columns for its order to matter. */
const fewestToSort = 256;

/**
 * The ids that wait to be reused: a stack, except that a large batch comes back in rising order. Scripts tick in the order
 * that they were made, so their rows are then read front to back, however the last owners were picked.
 */
export class ParkedIds {
  readonly #ids: number[] = [];
  /** How many have been parked since one was taken. */
  #batch = 0;

  get length(): number {
    return this.#ids.length;
  }

  park(id: number): void {
    this.#ids.push(id);
    this.#batch++;
  }

  take(): number | undefined {
    if (this.#batch >= fewestToSort) this.#sortBatch();
    this.#batch = 0;
    return this.#ids.pop();
  }

  remove(id: number): void {
    const at = this.#ids.indexOf(id);
    if (at >= 0) this.#ids.splice(at, 1);
    this.#batch = 0;
  }

  #sortBatch(): void {
    const ids = this.#ids;
    const last = ids.length - 1;
    const sorted = new Int32Array(this.#batch);
    for (let i = 0; i < sorted.length; i++) sorted[i] = ids[last - i];
    sorted.sort();
    for (let i = 0; i < sorted.length; i++) ids[last - i] = sorted[i];
  }
}
