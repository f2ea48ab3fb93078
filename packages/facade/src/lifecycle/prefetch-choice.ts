import { prefetchBlock } from './prefetch.js';

/** Fewer items than this stay in the cache from frame to frame. */
const fewestToPrefetch = 8192;
const passesPerTrial = 32;
const trialStretch = 4 * prefetchBlock;

type Range = (from: number, to: number) => void;

/**
 * Runs a long pass, reading each block of it ahead if that pays. It halves the time of scripts that lie scattered in
 * memory, as pooled ones do, and adds a tenth where they lie in order. Which it is cannot be seen from JavaScript, so
 * now and then a pass times both ways.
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
    else this.#cover(start, end, this.#pays);
  }

  #cover(start: number, end: number, prefetching: boolean): void {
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
      this.#cover(from, Math.min(from + trialStretch, end), prefetching);
      return performance.now() - began;
    };
    // Counting wins, and not summing times, lets no collection of garbage decide it.
    let lead = 0;
    for (let from = start; from < end; from += 2 * trialStretch) {
      lead += Math.sign(timed(from, false) - timed(from + trialStretch, true));
    }
    this.#pays = lead > 0;
  }
}
