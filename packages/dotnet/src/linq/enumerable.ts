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
import { Flattening, gather, Pipeline, type Stage, type Visitor } from './pipeline.js';
import { SequenceResults } from './results.js';
import { type Criterion, Sorting } from './sorting.js';

/** Starts a LINQ query: `from(items).Where(...).ToList()`. */
export function from<T>(source: OrderedEnumerable<T>): OrderedEnumerable<T>;
/** The same for any other sequence. A string gives its chars. */
export function from<T>(source: Iterable<T>): Enumerable<T>;
export function from<T>(source: Iterable<T>): Enumerable<T> {
  return source instanceof Enumerable ? source : new Enumerable(sequenceOf(source));
}

function sequenceOf<T>(source: Iterable<T>): Iterable<T> {
  checkNotNull(source, 'source');
  return typeof source === 'string' ? (IndexedView.of(source as string) as Iterable<T>) : source;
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

  get $source(): Iterable<T> {
    return this.#source;
  }

  /** Runs the query from its start. */
  [Symbol.iterator](): Iterator<T> {
    return this.#source[Symbol.iterator]();
  }

  /** A query whose elements `make` gives, anew for each pass. */
  #then<U>(make: (source: Iterable<T>) => Iterable<U>): Enumerable<U> {
    return new Enumerable({ [Symbol.iterator]: () => make(this.#source)[Symbol.iterator]() });
  }

  #through<U>(stage: Stage<T, U>): Enumerable<U> {
    return new Enumerable(Pipeline.of(this.#source, stage));
  }

  /** The elements that pass the test. */
  Where(test: (item: T) => boolean): Enumerable<T> {
    return this.#through((next) => (item) => test(item) && next(item));
  }

  /** `Where`, with each element's index. */
  WhereIndexed(test: (item: T, index: number) => boolean): Enumerable<T> {
    return this.#through((next) => counting((item, index) => test(item, index) && next(item)));
  }

  /** What `make` makes of each element. */
  Select<U>(make: (item: T) => U): Enumerable<U> {
    const made = this.#through<U>((next) => (item) => next(make(item)));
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
    return this.#through((next) => counting((item, index) => next(make(item, index))));
  }

  /** The parts of all elements, or what `make` makes of each part. */
  SelectMany<P, U = P>(
    partsOf: (item: T, index: number) => Iterable<P>,
    make?: (item: T, part: P) => U,
  ): Enumerable<U> {
    const resultsOf = (item: T, index: number) => {
      const parts = sequenceOf(partsOf(item, index));
      return make
        ? Pipeline.of<P, U>(parts, (next) => (part) => next(make(item, part)))
        : (parts as Iterable<unknown> as Iterable<U>);
    };
    return new Enumerable(new Flattening(this.SelectIndexed(resultsOf)));
  }

  /** The elements of a type. */
  OfType<U>(type: TypeToken<U>): Enumerable<U> {
    const own = this.#elementType();
    return this.#through((next) => (item) => {
      const value = box(item, own);
      return isInstance(value, type) && next(tryCast(value, type));
    });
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
    const marked = elementTypeOf(this);
    return marked === Types.object ? elementTypeOf(this.#source) : marked;
  }

  /** At most the first `count` elements. */
  Take(count: number): Enumerable<T> {
    const view = indexedViewOf(this.#source);
    if (view) return new Enumerable(view.window(0, count));
    if (count <= 0) return Enumerable.Empty();
    if (this.#source instanceof Sorting) return new Enumerable(this.#source.first(count));
    return this.#through((next) => counting((item, index) => next(item) === true || index + 1 >= count));
  }

  /** The elements before the first that fails the test. */
  TakeWhile(test: (item: T, index: number) => boolean): Enumerable<T> {
    return this.#through((next) => counting((item, index) => !test(item, index) || next(item)));
  }

  /** At most the last `count` elements. */
  TakeLast(count: number): Enumerable<T> {
    return this.#then((source) => {
      const view = indexedViewOf(source) ?? IndexedView.of(gather(source));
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
    return this.#through((next) => {
      let skipping = true;
      return counting((item, index) => {
        skipping &&= test(item, index);
        return !skipping && next(item);
      });
    });
  }

  /** All but the last `count` elements. */
  SkipLast(count: number): Enumerable<T> {
    return this.#then((source) => (count > 0 ? gather(source).slice(0, -count) : source));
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
    if (!view || view instanceof SelectedView) return this.#then((source) => gather(source).reverse());
    return new Enumerable(
      new BufferedView(
        () => view.Count,
        (index) => view.at(view.Count - 1 - index),
      ),
    );
  }

  /** These elements, or `empty` alone if there are none. */
  DefaultIfEmpty(empty: T = null as T): Enumerable<T> {
    return this.#then((source) => orElse(source, empty));
  }

  /** What `make` makes of the elements at each index, until either sequence ends. */
  Zip<S, U>(other: Iterable<S>, make: (first: T, second: S) => U): Enumerable<U> {
    return this.#then((source) => zip(source, other, make));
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
    return this.#through((next) => {
      const wanted = new HashSet(sequenceOf(other), comparer);
      return (item) => wanted.Remove(item) && next(item);
    });
  }

  /** The distinct elements that the other lacks. */
  Except(other: Iterable<T>, comparer?: IEqualityComparer<T> | null): Enumerable<T> {
    return this.#through((next) => {
      const seen = new HashSet(sequenceOf(other), comparer);
      return (item) => seen.Add(item) && next(item);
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
    const pairs = (outer: T, matches: Iterable<I>) => from(matches).Select((match) => make(outer, match));
    return this.GroupJoin(inner, outerKey, innerKey, pairs).SelectMany((results) => results);
  }

  /** What `make` makes of each element and all its matches. */
  GroupJoin<I, K, U>(
    inner: Iterable<I>,
    outerKey: (item: T) => K,
    innerKey: (item: I) => K,
    make: (outer: T, matches: Iterable<I>) => U,
  ): Enumerable<U> {
    return this.#through((next) => {
      const lookup = from(inner).ToLookup(innerKey);
      return (item) => {
        const key = outerKey(item);
        return next(make(item, key == null ? [] : lookup.getItem(key)));
      };
    });
  }

  /** Sorted by a key. Ties keep their order. */
  OrderBy<K>(key: (item: T) => K, order?: Order<K>): OrderedEnumerable<T> {
    return new OrderedEnumerable(this.#source, [{ key, compare: comparisonOf(order), direction: 1 }]);
  }

  /** Sorted from the greatest key to the least. Ties keep their order. */
  OrderByDescending<K>(key: (item: T) => K, order?: Order<K>): OrderedEnumerable<T> {
    return new OrderedEnumerable(this.#source, [{ key, compare: comparisonOf(order), direction: -1 }]);
  }
}

/** A sorted query, whose ties can be sorted further. */
export class OrderedEnumerable<T> extends Enumerable<T> {
  /** @internal */
  constructor(unsorted: Iterable<T>, criteria: readonly Criterion<T>[]) {
    super(new Sorting(unsorted, criteria));
  }

  /** Sorts ties by another key. */
  ThenBy<K>(key: (item: T) => K, order?: Order<K>): OrderedEnumerable<T> {
    return this.#with({ key, compare: comparisonOf(order), direction: 1 });
  }

  /** Sorts ties by another key, from the greatest to the least. */
  ThenByDescending<K>(key: (item: T) => K, order?: Order<K>): OrderedEnumerable<T> {
    return this.#with({ key, compare: comparisonOf(order), direction: -1 });
  }

  #with(criterion: Criterion<T>): OrderedEnumerable<T> {
    const { source, criteria } = this.$source as Sorting<T>;
    return new OrderedEnumerable(source, [...criteria, criterion]);
  }
}

/** A visitor that is told each element's index. */
function counting<T>(visitor: (item: T, index: number) => unknown): Visitor<T> {
  let index = 0;
  return (item) => visitor(item, index++);
}

function* orElse<T>(source: Iterable<T>, empty: T): Iterable<T> {
  let isEmpty = true;
  for (const item of source) {
    isEmpty = false;
    yield item;
  }
  if (isEmpty) yield empty;
}

function* zip<T, S, U>(source: Iterable<T>, other: Iterable<S>, make: (first: T, second: S) => U): Iterable<U> {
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
}
