import { expect, test } from 'vitest';
import suite from '../../bench/cases/csharp/case.js';
import setUpMono from '../../bench/cases/csharp/mono.js';
import { hasMono } from '../../bench/cases/csharp/mono-tools.js';
import { checkResult } from '../../bench/cases/csharp/programs.js';

test('a row with another result fails its check', () => {
  expect(() => checkResult('Cloth', '0 0 0')).toThrow(/strictly equal/);
});

test("Mono's rows and targets are there, or else a notice says why not", () => {
  expect(suite.cases[0].rows.some(({ id }) => id === 'mono')).toBe(hasMono);
  expect(suite.targets).toHaveLength(hasMono ? 1 : 0);
  expect(suite.notice === undefined).toBe(hasMono);
});

test.runIf(hasMono)("Mono's cell passes its check once it has run", { timeout: 30_000 }, async () => {
  const cell = setUpMono({ program: 'Hashes' });
  try {
    expect(cell.check).toThrow();
    await cell.frame();
    expect(cell.check).not.toThrow();
  } finally {
    cell.dispose();
  }
});
