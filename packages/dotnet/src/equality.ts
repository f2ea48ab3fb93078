import { valueTypeOf } from '#math';
import { ArgumentException } from './exceptions.js';
import { hashOfLong } from './language/longs.js';

interface Members {
  Equals?(other: unknown, asObject?: boolean): boolean;
  /** Of a class that has both `IEquatable` and an `Equals(object)` that does not call it. */
  $equatable?(other: unknown): boolean;
  GetHashCode?(): number;
  CompareTo?(other: unknown): number;
}

/** A delegate with several targets has an `Equals` and a `GetHashCode`. A class may have statics of those names. */
const isMulticast = (value: unknown) => typeof value === 'function' && Object.hasOwn(value, '$invocations');

/** A struct's copy. Anything else comes back as it is. */
export function copyOf<T>(value: T): T {
  const struct = valueTypeOf(value);
  return struct ? (struct.copy(value) as T) : value;
}

/** How collections compare: an object's own `Equals` decides, structs compare by value, and NaN equals NaN. */
export function areEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (a == null || b == null) return a == null && b == null;
  if (typeof a !== 'object' && !isMulticast(a)) return Object.is(a, b);
  if ((a as Members).Equals) return (a as Members).$equatable?.(b) ?? (a as Required<Members>).Equals(b);
  return valueTypeOf(a)?.equals(a, b) ?? false;
}

/** `Object.Equals`. It is `areEqual`, except that it passes over an `Equals` that only implements `IEquatable`. */
export function objectsEqual(a: unknown, b: unknown): boolean {
  const hasOwn = a !== b && b != null && typeof a === 'object' && (a as Members | null)?.Equals;
  return hasOwn ? (a as Required<Members>).Equals(b, true) : areEqual(a, b);
}

/** Whether only the value itself can equal it, so that `===` or a `Map` will find it. */
export function isOwnKey(value: unknown): boolean {
  if (typeof value !== 'object') return !isMulticast(value);
  return value === null || !((value as Members).GetHashCode || valueTypeOf(value));
}

/** `GetHashCode` of any value. Only the hashes of integers and booleans are the same as in .NET. */
export function hashOf(value: unknown): number {
  if (value == null) return 0;
  switch (typeof value) {
    case 'object':
      if ((value as Members).GetHashCode) return (value as Required<Members>).GetHashCode() | 0;
      return valueTypeOf(value)?.hash(value) ?? identityHashOf(value);
    case 'number':
      return Number.isInteger(value) && Math.abs(value) < 2 ** 32 ? value | 0 : hashOfDouble(value);
    case 'string':
      return hashOfText(value);
    case 'bigint':
      return hashOfLong(value);
    case 'boolean':
      return value ? 1 : 0;
    default:
      return isMulticast(value) ? (value as Required<Members>).GetHashCode() : identityHashOf(value as object);
  }
}

const identityHashes = /* @__PURE__ */ new WeakMap<object, number>();
let identities = 0;

/** What `base.GetHashCode()` gives in a class: a number that stays with the object. */
export function identityHashOf(object: object): number {
  let hash = identityHashes.get(object);
  if (hash === undefined) {
    hash = mixHash(0, ++identities) >>> 1;
    identityHashes.set(object, hash);
  }
  return hash;
}

export function mixHash(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

function hashOfDouble(value: number): number {
  // Engines disagree on the bits of NaN.
  if (Number.isNaN(value)) return 0x7ff00000;
  bits.setFloat64(0, value);
  return bits.getInt32(0) ^ bits.getInt32(4);
}

function hashOfText(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}

/** `CompareTo` of any value: null and NaN come first, and strings are in alphabetical order. */
export function compare(a: unknown, b: unknown): number {
  if (typeof a === 'number' && typeof b === 'number') {
    if (a < b) return -1;
    return a > b ? 1 : a === b ? 0 : Number(!Number.isNaN(a)) - Number(!Number.isNaN(b));
  }
  if (a == null || b == null) return Number(a != null) - Number(b != null);
  if (typeof a === 'string' && typeof b === 'string') return compareAlphabetically(a, b);
  if ((a as Members).CompareTo) return (a as Required<Members>).CompareTo(b);
  if (a === b) return 0;
  if (typeof a === 'object') throw new ArgumentException('At least one object must implement IComparable.');
  if (typeof a !== typeof b) throw new ArgumentException('Objects must be of the same type to be compared.');
  return a < b ? -1 : 1;
}

let collator: Intl.Collator | undefined;
let caselessCollator: Intl.Collator | undefined;

/** The invariant culture's order, in which "a" comes before "B". */
export function compareAlphabetically(a: string, b: string, ignoreCase = false): number {
  if (ignoreCase) {
    caselessCollator ??= new Intl.Collator('en', { sensitivity: 'accent' });
    return caselessCollator.compare(a, b);
  }
  collator ??= new Intl.Collator('en');
  return collator.compare(a, b);
}

/** The difference of the first code units that differ, or else of the lengths. */
export function compareOrdinal(a: string | null, b: string | null): number {
  if (a == null || b == null) return compare(a, b);
  const length = Math.min(a.length, b.length);
  for (let i = 0; i < length; i++) if (a[i] !== b[i]) return a.charCodeAt(i) - b.charCodeAt(i);
  return a.length - b.length;
}
