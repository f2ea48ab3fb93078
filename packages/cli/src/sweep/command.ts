import { realpathSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parse } from 'node:path';
import type { Command } from '../command.js';
import { UsageError } from '../errors.js';
import type { Arguments } from '../options/arguments.js';
import { gridFlag, gridSize, maxRuns, parseGrid, parseSeeds } from '../options/grid.js';
import { count, positiveCount, seconds, seed } from '../options/numbers.js';
import { warnOfUnusedAxes } from '../options/unused-params.js';
import { counted, number } from '../output/format.js';
import { note } from '../output/streams.js';
import { removeAtExit } from '../processes/remove-at-exit.js';
import { interruption } from '../simulation/interruption.js';
import { defaultFrames, defaultSeed, prepare, settingsFlags } from '../simulation/settings.js';
import { conclude } from './conclude.js';
import { resumeExperiment } from './inputs/experiment.js';
import { merge } from './merge.js';
import { performRuns } from './perform-runs.js';
import { isInShard, makePlan, type Plan, parseShard, type Run, runsOf } from './plan.js';
import { SweepFolder } from './sweep-folder.js';

export const command: Command = {
  usage: ['sweep ENTRY [options]', 'sweep --merge DIR... [--out DIR]'],
  description: `Runs a simulation for each seed and each combination of parameters, every run in a process of its own.
Writes what scripts gave to world.record(name, value) to results.csv, each run's outcome to runs.csv, and plots to
report.html. The same command resumes an interrupted sweep, or extends it by more seeds or values.`,
  flags: {
    seeds: { value: 'SEEDS', help: 'A count (10 means 1..10), a range (5..8) or a list (3,7,11)' },
    seed: { value: 'N', help: `One seed (default ${defaultSeed})` },
    param: gridFlag,
    frames: { value: 'N', help: `Frames per run, unless a script quits first (default ${defaultFrames})` },
    ...settingsFlags,
    threads: { value: 'N', help: 'Threads for parallel jobs in each run (default 1)' },
    out: { value: 'DIR', help: "The sweep's folder (default: sim-sweep for sim.ts)" },
    jobs: { value: 'N', help: 'Runs at a time (default: the cores, divided by --threads)' },
    timeout: { value: 'S', help: 'Stop a run after this many real seconds, and count it as failed' },
    'retry-failed': { help: 'When resuming, do the failed runs again' },
    fresh: { help: 'Discard the runs that the folder holds' },
    shard: { value: 'I/N', help: 'Do one of N shares of the runs; I counts from 1 or from 0' },
    merge: { help: 'Join the folders of shards, instead of running anything' },
    json: { help: 'Print the summary as one JSON object' },
  },
  epilogue: `Examples:
  playerloop sweep sim.ts --seeds 20 --param wolves=10,20,40 --param regrowth=0..1:0.25
  playerloop sweep sim.ts --seeds 100 --shard $SLURM_ARRAY_TASK_ID/8 --out part-$SLURM_ARRAY_TASK_ID
  playerloop sweep --merge part-* --out all

Exit status: 0; 1 if a run failed or a merge lacks runs; 2 for wrong usage.`,
  execute: (args) => (args.has('merge') ? executeMerge(args) : executeSweep(args)),
};

async function executeSweep(args: Arguments): Promise<number> {
  const grid = readGrid(args);
  const frames = args.read('frames', count) ?? defaultFrames;
  const threads = args.read('threads', positiveCount) ?? 1;
  const jobs = args.read('jobs', positiveCount) ?? Math.max(Math.floor(availableParallelism() / threads), 1);
  const timeoutSeconds = args.read('timeout', seconds);
  const shard = args.read('shard', parseShard);
  if (shard && args.has('fresh'))
    throw new UsageError('--fresh would discard the runs of other shards. Delete the folder first instead.');
  const { settings, sources } = await prepare(args);
  const wanted = makePlan(settings, sources, grid, frames);
  const folder = new SweepFolder(args.text('out') ?? `${parse(realpathSync(args.entry())).name}-sweep`);
  const earlier = args.has('fresh') || args.has('retry-failed') ? undefined : folder.finishedEarlier(wanted);
  const plan = earlier ?? wanted;
  removeAtExit(settings.buildFolder);
  await folder.adopt(plan, args.has('fresh'));
  const experiment = resumeExperiment(runsOf(plan), folder, settings.entry);
  if (earlier) note('These runs are from an earlier playerloop, with 64-bit vectors. --fresh does them again with 32.');
  warnOfUnusedAxes(grid.axes, sources);

  const isOwn = (run: Run) => !shard || isInShard(run, shard);
  const own = runsOf(plan).filter(isOwn);
  const isDone = (run: Run) => folder.has(run) && !(args.has('retry-failed') && folder.read(run).status !== 'ok');
  const pending = own.filter((run) => !isDone(run));
  if (pending.length < own.length)
    note(`Resuming: ${number(own.length - pending.length)} of ${counted(own.length, 'run')} done already.`);

  const controller = interruption();
  const work = { settings: { ...settings, threads }, sources, experiment, frames, jobs, timeoutSeconds };
  await performRuns(pending, work, folder, controller);
  if (!controller.signal.aborted) return conclude(plan, folder, isOwn, args.has('json'));
  const resume = args.has('fresh') ? 'The same command without --fresh' : 'The same command';
  note(
    `Interrupted with ${number(own.filter((run) => folder.has(run)).length)} of ${counted(own.length, 'run')} done. ${resume} resumes.`,
  );
  return controller.signal.reason;
}

function readGrid(args: Arguments): Pick<Plan, 'seeds' | 'axes'> {
  if (args.has('seed') && args.has('seeds')) throw new UsageError('Give --seed or --seeds, not both.');
  if (args.all('seed').length > 1 || args.all('seeds').length > 1)
    throw new UsageError('Put all seeds in one list: --seeds 3,7,11.');
  const seeds = args.read('seeds', parseSeeds) ?? [args.read('seed', seed) ?? defaultSeed];
  const axes = parseGrid(args.all('param'));
  const size = gridSize(axes) * seeds.length;
  if (size > maxRuns)
    throw new UsageError(
      `The sweep has ${number(size)} runs; the most is ${number(maxRuns)}. Use fewer seeds or values.`,
    );
  return { seeds, axes };
}

async function executeMerge(args: Arguments): Promise<number> {
  const stray = args.given.find((flag) => !['merge', 'out', 'json'].includes(flag));
  if (stray) throw new UsageError(`--${stray} does not go with --merge, which takes the settings from the shards.`);
  const shards = args.positionals.map((path) => new SweepFolder(path));
  if (shards.length === 0)
    throw new UsageError('Name the folders to merge, as in "playerloop sweep --merge part-1 part-2 --out all".');
  const out = args.text('out') ?? (shards.length === 1 ? shards[0].path : undefined);
  if (out === undefined) throw new UsageError('Say where the merged sweep goes, with --out DIR.');
  const target = new SweepFolder(out);
  return conclude(await merge(shards, target), target, () => true, args.has('json'));
}
