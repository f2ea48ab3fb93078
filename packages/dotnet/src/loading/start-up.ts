/** The steps that start a migrated game. As in Unity, an exception in one is logged, and the game starts all the same. */
import { Debug } from '#services';

/** What `initializer` gives. If it throws, that is logged, and the result is `fallback`. */
export function orLogged<T>(initializer: () => T, fallback: T): T {
  try {
    return initializer();
  } catch (error) {
    Debug.LogException(error);
    return fallback;
  }
}

/** Calls a `[RuntimeInitializeOnLoadMethod]`. What it throws is logged, also from a task. */
export function runLoadHook(hook: () => unknown): void {
  const result = orLogged(hook, undefined);
  if (result instanceof Promise) result.catch(Debug.LogException);
}

/** Calls `resetStatics` of each class. What one throws is logged. */
export function resetStaticsOf(...types: { resetStatics(): void }[]): void {
  for (const type of types) runLoadHook(() => type.resetStatics());
}
