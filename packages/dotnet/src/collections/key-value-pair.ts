import type { Ref } from '#math';
import { areEqual, hashOf, mixHash } from '../equality.js';
import { formatValue } from '../text/format.js';

/** An entry of a dictionary, and .NET's `DictionaryEntry`. */
export class KeyValuePair<K = unknown, V = unknown> {
  static readonly $fullName: string = 'System.Collections.Generic.KeyValuePair<,>';
  /** The entry's key. */
  readonly Key: K;
  /** What the key stood for when the pair was made. */
  readonly Value: V;

  constructor(key: K = null as K, value: V = null as V) {
    this.Key = key;
    this.Value = value;
  }

  /** Puts the key and the value in the boxes. */
  Deconstruct(key: Ref<K>, value: Ref<V>): void {
    key.value = this.Key;
    value.value = this.Value;
  }

  /** Whether both parts are equal. */
  Equals(other: unknown): boolean {
    return other instanceof KeyValuePair && areEqual(this.Key, other.Key) && areEqual(this.Value, other.Value);
  }

  /** An integer that equal pairs share. */
  GetHashCode(): number {
    return mixHash(mixHash(1, hashOf(this.Key)), hashOf(this.Value));
  }

  /** "[key, value]". */
  ToString(): string {
    return `[${formatValue(this.Key)}, ${formatValue(this.Value)}]`;
  }
}
