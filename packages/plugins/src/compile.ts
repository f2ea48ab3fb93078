import { join } from 'node:path';
import type { CompiledModule } from '#compiler';
import { type Computed, cached } from './cache/cached.js';
import { installationRoot, require } from './installation.js';
import { withInlineMap } from './source-maps.js';

/** The compiler's output for a module, or undefined if it changes nothing. On a hit the compiler is not loaded. */
export function compileCached(path: string, source: string): Computed<CompiledModule['output']> {
  return cached(['compile', path, source], () => {
    const { compileModule } = require(join(installationRoot, 'dist/compiler/index.js')) as typeof import('#compiler');
    const { output, dependencies } = compileModule(path, source);
    return { value: output, dependencies };
  });
}

/** The same as one text that ends in its source map, which is how Node and esbuild take it. */
export function compiledText(path: string, source: string): Computed<string | undefined> {
  const { value, dependencies } = compileCached(path, source);
  return { value: value && withInlineMap(path, source, value), dependencies };
}
