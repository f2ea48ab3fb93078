/**
 * The first children of one parent, in order. A child that leaves makes a gap in the slots, so that the later ones keep
 * theirs. The last slot is never a gap.
 */
export class ChildPrefix {
  /** A gap holds 0. */
  readonly slots: number[] = [];
  /** The slots that are gaps, in rising order. */
  readonly #gaps: number[] = [];

  get count(): number {
    return this.slots.length - this.#gaps.length;
  }

  childAt(index: number): number {
    return this.slots[this.#gaps.length === 0 ? index : index + this.#gapsBelow(index + 1, 1)];
  }

  indexOfSlot(slot: number): number {
    return slot - this.#gapsBelow(slot, 0);
  }

  vacate(slot: number): void {
    const gaps = this.#gaps;
    this.slots[slot] = 0;
    gaps.splice(this.#gapsBelow(slot, 0), 0, slot);
    // At the square root, keeping the gaps in order costs as much as walking the children again.
    this.cutAt(gaps.length ** 2 > 16 * this.slots.length ? gaps[0] : this.slots.length);
  }

  /** Forgets this slot and all later ones. */
  cutAt(slot: number): void {
    let length = slot;
    while (length > 0 && this.slots[length - 1] === 0) length--;
    this.slots.length = length;
    this.#gaps.length = this.#gapsBelow(length, 0);
  }

  /** How many gaps lie below `bound`, which counts slots if `width` is 0, and children if it is 1. */
  #gapsBelow(bound: number, width: 0 | 1): number {
    let low = 0;
    for (let high = this.#gaps.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.#gaps[middle] - middle * width < bound) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
