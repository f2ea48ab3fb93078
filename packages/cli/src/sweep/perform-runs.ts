import { existsSync, rmSync, statSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { CommandError } from '../errors.js';
import { wholeLines } from '../files/lines.js';
import { Progress } from '../output/progress.js';
import { note } from '../output/streams.js';
import { withEmptyDataFolder } from '../simulation/data-folder.js';
import { runIsolated } from '../simulation/isolated.js';
import type { Settings } from '../simulation/settings.js';
import type { SweepTask } from './child.js';
import type { Experiment } from './inputs/experiment.js';
import { readInputLog } from './inputs/read-log.js';
import { type Run, runLabel } from './plan.js';
import type { RunResult } from './run-result.js';
import type { SweepFolder } from './sweep-folder.js';

export interface Work {
  readonly settings: Settings;
  readonly sources: readonly string[];
  /** What the folder's runs have read. */
  readonly experiment: Experiment;
  readonly frames: number;
  readonly jobs: number;
  readonly timeoutSeconds?: number;
}

const nodeFlags = [`--import=${new URL('./inputs/thread-log.js', import.meta.url)}`];
const maxFailuresShown = 10;
/** A scheduler's signal reaches the runs too, perhaps before it reaches this process. Such a run has not failed. */
const signalGraceMs = 200;

/** Carries out the runs, each in its own process, and stores each result as it comes. */
export async function performRuns(
  runs: readonly Run[],
  work: Work,
  folder: SweepFolder,
  controller: AbortController,
): Promise<void> {
  const { settings, sources, experiment, frames, jobs, timeoutSeconds } = work;
  const { signal } = controller;
  const progress = new Progress(runs.length, 'runs');
  let [done, failed] = [0, 0];

  const perform = async (run: Run) => {
    const drafts = { records: folder.newDraft(), inputs: folder.newDraft() };
    const addToLog = folder.startLog(run);
    const onOutput = (chunk: Buffer) => {
      try {
        addToLog(chunk);
      } catch (error) {
        controller.abort(error);
      }
    };
    const isolation = { signal, timeoutSeconds, onOutput, nodeFlags };
    const outcome = await withEmptyDataFolder(settings.buildFolder, (dataFolder) => {
      const own = { seed: run.seed, params: run.params, dataFolder };
      const task: SweepTask = { settings: { ...settings, ...own }, frames, sources, drafts };
      return runIsolated<RunResult>(new URL('./child.js', import.meta.url), task, isolation);
    });
    if (outcome.kind === 'failed') await delay(signalGraceMs);
    if (outcome.kind !== 'done' && signal.aborted) return;
    const result = outcome.kind === 'done' ? outcome.result : { status: outcome.kind, error: outcome.message };
    store(run, result, drafts, experiment, folder);
    if (result.status !== 'ok' && ++failed <= maxFailuresShown) {
      const log = folder.logFile(run);
      note(`${runLabel(run)} failed: ${result.error}${existsSync(log) ? `\n    its log: ${log}` : ''}`);
    }
    progress.draw(++done, failed > 0 ? `${failed} failed` : '');
  };

  const queue = runs.values();
  const lane = async () => {
    try {
      for (const run of queue) if (!signal.aborted) await perform(run);
    } catch (error) {
      controller.abort(error);
    }
  };
  progress.draw(0);
  await Promise.all(Array.from({ length: Math.min(jobs, runs.length) }, lane));
  progress.finish();
  if (signal.reason instanceof Error) throw signal.reason;
}

function store(
  run: Run,
  result: RunResult,
  drafts: SweepTask['drafts'],
  experiment: Experiment,
  folder: SweepFolder,
): void {
  const hasRecords = Boolean(statSync(drafts.records, { throwIfNoEntry: false })?.size);
  // A run that failed before it recorded anything has nothing to mix with the others.
  const inputs = result.status === 'ok' || hasRecords ? readInputLog(drafts.inputs) : [];
  const changed = experiment.add(inputs);
  if (changed !== undefined) {
    throw new CommandError(
      `The sweep has stopped, because ${changed} changed while it ran: ${runLabel(run)} read another version, and is not kept. Put it back as it was and resume, or start over with --fresh.`,
    );
  }
  folder.write(run, result, inputs, hasRecords ? wholeLines(drafts.records) : []);
  for (const draft of Object.values(drafts)) rmSync(draft, { force: true });
}
