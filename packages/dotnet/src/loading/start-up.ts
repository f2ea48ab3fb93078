/** The steps of a migrated main.ts. As in Unity, an exception in one is logged, and the game starts all the same. */
import { Debug } from '#facade';

/** Calls a `[RuntimeInitializeOnLoadMethod]`. What it throws is logged. */
export function runLoadHook(hook: () => unknown): void {
  try {
    hook();
  } catch (error) {
    Debug.LogException(error);
  }
}

/** Calls `resetStatics` of each class. What one throws is logged. */
export function resetStaticsOf(...types: { resetStatics(): void }[]): void {
  for (const type of types) runLoadHook(() => type.resetStatics());
}
