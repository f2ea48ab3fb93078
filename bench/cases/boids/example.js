import { readdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { scratchFolder } from '../scratch-folder.js';

const sources = fileURLToPath(new URL('../../../examples/boids/', import.meta.url));
// As JavaScript, since the row with no library runs without `playerloop/register`.
const compiled = pathToFileURL(`${scratchFolder()}/`);
writeFileSync(new URL('package.json', compiled), '{ "type": "module" }');

/** Imports a module of `examples/boids`, so that what is measured is what users read. */
export function importExample(name) {
  return import(new URL(`${name}.js`, compiled));
}

buildSync({
  entryPoints: readdirSync(sources)
    .filter((file) => file.endsWith('.ts'))
    .map((file) => sources + file),
  outdir: fileURLToPath(compiled),
  format: 'esm',
  target: 'es2022',
});
