import { once } from 'node:events';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { SourceMap } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { browserTest, eventually, openPage } from '../../support/browser.js';
import { mover } from '../../support/scripts.js';
import { project, root } from '../project.js';
import { startViewer } from './server.js';

const saying = (words) => `import { Debug } from 'playerloop'; export const speak = () => Debug.Log('${words}');`;

browserTest('an edit reloads the page, and a build error shows in it until it is fixed', async () => {
  const folder = project({ 'main.ts': "export { speak as default } from './voice.js';" });
  const { page, logged } = await openPage(await startViewer(folder, 'main.ts'));
  const alert = page.getByRole('alert');
  await eventually(() => alert.innerText()).toMatch(/main.ts:1:.*voice.js/);
  folder.write('voice.ts', saying('first'));
  await eventually(logged).toContain('first');
  folder.write('voice.ts', 'export const speak = <b>;');
  await eventually(() => alert.innerText()).toMatch(/voice.ts:1:.*<b>;/s);
  folder.write('voice.ts', saying('second'));
  await eventually(logged).toContain('second');
  expect(await alert.count()).toBe(0);
});

browserTest('what an entry throws shows in the console', async () => {
  const folder = project({ 'main.ts': "export default () => { throw new Error('no map'); };" });
  const { logged, errors } = await openPage(await startViewer(folder, 'main.ts'));
  await eventually(logged).toContain('Error: no map');
  expect(errors.splice(0)).toEqual([expect.stringContaining('no map')]);
});

browserTest("scripts are compiled unless --no-compile says not, and a stack maps to the user's line", async () => {
  const folder = project({
    'mover.ts': mover,
    'main.ts': `import { Debug, GameObject } from 'playerloop';
      import { isCompiled, Mover } from './mover.js';
      export default () => {
        const script = new GameObject().AddComponent(Mover);
        try { script.fails = true; script.Update(); } catch (error) { globalThis.stack = error.stack; }
        script.fails = false;
        Debug.Log('compiled: ' + isCompiled);
      };`,
  });
  const { page, logged } = await openPage(await startViewer(folder, 'main.ts'));
  await eventually(logged).toContain('compiled: true');
  const [, url, line, column] = /(http:.*?):(\d+):(\d+)/.exec(await page.evaluate('stack'));
  const map = new SourceMap(await (await fetch(`${url}.map`)).json());
  expect(map.findOrigin(Number(line), Number(column))).toMatchObject({ fileName: '../mover.ts', lineNumber: 13 });
  const plain = await openPage(await startViewer(folder, 'main.ts --no-compile'));
  await eventually(plain.logged).toContain('compiled: false');
});

browserTest('a job runs on Web Workers', async () => {
  const folder = project({
    'kernel.ts': `export default ({ params: { onWorker } }) => {
      if (typeof document === 'undefined') onWorker[0] = 1;
      else for (const end = performance.now() + 1; performance.now() < end; );
    };`,
    'main.ts': `import { Debug, definePrefab, sharedArray, Transform } from 'playerloop';
      export default async (world) => {
        const params = { onWorker: sharedArray(Int32Array, 1) };
        world.spawn(definePrefab('row'), 64);
        await world.addSystem({ name: 'job', query: { transform: Transform }, params, job: { module: new URL('./kernel.js', import.meta.url) } });
        world.addSystem({ name: 'report', run: () => params.onWorker[0] && Debug.Log('ran on a worker') });
      };`,
  });
  const { logged } = await openPage(await startViewer(folder, 'main.ts --threads 2'));
  await eventually(logged).toContain('ran on a worker');
});

browserTest('a built site runs from a folder of a plain web server', async () => {
  const folder = project();
  cpSync(join(root, 'test/viewer/page/entries'), folder.path('game'), { recursive: true });
  expect((await folder.playerloop('view game/gallery.ts --build site')).status).toBe(0);
  const types = { js: 'text/javascript', css: 'text/css', html: 'text/html' };
  const server = createServer(({ url }, response) => {
    const path = folder.path(url);
    if (!url.startsWith('/site/') || !existsSync(path)) response.writeHead(404).end();
    else
      response
        .writeHead(200, { 'Content-Type': types[url.split('.').at(-1)] ?? 'application/octet-stream' })
        .end(readFileSync(path));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const { colorsAt } = await openPage(`http://127.0.0.1:${server.address().port}/site/index.html`);
  await eventually(() => colorsAt([-4, 4], [1.5, 1.5], [-3.5, -4.3])).toEqual(['r', 'b', 'rg']);
});
