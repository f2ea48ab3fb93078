import { resolve } from 'node:path';
import type { Command } from '../command.js';
import { messageOf, UsageError } from '../errors.js';
import { checkOutputs } from '../files/check-outputs.js';
import type { Arguments } from '../options/arguments.js';
import { count, seed } from '../options/numbers.js';
import { paramFlag, parseParams } from '../options/params.js';
import { warnOfUnusedParams } from '../options/unused-params.js';
import { divertStandardOutput, note, printJson } from '../output/streams.js';
import { removeAtExit } from '../processes/remove-at-exit.js';
import { DataFolder, defaultDataFolder } from '../simulation/data-folder.js';
import { defaultFrames, defaultSeed, prepare, seedFlag, settingsFlags } from '../simulation/settings.js';
import { exitStatus, summaryText } from './summary.js';

export const command: Command = {
  usage: ['run ENTRY [options]'],
  description: `Runs a simulation headless, as fast as it can. ENTRY is a .ts or .js file, or a folder with a main.ts,
whose default export is (world, params) => void | Promise<void>.`,
  flags: {
    frames: { value: 'N', help: `Frames to run, unless a script quits first (default ${defaultFrames})` },
    seed: seedFlag,
    param: paramFlag,
    ...settingsFlags,
    data: { value: 'DIR', help: 'Where PlayerPrefs and saved files go (default: .playerloop-data/sim beside sim.ts)' },
    dump: { value: 'FILE', help: 'Write the final hierarchy as JSON' },
    csv: { value: 'FILE', help: 'Write what scripts gave to world.record(name, value)' },
    trace: { value: 'FILE', help: 'Profile the run, and write a Chrome trace for Perfetto' },
    json: { help: 'Print the summary as one JSON object; logs go to standard error' },
  },
  epilogue: `Example:
  playerloop run sim.ts --frames 3600 --seed 7 --param count=1e5 --csv out.csv

Debug.Log goes to standard output; warnings, errors, progress and the summary go to standard error.
Exit status: 0; 1 if a script threw or the run failed; 2 for wrong usage; or the code given to Application.Quit.`,
  execute,
};

async function execute(args: Arguments): Promise<number> {
  const frames = args.read('frames', count) ?? defaultFrames;
  const own = { seed: args.read('seed', seed) ?? defaultSeed, params: parseParams(args.all('param')) };
  const [dump, csv, trace] = ['dump', 'csv', 'trace'].map((flag) => args.text(flag));
  // The engine loads while esbuild works.
  const [{ settings, sources }, { run }] = await Promise.all([prepare(args), import('./run.js')]);
  checkOutputs({ '--dump': dump, '--csv': csv, '--trace': trace }, [...sources, settings.input?.file]);
  const dataFolder = args.read('data', openDataFolder) ?? defaultDataFolder(settings.entry);
  warnOfUnusedParams(Object.keys(own.params), sources);

  // Ctrl-C ends this process at once. A short run is spared the helper that then cleans up.
  setTimeout(() => removeAtExit(settings.buildFolder), 1000).unref();

  // Absolute, in case a script changes the working folder.
  const outputs = { dump: dump && resolve(dump), csv: csv && resolve(csv), trace: trace && resolve(trace) };
  const restoreOutput = args.has('json') ? divertStandardOutput() : undefined;
  const { summary, hasLostData } = await run({ ...settings, ...own, dataFolder }, frames, outputs);
  restoreOutput?.();
  if (args.has('json')) printJson(summary);
  else note(summaryText(summary));
  return exitStatus(summary) || Number(hasLostData);
}

function openDataFolder(path: string): string {
  try {
    return new DataFolder(resolve(path)).open();
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}
