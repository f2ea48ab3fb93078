import { DestroyImmediate, GameObject, HideFlags, MissingReferenceException } from 'playerloop';
import { expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

test('hideFlags and isStatic are kept for each object, until it is destroyed', () => {
  createWorld();
  const [marked, plain] = [new GameObject(), new GameObject()];
  marked.hideFlags = HideFlags.HideAndDontSave;
  marked.isStatic = true;
  expect([marked.hideFlags, marked.isStatic]).toEqual([61, true]);
  expect([plain.hideFlags, plain.isStatic]).toEqual([HideFlags.None, false]);
  marked.isStatic = false;
  expect(marked.isStatic).toBe(false);
  DestroyImmediate(marked);
  expect(() => marked.hideFlags).toThrow(MissingReferenceException);
});
