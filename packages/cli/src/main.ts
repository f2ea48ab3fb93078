import type { Command } from './command.js';
import { CommandError, UsageError } from './errors.js';
import { handOverToProjectCopy, version } from './installation.js';
import { Arguments } from './options/arguments.js';
import { commandHelp, twoColumns } from './options/help.js';
import { didYouMean } from './options/suggestion.js';
import { exitWhenFlushed, watchStandardStreams } from './output/streams.js';
import { fitInAddressSpace } from './processes/address-space.js';

const commands = new Map<string, { summary: string; load(): Promise<{ command: Command }> }>([
  ['run', { summary: 'Run a simulation headless', load: () => import('./run/command.js') }],
  [
    'bench',
    { summary: 'Measure frame times, memory and the costliest scripts', load: () => import('./bench/command.js') },
  ],
  ['sweep', { summary: 'Run over seeds and parameters, into one table', load: () => import('./sweep/command.js') }],
  [
    'explain',
    { summary: 'Show what the script compiler makes of the scripts', load: () => import('./explain/command.js') },
  ],
  ['migrate', { summary: 'Turn a Unity project into a TypeScript one', load: () => import('./migrate/command.js') }],
  ['view', { summary: 'Open a simulation and its inspector in a browser', load: () => import('./view/command.js') }],
]);

/** Carries out a command line and ends the process, whatever timers the user's scripts left behind. */
export async function main(argv: readonly string[]): Promise<void> {
  await fitInAddressSpace();
  watchStandardStreams();
  await exitWhenFlushed(await dispatch(argv).catch(reportFailure));
}

async function dispatch([name, ...rest]: readonly string[]): Promise<number> {
  if (name === undefined) {
    process.stderr.write(overview());
    return 2;
  }
  if (name === '--version' || name === '-v') return print(`${version}\n`);
  if (name === 'help' && rest[0] !== undefined) return dispatch([rest[0], '--help']);
  if (name === 'help' || name === '--help' || name === '-h') return print(overview());

  const known = commands.get(name);
  if (!known) {
    const hint = /\.[cm]?[jt]s$/.test(name)
      ? ` Did you mean "playerloop run ${name}"?`
      : didYouMean(name, commands.keys());
    throw new UsageError(`Unknown command "${name}".${hint} The commands are ${[...commands.keys()].join(', ')}.`);
  }
  const { command } = await known.load();
  const args = new Arguments(name, command.flags, rest);
  if (args.wantsHelp) return print(commandHelp(command));
  if (args.positionals.length > 0) await handOverToProjectCopy(args.positionals[0]);
  args.rejectMistakes();
  return command.execute(args);
}

function overview(): string {
  return `Usage: playerloop COMMAND ENTRY [options]

${twoColumns([...commands].map(([name, { summary }]) => [name, summary]))}

ENTRY is a .ts or .js file whose default export sets up the world:
  export default (world, params) => { new GameObject('rocket', Rocket); };

"playerloop COMMAND --help" lists a command's options, "playerloop --version" prints the version.
`;
}

function print(text: string): number {
  process.stdout.write(text);
  return 0;
}

function reportFailure(error: unknown): number {
  const text = error instanceof Error && !(error instanceof CommandError) ? error.stack : (error as Error).message;
  process.stderr.write(`playerloop: ${text ?? error}\n`);
  return error instanceof UsageError ? 2 : 1;
}
