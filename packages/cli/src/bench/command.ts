import type { Command } from '../command.js';
import { UsageError } from '../errors.js';
import { checkOutputs } from '../files/check-outputs.js';
import { digest } from '../files/digest.js';
import { displayPath } from '../files/paths.js';
import { writeWhole } from '../files/write.js';
import type { Arguments } from '../options/arguments.js';
import { combinations, gridFlag, parseGrid } from '../options/grid.js';
import { count, percent, positiveCount, seed } from '../options/numbers.js';
import type { Params } from '../options/params.js';
import { warnOfUnusedAxes } from '../options/unused-params.js';
import { counted, listed } from '../output/format.js';
import { note, printJson } from '../output/streams.js';
import { removeAtExit } from '../processes/remove-at-exit.js';
import { interruption } from '../simulation/interruption.js';
import { defaultSeed, prepare, seedFlag, settingsFlags } from '../simulation/settings.js';
import { compare, savedRepeats } from './compare.js';
import { type BenchPlan, measureCases } from './measure-cases.js';
import { benchReport } from './report.js';
import { type BenchCase, type BenchResults, caseLabel, currentEnvironment, readResults } from './results.js';
import { resultsCsv, resultsText } from './tables.js';

const defaults = { frames: 300, warmup: 60, repeats: 5, threshold: 10 };

export const command: Command = {
  usage: ['bench ENTRY [options]'],
  description: `Measures a simulation: frame-time percentiles, CPU time, allocation, garbage-collection pauses, memory and the
costliest scripts. Each repeat of each combination of parameters runs in a process of its own, one at a time.`,
  flags: {
    frames: { value: 'N', help: `Frames to measure (default ${defaults.frames})` },
    warmup: { value: 'N', help: `Frames to run before measuring (default ${defaults.warmup})` },
    repeats: { value: 'N', help: `Processes per case; their spread is the noise (default ${defaults.repeats})` },
    seed: seedFlag,
    param: gridFlag,
    ...settingsFlags,
    save: { value: 'FILE', help: 'Write the results as JSON, for --compare' },
    csv: { value: 'FILE', help: 'Write one row per case' },
    html: { value: 'FILE', help: 'Write a self-contained report with charts' },
    json: { help: 'Print the results as JSON instead of tables' },
    compare: { value: 'FILE', help: 'Compare with saved results, and fail on a regression beyond noise' },
    threshold: { value: 'PERCENT', help: `The regression that --compare lets pass (default ${defaults.threshold})` },
  },
  epilogue: `Examples:
  playerloop bench sim.ts --param count=1e3,1e4,1e5 --html report.html --save before.json
  playerloop bench sim.ts --param count=1e3,1e4,1e5 --compare before.json

Exit status: 0; 1 for a regression, or if a case failed; 2 for wrong usage.`,
  execute,
};

async function execute(args: Arguments): Promise<number> {
  const axes = parseGrid(args.all('param'));
  const method = {
    cases: combinations(axes),
    frames: args.read('frames', positiveCount) ?? defaults.frames,
    warmup: args.read('warmup', count) ?? defaults.warmup,
    repeats: args.read('repeats', positiveCount) ?? defaults.repeats,
    seed: args.read('seed', seed) ?? defaultSeed,
    compile: !args.has('no-compile'),
  };
  const threshold = args.read('threshold', percent) ?? defaults.threshold;
  const baseline = args.read('compare', (file) => ({ file, results: readBaseline(file, method.cases) }));
  if (args.has('threshold') && !baseline)
    throw new UsageError('--threshold applies to a comparison. Add --compare FILE.');
  const [save, csv, html] = ['save', 'csv', 'html'].map((flag) => args.text(flag));
  const { settings, sources } = await prepare(args);
  checkOutputs({ '--save': save, '--csv': csv, '--html': html }, [...sources, settings.input?.file, baseline?.file]);

  warnOfUnusedAxes(axes, sources);
  removeAtExit(settings.buildFolder);
  const { signal } = interruption();
  const plan = { ...method, settings };
  const cases = await measureCases(plan, signal);
  if (signal.aborted) return signal.reason;

  const results = resultsOf(plan, cases);
  const comparison = baseline && compare(baseline.results, results, baseline.file, threshold);
  if (args.has('json')) printJson({ ...results, comparison });
  else process.stdout.write(resultsText(results, comparison));
  if (save) writeWhole(save, `${JSON.stringify({ ...results, comparison }, null, 2)}\n`);
  if (csv) writeWhole(csv, resultsCsv(results));
  if (html) writeWhole(html, benchReport(results, axes, comparison));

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
