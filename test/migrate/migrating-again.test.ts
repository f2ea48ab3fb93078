import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { migrate } from '../../packages/migrate/src/index.js';
import { scratchFolder, start, writeProject } from '../importer/support.js';

const program = {
  'cs/App.cs': 'class App { static void Main() { UnityEngine.Debug.Log(Orc.Cry() + Tools.Mark()); } }',
  'cs/Orc.cs': 'class Orc { public static string Cry() => "made" + Tools.Mark(); }',
  'cs/Tools.cs': 'class Tools { public static string Mark() => "!"; }',
};

function folderWith(files) {
  const root = scratchFolder();
  writeProject(root, files);
  const path = (name) => join(root, name);
  const edit = (name, from, to) => writeFileSync(path(name), readFileSync(path(name), 'utf8').replace(from, to));
  return {
    path,
    edit,
    has: (name) => existsSync(path(name)),
    move(from, to) {
      mkdirSync(dirname(path(to)), { recursive: true });
      renameSync(path(from), path(to));
    },
    migrate: async (source = 'cs', options = {}) =>
      (await migrate(path(source), path('game'), options)).changes.map(({ kind, path }) => `${kind} ${path}`),
    logs: async () => (await start(path('game'))).logs,
  };
}

async function edited() {
  const folder = folderWith(program);
  await folder.migrate();
  folder.edit('game/Orc.ts', 'made', 'mended');
  return folder;
}

test('an edit follows its source, with its imports', async () => {
  const folder = await edited();
  folder.move('cs/Orc.cs', 'cs/Foes/Orc.cs');
  expect(await folder.migrate()).toEqual(['moved Foes/Orc.ts', 'kept Foes/Orc.ts']);
  expect([await folder.logs(), folder.has('game/Orc.ts')]).toEqual([['mended!!'], false]);
  expect(await folder.migrate()).toEqual(['kept Foes/Orc.ts']);
});

test('the imports of an edited file follow what they name', async () => {
  const folder = await edited();
  folder.move('cs/Tools.cs', 'cs/Lib/Tools.cs');
  expect(await folder.migrate()).toEqual(['relinked Orc.ts', 'kept Orc.ts', 'removed Tools.ts']);
  expect(await folder.logs()).toEqual(['mended!!']);
});

test('a source that has moved and changed leaves its edit in use, and out of date', async () => {
  const folder = await edited();
  folder.edit('cs/Orc.cs', 'made', 'changed');
  folder.move('cs/Orc.cs', 'cs/Foes/orc.cs');
  expect(await folder.migrate()).toEqual(['moved Foes/orc.ts', 'outdated Foes/orc.ts']);
});

test('an edit whose source has another name is told of until it is gone, and --force does not delete it', async () => {
  const folder = await edited();
  folder.move('cs/Orc.cs', 'cs/Monsters.cs');
  expect([await folder.migrate(), await folder.migrate('cs', { force: true })]).toEqual([
    ['unused Orc.ts'],
    ['unused Orc.ts'],
  ]);
  rmSync(folder.path('game/Orc.ts'));
  expect(await folder.migrate()).toEqual([]);
});

test('--force names the edits that it overwrites', async () => {
  expect(await (await edited()).migrate('cs', { force: true })).toEqual(['overwritten Orc.ts']);
});

test("another source's output stays until --force, and is named each time", async () => {
  const folder = folderWith({ ...program, 'other/Tools.cs': 'class Tools { }' });
  await folder.migrate();
  expect(await folder.migrate('other')).toEqual(
    expect.arrayContaining(['replaced Tools.ts', 'left App.ts', 'left Orc.ts']),
  );
  expect([await folder.migrate('other'), folder.has('game/Orc.ts')]).toEqual([['left App.ts', 'left Orc.ts'], true]);
  expect(await folder.migrate('other', { force: true })).toEqual(['removed App.ts', 'removed Orc.ts']);
});

test('a source that was renamed, or that has become part of a larger one, is the same source', async () => {
  const folder = folderWith(program);
  await folder.migrate('cs/Tools.cs');
  expect(await folder.migrate()).toEqual([]);
  folder.move('cs', 'scripts');
  rmSync(folder.path('scripts/App.cs'));
  expect(await folder.migrate('scripts')).toEqual(['removed App.ts']);
});

test('a manifest that names no source still shows what is edited', async () => {
  const folder = await edited();
  folder.edit('game/.playerloop-migration.json', /.*"source".*\n/, '');
  rmSync(folder.path('cs/App.cs'));
  expect(await folder.migrate()).toEqual(['kept Orc.ts', 'removed App.ts']);
});

test('a damaged manifest is told of, and costs no edit', async () => {
  const folder = await edited();
  folder.edit('game/.playerloop-migration.json', '{', '<<<<<<< HEAD\n{');
  expect(await folder.migrate()).toEqual(['unreadable .playerloop-migration.json', 'outdated Orc.ts']);
});
