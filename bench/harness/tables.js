import { describeMachine, describeUnit, formatCount, formatFigure } from './format.js';

/** One case's result as Markdown, padded so that it also reads well in a terminal. */
export function renderCase(result) {
  const { name, work, rows, verdicts } = result;
  const columns = [
    { heading: 'library', cells: rows.map((row) => row.label) },
    { heading: 'objects', cells: rows.map((row) => `${row.capped ? 'capped at ' : ''}${formatCount(row.count)}`) },
    ...result.metrics.flatMap((metric) => metricColumns(result, metric)),
  ];
  const notes = [
    ...verdicts.map(({ status, text }) => `- ${status === 'missed' ? '**MISSED**' : status}: ${text}`),
    ...rows.filter((row) => row.error !== undefined).map((row) => `- **FAILED**: ${row.error}`),
  ];
  return [`### ${name}`, work, renderTable(columns), notes.join('\n')].filter(Boolean).join('\n\n');
}

/** The last lines of a run: the count of targets met, and everything that went otherwise. */
export function renderSummary(results) {
  const verdicts = results.flatMap(({ name, verdicts }) => verdicts.map((verdict) => ({ name, ...verdict })));
  const unmet = verdicts.filter(({ status }) => status !== 'met');
  return [
    `Targets met: ${verdicts.length - unmet.length} of ${verdicts.length}.`,
    ...unmet.map(({ name, status, text }) => `- ${name}, ${status}: ${text}`),
    ...results.flatMap(({ name, rows }) =>
      rows.filter((row) => row.error !== undefined).map((row) => `- ${name}, failed: ${row.label}`),
    ),
  ].join('\n');
}

/** All saved results, for the docs. Cases that were saved at different times may come from different machines. */
export function renderSaved(results) {
  const sources = new Map();
  for (const { name, machine, date } of results) {
    const source = `on ${date} with ${describeMachine(machine)}`;
    sources.set(source, [...(sources.get(source) ?? []), name]);
  }
  const provenance = [...sources].map(([source, names]) =>
    sources.size === 1 ? `Measured ${source}.` : `Measured ${source}: ${names.join(', ')}.`,
  );
  return [...provenance, renderSummary(results), ...results.map(renderCase)].join('\n\n');
}

function metricColumns({ rows, per, rounds, compare }, metric) {
  const column = (heading, format) => ({
    heading,
    cells: rows.map((row) => (row[metric] ? format(row[metric]) : 'failed')),
  });
  const columns = [column(describeUnit(metric, per), ({ median }) => formatFigure(median))];
  if (metric === 'time' && rounds > 1) {
    const range = (values) => `${formatFigure(Math.min(...values))} to ${formatFigure(Math.max(...values))}`;
    columns.push(column(`range of ${rounds} rounds`, (figure) => range(figure.rounds)));
  }
  const first = rows[0][metric];
  if (compare && metric !== 'allocated' && first && rows.length > 1) {
    const compared = column('against the first row', ({ median }) => describeRatio(median, first.median, metric));
    compared.cells[0] = '';
    columns.push(compared);
  }
  return columns;
}

/** Both directions get a factor above 1, so that a loss looks as large as a win of the same size. */
function describeRatio(cost, reference, metric) {
  const [more, less] = metric === 'time' ? ['slower', 'faster'] : ['larger', 'smaller'];
  return cost >= reference
    ? `${formatFigure(cost / reference)}x ${more}`
    : `${formatFigure(reference / cost)}x ${less}`;
}

function renderTable(columns) {
  const padded = columns.map(({ heading, cells }, index) => {
    const width = Math.max(...[heading, ...cells].map((text) => text.length));
    const pad = (text) => (index === 0 ? text.padEnd(width) : text.padStart(width));
    return [pad(heading), (index === 0 ? '-' : ':').padStart(width, '-'), ...cells.map(pad)];
  });
  return padded[0].map((_, line) => `| ${padded.map((column) => column[line]).join(' | ')} |`).join('\n');
}
