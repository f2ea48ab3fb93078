/*
 * Node's module hooks. The same two functions serve `registerHooks`, where the next hook answers at once, and the
 * `register` of older Nodes, where it gives a promise.
 */
import { readFileSync, statSync } from 'node:fs';
import type { LoadFnOutput, LoadHook, ResolveHook } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { compiledText } from '../compile.js';
import { internalEntryPoint, isUserModule } from '../installation.js';
import { stripTypes } from './strip-types.js';
import { aliasedPaths } from './tsconfig.js';

const needsStripping = /\.(m?ts|[jt]sx)$/;
const endings = ['.ts', '.tsx', '.mts', '.js', '.jsx', '.mjs', '/index.ts', '/index.js'];

export const resolve: ResolveHook = (specifier, context, next) =>
  settle(
    () => next(specifier, context),
    (found) => found,
    (error) => {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'ERR_MODULE_NOT_FOUND' && code !== 'ERR_UNSUPPORTED_DIR_IMPORT') throw error;
      // The compiler may add this import to a module of a package that does not depend on playerloop.
      if (specifier === internalEntryPoint) return next(specifier, { ...context, parentURL: import.meta.url });
      const url = resolveAsTypeScript(specifier, context.parentURL);
      if (!url) throw error;
      return next(url, context);
    },
  );

export const load: LoadHook = (url, context, next) => {
  const path = url.startsWith('file:') ? fileURLToPath(url) : '';
  if (needsStripping.test(path)) {
    const source = new TextDecoder().decode(readFileSync(path));
    const compiled = isUserModule(path) ? compiledText(path, source).value : undefined;
    return { format: 'module', source: stripTypes(path, compiled ?? source), shortCircuit: true };
  }
  if (!isUserModule(path)) return next(url, context);
  return settle(
    () => next(url, context),
    (loaded): LoadFnOutput => {
      if (loaded.format !== 'module') return loaded;
      const source = typeof loaded.source === 'string' ? loaded.source : new TextDecoder().decode(loaded.source);
      return { ...loaded, source: compiledText(path, source).value ?? source };
    },
  );
};

/** `./x.js` may mean x.ts. In TypeScript an import may also lack its ending, or use the `paths` of tsconfig.json. */
function resolveAsTypeScript(specifier: string, parentUrl: string | undefined): string | undefined {
  const importer = parentUrl?.startsWith('file:') ? fileURLToPath(parentUrl) : '';
  const isTypeScript = needsStripping.test(importer);
  const isPath = /^(\.{0,2}\/|\.{1,2}$|file:)/.test(specifier);
  const aliases = !isPath && isTypeScript ? aliasedPaths(specifier, importer).map((path) => pathToFileURL(path)) : [];
  for (const url of isPath ? [new URL(specifier, parentUrl)] : aliases) {
    const named = fileURLToPath(url);
    const candidates = [named, named.replace(/\.(m?)js(x?)$/, '.$1ts$2'), named.replace(/\.js$/, '.tsx')];
    if (isTypeScript) candidates.push(...endings.map((ending) => named + ending));
    const path = candidates.find(isFile);
    if (path) return pathToFileURL(path).href + url.search + url.hash;
  }
  return undefined;
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

type Eventual<T> = T | Promise<T>;

/** `Promise.then`, which stays synchronous if `step` is. */
function settle<T, R>(
  step: () => Eventual<T>,
  onValue: (value: T) => Eventual<R>,
  onError = (error: unknown): Eventual<R> => {
    throw error;
  },
): Eventual<R> {
  let outcome: Eventual<T>;
  try {
    outcome = step();
  } catch (error) {
    return onError(error);
  }
  return outcome instanceof Promise ? outcome.then(onValue, onError) : onValue(outcome);
}
