import { type ValueType, valueType } from '#math';
import { areEqual, compare, copyOf, hashOf, mixHash } from '../equality.js';
import { formatValue } from '../text/format.js';
import type { Fields } from './records.js';
import { defaultOf, hiddenTypes, inheritType, type TypeToken, typeArgumentsOf } from './type-token.js';

/** `Item1`, `Item2` and so on. */
export type TupleItems<T extends readonly unknown[]> = {
  [Place in Exclude<keyof [unknown, ...T] & `${number}`, '0'> as `Item${Place}`]: [unknown, ...T][Place];
};

/** What all tuples have. */
export class TupleValue {
  static {
    const protocol: ValueType<TupleValue> = {
      fields: [],
      copy: (value) => value.clone(),
      equals: (a, b) => a.Equals(b),
      hash: (value) => value.GetHashCode(),
    };
    Object.defineProperty(TupleValue.prototype, valueType, { value: protocol });
  }

  /** An independent copy. */
  clone(): this {
    const { Item1, Item2 } = this as Fields;
    const copy = hasThird(this) ? tuple(...Object.values(this).map(copyOf)) : tuple(copyOf(Item1), copyOf(Item2));
    return inheritType(copy as TupleValue as this, this);
  }

  /** Whether all elements are equal. */
  Equals(other: unknown): boolean {
    if (!(other instanceof TupleValue)) return false;
    const a = this as Fields;
    const b = other as object as Fields;
    if (!areEqual(a.Item1, b.Item1) || !areEqual(a.Item2, b.Item2) || !areEqual(a.Item3, b.Item3)) return false;
    const later = laterKeysOf(this);
    if (hasThird(this) !== hasThird(other) || later.length !== laterKeysOf(other).length) return false;
    for (const key of later) if (!areEqual(a[key], b[key])) return false;
    return !haveOtherTypes(this, other);
  }

  /** A hash of the elements. */
  GetHashCode(): number {
    const { Item1, Item2, Item3 } = this as Fields;
    let hash = mixHash(mixHash(0, hashOf(Item1)), hashOf(Item2));
    if (hasThird(this)) hash = mixHash(hash, hashOf(Item3));
    for (const key of laterKeysOf(this)) hash = mixHash(hash, hashOf((this as Fields)[key]));
    return hash;
  }

  /** Orders by the first element that differs. */
  CompareTo(other: unknown): number {
    const a = this as Fields;
    const b = other as Fields;
    let order = compare(a.Item1, b.Item1) || compare(a.Item2, b.Item2) || compare(a.Item3, b.Item3);
    if (order === 0) for (const key of laterKeysOf(this)) order ||= compare(a[key], b[key]);
    return order;
  }

  /** As in "(1, a)". */
  ToString(): string {
    return formatTuple(this, typeArgumentsOf(hiddenTypes.get(this)));
  }
}

// The first three elements are read by name, as a loop over keys is several times slower.
const noKeys: readonly string[] = [];
const hasThird = (value: TupleValue) => 'Item3' in value;
const laterKeysOf = (value: TupleValue) => ('Item4' in value ? Object.keys(value).slice(3) : noKeys);

/** Whether their marks tell equal elements apart, as those of `(1, 2f)` and `(1, 2)`. Other elements show their types. */
function haveOtherTypes(a: object, b: object): boolean {
  const own = hiddenTypes.get(a);
  if (!own) return false;
  const isBare = (type: TypeToken) => typeof defaultOf(type) !== 'object';
  const differs = (type: TypeToken, at: number) =>
    type !== own.typeArguments[at] && isBare(type) && isBare(own.typeArguments[at]);
  return typeArgumentsOf(hiddenTypes.get(b)).some(differs);
}

export function formatTuple(value: TupleValue, types: readonly TypeToken[]): string {
  const items = Object.values(value).map((item, at) => formatValue(item, undefined, types[at]));
  return `(${items.join(', ')})`;
}

/** `(A, B)` is `ValueTuple<[A, B]>`. */
export type ValueTuple<T extends readonly unknown[]> = TupleValue & TupleItems<T>;

/** `(a, b)`. */
export function tuple<T extends unknown[]>(...items: T): ValueTuple<T> {
  const value = new TupleValue() as TupleValue & Fields;
  value.Item1 = items[0];
  value.Item2 = items[1];
  if (items.length > 2) value.Item3 = items[2];
  if (items.length > 3) value.Item4 = items[3];
  for (let i = 4; i < items.length; i++) value[`Item${i + 1}`] = items[i];
  return value as ValueTuple<T>;
}
