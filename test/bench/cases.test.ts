import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scatter } from '../../bench/cases/churn/scatter.js';
import { turnover } from '../../bench/cases/churn/turnover.js';
import { checkWakes } from '../../bench/cases/coroutine-sleep/schedule.js';
import { suiteCell, WORKLOADS } from '../../bench/cases/ecs-suite/workloads.js';
import { CASES } from '../../bench/cases/index.js';
import { checkMoved, DELTA_TIME, VELOCITY } from '../../bench/cases/motion.js';
import { cellUrl } from '../../bench/harness/define-case.js';

const after = (frames) => {
  const seconds = frames * DELTA_TIME;
  return { x: VELOCITY.x * seconds, y: VELOCITY.y * seconds, z: VELOCITY.z * seconds };
};

test.each(CASES)('$name has a cell for each row, and the rows that its targets need', ({ rows, targets, metrics }) => {
  const ids = rows.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(rows.filter((row) => !existsSync(cellUrl(row)))).toEqual([]);
  for (const { of, against, metric } of targets) {
    expect(ids).toEqual(expect.arrayContaining([of, ...against]));
    expect(metrics).toContain(metric);
  }
});

test.each(['script-move', 'coroutine-resume', 'hierarchy'])('the check of %s notices a lost frame', async (folder) => {
  const { default: setUp } = await import(`../../bench/cases/${folder}/bare.js`);
  const cell = setUp({ count: 1500 });
  for (let frame = 0; frame < 3; frame++) cell.frame();
  cell.check(3);
  expect(() => cell.check(4)).toThrow(/^expected/);
});

test('checkMoved takes any order, but no missing, doubled or stray object', () => {
  const check = (positions) => () => checkMoved(positions, 2, (i) => i + 1);
  expect(check([after(2), after(1)])).not.toThrow();
  expect(check([after(1)])).toThrow('expected 2 objects, and found 1');
  expect(check([after(1), after(1)])).toThrow('moved for 2 frames');
  expect(check([after(1), { ...after(2), z: 0 }])).toThrow('moved for 2 frames');
});

test.each([
  [3, turnover],
  [27, turnover],
  [27, scatter],
])('after %i frames the check of %o notices objects that were not destroyed', (frames, churn) => {
  const run = (destroy) => () => {
    const live = new Set();
    const cell = churn(105, {
      create() {
        const object = { age: 0 };
        live.add(object);
        return object;
      },
      destroy: (object) => destroy(live, object),
      step() {
        for (const object of live) object.age++;
      },
      positions: () => [...live].map(({ age }) => after(age)),
    });
    for (let frame = 0; frame < frames; frame++) cell.frame();
    cell.check(frames);
  };
  expect(run((live, object) => live.delete(object))).not.toThrow();
  expect(run(() => {})).toThrow('expected 105 objects');
});

test('the check of coroutine-sleep notices a late wake', () => {
  const sleepers = [{ counter: 2 }, { counter: 1 }];
  checkWakes(sleepers, 101);
  expect(() => checkWakes(sleepers, 102)).toThrow('expected script 1 to count 2');
});

test.each(Object.keys(WORKLOADS))('the check of %s notices a pass that does nothing', async (workload) => {
  const cell = suiteCell(workload, {
    entities: WORKLOADS[workload].entities.map(() => ({})),
    step() {},
    read: (entity, name) => entity[name],
    write: (entity, name, value) => Object.assign(entity, { [name]: value }),
    removed: () => 0,
  });
  await expect(cell.check(10)).rejects.toMatchObject({ code: 'ERR_ASSERTION' });
});
