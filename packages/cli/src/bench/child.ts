/** The main module of a process that measures one repeat of one case. Node must run it with `meterFlags`. */
import { CommandError } from '../errors.js';
import { counted } from '../output/format.js';
import { serve } from '../simulation/isolated.js';
import type { RunSettings } from '../simulation/settings.js';
import { Simulation } from '../simulation/simulation.js';
import { liveMemory, watchAllocation, watchCpu, watchGc } from './meters.js';
import type { Cost, Measurement } from './results.js';

export interface BenchTask {
  readonly settings: RunSettings;
  readonly warmup: number;
  readonly frames: number;
}

/** The profiler slows frames down, so it gets frames of its own after the measured ones. */
const profiledFrames = 60;

await serve(measure);

async function measure({ settings, warmup, frames }: BenchTask): Promise<Measurement> {
  const memoryBefore = await liveMemory();
  const started = performance.now();
  const simulation = new Simulation(settings);
  await simulation.setUp();
  const setupMs = performance.now() - started;
  await simulation.stepUnlessFailed(warmup);

  const stopWatchingGc = watchGc();
  const stopWatchingAllocation = watchAllocation();
  const stopWatchingCpu = watchCpu();
  const frameTimes = await simulation.stepUnlessFailed(frames);
  const cpuMs = stopWatchingCpu();
  const allocatedBytes = stopWatchingAllocation();
  const gcPauses = await stopWatchingGc();
  const peakRssBytes = process.resourceUsage().maxRSS * 1024;
  const memoryBytes = Math.max((await liveMemory()) - memoryBefore, 0);
  const { objects, stateHash, frames: reached } = simulation.finalState();
  const costs = await profile(simulation, Math.min(frames, profiledFrames));
  const { quitCode } = simulation.world;
  await simulation.end();

  const thrown = simulation.log.firstException;
  if (thrown) throw new CommandError([thrown.message, ...thrown.trace].join('\n'));
  if (quitCode) throw new CommandError(`A script quit with code ${quitCode}.`);
  if (frameTimes.length === 0) {
    throw new CommandError(
      `A script quit after ${counted(reached, 'frame')}, before any was measured. Lower --warmup.`,
    );
  }
  return { setupMs, frameTimes, cpuMs, allocatedBytes, gcPauses, memoryBytes, peakRssBytes, objects, stateHash, costs };
}

async function profile(simulation: Simulation, frames: number): Promise<Cost[]> {
  const { profiler } = simulation.world;
  profiler.reset();
  profiler.start();
  const { length } = await simulation.stepUnlessFailed(frames);
  profiler.stop();
  if (length === 0) return [];
  return profiler.report().entries.map(({ kind, name, calls, totalMs }) => ({
    kind,
    name,
    callsPerFrame: calls / length,
    msPerFrame: totalMs / length,
  }));
}
