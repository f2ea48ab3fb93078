import { appendFileSync, cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { entryWith, project, root } from '../project.js';

test.concurrent('imports resolve as in TypeScript, and each module is loaded once', async () => {
  const { playerloop } = project({
    'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./lib/*"] } } }',
    'lib/counter.ts': 'export const counter: { n: number } = { n: 0 };',
    'lib/index.ts': "import { counter } from './counter.js'; counter.n++;",
    'lib/late.ts': "import { counter } from '@/counter'; counter.n++;",
    'data.json': '{ "size": 3 }',
    'old.js': "exports.name = require('node:path').basename(__filename);",
    'node_modules/tool/index.js': 'module.exports = "tool";',
    'main.ts': `#!/usr/bin/env node
      import { basename } from 'node:path';
      import { createWorld } from 'bitecs';
      import 'playerloop/ecs';
      import tool from 'tool';
      import data from './data.json' with { type: 'json' };
      import './lib';
      import { counter } from './lib/counter.ts';
      import { name } from './old.js';
      await import(['./lib', 'late.js'].join('/'));
      export default () => console.log(counter.n, data.size, name, tool, typeof createWorld, basename('a/b'));`,
  });
  expect(await playerloop('run . --frames 1')).toMatchObject({ status: 0, stdout: '2 3 old.js tool function b\n' });
});

test.concurrent('each file keeps its import.meta, and classes keep their names', async () => {
  const { playerloop, path } = project({
    'lib/a.ts': `export const meta = import.meta;
      export class Rocket { static first = new Rocket(); }
      export const inner = () => { class Rocket {} return Rocket; };`,
    'sim.ts': `import * as a from './lib/a.js';
      class Rocket {}
      export default () => console.log(JSON.stringify([
        import.meta.url, a.meta.url, a.meta.dirname, a.meta.resolve('./b.txt'), Rocket.name, a.Rocket.name, a.inner().name,
      ]));`,
  });
  const url = (name) => pathToFileURL(path(name)).href;
  const places = [url('sim.ts'), url('lib/a.ts'), path('lib'), url('lib/b.txt')];
  expect(JSON.parse((await playerloop('run sim.ts --frames 0')).stdout)).toEqual([
    ...places,
    'Rocket',
    'Rocket',
    'Rocket',
  ]);
});

test.concurrent('the world exists while the entry loads, and frames wait for its promises', async () => {
  const { playerloop } = project({
    'sim.ts': `import { GameObject } from 'playerloop';
      const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
      await pause();
      new GameObject('early');
      export default async () => { await pause(); new GameObject('late'); };`,
  });
  expect(JSON.parse((await playerloop('run sim.ts --frames 1 --json')).stdout)).toMatchObject({
    objects: 2,
    errors: 0,
  });
});

test.concurrent("a project's own playerloop runs both the command and the scripts", async () => {
  const { playerloop, path } = project({ 'sim.ts': entryWith('Start() { Debug.Log(process.env.OWN_COPY); }') });
  const copy = path('node_modules/playerloop');
  const filter = (file) => !/\.(map|d\.ts)$/.test(file);
  for (const name of ['package.json', 'bin', 'dist'])
    cpSync(join(root, name), join(copy, name), { recursive: true, filter });
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  appendFileSync(join(copy, 'dist/world/public.js'), "\nprocess.env.OWN_COPY = 'own copy';");
  expect(await playerloop('run sim.ts --frames 1')).toMatchObject({ status: 0, stdout: 'own copy\n' });
});

test.concurrent.each([
  ['a syntax error', "import './lib.ts';", 1, 'lib.ts:2:11: Unexpected ";"'],
  ['a missing file', "\nimport './nope.js';", 1, 'sim.ts:2:8: Cannot find "./nope.js"'],
  ['a missing package', "import 'not-installed';", 1, 'Install that package'],
  ['a missing subpath', "import 'playerloop/nope';", 1, 'Import one of playerloop, playerloop/ecs'],
  [
    'a missing export',
    "\n\nimport { Nope } from 'playerloop'; new Nope();",
    1,
    'sim.ts:3: playerloop has no export named "Nope"',
  ],
  ['no default export', 'export const x = 1;', 2, 'sim.ts has no default export'],
  ['a default export that is no function', 'export default 3;', 2, 'is not a set-up function'],
  ['a wait that cannot end', 'export default () => new Promise(() => {});', 1, 'awaits something that never happens'],
])('%s gets one message and no stack', async (_, source, expectedStatus, message) => {
  const { playerloop } = project({ 'sim.ts': source, 'lib.ts': '\nconst x = ;' });
  const { status, stdout, stderr } = await playerloop('run sim.ts');
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at |\.mjs/m);
  expect([status, stdout]).toEqual([expectedStatus, '']);
});

test.concurrent('an entry that makes or starts a world itself, or is a generator, is dealt with', async () => {
  const { playerloop } = project({
    'own.ts': "import { World } from 'playerloop'; export default () => { new World(); };",
    'started.ts': 'export default (world) => world.start();',
    'generator.ts': 'export default function* () {}',
  });
  expect((await playerloop('run own.ts --frames 1')).stderr).toMatch(/own.ts makes a World of its own/);
  expect(JSON.parse((await playerloop('run started.ts --frames 50 --json')).stdout)).toMatchObject({
    frames: 50,
    errors: 0,
  });
  expect(await playerloop('run generator.ts')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/is a generator/),
  });
});
