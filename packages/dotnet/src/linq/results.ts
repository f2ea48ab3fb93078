import { checkNotNull, refuseIndex } from '../checks.js';
import { Collections } from '../collections/collections.js';
import { Container, copiesOf } from '../collections/container.js';
import { Dictionary } from '../collections/dictionary.js';
import { HashSet } from '../collections/hash-set.js';
import { List } from '../collections/list.js';
import type { IEqualityComparer } from '../comparers.js';
import { comparisonOf, type Order } from '../comparers.js';
import { areEqual, copyOf } from '../equality.js';
import { InvalidOperationException } from '../exceptions.js';
import { checked } from '../language/integers.js';
import { Lookup } from './grouping.js';
import { BufferedView, indexedViewOf, SelectedView } from './indexed.js';
import { findFirst, type Visitor, visit } from './pipeline.js';
import { Sorting } from './sorting.js';

const missing = Symbol('missing');
const always = () => true;
const itself = <T, U>(item: T) => item as unknown as U;

function refuseNone(hadTest: unknown): never {
  throw new InvalidOperationException(`Sequence contains no ${hadTest ? 'matching element' : 'elements'}`);
}

/** The LINQ operators that run a sequence at once. `empty` is the default value of the elements' type. */
export abstract class SequenceResults<T> implements Iterable<T> {
  /** Runs the sequence from its start. */
  abstract [Symbol.iterator](): Iterator<T>;

  $visit(visitor: Visitor<T>): void {
    visit(this.$source, visitor);
  }

  /** The elements in a new array. Structs are copied. */
  ToArray(): T[] {
    const items: T[] = [];
    this.$visit((item) => items.push(copyOf(item)));
    return items;
  }

  /** The elements in a new list. */
  ToList(): List<T> {
    const list = new List<T>();
    list.$items = this.ToArray();
    list.TrimExcess();
    return list;
  }

  /** The distinct elements in a new set. */
  ToHashSet(comparer?: IEqualityComparer<T> | null): HashSet<T> {
    return new HashSet(this.ToArray(), comparer);
  }

  /** An entry for each element. Throws `ArgumentException` if two have one key. */
  ToDictionary<K, V = T>(
    key: (item: T) => K,
    value?: ((item: T) => V) | null,
    comparer?: IEqualityComparer<K> | null,
  ): Dictionary<K, V> {
    const dictionary = new Dictionary<K, V>(0, comparer);
    this.$visit((item) => dictionary.Add(copyOf(key(item)), copyOf((value ?? itself<T, V>)(item))));
    return dictionary;
  }

  /** The elements in groups by key. */
  ToLookup<K, V = T>(
    key: (item: T) => K,
    value?: ((item: T) => V) | null,
    comparer?: IEqualityComparer<K> | null,
  ): Lookup<K, V> {
    const lookup = new Lookup<K, V>(comparer);
    this.$visit((item) => lookup.$add(copyOf(key(item)), copyOf((value ?? itself<T, V>)(item))));
    return lookup;
  }

  /** Whether there is an element, or one that passes the test. */
  Any(test?: (item: T) => boolean): boolean {
    return this.#first(test) !== missing;
  }

  /** Whether every element passes the test. */
  All(test: (item: T) => boolean): boolean {
    return !this.Any((item) => !test(item));
  }

  /** Whether an element equals `value`. */
  Contains(value: T, comparer?: IEqualityComparer<T> | null): boolean {
    if (comparer) return this.Any((item) => comparer.Equals(item, value));
    const source = this.$source;
    // A set has its own comparer, and a quicker way. So may any `ICollection<T>`.
    return source instanceof Container || 'IsReadOnly' in Object(source)
      ? Collections.Contains(source, value)
      : this.Any((item) => areEqual(item, value));
  }

  /** What it wraps, which may have a quicker way to search or count. */
  abstract get $source(): Iterable<T>;

  /** The number of elements, or of those that pass the test. */
  Count(test?: (item: T) => boolean): number {
    const source = this.$source;
    // As in .NET, counting runs what `Select` was given.
    const counted = source instanceof Container || source instanceof Lookup ? source : indexedViewOf(source);
    if (!test && counted && !(counted instanceof SelectedView)) return counted.Count;
    let count = 0;
    this.$visit((item) => {
      if (!test || test(item)) count++;
    });
    return count;
  }

  /** `Count`, as a `long`. */
  LongCount(test?: (item: T) => boolean): bigint {
    return BigInt(this.Count(test));
  }

  /** Whether both have equal elements in the same order. */
  SequenceEqual(other: Iterable<T>, comparer?: IEqualityComparer<T> | null): boolean {
    checkNotNull(other, 'second');
    const theirs = (typeof other === 'string' ? copiesOf<T>(other) : other)[Symbol.iterator]();
    try {
      const isSame = (item: T) => {
        const { done, value } = theirs.next();
        return !done && (comparer ? comparer.Equals(item, value) : areEqual(item, value));
      };
      return this.All(isSame) && theirs.next().done === true;
    } finally {
      theirs.return?.();
    }
  }

  /** The first element, or the first that passes. Throws `InvalidOperationException` if there is none. */
  First(test?: (item: T) => boolean): T {
    const item = this.#first(test);
    return item === missing ? refuseNone(test) : item;
  }

  /** `First`, or else `empty`. */
  FirstOrDefault(test?: ((item: T) => boolean) | null, empty: T = null as T): T {
    const item = this.#first(test);
    return item === missing ? empty : item;
  }

  /** The last element, or the last that passes. Throws `InvalidOperationException` if there is none. */
  Last(test?: (item: T) => boolean): T {
    const item = this.LastOrDefault(test, missing as T);
    return item === missing ? refuseNone(test) : item;
  }

  /** `Last`, or else `empty`. */
  LastOrDefault(test?: ((item: T) => boolean) | null, empty: T = null as T): T {
    const view = indexedViewOf(this.$source);
    if (view && !(test && view instanceof SelectedView)) {
      for (let index = view.Count - 1; index >= 0; index--) if (!test || test(view.at(index))) return view.at(index);
      return empty;
    }
    let last = empty;
    this.$visit((item) => {
      if (!test || test(item)) last = item;
    });
    return last;
  }

  /** The only element, or the only one that passes. Throws `InvalidOperationException` unless there is just one. */
  Single(test?: (item: T) => boolean): T {
    const item = this.SingleOrDefault(test, missing as T);
    return item === missing ? refuseNone(test) : item;
  }

  /** `Single`, or `empty` if there is none. */
  SingleOrDefault(test?: ((item: T) => boolean) | null, empty: T = null as T): T {
    let found = missing as T | typeof missing;
    this.$visit((item) => {
      if (test && !test(item)) return;
      if (found !== missing)
        throw new InvalidOperationException(`Sequence contains more than one ${test ? 'matching ' : ''}element`);
      found = item;
    });
    return found === missing ? empty : found;
  }

  /** The element at an index. Throws `ArgumentOutOfRangeException` if there is none. */
  ElementAt(index: number): T {
    const item = this.ElementAtOrDefault(index, missing as T);
    return item === missing ? refuseIndex() : item;
  }

  /** `ElementAt`, or else `empty`. */
  ElementAtOrDefault(index: number, empty: T = null as T): T {
    const view = indexedViewOf(this.$source);
    if (view || index < 0) return view && index >= 0 && index < view.Count ? view.at(index) : empty;
    let place = 0;
    return this.FirstOrDefault(() => place++ === index, empty);
  }

  /** Folds the elements, starting from the first. */
  Aggregate(fold: (total: T, item: T) => T): T;
  /** Folds the elements, starting from `seed`. */
  Aggregate<A, R = A>(seed: A, fold: (total: A, item: T) => A, finish?: (total: A) => R): R;
  Aggregate(seed: unknown, fold?: (total: unknown, item: T) => unknown, finish = itself<unknown, unknown>): unknown {
    const step = fold ?? (seed as (total: unknown, item: T) => unknown);
    let total = fold ? seed : missing;
    this.$visit((item) => {
      total = total === missing ? item : step(total, item);
    });
    return total === missing ? refuseNone(false) : finish(total);
  }

  /** The sum of the elements, or of what `select` makes of them. Nulls count as 0. */
  Sum(select: (item: T) => number | null = itself): number {
    let sum = 0;
    this.$visit((item) => {
      sum += select(item) ?? 0;
    });
    return sum;
  }

  /** `Sum` of `int`s. Throws `OverflowException` as soon as the total is no `int`. */
  SumInt(select: (item: T) => number | null = itself): number {
    let sum = 0;
    this.$visit((item) => {
      sum = checked(sum + (select(item) ?? 0), 'int');
    });
    return sum;
  }

  /** The same for `long`s. */
  SumLong(select: (item: T) => bigint | null = itself): bigint {
    let sum = 0n;
    this.$visit((item) => {
      sum = checked(sum + (select(item) ?? 0n), 'long');
    });
    return sum;
  }

  /** The mean. Throws `InvalidOperationException` if there are no elements. */
  Average(select: (item: T) => number | bigint = itself): number {
    return this.AverageOrNull(select) ?? refuseNone(false);
  }

  /** The mean of what is not null, or null if all are. */
  AverageOrNull(select: (item: T) => number | bigint | null = itself): number | null {
    let count = 0;
    let sum = 0;
    let longSum = 0n;
    this.$visit((item) => {
      const value = select(item);
      if (value == null) return;
      count++;
      if (typeof value === 'bigint') longSum = checked(longSum + value, 'long');
      else sum += value;
    });
    return count > 0 ? (sum + Number(longSum)) / count : null;
  }

  /** The least. With no elements it gives null if `empty` is null, and otherwise throws `InvalidOperationException`. */
  Min<U = T>(select?: ((item: T) => U) | null, empty?: unknown, order?: Order<U>): U {
    return this.#extreme(select ?? itself<T, U>, -1, empty, order).key;
  }

  /** The greatest, as `Min`. */
  Max<U = T>(select?: ((item: T) => U) | null, empty?: unknown, order?: Order<U>): U {
    return this.#extreme(select ?? itself<T, U>, 1, empty, order).key;
  }

  /** The first element with the least key, as `Min`. */
  MinBy<K>(key: (item: T) => K, empty?: unknown, order?: Order<K>): T {
    return this.#extreme(key, -1, empty, order).item;
  }

  /** The first element with the greatest key, as `Min`. */
  MaxBy<K>(key: (item: T) => K, empty?: unknown, order?: Order<K>): T {
    return this.#extreme(key, 1, empty, order).item;
  }

  #first(test: ((item: T) => boolean) | null | undefined): T | typeof missing {
    const source = this.$source;
    if (source instanceof Sorting && !test) return findFirst(source.first(1), always, missing);
    return findFirst(source instanceof BufferedView ? source.unbuffered() : source, test ?? always, missing);
  }

  #extreme<K>(keyOf: (item: T) => K, side: number, empty: unknown, order?: Order<K>): { item: T; key: K } {
    const comparison = comparisonOf(order);
    const best = { item: null as T, key: null as K };
    this.$visit((item) => {
      const key = keyOf(item);
      if (key == null || (best.key != null && comparison(key, best.key) * side <= 0)) return;
      best.item = item;
      best.key = key;
    });
    return best.key == null && empty !== null ? refuseNone(false) : best;
  }
}
