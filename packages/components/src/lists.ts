import type { Results } from '#facade';

/** Replaces what `list` holds. */
export function fill<T>(list: Results<T>, items: Iterable<T>): void {
  if (Array.isArray(list)) {
    list.length = 0;
    for (const item of items) list.push(item);
  } else {
    list.Clear();
    for (const item of items) list.Add(item);
  }
}

/** The items from `start` on; `length` of them, if that is given. */
export function rangeOf<T>(items: Iterable<T> | null, start = 0, length?: number): T[] {
  const all = Array.isArray(items) ? (items as T[]) : [...(items ?? [])];
  return start === 0 && length === undefined
    ? all
    : all.slice(start, length === undefined ? undefined : start + length);
}
