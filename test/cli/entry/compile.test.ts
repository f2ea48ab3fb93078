import { expect, test } from 'vitest';
import { mover } from '../../support/scripts.js';
import { project } from '../project.js';

const files = {
  'mover.ts': mover,
  'late.ts': mover,
  'kernel.ts': `import { Vector3 } from 'playerloop';
    export default function kernel({ params }) { params.seen[0] = new Vector3(params.x, 0, 4).normalized.x > 0 && /sq[r]t/.test(String(kernel)) ? 1 : 0; }`,
  'sim.ts': `import { defineComponent, f32, GameObject, sharedArray } from 'playerloop';
    import { isCompiled, Mover } from './mover.js';
    export default async (world, { fails = false, late = 'late' }) => {
      const object = new GameObject('mover');
      object.AddComponent(Mover).fails = fails;
      const Tag = defineComponent('Tag', { n: f32(0) });
      world.addComponent(object.entity, Tag);
      const seen = sharedArray(Int32Array, 1);
      await world.addSystem({ name: 'j', query: { Tag }, params: { seen, x: 3 }, job: { module: new URL('./kernel.js', import.meta.url) } });
      const compiled = [isCompiled, (await import('./' + late + '.js')).isCompiled];
      world.addSystem({ name: 'say', after: 'j', run() {
        if (world.frameCount === 2) world.record('compiled', [...compiled, seen[0] === 1].join(' '));
      } });
    };`,
};

test.concurrent('run compiles the entry, dynamic imports and kernels, and --no-compile gives the same world', async () => {
  const { playerloop, read } = project(files);
  const compiled = await playerloop('run sim.ts --frames 9 --json --csv on.csv');
  const plain = await playerloop('run sim.ts --frames 9 --json --csv off.csv --no-compile');
  expect([compiled.stderr, plain.stderr]).toEqual(['', '']);
  expect(read('on.csv')).toContain('true true true');
  expect(read('off.csv')).toContain('false false false');
  expect(JSON.parse(compiled.stdout).stateHash).toBe(JSON.parse(plain.stdout).stateHash);
});

test.concurrent('the processes of a sweep and of a bench follow the flag', async () => {
  const { playerloop, read, write } = project(files);
  await playerloop('sweep sim.ts --frames 3 --out on');
  await playerloop('sweep sim.ts --frames 3 --out off --no-compile');
  expect(read('on/results.csv')).toContain('true true true');
  expect(read('off/results.csv')).toContain('false false false');
  write(
    'says.ts',
    "import { isCompiled } from './mover.js'; export default () => { throw new Error('compiled: ' + isCompiled); };",
  );
  expect((await playerloop('bench says.ts --repeats 1')).stderr).toContain('compiled: true');
  expect((await playerloop('bench says.ts --repeats 1 --no-compile')).stderr).toContain('compiled: false');
});

test.concurrent("an exception in compiled code points at the user's line", async () => {
  const { playerloop, path } = project(files);
  const { stderr } = await playerloop('run sim.ts --frames 1 --param fails=true');
  expect(/^\s+at .*/m.exec(stderr)?.[0]).toContain(`${path('mover.ts')}:13:`);
});

test.concurrent.each(['run sim.ts', 'view sim.ts --build site'])(
  "%s quotes the user's text in an error",
  async (line) => {
    const { playerloop } = project({
      ...files,
      'mover.ts': `${mover}import { nothing } from './nowhere.js'; nothing();`,
    });
    const { status, stderr } = await playerloop(line);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^playerloop: mover\.ts:17:25: Cannot find "\.\/nowhere\.js"/),
    ]);
  },
);

test.concurrent('the list of entry points has only those for scripts', async () => {
  const { stderr } = await project({ 'sim.ts': "import 'playerloop/nothing';" }).playerloop('run sim.ts');
  expect(stderr).toContain('playerloop/physics');
  expect(stderr).not.toMatch(/internal|register|vite/);
});

test.concurrent('on a hit in the cache, the compiler is not loaded', async () => {
  const { playerloop, write } = project({
    'mover.ts': mover,
    'sim.ts': `import { isCompiled } from './mover.js';
      export default () => console.log(isCompiled, process.report.getReport().sharedObjects.some((path) => path.includes('oxc-parser')));`,
  });
  expect((await playerloop('run sim.ts --frames 0')).stdout).toBe('true true\n');
  expect((await playerloop('run sim.ts --frames 0')).stdout).toBe('true false\n');
  write('mover.ts', `${mover}\n`);
  expect((await playerloop('run sim.ts --frames 0')).stdout).toBe('true true\n');
});
