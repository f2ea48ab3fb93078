import { checkNotNegative, checkNotNull, refuseIndex } from '../checks.js';
import { ArgumentException } from '../exceptions.js';
import { Container, copiesOf, guarded, writeInto } from './container.js';

function unpacked(words: readonly number[], width: number): BitArray {
  checkNotNull(words, 'values');
  return new BitArray(words.flatMap((word) => Array.from({ length: width }, (_, bit) => ((word >> bit) & 1) === 1)));
}

function packed(bits: readonly boolean[], width: number): number[] {
  const words = new Array<number>(Math.ceil(bits.length / width)).fill(0);
  for (const [at, bit] of bits.entries()) if (bit) words[Math.floor(at / width)] |= 1 << (at % width);
  return words;
}

/** .NET's `BitArray`. It is kept as booleans, so it saves no memory. */
export class BitArray extends Container<boolean> {
  /** @internal */
  static serializedFields = ['$bits'];
  $bits: boolean[];

  /** Takes the first bits, or a length and the value of them all. */
  constructor(source: Iterable<boolean> | number = 0, defaultValue = false) {
    super();
    if (typeof source === 'number') checkNotNegative(source, 'length');
    this.$bits = typeof source === 'number' ? new Array(source).fill(defaultValue) : copiesOf(source, 'values');
  }

  /** Eight bits from each byte, the lowest first. */
  static fromBytes(bytes: readonly number[]): BitArray {
    return unpacked(bytes, 8);
  }

  /** 32 bits from each integer, the lowest first. */
  static fromInts(values: readonly number[]): BitArray {
    return unpacked(values, 32);
  }

  /** The number of bits. */
  get Count(): number {
    return this.$bits.length;
  }

  /** The number of bits. Those that a greater length adds are false. */
  get Length(): number {
    return this.$bits.length;
  }

  set Length(value: number) {
    checkNotNegative(value, 'value');
    this.$bits = Array.from({ length: value }, (_, at) => this.$bits[at] ?? false);
    this.$version++;
  }

  /** `bits[index]`. */
  getItem(index: number): boolean {
    return this.$bits[index] ?? refuseIndex();
  }

  /** `bits[index] = value`. */
  setItem(index: number, value: boolean): void {
    this.$bits[index >= 0 && index < this.$bits.length ? index : refuseIndex()] = value;
    this.$version++;
  }

  /** The bit at `index`. */
  Get(index: number): boolean {
    return this.getItem(index);
  }

  /** Changes the bit at `index`. */
  Set(index: number, value: boolean): void {
    this.setItem(index, value);
  }

  /** Gives every bit the value. */
  SetAll(value: boolean): void {
    this.$update(() => value);
  }

  /** Clears the bits that `other` lacks, and gives this array. */
  And(other: BitArray): this {
    return this.$combine(other, (a, b) => a && b);
  }

  /** Sets the bits that `other` has, and gives this array. */
  Or(other: BitArray): this {
    return this.$combine(other, (a, b) => a || b);
  }

  /** Flips the bits that `other` has, and gives this array. */
  Xor(other: BitArray): this {
    return this.$combine(other, (a, b) => a !== b);
  }

  /** Flips every bit, and gives this array. */
  Not(): this {
    return this.$update((bit) => !bit);
  }

  /** Moves the bits to higher indices, and gives this array. */
  LeftShift(count: number): this {
    checkNotNegative(count, 'count');
    return this.$update((_, at) => this.$bits[at - count] ?? false);
  }

  /** Moves the bits to lower indices, and gives this array. */
  RightShift(count: number): this {
    checkNotNegative(count, 'count');
    return this.$update((_, at) => this.$bits[at + count] ?? false);
  }

  /** An independent copy. */
  Clone(): BitArray {
    return new BitArray(this.$bits);
  }

  /** Writes eight bits into each element. */
  CopyToBytes(array: number[], index: number): void {
    writeInto(array, index, packed(this.$bits, 8));
  }

  /** Writes 32 bits into each element. */
  CopyToInts(array: number[], index: number): void {
    writeInto(array, index, packed(this.$bits, 32));
  }

  /** From index 0 up. */
  [Symbol.iterator](): IterableIterator<boolean> {
    return guarded(this, this.$bits);
  }

  $combine(other: BitArray, operation: (own: boolean, others: boolean) => boolean): this {
    checkNotNull(other, 'value');
    if (other.Length !== this.Length) throw new ArgumentException('Array lengths must be the same.');
    return this.$update((bit, at) => operation(bit, other.$bits[at]));
  }

  $update(next: (bit: boolean, index: number) => boolean): this {
    this.$bits = this.$bits.map(next);
    this.$version++;
    return this;
  }
}
