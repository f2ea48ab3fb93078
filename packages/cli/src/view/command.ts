import { basename, dirname, resolve } from 'node:path';
import { locateEntry } from '../entry/locate.js';
import { UsageError } from '../errors.js';
import { portNumber } from '../options/numbers.js';
import { parseParams } from '../options/params.js';
import { collect, paramHelp, seedOption, startCommand } from '../options/shared.js';
import { flushed, note, standardOutputHasFailed } from '../output/streams.js';
import { interruption } from '../simulation/interruption.js';
import type { PageSettings } from './bundle.js';

const epilogue = `
Example:
  playerloop view game --scene Main

The page reloads when a source file, an image or a model changes.
The URL goes to standard output, and all else to standard error. Ctrl-C stops the server.
Exit status: 0; 1 if the site cannot be built or the port is taken; 2 for wrong usage.`;

export const command = startCommand('view')
  .description('Serves a simulation with a live inspector on 127.0.0.1, and prints its URL.')
  .argument('<ENTRY>', 'As for "playerloop run"')
  .addOption(seedOption)
  .option('--param <NAME=VALUE>', paramHelp, collect)
  .option('--port <N>', 'The port; 0 takes any free one', portNumber, 7410)
  .option('--build <DIR>', 'Write a static site, and start no server')
  .addHelpText('after', epilogue);

export async function execute(): Promise<number> {
  const [path] = command.args;
  const { port, param, attach = [], build: out, ...options } = command.opts();
  const entry = locateEntry(path);
  const settings: PageSettings = { ...options, title: basename(resolve(path)), params: parseParams(param), attach };
  if (out === undefined) return serveLive(entry, settings, port);
  if (command.getOptionValueSource('port') === 'cli')
    throw new UsageError('--build starts no server, so --port has no meaning. Give one of them.');
  await (await import('./static-site.js')).writeSite(entry, settings, out);
  note(`Wrote the site to ${out}. Put it on any web server: a browser runs no modules from file: URLs.`);
  return 0;
}

async function serveLive(entry: string, settings: PageSettings, wantedPort: number): Promise<number> {
  const [{ bundleShell }, { LiveBuild }, { serve }] = await Promise.all([
    import('./bundle.js'),
    import('./live-build.js'),
    import('./server.js'),
  ]);
  const { signal } = interruption();
  const build = new LiveBuild(entry, settings);
  const port = await serve({ folder: dirname(entry), shell: await bundleShell(), build }, wantedPort);
  await build.rebuild();
  if (build.error) note(build.error);
  process.stdout.write(`http://127.0.0.1:${port}/\n`);
  await flushed();
  if (standardOutputHasFailed()) return 1;
  note('Open that in a browser. Ctrl-C stops the server.');
  build.listeners.add(() => note(build.error ?? 'Rebuilt.'));
  await build.watch(signal);
  return 0;
}
