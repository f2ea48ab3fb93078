import { GameObject, MonoBehaviour, PlayerPrefs } from 'playerloop';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createWorld } from '../../support/world.js';

const storeKey = 'playerloop.PlayerPrefs';

function makeStore(initial = {}) {
  const items = new Map(Object.entries(initial));
  return { items, getItem: (key) => items.get(key) ?? null, setItem: (key, text) => void items.set(key, text) };
}

test('values have a type, and without a store they end with their world', () => {
  createWorld();
  PlayerPrefs.SetInt('lives', 3);
  expect([PlayerPrefs.GetInt('lives'), PlayerPrefs.GetFloat('lives', 0.5), PlayerPrefs.GetString('lives')]).toEqual([
    3,
    0.5,
    '',
  ]);
  expect(() => PlayerPrefs.SetInt('lives', 1.5)).toThrow('cannot keep 1.5 as the int "lives"');
  expect(PlayerPrefs.HasKey('lives')).toBe(true);
  createWorld();
  expect(PlayerPrefs.HasKey('lives')).toBe(false);
});

test('a store carries every kind of value to the next world, also those set while quitting', () => {
  const playerPrefs = makeStore();
  const world = createWorld({ playerPrefs });
  class Saver extends MonoBehaviour {
    OnApplicationQuit() {
      PlayerPrefs.SetString('__proto__', '"é\n');
      PlayerPrefs.SetFloat('best', Number.POSITIVE_INFINITY);
    }
  }
  new GameObject('saver', Saver);
  world.dispose();
  createWorld({ playerPrefs });
  expect([PlayerPrefs.GetString('__proto__'), PlayerPrefs.GetFloat('best')]).toEqual([
    '"é\n',
    Number.POSITIVE_INFINITY,
  ]);
});

test("worlds that share a store keep each other's values, and DeleteAll keeps the store's other items", () => {
  const playerPrefs = makeStore({ theme: 'dark' });
  const [first, second] = [createWorld({ playerPrefs }), createWorld({ playerPrefs })];
  first.use(() => PlayerPrefs.SetInt('a', 1));
  second.use(() => PlayerPrefs.SetInt('b', 2));
  first.use(() => PlayerPrefs.DeleteKey('a'));
  expect(JSON.parse(playerPrefs.getItem(storeKey))).toEqual({ version: 1, values: { b: ['int', '2'] } });
  PlayerPrefs.DeleteAll();
  expect([PlayerPrefs.HasKey('b'), playerPrefs.getItem('theme')]).toEqual([false, 'dark']);
});

test.each([
  ['{"version":1,"val', /SyntaxError/],
  ['{"version":2,"values":{}}', /its version is 2/],
  ['{"version":1}', /no values/],
  ['{"version":1,"values":{"a":["int","x"]}}', /"a" is not a type and a text/],
])('the stored text %s is reported and never overwritten', (text, reason) => {
  const playerPrefs = makeStore({ [storeKey]: text });
  const world = createWorld({ playerPrefs });
  PlayerPrefs.SetInt('lives', 3);
  PlayerPrefs.Save();
  expect([PlayerPrefs.GetInt('lives'), playerPrefs.getItem(storeKey)]).toEqual([3, text]);
  world.expectLogs(reason);
});

test('a full store is reported once, and Save catches up', () => {
  const store = makeStore();
  let isFull = true;
  const setItem = (key, text) => {
    if (isFull) throw new Error('quota');
    store.setItem(key, text);
  };
  const world = createWorld({ playerPrefs: { ...store, setItem } });
  PlayerPrefs.SetInt('a', 1);
  PlayerPrefs.SetInt('b', 2);
  world.expectLogs(/^error: .*quota.*Save/);
  isFull = false;
  PlayerPrefs.Save();
  createWorld({ playerPrefs: store });
  expect([PlayerPrefs.GetInt('a'), PlayerPrefs.GetInt('b')]).toEqual([1, 2]);
});

test('what is no store is refused', () => {
  expect(() => createWorld({ playerPrefs: new Map() })).toThrow('"playerPrefs" is an instance of Map');
});

const catchUps = {
  'the end of the frame': (world) => world.run(),
  'a second': () => vi.advanceTimersByTime(1000),
  Save: () => PlayerPrefs.Save(),
  'the end of the world': (world) => world.dispose(),
  'the first read in another world': (_, playerPrefs) => createWorld({ playerPrefs }) && PlayerPrefs.HasKey('a'),
};

test.each(Object.keys(catchUps))('a flood of changes takes few writes, and is whole after %s', (way) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const playerPrefs = makeStore();
  const setItem = vi.spyOn(playerPrefs, 'setItem');
  const world = createWorld({ playerPrefs });
  for (let i = 0; i < 5000; i++) PlayerPrefs.SetInt(`key${i}`, i);
  PlayerPrefs.DeleteKey('key0');
  // Another tab adds a value meanwhile.
  playerPrefs.items.set(storeKey, playerPrefs.getItem(storeKey).replace('"key1"', '"theirs":["int","9"],$&'));
  catchUps[way](world, playerPrefs);
  const { values } = JSON.parse(playerPrefs.getItem(storeKey));
  expect(Object.keys(values)).toHaveLength(5000);
  expect([values.key0, values.key4999, values.theirs]).toEqual([undefined, ['int', '4999'], ['int', '9']]);
  expect(setItem.mock.calls.length).toBeLessThan(50);
});
