import { BuildFolder } from '../entry/build-folder.js';
import { locateEntry } from '../entry/locate.js';
import { readText } from '../files/read-text.js';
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

/** Finds and compiles the entry, and reads the input. `sources` are the user's files that the entry consists of. */
export async function prepare(
  path: string,
  options: { dt: number; threads?: number; scene?: string; attach?: string[]; input?: string; compile: boolean },
): Promise<{ settings: Settings; sources: string[] }> {
  const { dt, threads, scene, attach = [], input: file } = options;
  const entry = locateEntry(path);
  const input = file === undefined ? undefined : { file, text: readText(file, '--input') };
  const { buildFolder, sources } = await compileEntry(entry, options.compile);
  return { settings: { entry, buildFolder, dt, threads, scene, attach, input }, sources };
}

export async function compileEntry(
  entry: string,
  compileScripts: boolean,
): Promise<{ buildFolder: string; sources: string[] }> {
  const folder = BuildFolder.create(compileScripts);
  const { compile } = await import('../entry/compile.js');
  return { buildFolder: folder.path, sources: await compile(entry, folder) };
}
