import * as Plot from '@observablehq/plot';
import { max, sort } from 'd3-array';
import { parseHTML } from 'linkedom/worker';
import { describeMachine, describeUnit, formatCount, formatFigure } from './format.js';

const [MARGIN, PANEL_WIDTH, HEADING_HEIGHT, LINE_HEIGHT, COLUMNS] = [24, 445, 46, 21, 2];
const { document } = parseHTML('<html></html>');

// The chart brings its own background: a page's theme need not be the one that the media query reports.
const STYLE = `
:root { color: #1f2328; background: #ffffff; --faint: #59636e; --bar: #afb8c1; --ours: #0969da; }
@media (prefers-color-scheme: dark) {
  :root { color: #f0f6fc; background: #0d1117; --faint: #9198a1; --bar: #57606a; --ours: #4493f8; }
}
svg { overflow: visible; }
text { font-size: 13px; }`;

/** An SVG with a panel of bars for each result: every row, cheapest first, on a linear scale. */
export function renderChart(results) {
  const parts = [];
  let y = MARGIN;
  const place = (x, { ariaLabel, ...options }) => {
    const drawn = Plot.plot({ document, axis: null, ...options });
    drawn.querySelector('style').remove();
    drawn.prepend(Object.assign(document.createElement('title'), { textContent: ariaLabel }));
    parts.push(`<g transform="translate(${x} ${y})">${drawn.outerHTML}</g>`);
  };
  for (let first = 0; first < results.length; first += COLUMNS) {
    const panels = results.slice(first, first + COLUMNS).map(panel);
    for (const [column, options] of panels.entries()) place(MARGIN + column * PANEL_WIDTH, options);
    y += max(panels, ({ height }) => height) + MARGIN;
  }

  const anyCapped = results.some(({ rows }) => rows.some((row) => row.capped));
  const footnotes = [
    `Shorter is better.${anyCapped ? ' * Measured with fewer objects, to keep the run short.' : ''}`,
    ...new Set(results.map(({ machine }) => describeMachine(machine))),
  ];
  const [width, notesHeight] = [2 * MARGIN + COLUMNS * PANEL_WIDTH, footnotes.length * 18 + MARGIN / 2];
  const notes = Plot.text([footnotes.join('\n')], { frameAnchor: 'top-left', lineHeight: 1.4, fill: 'var(--faint)' });
  place(MARGIN, { ariaLabel: 'Notes', width, height: notesHeight, marks: [notes] });

  const height = y + notesHeight;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>playerloop beside other JavaScript engines and ECS libraries</title>
<style>${STYLE}</style>
${parts.join('\n')}
</svg>
`;
}

function panel({ chart, metrics: [metric], per, rows }) {
  const cost = (row) => row[metric].median;
  const sorted = sort(rows, cost);
  const bar = { x: cost, y: [...sorted.keys()] };
  const heading = { frameAnchor: 'top-left', dx: -165 };
  const unit = `${describeUnit(metric, per)}, ${formatCount(rows[0].count)} objects`;
  return {
    ariaLabel: chart,
    width: PANEL_WIDTH,
    height: HEADING_HEIGHT + rows.length * LINE_HEIGHT,
    marginTop: HEADING_HEIGHT,
    marginLeft: 165,
    marginRight: 80,
    marginBottom: 0,
    y: { padding: 0.25, round: false },
    marks: [
      Plot.text([chart], { ...heading, dy: 3 - HEADING_HEIGHT, fontWeight: 600 }),
      Plot.text([unit], { ...heading, dy: 22 - HEADING_HEIGHT, fill: 'var(--faint)' }),
      Plot.axisY({ text: (index) => sorted[index].label, tickSize: 0 }),
      Plot.barX(sorted, {
        ...bar,
        insetRight: -1,
        fill: (row) => (row.library === 'playerloop' ? 'var(--ours)' : 'var(--bar)'),
      }),
      Plot.text(sorted, {
        ...bar,
        text: (row) => formatFigure(cost(row)) + (row.capped ? '*' : ''),
        textAnchor: 'start',
        dx: 6,
      }),
    ],
  };
}
