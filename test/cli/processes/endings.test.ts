import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { entryWith, project } from '../project.js';

const onLinux = test.skipIf(process.platform !== 'linux').concurrent;
const until = (condition) => vi.waitUntil(condition, { timeout: 40_000 });

/** Records three frames and hangs in the fourth, after starting a program that never ends. */
const hanging = `${entryWith(`Update() {
    world.record('x', Time.frameCount);
    if (Time.frameCount < 4) return;
    const helper = params.helper && spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)'], { stdio: 'ignore' });
    writeFileSync('pids', JSON.stringify([process.pid, helper?.pid]));
    if (params.die) process.kill(process.pid, 'SIGKILL');
    for (const end = Date.now() + 60000; Date.now() < end; );
  }`)}
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';`;

function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

onLinux.each([
  ['SIGINT', ''],
  ['SIGKILL', ''],
  ['SIGTERM', 'ulimit -v 4000000;'],
])('%s leaves the rows of finished frames in --csv %s', async (signal, limit) => {
  const { shell, has, read } = project({ 'sim.ts': hanging });
  const run = shell(`${limit} playerloop run sim.ts --dt 1 --csv out.csv`);
  await until(() => has('pids'));
  run.child.kill(signal);
  await run;
  expect([run.child.signalCode, read('out.csv')]).toEqual([
    signal,
    'frame,time,name,value\n1,0,x,1\n2,1,x,2\n3,2,x,3\n',
  ]);
});

onLinux.each([
  ['sweep', ''],
  ['bench', ''],
  ['sweep', 'ulimit -v 4000000;'],
])('kill -9 of %s leaves no process and no temporary folder %s', async (command, limit) => {
  const { shell, has, read, path } = project({ 'sim.ts': hanging });
  mkdirSync(path('temp'));
  const { child } = shell(`${limit} TMPDIR=$PWD/temp playerloop ${command} sim.ts --param helper=true`);
  await until(() => has('pids') && read('pids'));
  const pids = JSON.parse(read('pids'));
  expect(pids.map(isRunning)).toEqual([true, true]);
  child.kill('SIGKILL');
  const drafts = () => (has('sim-sweep') ? readdirSync(path('sim-sweep')).filter((name) => name[0] === '.') : []);
  await vi.waitFor(() => expect([...pids.filter(isRunning), ...readdirSync(path('temp')), ...drafts()]).toEqual([]), {
    timeout: 20_000,
  });
});

onLinux('a run that dies keeps the records of its finished frames, and what it started ends', async () => {
  const { playerloop, read } = project({ 'sim.ts': hanging });
  expect((await playerloop('sweep sim.ts --param die=true --param helper=true')).status).toBe(1);
  expect(read('sim-sweep/results.csv').match(/failed,\d,[^,]*,x,\d|SIGKILL/g)).toHaveLength(4);
  await until(() => !JSON.parse(read('pids')).some(isRunning));
});

test.concurrent('records pass through a sweep whose heap could not hold them', async () => {
  const { playerloop, read, write, env, path } = project({
    'sim.ts': `export default (world) => {
      for (let i = 0; i < 150; i++) world.record('map', (i + 'é').padEnd(1e6, '.'));
      world.record('text', ']}\\n,"records":[');
    };`,
  });
  env.NODE_OPTIONS = '--max-old-space-size=96';
  expect(await playerloop('sweep sim.ts --frames 0 --out out')).toMatchObject({ status: 0 });
  const rows = read('out/results.csv').split('\n');
  expect(rows.filter((row, index) => row === `1,0,ok,0,0,map,${`${index - 1}é`.padEnd(1e6, '.')},`)).toHaveLength(150);
  const file = `out/runs/${readdirSync(path('out/runs'))[0]}`;
  expect(JSON.parse(read(file)).records.at(-1)).toEqual([0, 0, 'text', ']}\n,"records":[']);
  write(file, read(file).slice(0, 3e6));
  expect(await playerloop('sweep --merge out')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cut short. Delete it'),
  });
});

const failedWrite = { status: 1, stderr: expect.stringContaining('Cannot write to standard output') };

onLinux.each([
  '--version',
  'run sim.ts --frames 1 --json',
  'run quits.ts',
  'bench sim.ts --frames 1 --warmup 0 --repeats 1',
  'sweep sim.ts --frames 1 --json',
  'explain sim.ts',
  'migrate Game.cs --out game --json',
  'view sim.ts --port 0',
])('%s fails if standard output is full', async (command) => {
  const { shell } = project({
    'sim.ts': entryWith('Update() {}'),
    'quits.ts': "console.log('result'); process.exit(0);",
    'Game.cs': 'class Game : UnityEngine.MonoBehaviour {}',
  });
  expect(await shell(`playerloop ${command} > /dev/full`)).toMatchObject(failedWrite);
});

onLinux('a write that only partly fits fails too, and the files are still written', async () => {
  const { shell, read } = project({
    'sim.ts': entryWith("Start() { Debug.Log('x'.repeat(2e6)); } Update() { world.record('n', Time.frameCount); }"),
  });
  expect(await shell('ulimit -f 1000; playerloop run sim.ts --frames 9 --csv out.csv > log')).toMatchObject(
    failedWrite,
  );
  expect(read('out.csv')).toMatch(/,n,9\n$/);
});

onLinux('physics, jobs and the compiler give the same under a limit on addresses', async () => {
  const { shell, read } = project({
    'kernel.ts': 'export function grow({ entities, plant }) { for (const entity of entities) plant.height[entity]++; }',
    'sim.ts': `import { f32, GameObject, MonoBehaviour, Vector3 } from 'playerloop';
      import { Rigidbody, Rigidbody2D } from 'playerloop/physics';
      class Plant extends MonoBehaviour.with({ height: f32(0) }) { Update() { this.transform.Translate(Vector3.up.mul(2)); } }
      export default async (world) => {
        for (const type of [Rigidbody, Rigidbody2D, Plant]) new GameObject('thing', type);
        await world.addSystem({ name: 'Grow', query: { plant: Plant }, job: { module: new URL('./kernel.ts', import.meta.url), export: 'grow' } });
      };`,
  });
  const run = 'playerloop run sim.ts --frames 5 --json';
  const limit = 'ulimit -v 4000000;';
  const [free, limited, sweep] = await Promise.all(
    [run, `${limit} ${run} --threads 16`, `${limit} playerloop sweep sim.ts --frames 5 --threads 2`].map(shell),
  );
  const { stateHash } = JSON.parse(free.stdout);
  expect([limited.stderr, JSON.parse(limited.stdout)]).toMatchObject(['', { stateHash, compiledModules: 1 }]);
  expect(read('sim-sweep/runs.csv'), sweep.stderr).toContain(stateHash);
});
