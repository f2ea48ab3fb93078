// What the cases of the migrator share.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { scratchFolder, THIS_CHECKOUT } from './scratch-folder.js';

/** A scratch folder with these files in `source`. */
export function sourceFolder(files, checkout) {
  const folder = scratchFolder(checkout);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, 'source', path)), { recursive: true });
    writeFileSync(join(folder, 'source', path), text);
  }
  return { source: join(folder, 'source'), out: join(folder, 'out') };
}

/** Migrates C# files, given by name, with the build in `checkout`, and imports all their classes. */
export async function importMigrated(files, checkout = THIS_CHECKOUT) {
  const load = (...path) => import(pathToFileURL(join(...path)));
  const { migrate } = await load(checkout, 'dist/migrate/index.js');
  const { source, out } = sourceFolder(files, checkout);
  await migrate(source, out);
  const modules = Object.keys(files).map((name) => join(out, name.replace(/\.cs$/, '')));
  // A build from before the script compiler cannot load TypeScript.
  const hasCompiler = existsSync(join(checkout, 'dist/plugins/register.js'));
  if (hasCompiler) await load(checkout, 'dist/plugins/register.js');
  else
    buildSync({
      entryPoints: modules,
      outdir: out,
      bundle: true,
      splitting: true,
      format: 'esm',
      packages: 'external',
    });
  const classes = {};
  for (const module of modules) Object.assign(classes, await load(`${module}.${hasCompiler ? 'ts' : 'js'}`));
  return classes;
}

const builtIn = (id, kind) => `{fileID: ${id}, guid: 0000000000000000${kind}000000000000000, type: 0}`;

const header = (classId, id, name) => `--- !u!${classId} &${id}
${name}:
  m_ObjectHideFlags: 0
  m_CorrespondingSourceObject: {fileID: 0}
  m_PrefabInstance: {fileID: 0}
  m_PrefabAsset: {fileID: 0}`;

/** A scene of cubes in groups of ten, each a parent and its nine children. Object i is at x = i. */
export function cubeScene(count) {
  const idOf = (i) => 1_000_000 + 4 * i;
  const objects = Array.from({ length: count }, (_, i) => {
    const id = idOf(i);
    const children =
      i % 10 === 0 ? Array.from({ length: Math.min(9, count - i - 1) }, (_, k) => idOf(i + 1 + k) + 1) : [];
    return `${header(1, id, 'GameObject')}
  m_Component:
  - component: {fileID: ${id + 1}}
  - component: {fileID: ${id + 2}}
  - component: {fileID: ${id + 3}}
  m_Layer: 0
  m_Name: Cube (${i})
  m_TagString: Untagged
  m_IsActive: 1
${header(4, id + 1, 'Transform')}
  m_GameObject: {fileID: ${id}}
  m_LocalRotation: {x: 0, y: 0.38268343, z: 0, w: 0.92387956}
  m_LocalPosition: {x: ${i}, y: 0.5, z: -2.25}
  m_LocalScale: {x: 1, y: 1, z: 1}
  m_Children:${children.map((child) => `\n  - {fileID: ${child}}`).join('') || ' []'}
  m_Father: {fileID: ${i % 10 === 0 ? 0 : idOf(i - (i % 10)) + 1}}
${header(33, id + 2, 'MeshFilter')}
  m_GameObject: {fileID: ${id}}
  m_Mesh: ${builtIn(10202, 'e')}
${header(23, id + 3, 'MeshRenderer')}
  m_GameObject: {fileID: ${id}}
  m_Enabled: 1
  m_CastShadows: 1
  m_ReceiveShadows: 1
  m_Materials:
  - ${builtIn(10303, 'f')}
  m_SortingLayerID: 0
  m_SortingOrder: 0
`;
  });
  return `%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n${objects.join('')}`;
}
