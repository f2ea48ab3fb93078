import { realpathSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parse } from 'node:path';
import { UsageError } from '../errors.js';
import { gridSize, maxRuns, parseGrid, parseSeeds } from '../options/grid.js';
import { count, positiveCount, seconds, seed } from '../options/numbers.js';
import { collect, gridHelp, headlessCommand } from '../options/shared.js';
import { warnOfUnusedAxes } from '../options/unused-params.js';
import { counted, number } from '../output/format.js';
import { note } from '../output/streams.js';
import { removeAtExit } from '../processes/remove-at-exit.js';
import { interruption } from '../simulation/interruption.js';
import { defaultFrames, defaultSeed, prepare } from '../simulation/settings.js';
import { resumeExperiment } from './inputs/experiment.js';
import { merge } from './merge.js';
import { performRuns } from './perform-runs.js';
import { isInShard, makePlan, type Plan, parseShard, type Run, runsOf } from './plan.js';
import { SweepFolder } from './sweep-folder.js';

const epilogue = `
Writes what scripts gave to world.record(name, value) to results.csv, each run's outcome to runs.csv, and plots to
report.html. The same command resumes an interrupted sweep, or extends it by more seeds or values.

Examples:
  playerloop sweep sim.ts --seeds 20 --param wolves=10,20,40 --param regrowth=0..1:0.25
  playerloop sweep sim.ts --seeds 100 --shard $SLURM_ARRAY_TASK_ID/8 --out part-$SLURM_ARRAY_TASK_ID
  playerloop sweep --merge part-* --out all

Exit status: 0; 1 if a run failed or a merge lacks runs; 2 for wrong usage.`;

export const command = headlessCommand('sweep', '1')
  .description('Runs a simulation for each seed and each combination of parameters, every run in a process of its own.')
  .argument('[ENTRY...]', 'One entry, as for "playerloop run"; with --merge, the folders of shards')
  .option('--seeds <SEEDS>', 'A count (10 means 1..10), a range (5..8) or a list (3,7,11)', once(parseSeeds))
  .option('--seed <N>', `One seed (default: ${defaultSeed})`, once(seed))
  .option('--param <NAME=VALUES>', gridHelp, collect)
  .option('--frames <N>', 'Frames per run, unless a script quits first', count, defaultFrames)
  .option('--out <DIR>', "The sweep's folder (default: sim-sweep for sim.ts)")
  .option('--jobs <N>', 'Runs at a time (default: the cores, divided by --threads)', positiveCount)
  .option('--timeout <S>', 'Stop a run after this many real seconds, and count it as failed', seconds)
  .option('--retry-failed', 'When resuming, do the failed runs again')
  .option('--fresh', 'Discard the runs that the folder holds')
  .option('--shard <I/N>', 'Do one of N shares of the runs; I counts from 1 or from 0', parseShard)
  .option('--merge', 'Join the folders of shards, instead of running anything')
  .option('--json', 'Print the summary as one JSON object')
  .addHelpText('after', epilogue);

/** The last of several would win, and the other seeds would be dropped unnoticed. */
function once<T>(parse: (text: string) => T) {
  return (text: string, earlier?: T): T => {
    if (earlier !== undefined) throw new UsageError('Put all seeds in one list: --seeds 3,7,11.');
    return parse(text);
  };
}

export async function execute(): Promise<number> {
  const { frames, threads = 1, timeout: timeoutSeconds, shard, fresh, retryFailed, json, ...options } = command.opts();
  if (options.merge) return executeMerge();
  const [entry, extra] = command.args;
  if (entry === undefined || extra !== undefined)
    throw new UsageError('Name one entry, as in "playerloop sweep sim.ts --param count=10,20".');
  const grid = readGrid();
  const jobs = options.jobs ?? Math.max(Math.floor(availableParallelism() / threads), 1);
  if (shard && fresh)
    throw new UsageError('--fresh would discard the runs of other shards. Delete the folder first instead.');
  const { settings, sources } = await prepare(entry, options);
  const wanted = makePlan(settings, sources, grid, frames);
  const folder = new SweepFolder(options.out ?? `${parse(realpathSync(entry)).name}-sweep`);
  const earlier = fresh || retryFailed ? undefined : folder.finishedEarlier(wanted);
  const plan = earlier ?? wanted;
  removeAtExit(settings.buildFolder);
  await folder.adopt(plan, fresh);
  const experiment = resumeExperiment(runsOf(plan), folder, settings.entry);
  if (earlier) note('These runs are from an earlier playerloop, with 64-bit vectors. --fresh does them again with 32.');
  warnOfUnusedAxes(grid.axes, sources);

  const isOwn = (run: Run) => !shard || isInShard(run, shard);
  const own = runsOf(plan).filter(isOwn);
  const isDone = (run: Run) => folder.has(run) && !(retryFailed && folder.read(run).status !== 'ok');
  const pending = own.filter((run) => !isDone(run));
  if (pending.length < own.length)
    note(`Resuming: ${number(own.length - pending.length)} of ${counted(own.length, 'run')} done already.`);

  const controller = interruption();
  const work = { settings: { ...settings, threads }, sources, experiment, frames, jobs, timeoutSeconds };
  await performRuns(pending, work, folder, controller);
  if (!controller.signal.aborted) return (await import('./conclude.js')).conclude(plan, folder, isOwn, json === true);
  const resume = fresh ? 'The same command without --fresh' : 'The same command';
  note(
    `Interrupted with ${number(own.filter((run) => folder.has(run)).length)} of ${counted(own.length, 'run')} done. ${resume} resumes.`,
  );
  return controller.signal.reason;
}

function readGrid(): Pick<Plan, 'seeds' | 'axes'> {
  const options = command.opts();
  if (options.seeds && options.seed !== undefined) throw new UsageError('Give --seed or --seeds, not both.');
  const seeds = options.seeds ?? [options.seed ?? defaultSeed];
  const axes = parseGrid(options.param);
  const size = gridSize(axes) * seeds.length;
  if (size > maxRuns)
    throw new UsageError(
      `The sweep has ${number(size)} runs; the most is ${number(maxRuns)}. Use fewer seeds or values.`,
    );
  return { seeds, axes };
}

async function executeMerge(): Promise<number> {
  const given = command.options.filter((option) => command.getOptionValueSource(option.attributeName()) === 'cli');
  const stray = given.find((option) => !['merge', 'out', 'json'].includes(option.name()))?.long;
  if (stray) throw new UsageError(`${stray} does not go with --merge, which takes the settings from the shards.`);
  const shards = command.args.map((path) => new SweepFolder(path));
  if (shards.length === 0)
    throw new UsageError('Name the folders to merge, as in "playerloop sweep --merge part-1 part-2 --out all".');
  const { out = shards.length === 1 ? shards[0].path : undefined, json } = command.opts();
  if (out === undefined) throw new UsageError('Say where the merged sweep goes, with --out DIR.');
  const target = new SweepFolder(out);
  return (await import('./conclude.js')).conclude(await merge(shards, target), target, () => true, json === true);
}
