import { locateFile } from '#plugins';
import { BuildFolder, needsCompiling } from './build-folder.js';

/**
 * The URL from which Node can import the module at `url`, compiled first if need be. Most are compiled with their
 * entry, so the runs of a bench or a sweep never load esbuild.
 */
export async function loadableUrl(url: string, folder: BuildFolder): Promise<string> {
  const source = locateFile(url);
  if (!source || !needsCompiling(source)) return url;
  if (!folder.has(source)) await (await import('./compile.js')).compile(source, folder);
  return folder.urlOf(source);
}

/** What `import(specifier, options)` turns into in a compiled module. */
export async function importFrom(
  importer: string,
  specifier: string,
  options: ImportCallOptions | undefined,
  folderPath: string,
): Promise<unknown> {
  const { withResolver } = await import('./resolve.js');
  const target = await withResolver((resolve) => resolve(specifier, importer));
  if ('problem' in target) throw Object.assign(new Error(target.problem), { code: 'ERR_MODULE_NOT_FOUND' });
  const url = await loadableUrl(target.url, new BuildFolder(folderPath));
  return url === target.url ? import(url, options) : import(url);
}
