import type { World } from '#world';
import { BuildFolder } from '../entry/build-folder.js';
import { writeWhole } from '../files/write.js';
import { Progress } from '../output/progress.js';
import { note, standardOutputIsClosed } from '../output/streams.js';
import { RecordFile } from '../simulation/record-file.js';
import type { RunSettings } from '../simulation/settings.js';
import { Simulation } from '../simulation/simulation.js';
import { summarizeFrames } from '../statistics.js';
import type { RunSummary } from './summary.js';

export interface RunOutputs {
  readonly dump?: string;
  readonly csv?: string;
  readonly trace?: string;
}

export async function run(
  settings: RunSettings,
  frames: number,
  outputs: RunOutputs,
): Promise<{ summary: RunSummary; hasLostData: boolean }> {
  const simulation = new Simulation(settings, outputs.csv ? await csvFile(outputs.csv) : undefined);
  const { world, log } = simulation;
  const started = performance.now();
  await simulation.setUp();
  const setupMs = performance.now() - started;

  if (outputs.trace) world.profiler.start();
  const hasFiles = Object.values(outputs).some(Boolean);
  const frameTimes = await stepFrames(simulation, frames, () => hasFiles || !standardOutputIsClosed());
  if (outputs.trace) writeTrace(outputs.trace, world);
  if (outputs.dump) writeWhole(outputs.dump, dumpLines(world));
  const state = simulation.finalState();
  const quitCode = world.quitCode ?? null;
  await simulation.end();

  const { errors, exceptions, warnings } = log;
  const { seed, dt, params } = settings;
  const frameMs = frameTimes.length > 0 ? summarizeFrames(frameTimes) : null;
  const outcome = { ...state, errors, exceptions, warnings, quitCode };
  const { compiledModules } = new BuildFolder(settings.buildFolder);
  return {
    summary: { format: 'playerloop-run', version: 1, ...outcome, seed, dt, params, compiledModules, setupMs, frameMs },
    hasLostData: simulation.data.hasLostChanges,
  };
}

async function csvFile(path: string): Promise<RecordFile> {
  const { csvLines } = await import('../output/csv.js');
  const heading = csvLines([['frame', 'time', 'name', 'value']]);
  return new RecordFile(path, heading, ({ frame, time, name, value }) => csvLines([[frame, time, name, value]]));
}

async function stepFrames(simulation: Simulation, frames: number, isWanted: () => boolean): Promise<number[]> {
  const times: number[] = [];
  const progress = new Progress(frames, 'frames');
  try {
    while (times.length < frames && simulation.running && isWanted()) {
      times.push(await simulation.step());
      progress.tick(times.length);
    }
  } finally {
    progress.finish();
  }
  return times;
}

/** One object a line: that suits diff and grep, and the JSON of a million objects does not fit in one string. */
function* dumpLines(world: World): Generator<string> {
  const { objects, ...heading } = world.dump();
  yield `${JSON.stringify(heading).slice(0, -1)},"objects":[`;
  for (const [index, object] of objects.entries()) yield `${index > 0 ? ',' : ''}\n${JSON.stringify(object)}`;
  yield '\n]}\n';
}

function writeTrace(path: string, { profiler }: World): void {
  profiler.stop();
  const trace = profiler.chromeTrace();
  writeWhole(path, `${JSON.stringify(trace)}\n`);
  if (trace.otherData.droppedSlices > 0) note(`warning: ${path} is full, and lacks the last frames.`);
}
