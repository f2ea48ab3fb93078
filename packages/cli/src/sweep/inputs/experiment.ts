import { UsageError } from '../../errors.js';
import type { Run } from '../plan.js';
import type { RunResult } from '../run-result.js';
import type { SweepFolder } from '../sweep-folder.js';
import { changing, describeInput, type Input, InputPlaces, keyOf, stateOf } from './input.js';

/** The inputs that the runs of one table have in common. */
export class Experiment {
  readonly #states = new Map<string, string>();
  /** The stored lists that are in it. Most runs share one. */
  readonly #lists = new Set<string>();

  /** Takes in a run's inputs, or names one that differs from what another run read. */
  add(inputs: readonly Input[]): string | undefined {
    const other = inputs.find(
      (input) => input.state === changing || (this.#states.get(keyOf(input)) ?? input.state) !== input.state,
    );
    if (other) return describeInput(other);
    for (const input of inputs) this.#states.set(keyOf(input), input.state);
    return undefined;
  }

  addStored({ inputs: list }: RunResult, folder: SweepFolder): string | undefined {
    if (list === undefined || this.#lists.has(list)) return undefined;
    this.#lists.add(list);
    return this.add(folder.readInputs(list));
  }
}

/**
 * The experiment of a folder's runs, if what they read is still on the disk. A run that failed on an earlier version
 * of a file is discarded, as mending the file is how such a run is put right.
 */
export function resumeExperiment(runs: readonly Run[], folder: SweepFolder, entry: string): Experiment {
  const places = new InputPlaces(entry);
  const states = new Map<string, string>();
  const isCurrent = (input: Input) => {
    if (!states.has(keyOf(input))) states.set(keyOf(input), stateOf(input, places.pathOf(input)));
    return states.get(keyOf(input)) === input.state;
  };
  const firstChangeIn = (list: string) => folder.readInputs(list).find((input) => !isCurrent(input));
  const changes = new Map<string, Input | undefined>();
  const experiment = new Experiment();
  const outdated: Run[] = [];
  for (const run of runs.filter((run) => folder.has(run))) {
    const result = folder.read(run);
    const list = result.inputs;
    if (list === undefined) continue;
    if (!changes.has(list)) changes.set(list, firstChangeIn(list));
    const changed = changes.get(list);
    if (!changed) experiment.addStored(result, folder);
    else if (result.status !== 'ok') outdated.push(run);
    else {
      throw new UsageError(
        `${folder.path} holds a sweep that read ${describeInput(changed)}, which has changed since. Put it back as it was, choose another --out, or start over with --fresh.`,
      );
    }
  }
  for (const run of outdated) folder.discard(run);
  return experiment;
}
