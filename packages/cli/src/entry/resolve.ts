import { isBuiltin } from 'node:module';
import { dirname, isAbsolute, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, type PluginBuild } from 'esbuild';
import { importCandidates, importEndings } from '#files';
import { entryPoints } from '../installation.js';
import { noSuchEntryPoint, notFound } from './import-problems.js';

/** A URL, or why there is none. */
export type Resolution = { readonly url: string } | { readonly problem: string };
export type Resolve = (specifier: string, importer: string) => Promise<Resolution>;

/** The paths that decide what an import by path leads to. A package's name has none. */
export function candidatesFor(specifier: string, importer: string): string[] {
  const request = requestIn(specifier);
  return request.startsWith('.') || isAbsolute(request) ? importCandidates(resolve(dirname(importer), request)) : [];
}

function requestIn(specifier: string): string {
  return specifier.startsWith('file:') ? fileURLToPath(specifier) : specifier;
}

/**
 * Lends `use` a resolver that follows TypeScript's rules (optional extensions, `.js` for `.ts`, tsconfig paths).
 * esbuild offers its own only to a plugin, and only while a build lasts.
 */
export async function withResolver<T>(use: (resolve: Resolve) => Promise<T>): Promise<T> {
  let result: Promise<T> | undefined;
  const setup = (plugin: PluginBuild) =>
    plugin.onStart(async () => {
      result = use((specifier, importer) => resolveImport(plugin, specifier, importer));
      await Promise.allSettled([result]);
    });
  await build({
    write: false,
    bundle: true,
    platform: 'node',
    // Node knows no "module" condition, which esbuild adds unless it is given a list.
    conditions: [],
    resolveExtensions: importEndings,
    logLevel: 'silent',
    plugins: [{ name: 'resolver', setup }],
  });
  return result as Promise<T>;
}

async function resolveImport(plugin: PluginBuild, specifier: string, importer: string): Promise<Resolution> {
  if (isBuiltin(specifier) || specifier.startsWith('data:')) return { url: specifier };
  if (specifier === 'playerloop' || specifier.startsWith('playerloop/')) {
    return entryPoints.includes(specifier)
      ? { url: import.meta.resolve(specifier) }
      : { problem: noSuchEntryPoint(specifier) };
  }
  const found = await plugin.resolve(requestIn(specifier), {
    kind: 'import-statement',
    importer,
    resolveDir: dirname(importer),
  });
  if (found.errors.length === 0 && !found.external) return { url: pathToFileURL(found.path).href };
  // Raw bitecs queries are part of the API, so they too must work from a folder with nothing installed.
  if (/^bitecs($|\/)/.test(specifier)) return { url: import.meta.resolve(specifier) };
  return { problem: notFound(specifier) };
}
