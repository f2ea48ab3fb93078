import { expect, test } from 'vitest';
import { entryWith, project } from '../project.js';

const simulation = (members: string, setUp = '') => project({ 'sim.ts': entryWith(members, setUp) });

test.concurrent('Debug.Log goes bare to standard output, and all else to standard error', async () => {
  const { playerloop } =
    simulation(`Start() { Debug.Log('a %s'); Debug.LogWarning('careful'); Debug.LogError('wrong'); }
    OnDestroy() { Debug.Log('gone'); }`);
  const { status, stdout, stderr } = await playerloop('run sim.ts');
  expect([status, stdout]).toEqual([0, 'a %s\ngone\n']);
  expect(stderr).toMatch(
    /^warning: careful\nerror: wrong\n600 frames, Time.time 9.98 s, 1 object, 1 error, 1 warning\n/,
  );
  expect(stderr).toMatch(/^frame time: mean .* ms, p50 .* ms, p95 .* ms, p99 .* ms, worst .* ms$/m);
});

test.concurrent('--json leaves one object on standard output, and the seed decides its stateHash', async () => {
  const { playerloop } = simulation(`Start() { Debug.Log('log'); console.log('console'); }
    Update() { this.transform.Translate(Random.value, 0, 0); }`);
  const runs = await Promise.all(
    [-1, -1, 2].map((seed) => playerloop(`run sim.ts --json --frames 8 --dt 1/4 --seed ${seed}`)),
  );
  const [first, same, other] = runs.map(({ stdout }) => JSON.parse(stdout));
  expect(first).toMatchObject({ format: 'playerloop-run', version: 1, frames: 8, objects: 1, errors: 0, seed: -1 });
  expect(first.time).toBe(1.75);
  expect(first.stateHash).toBe(same.stateHash);
  expect(first.stateHash).not.toBe(other.stateHash);
  expect(runs[0].stderr).toBe('log\nconsole\n');
});

test.concurrent('a param is JSON, or else text', async () => {
  const { playerloop } = simulation('', 'console.log(JSON.stringify(params));');
  const { stdout } = await playerloop(
    'run sim.ts --frames 0 --param n=1e3 --param v=[1,2] --param s=a,b=c --param=q="7" --param e=',
  );
  expect(JSON.parse(stdout)).toEqual({ n: 1000, v: [1, 2], s: 'a,b=c', q: '7', e: '' });
});

test.concurrent("an exception points into the user's source, is not repeated without end, and fails the run", async () => {
  const { playerloop, path } = simulation("Update() { throw new RangeError('boom'); }");
  const { status, stdout, stderr } = await playerloop('run sim.ts --frames 25 --json');
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { frames: 25, errors: 25, exceptions: 25 }]);
  expect(stderr.match(/^\s+at .*/gm)).toEqual(Array(10).fill(`    at Probe.Update (${path('sim.ts')}:3:56)`));
  expect(stderr).toMatch(/^15 more exceptions not shown, like: .*boom/m);
});

test.concurrent('a flood of one warning or error is collapsed, and logs and other texts are not', async () => {
  const { playerloop } = simulation(`Update() { Debug.Log('tick'); Debug.LogWarning('same'); Debug.LogError('same');
    Debug.LogError('frame ' + Time.frameCount); }`);
  const { stdout, stderr } = await playerloop('run sim.ts --frames 25');
  const count = (text, line) => text.match(new RegExp(`^${line}$`, 'gm')).length;
  expect([count(stdout, 'tick'), count(stderr, 'error: frame \\d+')]).toEqual([25, 25]);
  expect([count(stderr, 'warning: same'), count(stderr, 'error: same')]).toEqual([10, 10]);
  expect(stderr).toMatch(/^15 more warnings not shown, like: same\n15 more errors not shown, like: same$/m);
  expect(stderr).toMatch(/50 errors, 25 warnings/);
});

test.concurrent.each([
  ['the entry', '', "throw new Error('boom');", 0],
  [
    'a timer',
    '',
    "setTimeout(() => { throw new Error('boom'); }); return new Promise((done) => setTimeout(done, 9));",
    2,
  ],
  ['a promise', "Start() { Promise.reject(new Error('boom')); }", '', 2],
  ['OnDestroy', "OnDestroy() { throw new Error('boom'); }", '', 2],
])('an exception in %s fails the run', async (_, members, setUp, frames) => {
  const { status, stdout, stderr } = await simulation(members, setUp).playerloop('run sim.ts --frames 2 --json');
  expect(stderr).toMatch(/boom.*\n\s+at .*sim\.ts:[34]:/);
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { frames, errors: 1 }]);
});

test.concurrent('timers run between frames, Application.Quit gives the status, and an interval keeps nothing alive', async () => {
  const { playerloop } = simulation(
    'Update() { if (params.rung) Application.Quit(3); }',
    'setInterval(() => { params.rung = true; }, 20);',
  );
  const { status, stderr } = await playerloop('run sim.ts --frames 1e9');
  expect(stderr).toContain('quit with code 3');
  expect(status).toBe(3);
});

test.concurrent('--csv keeps text as text, and --dump and --trace write JSON', async () => {
  const { playerloop, read } = simulation(
    `Update() { world.record('n', -Time.frameCount); }
    OnDestroy() { world.record('=a', 'say "hi",\\nthen go'); world.record('ok', true); }`,
    "new GameObject('other');",
  );
  const { status } = await playerloop('run sim.ts --frames 2 --dt 0.25 --csv out/r.csv --dump d.json --trace t.json');
  expect(status).toBe(0);
  expect(read('out/r.csv')).toBe(
    `frame,time,name,value\n1,0,n,-1\n2,0.25,n,-2\n2,0.25,"'=a","say ""hi"",\nthen go"\n2,0.25,ok,true\n`,
  );
  expect(JSON.parse(read('d.json'))).toMatchObject({
    version: 1,
    frame: 2,
    objects: [{ name: 'other' }, { name: 'probe' }],
  });
  expect(JSON.parse(read('t.json')).traceEvents.map((event) => event.name)).toContain('Probe.Update');
});

test.concurrent('wrong usage leaves an earlier --csv as it was', async () => {
  const { playerloop, read } = project({ 'sim.ts': 'export {};', 'r.csv': 'earlier' });
  expect([(await playerloop('run sim.ts --csv r.csv')).status, read('r.csv')]).toEqual([2, 'earlier']);
});

const scripts = project({
  'scripts.ts': `import { Debug, MonoBehaviour } from 'playerloop';
    class Talker extends MonoBehaviour { Start() { Debug.Log(this.constructor.name); } }
    export class A extends Talker { static typeName = 'Game.Player'; }
    export class B extends Talker { static typeName = 'Game.Enemy'; }
    export namespace Demo { export class Enemy extends Talker {} }
    export default class Main extends Talker {}`,
});

test.concurrent('--attach takes an export name, a typeName, its last part, or a class name', async () => {
  const { stdout } = await scripts.playerloop(
    'run scripts.ts --frames 1 --attach B --attach Player --attach Game.Enemy --attach Demo.Enemy --attach Main',
  );
  expect(stdout.trim().split('\n').sort()).toEqual(['A', 'B', 'B', 'Enemy', 'Main']);
});

test.concurrent.each([
  ['--attach Enemy', 'fits Demo.Enemy, Game.Enemy'],
  ['--attach Mian', 'Did you mean Main? It exports Demo.Enemy, Game.Enemy, Game.Player, Main.'],
  ['', 'or pass --attach A'],
])('"%s" names the scripts to choose from', async (flags, message) => {
  expect(await scripts.playerloop(`run scripts.ts ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test.concurrent('--scene loads a registered scene, and --attach adds to it', async () => {
  const { playerloop, read } = project({
    'scenes.ts': `import { GameObject, MonoBehaviour, SceneManager } from 'playerloop';
      SceneManager.register('Cave', () => { new GameObject('bat'); });
      export class Torch extends MonoBehaviour {}`,
  });
  const [known, unknown] = await Promise.all([
    playerloop('run scenes.ts --frames 2 --scene Cave --attach Torch --dump d.json'),
    playerloop('run scenes.ts --scene Lake'),
  ]);
  expect(known.status).toBe(0);
  expect(JSON.parse(read('d.json')).objects.map(({ scene, name }) => `${scene}/${name}`)).toEqual([
    'Cave/bat',
    'Cave/Torch',
  ]);
  expect(unknown).toMatchObject({ status: 2, stderr: expect.stringMatching(/Lake.*Cave/) });
});

test.concurrent('--input replays a file, also in the UTF-16 of PowerShell, and refuses a bad one', async () => {
  const { playerloop, write } = simulation('Update() { if (Input.GetKeyDown(KeyCode.W)) Debug.Log(Time.frameCount); }');
  write('good.json', Buffer.from('\ufeff{ "version": 1, "events": [{ "frame": 3, "press": "W" }] }', 'utf16le'));
  write('bad.json', '{ "version": 1, "events": [{ "press": "W" }] }');
  const [good, bad] = await Promise.all(
    ['good', 'bad'].map((name) => playerloop(`run sim.ts --frames 5 --input ${name}.json`)),
  );
  expect(good).toMatchObject({ status: 0, stdout: '3\n' });
  expect(bad).toMatchObject({ status: 2, stderr: expect.stringContaining('bad.json, event 1') });
});

test.concurrent('an async method that is cancelled with its object is no failure', async () => {
  const { playerloop } = simulation(`Start() { this.patrol(); Destroy(this.gameObject); }
    async patrol() { await Awaitable.WaitForSecondsAsync(10, this.destroyCancellationToken); }`);
  expect(JSON.parse((await playerloop('run sim.ts --frames 2 --json')).stdout)).toMatchObject({ frames: 2, errors: 0 });
});

test.concurrent('--dt is the step taken, whatever maximumDeltaTime a project sets', async () => {
  const { playerloop } = project({
    'sim.ts': entryWith('Update() { Debug.Log(Time.deltaTime); }', 'Time.maximumDeltaTime = 0.1;'),
  });
  const { stdout, stderr } = await playerloop('run sim.ts --frames 3 --dt 60 --json');
  expect([JSON.parse(stdout).time, stderr]).toEqual([120, '60\n60\n60\n']);
});

test.concurrent('a param that the code never mentions gets a warning, also if it is a part of a word', async () => {
  const { playerloop } = project({ 'sim.ts': "export default (_, { count, 'top-speed': top }) => {};" });
  const { stderr } = await playerloop('run sim.ts --frames 0 --param count=1 --param coun=2 --param top-speed=3');
  expect(stderr.match(/^warning.*/gm)).toEqual([expect.stringContaining('--param coun. Did you mean count?')]);
});
