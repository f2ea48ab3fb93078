import { Command, CommanderError, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { CommandError, UsageError } from './errors.js';
import { handOverToProjectCopy, version } from './installation.js';
import { exitWhenFlushed, watchStandardStreams } from './output/streams.js';
import { fitInAddressSpace } from './processes/address-space.js';

/** Only the command that is named gets loaded. Each module exports its `command`, and `execute`, which gives the status. */
const commands = [
  ['run', 'Run a simulation headless', () => import('./run/command.js')],
  ['bench', 'Measure frame times, memory and the costliest scripts', () => import('./bench/command.js')],
  ['sweep', 'Run over seeds and parameters, into one table', () => import('./sweep/command.js')],
  ['explain', 'Show what the script compiler makes of the scripts', () => import('./explain/command.js')],
  ['migrate', 'Turn a Unity project into a TypeScript one', () => import('./migrate/command.js')],
  ['view', 'Open a simulation and its inspector in a browser', () => import('./view/command.js')],
] as const;

const epilogue = `
ENTRY is a .ts or .js file whose default export sets up the world:
  export default (world, params) => { new GameObject('rocket', Rocket); };`;

/** Carries out a command line and ends the process, whatever timers the user's scripts left behind. */
export async function main(argv: readonly string[]): Promise<void> {
  await fitInAddressSpace();
  watchStandardStreams();
  await exitWhenFlushed(await dispatch(argv).catch(reportFailure));
}

async function dispatch(argv: readonly string[]): Promise<number> {
  const program = new Command('playerloop').usage('COMMAND ENTRY [options]').addHelpText('after', epilogue);
  program.version(version, '-v, --version').enablePositionalOptions().exitOverride();
  program.configureOutput({ outputError: () => {} });
  const load = commands.find(([name]) => name === argv.find((arg) => arg !== 'help' && arg !== '--'))?.[2];
  const chosen = await load?.();
  for (const [name, summary] of commands) {
    if (chosen?.command.name() !== name) program.command(name).summary(summary);
    else program.addCommand(chosen.command.copyInheritedSettings(program));
  }
  if (chosen) await prepare(chosen.command, argv.slice(1));
  try {
    program.parse(argv, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // The help or the version has been printed. Without a command, that counts as wrong usage.
    if (/help|version/.test(error.code)) return error.exitCode === 0 ? 0 : 2;
    throw restated(error, chosen?.command ?? program);
  }
  return (await chosen?.execute()) ?? 2;
}

async function prepare(command: CommandUnknownOpts, args: readonly string[]): Promise<void> {
  const withValues = command.options.filter((option) => option.required);
  // Before parsing, since the project's copy may have other options.
  const entry = args.find((arg, i) => !arg.startsWith('-') && !withValues.some(({ long }) => long === args[i - 1]));
  if (entry) await handOverToProjectCopy(entry);
  for (const option of withValues) {
    const parse = option.parseArg ?? String;
    // Commander would take the --json of `--csv --json` for the name of a file.
    option.argParser((text, previous) => {
      if (text === '' || text.startsWith('--')) throw new UsageError(`${option.long} needs a value: ${option.flags}.`);
      return parse(text, previous);
    });
  }
}

/** Commander's complaint as one line, with a remedy. */
function restated({ message }: CommanderError, command: CommandUnknownOpts): UsageError {
  const [first, second] = command.args;
  let remedy = `See "playerloop ${command.parent ? `${command.name()} ` : ''}--help".`;
  if (!command.parent && /\.[cm]?[jt]s$/.test(first)) remedy = `Did you mean "playerloop run ${first}"?`;
  const misused = command.options.find(({ long }) => message.includes(`unknown option '${long}=`));
  if (misused) remedy = `${misused.long} takes no value.`;
  if (/^\w+=/.test(second)) remedy = `For a parameter, write --param ${second}.`;
  const [cause, suggestion] = message.replace(/^error: (.)/, (_, letter) => letter.toUpperCase()).split('\n');
  return new UsageError(`${cause.replace(/\.?$/, '.')} ${suggestion?.slice(1, -1) ?? remedy}`);
}

function reportFailure(error: unknown): number {
  const text = error instanceof Error && !(error instanceof CommandError) ? error.stack : (error as Error).message;
  process.stderr.write(`playerloop: ${text ?? error}\n`);
  return error instanceof UsageError ? 2 : 1;
}
