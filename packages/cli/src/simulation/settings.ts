import { BuildFolder } from '../entry/build-folder.js';
import { compileFlag } from '../entry/compile-flag.js';
import { locateEntry } from '../entry/locate.js';
import { readText } from '../files/read-text.js';
import type { Arguments, Flag, Flags } from '../options/arguments.js';
import { positiveCount, seconds } from '../options/numbers.js';
import type { Params } from '../options/params.js';

/** As for `new World()`, so that a command and a test of the same entry agree. */
export const defaultSeed = 0;
export const defaultFrames = 600;
export const defaultDt = 1 / 60;

/** What all the runs of a command have in common. Plain data, since it travels to child processes. */
export interface Settings {
  /** The real path of the entry's source file. */
  readonly entry: string;
  readonly buildFolder: string;
  readonly dt: number;
  readonly threads?: number;
  readonly scene?: string;
  readonly attach: readonly string[];
  readonly input?: { readonly file: string; readonly text: string };
}

export interface RunSettings extends Settings {
  readonly seed: number;
  readonly params: Params;
  /** An absolute path. */
  readonly dataFolder: string;
}

export const seedFlag: Flag = { value: 'N', help: `Seed of Random (default ${defaultSeed})` };

export const settingsFlags: Flags = {
  dt: { value: 'S', help: 'Seconds per frame, such as 0.02 (default 1/60)' },
  scene: { value: 'NAME', help: 'Load this scene once the entry has run' },
  attach: { value: 'CLASS', help: 'Put a script that the entry exports on a new object; repeatable' },
  input: { value: 'FILE', help: 'Replay recorded input' },
  threads: { value: 'N', help: 'Threads for parallel jobs (default: one per core)' },
  ...compileFlag,
};

/** Reads the entry and the flags above, and compiles the entry. `sources` are the user's files that it consists of. */
export async function prepare(args: Arguments): Promise<{ settings: Settings; sources: string[] }> {
  const options = {
    dt: args.read('dt', seconds) ?? defaultDt,
    threads: args.read('threads', positiveCount),
    scene: args.text('scene'),
    attach: args.all('attach'),
    entry: locateEntry(args.entry()),
    input: args.read('input', (file, flag) => ({ file, text: readText(file, flag) })),
  };
  const { buildFolder, sources } = await compileEntry(options.entry, !args.has('no-compile'));
  return { settings: { ...options, buildFolder }, sources };
}

export async function compileEntry(
  entry: string,
  compileScripts: boolean,
): Promise<{ buildFolder: string; sources: string[] }> {
  const folder = BuildFolder.create(compileScripts);
  const { compile } = await import('../entry/compile.js');
  return { buildFolder: folder.path, sources: await compile(entry, folder) };
}
