import { existsSync } from 'node:fs';
import * as engine from 'playerloop';
import { describe, expect, test } from 'vitest';
import suite from '../../bench/cases/realistic/case.js';
import { checkAgainstTwin, startScripts } from '../../bench/cases/realistic/simulations.js';
import { CHECK_FRAMES } from '../../bench/cases/realistic/tally.js';
import { WORKLOADS } from '../../bench/cases/realistic/workloads.js';
import { resultOfSuite } from '../../bench/harness/suite.js';
import { atMost } from '../../bench/harness/targets.js';
import { resultOf } from './fixtures.js';

describe.each(WORKLOADS)('$name', ({ name, hasCSharp = true }) => {
  const check = async (options) => {
    const program = await import(`../../bench/cases/realistic/${name}/script.ts`);
    return checkAgainstTwin(engine, program, await import(`../../bench/cases/realistic/${name}/twin.js`), options);
  };

  test('does the work of its twin', async () => {
    await expect(check()).resolves.toBeUndefined();
    expect(existsSync(`bench/cases/realistic/${name}/Script.cs`)).toBe(hasCSharp);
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
