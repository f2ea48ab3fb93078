import { expect, test } from 'vitest';
import { project, root } from '../cli/project.js';

async function expectTheSameBothWays({ playerloop }, line, entry) {
  const runs = await Promise.all(['', '--no-compile'].map((flag) => playerloop(`run --json ${flag} ${line}`, entry)));
  const [compiled, plain] = runs.map(({ status, stdout, stderr }) => {
    const { stateHash, frames, objects, errors } = JSON.parse(stdout);
    return { status, stderr, stateHash, frames, objects, errors };
  });
  expect(compiled).toEqual({ ...plain, status: 0, stateHash: expect.stringMatching(/^\d+:\w+$/) });
}

test.each([
  ['swarm.ts', '--frames 200 --param count=400'],
  ['coroutines.ts', '--frames 200'],
  ['lifecycle.ts', '--frames 10'],
  ['physics.ts', '--frames 120'],
  ['ecosystem', '--frames 200'],
  ['collector', '--frames 200'],
  ['boids/1-script.ts', '--frames 60 --param count=200'],
  ['boids/2-columns.ts', '--frames 60 --param count=200'],
  ['boids/4-job.ts', '--frames 60 --param count=200'],
])('%s runs the same with and without the compiler', (name, line) =>
  expectTheSameBothWays(project(), line, `${root}examples/${name}`),
);

test.each([
  ['apiary', '--scene Meadow'],
  ['epidemic', '--attach Outbreak'],
])('the migrated %s runs the same with and without the compiler', async (name, line) => {
  const folder = project();
  await folder.playerloop('migrate --out game', `${root}examples/${name}`);
  await expectTheSameBothWays(folder, `--frames 300 ${line}`, 'game');
});
