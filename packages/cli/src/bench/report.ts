import { extent, mean, range } from 'd3-array';
import { type Axis, variedAxes } from '../options/grid.js';
import { paramsLabel } from '../options/params.js';
import { duration } from '../output/format.js';
import {
  bars,
  chartGrid,
  colourCount,
  type Point,
  parameterAxis,
  plot,
  type Series,
  scaleType,
  yValues,
} from '../report/charts.js';
import { type Content, html, page, table } from '../report/html.js';
import { type Comparison, changeCells, changeHeadings } from './compare.js';
import { type BenchCase, type BenchResults, caseLabel, type Figures } from './results.js';
import { caseCells, caseHeadings, costliest, methodText } from './tables.js';

const maxPoints = 600;

export function benchReport(results: BenchResults, axes: readonly Axis[], comparison?: Comparison): string {
  const { cpu, cores, platform, node, playerloop } = results.environment;
  const machine = `${cpu} (${cores} cores), ${platform}, Node ${node}, playerloop ${playerloop}`;
  return page(`Benchmark of ${results.entry}`, `${methodText(results)}. ${machine}. ${results.date.slice(0, 10)}.`, [
    table(caseHeadings, results.cases.map(caseCells)),
    html`<p class="muted">Each repeat is a process of its own. Figures are medians of the repeats; worst and longest are over all of them. CPU time, which counts all threads, and allocated bytes are per frame.</p>`,
    comparison && comparisonSection(comparison),
    scalingSection(results.cases, variedAxes(axes)),
    results.cases.map((result) => caseSection(result, results.settings.warmup)),
  ]);
}

function comparisonSection({ file, changes, caveats, thresholdPercent }: Comparison): Content {
  const tone = { regressed: 'bad', improved: 'good', 'within noise': 'muted' };
  const rows = changes.map((change) => [
    ...changeCells(change).slice(0, -1),
    html`<span class="${tone[change.verdict]}">${change.verdict}</span>`,
  ]);
  return html`<h2>Compared with ${file}</h2>${table(changeHeadings, rows, 2)}
<p class="muted">A figure has regressed if its best repeat exceeds the upper quartile of the saved repeats by more than ${thresholdPercent}%.</p>
${caveats.map((caveat) => html`<p class="muted">Note: ${caveat}.</p>`)}`;
}

function scalingSection(cases: readonly BenchCase[], varied: readonly Axis[]): Content {
  if (varied.length === 0) return undefined;
  const axis = varied.reduce((a, b) => (b.values.length > a.values.length ? b : a));
  const { place, ...horizontal } = parameterAxis(axis);
  const otherNames = varied.filter((other) => other !== axis).map((other) => other.name);
  const groups = [...new Set(cases.map(({ params }) => paramsLabel(params, otherNames)))].slice(0, colourCount);

  const seriesOf = (label: string, group: string, pick: (figures: Figures) => number): Series => ({
    label,
    points: cases
      .filter(({ params }) => paramsLabel(params, otherNames) === group)
      .map((result) => ({ x: place(result.params[axis.name]), y: pick(result), ...span(result.repeats.map(pick)) }))
      .sort((a, b) => a.x - b.x),
  });
  const chart = (title: string, series: Series[]) => {
    const type = scaleType(yValues(series));
    return plot({ title, series, ...horizontal, y: { type, zero: type === 'linear' } });
  };
  const chartOf = (title: string, pick: (figures: Figures) => number) => {
    const series = groups.map((group) => seriesOf(group, group, pick));
    return chart(title, series);
  };
  const ranks = () =>
    (['p50', 'p95', 'p99'] as const).map((name) => seriesOf(name, '', ({ frameMs }) => frameMs[name]));
  const charts = [
    groups.length > 1
      ? chartOf('Frame time (p50, ms)', ({ frameMs }) => frameMs.p50)
      : chart('Frame time (ms)', ranks()),
    chartOf('CPU time per frame (ms)', (figures) => figures.cpuMsPerFrame),
    chartOf('Allocated per frame (kB)', (figures) => figures.allocatedBytesPerFrame / 1000),
    chartOf('Memory (MB)', (figures) => figures.memoryBytes / 1e6),
  ];
  return html`<h2>Scaling with ${axis.name}</h2><p class="muted">Whiskers span the repeats.</p>${chartGrid(charts)}`;
}

function caseSection(result: BenchCase, warmup: number): Content {
  const series = [{ label: '', points: thinned(result.eachFrameMs, warmup + 1) }];
  const [x, y] = [{ label: 'frame' }, { zero: true }];
  const costChart = (title: string, kinds: string[]) => {
    const items = costliest(result, kinds, 10).map(({ kind, name, msPerFrame: ms }) => ({
      label: kind === kinds[0] ? name : `${name} (${kind})`,
      value: ms,
      text: duration(ms),
    }));
    return items.length > 0 && bars(`${title} (per frame, while profiling)`, items);
  };
  return html`<h2>${caseLabel(result)}</h2>${chartGrid([
    plot({ title: 'Frame time in a typical repeat (ms)', series, x, y, style: 'curve' }),
    costChart('Scripts, coroutines and markers', ['script', 'coroutine', 'marker']),
    costChart('Phases', ['phase']),
    costChart('Systems', ['system']),
  ])}`;
}

/** Long runs are drawn in stretches, each with its range, so that no spike is averaged away. */
function thinned(times: readonly number[], firstFrame: number): Point[] {
  const stride = Math.ceil(times.length / maxPoints);
  return range(0, times.length, stride).map((start) => {
    const stretch = times.slice(start, start + stride);
    return { x: firstFrame + start, y: mean(stretch) as number, ...span(stretch) };
  });
}

function span(values: readonly number[]): Pick<Point, 'low' | 'high'> {
  const [low = 0, high = 0] = extent(values);
  return { low, high };
}
