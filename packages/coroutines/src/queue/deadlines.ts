import { DelayHeap } from './delay-heap.js';
import { Entries } from './entries.js';
import { type Visitor, WaitList } from './wait-list.js';

const openSlots = 64;

/**
 * The waits that have a deadline. Scripts that resume together and wait equally long share their next deadline too. Such
 * waits are linked into a *chain*, and only the first of each chain goes into the heap.
 */
export class Deadlines {
  length = 0;
  readonly #heap = new DelayHeap();
  readonly #dueChains = new Entries();
  /** Two numbers for each ticket in a chain: the order and the ticket of the wait that follows it, or -1. */
  #links = new Float64Array(64);
  /** A small hash table, by deadline, of the chains that can be extended. After a collision a new chain is begun. */
  readonly #openDue = new Float64Array(openSlots).fill(Number.NaN);
  readonly #openLast = new Int32Array(openSlots);

  /** Waits with the same deadline must come in rising order. */
  push(due: number, order: number, ticket: number): void {
    while (2 * ticket >= this.#links.length) this.#grow();
    const links = this.#links;
    const slot = slotOf(due);
    if (this.#openDue[slot] === due) {
      links[2 * this.#openLast[slot]] = order;
      links[2 * this.#openLast[slot] + 1] = ticket;
    } else {
      this.#openDue[slot] = due;
      this.#heap.push(due, order, ticket);
    }
    this.#openLast[slot] = ticket;
    links[2 * ticket + 1] = -1;
    this.length++;
  }

  /** Moves the waits due by `now` to `target`, earliest first. */
  popDue(now: number, target: WaitList): void {
    const chains = this.#dueChains;
    const links = this.#links;
    const before = target.length;
    this.#heap.popDue(now, chains);
    for (let chain = 0; chain < chains.length; chain++) {
      const due = chains.dueAt(chain);
      let ticket = chains.valueAt(chain);
      if (this.#openDue[slotOf(due)] === due) this.#openDue[slotOf(due)] = Number.NaN;
      target.push(due, chains.orderAt(chain), ticket);
      for (; links[2 * ticket + 1] >= 0; ticket = links[2 * ticket + 1] | 0) {
        target.push(due, links[2 * ticket], links[2 * ticket + 1]);
      }
    }
    chains.length = 0;
    this.length -= target.length - before;
  }

  /** In no particular order. */
  forEach(visit: Visitor): void {
    const heap = this.#heap;
    for (let chain = 0; chain < heap.length; chain++) {
      for (let at = heap.valueAt(chain), order = heap.orderAt(chain); at >= 0; at = this.#links[2 * at + 1]) {
        visit(heap.dueAt(chain), order, at);
        order = this.#links[2 * at];
      }
    }
  }

  /** Drops the waits whose ticket fails the test. */
  keepOnly(isLive: (ticket: number) => boolean): void {
    const all = new WaitList();
    this.popDue(Number.POSITIVE_INFINITY, all);
    all.drainInto(this, isLive);
  }

  #grow(): void {
    const links = new Float64Array(this.#links.length * 2);
    links.set(this.#links);
    this.#links = links;
  }
}

function slotOf(due: number): number {
  return Math.imul(due, 0x9e3779b1) >>> 26;
}
