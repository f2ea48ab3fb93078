import { basename, dirname, resolve } from 'node:path';
import type { Command } from '../command.js';
import { compileFlag } from '../entry/compile-flag.js';
import { locateEntry } from '../entry/locate.js';
import { UsageError } from '../errors.js';
import type { Arguments } from '../options/arguments.js';
import { portNumber, positiveCount, seed } from '../options/numbers.js';
import { paramFlag, parseParams } from '../options/params.js';
import { flushed, note, standardOutputHasFailed } from '../output/streams.js';
import { interruption } from '../simulation/interruption.js';
import { defaultSeed, seedFlag, settingsFlags } from '../simulation/settings.js';
import type { PageSettings } from './bundle.js';

const defaultPort = 7410;

export const command: Command = {
  usage: ['view ENTRY [options]', 'view ENTRY --build DIR [options]'],
  description: `Serves a simulation with a live inspector on 127.0.0.1, and prints its URL. The page reloads when a source
file, an image or a model changes. ENTRY is as for "playerloop run".`,
  flags: {
    port: { value: 'N', help: `The port; 0 takes any free one (default ${defaultPort})` },
    seed: seedFlag,
    param: paramFlag,
    scene: settingsFlags.scene,
    attach: settingsFlags.attach,
    threads: settingsFlags.threads,
    ...compileFlag,
    build: { value: 'DIR', help: 'Write a static site, and start no server' },
  },
  epilogue: `Example:
  playerloop view game --scene Main

The URL goes to standard output, and all else to standard error. Ctrl-C stops the server.
Exit status: 0; 1 if the site cannot be built or the port is taken; 2 for wrong usage.`,
  execute,
};

async function execute(args: Arguments): Promise<number> {
  const port = args.read('port', portNumber) ?? defaultPort;
  const entry = locateEntry(args.entry());
  const settings: PageSettings = {
    title: basename(resolve(args.entry())),
    seed: args.read('seed', seed) ?? defaultSeed,
    params: parseParams(args.all('param')),
    scene: args.text('scene'),
    attach: args.all('attach'),
    threads: args.read('threads', positiveCount),
    compile: !args.has('no-compile'),
  };
  const out = args.text('build');
  if (out === undefined) return serveLive(entry, settings, port);
  if (args.has('port')) throw new UsageError('--build starts no server, so --port has no meaning. Give one of them.');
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
