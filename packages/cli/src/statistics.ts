import { mean } from 'd3-array';

/** The smallest value that the given fraction of the values do not exceed. d3's quantiles would interpolate. */
export function nearestRank(sorted: ArrayLike<number>, fraction: number): number {
  return sorted[Math.max(Math.ceil(sorted.length * fraction) - 1, 0)];
}

/** In milliseconds. */
export type FrameTimes = Readonly<Record<'mean' | 'p50' | 'p95' | 'p99' | 'worst', number>>;

export function summarizeFrames(times: readonly number[]): FrameTimes {
  const sorted = Float64Array.from(times).sort();
  const [p50, p95, p99, worst] = [0.5, 0.95, 0.99, 1].map((fraction) => nearestRank(sorted, fraction));
  return { mean: mean(times) as number, p50, p95, p99, worst };
}
