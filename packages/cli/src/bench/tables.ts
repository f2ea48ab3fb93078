import { csvLines, paramCell, paramHeadings } from '../output/csv.js';
import { bytes, counted, duration, megabytes, number, textTable } from '../output/format.js';
import { type Comparison, changeCells, changeHeadings } from './compare.js';
import { type BenchCase, type BenchResults, type Cost, caseLabel } from './results.js';

export const caseHeadings = [
  'case',
  'objects',
  'p50 ms',
  'p95 ms',
  'p99 ms',
  'worst ms',
  'CPU ms',
  'allocated',
  'GC pauses',
  'longest ms',
  'memory',
  'set-up',
];

export function caseCells(result: BenchCase): string[] {
  const { objects, frameMs, gc } = result;
  return [
    caseLabel(result),
    ...[objects, frameMs.p50, frameMs.p95, frameMs.p99, frameMs.worst, result.cpuMsPerFrame].map(number),
    bytes(result.allocatedBytesPerFrame),
    number(gc.count),
    number(gc.worstMs),
    megabytes(result.memoryBytes),
    duration(result.setupMs),
  ];
}

/** The costliest of the given kinds, first. */
export function costliest({ costs }: BenchCase, kinds: readonly string[], most: number): Cost[] {
  return costs.filter((cost) => kinds.includes(cost.kind) && cost.callsPerFrame > 0).slice(0, most);
}

export function methodText({ settings, cases }: BenchResults): string {
  return `${counted(settings.frames, 'frame')} after a warm-up of ${settings.warmup}, in ${counted(cases[0].repeats.length, 'repeat')}${settings.compile ? '' : ', not compiled'}`;
}

export function resultsText(results: BenchResults, comparison?: Comparison): string {
  const sections = [
    `${results.entry}: ${methodText(results)}`,
    textTable([caseHeadings, ...results.cases.map(caseCells)]),
  ];
  const slowest = results.cases.reduce((a, b) => (b.frameMs.mean > a.frameMs.mean ? b : a));
  const costs = [...costliest(slowest, ['script', 'coroutine', 'marker'], 10), ...costliest(slowest, ['system'], 5)];
  if (costs.length > 0) {
    const heading = results.cases.length > 1 ? `costliest in ${caseLabel(slowest)}` : 'costliest';
    const rows = costs.map(({ name, kind, msPerFrame: ms, callsPerFrame: calls }) => [
      name,
      kind,
      number(ms),
      number(calls),
      number((ms / calls) * 1e6),
    ]);
    sections.push(textTable([[heading, 'kind', 'ms/frame', 'calls/frame', 'ns/call'], ...rows]));
  }
  if (comparison) {
    sections.push(
      `compared with ${comparison.file}\n${textTable([changeHeadings, ...comparison.changes.map(changeCells)])}`,
    );
  }
  return `${sections.join('\n\n')}\n`;
}

const csvColumns: Readonly<Record<string, (result: BenchCase) => number>> = {
  frames: (result) => result.frames,
  objects: (result) => result.objects,
  meanMs: (result) => result.frameMs.mean,
  p50Ms: (result) => result.frameMs.p50,
  p95Ms: (result) => result.frameMs.p95,
  p99Ms: (result) => result.frameMs.p99,
  worstMs: (result) => result.frameMs.worst,
  gcCount: (result) => result.gc.count,
  gcTotalMs: (result) => result.gc.totalMs,
  gcWorstMs: (result) => result.gc.worstMs,
  setupMs: (result) => result.setupMs,
  memoryBytes: (result) => result.memoryBytes,
  peakRssBytes: (result) => result.peakRssBytes,
  cpuMsPerFrame: (result) => result.cpuMsPerFrame,
  allocatedBytesPerFrame: (result) => result.allocatedBytesPerFrame,
};

/** One row per case. */
export function resultsCsv({ cases }: BenchResults): string {
  const names = Object.keys(cases[0].params);
  const columns = Object.keys(csvColumns);
  const row = (result: BenchCase) => [
    ...names.map((name) => paramCell(result.params[name])),
    ...Object.values(csvColumns).map((pick) => Number(pick(result).toFixed(6))),
  ];
  return csvLines([[...paramHeadings(names, columns), ...columns], ...cases.map(row)]);
}
