/*
 * The keys of a Dictionary or a HashSet. Each key has a numbered slot, and loops go through the slots in order. A
 * removed key's slot is the first to be used again, which gives .NET's order: add a, b, c, remove a, add d is d, b, c.
 *
 * Two indexes lead from a key to its slot. Strings, fractions and objects that equal only themselves are in a `Map`.
 * Integers, structs, objects with a GetHashCode, and all keys under a comparer are in chains, one for each bucket.
 */
import { EqualityComparer, type IEqualityComparer } from '../comparers.js';
import { areEqual, hashOf, isOwnKey } from '../equality.js';
import { hashOfLong } from '../language/longs.js';

/** What a free slot holds. */
export const vacant: unique symbol = Symbol('vacant');

/** In place of a hash, for a key that belongs in the `Map`. */
const unchained = -1;

// The three numbers that `#links` has for each index. Slots count from 1 there, so that 0 ends a chain.
const firstOfBucket = 0;
const hashOfSlot = 1;
const nextOfSlot = 2;
const noLinks = /* @__PURE__ */ new Int32Array(3);

export class KeyTable<K> {
  keys: (K | typeof vacant)[] = [];
  count = 0;
  readonly #comparer: IEqualityComparer<K> | null;
  readonly free: number[] = [];
  #slots: Map<K, number> | null = null;
  #links = noLinks;
  /** One less than the number of buckets, which is a power of two. */
  #mask = 0;

  constructor(comparer: IEqualityComparer<K> | null) {
    this.#comparer = comparer === EqualityComparer.Default ? null : comparer;
  }

  /** The key's slot, or -1. */
  find(key: K): number {
    return this.#find(key, this.#hashOf(key));
  }

  /** The key's new slot, or the complement (`~`) of the slot that it has already. */
  add(key: K): number {
    const hash = this.#hashOf(key);
    const found = this.#find(key, hash);
    if (found >= 0) return ~found;
    const slot = this.free.pop() ?? this.keys.length;
    if (hash === unchained) {
      this.#slots ??= new Map();
      this.#slots.set(key, slot);
    } else {
      if (slot >= this.#mask) this.#grow(slot);
      this.#chain(slot, hash);
    }
    this.keys[slot] = key;
    this.count++;
    return slot;
  }

  removeAt(slot: number): void {
    if (!this.#slots?.delete(this.keys[slot] as K)) this.#unchain(slot);
    this.keys[slot] = vacant;
    this.free.push(slot);
    this.count--;
  }

  clear(): void {
    if (this.keys.length === 0) return;
    this.keys.length = this.free.length = this.count = 0;
    this.#slots?.clear();
    this.#links.fill(0);
  }

  #hashOf(key: K): number {
    let hash: number;
    if (this.#comparer !== null) {
      if (key == null) return unchained;
      hash = this.#comparer.GetHashCode(key);
    } else if (typeof key === 'number' && (key | 0) === key) hash = key;
    else if (typeof key === 'bigint') hash = hashOfLong(key);
    else if (isOwnKey(key)) return unchained;
    else hash = hashOf(key);
    // Users' hashes, such as `x ^ (y << 16)`, are poor in their low bits.
    hash = Math.imul(hash, 0x9e3779b1);
    // It is never 0, which marks a slot that is in no chain.
    return ((hash ^ (hash >>> 16)) & 0x3fffffff) | 0x40000000;
  }

  #find(key: K, hash: number): number {
    if (hash === unchained) return this.#slots?.get(key) ?? -1;
    const links = this.#links;
    let slot = links[3 * (hash & this.#mask) + firstOfBucket] - 1;
    while (slot >= 0 && !(links[3 * slot + hashOfSlot] === hash && this.#isSame(this.keys[slot] as K, key)))
      slot = links[3 * slot + nextOfSlot] - 1;
    return slot;
  }

  #isSame(held: K, key: K): boolean {
    if (this.#comparer !== null) return this.#comparer.Equals(held, key);
    if (typeof key === 'bigint' && typeof held === 'bigint') return held === key;
    return typeof key === 'number' && typeof held === 'number' ? held === key : areEqual(held, key);
  }

  #chain(slot: number, hash: number): void {
    const links = this.#links;
    const first = 3 * (hash & this.#mask) + firstOfBucket;
    links[3 * slot + hashOfSlot] = hash;
    links[3 * slot + nextOfSlot] = links[first];
    links[first] = slot + 1;
  }

  #unchain(slot: number): void {
    const links = this.#links;
    let link = 3 * (links[3 * slot + hashOfSlot] & this.#mask) + firstOfBucket;
    while (links[link] !== slot + 1) link = 3 * (links[link] - 1) + nextOfSlot;
    links[link] = links[3 * slot + nextOfSlot];
    links[3 * slot + hashOfSlot] = 0;
  }

  #grow(slot: number): void {
    const old = this.#links;
    // A typed array is slow to allocate, so a small table grows fourfold.
    const size = (slot < 1024 ? 4 : 2) << (31 - Math.clz32(slot + 1));
    this.#links = new Int32Array(3 * size);
    this.#mask = size - 1;
    for (let each = 0; 3 * each < old.length; each++) {
      const hash = old[3 * each + hashOfSlot];
      if (hash !== 0) this.#chain(each, hash);
    }
  }
}
