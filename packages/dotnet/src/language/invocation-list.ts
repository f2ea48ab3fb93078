// A multicast delegate is immutable, so copying its targets at each `+=` and `-=` would make n subscriptions cost n².
// Instead, lists that derive from each other share a *journal* of additions and removals, and each list is one version of
// it. Only the newest version writes to the journal. Changing an older one starts a new journal.

interface Entry<T> {
  readonly target: T;
  readonly addedAt: number;
  removedAt: number;
  /** The entry of the same target that was last in the list when this one came. */
  readonly previous: Entry<T> | undefined;
}

interface Journal<T> {
  readonly entries: Entry<T>[];
  /** The last entry of each target in the newest list. */
  readonly last: Map<T, Entry<T> | undefined>;
  version: number;
}

/** A shorter list is copied, which frees a removed target at once. */
const shortestShared = 32;

/** The targets of a delegate, in order. It never changes. */
export class InvocationList<T> {
  readonly length: number;
  #targets: readonly T[] | undefined;
  #journal: Journal<T> | undefined;
  readonly #version: number;

  constructor(source: readonly T[] | Journal<T>, length: number) {
    this.length = length;
    if ('last' in source) this.#journal = source;
    else this.#targets = source;
    this.#version = this.#journal?.version ?? 0;
  }

  static of<T>(targets: readonly T[]): InvocationList<T> {
    return new InvocationList(targets, targets.length);
  }

  get targets(): readonly T[] {
    this.#targets ??= (this.#journal as Journal<T>).entries
      .filter(({ addedAt, removedAt }) => addedAt <= this.#version && this.#version < removedAt)
      .map(({ target }) => target);
    return this.#targets;
  }

  with(added: readonly T[]): InvocationList<T> {
    if (this.length < shortestShared) return InvocationList.of([...this.targets, ...added]);
    const journal = this.#writable();
    journal.version++;
    append(journal, added);
    return new InvocationList(journal, this.length + added.length);
  }

  /** Without the last run of those targets. It is this list if there is none. */
  without(run: readonly T[]): InvocationList<T> {
    if (this.length < shortestShared || run.length > 1) {
      const { targets } = this;
      const start = targets.findLastIndex((_, from) => run.every((target, at) => targets[from + at] === target));
      return start < 0 ? this : InvocationList.of(targets.toSpliced(start, run.length));
    }
    const journal = this.#writable();
    const entry = journal.last.get(run[0]);
    if (!entry) return this;
    entry.removedAt = ++journal.version;
    journal.last.set(entry.target, entry.previous);
    return new InvocationList(journal, this.length - 1);
  }

  /** A journal whose newest list is this one, and at most half of whose entries have been removed. */
  #writable(): Journal<T> {
    if (this.#journal?.version === this.#version && this.#journal.entries.length <= 2 * this.length)
      return this.#journal;
    const { targets } = this;
    this.#journal = { entries: [], last: new Map(), version: this.#version };
    append(this.#journal, targets);
    return this.#journal;
  }
}

function append<T>({ entries, last, version }: Journal<T>, targets: readonly T[]): void {
  for (const target of targets) {
    const entry = { target, addedAt: version, removedAt: Infinity, previous: last.get(target) };
    entries.push(entry);
    last.set(target, entry);
  }
}
