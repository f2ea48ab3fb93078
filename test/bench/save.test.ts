import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { checkSavable, saveResults } from '../../bench/harness/save.js';
import { machine, resultOf } from './fixtures.js';

const PAGE = 'Before.\n<!-- results:start -->\nstale\n<!-- results:end -->\nAfter.\n';
const NAMES = ['first', 'second'];

let root;
const read = (file) => readFileSync(join(root, file), 'utf8');
const write = (file, text) => writeFileSync(join(root, file), text);
const saved = () => JSON.parse(read('bench/results.json')).cases.map(({ name, rows }) => [name, rows[0].time.median]);
const result = (name, time) => resultOf({ playerloop: time }, { name });

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'playerloop-bench-'));
  for (const folder of ['bench', 'docs']) mkdirSync(join(root, folder));
  write('docs/performance.md', PAGE);
});
afterEach(() => rmSync(root, { recursive: true }));

test('saving one case keeps the others, each with its own machine', async () => {
  saveResults(root, [await result('first', 1), await result('second', 2)], NAMES);
  saveResults(root, [{ ...(await result('second', 3)), machine: { ...machine, cpu: 'Other CPU' } }], NAMES);
  expect(saved()).toEqual([
    ['first', 1],
    ['second', 3],
  ]);
  const page = read('docs/performance.md');
  expect(page).toMatch(/Test CPU.*Node 20\.19\.0: first\.\n\n.*Other CPU.*: second\./);
  expect(page.match(/^### .*/gm)).toEqual(['### first', '### second']);
  expect(page).toMatch(/^Before\.\n<!-- results:start -->\n\nMeasured .*<!-- results:end -->\nAfter\.\n$/s);
});

test('a failed case keeps its saved result, and a case that is gone loses it', async () => {
  saveResults(root, [await result('first', 1), await result('gone', 2)], ['first', 'gone']);
  saveResults(root, [await result('first', new Error('wrong')), await result('second', 3)], NAMES);
  expect(saved()).toEqual([
    ['first', 1],
    ['second', 3],
  ]);
});

test('the chart has the charted cases, with bars in proportion and text as text', async () => {
  const charted = await resultOf({ playerloop: 20, bitecs: 5, three: 80 }, { name: 'first', chart: 'Move & <turn>' });
  saveResults(root, [charted, await result('second', 3)], NAMES);
  const chart = read('docs/benchmarks.svg');
  const labels = [...chart.matchAll(/>(bitecs|playerloop|three)<\/text>/g)].map(([, label]) => label);
  const [first, second, third] = [...chart.matchAll(/<rect [^>]*width="([\d.]+)"/g)].map(([, width]) => Number(width));
  expect(labels).toEqual(['bitecs', 'playerloop', 'three']);
  expect((third - first) / (second - first)).toBeCloseTo((80 - 5) / (20 - 5));
  expect(chart).toContain('Move &amp; &lt;turn&gt;');
});

test.each([
  ['bench/results.json', '{ "version": 2, "cases": [] }', /results\.json has version 2/],
  ['bench/results.json', '{ "version": 1', /results\.json cannot be read/],
  ['docs/performance.md', 'No markers.', /performance\.md has no place for the tables/],
])('%s is not overwritten when it holds %s', async (file, text, message) => {
  write(file, text);
  const results = [await result('first', 1)];
  expect(() => checkSavable(root)).toThrow(message);
  expect(() => saveResults(root, results, NAMES)).toThrow(message);
  expect(read(file)).toBe(text);
});
