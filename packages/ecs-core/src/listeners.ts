import { ChurnMap } from './churn-map.js';

export interface Listener<Call> {
  readonly call: Call;
  readonly target: object | undefined;
}

interface Entry<Call> extends Listener<Call> {
  isRemoved: boolean;
}

/** Up to this many, a search is quicker than an index. */
const shortList = 16;

/** The listeners to an event, in the order of adding. Adding and removing one takes constant time, on average. */
export class Listeners<Call> {
  /** With those that were removed since the last `compact`. */
  #entries: Entry<Call>[] = [];
  #removed = 0;
  /** Whether `current` has given `#entries` out, so that the array must stay as it is. */
  #isHandedOut = false;
  /** The entries that remain, by function and then by target. The first removal from a long list makes it. */
  #index: ChurnMap<Call, ChurnMap<object | undefined, Entry<Call>[]>> | undefined;

  /** Later changes leave this array alone, so an event that is being raised goes on with those that it began with. */
  get current(): readonly Listener<Call>[] {
    if (this.#removed > 0) this.#compact();
    this.#isHandedOut = true;
    return this.#entries;
  }

  get count(): number {
    return this.#entries.length - this.#removed;
  }

  add(call: Call, target: object | undefined): void {
    if (this.#isHandedOut) this.#compact();
    const entry = { call, target, isRemoved: false };
    this.#entries.push(entry);
    if (this.#index) this.#addToIndex(entry);
  }

  /** Removes the latest that was added with this function and target, and returns whether there was one. */
  remove(call: Call, target: object | undefined): boolean {
    const entry =
      this.#index || this.#entries.length > shortList
        ? this.#takeFromIndex(call, target)
        : this.#entries.findLast((other) => !other.isRemoved && other.call === call && other.target === target);
    if (!entry) return false;
    entry.isRemoved = true;
    if (++this.#removed > this.count) this.#compact();
    return true;
  }

  #compact(): void {
    this.#entries = this.#entries.filter((entry) => !entry.isRemoved);
    this.#removed = 0;
    this.#isHandedOut = false;
  }

  #addToIndex(entry: Entry<Call>): void {
    const byTarget = this.#index?.get(entry.call) ?? new ChurnMap<object | undefined, Entry<Call>[]>();
    this.#index?.set(entry.call, byTarget);
    const same = byTarget.get(entry.target);
    if (same) same.push(entry);
    else byTarget.set(entry.target, [entry]);
  }

  #takeFromIndex(call: Call, target: object | undefined): Entry<Call> | undefined {
    if (!this.#index) {
      this.#index = new ChurnMap();
      for (const entry of this.#entries) if (!entry.isRemoved) this.#addToIndex(entry);
    }
    const byTarget = this.#index.get(call);
    const same = byTarget?.get(target);
    const entry = same?.pop();
    if (same?.length === 0) byTarget?.delete(target);
    if (byTarget?.size === 0) this.#index.delete(call);
    return entry;
  }
}
