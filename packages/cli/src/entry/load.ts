import { locateFile } from '#files';
import { BuildFolder, needsCompiling } from './build-folder.js';

/** Follows which of the user's modules a process loads. */
export interface LoadWatcher {
  /** Does work that is the command's own, and not the program's. */
  aside<T>(work: () => Promise<T>): Promise<T>;
  loading(source: string): void;
  /** Told of each path that an `import()` might have meant. */
  lookingAt(path: string): void;
}

let watcher: LoadWatcher | undefined;

export function watchLoads(newWatcher: LoadWatcher): void {
  watcher = newWatcher;
}

/**
 * The URL from which Node can import the module at `url`, compiled first if need be. Most are compiled with their
 * entry, so the runs of a bench or a sweep never load esbuild.
 */
export async function loadableUrl(url: string, folder: BuildFolder): Promise<string> {
  const source = locateFile(url);
  if (!source) return url;
  const isCompiled = needsCompiling(source);
  if (isCompiled && !folder.has(source))
    await aside(async () => (await import('./compile.js')).compile(source, folder));
  watcher?.loading(source);
  return isCompiled ? folder.urlOf(source) : url;
}

/** What `import(specifier, options)` turns into in a compiled module. */
export async function importFrom(
  importer: string,
  specifier: string,
  options: ImportCallOptions | undefined,
  folderPath: string,
): Promise<unknown> {
  const { candidatesFor, withResolver } = await aside(() => import('./resolve.js'));
  for (const path of candidatesFor(specifier, importer)) watcher?.lookingAt(path);
  const target = await aside(() => withResolver((find) => find(specifier, importer)));
  if ('problem' in target) throw Object.assign(new Error(target.problem), { code: 'ERR_MODULE_NOT_FOUND' });
  const url = await loadableUrl(target.url, new BuildFolder(folderPath));
  return url === target.url ? import(url, options) : import(url);
}

function aside<T>(work: () => Promise<T>): Promise<T> {
  return watcher ? watcher.aside(work) : work();
}
