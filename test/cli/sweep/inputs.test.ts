import { cpSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { project } from '../project.js';

const refusal = (message, status = 2) => ({ status, stderr: expect.stringContaining(message) });
const sweep = 'sweep sim.ts --frames 0 --jobs 1';

const entryThatRecords = (expression) => `import fs, { readFileSync } from 'node:fs';
import * as programs from 'node:child_process';
import { open } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { text } from 'node:stream/consumers';
export default async (world, params) => world.record('x', String(${expression}));`;

const files = {
  'data/rate.txt': '1',
  'models/a.ts': "export { rate } from './shared.js';",
  'models/shared.ts': 'export const rate = 1;',
  'worker.mjs': `import fs from 'node:fs';
    import { parentPort, workerData } from 'node:worker_threads';
    parentPort.postMessage(workerData.map((path) => fs.readFileSync(path, 'utf8')));`,
  'plain.js': 'export const rate = 1;',
  'rate.cjs': 'module.exports = 1;',
  // Named as one of the command's own libraries, which must not hide it.
  'node_modules/papaparse/package.json': '{ "type": "module", "main": "index.js" }',
  'node_modules/papaparse/index.js': "export { rate } from './inner.js';",
  'node_modules/papaparse/inner.js': 'export const rate = 1;',
};

test.concurrent.each([
  ["readFileSync('data/rate.txt')", 'data/rate.txt', '2'],
  ["await text(fs.createReadStream(new URL('./data/rate.txt', import.meta.url)))", 'data/rate.txt', '2'],
  ["await (await open('data/rate.txt')).readFile()", 'data/rate.txt', '2'],
  ["programs.execFileSync(process.execPath, ['rate.cjs'])", 'rate.cjs', '// changed'],
  [
    `await text(programs.exec('node -e "" -- --in=rate.txt > ../out.txt', { cwd: 'data' }).stdout)`,
    'data/rate.txt',
    '2',
  ],
  ["fs.existsSync('override.txt')", 'override.txt', ''],
  ["fs.readdirSync('data')", 'data/more.txt', '', 'the list of files in data'],
  ["(await import('./models/' + ['a'][0] + '.ts')).rate", 'models/shared.ts', 'export const rate = 2;'],
  ["createRequire(import.meta.url)('./rate.cjs')", 'rate.cjs', 'module.exports = 2;'],
  [
    `fs.writeFileSync('own.txt', String(process.pid)) ??
      (await once(new Worker('./worker.mjs', { workerData: ['own.txt', 'data/rate.txt'] }), 'message'))`,
    'data/rate.txt',
    '2',
  ],
  ...['{}', '{ recursive: true }'].map((options) => [
    `fs.readdirSync('data', ${options}).filter((name) => name.endsWith('.txt')).map((name) => readFileSync('data/' + name)) +
      fs.writeFileSync('data/' + process.pid + '.log', '')`,
    'data/more.txt',
    '2',
    'the list of .txt files in data',
  ]),
  ["(await import('./' + ['plain'][0])).rate", 'plain.ts', 'export const rate = 2;'],
  ["(await import('papaparse')).rate", 'node_modules/papaparse/inner.js', 'export const rate = 2;'],
])('a sweep of %s grows, until %s changes', async (expression, file, changed, named = file) => {
  const { playerloop, write, read } = project({ ...files, 'sim.ts': entryThatRecords(expression) });
  await playerloop(`${sweep} --seeds 1`);
  write('notes.txt', 'no run reads this');
  expect(await playerloop(`${sweep} --seeds 2`)).toMatchObject({ status: 0, stderr: expect.stringContaining('2 ok') });
  const results = read('sim-sweep/results.csv');
  write(file, changed);
  expect(await playerloop(`${sweep} --seeds 3`)).toMatchObject(refusal(`read ${named}, which has changed`));
  expect(read('sim-sweep/results.csv')).toBe(results);
});

test.concurrent.each([
  "readFileSync(fs.realpathSync('latest') + '/shared.ts').length",
  "(await import('./' + ['latest'][0] + '/shared.ts')).rate",
])('a sweep of %s ends when the link leads elsewhere', async (expression) => {
  const { playerloop, path } = project({ ...files, 'newer/shared.ts': '', 'sim.ts': entryThatRecords(expression) });
  symlinkSync('models', path('latest'));
  expect((await playerloop(`${sweep} --seeds 2`)).status).toBe(0);
  rmSync(path('latest'));
  symlinkSync('newer', path('latest'));
  expect(await playerloop(`${sweep} --seeds 3`)).toMatchObject(refusal('read latest'));
});

test.concurrent('the options of tsconfig.json count, as far as they change what runs', async () => {
  const { playerloop, write } = project({ 'sim.ts': entryThatRecords('1') });
  await playerloop(`${sweep} --seeds 1`);
  write('tsconfig.json', '{ "extends": "./base.json" }');
  write('base.json', '{ "compilerOptions": { "noEmit": true } }');
  expect((await playerloop(`${sweep} --seeds 2`)).status).toBe(0);
  write('base.json', '{ "compilerOptions": { "useDefineForClassFields": false } }');
  expect(await playerloop(`${sweep} --seeds 3`)).toMatchObject(refusal('other options in tsconfig.json'));
});

test.concurrent('a change during the sweep stops it, and it resumes once that is undone', async () => {
  const { playerloop, write, read } = project({
    ...files,
    // Another program makes the change, as an editor would.
    'sim.ts': `import { execFileSync } from 'node:child_process';
      const edit = () => execFileSync(process.execPath, ['-e', "fs.writeFileSync('data/rate.txt', '2')"]);
      ${entryThatRecords("[readFileSync('data/rate.txt'), params.n === 1 && edit()][0]")}`,
  });
  const command = `${sweep} --param n=1..3`;
  expect(await playerloop(command)).toMatchObject(refusal('data/rate.txt changed while it ran: run 2', 1));
  write('data/rate.txt', '1');
  expect((await playerloop(command)).status).toBe(0);
  expect(read('sim-sweep/results.csv').match(/,x,\d/g)).toEqual([',x,1', ',x,1', ',x,1']);
});

test.concurrent('shards merge from copies of a project, unless their data differ', async () => {
  const entry = entryThatRecords("readFileSync(import.meta.dirname + '/rate.txt')");
  const { playerloop, write, path } = project({ 'a/sim.ts': entry, 'a/rate.txt': '1' });
  cpSync(path('a'), path('b'), { recursive: true });
  const shard = (copy, share, out) =>
    playerloop(`sweep ${copy}/sim.ts --frames 0 --seeds 2 --shard ${share} --out ${out}`);
  await Promise.all([shard('a', '1/2', 'one'), shard('b', '2/2', 'two')]);
  write('b/rate.txt', '2');
  await shard('b', '2/2', 'other');
  expect(await playerloop('sweep --merge one other --out all')).toMatchObject(refusal('another version of rate.txt'));
  expect((await playerloop('sweep --merge one two --out all')).status).toBe(0);
  expect(await shard('b', '2/2', 'all')).toMatchObject(refusal('rate.txt, which has changed'));
});

test.concurrent("a run's own files are no inputs, and one that failed on a file is redone once that is mended", async () => {
  const { playerloop, write, read } = project({
    'count.txt': '',
    'rate.txt': 'bad',
    'sim.ts': `import fs from 'node:fs';
      export default (world, { n }) => {
        fs.writeFileSync('count.txt', fs.readFileSync('count.txt') + String(n));
        if (!fs.existsSync('out')) fs.mkdirSync('out');
        world.record('n', n);
        if (n === 2) world.record('rate', JSON.parse(fs.readFileSync('rate.txt')));
      };`,
  });
  const command = `${sweep} --param n=1..3`;
  expect((await playerloop(command)).stderr).toContain('2 ok, 1 failed');
  write('rate.txt', '5');
  expect((await playerloop(command)).stderr).toContain('3 ok, 0 failed');
  expect(read('count.txt')).toBe('1232');
});

test.concurrent('a folder that is in use takes another shard, and no other sweep', async () => {
  const { playerloop, has, path, read } = project({
    hold: '',
    'sim.ts': `import fs from 'node:fs';
      export default async (world, { n }) => {
        fs.writeFileSync('started', '');
        while (n === 1 && fs.existsSync('hold')) await new Promise((resolve) => setTimeout(resolve, 20));
        world.record('n', n);
      };`,
  });
  const first = playerloop(`${sweep} --param n=1,2 --shard 1/2`);
  await vi.waitUntil(() => has('started'), { timeout: 40_000 });
  for (const other of ['--param n=3', '--param n=1,2 --fresh'])
    expect(await playerloop(`${sweep} ${other}`)).toMatchObject(refusal('Another sweep is at work in sim-sweep'));
  expect((await playerloop(`${sweep} --param n=1,2 --shard 2/2`)).status).toBe(0);
  rmSync(path('hold'));
  expect((await first).status).toBe(0);
  expect(read('sim-sweep/results.csv').match(/,n,\d/g)).toEqual([',n,1', ',n,2']);
  expect(readdirSync(path('sim-sweep')).filter((name) => name.startsWith('.'))).toEqual([]);
});
