/** A set of entity ids, one bit each. */
export class Bitset {
  words: Int32Array;
  /** Told after each `add` and `delete`. */
  onChange: ((entity: number, member: boolean) => void) | undefined = undefined;
  /** Set by every change, and folded into `version` on demand, which keeps the counter out of the hot path. */
  #changed = false;
  #version = 0;

  constructor(capacity: number) {
    this.words = new Int32Array(capacity >> 5);
  }

  /** Differs from its last reading whenever the contents may. */
  get version(): number {
    if (this.#changed) this.#version++;
    this.#changed = false;
    return this.#version;
  }

  has(entity: number): boolean {
    return (this.words[entity >> 5] & (1 << entity)) !== 0;
  }

  add(entity: number): void {
    this.words[entity >> 5] |= 1 << entity;
    this.#changed = true;
    this.onChange?.(entity, true);
  }

  addAll(entities: Int32Array): void {
    for (let i = 0; i < entities.length; i++) this.add(entities[i]);
  }

  delete(entity: number): void {
    this.words[entity >> 5] &= ~(1 << entity);
    this.#changed = true;
    this.onChange?.(entity, false);
  }

  set(entity: number, member: boolean): void {
    if (member) this.add(entity);
    else this.delete(entity);
  }

  grow(capacity: number): void {
    const words = new Int32Array(capacity >> 5);
    words.set(this.words);
    this.words = words;
  }
}

/** The position of the lowest set bit of a non-zero word. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
