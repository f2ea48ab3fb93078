import { Assert, AssertionException, DestroyImmediate, GameObject, Vector3 } from 'playerloop';
import { expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

test.each([
  ['IsTrue', 'IsFalse', [true], [false]],
  ['IsNull', 'IsNotNull', [null], ['']],
  ['AreEqual', 'AreNotEqual', [Vector3.up, Vector3.up], [Vector3.up, null]],
  ['AreEqual', 'AreNotEqual', [NaN, NaN], [1, 2]],
  ['AreApproximatelyEqual', 'AreNotApproximatelyEqual', [1, 1.4, 0.5], [1, 1.0001]],
])('%s passes what %s refuses', (check, opposite, good, bad) => {
  Assert[check](...good);
  Assert[opposite](...bad);
  expect(() => Assert[check](...bad)).toThrow(AssertionException);
  expect(() => Assert[opposite](...good)).toThrow(AssertionException);
});

test('a destroyed object is null, and the message comes before the reason', () => {
  createWorld();
  const target = new GameObject();
  DestroyImmediate(target);
  Assert.AreEqual(null, target);
  expect(() => Assert.IsNotNull(target, 'no target')).toThrow('no target\nExpected a value, but got Null.');
});
