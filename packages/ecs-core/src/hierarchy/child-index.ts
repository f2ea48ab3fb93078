import { ChurnMap } from '../churn-map.js';
import type { Storage } from '../storage/storage.js';
import { ChildPrefix } from './child-prefix.js';

interface Links {
  readonly firstChild: Int32Array;
  readonly next: Int32Array;
  readonly previous: Int32Array;
  readonly childCount: Int32Array;
}

/** This close to either end of the list, walking the links is as quick as an index. */
const shortWalk = 8;

/**
 * Finds children by position. For a parent that needs it, it keeps the start of the child list as an array, extends
 * that as far as a question reaches, and cuts it back to where a child is inserted.
 */
export class ChildIndex {
  readonly #storage: Storage;
  readonly #links: Links;
  readonly #prefixes = new ChurnMap<number, ChildPrefix>();
  /** Each child's slot, true only where its parent's prefix confirms it. Allocated on first use. */
  #slotOf: Int32Array = new Int32Array(0);

  constructor(storage: Storage, links: Links) {
    this.#storage = storage;
    this.#links = links;
  }

  childAt(holder: number, index: number): number {
    const { firstChild, next, previous, childCount } = this.#links;
    const fromEnd = childCount[holder] - index;
    let child = firstChild[holder];
    if (index < shortWalk) for (let i = 0; i < index; i++) child = next[child];
    else if (fromEnd <= shortWalk) for (let i = 0; i < fromEnd; i++) child = previous[child];
    else {
      const prefix = this.#prefixOf(holder);
      while (prefix.count <= index) this.#extend(holder, prefix);
      child = prefix.childAt(index);
    }
    return child;
  }

  indexOf(holder: number, child: number): number {
    const { next, childCount } = this.#links;
    for (let fromEnd = 1, at = next[child]; fromEnd <= shortWalk; fromEnd++, at = next[at]) {
      if (at === 0) return childCount[holder] - fromEnd;
    }
    const prefix = this.#prefixOf(holder);
    while (prefix.slots[this.#slotOf[child]] !== child) this.#extend(holder, prefix);
    return prefix.indexOfSlot(this.#slotOf[child]);
  }

  /** Call before `child` leaves, or before another is inserted ahead of it. */
  noteChange(holder: number, child: number, change: 'leaves' | 'is preceded'): void {
    if (this.#prefixes.size === 0) return;
    const prefix = this.#prefixes.get(holder);
    const slot = this.#slotOf[child];
    if (prefix?.slots[slot] !== child) return;
    if (change === 'leaves') prefix.vacate(slot);
    else prefix.cutAt(slot);
    if (prefix.count === 0) this.#prefixes.delete(holder);
  }

  #prefixOf(holder: number): ChildPrefix {
    if (this.#slotOf.length === 0) {
      this.#storage.createTable([Int32Array]).bind(([slots]) => {
        this.#slotOf = slots as Int32Array;
      });
    }
    let prefix = this.#prefixes.get(holder);
    if (!prefix) {
      prefix = new ChildPrefix();
      this.#prefixes.set(holder, prefix);
    }
    return prefix;
  }

  #extend(holder: number, { slots }: ChildPrefix): void {
    const { firstChild, next } = this.#links;
    const child = slots.length === 0 ? firstChild[holder] : next[slots[slots.length - 1]];
    this.#slotOf[child] = slots.length;
    slots.push(child);
  }
}
