import { CommandError } from '../errors.js';
import type { Params } from '../options/params.js';
import { Progress } from '../output/progress.js';
import { note } from '../output/streams.js';
import { withEmptyDataFolder } from '../simulation/data-folder.js';
import { runIsolated } from '../simulation/isolated.js';
import type { Settings } from '../simulation/settings.js';
import type { BenchTask } from './child.js';
import { meterFlags } from './meters.js';
import { type BenchCase, caseLabel, type Measurement, summarizeCase } from './results.js';

export interface BenchPlan {
  readonly settings: Settings;
  readonly cases: readonly Params[];
  readonly seed: number;
  readonly warmup: number;
  readonly frames: number;
  readonly repeats: number;
  readonly compile: boolean;
}

/**
 * Measures one process at a time. The cases take turns, so that a slow spell of the machine does not fall on one of
 * them. A case that fails is reported and left out: running out of memory at the largest size must not cost the rest.
 */
export async function measureCases(plan: BenchPlan, signal: AbortSignal): Promise<BenchCase[]> {
  const { settings, seed, warmup, frames, repeats } = plan;
  const measured = new Map(plan.cases.map((params) => [params, [] as Measurement[]]));
  const progress = new Progress(plan.cases.length * repeats, 'runs');
  try {
    for (let repeat = 0; repeat < repeats; repeat++) {
      for (const [params, measurements] of measured) {
        const label = caseLabel({ params });
        progress.draw(repeat * plan.cases.length + plan.cases.indexOf(params), label);
        const outcome = await withEmptyDataFolder(settings.buildFolder, (dataFolder) => {
          const task: BenchTask = { settings: { ...settings, seed, params, dataFolder }, warmup, frames };
          const isolation = { signal, nodeFlags: meterFlags };
          return runIsolated<Measurement>(new URL('./child.js', import.meta.url), task, isolation);
        });
        if (signal.aborted) return [];
        if (outcome.kind === 'done') {
          measurements.push(outcome.result);
          continue;
        }
        note(`${plan.cases.length > 1 ? `${label} failed: ` : ''}${outcome.message}`);
        measured.delete(params);
      }
    }
  } finally {
    progress.finish();
  }
  if (measured.size === 0)
    throw new CommandError('Nothing was measured. "playerloop run" shows all that the scripts log.');
  return Array.from(measured, ([params, measurements]) => summarizeCase(params, measurements));
}
