import { type Cell, csvLines, paramCell, paramHeadings } from '../output/csv.js';
import type { Plan, Run } from './plan.js';
import { type RunResult, recordedValue } from './run-result.js';
import type { SweepFolder } from './sweep-folder.js';

export interface FinishedRun extends Run, RunResult {}

const resultColumns = ['status', 'frame', 'time', 'name', 'value', 'error'];
const runColumns = ['status', 'frames', 'time', 'objects', 'stateHash', 'error', 'file'];

export function finishedRuns(runs: readonly Run[], folder: SweepFolder): FinishedRun[] {
  return runs.filter((run) => folder.has(run)).map((run) => ({ ...run, ...folder.read(run) }));
}

/** One row per recorded value. A run that failed, or recorded nothing, ends with a row that has no value. */
export function* resultsCsv(plan: Plan, runs: readonly FinishedRun[], folder: SweepFolder): Generator<string> {
  yield csvLines([[...keyHeadings(plan), ...resultColumns]]);
  for (const run of runs) {
    const key = csvLines([[...keyCells(plan, run), run.status]]).slice(0, -1);
    let isEmpty = true;
    for (const batch of folder.records(run)) {
      isEmpty &&= batch.length === 0;
      for (const [frame, time, name, value] of batch)
        yield `${key},${csvLines([[frame, time, name, recordedValue(value), '']])}`;
    }
    if (run.status !== 'ok' || isEmpty)
      yield `${key},${csvLines([[run.state?.frames, run.state?.time, '', '', run.error]])}`;
  }
}

/** One row per run. */
export function* runsCsv(plan: Plan, runs: readonly FinishedRun[]): Generator<string> {
  yield csvLines([[...keyHeadings(plan), ...runColumns]]);
  for (const run of runs) {
    const { frames, time, objects, stateHash } = run.state ?? {};
    const file = `runs/${run.id}.json`;
    yield csvLines([[...keyCells(plan, run), run.status, frames, time, objects, stateHash, run.error, file]]);
  }
}

function keyHeadings({ axes }: Plan): string[] {
  const names = axes.map((axis) => axis.name);
  return ['run', 'seed', ...paramHeadings(names, ['run', 'seed', ...resultColumns, ...runColumns])];
}

function keyCells({ axes }: Plan, { number, seed, params }: Run): Cell[] {
  return [number, seed, ...axes.map(({ name }) => paramCell(params[name]))];
}
