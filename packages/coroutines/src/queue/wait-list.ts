import { Entries } from './entries.js';

export type Visitor = (due: number, order: number, ticket: number) => void;

/**
 * Tickets that arrive already sorted, and so need no heap.
 *
 * Those with one due time and consecutive orders form a *run*, whose keys are stored once. Nothing can sort into the
 * middle of a run, so a pass compares runs and not tasks.
 */
export class WaitList {
  tickets = new Int32Array(16);
  length = 0;
  /** For each run: its due time, its first order, and where it starts in `tickets`. */
  readonly runs = new Entries();
  /** During a pass, the first run that has not begun. */
  head = 0;
  #lastDue = Number.NaN;
  #nextOrder = Number.NaN;

  push(due: number, order: number, ticket: number): void {
    const at = this.#makeRoom(due, order, 1);
    this.tickets[at] = ticket;
  }

  /** Pushes a stretch of tickets, with orders that count up from `firstOrder`. */
  pushAll(due: number, firstOrder: number, source: Int32Array, from: number, to: number): void {
    const shift = this.#makeRoom(due, firstOrder, to - from) - from;
    const { tickets } = this;
    for (let i = from; i < to; i++) tickets[i + shift] = source[i];
  }

  endOf(run: number): number {
    return run + 1 < this.runs.length ? this.runs.valueAt(run + 1) : this.length;
  }

  /** Whether this list's head goes before the other's. */
  precedes({ runs, head }: WaitList): boolean {
    return this.runs.isBefore(this.head, runs.dueAt(head), runs.orderAt(head));
  }

  forEach(visit: Visitor): void {
    const { runs, tickets } = this;
    for (let run = 0; run < runs.length; run++) {
      for (let i = runs.valueAt(run), order = runs.orderAt(run); i < this.endOf(run); i++, order++)
        visit(runs.dueAt(run), order, tickets[i]);
    }
  }

  /** Empties the list into `target`, leaving out the tickets that fail the test. */
  drainInto(target: Pick<WaitList, 'push'>, isLive: (ticket: number) => boolean = () => true): void {
    this.forEach((due, order, ticket) => {
      if (isLive(ticket)) target.push(due, order, ticket);
    });
    this.clear();
  }

  /** Drops the tickets that fail the test. */
  keepOnly(isLive: (ticket: number) => boolean): void {
    const kept = new WaitList();
    this.drainInto(kept, isLive);
    kept.drainInto(this);
  }

  clear(): void {
    this.length = this.runs.length = this.head = 0;
    this.#nextOrder = Number.NaN;
  }

  /** Returns where the new tickets go. */
  #makeRoom(due: number, order: number, count: number): number {
    const at = this.length;
    if (order !== this.#nextOrder || due !== this.#lastDue) this.runs.push(due, order, at);
    this.#lastDue = due;
    this.#nextOrder = order + count;
    this.length += count;
    if (this.length > this.tickets.length) {
      const tickets = new Int32Array(this.length * 2);
      tickets.set(this.tickets);
      this.tickets = tickets;
    }
    return at;
  }
}
