/*
 * The keys of a Dictionary or a HashSet. Each key has a numbered slot, and loops go through the slots in order. A
 * removed key's slot is the first to be used again, which gives .NET's order: add a, b, c, remove a, add d is d, b, c.
 *
 * Two indexes lead from a key to its slot. Numbers, strings and objects that equal only themselves are in a `Map`.
 * Structs, objects with a GetHashCode, and all keys under a comparer are in chains, one for each bucket of hashes.
 */
import { EqualityComparer, type IEqualityComparer } from '../comparers.js';
import { areEqual, hashOf, isOwnKey } from '../equality.js';

/** What a free slot holds. */
export const vacant: unique symbol = Symbol('vacant');

export class KeyTable<K> {
  keys: (K | typeof vacant)[] = [];
  count = 0;
  readonly #comparer: IEqualityComparer<K> | null;
  readonly free: number[] = [];
  readonly #slots = new Map<K, number>();
  /** The first slot of each chain, or -1. Its length is a power of two. */
  #buckets: Int32Array | null = null;
  /** For each chained slot, its key's hash and then the next slot. */
  #links: Int32Array | null = null;

  constructor(comparer: IEqualityComparer<K> | null) {
    this.#comparer = comparer === EqualityComparer.Default ? null : comparer;
  }

  /** The key's slot, or -1. */
  find(key: K): number {
    return this.#isChained(key) ? this.#findChained(key, this.#hashOf(key)) : (this.#slots.get(key) ?? -1);
  }

  /** The key's new slot, or the complement (`~`) of the slot that it has already. */
  add(key: K): number {
    const chained = this.#isChained(key);
    const hash = chained ? this.#hashOf(key) : 0;
    const found = chained ? this.#findChained(key, hash) : (this.#slots.get(key) ?? -1);
    if (found >= 0) return ~found;
    const slot = this.free.pop() ?? this.keys.length;
    if (chained) this.#chain(slot, hash);
    else this.#slots.set(key, slot);
    this.keys[slot] = key;
    this.count++;
    return slot;
  }

  removeAt(slot: number): void {
    const key = this.keys[slot] as K;
    if (this.#isChained(key)) this.#unchain(slot);
    else this.#slots.delete(key);
    this.keys[slot] = vacant;
    this.free.push(slot);
    this.count--;
  }

  clear(): void {
    if (this.keys.length === 0) return;
    this.keys.length = this.free.length = this.count = 0;
    this.#slots.clear();
    this.#buckets?.fill(-1);
  }

  #isChained(key: K): boolean {
    return this.#comparer ? key != null : !isOwnKey(key);
  }

  /** Users' hashes, such as `x ^ (y << 16)`, are poor in their low bits. */
  #hashOf(key: K): number {
    const hash = Math.imul(this.#comparer ? this.#comparer.GetHashCode(key) : hashOf(key), 0x9e3779b1);
    return hash ^ (hash >>> 16);
  }

  #findChained(key: K, hash: number): number {
    const buckets = this.#buckets;
    const links = this.#links;
    if (!buckets || !links) return -1;
    const comparer = this.#comparer;
    for (let slot = buckets[hash & (buckets.length - 1)]; slot >= 0; slot = links[2 * slot + 1]) {
      if (links[2 * slot] !== hash) continue;
      const held = this.keys[slot] as K;
      if (comparer ? comparer.Equals(held, key) : areEqual(held, key)) return slot;
    }
    return -1;
  }

  #chain(slot: number, hash: number): void {
    if (slot >= (this.#buckets?.length ?? 0)) this.#grow(slot);
    const buckets = this.#buckets as Int32Array;
    const links = this.#links as Int32Array;
    const bucket = hash & (buckets.length - 1);
    links[2 * slot] = hash;
    links[2 * slot + 1] = buckets[bucket];
    buckets[bucket] = slot;
  }

  #unchain(slot: number): void {
    const buckets = this.#buckets as Int32Array;
    const links = this.#links as Int32Array;
    const bucket = links[2 * slot] & (buckets.length - 1);
    let before = -1;
    for (let each = buckets[bucket]; each !== slot; each = links[2 * each + 1]) before = each;
    if (before < 0) buckets[bucket] = links[2 * slot + 1];
    else links[2 * before + 1] = links[2 * slot + 1];
  }

  #grow(slot: number): void {
    const oldBuckets = this.#buckets;
    const oldLinks = this.#links;
    const size = Math.max(8, 2 ** (32 - Math.clz32(slot)));
    this.#buckets = new Int32Array(size).fill(-1);
    this.#links = new Int32Array(2 * size);
    if (!oldBuckets || !oldLinks) return;
    for (const first of oldBuckets)
      for (let each = first; each >= 0; each = oldLinks[2 * each + 1]) this.#chain(each, oldLinks[2 * each]);
  }
}
