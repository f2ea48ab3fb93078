/* Charts as static SVG. Plot builds them in a stand-in for a browser's document, which escapes all text. */
import * as Plot from '@observablehq/plot';
import { extent, max } from 'd3-array';
import { parseHTML } from 'linkedom/worker';
import type { Axis } from '../options/grid.js';
import { paramText } from '../options/params.js';
import { number } from '../output/format.js';
import { type Content, html, Markup } from './html.js';

/** `low` and `high` are the range around `y`, which stands for several values. */
export type Point = Readonly<Record<'x' | 'y' | 'low' | 'high', number>>;

export interface Series {
  readonly label: string;
  readonly points: readonly Point[];
}

export interface Chart {
  readonly title: string;
  readonly series: readonly Series[];
  readonly x: Plot.ScaleOptions;
  readonly y?: Plot.ScaleOptions;
  /** `curve`: a line with a band for the ranges. `dots`: dots with whiskers. `joined`: those dots on a line. */
  readonly style: 'curve' | 'dots' | 'joined';
}

const colours = ['#2f7ed8', '#e8820c', '#12a37f', '#d6455d', '#9467d9', '#a3763f', '#df74c0', '#7c8793'];
/** How many series a chart can tell apart. */
export const colourCount = colours.length;

const { document } = parseHTML('<html></html>');

function figure(title: string, options: Plot.PlotOptions): Markup {
  const drawn = Plot.plot({ document, width: 540, ...options });
  return html`<figure><figcaption>${title}</figcaption>${new Markup(drawn.outerHTML)}</figure>`;
}

export function yValues(series: readonly Series[]): number[] {
  return series.flatMap(({ points }) => points.flatMap(({ low, high }) => [low, high]));
}

export function chartGrid(charts: Content): Markup {
  return html`<div class="charts">${charts}</div>`;
}

export function plot({ title, series, x, y, style }: Chart): Markup {
  const marks = series.flatMap(({ label, points }, index) => {
    const [colour, isCurve] = [colours[index], style === 'curve' && points.length > 1];
    // Side by side, so that the whiskers of several series do not hide each other.
    const dx = style === 'dots' ? (index - (series.length - 1) / 2) * 7 : 0;
    const [range, centre] = [
      { x: 'x', y1: 'low', y2: 'high', dx },
      { x: 'x', y: 'y', dx },
    ];
    const tip = (point: Point) => `${label && `${label}: `}${number(point.y)}`;
    return [
      isCurve
        ? Plot.areaY(points, { ...range, fill: colour, opacity: 0.14 })
        : Plot.ruleX(points, { ...range, stroke: colour }),
      style === 'dots' ? null : Plot.line(points, { ...centre, stroke: colour }),
      isCurve ? null : Plot.dot(points, { ...centre, fill: colour, title: tip }),
    ];
  });
  const labels = series.map(({ label }) => label);
  const [low = 0, high = 0] = extent(yValues(series));
  // A range of next to nothing has no distinct ticks, and Plot would draw its whiskers over the whole height.
  const room = Math.abs(high) / 10 || 1;
  const domain = high - low <= room * 1e-8 ? [low - room, high + room] : undefined;
  return figure(title, {
    height: 280,
    marginLeft: 76,
    marginBottom: 44,
    x: { labelAnchor: 'center', labelArrow: 'none', tickFormat, ...x },
    y: { label: null, grid: true, nice: true, domain, tickFormat, ...y },
    color: { type: 'categorical', domain: labels, range: colours, legend: labels.some(Boolean) },
    marks,
  });
}

/** Horizontal bars, the longest filling the width. */
export function bars(title: string, items: readonly { label: string; value: number; text: string }[]): Markup {
  const row = { x: 'value', y: [...items.keys()] };
  return figure(title, {
    height: 22 * items.length + 8,
    margin: 4,
    marginLeft: 230,
    marginRight: 80,
    axis: null,
    x: { domain: [0, max(items, ({ value }) => value) || 1] },
    marks: [
      Plot.barX(items, { ...row, fill: colours[0], title: 'label' }),
      Plot.text(items, { ...row, text: 'text', textAnchor: 'start', dx: 6 }),
      Plot.axisY({ text: (index) => items[index].label, tickSize: 0, lineWidth: 17, textOverflow: 'ellipsis-middle' }),
    ],
  });
}

/** Logarithmic for positive values that span well over a power of ten. */
export function scaleType(values: readonly number[]): 'log' | 'linear' {
  const [low = 0, high = 0] = extent(values);
  return low > 0 && high / low >= 50 ? 'log' : 'linear';
}

/** How to plot against a parameter: numbers lie at their value and are joined; anything else lies side by side. */
export function parameterAxis({ name, values }: Axis): Pick<Chart, 'x' | 'style'> & { place(value: unknown): number } {
  if (values.every((value) => typeof value === 'number'))
    return { x: { label: name, type: scaleType(values), nice: true, inset: 8 }, style: 'joined', place: Number };
  const labels = values.map(paramText);
  const domain = [...labels.keys()];
  const ticks = domain.filter((index) => index % Math.ceil(labels.length / 8) === 0);
  const room = Math.floor(64 / ticks.length);
  const shortened = (i: number) => (labels[i].length > room ? `${labels[i].slice(0, room - 1)}…` : labels[i]);
  const x = { label: name, type: 'point', domain, ticks, tickFormat: shortened } as const;
  return { x, style: 'dots', place: (value) => labels.indexOf(paramText(value)) };
}

function tickFormat(exact: number): string {
  const value = Number(exact.toPrecision(12));
  const size = Math.abs(value);
  if (size >= 1e8 || (size < 1e-4 && size > 0)) return value.toExponential();
  return Number.isInteger(value) ? number(value) : String(value);
}
