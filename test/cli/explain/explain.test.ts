import { expect, test } from 'vitest';
import { mover } from '../../support/scripts.js';
import { project } from '../project.js';

const { playerloop } = project({
  'lib/mover.ts': mover,
  'sim.ts': `import { MonoBehaviour, Vector3 } from 'playerloop';
import './lib/mover.js';
export class Trail extends MonoBehaviour {
  points: Vector3[] = [];
  Start() { this.points.push(Vector3.up.mul(2)); }
  Update() {
    this.points.push(this.transform.position.add(Vector3.up));
  }
}
throw new Error('ran');`,
  'bad.ts': 'const a = ;',
});

test.concurrent('shows the hot functions of the entry and its imports, without running them', async () => {
  const { status, stdout, stderr } = await playerloop('explain sim.ts');
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^Mover\.Update {2}lib.mover\.ts:6\n {2}compiled: \d+ temporary objects removed/m);
  expect(stdout).toMatch(/inlined .*normalized/s);
  expect(stdout).toMatch(/allocates +sim\.ts:7:\d+ {2}Vector3 .*\n +this\.points\.push.*\n +\^\n/);
  expect(stdout).not.toMatch(/Trail\.Start|sqrt\(/);
});

test.concurrent('--all, --only and --code choose what is shown', async () => {
  expect((await playerloop('explain sim.ts --all')).stdout).toContain('Trail.Start  sim.ts:5  (not hot)');
  const { stdout } = await playerloop('explain sim.ts --only Mover.Update --code');
  expect(stdout).toContain('sqrt');
  expect(stdout).not.toContain('Trail');
  expect(await playerloop('explain sim.ts --only Mover.Updat')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean Mover.Update?'),
  });
});

test.concurrent('--json has a version', async () => {
  const explained = JSON.parse((await playerloop('explain sim.ts --json --only Trail.Update')).stdout);
  expect(explained).toMatchObject({ format: 'playerloop-explain', version: 1 });
  expect(explained.modules[0]).toMatchObject({
    file: 'sim.ts',
    functions: [{ name: 'Trail.Update', line: 6, allocations: [{ line: 7, what: 'Vector3' }] }],
  });
});

test.concurrent('a syntax error is reported as by run', async () => {
  expect(await playerloop('explain bad.ts')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('bad.ts:1:11'),
  });
});
