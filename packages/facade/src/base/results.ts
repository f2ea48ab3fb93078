/** Where a search puts what it finds, in place of what was there: an array, or a `List` of `playerloop/dotnet`. */
export type Results<T> = T[] | { Clear(): void; Add(item: T): void };

/** The array to search into. */
export function arrayFor<T>(results: Results<T> | undefined): T[] {
  return Array.isArray(results) ? results : [];
}

/** Passes what was found on to a List. An array has it already. */
export function deliver<T>(found: T[], results: Results<T> | undefined): T[] {
  if (results === undefined || Array.isArray(results)) return found;
  results.Clear();
  for (const item of found) results.Add(item);
  return found;
}
