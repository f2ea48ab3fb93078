import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { unlessItThrows } from './errors.js';

const manifestPath = fileURLToPath(import.meta.resolve('playerloop/package.json'));
const manifest = JSON.parse(readFileSync(manifestPath, 'utf8')) as { version: string; exports: object };

/** The folder of the running copy of playerloop. */
export const installationRoot = dirname(manifestPath);
/** Its compiled code, by the path that a bundler sees. */
export const dist = join(realpathSync(installationRoot), 'dist');
export const version = manifest.version;
/** What a module can import: `playerloop`, `playerloop/ecs` and so on. */
export const entryPoints = Object.keys(manifest.exports).map((subpath) => `playerloop${subpath.slice(1)}`);

/** What the engine and the script compiler load. The command's other libraries may well be the user's too. */
const enginePackage =
  /[\\/]node_modules[\\/](bitecs|@dimforge|decimal\.js|sorted-btree|@exodus|@jridgewell|esbuild|es-module-lexer|oxc-parser)[\\/]/;

/** Whether a file is a part of playerloop, or of a package that a run loads for it. */
export function isInstalledFile(path: string): boolean {
  const within = (folder: string) => path.startsWith(join(installationRoot, folder) + sep);
  return ['dist', 'packages', 'node_modules'].some(within) || enginePackage.test(path);
}

/**
 * If the entry's project has a playerloop of its own, lets that copy carry out the command line and end the process.
 * The command and the scripts must share one runtime, and the project's is the version they were written for.
 */
export async function handOverToProjectCopy(entry: string): Promise<void> {
  const root = unlessItThrows(() => projectCopy(entry));
  if (root === undefined || root === realpathSync(installationRoot)) return;
  if (existsSync(join(root, 'dist/cli/index.js'))) await import(pathToFileURL(join(root, 'bin/playerloop.js')).href);
}

function projectCopy(entry: string): string {
  // The last segment makes the search start in the entry itself, which may be a folder.
  const require = createRequire(resolve(realpathSync(entry), 'entry'));
  return realpathSync(dirname(require.resolve('playerloop/package.json')));
}
