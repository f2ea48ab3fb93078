import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import * as v from 'valibot';
import { tsconfigOf } from '#plugins';
import { UsageError } from '../errors.js';
import { digest } from '../files/digest.js';
import type { StoredFormat } from '../files/stored.js';
import { version } from '../installation.js';
import { type Axis, combinations } from '../options/grid.js';
import { type Params, paramsKey, paramsLabel } from '../options/params.js';
import type { Settings } from '../simulation/settings.js';

/**
 * What a sweep is made of. It holds no path, date or machine, so that all its shards have the same plan wherever
 * they run.
 */
export interface Plan {
  readonly format: 'playerloop-sweep';
  readonly version: 1;
  readonly entry: string;
  /** All that decides a run's result, besides its seed and parameters. */
  readonly conditions: {
    readonly playerloop: string;
    readonly code: string;
    readonly frames: number;
    readonly dt: number;
    readonly scene: string | null;
    readonly attach: readonly string[];
    readonly input: string | null;
    /** The size of a vector's components. Sweeps that lack it ran with 64. */
    readonly floatBits?: 32;
    /** Of the options that change what the code does, if any is set. */
    readonly tsconfig?: string;
  };
  readonly seeds: readonly number[];
  readonly axes: readonly Axis[];
}

export const planFormat: StoredFormat = {
  format: 'playerloop-sweep',
  version: 1,
  description: 'the plan of a sweep',
  shape: {
    entry: v.string(),
    conditions: v.object({ playerloop: v.string(), code: v.string(), frames: v.number(), dt: v.number() }),
    seeds: v.array(v.number()),
    axes: v.array(v.object({ name: v.string(), values: v.array(v.unknown()) })),
  },
};

export interface Run {
  /** Its place in the tables, from 1. */
  readonly number: number;
  /** Names its files. It depends only on what the run computes, so it stays the same when the grid grows. */
  readonly id: string;
  readonly seed: number;
  readonly params: Params;
}

export interface Shard {
  readonly index: number;
  readonly count: number;
}

export function makePlan(
  settings: Settings,
  sources: readonly string[],
  grid: Pick<Plan, 'seeds' | 'axes'>,
  frames: number,
): Plan {
  const { entry, dt, scene = null, attach, input } = settings;
  const files = [entry, ...sources.filter((path) => path !== entry)];
  const code = digest(files.map((path) => digest(readFileSync(path, 'utf8'))).join());
  const options = files.map(emitOptionsOf).join('\n');
  const conditions = {
    playerloop: version,
    code,
    frames,
    dt,
    scene,
    attach,
    input: input ? digest(input.text) : null,
    floatBits: 32 as const,
    tsconfig: options.trim() ? digest(options) : undefined,
  };
  return { format: 'playerloop-sweep', version: 1, entry: basename(entry), conditions, ...grid };
}

/** The options of a tsconfig.json that esbuild follows. */
const emitOption = /^(target|useDefineForClassFields|experimentalDecorators|verbatimModuleSyntax|paths|baseUrl|jsx)/;

function emitOptionsOf(source: string): string {
  try {
    const options = Object.entries(tsconfigOf(source)?.config.compilerOptions ?? {});
    return options
      .flatMap((option) => (emitOption.test(option[0]) ? JSON.stringify(option) : []))
      .sort()
      .join();
  } catch {
    // It extends a file that is not there, which esbuild lets pass.
    return 'incomplete';
  }
}

/** For each combination of parameters, each seed. */
export function runsOf({ conditions, axes, seeds }: Plan): Run[] {
  const common = JSON.stringify(conditions);
  return combinations(axes).flatMap((params, combination) =>
    seeds.map((seed, index) => ({
      number: combination * seeds.length + index + 1,
      id: digest(`${common}${seed}${paramsKey(params)}`),
      seed,
      params,
    })),
  );
}

export function runLabel({ number, seed, params }: Run): string {
  return `run ${number} (${`seed ${seed} ${paramsLabel(params)}`.trim()})`;
}

/** Reads `I/N`. Shard N is shard 0, so schedulers that count from 0 and those that count from 1 both cover all. */
export function parseShard(text: string): Shard {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (count >= 1 && index <= count) return { index: index % count, count };
  throw new UsageError(`--shard must be I/N with I from 1 to N, or from 0 to N-1, such as 2/8, but got "${text}".`);
}

/** Runs are dealt out in turn, which spreads the costly combinations over the shards. */
export function isInShard(run: Run, { index, count }: Shard): boolean {
  return run.number % count === index;
}

/** In words, how the runs of one plan differ from those of another, if they do. */
export function conditionsChange(before: Plan, after: Plan): string | undefined {
  const names = Object.keys({ ...after.conditions, ...before.conditions }) as (keyof Plan['conditions'])[];
  const text = (plan: Plan, name: (typeof names)[number]) => JSON.stringify(plan.conditions[name]);
  const name = names.find((candidate) => text(before, candidate) !== text(after, candidate));
  if (name === undefined) return undefined;
  if (name === 'code') return `other code in ${before.entry} or its imports`;
  if (name === 'floatBits') {
    const bits = ({ conditions }: Plan) => conditions.floatBits ?? 64;
    return `the ${bits(before)}-bit vectors of another playerloop, whose results differ from those of ${bits(after)}-bit ones`;
  }
  if (name === 'tsconfig') return 'other options in tsconfig.json';
  if (name === 'input') return 'another --input';
  return `${name === 'playerloop' ? '' : '--'}${name} ${text(before, name)}, not ${text(after, name)}`;
}
