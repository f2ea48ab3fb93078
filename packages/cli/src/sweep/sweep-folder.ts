import { randomUUID } from 'node:crypto';
import { appendFileSync, copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { UsageError } from '../errors.js';
import { checkOutputs } from '../files/check-outputs.js';
import { digest } from '../files/digest.js';
import { readStored, type StoredFormat } from '../files/stored.js';
import { writeWhole, writing } from '../files/write.js';
import { claim } from './claim.js';
import type { Input } from './inputs/input.js';
import { conditionsChange, type Plan, planFormat, type Run, runsOf } from './plan.js';
import { readRecords, readResult, writeRunFile } from './run-file.js';
import type { RunResult, StoredRecord } from './run-result.js';

const runFile = /^[0-9a-f]{16}\.(json|log|inputs)$/;
const inputsFormat: StoredFormat = {
  format: 'playerloop-sweep-inputs',
  version: 1,
  description: 'the list of what a run of a sweep has read',
  shape: { inputs: v.array(v.object({ kind: v.string(), from: v.string(), path: v.string(), state: v.string() })) },
};

/**
 * The folder of a sweep: its plan, and a file for each finished run, from which the tables and the report are made.
 * Files appear whole or not at all and no two runs share one. So a sweep can be killed at any moment, and the shards of
 * one plan can work in a folder together.
 */
export class SweepFolder {
  readonly planFile: string;
  readonly resultsFile: string;
  readonly runsFile: string;
  readonly reportFile: string;
  readonly #runs: string;
  #drafts = '';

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

  /** Makes this the folder of the plan, unless that would drop runs, disturb another sweep or overwrite other people's files. */
  async adopt(plan: Plan, fresh = false): Promise<void> {
    const tables = [this.resultsFile, this.runsFile, this.reportFile];
    const foreign = tables.find((file) => existsSync(file));
    if (foreign && !existsSync(this.planFile)) {
      throw new UsageError(`The sweep would overwrite ${foreign}, which no sweep wrote. Choose another --out.`);
    }
    checkOutputs({ '--out': this.planFile }, []);
    this.#drafts = await claim(this.path, fresh ? randomUUID() : digest(JSON.stringify(plan)));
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
    const asked = { ...plan, conditions: { ...plan.conditions, floatBits: undefined, tsconfig: undefined } };
    return !conditionsChange(earlier, asked) && runsOf(asked).every((run) => this.has(run)) ? asked : undefined;
  }

  has(run: Run): boolean {
    return existsSync(this.#resultFile(run));
  }

  read(run: Run): RunResult {
    return readResult(this.#resultFile(run));
  }

  records(run: Run): Iterable<readonly StoredRecord[]> {
    return readRecords(this.#resultFile(run));
  }

  readInputs(list: string): readonly Input[] {
    return readStored<{ inputs: Input[] }>(this.#inputsFile(list), 'the list of inputs', inputsFormat).inputs;
  }

  /** An absolute path for an unfinished file, which goes with this process at the latest. Only after `adopt`. */
  newDraft(): string {
    return join(this.#drafts, randomUUID());
  }

  write(run: Run, result: RunResult, inputs: readonly Input[], recordLines: Iterable<string>): void {
    const list = inputs.length > 0 ? this.#writeInputs(inputs) : undefined;
    writeRunFile(this.#resultFile(run), run, { ...result, inputs: list }, recordLines);
  }

  discard(run: Run): void {
    rmSync(this.#resultFile(run), { force: true });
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
    const { inputs } = other.read(run);
    if (inputs !== undefined) this.#writeInputs(other.readInputs(inputs));
    rmSync(this.logFile(run), { force: true });
    if (existsSync(other.logFile(run))) this.#copy(other.logFile(run), this.logFile(run));
    this.#copy(other.#resultFile(run), this.#resultFile(run));
  }

  #copy(source: string, target: string): void {
    const draft = this.newDraft();
    writing(target, () => {
      copyFileSync(source, draft);
      renameSync(draft, target);
    });
  }

  /** Named by its contents, so that the runs which read the same share one. */
  #writeInputs(inputs: readonly Input[]): string {
    const text = `${JSON.stringify({ format: inputsFormat.format, version: inputsFormat.version, inputs })}\n`;
    const list = digest(text);
    if (!existsSync(this.#inputsFile(list))) writeWhole(this.#inputsFile(list), text);
    return list;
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

  #inputsFile(list: string): string {
    return join(this.#runs, `${list}.inputs`);
  }

  #resultFile(run: Run): string {
    return join(this.#runs, `${run.id}.json`);
  }
}
