import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as engine from 'playerloop';
import { afterAll, describe, expect, test, vi } from 'vitest';
import suite from '../../bench/cases/realistic/case.js';
import { FORMS } from '../../bench/cases/realistic/programs.js';
import { checkAgainstTwin, startScripts } from '../../bench/cases/realistic/simulations.js';
import { CHECK_FRAMES } from '../../bench/cases/realistic/tally.js';
import { WORKLOADS } from '../../bench/cases/realistic/workloads.js';
import { WORKLOADS as SECOND_WORKLOADS } from '../../bench/cases/realistic-second/workloads.js';
import { resultOfSuite } from '../../bench/harness/suite.js';
import { atMost } from '../../bench/harness/targets.js';
import { resultOf } from './fixtures.js';

// A scratch folder goes when its process exits, which a test's worker never sees.
const scratch = mkdtempSync(join(tmpdir(), 'playerloop-bench-'));
vi.mock('../../bench/cases/scratch-folder.js', () => ({ scratchFolder: () => scratch }));
afterAll(() => rmSync(scratch, { recursive: true }));

describe.each([
  ...WORKLOADS.map((workload) => ({ ...workload, set: 'realistic' })),
  ...SECOND_WORKLOADS.map((workload) => ({ ...workload, set: 'realistic-second' })),
])('$name', ({ set, name, hasCSharp = true }) => {
  const check = async (options) => {
    // An import of the script itself would look for playerloop in bench/node_modules, which a clean clone lacks.
    const { engine: built, program } = await FORMS.plain(`${set}/${name}`);
    return checkAgainstTwin(built, program, await import(`../../bench/cases/${set}/${name}/twin.js`), options);
  };

  test('does the work of its twin', async () => {
    await expect(check()).resolves.toBeUndefined();
    expect(readdirSync(`bench/cases/${set}/${name}`).some((file) => file.endsWith('.cs'))).toBe(hasCSharp);
  });

  test('fails its check when it loses a frame', async () => {
    await expect(check({ scriptFrames: CHECK_FRAMES - 1 })).rejects.toThrow(/^expected the twin's/);
  });
});

test('a script that throws fails its row', async () => {
  class Faulty extends engine.MonoBehaviour {
    Update() {
      throw new Error('no target');
    }
  }
  const scripts = await startScripts(engine, { default: () => new engine.GameObject('faulty', Faulty) }, 1);
  expect(scripts.frame).toThrow('no target');
  scripts.dispose();
});

test('a suite is judged by the geometric means of the rows that all its cases have', async () => {
  const pair = { ...suite, cases: [{ name: 'a' }, { name: 'b' }], targets: [atMost(3, 'bare')] };
  const a = await resultOf({ playerloop: 20, bare: 10, three: 5 }, { name: 'a' });
  const b = await resultOf({ playerloop: 80, bare: 10 }, { name: 'b' });
  const { rows, verdicts } = resultOfSuite(pair, [a, b]);
  expect(rows.map(({ id }) => id)).toEqual(['playerloop', 'bare']);
  expect(verdicts).toEqual([{ status: 'missed', text: expect.stringContaining('4.00x the time of no library') }]);
  expect(resultOfSuite(pair, [a])).toBeUndefined();
});
