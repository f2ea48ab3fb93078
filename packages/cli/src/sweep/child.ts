/** The main module of a process that carries out one run of a sweep. */
import { serve } from '../simulation/isolated.js';
import { RecordFile } from '../simulation/record-file.js';
import type { RunSettings } from '../simulation/settings.js';
import { Simulation } from '../simulation/simulation.js';
import { InputLog } from './inputs/input-log.js';
import { type RunResult, storedValue } from './run-result.js';

export interface SweepTask {
  readonly settings: RunSettings;
  readonly frames: number;
  /** The files that the plan's digest of the code covers. */
  readonly sources: readonly string[];
  /** Where to write what it records and what it reads, as it goes. */
  readonly drafts: { readonly records: string; readonly inputs: string };
}

await serve(async ({ settings, frames, sources, drafts }: SweepTask): Promise<RunResult> => {
  const records = new RecordFile(
    drafts.records,
    '',
    ({ frame, time, name, value }) => `${JSON.stringify([frame, time, name, storedValue(value)])}\n`,
  );
  const simulation = new Simulation(settings, records);
  const { world, log } = simulation;
  const inputs = new InputLog(drafts.inputs, settings, sources);
  await simulation.setUp();
  await simulation.stepUnlessFailed(frames);
  const state = simulation.finalState();
  const { quitCode } = world;
  await simulation.end();
  inputs.close();

  const error = log.firstException?.message ?? (quitCode ? `A script quit with code ${quitCode}.` : undefined);
  return { status: error === undefined ? 'ok' : 'failed', error, state };
});
