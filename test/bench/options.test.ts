import { expect, test } from 'vitest';
import { CASES, SUITES } from '../../bench/cases/index.js';
import { UsageError } from '../../bench/harness/errors.js';
import { parseCellOptions, parseRunOptions } from '../../bench/harness/options.js';

const words = (line) => line.split(' ').filter(Boolean);
const run = (line) => parseRunOptions(words(line), CASES, SUITES);
const cell = (line) => parseCellOptions(words(line), CASES);

test('with no arguments every case runs, unchecked and unsaved', () => {
  const { cases, ...options } = run('');
  expect(cases.map(({ name }) => name)).toEqual(CASES.map(({ name }) => name));
  expect(options).toEqual({ rounds: 3, check: false, save: false, chromium: false, help: false });
});

test("a suite's name stands for its cases, whose baseline rows and targets need --baseline", () => {
  const ids = (line) => run(line).cases[0].rows.map(({ id }) => id);
  for (const { name, cases } of SUITES) expect(run(name).cases).toHaveLength(cases.length);
  expect(ids('steering --skip migrated')).toEqual(['playerloop', 'playerloop:uncompiled', 'bare']);
  expect(ids('steering --baseline .')).toContain('playerloop:baseline');
  expect(run('steering --baseline .').cases[0].targets).toHaveLength(run('steering').cases[0].targets.length + 1);
});

test('--only keeps every row of its libraries, and drops the cases that have none', () => {
  const { cases, count } = run('idle system-move --only bitecs,koota --count 1e4');
  expect(cases.map(({ name, rows }) => [name, ...rows.map(({ id }) => id)])).toEqual([
    ['system-move', 'bitecs', 'bitecs:replaced'],
  ]);
  expect(count).toBe(10_000);
});

test('a cell is the named row, or else the first', () => {
  expect(cell('churn').row.id).toBe('playerloop');
  expect(cell('system-move bitecs:replaced --seconds 2')).toMatchObject({ row: { id: 'bitecs:replaced' }, seconds: 2 });
});

test.each([
  [run, 'chrun', /"chrun" is no case\. Choose from: steering,/],
  [run, '--only unity', /"unity" is no library/],
  [run, 'idle --only becsy', /idle: no row for becsy/],
  [run, '--rounds 0', /--rounds takes a whole number from 1 up, not "0"/],
  [run, '--count many', /--count takes a whole number/],
  [run, '--count', /--count.*See --help/],
  [run, '--fast', /--fast.*See --help/],
  [run, '--save --count 2000', /Leave out --only, --skip, --count/],
  [run, '--save --only playerloop', /Leave out --only, --skip, --count/],
  [run, '--save steering', /Name "realistic" instead/],
  [run, '--save realistic ropes', /Name "realistic-second" instead/],
  [run, '--skip slow', /"slow" is no variant/],
  [run, '--baseline docs', /"docs" holds no build of playerloop/],
  [run, 'churn --chromium', /--chromium runs only the cases of "realistic"/],
  [cell, 'steering playerloop:baseline', /Name it with --baseline DIR/],
  [cell, '', /Name one case/],
  [cell, 'churn becsy', /"becsy" is no row of churn/],
  [cell, 'churn --seconds 0', /--seconds takes a number above 0/],
])('wrong usage %# is refused', (parse, line, message) => {
  expect(() => parse(line)).toThrow(UsageError);
  expect(() => parse(line)).toThrow(message);
});
