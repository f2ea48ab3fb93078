import { prefetchBlock } from './prefetch.js';

/** Fewer items than this stay in the cache from frame to frame. */
const fewestToPrefetch = 8192;
const passesPerTrial = 32;
const trialStretch = 4 * prefetchBlock;

type Range = (from: number, to: number) => void;

/**
 * Runs a long pass, and prefetches each block of it if that is faster. Prefetching halves the time for scripts that are
 * scattered in memory, as pooled ones are, and adds a tenth for those in order. JavaScript cannot see which is the case,
 * so now and then a pass times both ways.
 */
export class PrefetchChoice {
  #pays = false;
  #passes = 0;

  constructor(
    readonly prefetch: Range,
    readonly work: Range,
  ) {}

  run(start: number, end: number): void {
    if (end - start < fewestToPrefetch) this.work(start, end);
    // The first passes run code that V8 has yet to optimize.
    else if (this.#passes++ % passesPerTrial === 4) this.#trial(start, end);
    else this.#runBlocks(start, end, this.#pays);
  }

  #runBlocks(start: number, end: number, prefetching: boolean): void {
    const step = prefetching ? prefetchBlock : end;
    for (let from = start; from < end; from += step) {
      const to = Math.min(from + step, end);
      if (prefetching) this.prefetch(from, to);
      this.work(from, to);
    }
  }

  #trial(start: number, end: number): void {
    const timed = (from: number, prefetching: boolean) => {
      const began = performance.now();
      this.#runBlocks(from, Math.min(from + trialStretch, end), prefetching);
      return performance.now() - began;
    };
    // Counts wins instead of summing times, so that one garbage collection cannot decide the result.
    let lead = 0;
    for (let from = start; from < end; from += 2 * trialStretch) {
      lead += Math.sign(timed(from, false) - timed(from + trialStretch, true));
    }
    this.#pays = lead > 0;
  }
}
