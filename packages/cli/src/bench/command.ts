import { UsageError } from '../errors.js';
import { checkOutputs } from '../files/check-outputs.js';
import { digest } from '../files/digest.js';
import { displayPath } from '../files/paths.js';
import { writeWhole } from '../files/write.js';
import { combinations, parseGrid } from '../options/grid.js';
import { count, percent, positiveCount } from '../options/numbers.js';
import type { Params } from '../options/params.js';
import { collect, gridHelp, headlessCommand, seedOption } from '../options/shared.js';
import { warnOfUnusedAxes } from '../options/unused-params.js';
import { counted, listed } from '../output/format.js';
import { note, printJson } from '../output/streams.js';
import { removeAtExit } from '../processes/remove-at-exit.js';
import { interruption } from '../simulation/interruption.js';
import { prepare } from '../simulation/settings.js';
import { compare, savedRepeats } from './compare.js';
import { type BenchPlan, measureCases } from './measure-cases.js';
import { type BenchCase, type BenchResults, caseLabel, currentEnvironment, readResults } from './results.js';
import { resultsCsv, resultsText } from './tables.js';

const epilogue = `
Examples:
  playerloop bench sim.ts --param count=1e3,1e4,1e5 --html report.html --save before.json
  playerloop bench sim.ts --param count=1e3,1e4,1e5 --compare before.json

Exit status: 0; 1 for a regression, or if a case failed; 2 for wrong usage.`;

export const command = headlessCommand('bench')
  .description(
    'Measures frame times, CPU time, allocation, garbage-collection pauses, memory and the costliest scripts.',
  )
  .argument('<ENTRY>', 'As for "playerloop run"')
  .option('--frames <N>', 'Frames to measure', positiveCount, 300)
  .option('--warmup <N>', 'Frames to run before measuring', count, 60)
  .option('--repeats <N>', 'Processes per case, run one at a time; their spread is the noise', positiveCount, 5)
  .addOption(seedOption)
  .option('--param <NAME=VALUES>', gridHelp, collect)
  .option('--save <FILE>', 'Write the results as JSON, for --compare')
  .option('--csv <FILE>', 'Write one row per case')
  .option('--html <FILE>', 'Write a self-contained report with charts')
  .option('--json', 'Print the results as JSON instead of tables')
  .option('--compare <FILE>', 'Compare with saved results, and fail on a regression beyond noise')
  .option('--threshold <PERCENT>', 'The regression that --compare lets pass', percent, 10)
  .addHelpText('after', epilogue);

export async function execute(): Promise<number> {
  const { frames, warmup, repeats, seed, param, save, csv, html, json, threshold, ...options } = command.opts();
  const axes = parseGrid(param);
  const method = { cases: combinations(axes), frames, warmup, repeats, seed, compile: options.compile };
  const file = options.compare;
  const baseline = file ? { file, results: readBaseline(file, method.cases) } : undefined;
  if (command.getOptionValueSource('threshold') === 'cli' && !baseline)
    throw new UsageError('--threshold applies to a comparison. Add --compare FILE.');
  const { settings, sources } = await prepare(command.args[0], options);
  checkOutputs({ '--save': save, '--csv': csv, '--html': html }, [...sources, settings.input?.file, file]);

  warnOfUnusedAxes(axes, sources);
  removeAtExit(settings.buildFolder);
  const { signal } = interruption();
  const plan = { ...method, settings };
  const cases = await measureCases(plan, signal);
  if (signal.aborted) return signal.reason;

  const results = resultsOf(plan, cases);
  const comparison = baseline && compare(baseline.results, results, baseline.file, threshold);
  if (json) printJson({ ...results, comparison });
  else process.stdout.write(resultsText(results, comparison));
  if (save) writeWhole(save, `${JSON.stringify({ ...results, comparison }, null, 2)}\n`);
  if (csv) writeWhole(csv, resultsCsv(results));
  if (html) writeWhole(html, (await import('./report.js')).benchReport(results, axes, comparison));

  for (const result of cases.filter(({ frames }) => frames < plan.frames)) {
    note(`warning: a script quit in ${caseLabel(result)}, after ${counted(result.frames, 'measured frame')}.`);
  }
  for (const caveat of comparison?.caveats ?? []) note(`warning: ${caveat}.`);
  const regressions = comparison?.changes.filter((change) => change.verdict === 'regressed') ?? [];
  if (regressions.length > 0)
    note(`Regressed: ${listed(regressions.map((change) => `${change.metric} of ${caseLabel(change)}`))}.`);
  return regressions.length > 0 || cases.length < plan.cases.length ? 1 : 0;
}

/** Refuses a comparison that could not fail. */
function readBaseline(file: string, cases: readonly Params[]): BenchResults {
  const saved = readResults(file);
  if (cases.some((params) => savedRepeats(saved, params).length > 0)) return saved;
  const theirs = listed(saved.cases.map(caseLabel)) || 'none';
  throw new UsageError(
    `--compare ${file} has none of the cases of this run; it has: ${theirs}. Pass the same --param values.`,
  );
}

function resultsOf({ settings, frames, warmup, seed, compile }: BenchPlan, cases: readonly BenchCase[]): BenchResults {
  const { dt, threads = null, scene = null, attach, input } = settings;
  return {
    format: 'playerloop-bench',
    version: 1,
    entry: displayPath(settings.entry),
    date: new Date().toISOString(),
    environment: currentEnvironment(),
    settings: { frames, warmup, dt, seed, threads, scene, attach, input: input ? digest(input.text) : null, compile },
    cases,
  };
}
