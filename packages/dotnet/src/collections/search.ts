// Searches in a stretch of an array, for List, Arrays and the sorted collections.
import { valueTypeOf } from '#math';
import { checkSearchRange, refuseIndex } from '../checks.js';
import { areEqual } from '../equality.js';

/** A test of an element. */
export type Predicate<T> = (item: T) => boolean;

/** The arguments of FindIndex and FindLastIndex. */
export type SearchArguments<T> =
  | [match: Predicate<T>]
  | [startIndex: number, match: Predicate<T>]
  | [startIndex: number, count: number, match: Predicate<T>];

export function indexOf<T>(items: readonly T[], item: T, start = 0, count = items.length - start): number {
  checkSearchRange(items.length, start, count);
  const end = start + count;
  if (typeof item !== 'object' && typeof item !== 'function' && item !== undefined && !Number.isNaN(item)) {
    const index = items.indexOf(item, start);
    return index < end ? index : -1;
  }
  if (typeof item === 'object' && item !== null && !valueTypeOf(item)) return indexOfInstance(items, item, start, end);
  for (let i = start; i < end; i++) if (areEqual(items[i], item)) return i;
  return -1;
}

/** Few classes have an `Equals`, and the others need no call for each element. */
function indexOfInstance(items: readonly unknown[], item: object, start: number, end: number): number {
  for (let i = start; i < end; i++) {
    const each = items[i] as { Equals?: unknown } | null;
    if (each === item || (each?.Equals !== undefined && areEqual(each, item))) return i;
  }
  return -1;
}

export function findIndex<T>(items: readonly T[], args: SearchArguments<T>): number {
  const match = args[args.length - 1] as Predicate<T>;
  const start = args.length === 1 ? 0 : args[0];
  const count = args.length === 3 ? args[1] : items.length - start;
  checkSearchRange(items.length, start, count);
  for (let i = start; i < start + count; i++) if (match(items.at(i) as T)) return i;
  return -1;
}

export function findLastIndex<T>(items: readonly T[], args: SearchArguments<T>): number {
  const match = args[args.length - 1] as Predicate<T>;
  const start = args.length === 1 ? items.length - 1 : args[0];
  const count = args.length === 3 ? args[1] : start + 1;
  if (items.length === 0) return -1;
  if (start < 0 || start >= items.length) refuseIndex('startIndex');
  checkSearchRange(start + 1, 0, count);
  for (let i = start; i > start - count; i--) if (match(items.at(i) as T)) return i;
  return -1;
}

export function lastIndexOf<T>(items: readonly T[], item: T, start = items.length - 1, count = start + 1): number {
  return findLastIndex(items, [start, count, (each) => areEqual(each, item)]);
}

/** The index of a match, or else the complement (`~`) of the index at which it would go. */
export function binarySearch<T>(
  items: readonly T[],
  item: T,
  order: (x: T, y: T) => number,
  index = 0,
  count = items.length,
): number {
  let low = index;
  let high = index + count - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    const side = order(items.at(middle) as T, item);
    if (side === 0) return middle;
    if (side < 0) low = middle + 1;
    else high = middle - 1;
  }
  return ~low;
}
