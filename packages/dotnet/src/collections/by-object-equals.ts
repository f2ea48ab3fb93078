import type { IEqualityComparer } from '../comparers.js';
import { hashOf, objectsEqual } from '../equality.js';
import { Collections } from './collections.js';
import type { IList } from './interfaces.js';

/** Compares and searches by `Equals(object)`, for a collection whose element type does not itself have `IEquatable`. */
export class ByObjectEquals {
  /** For a set, a dictionary or a query. */
  static readonly Comparer: IEqualityComparer<unknown> = { Equals: objectsEqual, GetHashCode: hashOf };

  /** The index of the first equal element, or -1. */
  static IndexOf(items: Iterable<unknown>, item: unknown): number {
    let index = 0;
    for (const each of items) {
      if (objectsEqual(each, item)) return index;
      index++;
    }
    return -1;
  }

  /** Whether an element equals `item`. */
  static Contains(items: Iterable<unknown>, item: unknown): boolean {
    return ByObjectEquals.IndexOf(items, item) >= 0;
  }

  /** Removes the first equal element, and says whether there was one. */
  static Remove(list: IList<unknown>, item: unknown): boolean {
    const index = ByObjectEquals.IndexOf(list, item);
    if (index >= 0) Collections.RemoveAt(list, index);
    return index >= 0;
  }
}
