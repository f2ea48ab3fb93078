import { CommandError } from '../errors.js';
import { writeWhole } from '../files/write.js';
import { counted, listed, number } from '../output/format.js';
import { note, printJson } from '../output/streams.js';
import { Experiment } from './inputs/experiment.js';
import { type Plan, type Run, runLabel, runsOf } from './plan.js';
import { sweepReport } from './report.js';
import type { SweepFolder } from './sweep-folder.js';
import { type FinishedRun, finishedRuns, resultsCsv, runsCsv } from './tables.js';

/**
 * Writes the tables and the report from all the runs in the folder, and says how the sweep stands. Returns the exit
 * status, which only the runs that this command answers for decide.
 */
export function conclude(plan: Plan, folder: SweepFolder, isOwn: (run: Run) => boolean, asJson: boolean): number {
  const runs = runsOf(plan);
  const finished = finishedRuns(runs, folder);
  refuseMixedInputs(finished, folder);
  writeWhole(folder.resultsFile, resultsCsv(plan, finished, folder));
  writeWhole(folder.runsFile, runsCsv(plan, finished));
  writeWhole(folder.reportFile, sweepReport(plan, finished, folder));

  const own = runs.filter(isOwn);
  const finishedIds = new Set(finished.map((run) => run.id));
  const missing = own.filter((run) => !finishedIds.has(run.id));
  const failed = finished.filter((run) => isOwn(run) && run.status !== 'ok').length;
  const ok = own.length - missing.length - failed;
  if (asJson) {
    const files = { results: folder.resultsFile, runs: folder.runsFile, report: folder.reportFile };
    printJson({
      format: 'playerloop-sweep-summary',
      version: 1,
      runs: own.length,
      ok,
      failed,
      missing: missing.length,
      files,
    });
  } else {
    const scope = own.length < runs.length ? ` of the sweep's ${number(runs.length)}` : '';
    note(`${counted(own.length, 'run')}${scope}: ${number(ok)} ok, ${number(failed)} failed`);
    note(`Wrote ${folder.resultsFile}, ${folder.runsFile} and ${folder.reportFile}`);
  }
  if (missing.length > 0) {
    const which = listed(missing.map((run) => String(run.number)));
    note(
      `Incomplete: ${counted(missing.length, 'run')} missing (${which}). Finish every shard, and merge all their folders.`,
    );
  }
  return failed > 0 || missing.length > 0 ? 1 : 0;
}

/** Shards that share a folder do not see each other's runs until the end. */
function refuseMixedInputs(runs: readonly FinishedRun[], folder: SweepFolder): void {
  const experiment = new Experiment();
  for (const run of runs) {
    const changed = experiment.addStored(run, folder);
    if (changed === undefined) continue;
    throw new CommandError(
      `No tables were written: ${runLabel(run)} in ${folder.path} read another version of ${changed} than the runs before it. Start over with --fresh.`,
    );
  }
}
