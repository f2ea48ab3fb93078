import { availableParallelism, cpus } from 'node:os';
import { max, median, sum } from 'd3-array';
import * as v from 'valibot';
import { readStored } from '../files/stored.js';
import { version } from '../installation.js';
import { type Params, paramsLabel } from '../options/params.js';
import { type FrameTimes, summarizeFrames } from '../statistics.js';

/** A line of the profile. */
export interface Cost {
  readonly kind: string;
  readonly name: string;
  readonly callsPerFrame: number;
  readonly msPerFrame: number;
}

/** What one process measured. */
export interface Measurement extends Pick<Figures, 'setupMs' | 'memoryBytes' | 'peakRssBytes'> {
  readonly frameTimes: readonly number[];
  /** This and the next are of all the measured frames. */
  readonly cpuMs: number;
  readonly allocatedBytes: number;
  readonly gcPauses: readonly number[];
  readonly objects: number;
  readonly stateHash: string;
  readonly costs: readonly Cost[];
}

export interface Figures {
  readonly frameMs: FrameTimes;
  /** A saved run may lack this and the next. */
  readonly cpuMsPerFrame: number;
  readonly allocatedBytesPerFrame: number;
  readonly gc: { readonly count: number; readonly totalMs: number; readonly worstMs: number };
  readonly setupMs: number;
  readonly memoryBytes: number;
  readonly peakRssBytes: number;
}

/** One combination of parameters. Each figure is the median of its repeats, but for the worst frame and pause. */
export interface BenchCase extends Figures {
  readonly params: Params;
  readonly frames: number;
  readonly objects: number;
  readonly stateHash: string;
  readonly repeats: readonly Figures[];
  /** This and the costs are of the repeat with the middle p50. */
  readonly eachFrameMs: readonly number[];
  readonly costs: readonly Cost[];
}

/** What `--save` writes and `--compare` reads. */
export interface BenchResults {
  readonly format: 'playerloop-bench';
  readonly version: 1;
  readonly entry: string;
  readonly date: string;
  readonly environment: Readonly<Record<'playerloop' | 'node' | 'platform' | 'cpu' | 'cores', string | number>>;
  readonly settings: {
    readonly frames: number;
    readonly warmup: number;
    readonly dt: number;
    readonly seed: number;
    readonly threads: number | null;
    readonly scene: string | null;
    readonly attach: readonly string[];
    /** A digest of the `--input` file. */
    readonly input: string | null;
    readonly compile: boolean;
  };
  readonly cases: readonly BenchCase[];
}

export function currentEnvironment(): BenchResults['environment'] {
  return {
    playerloop: version,
    node: process.version,
    platform: `${process.platform} ${process.arch}`,
    cpu: cpus()[0]?.model.trim() ?? 'unknown',
    cores: availableParallelism(),
  };
}

export function summarizeCase(params: Params, measurements: readonly Measurement[]): BenchCase {
  const repeats = measurements.map(figuresOf);
  const typical = (pick: (figures: Figures) => number) => median(repeats, pick) as number;
  const worst = (pick: (figures: Figures) => number) => Math.max(...repeats.map(pick));
  const bySpeed = [...repeats.keys()].sort((a, b) => repeats[a].frameMs.p50 - repeats[b].frameMs.p50);
  const { frameTimes, objects, stateHash, costs } = measurements[bySpeed[(bySpeed.length - 1) >> 1]];
  return {
    params,
    frames: frameTimes.length,
    objects,
    stateHash,
    frameMs: {
      mean: typical(({ frameMs }) => frameMs.mean),
      p50: typical(({ frameMs }) => frameMs.p50),
      p95: typical(({ frameMs }) => frameMs.p95),
      p99: typical(({ frameMs }) => frameMs.p99),
      worst: worst(({ frameMs }) => frameMs.worst),
    },
    cpuMsPerFrame: typical((figures) => figures.cpuMsPerFrame),
    allocatedBytesPerFrame: typical((figures) => figures.allocatedBytesPerFrame),
    gc: {
      count: typical(({ gc }) => gc.count),
      totalMs: typical(({ gc }) => gc.totalMs),
      worstMs: worst(({ gc }) => gc.worstMs),
    },
    setupMs: typical((figures) => figures.setupMs),
    memoryBytes: typical((figures) => figures.memoryBytes),
    peakRssBytes: typical((figures) => figures.peakRssBytes),
    costs: [...costs].sort((a, b) => b.msPerFrame - a.msPerFrame),
    repeats,
    eachFrameMs: frameTimes.map((ms) => Number(ms.toPrecision(4))),
  };
}

function figuresOf(measurement: Measurement): Figures {
  const { frameTimes, cpuMs, allocatedBytes, gcPauses, setupMs, memoryBytes, peakRssBytes } = measurement;
  return {
    frameMs: summarizeFrames(frameTimes),
    cpuMsPerFrame: cpuMs / frameTimes.length,
    allocatedBytesPerFrame: Math.round(allocatedBytes / frameTimes.length),
    gc: { count: gcPauses.length, totalMs: sum(gcPauses), worstMs: max(gcPauses) ?? 0 },
    setupMs,
    memoryBytes,
    peakRssBytes,
  };
}

export function caseLabel({ params }: { params: Params }): string {
  return paramsLabel(params) || 'default';
}

export function readResults(path: string): BenchResults {
  const repeat = v.object({
    frameMs: v.object({ p50: v.number(), mean: v.number() }),
    cpuMsPerFrame: v.optional(v.number()),
    allocatedBytesPerFrame: v.optional(v.number()),
    memoryBytes: v.number(),
  });
  const cases = v.array(v.object({ params: v.object({}), repeats: v.array(repeat) }));
  const saved = readStored<BenchResults>(path, '--compare', {
    format: 'playerloop-bench',
    version: 1,
    description: 'a result of "playerloop bench --save"',
    shape: { date: v.string(), environment: v.object({}), settings: v.object({}), cases },
  });
  return { ...saved, settings: { ...saved.settings, compile: saved.settings.compile ?? false } };
}
