import { checkNotNegative, checkNotNull } from '../checks.js';
import { HashSet } from '../collections/hash-set.js';
import { IndexedView } from '../collections/indexed-view.js';
import { comparisonOf, type IEqualityComparer, type Order } from '../comparers.js';
import { copyOf } from '../equality.js';
import { box } from '../language/boxed.js';
import { elementTypeOf } from '../language/sequences.js';
import { cast, isInstance, tryCast } from '../language/type-tests.js';
import { defaultOf, Types, type TypeToken } from '../language/type-token.js';
import { Concatenation } from './concatenation.js';
import type { Grouping } from './grouping.js';
import { BufferedView, indexedViewOf, SelectedView } from './indexed.js';
import { SequenceResults } from './results.js';

/** Starts a LINQ query: `from(items).Where(...).ToList()`. */
export function from<T>(source: OrderedEnumerable<T>): OrderedEnumerable<T>;
/** The same for any other sequence. A string gives its chars. */
export function from<T>(source: Iterable<T>): Enumerable<T>;
export function from<T>(source: Iterable<T>): Enumerable<T> {
  return source instanceof Enumerable ? source : new Enumerable(sequenceOf(source));
}

function sequenceOf<T>(source: Iterable<T>): Iterable<T> {
  checkNotNull(source, 'source');
  return typeof source === 'string' ? IndexedView.of<T>(source) : source;
}

/** A LINQ query. As in .NET, nothing runs until it is looped over, and each loop runs it afresh. */
export class Enumerable<T> extends SequenceResults<T> {
  readonly #source: Iterable<T>;

  /** @internal */
  constructor(source: Iterable<T>) {
    super();
    this.#source = source;
  }

  /** `count` integers from `start` on. */
  static Range(start: number, count: number): Enumerable<number> {
    checkNotNegative(Math.min(count, 2 ** 31 - start - count), 'count');
    return new Enumerable(
      new IndexedView(
        () => count,
        (index) => start + index,
      ),
    );
  }

  /** One element `count` times. */
  static Repeat<T>(element: T, count: number): Enumerable<T> {
    return Enumerable.Range(0, count).Select(() => element);
  }

  /** No elements. */
  static Empty<T>(): Enumerable<T> {
    return new Enumerable<T>([]);
  }

  /** @internal */
  get $source(): Iterable<T> {
    return this.#source;
  }

  /** Runs the query from its start. */
  [Symbol.iterator](): Iterator<T> {
    return this.#source[Symbol.iterator]();
  }

  #then<U>(steps: (source: Iterable<T>) => Iterable<U>): Enumerable<U> {
    return new Enumerable({ [Symbol.iterator]: () => steps(this.#source)[Symbol.iterator]() });
  }

  /** The elements that pass the test. */
  Where(test: (item: T) => boolean): Enumerable<T> {
    return this.WhereIndexed((item) => test(item));
  }

  /** `Where`, with each element's index. */
  WhereIndexed(test: (item: T, index: number) => boolean): Enumerable<T> {
    return this.#then((source) => where(source, test));
  }

  /** What `make` makes of each element. */
  Select<U>(make: (item: T) => U): Enumerable<U> {
    const made = this.#then((source) => select(source, (item) => make(item)));
    const view = indexedViewOf(this.#source);
    if (!view || view instanceof BufferedView) return made;
    return new Enumerable(
      new SelectedView(
        () => view.Count,
        (index) => make(view.at(index)),
        made,
      ),
    );
  }

  /** `Select`, with each element's index. A method with an optional parameter would take the index for it. */
  SelectIndexed<U>(make: (item: T, index: number) => U): Enumerable<U> {
    return this.#then((source) => select(source, make));
  }

  /** The parts of all elements, or what `make` makes of each part. */
  SelectMany<P, U = P>(
    partsOf: (item: T, index: number) => Iterable<P>,
    make?: (item: T, part: P) => U,
  ): Enumerable<U> {
    return this.#then(function* (source) {
      let index = 0;
      for (const item of source)
        for (const part of sequenceOf(partsOf(item, index++))) yield make ? make(item, part) : (part as unknown as U);
    });
  }

  /** The elements of a type. */
  OfType<U>(type: TypeToken<U>): Enumerable<U> {
    const own = this.#elementType();
    return this.Select((item) => box(item, own))
      .Where((item) => isInstance(item, type))
      .Select((item) => tryCast(item, type));
  }

  /** Each element as a type. Throws `InvalidCastException` at one that is not. */
  Cast<U>(type: TypeToken<U>): Enumerable<U> {
    const own = this.#elementType();
    // A bare number in a collection that nothing has marked does not show its type.
    const mayBe = (item: T) =>
      own === Types.object && typeof item !== 'object' && typeof item === typeof defaultOf(type);
    return this.Select((item) => (own === type || mayBe(item) ? (item as unknown as U) : cast(box(item, own), type)));
  }

  #elementType(): TypeToken {
    return [this, this.#source].map(elementTypeOf).find((type) => type !== Types.object) ?? Types.object;
  }

  /** At most the first `count` elements. */
  Take(count: number): Enumerable<T> {
    const view = indexedViewOf(this.#source);
    if (view) return new Enumerable(view.window(0, count));
    return this.#then(function* (source) {
      let left = count;
      if (left <= 0) return;
      for (const item of source) {
        yield item;
        if (--left === 0) return;
      }
    });
  }

  /** The elements before the first that fails the test. */
  TakeWhile(test: (item: T, index: number) => boolean): Enumerable<T> {
    return this.#then(function* (source) {
      let index = 0;
      for (const item of source) {
        if (!test(item, index++)) return;
        yield item;
      }
    });
  }

  /** At most the last `count` elements. */
  TakeLast(count: number): Enumerable<T> {
    return this.#then((source) => {
      const view = indexedViewOf(source) ?? IndexedView.of([...source]);
      return [...view.window(Math.max(0, view.Count - count), count)];
    });
  }

  /** All but the first `count` elements. */
  Skip(count: number): Enumerable<T> {
    const view = indexedViewOf(this.#source);
    return view
      ? new Enumerable(view.window(Math.max(0, count), Infinity))
      : this.WhereIndexed((_, index) => index >= count);
  }

  /** The elements from the first that fails the test on. */
  SkipWhile(test: (item: T, index: number) => boolean): Enumerable<T> {
    return this.#then((source) => {
      let skipping = true;
      return where(source, (item, index) => {
        skipping &&= test(item, index);
        return !skipping;
      });
    });
  }

  /** All but the last `count` elements. */
  SkipLast(count: number): Enumerable<T> {
    return this.#then((source) => (count > 0 ? [...source].slice(0, -count) : source));
  }

  /** These elements, and then the other's. */
  Concat(other: Iterable<T>): Enumerable<T> {
    return new Enumerable(new Concatenation(this.#source, from(other).#source));
  }

  /** These elements, and then one more. */
  Append(element: T): Enumerable<T> {
    return this.Concat([element]);
  }

  /** One element, and then these. */
  Prepend(element: T): Enumerable<T> {
    return new Enumerable(new Concatenation([element], this.#source));
  }

  /** From the last element to the first. */
  Reverse(): Enumerable<T> {
    const view = indexedViewOf(this.#source);
    if (!view || view instanceof SelectedView) return this.#then((source) => [...source].reverse());
    return new Enumerable(
      new BufferedView(
        () => view.Count,
        (index) => view.at(view.Count - 1 - index),
      ),
    );
  }

  /** These elements, or `empty` alone if there are none. */
  DefaultIfEmpty(empty: T = null as T): Enumerable<T> {
    return this.#then(function* (source) {
      let isEmpty = true;
      for (const item of source) {
        isEmpty = false;
        yield item;
      }
      if (isEmpty) yield empty;
    });
  }

  /** What `make` makes of the elements at each index, until either sequence ends. */
  Zip<S, U>(other: Iterable<S>, make: (first: T, second: S) => U): Enumerable<U> {
    return this.#then(function* (source) {
      const seconds = sequenceOf(other)[Symbol.iterator]();
      try {
        for (const first of source) {
          const second = seconds.next();
          if (second.done) return;
          yield make(first, copyOf(second.value));
        }
      } finally {
        seconds.return?.();
      }
    });
  }

  /** The first of each set of equal elements. */
  Distinct(comparer?: IEqualityComparer<T> | null): Enumerable<T> {
    return this.Except([], comparer);
  }

  /** The distinct elements of both. */
  Union(other: Iterable<T>, comparer?: IEqualityComparer<T> | null): Enumerable<T> {
    return this.Concat(other).Distinct(comparer);
  }

  /** The distinct elements that the other has too. */
  Intersect(other: Iterable<T>, comparer?: IEqualityComparer<T> | null): Enumerable<T> {
    return this.#then((source) => {
      const wanted = new HashSet(sequenceOf(other), comparer);
      return where(source, (item) => wanted.Remove(item));
    });
  }

  /** The distinct elements that the other lacks. */
  Except(other: Iterable<T>, comparer?: IEqualityComparer<T> | null): Enumerable<T> {
    return this.#then((source) => {
      const seen = new HashSet(sequenceOf(other), comparer);
      return where(source, (item) => seen.Add(item));
    });
  }

  /** Groups by key, in the order in which the keys first occur. */
  GroupBy<K, V = T>(
    key: (item: T) => K,
    value?: ((item: T) => V) | null,
    comparer?: IEqualityComparer<K> | null,
  ): Enumerable<Grouping<K, V>> {
    return this.#then(() => this.ToLookup(key, value, comparer));
  }

  /** What `make` makes of each group. */
  GroupByResult<K, U, V = T>(
    key: (item: T) => K,
    value: ((item: T) => V) | null,
    make: (key: K, items: Iterable<V>) => U,
  ): Enumerable<U> {
    return this.GroupBy(key, value).Select((group) => make(group.Key, group));
  }

  /** What `make` makes of each pair of elements with equal keys. */
  Join<I, K, U>(
    inner: Iterable<I>,
    outerKey: (item: T) => K,
    innerKey: (item: I) => K,
    make: (outer: T, inner: I) => U,
  ): Enumerable<U> {
    const pairs = (outer: T, matches: Iterable<I>) => select(matches, (match) => make(outer, match));
    return this.GroupJoin(inner, outerKey, innerKey, pairs).SelectMany((results) => results);
  }

  /** What `make` makes of each element and all its matches. */
  GroupJoin<I, K, U>(
    inner: Iterable<I>,
    outerKey: (item: T) => K,
    innerKey: (item: I) => K,
    make: (outer: T, matches: Iterable<I>) => U,
  ): Enumerable<U> {
    return this.#then((source) => {
      const lookup = from(inner).ToLookup(innerKey);
      return select(source, (item) => {
        const key = outerKey(item);
        return make(item, key == null ? [] : lookup.getItem(key));
      });
    });
  }

  /** Sorted by a key. Ties keep their order. */
  OrderBy<K>(key: (item: T) => K, order?: Order<K>): OrderedEnumerable<T> {
    return new OrderedEnumerable(this, []).ThenBy(key, order);
  }

  /** Sorted from the greatest key to the least. Ties keep their order. */
  OrderByDescending<K>(key: (item: T) => K, order?: Order<K>): OrderedEnumerable<T> {
    return new OrderedEnumerable(this, []).ThenByDescending(key, order);
  }
}

/** Works out each element's key once, and gives the comparison of two places. */
type Criterion<T> = (items: readonly T[]) => (a: number, b: number) => number;

/** A sorted query, whose ties can be sorted further. */
export class OrderedEnumerable<T> extends Enumerable<T> {
  readonly #unsorted: Iterable<T>;
  readonly #criteria: readonly Criterion<T>[];

  /** @internal */
  constructor(unsorted: Iterable<T>, criteria: readonly Criterion<T>[]) {
    super({ [Symbol.iterator]: () => sorted([...unsorted], criteria)[Symbol.iterator]() });
    this.#unsorted = unsorted;
    this.#criteria = criteria;
  }

  /** Sorts ties by another key. */
  ThenBy<K>(key: (item: T) => K, order?: Order<K>): OrderedEnumerable<T> {
    const comparison = comparisonOf(order);
    const criterion: Criterion<T> = (items) => {
      const keys = items.map((item) => key(item));
      return (a, b) => comparison(keys[a], keys[b]);
    };
    return new OrderedEnumerable(this.#unsorted, [...this.#criteria, criterion]);
  }

  /** Sorts ties by another key, from the greatest to the least. */
  ThenByDescending<K>(key: (item: T) => K, order?: Order<K>): OrderedEnumerable<T> {
    const comparison = comparisonOf(order);
    return this.ThenBy(key, (a, b) => comparison(b, a));
  }
}

function sorted<T>(items: T[], criteria: readonly Criterion<T>[]): T[] {
  const comparisons = criteria.map((criterion) => criterion(items));
  const places = [...items.keys()].sort((a, b) => comparisons.reduce((side, next) => side || next(a, b), 0));
  return places.map((place) => items[place]);
}

function* where<T>(source: Iterable<T>, test: (item: T, index: number) => boolean): Iterable<T> {
  let index = 0;
  for (const item of source) if (test(item, index++)) yield item;
}

function* select<T, U>(source: Iterable<T>, make: (item: T, index: number) => U): Iterable<U> {
  let index = 0;
  for (const item of source) yield make(item, index++);
}
