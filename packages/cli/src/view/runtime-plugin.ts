import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';
import { isWithin } from '#files';
import { noSuchEntryPoint } from '../entry/import-problems.js';
import { dist, entryPoints } from '../installation.js';

/** Points `playerloop` at the running copy, which the page uses too. Without a start script, it is left out. */
export function runtimePlugin(start: string | undefined): Plugin {
  return {
    name: 'playerloop',
    setup(plugin) {
      plugin.onResolve({ filter: /^playerloop:start$/ }, () => ({ path: 'start', namespace: 'playerloop' }));
      plugin.onLoad({ filter: /^/, namespace: 'playerloop' }, () => ({ contents: start, resolveDir: dist }));
      plugin.onResolve({ filter: /^playerloop($|\/)/ }, ({ path }) => {
        if (!entryPoints.includes(path)) return { errors: [{ text: noSuchEntryPoint(path) }] };
        return start ? { path: fileURLToPath(import.meta.resolve(path)), sideEffects: false } : { external: true };
      });
      // One copy of each, and they work from a folder with nothing installed.
      plugin.onResolve({ filter: /^(bitecs|three)($|\/)/ }, ({ path, resolveDir, kind }) => {
        if (!start) return { external: true };
        return isWithin(resolveDir, dist) ? undefined : plugin.resolve(path, { kind, resolveDir: dist });
      });
    },
  };
}
