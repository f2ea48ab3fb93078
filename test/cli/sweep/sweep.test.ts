import { cpSync, rmSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { entryWith, project } from '../project.js';

const OUTPUTS = ['results.csv', 'runs.csv', 'report.html', 'sweep.json'];

/** Notes each start in starts.txt. With seed and `mode` a test picks how a run goes wrong; a file `hold` hangs mode "b". */
const source = `${entryWith(
  `runs = globalThis.runs = (globalThis.runs ?? 0) + 1;
  Update() {
    if (params.mode === 'throw' && Time.frameCount === 2) throw new Error('<b>boom');
    world.record('<i>value', params.mode === 'nan' ? NaN : Math.floor(Random.value * 1000) * this.runs);
  }`,
  `appendFileSync('starts.txt', params.mode + ' ');
  if (params.mode === 'exit') process.exit(7);
  while (params.mode === 'b' && existsSync('hold'));`,
)}
import { appendFileSync, existsSync } from 'node:fs';`;

test.concurrent('results.csv has the values that single runs record, and merged shards equal it', async () => {
  const { playerloop, read } = project({ 'sim.ts': source });
  const sweep = 'sweep sim.ts --frames 2 --dt 0.25 --seeds 2 --param mode=a,=b --param time=[1,2]';
  const [whole] = await Promise.all([
    playerloop(`${sweep} --json`),
    playerloop(`${sweep} --shard 1/2 --out one --jobs 1`),
    playerloop(`${sweep} --shard 2/2 --out two`),
    playerloop('run sim.ts --frames 2 --dt 0.25 --seed 2 --csv single.csv'),
  ]);
  expect([whole.status, JSON.parse(whole.stdout)]).toMatchObject([0, { runs: 4, ok: 4, failed: 0 }]);
  const rows = read('sim-sweep/results.csv').trimEnd().split('\n');
  const single = read('single.csv').trimEnd().split('\n').slice(1);
  expect(rows).toHaveLength(9);
  expect(rows[0]).toBe('run,seed,mode,param.time,status,frame,time,name,value,error');
  expect(rows.slice(7)).toEqual(single.map((row) => `4,2,"'=b","[1,2]",ok,${row},`));
  expect(rows[1].split(',').at(-2)).not.toBe(rows[3].split(',').at(-2));

  expect(await playerloop('sweep --merge one --out all')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('2 runs missing (2, 4)'),
  });
  expect((await playerloop('sweep --merge two one --out all')).status).toBe(0);
  for (const name of OUTPUTS) expect(read(`all/${name}`)).toBe(read(`sim-sweep/${name}`));
});

test.concurrent('a run that throws or dies is a row, and its text stays text in the report', async () => {
  const { playerloop, read } = project({ 'sim.ts': source });
  const { status, stderr } = await playerloop(
    'sweep sim.ts --frames 3 --dt 0.25 --param mode=throw,exit,nan,<u> --out out',
  );
  expect(stderr).toContain('4 runs: 2 ok, 2 failed');
  expect(status).toBe(1);
  const results = read('out/results.csv');
  expect(results).toMatch(/^1,0,throw,failed,1,0,<i>value,\d+,\n1,0,throw,failed,2,0.25,,,.*<b>boom/m);
  expect(results).toMatch(/^2,0,exit,failed,,,,,The process exited with status 7/m);
  expect(results).toContain('3,0,nan,ok,3,0.5,<i>value,NaN,');
  expect(read(/its log: (.*)/.exec(stderr)[1])).toMatch(/sim\.ts:5:/);
  const page = read('out/report.html');
  expect(page).toMatch(/<h2>&#60;i&#62;value<\/h2>.*<svg.*&#60;b&#62;boom/s);
  expect(page).not.toMatch(/<b>|<i>value|<u>|<script|NaN|undefined/);
});

test.concurrent('a run that diverges has no final value, and the report names it', async () => {
  const { playerloop, read } = project({
    'sim.ts': entryWith(`Update() { world.record('energy', Time.frameCount < 3 ? 777 : 555 / params.mass); }`),
  });
  await playerloop('sweep sim.ts --frames 3 --param mass=0,1 --out out');
  const [charts, finals] = read('out/report.html').split('<h2>Final values');
  expect(charts).toContain('leave out 1 run that ended on a number that is not finite: run 1 (seed 0 mass=0)');
  expect(finals).toContain('555');
  expect(finals).not.toContain('777');
});

test.concurrent('an interrupted sweep resumes with the runs that it lacks', async () => {
  const { playerloop, read, path } = project({ 'sim.ts': source, hold: '', 'starts.txt': '' });
  const sweep = 'sweep sim.ts --frames 1 --jobs 1 --param mode=a,b';
  const first = playerloop(sweep);
  await vi.waitFor(() => expect(read('starts.txt')).toBe('a b '), { timeout: 40_000 });
  first.child.kill('SIGINT');
  expect(await first).toMatchObject({ status: 130, stderr: expect.stringContaining('1 of 2 runs done') });
  rmSync(path('hold'));
  expect((await playerloop(`${sweep},c`)).stderr).toContain('3 runs: 3 ok');
  expect(read('starts.txt')).toBe('a b b c ');
});

test.concurrent('--timeout ends an endless loop, and --retry-failed does the run again', async () => {
  const { playerloop, read, path } = project({ 'sim.ts': source, hold: '' });
  const sweep = 'sweep sim.ts --frames 1 --param mode=b --out out';
  expect((await playerloop(`${sweep} --timeout 0.5`)).status).toBe(1);
  expect(read('out/runs.csv')).toContain('1,0,b,timeout,');
  rmSync(path('hold'));
  expect((await playerloop(sweep)).status).toBe(1);
  expect((await playerloop(`${sweep} --retry-failed`)).status).toBe(0);
});

test.concurrent('runs of different experiments are never mixed', async () => {
  const { playerloop, read, write } = project({
    'sim.ts': `${source}\nimport './lib.js';`,
    'lib.ts': '',
    'mine/results.csv': 'mine',
  });
  const refusal = (message) => ({ status: 2, stderr: expect.stringContaining(message) });
  await playerloop('sweep sim.ts --frames 1 --out a');
  const results = read('a/results.csv');
  expect(await playerloop('sweep sim.ts --frames 2 --out a')).toMatchObject(refusal('--frames 1, not 2'));
  expect(await playerloop('sweep sim.ts --frames 1 --seed 2 --out a')).toMatchObject(refusal('seeds or parameters'));
  expect(await playerloop('sweep sim.ts --out mine')).toMatchObject(refusal('which no sweep wrote'));
  write('lib.ts', 'export const changed = true;');
  expect(await playerloop('sweep sim.ts --frames 1 --out a')).toMatchObject(refusal('other code in sim.ts'));
  await playerloop('sweep sim.ts --frames 1 --out b');
  expect(await playerloop('sweep --merge a b --out c')).toMatchObject(refusal('b is no shard of the sweep in a'));
  expect([read('a/results.csv'), read('mine/results.csv')]).toEqual([results, 'mine']);
  expect((await playerloop('sweep sim.ts --frames 2 --out a --fresh')).status).toBe(0);
});

test.concurrent('a sweep with 64-bit vectors still opens, and gets no runs with 32-bit ones', async () => {
  const { playerloop, read, path } = project({ 'sim.ts': "export default (world) => world.record('n', 1);\n" });
  cpSync(new URL('../stored/sweep', import.meta.url), path('old'), { recursive: true });
  const sweep = 'sweep sim.ts --frames 1 --seeds';
  const rows = /^run,seed,.*\n1,1,ok,.*,n,1,\n2,2,ok,.*,n,1,\n$/;
  expect(await playerloop(`${sweep} 2 --out old`)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('64-bit'),
  });
  expect(read('old/results.csv')).toMatch(rows);
  const refusal = { status: 2, stderr: expect.stringContaining('-bit vectors of another playerloop') };
  expect(await playerloop(`${sweep} 3 --out old`)).toMatchObject(refusal);
  await playerloop(`${sweep} 2 --out new`);
  expect(await playerloop('sweep --merge old new --out mixed')).toMatchObject(refusal);
  expect((await playerloop('sweep --merge old --out copy')).status).toBe(0);
  expect(read('copy/results.csv')).toMatch(rows);
  expect((await playerloop(`${sweep} 3 --out old --fresh`)).status).toBe(0);
});

test.concurrent('wrong usage that only a run can notice ends the sweep at once', async () => {
  const { playerloop } = project({ 'sim.ts': 'export {};' });
  const { status, stderr } = await playerloop('sweep sim.ts --seeds 500');
  expect(stderr).toMatch(/^playerloop: sim.ts has no default export.*\n$/);
  expect(status).toBe(2);
});

test.concurrent('a swept parameter that the code never mentions gets a warning', async () => {
  const { playerloop } = project({ 'sim.ts': source });
  const { stderr } = await playerloop(
    'sweep sim.ts --param mode=a,c --param mdoe=1,2 --param modes=1 --param experiment=7 --frames 0 --shard 1/4',
  );
  expect(stderr.match(/^warning.*/gm)).toEqual(
    ['mdoe', 'modes'].map((name) => expect.stringContaining(`never mention --param ${name}.`)),
  );
});
