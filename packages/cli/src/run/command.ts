import { resolve } from 'node:path';
import { blamingUsage } from '../errors.js';
import { checkOutputs } from '../files/check-outputs.js';
import { count } from '../options/numbers.js';
import { parseParams } from '../options/params.js';
import { collect, headlessCommand, paramHelp, seedOption } from '../options/shared.js';
import { warnOfUnusedParams } from '../options/unused-params.js';
import { divertStandardOutput, note, printJson } from '../output/streams.js';
import { removeAtExit } from '../processes/remove-at-exit.js';
import { DataFolder, defaultDataFolder } from '../simulation/data-folder.js';
import { defaultFrames, prepare } from '../simulation/settings.js';
import { exitStatus, summaryText } from './summary.js';

const epilogue = `
Example:
  playerloop run sim.ts --frames 3600 --seed 7 --param count=1e5 --csv out.csv

Debug.Log goes to standard output; warnings, errors, progress and the summary go to standard error.
Exit status: 0; 1 if a script threw or the run failed; 2 for wrong usage; or the code given to Application.Quit.`;

export const command = headlessCommand('run')
  .description('Runs a simulation headless, as fast as it can.')
  .argument('<ENTRY>', 'A .ts or .js file, or a folder with a main.ts, whose default export takes (world, params)')
  .option('--frames <N>', 'Frames to run, unless a script quits first', count, defaultFrames)
  .addOption(seedOption)
  .option('--param <NAME=VALUE>', paramHelp, collect)
  .option('--data <DIR>', 'Where PlayerPrefs and saved files go (default: .playerloop-data/sim beside sim.ts)')
  .option('--dump <FILE>', 'Write the final hierarchy as JSON')
  .option('--csv <FILE>', 'Write what scripts gave to world.record(name, value)')
  .option('--trace <FILE>', 'Profile the run, and write a Chrome trace for Perfetto')
  .option('--json', 'Print the summary as one JSON object; logs go to standard error')
  .addHelpText('after', epilogue);

export async function execute(): Promise<number> {
  const { frames, seed, param, data, dump, csv, trace, json, ...options } = command.opts();
  const params = parseParams(param);
  // The engine loads while esbuild works.
  const [{ settings, sources }, { run }] = await Promise.all([prepare(command.args[0], options), import('./run.js')]);
  checkOutputs({ '--dump': dump, '--csv': csv, '--trace': trace }, [...sources, settings.input?.file]);
  const dataFolder = data
    ? blamingUsage(() => new DataFolder(resolve(data)).open())
    : defaultDataFolder(settings.entry);
  warnOfUnusedParams(Object.keys(params), sources);

  // Ctrl-C ends this process at once. A short run is spared the helper that then cleans up.
  setTimeout(() => removeAtExit(settings.buildFolder), 1000).unref();

  // Absolute, in case a script changes the working folder.
  const outputs = { dump: dump && resolve(dump), csv: csv && resolve(csv), trace: trace && resolve(trace) };
  const restoreOutput = json ? divertStandardOutput() : undefined;
  const { summary, hasLostData } = await run({ ...settings, seed, params, dataFolder }, frames, outputs);
  restoreOutput?.();
  if (json) printJson(summary);
  else note(summaryText(summary));
  return exitStatus(summary) || Number(hasLostData);
}
