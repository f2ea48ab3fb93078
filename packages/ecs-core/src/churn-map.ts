/** Below this size, a Map tidies itself often enough. */
const smallMap = 32;

/**
 * A map for keys that are deleted and added again and again. V8's Map leaves deleted entries in their hash bucket until
 * the table is full, so each cycle of one key is slower than the last. This one blanks the entry, and deletes in batches.
 */
export class ChurnMap<Key, Value extends NonNullable<unknown>> {
  readonly #entries = new Map<Key, Value | undefined>();
  #blanks = 0;

  get size(): number {
    return this.#entries.size - this.#blanks;
  }

  get(key: Key): Value | undefined {
    return this.#entries.get(key);
  }

  set(key: Key, value: Value): void {
    if (this.#blanks > 0 && this.#entries.has(key) && this.#entries.get(key) === undefined) this.#blanks--;
    this.#entries.set(key, value);
  }

  delete(key: Key): void {
    const entries = this.#entries;
    if (this.#blanks === 0 && entries.size < smallMap) entries.delete(key);
    if (entries.get(key) === undefined) return;
    entries.set(key, undefined);
    if (++this.#blanks * 2 < entries.size) return;
    for (const [other, value] of entries) if (value === undefined) entries.delete(other);
    this.#blanks = 0;
  }

  clear(): void {
    this.#entries.clear();
    this.#blanks = 0;
  }

  entries(): [Key, Value][] {
    return [...this.#entries].filter((entry): entry is [Key, Value] => entry[1] !== undefined);
  }
}
