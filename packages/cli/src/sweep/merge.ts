import { UsageError } from '../errors.js';
import { Experiment } from './inputs/experiment.js';
import { conditionsChange, type Plan, runLabel, runsOf } from './plan.js';
import type { SweepFolder } from './sweep-folder.js';

/** Copies the finished runs of the shards into `target`, which may be one of them. Returns their common plan. */
export async function merge(shards: readonly SweepFolder[], target: SweepFolder): Promise<Plan> {
  const plan = shards[0].readPlan();
  for (const shard of shards) {
    const other = shard.readPlan();
    const grid = ({ seeds, axes }: Plan) => JSON.stringify([seeds, axes]);
    const change = conditionsChange(other, plan) ?? (grid(other) !== grid(plan) && 'other seeds or parameters');
    if (!change) continue;
    throw new UsageError(
      `${shard.path} is no shard of the sweep in ${shards[0].path}: it has ${change}. Shards differ in --shard alone.`,
    );
  }
  await target.adopt(plan);
  const experiment = new Experiment();
  const copies = runsOf(plan).flatMap((run) => {
    const holders = [target, ...shards].filter((folder) => folder.has(run));
    // A run that failed on one machine may have been done again on another.
    const best =
      holders.length > 1 ? (holders.find((folder) => folder.read(run).status === 'ok') ?? holders[0]) : holders[0];
    const changed = best && experiment.addStored(best.read(run), best);
    if (changed === undefined) return best && best !== target ? [{ run, from: best }] : [];
    throw new UsageError(
      `These are not one experiment: ${runLabel(run)} in ${best.path} read another version of ${changed} than the runs before it. Do that shard again with the same data.`,
    );
  });
  for (const { run, from } of copies) target.copyFrom(from, run);
  return plan;
}
