import { median } from 'd3-array';
import { sizeOf } from './define-case.js';
import { judge } from './targets.js';

/**
 * Measures every row once a round, so that a slow spell of the machine falls on all of them, and judges the medians.
 * `runCell(row, round)` gives a row's figures. A row whose cell fails keeps the error, and none of its figures.
 */
export async function runCase(benchCase, { rounds, count }, runCell) {
  const runs = benchCase.rows.map((row) => ({ row, figures: [], error: undefined }));
  // Memory does not depend on what else the machine is doing.
  const roundCount = benchCase.metrics.includes('time') ? rounds : 1;
  for (let round = 1; round <= roundCount; round++) {
    for (const run of runs.filter(({ error }) => error === undefined)) {
      try {
        run.figures.push(await runCell(run.row, round));
      } catch (error) {
        run.error = error.message;
      }
    }
  }

  const { name, work, per, metrics, compare, chart } = benchCase;
  const rows = runs.map(({ row, figures, error }) => ({
    id: row.id,
    library: row.library,
    label: row.label,
    ...sizeOf(benchCase, row, count),
    ...(error === undefined ? summarize(metrics, figures) : { error }),
  }));
  const verdicts = benchCase.targets.map((target) => judge(target, rows));
  return { name, work, per, metrics, compare, chart, rounds: roundCount, rows, verdicts };
}

export const hasFailed = (result) => result.rows.some((row) => row.error !== undefined);

/** A failed cell always fails the run. Under `--check` so does every target that was not shown to be met. */
export function exitCodeOf(results, { check }) {
  const unmet = results.some((result) => result.verdicts.some(({ status }) => status !== 'met'));
  return results.some(hasFailed) || (check && unmet) ? 1 : 0;
}

function summarize(metrics, figures) {
  const summaries = metrics.map((metric) => {
    const rounds = figures.map((round) => round[metric]);
    return [metric, { median: median(rounds), rounds }];
  });
  return Object.fromEntries(summaries);
}
