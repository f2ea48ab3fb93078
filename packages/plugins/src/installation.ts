import { readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, normalize, sep } from 'node:path';
import { moduleFile } from '#files';

/** Loads a heavy dependency when it is first needed. Node's synchronous hooks cannot wait for `import()`. */
export const require = createRequire(import.meta.url);

/** The folder of the running copy of playerloop. */
export const installationRoot = realpathSync(dirname(require.resolve('playerloop/package.json')));

/** What compiled code imports. It is no part of the API. */
export const internalEntryPoint = 'playerloop/internal';

const engineFolders = ['bin', 'dist', 'packages'].map((folder) => join(installationRoot, folder) + sep);

/** Whether a file is for the script compiler: a module that belongs neither to a package nor to playerloop. */
export function isUserModule(path: string): boolean {
  const native = normalize(path);
  if (!moduleFile.test(native) || native.split(sep).includes('node_modules')) return false;
  return !engineFolders.some((folder) => native.startsWith(folder));
}

/** A digest of this build of the compiler and the engine. */
export function buildId(): string {
  return readFileSync(join(installationRoot, 'dist/compiler/build-id.txt'), 'utf8');
}
