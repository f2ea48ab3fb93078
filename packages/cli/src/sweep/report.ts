import { deviation, group, mean } from 'd3-array';
import { type Axis, gridSize, variedAxes } from '../options/grid.js';
import { paramsLabel, paramText } from '../options/params.js';
import { counted, listed, number } from '../output/format.js';
import { bars, chartGrid, colourCount, parameterAxis, plot, type Series } from '../report/charts.js';
import { type Content, html, page, table } from '../report/html.js';
import { aggregate, maxNames, obtain, type Quantity, Tally } from './aggregate.js';
import { type Plan, runLabel } from './plan.js';
import type { SweepFolder } from './sweep-folder.js';
import type { FinishedRun } from './tables.js';

const maxRows = 200;

/** It depends on the plan and the results alone, so merged shards give the same page as one sweep. */
export function sweepReport(plan: Plan, runs: readonly FinishedRun[], folder: SweepFolder): string {
  const { axes, seeds, conditions } = plan;
  const varied = variedAxes(axes);
  const total = gridSize(axes) * seeds.length;
  const fixed = axes
    .filter((axis) => !varied.includes(axis))
    .map(({ name, values }) => `${name}=${paramText(values[0])}`);
  const subtitle = [
    `${counted(total, 'run')}: ${counted(gridSize(axes), 'combination')} × ${counted(seeds.length, 'seed')}`,
    `up to ${counted(conditions.frames, 'frame')} of ${number(conditions.dt)} s`,
    ...fixed,
    `playerloop ${conditions.playerloop}`,
  ];
  const failed = runs.filter((run) => run.status !== 'ok');
  const failureRows = failed.map((run) => [runLabel(run), run.status, run.error]);
  const { quantities, isComplete } = aggregate(runs, folder);
  return page(`Sweep of ${plan.entry}`, `${subtitle.join(', ')}.`, [
    runs.length < total &&
      html`<p class="bad">Incomplete: ${number(runs.length)} of ${number(total)} runs are done.</p>`,
    failed.length > 0 &&
      html`<p><a class="bad" href="#failed">${counted(failed.length, 'run')} failed.</a> Figures and plots leave failed runs out.</p>`,
    !isComplete && html`<p>Only the first ${maxNames} recorded names are shown. results.csv has all.</p>`,
    quantities.size === 0 &&
      html`<p>There is nothing to plot. Scripts record with <code>world.record(name, value)</code>.</p>`,
    Array.from(quantities, ([name, quantity]) => quantitySection(name, quantity, varied)),
    finalsSection(runs, quantities, varied),
    failed.length > 0 &&
      html`<h2 id="failed">Failed runs</h2>${cappedTable(['run', 'status', 'error'], failureRows, 3)}`,
  ]);
}

function quantitySection(name: string, quantity: Quantity, varied: readonly Axis[]): Content {
  const texts = [...quantity.finalTexts].sort(([, a], [, b]) => b - a).slice(0, 12);
  const charts = [
    quantity.timelines.size > 0 && timelineChart(quantity, varied),
    quantity.finals.size > 0 && varied.map((axis) => finalsChart(quantity, axis, varied)),
    texts.length > 0 &&
      bars(
        'Final text',
        texts.map(([label, value]) => ({ label, value, text: counted(value, 'run') })),
      ),
  ];
  const { diverged } = quantity;
  const warning =
    diverged.length > 0 &&
    html`<p class="bad">The final values leave out ${counted(diverged.length, 'run')} that ended on a number that is not finite: ${listed(diverged.map(runLabel), 5)}.</p>`;
  return html`<h2>${name}</h2>${warning}${chartGrid(charts)}`;
}

function timelineChart({ timelines }: Quantity, varied: readonly Axis[]): Content {
  const names = varied.map((axis) => axis.name);
  const all = [...timelines];
  // Evenly through the grid, from its first combination to its last.
  const shown =
    all.length <= colourCount
      ? all
      : Array.from({ length: colourCount }, (_, i) => all[Math.round((i * (all.length - 1)) / (colourCount - 1))]);
  const series = shown.map(([params, timeline]) => seriesOf(paramsLabel(params, names), timeline));
  // A value that was recorded only once has no timeline; the other charts say more.
  if (varied.length > 0 && series.every(({ points }) => points.length === 1)) return undefined;
  const title = `Over time (mean and range of the seeds${shown === all ? '' : `; ${colourCount} of ${all.length} combinations`})`;
  return plot({ title, series, x: { label: 'time (s)' }, style: 'curve' });
}

/** One series for each combination of the other parameters, or one for all if they are too many to tell apart. */
function finalsChart({ finals }: Quantity, axis: Axis, varied: readonly Axis[]): Content {
  const others = varied.filter((other) => other !== axis);
  const isPooled = gridSize(others) > colourCount;
  const names = isPooled ? [] : others.map((other) => other.name);
  const { place, ...horizontal } = parameterAxis(axis);
  const groups = new Map<string, Map<number, Tally>>();
  for (const [params, values] of finals) {
    const x = place(params[axis.name]);
    const tallies = obtain(groups, paramsLabel(params, names), () => new Map());
    for (const value of values) obtain(tallies, x, () => new Tally()).add(x, value);
  }
  const series = Array.from(groups, ([label, tallies]) => seriesOf(label, tallies));
  const title = `Final value by ${axis.name} (mean and range${isPooled ? ' over all other parameters' : ''})`;
  return plot({ title, series, ...horizontal });
}

function seriesOf(label: string, tallies: ReadonlyMap<number, Tally>): Series {
  return { label, points: Array.from(tallies.values(), (tally) => tally.point).sort((a, b) => a.x - b.x) };
}

function finalsSection(
  runs: readonly FinishedRun[],
  quantities: ReadonlyMap<string, Quantity>,
  varied: readonly Axis[],
): Content {
  const numeric = [...quantities].filter(([, { finals }]) => finals.size > 0);
  const byCombination = group(runs, (run) => run.params);
  const rows = Array.from(byCombination, ([params, ofThese]) => {
    const successful = ofThese.filter((run) => run.status === 'ok');
    return [
      ...varied.map(({ name }) => paramText(params[name])),
      `${successful.length} of ${ofThese.length}`,
      spread(successful.map((run) => run.state?.objects ?? 0)),
      ...numeric.map(([, { finals }]) => spread(finals.get(params) ?? [])),
    ];
  });
  const headings = [...varied.map((axis) => axis.name), 'runs ok', 'objects', ...numeric.map(([name]) => name)];
  return html`<h2>Final values</h2><p class="muted">Mean ± standard deviation over the seeds.</p>${cappedTable(headings, rows, varied.length)}`;
}

function spread(values: readonly number[]): Content {
  const [centre, width] = [mean(values), deviation(values)];
  if (centre === undefined) return '–';
  return [number(centre), width !== undefined && html` <span class="muted">± ${number(width)}</span>`];
}

function cappedTable(headings: readonly string[], rows: readonly Content[][], textColumns: number): Content {
  return [
    table(headings, rows.slice(0, maxRows), textColumns),
    rows.length > maxRows &&
      html`<p class="muted">The first ${maxRows} of ${number(rows.length)} rows. The CSV files have all.</p>`,
  ];
}
