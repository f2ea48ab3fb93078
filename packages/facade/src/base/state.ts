/** The bits of a component's `$state`. */
export const State = {
  enabled: 1,
  awoken: 2,
  /** Stopping it now would send OnDisable: it is running, or is enabled and in its Awake. */
  needsOnDisable: 4,
  /** It is in its tick lists. */
  running: 8,
  started: 16,
  /** Destroy has been called on it. */
  destroyPending: 32,
  /** It is being destroyed right now. */
  dying: 64,
  onDestroySent: 128,
} as const;

/** The bits of an object's entry in `Registry.flags`. */
export const ObjectFlag = {
  activeSelf: 1,
  /** Its OnDisable messages are being sent, so it must stay where and as it is. */
  deactivating: 2,
  destroyPending: 4,
  dying: 8,
  /** A delayed Destroy waits for it in the queue. */
  destroyDelayed: 16,
} as const;
