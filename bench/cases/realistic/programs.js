// Loads a workload's scripts in each of their forms, as `{ engine, program }` for `simulations.js`.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { importMigrated } from '../migration.js';
import { scratchFolder } from '../scratch-folder.js';

const root = fileURLToPath(new URL('../../..', import.meta.url));
/** A workload is named by its folder in `cases`, such as `realistic/battle`. */
const fileOf = (workload, name) => new URL(`../${workload}/${name}`, import.meta.url);

export const importTwin = (workload) => import(fileOf(workload, 'twin.js'));

/** Needs `playerloop/register`, which compiles it. */
async function typescript(workload) {
  return { engine: await import('playerloop'), program: await import(fileOf(workload, 'script.ts')) };
}

/** The same with only its types removed, on the build in `checkout`. */
async function plain(workload, checkout = root) {
  const engineUrl = pathToFileURL(createRequire(join(checkout, 'package.json')).resolve('playerloop')).href;
  const outfile = join(scratchFolder(), `${basename(workload)}.mjs`);
  buildSync({
    entryPoints: [fileURLToPath(fileOf(workload, 'script.ts'))],
    outfile,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    alias: { playerloop: engineUrl },
    external: [engineUrl],
  });
  return { engine: await import(engineUrl), program: await import(pathToFileURL(outfile)) };
}

async function csharp(workload) {
  const engine = await import('playerloop');
  const files = readdirSync(fileOf(workload, '.')).filter((name) => name.endsWith('.cs'));
  const classes = await importMigrated(
    Object.fromEntries(files.map((name) => [name, readFileSync(fileOf(workload, name), 'utf8')])),
  );
  const setUp = (_world, { count }) => {
    // In Unity the editor makes a prefab, and puts it in the field.
    if (classes.Projectile) classes.Level.projectilePrefab = engine.definePrefab('projectile', classes.Projectile);
    if (classes.Missile) classes.Level.missilePrefab = engine.definePrefab('missile', classes.Missile);
    classes.Level.Create(count);
  };
  return { engine, program: { ...classes, default: setUp } };
}

export const FORMS = { typescript, plain, csharp };
