import { expect, test } from 'vitest';
import { csvLines } from '../../../packages/cli/src/output/csv.js';

test.each([
  [-1.5, '-1.5'],
  [Number.NaN, 'NaN'],
  [false, 'false'],
  [undefined, ''],
  ['-1', `"'-1"`],
  [' =1+1', `"' =1+1"`],
  ['@a\nb', `"'@a\nb"`],
  ['a;=1', '"a;=1"'],
  ['say "hi", then', '"say ""hi"", then"'],
])('the cell %j is written as %j', (cell, text) => {
  expect(csvLines([['x', cell]])).toBe(`x,${text}\n`);
});
