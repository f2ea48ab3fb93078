import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CommandError, UsageError } from '../errors.js';
import { checkOutputs } from '../files/check-outputs.js';
import { readStored } from '../files/stored.js';
import { writeWhole, writing } from '../files/write.js';
import { conditionsChange, type Plan, planFormat, type Run, runsOf } from './plan.js';
import { type RunResult, runFormat } from './run-result.js';

const runFile = /^[0-9a-f]{16}\.(json|log)$/;

/**
 * The folder of a sweep: its plan, and a file for each finished run, from which the tables and the report are made.
 * Files appear whole or not at all and no two runs share one. So a sweep can be killed at any moment, and shards can
 * share a folder without locks.
 */
export class SweepFolder {
  readonly planFile: string;
  readonly resultsFile: string;
  readonly runsFile: string;
  readonly reportFile: string;
  readonly #runs: string;

  constructor(readonly path: string) {
    this.planFile = join(path, 'sweep.json');
    this.resultsFile = join(path, 'results.csv');
    this.runsFile = join(path, 'runs.csv');
    this.reportFile = join(path, 'report.html');
    this.#runs = join(path, 'runs');
  }

  readPlan(): Plan {
    if (existsSync(this.planFile)) return readStored(this.planFile, 'the plan', planFormat);
    throw new UsageError(
      `${this.path} is not the folder of a sweep: it has no sweep.json. Name a folder that was a sweep's --out.`,
    );
  }

  /** Makes this the folder of the plan, unless that would drop finished runs or overwrite other people's files. */
  adopt(plan: Plan, fresh = false): void {
    const tables = [this.resultsFile, this.runsFile, this.reportFile];
    const foreign = tables.find((file) => existsSync(file));
    if (foreign && !existsSync(this.planFile)) {
      throw new UsageError(`The sweep would overwrite ${foreign}, which no sweep wrote. Choose another --out.`);
    }
    checkOutputs({ '--out': this.planFile }, []);
    writing(this.#runs, () => mkdirSync(this.#runs, { recursive: true }));
    const runFiles = readdirSync(this.#runs).filter((name) => runFile.test(name));
    if (fresh)
      for (const file of [...runFiles.map((name) => join(this.#runs, name)), ...tables]) rmSync(file, { force: true });
    else if (existsSync(this.planFile) && runFiles.some((name) => name.endsWith('.json'))) this.#checkContinues(plan);
    writeWhole(this.planFile, `${JSON.stringify(plan, null, 2)}\n`);
  }

  /**
   * The plan as a playerloop with 64-bit vectors had it, if one finished all its runs here. Such a sweep
   * cannot grow, but there is nothing to mix in reporting it again.
   */
  finishedEarlier(plan: Plan): Plan | undefined {
    if (!existsSync(this.planFile)) return undefined;
    const earlier = this.readPlan();
    const asked = { ...plan, conditions: { ...plan.conditions, floatBits: undefined } };
    return !conditionsChange(earlier, asked) && runsOf(asked).every((run) => this.has(run)) ? asked : undefined;
  }

  has(run: Run): boolean {
    return existsSync(this.#resultFile(run));
  }

  read(run: Run): RunResult {
    try {
      return readStored(this.#resultFile(run), 'the result', runFormat);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      throw new CommandError(`${error.message} Delete it, and the sweep does that run again.`);
    }
  }

  write(run: Run, { status, error, state, records }: RunResult): void {
    const { format, version } = runFormat;
    const stored = { format, version, seed: run.seed, params: run.params, status, error, state, records };
    writeWhole(this.#resultFile(run), `${JSON.stringify(stored)}\n`);
  }

  logFile(run: Run): string {
    return join(this.#runs, `${run.id}.log`);
  }

  /** Empties the run's log, and returns a function that adds to it. A run that prints nothing has none. */
  startLog(run: Run): (chunk: Buffer) => void {
    const file = this.logFile(run);
    rmSync(file, { force: true });
    return (chunk) => writing(file, () => appendFileSync(file, chunk));
  }

  copyFrom(other: SweepFolder, run: Run): void {
    const log = this.startLog(run);
    if (existsSync(other.logFile(run))) log(readFileSync(other.logFile(run)));
    this.write(run, other.read(run));
  }

  #checkContinues(plan: Plan): void {
    const earlier = this.readPlan();
    const kept = new Set(runsOf(plan).map((run) => run.id));
    const dropsRuns = () => runsOf(earlier).some((run) => !kept.has(run.id) && this.has(run));
    const change = conditionsChange(earlier, plan) ?? (dropsRuns() && 'seeds or parameters that this one lacks');
    if (change)
      throw new UsageError(
        `${this.path} holds a sweep with ${change}. Choose another --out, or start over with --fresh.`,
      );
  }

  #resultFile(run: Run): string {
    return join(this.#runs, `${run.id}.json`);
  }
}
