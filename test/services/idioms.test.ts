import {
  CancellationTokenSource,
  Debug,
  GameObject,
  ObjectPool,
  Time,
  UnityWebRequest,
  Vector3,
  Vector3Int,
  World,
} from 'playerloop';
import { expect, test } from 'vitest';
import { makeWorld } from './support.js';

test('a walk to a waypoint far from the origin arrives', () => {
  makeWorld();
  const { transform } = new GameObject('walker');
  const target = new Vector3(1000.1, 0, 333.3);
  let steps = 0;
  for (; !transform.position.equals(target) && steps < 2000; steps++) {
    transform.position = Vector3.MoveTowards(transform.position, target, 1);
  }
  expect(steps).toBe(Math.ceil(target.magnitude));
});

test('a grid cell is a position', () => {
  makeWorld();
  const { transform } = new GameObject('piece');
  transform.position = new Vector3Int(1, 2, 3);
  transform.Translate(Vector3Int.up);
  expect(transform.position).toStrictEqual(new Vector3(1, 3, 3));
});

test('the AsDouble clocks read as the plain ones', () => {
  const { step } = makeWorld();
  Time.timeScale = 0.5;
  step(3);
  for (const name of ['timeSinceLevelLoad', 'unscaledTime', 'fixedTime', 'fixedUnscaledTime']) {
    expect(Time[`${name}AsDouble`], name).toBe(Time[name]);
  }
  const before = Time.realtimeSinceStartup;
  expect(Time.realtimeSinceStartupAsDouble).toBeGreaterThanOrEqual(before);
});

test('a search that found nothing will do as the context of a message', () => {
  const logs = [];
  const world = new World({ onLog: (entry) => logs.push(entry) });
  Debug.Log('plain', GameObject.Find('none'));
  Debug.LogAssertionFormat(GameObject.Find('none'), '{0} left', 2);
  world.dispose();
  expect(logs).toStrictEqual([
    { type: 'log', message: 'plain' },
    { type: 'error', message: '2 left' },
  ]);
});

test('what has Dispose works with `using`', () => {
  makeWorld();
  const pool = new ObjectPool(() => ({}));
  const source = new CancellationTokenSource();
  const request = new UnityWebRequest();
  const calls = [];
  request.Abort = () => calls.push('aborted');
  {
    using _request = request;
    using _lease = pool.Get({ value: null });
    using _registration = source.Token.Register(() => calls.push('cancelled'));
  }
  source.Cancel();
  expect([calls, pool.CountInactive]).toEqual([['aborted'], 1]);
});
