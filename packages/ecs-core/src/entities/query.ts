import { lowestBit } from '../storage/bitset.js';
import type { Storage } from '../storage/storage.js';

/** What a query needs of a Bitset. */
export interface EntitySet {
  readonly words: Int32Array;
  readonly version: number;
}

/** The entities that are in all, or in any, of some sets. It is worked out each time that it is read. */
export class Combination implements EntitySet {
  #words = new Int32Array(0);

  constructor(
    readonly kind: 'all' | 'any',
    readonly sets: readonly EntitySet[],
  ) {}

  get version(): number {
    let version = 0;
    for (let i = 0; i < this.sets.length; i++) version += this.sets[i].version;
    return version;
  }

  get words(): Int32Array {
    const first = this.sets[0].words;
    if (this.#words.length !== first.length) this.#words = new Int32Array(first.length);
    const result = this.#words;
    result.set(first);
    for (let set = 1; set < this.sets.length; set++) {
      const { words } = this.sets[set];
      if (this.kind === 'all') for (let i = 0; i < result.length; i++) result[i] &= words[i];
      else for (let i = 0; i < result.length; i++) result[i] |= words[i];
    }
    return result;
  }
}

/**
 * The entities that are in all of some sets and in none of others, in ascending order, so that a system walks its
 * columns front to back however much the world has churned. The list is rebuilt only after one of the sets changed.
 */
export class Query {
  readonly #storage: Storage;
  readonly #all: Combination;
  readonly #none: readonly EntitySet[];
  #version = -1;
  #shared = false;
  #room: Int32Array = new Int32Array(0);
  #list: Int32Array = this.#room;

  constructor(storage: Storage, all: readonly EntitySet[], none: readonly EntitySet[] = []) {
    this.#storage = storage;
    this.#all = new Combination('all', all);
    this.#none = none;
  }

  /** The matches. The array is overwritten by a later call. */
  entities(): Int32Array {
    let { version } = this.#all;
    for (let i = 0; i < this.#none.length; i++) version += this.#none[i].version;
    if (version !== this.#version || this.#shared !== this.#storage.shared) this.#rebuild();
    this.#version = version;
    return this.#list;
  }

  /** The lowest match, or 0. It builds no list, and is for a query of Bitsets. */
  first(): number {
    const { sets } = this.#all;
    for (let i = 0; i < sets[0].words.length; i++) {
      let word = sets[0].words[i];
      if (word === 0) continue;
      for (const { words } of sets) word &= words[i];
      for (const { words } of this.#none) word &= ~words[i];
      if (word !== 0) return (i << 5) + lowestBit(word);
    }
    return 0;
  }

  #rebuild(): void {
    const { words } = this.#all;
    for (const { words: excluded } of this.#none) for (let i = 0; i < words.length; i++) words[i] &= ~excluded[i];
    let count = 0;
    for (let i = 0; i < words.length; i++) count += countBits(words[i]);
    if (count > this.#room.length || this.#shared !== this.#storage.shared) {
      this.#shared = this.#storage.shared;
      this.#room = new Int32Array(this.#storage.allocate(4 * Math.ceil(count * 1.25)));
      this.#list = this.#room;
    }
    if (count !== this.#list.length) this.#list = this.#room.subarray(0, count);
    listBits(words, this.#list);
  }
}

function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function listBits(words: Int32Array, list: Int32Array): void {
  let count = 0;
  for (let i = 0; i < words.length; i++) {
    const base = i << 5;
    if (words[i] === -1) for (let bit = 0; bit < 32; bit++) list[count++] = base + bit;
    else for (let word = words[i]; word !== 0; word &= word - 1) list[count++] = base + lowestBit(word);
  }
}
