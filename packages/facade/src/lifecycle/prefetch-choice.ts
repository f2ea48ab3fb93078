import { prefetchBlock } from './prefetch.js';

const passesPerTrial = 32;
const trialStretch = 4 * prefetchBlock;

/**
 * Whether reading ahead pays for one list. It halves the time of scripts that lie scattered, as pooled ones do, and adds a
 * tenth where they lie in order. Which it is cannot be seen from JavaScript, so now and then a pass times both ways.
 */
export class PrefetchChoice {
  #pays = false;
  #passes = 0;

  /** Has `run` cover the scripts below `end`, in order. */
  runPass(end: number, run: (from: number, to: number, prefetching: boolean) => void): void {
    // The first passes run code that V8 has yet to optimize.
    if (this.#passes++ % passesPerTrial !== 4) {
      run(0, end, this.#pays);
      return;
    }
    const timed = (from: number, prefetching: boolean) => {
      const start = performance.now();
      run(Math.min(from, end), Math.min(from + trialStretch, end), prefetching);
      return performance.now() - start;
    };
    // Counting wins, and not summing times, lets no collection of garbage decide it.
    let lead = 0;
    for (let from = 0; from < end; from += 2 * trialStretch)
      lead += Math.sign(timed(from, false) - timed(from + trialStretch, true));
    this.#pays = lead > 0;
  }
}
