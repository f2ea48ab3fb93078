import { median, sort } from 'd3-array';
import { nearestRank } from '../statistics.js';

export type Verdict = 'regressed' | 'improved' | 'within noise';

/**
 * Noise only ever adds time, and it adds it to whole processes. So one run is worse than another if even its best
 * repeat exceeds the other's upper quartile by the margin. One disturbed repeat of five, on either side, changes nothing.
 */
export function judge(before: readonly number[], after: readonly number[], threshold: number, floor: number): Verdict {
  const isWorse = (these: readonly number[], those: readonly number[]) =>
    Math.min(...these) > nearestRank(sort(those), 0.75) + Math.max(threshold * (median(those) as number), floor);
  if (isWorse(after, before)) return 'regressed';
  return isWorse(before, after) ? 'improved' : 'within noise';
}
