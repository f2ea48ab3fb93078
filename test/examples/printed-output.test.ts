import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

function playerloop(args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['bin/playerloop.js', ...args], { encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return stdout;
}

test.each(['lifecycle', 'coroutines', 'physics'])('the %s example prints what its comment says', (name) => {
  const source = readFileSync(`examples/${name}.ts`, 'utf8');
  const [, command] = source.match(/playerloop (run .*)/);
  const [, output] = source.split('// Output:\n');
  expect(playerloop(command.split(' '))).toBe(output.replaceAll('// ', ''));
});

test('the swarm keeps its size through births and deaths, and a seed fixes its state', () => {
  const swarm = (...args) => playerloop(['run', 'examples/swarm.ts', '--param', 'count=400', ...args]);
  const [first, again, other] = ['1', '1', '2'].map((seed) => JSON.parse(swarm('--json', '--seed', seed)));
  expect(first).toMatchObject({ frames: 600, objects: 401, errors: 0, compiledModules: 1, stateHash: again.stateHash });
  expect(other.stateHash).not.toBe(first.stateHash);
  expect(Number.parseInt(swarm(), 10)).toBeGreaterThan(100);
});
