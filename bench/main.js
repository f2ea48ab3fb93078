import { fileURLToPath } from 'node:url';
import { CASES, SUITES } from './cases/index.js';
import { runCommand } from './harness/errors.js';
import { forkCell } from './harness/fork-cell.js';
import { describeMachine } from './harness/format.js';
import { ensureInstalled } from './harness/install.js';
import { LIBRARIES } from './harness/libraries.js';
import { currentMachine } from './harness/machine.js';
import { DEFAULT_ROUNDS, parseRunOptions } from './harness/options.js';
import { exitCodeOf, runCase } from './harness/run-case.js';
import { checkSavable, saveResults } from './harness/save.js';
import { resultOfSuite } from './harness/suite.js';
import { renderCase, renderSummary } from './harness/tables.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const caseNames = [...SUITES, ...CASES].map(({ name }) => name);

const HELP = `Usage: npm run bench -- [CASE...] [options]

Measures playerloop beside other libraries. With no CASE it runs them all.
${SUITES.map(({ name, cases }) => `"${name}" stands for ${cases.map((benchCase) => benchCase.name).join(', ')}.`).join('\n')}

  --check            exit 1 unless every target is met
  --only LIB,..      run only these libraries
  --skip VARIANT,..  leave out these variants, such as uncompiled,migrated
  --rounds N         how often each row is measured; the median counts (default ${DEFAULT_ROUNDS})
  --count N          the number of objects, in place of each case's own
  --baseline DIR     also run the suites on another checkout's build
  --chromium         run the realistic workloads in a headless Chromium
  --save             write bench/results.json, docs/performance.md and docs/benchmarks.svg,
                     keeping the saved results of the cases that were not run
  --help             print this

Cases: ${caseNames.join(', ')}

Libraries: ${Object.keys(LIBRARIES).join(', ')}

To profile one row: node bench/cell.js --help`;

function showProgress(line) {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
}

await runCommand(async (args) => {
  const options = parseRunOptions(args, CASES, SUITES);
  if (options.help) {
    console.log(HELP);
    return 0;
  }
  if (options.save) checkSavable(root);
  await ensureInstalled();

  const browser = options.chromium ? await (await import('./browser/chromium.js')).launchChromium() : undefined;
  const runCell = browser?.runCell ?? forkCell;
  const machine = { ...currentMachine(), browser: browser?.runtime };
  const date = new Date().toISOString().slice(0, 10);
  console.log(`${describeMachine(machine)}\n`);

  const isRun = ({ cases }) => cases.some(({ name }) => options.cases.some((benchCase) => benchCase.name === name));
  for (const { name, notice } of SUITES.filter(isRun)) if (notice) console.log(`${name}: ${notice}\n`);

  const results = [];
  for (const benchCase of options.cases) {
    const result = await runCase(benchCase, options, (row, round) => {
      showProgress(`[${results.length + 1}/${options.cases.length}] ${benchCase.name}, round ${round}: ${row.label}`);
      return runCell(benchCase, row, options);
    });
    showProgress('');
    console.log(`${renderCase(result)}\n`);
    results.push({ ...result, machine, date });
  }
  await browser?.close();

  const means = SUITES.flatMap((suite) => resultOfSuite(suite, results, options) ?? []);
  for (const result of means) console.log(`${renderCase(result)}\n`);
  results.unshift(...means);
  console.log(renderSummary(results));
  if (options.save) console.log(`Saved: ${saveResults(root, results, caseNames).join(', ') || 'nothing'}`);
  return exitCodeOf(results, options);
});
