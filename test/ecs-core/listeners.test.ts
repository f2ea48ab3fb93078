import { Application, RandomStream, UnityEvent } from 'playerloop';
import { expect, test } from 'vitest';
import { createWorld } from '../support/world.js';

/** UnityEvent removes every match, and an event of the engine only the latest. */
const kinds = {
  UnityEvent() {
    const event = new UnityEvent();
    return {
      add: (call, target) => event.AddListener(call, target),
      remove: (call, target) => event.RemoveListener(call, target),
      raise: () => event.Invoke(),
      without: (list, isIt) => list.filter((listener) => !isIt(listener)),
    };
  },
  'an event of the engine'() {
    const world = createWorld();
    return {
      add: (call, target) => world.onRecord.add(call, target),
      remove: (call, target) => world.onRecord.remove(call, target),
      raise: () => world.record('x', 1),
      without: (list, isIt) => list.filter((_, index) => index !== list.findLastIndex(isIt)),
    };
  },
};

test.each(Object.keys(kinds))('%s agrees with a plain list under random edits, also from its listeners', (kind) => {
  const { add, remove, raise, without } = kinds[kind]();
  const random = new RandomStream(3);
  const pick = (items) => items[Math.floor(random.value * items.length)];
  const targets = [undefined, { name: 'a' }, { name: 'b' }];
  let [model, heard, longest] = [[], [], 0];
  const calls = Array.from(
    { length: 30 },
    (_, id) =>
      function () {
        heard.push(`${id} ${this?.name}`);
        if (id < 3) edit();
      },
  );
  function edit() {
    const [call, target] = [pick(calls), pick(targets)];
    const isAdding = random.value < 0.45;
    (isAdding ? add : remove)(call, target);
    model = isAdding ? [...model, { call, target }] : without(model, (it) => it.call === call && it.target === target);
  }
  for (let round = 0; round < 300; round++) {
    for (let edits = random.value * 20; edits > 0; edits--) edit();
    const expected = model.map(({ call, target }) => `${calls.indexOf(call)} ${target?.name}`);
    heard = [];
    raise();
    expect(heard).toEqual(expected);
    longest = Math.max(longest, expected.length);
  }
  expect(longest).toBeGreaterThan(50);
});

test('any listener to wantsToQuit can object, and all are asked', () => {
  const world = createWorld();
  const answers = [false, true];
  for (let i = 0; i < 2; i++) Application.wantsToQuit.add(() => answers.shift());
  Application.Quit();
  expect([world.quitCode, answers]).toEqual([undefined, []]);
});
