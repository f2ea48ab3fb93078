import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import * as playerloop from 'playerloop';
import * as assets from 'playerloop/assets';
import * as components from 'playerloop/components';
import * as dotnet from 'playerloop/dotnet';
import * as physics from 'playerloop/physics';
import { expect, onTestFinished } from 'vitest';
import { migrate } from '../../packages/migrate/src/index.js';
import { file, meta, object, script } from './yaml.js';

export const modules = {
  playerloop,
  'playerloop/assets': assets,
  'playerloop/components': components,
  'playerloop/dotnet': dotnet,
  'playerloop/physics': physics,
};

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'playerloop-unity-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Writes a project, with a .meta for each asset that is given none. */
export function writeProject(root, files) {
  const metas = Object.keys(files).filter((path) => path.startsWith('Assets/') && !path.endsWith('.meta'));
  for (const [path, content] of Object.entries({
    ...Object.fromEntries(metas.map((path) => [`${path}.meta`, meta(path)])),
    ...files,
  })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content as string);
  }
}

/** Runs a migrated folder as a browser's bundle of it would, in a new world. */
export async function start(out, { scene = undefined, frames = 1 } = {}) {
  const [{ text }] = buildSync({
    entryPoints: [join(out, 'main.ts')],
    bundle: true,
    write: false,
    format: 'cjs',
    platform: 'browser',
    target: 'es2022',
    keepNames: true,
    external: ['playerloop'],
    define: { 'import.meta.url': '"https://example.test/game/project.js"' },
  }).outputFiles;
  const module = { exports: {} as Record<string, (world) => unknown> };
  new Function('module', 'require', text)(module, (name) => modules[name]);
  const logs = [];
  const problems = [];
  const world = new playerloop.World({
    onLog: ({ type, message }) => (type === 'log' ? logs : problems).push(message),
  });
  onTestFinished(() => world.dispose());
  await module.exports.default(world);
  if (scene) playerloop.SceneManager.LoadScene(scene);
  for (let i = 0; i < frames; i++) await world.stepAsync(1 / 60);
  return { world, logs, problems, scripts: module.exports };
}

export async function migrated(files, options = {}) {
  const folder = scratchFolder();
  const out = join(folder, 'game');
  writeProject(join(folder, 'project'), files);
  const { report } = await migrate(join(folder, 'project'), out, options);
  const findings = report.findings.filter(({ severity }) => severity !== 'note');
  return { out, report, findings, read: (path) => readFileSync(join(out, path), 'utf8') };
}

/** Migrates a project, and runs its first frame. */
export async function play(files, options = {}) {
  const result = await migrated(files, options);
  return { ...result, ...(await start(result.out, options)) };
}

export const behaviour = (name, members) =>
  `using System; using System.Collections.Generic; using UnityEngine; using UnityEngine.Events; using UnityEngine.Serialization;
public class ${name} : MonoBehaviour { ${members} }`;

/** The script Probe with these members, as a scene with these lines sets it up. */
export async function probe(members, lines, { files = {}, others = '', ...options } = {}) {
  const scene = file(object(10, 'probe', { parts: [script('Assets/Probe.cs', ...lines)] }), others);
  const run = await play(
    { 'Assets/Probe.cs': behaviour('Probe', members), 'Assets/Main.unity': scene, ...files },
    options,
  );
  expect(run.problems).toEqual([]);
  return { ...run, probe: playerloop.FindAnyObjectByType(run.scripts.Probe) };
}

export const find = (path) => playerloop.GameObject.Find(path);

/** The names of an object and all below it, as in "a(b,c)". */
export function outline({ transform, name }) {
  const children = Array.from({ length: transform.childCount }, (_, i) => outline(transform.GetChild(i).gameObject));
  return children.length > 0 ? `${name}(${children})` : name;
}
