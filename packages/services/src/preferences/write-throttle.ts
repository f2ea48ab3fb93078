import type { Engine } from '#facade';

/** A token bucket: this many writes can come at once, and one more is allowed after each interval. */
const burst = 40;
/** How many of those are reserved for writes at the end of a frame. */
const keptForFrames = 8;
const intervalMs = 1000;

/**
 * Throttles the writes of something that is written whole, and so is too costly to write after each of many changes. A few
 * changes are written at once. More wait for the end of the frame, or at most for one interval.
 */
export class WriteThrottle {
  readonly #engine: Engine;
  readonly #write: () => void;
  #allowance = burst;
  #refilledAt = performance.now();
  /** Set while a write is pending. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The frame at whose end to try. */
  #awaitedFrame = -1;

  constructor(engine: Engine, write: () => void) {
    this.#engine = engine;
    this.#write = write;
    engine.core.hooks.onShutdown('Release', () => this.#timer !== undefined && this.writeNow());
  }

  request(): void {
    const { core, queue } = this.#engine;
    if (this.#timer === undefined && this.#spend(keptForFrames)) {
      this.writeNow();
      return;
    }
    this.#timer ??= setTimeout(() => this.writeNow(), intervalMs);
    if (this.#awaitedFrame === core.clock.frameCount) return;
    this.#awaitedFrame = core.clock.frameCount;
    queue.endOfFrame({ $cancelled: false, $run: () => this.#endFrame() });
  }

  writeNow(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#write();
  }

  #endFrame(): void {
    this.#awaitedFrame = -1;
    if (this.#timer !== undefined && this.#spend(0)) this.writeNow();
  }

  #spend(toKeep: number): boolean {
    const now = performance.now();
    this.#allowance = Math.min(burst, this.#allowance + (now - this.#refilledAt) / intervalMs);
    this.#refilledAt = now;
    if (this.#allowance < toKeep + 1) return false;
    this.#allowance--;
    return true;
  }
}
