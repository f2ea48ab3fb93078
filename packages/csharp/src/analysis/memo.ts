/** Remembers the answers to a question that leads to more of its kind, as one about a method does to those it calls. */
export class Memo<Key, Answer> {
  readonly #answers = new Map<Key, Answer>();
  #depth = 0;

  /** `safe` answers a question that comes again while it is open, or so deep that the stack could overflow. */
  constructor(
    private readonly safe: Answer,
    private readonly maxDepth = Number.POSITIVE_INFINITY,
  ) {}

  of(key: Key, find: () => Answer): Answer {
    if (!this.#answers.has(key)) {
      this.#answers.set(key, this.safe);
      if (this.#depth++ < this.maxDepth) this.#answers.set(key, find());
      this.#depth--;
    }
    return this.#answers.get(key) as Answer;
  }
}
