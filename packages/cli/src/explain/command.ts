import { Command } from '@commander-js/extra-typings';
import { locateEntry } from '../entry/locate.js';
import { UsageError } from '../errors.js';
import { collect } from '../options/shared.js';
import { didYouMean } from '../options/suggestion.js';
import { printJson } from '../output/streams.js';
import { compileEntry } from '../simulation/settings.js';
import { explanationText } from './text.js';

const epilogue = `
For each hot function (a tick method, a coroutine, or one that those call): what was inlined, and what still allocates.

Example:
  playerloop explain sim.ts --only Boid.Update --code

Exit status: 0; 1 if the entry has a syntax error or a missing import; 2 for wrong usage.`;

export const command = new Command('explain')
  .description(
    'Shows what the script compiler makes of an entry and the modules that it imports, without running them.',
  )
  .argument('<ENTRY>', 'As for "playerloop run"')
  .option('--all', 'Show the functions that are not hot too')
  .option('--only <NAME>', 'Show one function, such as Boid.Update, or all of one class; repeatable', collect)
  .option('--code', 'Show the generated code')
  .option('--json', 'Print one JSON object')
  .addHelpText('after', epilogue);

export async function execute(): Promise<number> {
  const [entry] = command.args;
  const { all, only: wanted = [], code, json } = command.opts();
  const { sources } = await compileEntry(locateEntry(entry), false);
  const { explainModules } = await import('./explanation.js');
  const found = explainModules(sources);
  const names = found.flatMap(({ functions }) => functions.map(({ name }) => name));
  const unknown = wanted.find((one) => !names.some((name) => isNamed(name, one)));
  if (unknown !== undefined) {
    const remedy = didYouMean(unknown, names) || ' --all lists them.';
    throw new UsageError(`--only ${unknown}: ${entry} has no such function or class.${remedy}`);
  }

  const modules = found.map((module) => ({
    ...module,
    functions: module.functions
      .filter(({ name, hot }) => (wanted.length > 0 ? wanted.some((one) => isNamed(name, one)) : hot || all))
      .map((report) => (code ? report : { ...report, code: undefined })),
  }));
  if (json) {
    const plain = modules.map(({ file, functions }) => ({ file, functions }));
    printJson({ format: 'playerloop-explain', version: 1, modules: plain });
  } else {
    const shown = modules.reduce((count, { functions }) => count + functions.length, 0);
    process.stdout.write(explanationText(modules, wanted.length > 0 ? 0 : names.length - shown));
  }
  return 0;
}

/** `Boid.Update` answers to that, to `Boid` and to `Update`. */
function isNamed(name: string, wanted: string): boolean {
  return `.${name}.`.includes(`.${wanted}.`);
}
