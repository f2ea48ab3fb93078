import { join } from 'node:path';
import type * as Compiler from '#compiler';
import { cached } from './cache/cached.js';
import { installationRoot, require } from './installation.js';
import { withInlineMap } from './source-maps.js';

let hasFailed = false;

/** The compiler's output for a module, or undefined if it changes nothing. On a hit the compiler is not loaded. */
export function compileCached(path: string, source: string): Compiler.CompiledModule['output'] {
  try {
    return cached(['compile', path, source], () => {
      const { compileModule } = require(join(installationRoot, 'dist/compiler/index.js')) as typeof Compiler;
      const { output, dependencies } = compileModule(path, source);
      return { value: output, dependencies };
    });
  } catch (error) {
    // Its parser is native code, which a system may lack. Scripts run without it.
    if (!hasFailed) {
      process.stderr.write(
        `warning: scripts run as written, and so more slowly, as playerloop's script compiler failed: ${String(error).split('\n')[0]}\n`,
      );
    }
    hasFailed = true;
    return undefined;
  }
}

/** The same as one text that ends in its source map, which is how Node and esbuild take it. */
export function compiledText(path: string, source: string): string | undefined {
  const output = compileCached(path, source);
  return output && withInlineMap(path, source, output);
}
