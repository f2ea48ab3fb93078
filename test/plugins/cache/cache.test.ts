import {
  chmodSync,
  copyFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Store } from '../../../packages/plugins/src/cache/store.js';
import { project, root } from '../../cli/project.js';
import { library } from '../support.js';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, String(name)))
    .filter((path) => statSync(path).isFile());

test('a damaged entry, or one under another name, is a miss', () => {
  const { cache } = project();
  const store = new Store(() => cache);
  store.write('a', { code: 'one' });
  const [first] = filesIn(cache);
  store.write('b', { code: 'two' });
  const second = filesIn(cache).find((path) => path !== first);
  expect(new Store(() => cache).read('a')).toEqual({ code: 'one' });
  copyFileSync(first, second);
  writeFileSync(first, readFileSync(first, 'utf8').replace('one', 'uno'));
  expect([store.read('a'), store.read('b')]).toEqual([undefined, undefined]);
  store.write('a', 3);
  expect(store.read('a')).toBe(3);
});

test('it keeps to its limit, and drops what was used longest ago', () => {
  const { cache } = project();
  const limit = 16 * 40_000;
  const store = new Store(() => cache, limit);
  const text = 'x'.repeat(3000);
  for (let i = 0; i < 48; i++) store.write(`old ${i}`, text);
  for (const path of filesIn(cache)) utimesSync(path, 1, 1);
  store.read('old 0');
  for (let i = 0; i < 64; i++) store.write(`new ${i}`, text);
  expect(store.read('old 0')).toBe(text);
  for (let i = 64; i < 600; i++) new Store(() => cache, limit).write(`new ${i}`, text);
  expect(filesIn(cache).reduce((total, path) => total + statSync(path).size, 0)).toBeLessThan(limit);
  expect([store.read('old 1'), store.read('new 599')]).toEqual([undefined, text]);
});

test.skipIf(process.platform === 'win32')('a folder that others can write to is neither read nor written', () => {
  const { cache } = project();
  new Store(() => cache).write('a', 1);
  chmodSync(cache, 0o777);
  const store = new Store(() => cache);
  store.write('b', 2);
  expect([store.read('a'), filesIn(cache).length]).toEqual([undefined, 1]);
});

test('a program runs where the cache cannot be made', async () => {
  const { registered, env, path } = library({ 'main.ts': 'console.log(1 as number);' });
  env.PLAYERLOOP_CACHE = path('main.ts/cache');
  expect(await registered('main.ts')).toEqual({ status: 0, stdout: '1\n', stderr: '' });
});

test('an entry holds until its inputs, a dependency or the build change', async () => {
  const { node, write, path } = project({
    'package.json':
      '{ "name": "playerloop", "type": "module", "exports": { "./package.json": "./package.json" }, "imports": { "#*": "./dist/*/index.js" } }',
    'main.js': `import { cached } from './dist/plugins/cache/cached.js';
      console.log(cached([process.argv[2]], () => ({ value: Math.random(), dependencies: ['dependency', 'absent'] })));`,
    'dist/compiler/build-id.txt': 'first',
    dependency: '1',
  });
  for (const folder of ['dist/plugins', 'dist/files']) cpSync(join(root, folder), path(folder), { recursive: true });
  const values = new Set();
  const isMiss = async (input = 'a') => values.size < values.add((await node('main.js', input)).stdout).size;
  expect([await isMiss(), await isMiss(), await isMiss('b')]).toEqual([true, false, true]);
  for (const file of ['dependency', 'absent', 'dist/compiler/build-id.txt']) {
    write(file, 'changed');
    expect([file, await isMiss(), await isMiss()]).toEqual([file, true, false]);
  }
});
