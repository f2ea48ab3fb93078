import { CASES } from './cases/index.js';
import { cellUrl, sizeOf } from './harness/define-case.js';
import { runCommand } from './harness/errors.js';
import { describeUnit, formatCount, formatFigure } from './harness/format.js';
import { ensureInstalled } from './harness/install.js';
import { DEFAULT_SECONDS, measureCell } from './harness/measure.js';
import { parseCellOptions } from './harness/options.js';

const HELP = `Usage: node [--cpu-prof | --trace-deopt] bench/cell.js CASE [ROW] [options]

Measures one row of one case in this process; the first row, if none is named. It runs dist/, so build first.

  --count N       the number of objects, in place of the case's own
  --seconds S     how long to take samples (default ${DEFAULT_SECONDS}, or a realistic workload's fixed frames)
  --baseline DIR  the built checkout that the row playerloop:baseline runs
  --help          print this

${CASES.map(({ name, rows }) => `${name}: ${rows.map(({ id }) => id).join(', ')}`).join('\n')}`;

await runCommand(async (args) => {
  const options = parseCellOptions(args, CASES);
  if (options.help) {
    console.log(HELP);
    return 0;
  }
  await ensureInstalled();

  const { benchCase, row, seconds, baseline } = options;
  const { count } = sizeOf(benchCase, row, options.count);
  // These import what may only just have been installed.
  const { timeFrame } = await import('./harness/time-frame.js');
  if (row.compiled) await import('playerloop/register');
  const { default: setUp } = await import(cellUrl(row));
  const figures = await measureCell(setUp, timeFrame, { benchCase, row, count, seconds, baseline });

  process.send?.(figures);
  for (const [metric, figure] of Object.entries(figures)) {
    const unit = describeUnit(metric, benchCase.per);
    console.log(`${benchCase.name}, ${row.label}, ${formatCount(count)} objects: ${formatFigure(figure)} ${unit}`);
  }
  return 0;
});
