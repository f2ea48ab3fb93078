import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { displayPath } from '../../../packages/cli/src/files/paths.js';
import { writeWhole } from '../../../packages/cli/src/files/write.js';
import { shellArgument } from '../../../packages/cli/src/output/shell.js';
import { project } from '../project.js';

test('a file that cannot be replaced is named with the cause, and no draft stays', () => {
  const { path } = project({ 'results.csv/inside': '' });
  expect(() => writeWhole(path('results.csv'), 'a')).toThrow(/^Cannot write .*results\.csv: /);
  expect(readdirSync(path(''))).toEqual(['results.csv']);
});

test('a file can have the longest name that the disk allows', () => {
  const { path, read } = project();
  writeWhole(path('a'.repeat(250)), 'text');
  expect(read('a'.repeat(250))).toBe('text');
});

test('only paths inside the working folder are shown as relative', () => {
  expect(displayPath(resolve('..data/a.ts'))).toBe(join('..data', 'a.ts'));
  expect(displayPath(resolve('../a.ts'))).toBe(resolve('../a.ts'));
});

test.each([
  ['linux', "Bob's game", `'Bob'\\''s game'`],
  ['win32', "Bob's game", `"Bob's game"`],
  ['win32', 'C:\\games\\pong', 'C:\\games\\pong'],
] as const)('on %s, the suggested command spells %s as %s', (platform, text, argument) => {
  expect(shellArgument(text, platform)).toBe(argument);
});
