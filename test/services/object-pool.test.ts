import { GameObject, Instantiate, MonoBehaviour, ObjectPool } from 'playerloop';
import { expect, test } from 'vitest';
import { createWorld } from '../support/world.js';

function makePool(maxSize?: number) {
  const calls = [];
  let made = 0;
  const [onGet, onRelease, onDestroy] = ['get', 'release', 'destroy'].map(
    (name) => (id) => calls.push(`${name} ${id}`),
  );
  const pool = new ObjectPool(() => ++made, onGet, onRelease, onDestroy, true, 10, maxSize);
  return { pool, calls, counts: () => [pool.CountAll, pool.CountActive, pool.CountInactive] };
}

test('the last object released is the first reused', () => {
  const { pool, calls, counts } = makePool();
  for (const id of [pool.Get(), pool.Get()]) pool.Release(id);
  pool.Get();
  expect([calls.join(), counts()]).toEqual(['get 1,get 2,release 1,release 2,get 2', [2, 1, 1]]);
});

test('what does not fit is destroyed, and so is what Clear finds', () => {
  const { pool, calls, counts } = makePool(1);
  for (const id of [pool.Get(), pool.Get()]) pool.Release(id);
  expect(counts()).toEqual([1, 0, 1]);
  pool.Clear();
  expect([calls.filter((call) => call.startsWith('destroy')), counts()]).toEqual([
    ['destroy 2', 'destroy 1'],
    [0, 0, 0],
  ]);
});

test('a scope releases its object, and a second release is refused', () => {
  const { pool, counts } = makePool();
  const box = { value: null };
  pool.Get(box).Dispose();
  expect(() => pool.Release(box.value)).toThrow('already holds 1');
  expect(counts()).toEqual([1, 0, 1]);
  expect(() => makePool(0)).toThrow('maxSize is 0');
});

test('a copy of a script has a pool of its own', () => {
  createWorld();
  class Gun extends MonoBehaviour {
    shots = new ObjectPool(() => this.name);
  }
  const gun = new GameObject('gun').AddComponent(Gun);
  expect([gun.shots.Get(), Instantiate(gun).shots.Get()]).toEqual(['gun', 'gun(Clone)']);
});
