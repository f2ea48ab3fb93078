import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { UsageError } from './errors.js';
import { LIBRARIES } from './libraries.js';

export const DEFAULT_ROUNDS = 3;

// Below this the fastest cells run so many frames that float32 positions stop being exact.
const MIN_COUNT = 1000;

/** The options of `npm run bench`. The name of a suite stands for its cases. */
export function parseRunOptions(args, allCases, suites) {
  const { values, positionals } = parse(args, {
    check: { type: 'boolean' },
    save: { type: 'boolean' },
    chromium: { type: 'boolean' },
    skip: { type: 'string' },
    only: { type: 'string' },
    rounds: { type: 'string' },
  });
  const { help = false, check = false, save = false, chromium = false } = values;
  const named = [
    ...new Set(
      positionals.flatMap((name) => suites.find((suite) => suite.name === name)?.cases ?? findCase(allCases, name)),
    ),
  ];
  const baseline = baselineFolder(values.baseline);
  const variants = [...new Set(allCases.flatMap(({ rows }) => rows.flatMap((row) => row.variant ?? [])))];
  const skip = values.skip?.split(',').map((name) => oneOf(variants, name.trim(), 'variant'));
  const only = values.only?.split(',').map((name) => oneOf(Object.keys(LIBRARIES), name.trim(), 'library'));
  const count = wholeNumber('count', values.count, MIN_COUNT);
  if (values.save && (only || skip || count || chromium)) {
    throw new UsageError(
      '--save publishes whole cases at their stated size, in Node. Leave out --only, --skip, --count and --chromium.',
    );
  }
  for (const suite of suites) {
    const inSuite = named.filter((benchCase) => suite.cases.includes(benchCase));
    if (save && inSuite.length > 0 && inSuite.length < suite.cases.length) {
      throw new UsageError(
        `${inSuite[0].name} is saved only with the rest of its suite. Name "${suite.name}" instead.`,
      );
    }
  }
  const browserSuites = suites.filter((suite) => suite.runsInBrowser);
  const suiteCases = browserSuites.flatMap((suite) => suite.cases);
  if (chromium && (baseline || named.some((benchCase) => !suiteCases.includes(benchCase)))) {
    const names = browserSuites.map(({ name }) => `"${name}"`).join(' and ');
    throw new UsageError(`--chromium runs only the cases of ${names}. Leave out other cases, and --baseline.`);
  }

  const isWanted = (row) =>
    (only?.includes(row.library) ?? true) && !skip?.includes(row.variant) && (baseline || !row.ofBaseline);
  const cases = (named.length > 0 ? named : chromium ? suiteCases : allCases)
    .map((benchCase) => (chromium ? forBrowser(benchCase) : benchCase))
    .map((benchCase) => ({
      ...benchCase,
      rows: benchCase.rows.filter(isWanted),
      targets: benchCase.targets.filter((target) => baseline || !target.needsBaseline),
    }))
    .filter((benchCase) => benchCase.rows.length > 0);
  if (cases.length === 0) {
    throw new UsageError(
      `${positionals.join(', ')}: ${only ? `no row for ${only.join(' or ')}` : 'no row is left'}. Change or leave out --only and --skip.`,
    );
  }
  const rounds = wholeNumber('rounds', values.rounds, 1) ?? DEFAULT_ROUNDS;
  return { help, check, save, chromium, baseline, cases, count, rounds };
}

/** A page neither migrates C# nor sees what it allocates. */
function forBrowser({ rows, targets, ...benchCase }) {
  return {
    ...benchCase,
    metrics: ['time'],
    rows: rows.filter(({ variant }) => variant !== 'migrated'),
    targets: targets.filter(({ of, metric }) => of === 'playerloop' && metric === 'time'),
  };
}

/** The options of `node bench/cell.js`. */
export function parseCellOptions(args, allCases) {
  const { values, positionals } = parse(args, { seconds: { type: 'string' } });
  if (values.help) return { help: true };
  if (positionals.length < 1 || positionals.length > 2) {
    throw new UsageError('Name one case, and one of its rows if you like. See --help.');
  }
  const benchCase = findCase(allCases, positionals[0]);
  const ids = benchCase.rows.map((row) => row.id);
  const row = benchCase.rows[ids.indexOf(oneOf(ids, positionals[1] ?? ids[0], `row of ${benchCase.name}`))];
  const baseline = baselineFolder(values.baseline);
  if (row.ofBaseline && !baseline)
    throw new UsageError(`${row.id} runs another checkout. Name it with --baseline DIR.`);
  const seconds = values.seconds === undefined ? undefined : Number(values.seconds);
  if (seconds !== undefined && !(Number.isFinite(seconds) && seconds > 0)) {
    throw new UsageError(`--seconds takes a number above 0, not "${values.seconds}".`);
  }
  return { benchCase, row, seconds, baseline, count: wholeNumber('count', values.count, MIN_COUNT) };
}

function parse(args, ownOptions) {
  const options = {
    help: { type: 'boolean', short: 'h' },
    count: { type: 'string' },
    baseline: { type: 'string' },
    ...ownOptions,
  };
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${error.message.split(/\.\s/)[0]}. See --help.`);
  }
}

function baselineFolder(path) {
  if (path === undefined) return undefined;
  if (!existsSync(join(path, 'dist/facade/index.js'))) {
    throw new UsageError(
      `--baseline: "${path}" holds no build of playerloop. Name a checkout, and run "npm ci" in it.`,
    );
  }
  return resolve(path);
}

function findCase(allCases, name) {
  const names = allCases.map((benchCase) => benchCase.name);
  return allCases[names.indexOf(oneOf(names, name, 'case'))];
}

function oneOf(choices, name, kind) {
  if (!choices.includes(name)) throw new UsageError(`"${name}" is no ${kind}. Choose from: ${choices.join(', ')}.`);
  return name;
}

function wholeNumber(option, text, minimum) {
  if (text === undefined) return undefined;
  const value = Number(text);
  if (!Number.isSafeInteger(value) || value < minimum) {
    throw new UsageError(`--${option} takes a whole number from ${minimum} up, not "${text}".`);
  }
  return value;
}
