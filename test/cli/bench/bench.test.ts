import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { judge } from '../../../packages/cli/src/bench/verdict.js';
import { summarizeFrames } from '../../../packages/cli/src/statistics.js';
import { entryWith, project } from '../project.js';

const QUICK = 'bench sim.ts --frames 5 --warmup 1 --repeats 1';
const { playerloop, read, write } = project({
  'sim.ts': entryWith(
    "ballast = new Uint8Array(params.mb * 1e6).fill(1); Update() { Debug.Log('noise'); if (params.mb === 1) throw new Error('boom'); }",
    "Object.defineProperty(Probe, 'typeName', { value: '<b>Probe' });",
  ),
});

let measured;
beforeAll(async () => {
  measured = await playerloop(`${QUICK} --param mb=0,30 --param tag==<i> --save a.json --csv a.csv --html a.html`);
}, 60_000);

test('each case gets frame times, memory and costs', () => {
  expect(measured).toMatchObject({ status: 0, stderr: '' });
  expect(measured.stdout).toMatch(
    /^case +objects +p50 ms +p95 ms +p99 ms +worst ms +CPU ms +allocated +GC pauses .*\nmb=0 .*\nmb=30 /m,
  );
  expect(measured.stdout).not.toContain('noise');
  const { format, version, cases } = JSON.parse(read('a.json'));
  expect([format, version]).toEqual(['playerloop-bench', 1]);
  expect(cases[1]).toMatchObject({ params: { mb: 30 }, frames: 5, objects: 1 });
  expect(cases[1].costs).toContainEqual({
    kind: 'script',
    name: '<b>Probe.Update',
    callsPerFrame: 1,
    msPerFrame: expect.any(Number),
  });
  expect((cases[1].memoryBytes - cases[0].memoryBytes) / 30e6).toBeCloseTo(1, 1);
});

test("the report is self-contained, and it and the CSV keep users' text as text", () => {
  const page = read('a.html');
  expect(page).toContain('<svg');
  expect(page).toContain('&lt;b&gt;Probe.Update');
  expect(page).not.toMatch(/<b>|=<i>|<script|NaN|undefined|(src|href)=/);
  expect(read('a.csv')).toMatch(/^mb,tag,frames,objects,meanMs,p50Ms,.*\n0,"'=<i>",5,1,.*\n30,"'=<i>",5,1,.*\n$/);
});

test.concurrent('allocation is counted across collections, buffers too, and CPU time leaves out waiting', async () => {
  const { playerloop, read } = project({
    'sim.ts': entryWith(`Update() {
      for (let i = 0; i < 100; i++) this.last = params.kind === 'heap' ? new Array(2500).fill(0.5) : params.kind === 'buffers' && new Uint8Array(20_000);
      if (params.kind === 'sleep') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }`),
  });
  await playerloop(
    'bench sim.ts --frames 100 --warmup 20 --repeats 1 --param kind=heap,buffers,sleep --save a.json --csv a.csv',
  );
  const [heap, buffers, sleep] = JSON.parse(read('a.json')).cases;
  expect(heap.gc.count).toBeGreaterThan(1);
  expect(heap.allocatedBytesPerFrame).toBeGreaterThan(2e6);
  expect(buffers.allocatedBytesPerFrame / 2e6).toBeCloseTo(1, 1);
  expect(sleep.allocatedBytesPerFrame).toBeLessThan(50_000);
  expect(sleep.cpuMsPerFrame).toBeGreaterThan(0);
  expect(sleep.cpuMsPerFrame).toBeLessThan(sleep.frameMs.mean / 2);
  expect(read('a.csv')).toContain(`,${sleep.allocatedBytesPerFrame}\n`);
});

test.concurrent('--compare judges allocation, and reads a file that has no figure for it', async () => {
  const { playerloop, write } = project({
    'sim.ts': entryWith('Update() { this.last = new Uint8Array(params.bytes ?? 1e6); }'),
    'old.json': readFileSync(new URL('../stored/bench.json', import.meta.url), 'utf8'),
  });
  const old = JSON.parse((await playerloop(`${QUICK} --json --compare old.json`)).stdout);
  expect(old.comparison.changes.map(({ metric }) => metric)).toEqual(['p50', 'mean', 'memory']);
  expect(old.comparison.caveats).toContain('compile was false in the saved run, and is true now');
  old.cases[0].repeats[0].allocatedBytesPerFrame = 0;
  write('lean.json', JSON.stringify(old));
  expect((await playerloop(`${QUICK} --compare lean.json`)).stdout).toMatch(/allocation +0 B +1.\d+ MB +regressed/);
});

/** A saved run whose frames were too slow for any machine to regress from, with the given memory. */
function saveBaseline(name: string, memoryBytes: number) {
  const saved = JSON.parse(read('a.json'));
  saved.cases[1].repeats = [{ frameMs: { p50: 1e6, mean: 1e6 }, memoryBytes }];
  write(name, JSON.stringify(saved));
}

test.concurrent('--compare fails on a regression, and only then', async () => {
  write('keys.json', '{ "version": 1, "events": [] }');
  saveBaseline('small.json', 1e6);
  saveBaseline('large.json', 1e9);
  const [worse, better] = await Promise.all(
    ['small', 'large'].map((name) =>
      playerloop(`${QUICK} --param tag==<i> --param mb=30 --seed 2 --input keys.json --json --compare ${name}.json`),
    ),
  );
  expect([worse.status, better.status]).toEqual([1, 0]);
  expect(worse.stderr).toContain('Regressed: memory of tag==<i> mb=30.');
  expect(better.stderr).toMatch(/^warning: seed was 0 in the saved run, and is 2 now.\nwarning: input was null .*\n$/);
  expect(JSON.parse(worse.stdout).comparison.changes.map((change) => change.verdict)).toEqual([
    'improved',
    'improved',
    'regressed',
  ]);
});

test.concurrent.each([
  ['other cases', (text) => text, 'has none of the cases of this run; it has: mb=0'],
  ['a later version', (text) => text.replace('"version": 1', '"version": 2'), 'has version 2'],
  ['a damaged file', (text) => text.replaceAll('"p50"', '"p"'), 'cases.0.repeats.0.frameMs.p50 is missing'],
  ['half a file', (text) => text.slice(0, 99), 'it is not JSON'],
  ['another kind of file', () => '[]', 'it is not a result of'],
])('--compare refuses %s', async (name, change, message) => {
  write(name, change(read('a.json')));
  expect(await playerloop(`${QUICK} --compare`, name)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test.concurrent('a case that throws fails the command, and the other cases are kept', async () => {
  const { status, stdout, stderr } = await playerloop(`${QUICK} --param mb=1,2 --json`);
  expect(stderr).toMatch(/^mb=1 failed: .*boom.*\n\s+at .*sim\.ts:3:/);
  expect([status, JSON.parse(stdout).cases.map(({ params }) => params.mb)]).toEqual([1, [2]]);
});

test.each([
  ['a steady slowdown', [10, 10.2, 9.9, 10.1, 10], [12, 12.1, 11.9, 12.2, 12], 'regressed'],
  ['a slowdown against one disturbed saved repeat', [10, 10.2, 25, 10.1, 10], [12, 12.1, 11.9, 12.2, 12], 'regressed'],
  ['a slowdown below the threshold', [10, 10, 10, 10, 10], [10.9, 10.9, 10.9, 10.9, 10.9], 'within noise'],
  ['a noisy machine', [10, 14, 11, 16, 10], [15, 13, 17, 14, 18], 'within noise'],
  ['a difference below the floor', [0.001], [0.01], 'within noise'],
  ['a speed-up', [12, 12.1, 11.9], [10, 10.2, 9.9], 'improved'],
])('%s is judged as it should be', (_, before, after, verdict) => {
  expect(judge(before, after, 0.1, 0.02)).toBe(verdict);
});

test('percentiles are by nearest rank', () => {
  const times = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect(summarizeFrames(times)).toEqual({ mean: 100.5, p50: 100, p95: 190, p99: 198, worst: 200 });
});
