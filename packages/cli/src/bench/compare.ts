import { median } from 'd3-array';
import { type Params, paramsKey } from '../options/params.js';
import { bytes, duration, megabytes } from '../output/format.js';
import { type BenchResults, caseLabel, type Figures } from './results.js';
import { judge, type Verdict } from './verdict.js';

export interface Change {
  readonly params: Params;
  readonly metric: MetricName;
  /** Medians of the repeats. */
  readonly before: number;
  readonly after: number;
  readonly verdict: Verdict;
}

export interface Comparison {
  readonly file: string;
  readonly thresholdPercent: number;
  readonly changes: readonly Change[];
  /** What makes the two runs less than comparable. */
  readonly caveats: readonly string[];
}

/**
 * The mean is there for spikes, which leave the p50 alone. CPU time is not judged: it rises when more threads make a
 * frame faster. A change below `floor` is noise whatever its ratio.
 */
const metrics = {
  p50: { of: (figures: Figures) => figures.frameMs.p50, floor: 0.02, text: duration },
  mean: { of: (figures: Figures) => figures.frameMs.mean, floor: 0.1, text: duration },
  memory: { of: (figures: Figures) => figures.memoryBytes, floor: 1e6, text: megabytes },
  allocation: { of: (figures: Figures) => figures.allocatedBytesPerFrame, floor: 1e5, text: bytes },
};
type MetricName = keyof typeof metrics;

export function compare(saved: BenchResults, now: BenchResults, file: string, thresholdPercent: number): Comparison {
  const caveats = [...differences(saved.settings, now.settings), ...differences(saved.environment, now.environment)];
  const changes = now.cases.flatMap(({ params, repeats }) => {
    const earlier = savedRepeats(saved, params);
    if (earlier.length === 0) {
      caveats.push(`${caseLabel({ params })} is not in the saved run`);
      return [];
    }
    return Object.entries(metrics).flatMap(([metric, { of, floor }]): Change | [] => {
      const [before, after] = [earlier.map(of), repeats.map(of)];
      if (before.some((figure) => figure === undefined)) return [];
      const verdict = judge(before, after, thresholdPercent / 100, floor);
      return { params, metric, before: median(before), after: median(after), verdict } as Change;
    });
  });
  return { file, thresholdPercent, changes, caveats };
}

export function savedRepeats(saved: BenchResults, params: Params): readonly Figures[] {
  return saved.cases.find((candidate) => paramsKey(candidate.params) === paramsKey(params))?.repeats ?? [];
}

export const changeHeadings = ['case', 'figure', 'saved', 'now', 'change', 'verdict'];

export function changeCells(change: Change): string[] {
  const { metric, before, after, verdict } = change;
  const percent = Math.round((after / before - 1) * 100);
  const relative = Number.isFinite(percent) ? `${percent > 0 ? '+' : ''}${percent}%` : '';
  return [caseLabel(change), metric, metrics[metric].text(before), metrics[metric].text(after), relative, verdict];
}

function differences(saved: Record<string, unknown>, now: Record<string, unknown>): string[] {
  return Object.keys(now)
    .map((key) => [key, JSON.stringify(saved[key]), JSON.stringify(now[key])])
    .filter(([, before, after]) => before !== after)
    .map(([key, before, after]) => `${key} was ${before} in the saved run, and is ${after} now`);
}
