import { readdirSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { project } from '../project.js';
import { startViewer } from './server.js';

const entry = `import { Texture2D } from 'playerloop/components';
export default () => { Texture2D.fromUrl('art/orc.png', 1, 1); fetch(new URL('./level.json', import.meta.url)); };
// new URL('./notes.json', import.meta.url)
console.log('see import.meta.url');`;
const scenes = "import { SceneManager } from 'playerloop'; SceneManager.register('Cave', () => {});";
const files = {
  'game/main.ts': entry,
  'game/art/orc.png': 'orc',
  'game/holiday.png': 'private',
  'game/level.json': '"level"',
  'game/notes.json': '"private"',
};

/** The path goes out as it is written, which `fetch` would not allow. */
function get({ port }, path, options = {}) {
  return new Promise<{ status; headers; body }>((resolve, reject) => {
    const onResponse = async (response) =>
      resolve({ status: response.statusCode, headers: response.headers, body: await text(response) });
    request({ host: '127.0.0.1', port, path, ...options }, onResponse)
      .on('error', reject)
      .end();
  });
}

test("the server gives the page and the project's images, to local hosts, and nothing else", async () => {
  const folder = project({ ...files, 'outside.png': 'private', 'game/.hidden/a.png': 'private' });
  symlinkSync(folder.path('outside.png'), folder.path('game/link.png'));
  const url = await startViewer(folder, 'game');
  expect(url.hostname).toBe('127.0.0.1');
  expect((await get(url, '/')).headers).toMatchObject({
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
  });
  expect((await get(url, '/art/orc.png')).body).toBe('orc');
  for (const path of [
    '/../outside.png',
    '/%2e%2e%2foutside.png',
    '/link.png',
    '/.hidden/a.png',
    '/main.ts',
    '/notes.json',
    '/art',
    '/%00.png',
  ])
    expect((await get(url, path)).status, path).toBe(404);
  const refusals = [
    get(url, '/%'),
    get(url, '/', { method: 'PUT' }),
    ...['other.test', 'localhost.other.test'].map((host) => get(url, '/', { headers: { host } })),
  ];
  expect((await Promise.all(refusals)).map(({ status }) => status)).toEqual([400, 405, 403, 403]);

  const second = await folder.playerloop(`view game --port ${url.port}`);
  expect([second.status, second.stderr]).toEqual([
    1,
    expect.stringContaining(`Port ${url.port} is taken. Choose another`),
  ]);
});

test('a change to an image that the page asked for, or its arrival, makes the page out of date', async () => {
  const folder = project(files);
  const url = await startViewer(folder, 'game');
  const build = async () => /reload\.js\?build=([\w-]+)/.exec((await get(url, '/')).body)[1];
  for (const image of ['art/orc.png', 'art/new.png']) {
    const before = await build();
    await get(url, `/${image}`);
    folder.write(`game/${image}`, 'painted');
    await expect.poll(build, { timeout: 20_000 }).not.toBe(before);
  }
});

test('--build takes a --scene that exists, and warns if the entry needs a browser to tell', async () => {
  const folder = project({ 'scenes.ts': scenes, 'page.ts': 'export default () => document.title;' });
  const checked = await folder.playerloop('view scenes.ts --build site --scene Cave');
  expect(checked).toMatchObject({ status: 0, stderr: expect.stringMatching(/^Wrote/) });
  const unchecked = await folder.playerloop('view page.ts --build site --scene Cave');
  expect(unchecked).toMatchObject({ status: 0, stderr: expect.stringMatching(/not checked.*document/) });
});

test('--build writes a site with just the files that the code names', async () => {
  const folder = project(files);
  expect((await folder.playerloop('view game --build site')).status).toBe(0);
  expect(readdirSync(folder.path('site')).sort()).toEqual(['_headers', 'art', 'index.html', 'playerloop-app']);
  const data = readdirSync(folder.path('site/playerloop-app')).filter((name) => name.endsWith('.json'));
  expect(data.map((name) => folder.read(`site/playerloop-app/${name}`))).toEqual(['"level"']);
  const scripts = readdirSync(folder.path('site/playerloop-app')).filter((name) => name.startsWith('main-'));
  expect(folder.read(`site/playerloop-app/${scripts[0]}`)).toContain('see import.meta.url');
});

test.each([
  ['view game --build game/art', 2, 'holds other files'],
  ['view game --port 70000', 2, 'Give a whole number from 0 to 65535'],
  ['view scenes.ts --build site --scene Nope', 2, '--scene Nope: '],
  ['view scenes.ts --build site --attach Nope', 2, '--attach Nope: '],
  ['view broken.ts --build site', 1, 'broken.ts:1:'],
  ['view files.ts --build site', 1, 'files.ts:1:8: A browser has no "node:fs"'],
  ['view typo.ts --build site', 1, 'typo.ts:1:10: playerloop has no export named "Wrold"'],
])('"%s" is refused, and writes nothing', async (line, status, message) => {
  const folder = project({
    ...files,
    'scenes.ts': scenes,
    'broken.ts': 'export default (;',
    'files.ts': "import 'node:fs';",
    'typo.ts': "import { Wrold } from 'playerloop'; new Wrold();",
  });
  expect(await folder.playerloop(line)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect([folder.has('site'), readdirSync(folder.path('game/art'))]).toEqual([false, ['orc.png']]);
});
