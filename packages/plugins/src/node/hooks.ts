/*
 * Node's module hooks. The same two functions serve `registerHooks`, where the next hook answers at once, and the
 * `register` of older Nodes, where it gives a promise.
 */
import type { LoadFnOutput, LoadHook, ResolveHook } from 'node:module';
import { fileURLToPath } from 'node:url';
import { readSource } from '#files';
import { compiledText } from '../compile.js';
import { internalEntryPoint, isUserModule } from '../installation.js';
import { hookOptionsAt } from './hook-options.js';
import { resolveAsBundler } from './resolve.js';
import { needsStripping, stripTypes } from './strip-types.js';

const { compile, aliases } = hookOptionsAt(import.meta.url);

export const resolve: ResolveHook = (specifier, context, next) =>
  settle(
    () => next(specifier, context),
    (found) => found,
    (error) => {
      const { code } = error as NodeJS.ErrnoException;
      // The compiler may add this import to a module of a package that does not depend on playerloop.
      if (specifier === internalEntryPoint && code === 'ERR_MODULE_NOT_FOUND')
        return next(specifier, { ...context, parentURL: import.meta.url });
      const url = resolveAsBundler(specifier, context.parentURL, aliases);
      if (!url) throw error;
      return next(url, context);
    },
  );

export const load: LoadHook = (url, context, next) => {
  const path = url.startsWith('file:') ? fileURLToPath(url) : '';
  if (needsStripping.test(path)) return { format: 'module', source: asJavaScript(path), shortCircuit: true };
  if (!compile || !isUserModule(path)) return next(url, context);
  return settle(
    () => next(url, context),
    (loaded): LoadFnOutput => {
      if (loaded.format !== 'module') return loaded;
      const source = typeof loaded.source === 'string' ? loaded.source : new TextDecoder().decode(loaded.source);
      return { ...loaded, source: compiledText(path, source) ?? source };
    },
  );
};

function asJavaScript(path: string): string {
  const source = readSource(path);
  const compiled = compile && isUserModule(path) ? compiledText(path, source) : undefined;
  try {
    return stripTypes(path, compiled ?? source);
  } catch (error) {
    // If the user's text has the fault too, that is the one to quote.
    if (compiled) stripTypes(path, source);
    throw error;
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
