import { gather } from './pipeline.js';

/** One key of an `OrderBy` or a `ThenBy`. */
export interface Criterion<T, K = unknown> {
  key(item: T): K;
  compare(a: K, b: K): number;
  /** 1, or -1 for descending. */
  readonly direction: number;
}

/** Up to this many elements are picked out one by one, without sorting the others. */
const mostPicked = 16;

/** The first `limit` elements of a source in order. Each key is worked out once for each pass, and ties keep their order. */
export class Sorting<T> implements Iterable<T> {
  readonly source: Iterable<T>;
  readonly criteria: readonly Criterion<T>[];
  readonly #limit: number;

  constructor(source: Iterable<T>, criteria: readonly Criterion<T>[], limit = Infinity) {
    this.source = source;
    this.criteria = criteria;
    this.#limit = limit;
  }

  /** At most its first `count` elements, which must be 1 or more. */
  first(count: number): Sorting<T> {
    return new Sorting(this.source, this.criteria, Math.min(count, this.#limit));
  }

  [Symbol.iterator](): Iterator<T> {
    const items = gather(this.source);
    const order = orderOfPlaces(items, this.criteria, 0);
    const limit = this.#limit;
    const places = limit > mostPicked ? items.map((_, place) => place).sort(order) : least(items.length, limit, order);
    if (places.length > limit) places.length = limit;
    return places.map((place) => items[place]).values();
  }
}

type PlaceOrder = (a: number, b: number) => number;

function orderOfPlaces<T>(items: readonly T[], criteria: readonly Criterion<T>[], level: number): PlaceOrder {
  const { key, compare, direction } = criteria[level];
  const keys: unknown[] = [];
  for (let i = 0; i < items.length; i++) keys.push(key(items[i]));
  const ofTies = level + 1 < criteria.length ? orderOfPlaces(items, criteria, level + 1) : undefined;
  return (a, b) =>
    (direction > 0 ? compare(keys[a], keys[b]) : compare(keys[b], keys[a])) || (ofTies ? ofTies(a, b) : 0);
}

/** The first `limit` of `count` places, by insertion. */
function least(count: number, limit: number, order: PlaceOrder): number[] {
  const places: number[] = [];
  for (let place = 0; place < count; place++) {
    let at = places.length;
    for (; at > 0 && order(place, places[at - 1]) < 0; at--) if (at < limit) places[at] = places[at - 1];
    if (at < limit) places[at] = place;
  }
  return places;
}
