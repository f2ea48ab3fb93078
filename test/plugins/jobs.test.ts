import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { library, testedLibrary } from './support.js';

/** A module whose `run()` resolves to what the main thread and a worker wrote. */
const simulation = (module) => `import { defineComponent, f32, GameObject, sharedArray, World } from 'playerloop';
  export async function run(): Promise<string> {
    const world = new World({ threads: 2 });
    const Tag = defineComponent('Tag', { n: f32(0) });
    for (let i = 0; i < 500; i++) world.addComponent(new GameObject().entity, Tag);
    const seen = sharedArray(Int32Array, 2);
    await world.addSystem({ name: 'j', query: { Tag }, params: { seen }, job: { module: ${module}, export: 'mark' } });
    while (!seen[0] || !seen[1]) world.step(0.02);
    return seen.join();
  }`;
const kernel = (rate) => `import { threadId } from 'node:worker_threads'; import { rate } from '${rate}';
  export const mark = ({ params }): void => { params.seen[Math.sign(threadId)] = rate; };`;
const files = {
  'lib/rate.ts': 'export const rate: number = 2;',
  'kernel.ts': kernel('./lib/rate.js'),
  'sim.ts': simulation("new URL('./kernel.js', import.meta.url)"),
  'main.ts': "import { run } from './sim.js'; run().then(console.log);",
};
const done = { status: 0, stdout: '2,2\n', stderr: '' };

function bundled(own, options = '') {
  const folder = library({
    ...files,
    ...own,
    'build.js': `import playerloop from 'playerloop/esbuild';
      const { build } = await import(${JSON.stringify(import.meta.resolve('esbuild'))});
      await build({ entryPoints: ['main.ts'], bundle: true, format: 'esm', platform: 'node', outdir: 'out', plugins: [playerloop()], ${options} });`,
  });
  return { ...folder, built: folder.node('build.js') };
}

test.concurrent('register reaches workers, also where the program imports it itself', async () => {
  const { registered, node } = library({
    ...files,
    'own.js': "import 'playerloop/register'; await import('./main.js');",
  });
  expect([await registered('main.ts'), await node('own.js')]).toEqual([done, done]);
});

test.concurrent.each([
  ['by a URL over several lines', { 'sim.ts': simulation("new URL(\n'./kernel.ts',\nimport.meta.url,\n)") }],
  ['by import.meta.resolve', { 'sim.ts': simulation("import.meta.resolve('./kernel.js')") }],
  ['as the module itself', { 'sim.ts': `${files['kernel.ts']}\n${simulation('import.meta.url')}` }],
])('esbuild bundles a kernel that is named %s', async (_, own) => {
  const { built, node } = bundled(own, "entryNames: 'deep/[name]', assetNames: 'assets/[name]-[hash]'");
  expect((await built).stderr).toBe('');
  expect(await node('out/deep/main.js')).toEqual(done);
});

test.concurrent("esbuild builds a kernel with the build's options, and reports its errors", async () => {
  const aliased = bundled({ 'kernel.ts': kernel('rate') }, "alias: { rate: './lib/rate.ts' }, packages: 'external'");
  await aliased.built;
  expect(await aliased.node('out/main.js')).toEqual(done);
  expect((await bundled({ 'lib/rate.ts': '\nexport const = 2;' }).built).stderr).toContain('lib/rate.ts:2:13');
  expect((await bundled({}, "format: 'cjs'").built).stderr).toContain("Set format: 'esm'");
});

test.concurrent('esbuild adds no file for what names no kernel', async () => {
  const { built, path } = bundled({
    'plain.js': 'postMessage(1);',
    'main.ts': `import { World } from 'playerloop';
      // new URL('./kernel.js', import.meta.url)
      console.log(new World(), "new URL('./kernel.js', import.meta.url)", { module: import.meta.url }, new URL('./plain.js', import.meta.url));
      new Worker(new URL('./kernel.js', import.meta.url));`,
  });
  await built;
  expect(readdirSync(path('out'))).toEqual(['main.js']);
});

test.concurrent("vitest runs a kernel with Vite's aliases on every thread", async () => {
  const { vitest } = testedLibrary(
    {
      ...files,
      'kernel.ts': kernel('@/rate'),
      'sim.ts': simulation("new URL(['./kernel', 'ts'].join('.'), import.meta.url)"),
      'sim.test.ts': "import { run } from './sim.js'; test('job', async () => expect(await run()).toBe('2,2'));",
    },
    "resolve: { alias: { '@': process.cwd() + '/lib' } }",
  );
  expect(await vitest()).toMatchObject({ status: 0, stdout: expect.stringContaining('1 passed'), stderr: '' });
});
