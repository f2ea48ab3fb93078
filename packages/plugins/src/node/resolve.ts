import { isAbsolute } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { importCandidates, isFile, spellingsOf } from '#files';
import { isUserModule } from '../installation.js';
import type { HookOptions } from './hook-options.js';
import { needsStripping } from './strip-types.js';
import { aliasedPaths } from './tsconfig.js';

/**
 * For an import that Node cannot find. `./x.js` may mean x.ts, and the user's own modules may also leave out the
 * ending, or use an alias of Vite's or the `paths` of tsconfig.json.
 */
export function resolveAsBundler(
  specifier: string,
  parentUrl: string | undefined,
  aliases: HookOptions['aliases'],
): string | undefined {
  const importer = parentUrl?.startsWith('file:') ? fileURLToPath(parentUrl) : '';
  const isLenient = needsStripping.test(importer) || isUserModule(importer);
  const urls = isPath(specifier) ? [specifier] : isLenient ? aliased(specifier, importer, aliases) : [];
  for (const written of urls) {
    const url = URL.parse(written, parentUrl);
    if (url?.protocol !== 'file:') continue;
    const path = (isLenient ? importCandidates : spellingsOf)(fileURLToPath(url)).find(isFile);
    if (path) return pathToFileURL(path).href + url.search + url.hash;
  }
  return undefined;
}

function aliased(specifier: string, importer: string, aliases: HookOptions['aliases']): string[] {
  const byVite = aliases.map(([pattern, flags, to]) => specifier.replace(new RegExp(pattern, flags), to));
  return [...byVite.filter(isAbsolute), ...aliasedPaths(specifier, importer)].map((path) => pathToFileURL(path).href);
}

function isPath(specifier: string): boolean {
  return /^(\.{0,2}\/|\.{1,2}$|file:)/.test(specifier);
}
