import { DestroyImmediate, GameObject, RandomStream } from 'playerloop';
import { expect, test } from 'vitest';
import { createWorld } from '../../../support/world.js';

test.each([0, 0.2])('positions among children agree with an array as they go at random, with moves at %d', (moves) => {
  createWorld();
  const random = new RandomStream(5);
  const below = (count) => Math.min(Math.floor(random.value * count), count - 1);
  const parent = new GameObject('parent').transform;
  const model = [];
  const add = () => model[model.push(new GameObject('child').transform) - 1].SetParent(parent);
  for (let i = 0; i < 1500; i++) add();
  let wrong = 0;
  while (model.length > 0) {
    const [first, second] = [below(model.length), below(model.length)];
    if (parent.GetChild(first) !== model[first] || model[second].GetSiblingIndex() !== second) wrong++;
    const [child] = model.splice(below(model.length), 1);
    if (random.value < moves) {
      child.SetSiblingIndex(first);
      model.splice(first, 0, child);
    } else DestroyImmediate(child.gameObject);
    if (random.value < 0.3) add();
  }
  expect([wrong, parent.childCount]).toEqual([0, 0]);
});
