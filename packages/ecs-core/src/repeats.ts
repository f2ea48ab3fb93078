/** A script that throws in Update does so for each object on each frame. */
const maxShown = 10;
/** Texts with a changing number in them are all different, and must not fill the memory. */
const maxKinds = 10_000;

/** Counts warnings, errors and exceptions by their origin, so that a flood of one does not bury the others. */
export class Repeats {
  readonly #kinds = new Map<string, { count: number; readonly type: string; readonly message: string }>();

  /** Counts an entry, and says whether to show it. `origin` is the place that threw, or else the text. */
  add(type: string, origin: string, message: string): 'shown' | 'first hidden' | 'hidden' {
    const key = `${type} ${origin}`;
    const kind = this.#kinds.get(key) ?? { count: 0, type, message };
    if (kind.count === 0) {
      if (this.#kinds.size >= maxKinds) this.#forgetRare();
      this.#kinds.set(key, kind);
    }
    return ++kind.count <= maxShown ? 'shown' : kind.count === maxShown + 1 ? 'first hidden' : 'hidden';
  }

  /** A line for each kind that had entries hidden. The counting starts again. */
  takeSummary(): string[] {
    const floods = [...this.#kinds.values()].filter(({ count }) => count > maxShown);
    this.#kinds.clear();
    return floods.map(({ count, type, message }) => {
      const hidden = count - maxShown;
      return `${hidden.toLocaleString('en-US')} more ${type}${hidden === 1 ? '' : 's'} not shown, like: ${message}`;
    });
  }

  /** Frees at least half of the room, so that it is seldom needed. */
  #forgetRare(): void {
    const commonestFirst = [...this.#kinds].sort(([, a], [, b]) => b.count - a.count);
    for (const [key] of commonestFirst.slice(maxKinds / 2)) this.#kinds.delete(key);
  }
}
