import { expect, test } from 'vitest';
import { project, root } from '../cli/project.js';

async function run(step: string, flags = '') {
  const { playerloop, read } = project();
  const line = `run --frames 120 --param count=400 --json --dump flock.json ${flags}`;
  const { status, stdout, stderr } = await playerloop(line, `${root}examples/boids/${step}.ts`);
  expect(status, stderr).toBe(0);
  const { stateHash, warnings } = JSON.parse(stdout);
  expect(warnings).toBe(0);
  const boids = JSON.parse(read('flock.json')).objects.map(({ position, components }) => ({
    position,
    velocity: components[0].fields.velocity,
  }));
  return { stateHash, boids };
}

test('the four steps fly the same flock, to the last bit', async () => {
  const [script, ...others] = await Promise.all(
    ['1-script', '2-columns', '3-system', '4-job'].map((step) => run(step)),
  );
  expect(new Set(script.boids.map((boid) => JSON.stringify(boid.velocity))).size).toBe(400);
  for (const { boids } of others) expect(boids).toEqual(script.boids);
  // The first two have no prefab, and so have hashes of their own.
  expect(others[2].stateHash).toBe(others[1].stateHash);
});

test('one seed gives one stateHash, in any process and with any number of threads', async () => {
  const flags = ['--seed 8 --threads 2', '--seed 7 --threads 1', '--seed 7 --threads 2', '--seed 7 --threads 5'];
  const [otherSeed, ...sameSeed] = await Promise.all(flags.map(async (line) => (await run('4-job', line)).stateHash));
  expect(new Set(sameSeed).size).toBe(1);
  expect(sameSeed).not.toContain(otherSeed);
});
