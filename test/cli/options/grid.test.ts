import { expect, test } from 'vitest';
import { combinations, parseGrid, parseSeeds } from '../../../packages/cli/src/options/grid.js';

test.each([
  ['1e3,1e4', [1000, 10000]],
  ['fast, slow,true,null', ['fast', 'slow', true, null]],
  ['[1,2],{"a":[3,4]}', [[1, 2], { a: [3, 4] }]],
  ['"a,b","7"', ['a,b', '7']],
  ['1..3,10', [1, 2, 3, 10]],
  ['-0.3..0.3:0.1', [-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3]],
  ['../maps/a.txt', ['../maps/a.txt']],
  ['a=b', ['a=b']],
])('the values of --param x=%s', (text, values) => {
  expect(parseGrid([`x=${text}`])).toEqual([{ name: 'x', values }]);
});

test.each([
  [['x=1,,2'], 'empty item'],
  [['x=1,1.0'], 'lists 1 twice'],
  [['x=1,000'], 'write numbers as 1000'],
  [['x=5..1'], 'empty range'],
  [['x=0..1e9'], 'the most is'],
  [['x=1e999'], 'too large'],
  [['x=1', 'x=2'], 'given twice'],
])('the grid %j is refused', (assignments, message) => {
  expect(() => parseGrid(assignments)).toThrow(message);
});

test('the last parameter changes fastest', () => {
  expect(combinations(parseGrid(['a=1,2', 'b=x,y'])).map(({ a, b }) => `${a}${b}`)).toEqual(['1x', '1y', '2x', '2y']);
});

test.each([
  ['3', [1, 2, 3]],
  ['0..2', [0, 1, 2]],
  ['5-6,-9', [5, 6, -9]],
])('the seeds of --seeds %s', (text, seeds) => {
  expect(parseSeeds(text)).toEqual(seeds);
});

test.each(['0', '2.5', '1,1', '1,x', '1..2:0.5'])('--seeds %s is refused', (text) => {
  expect(() => parseSeeds(text)).toThrow('--seeds');
});
