// Past a few hundred deaths or a few thousand scripts, the engine works in batches. None of that may show.
import { Destroy, DestroyImmediate, GameObject, isAlive, MonoBehaviour } from 'playerloop';
import { expect, test } from 'vitest';
import { collected, createWorld } from '../../support/world.js';

/** The items in an order that has nothing to do with theirs. */
const scattered = (items) => items.map((_, i) => items[(i * 7919) % items.length]);

test('a large batch of ids is reused once each, in rising order', () => {
  createWorld();
  const objects = Array.from({ length: 1000 }, () => new GameObject());
  const ids = objects.map(({ entity }) => entity);
  for (const object of scattered(objects)) DestroyImmediate(object);
  expect(objects.map(() => new GameObject().entity)).toEqual(ids);
});

test('a long list with many gaps ticks each survivor once, in order, and none that dies in the pass', () => {
  const world = createWorld();
  const ticked = [];
  class Walker extends MonoBehaviour {
    victim = null;
    Update() {
      ticked.push(this.GetInstanceID());
      DestroyImmediate(this.victim);
    }
  }
  const walkers = Array.from({ length: 20_000 }, () => new GameObject().AddComponent(Walker));
  for (let i = 2; i < walkers.length; i += 3) DestroyImmediate(walkers[i].gameObject);
  walkers[0].victim = walkers[1].gameObject;
  world.run();
  const survivors = walkers.filter(isAlive).map((walker) => walker.GetInstanceID());
  expect(ticked).toEqual(survivors);
  // One of these passes tries reading ahead, stretch by stretch.
  for (let frame = 0; frame < 6; frame++) {
    ticked.length = 0;
    world.run();
    expect(ticked).toEqual(survivors);
  }
});

test('doomed objects die in the order of the calls, also when each pass dooms more', () => {
  const world = createWorld();
  const [doomed, destroyed] = [[], []];
  const doom = (object) => {
    doomed.push(object.name);
    Destroy(object);
  };
  class Link extends MonoBehaviour {
    OnDestroy() {
      destroyed.push(this.name);
      if (waiting.length > 0) doom(waiting.pop());
    }
  }
  const waiting = scattered(Array.from({ length: 3000 }, (_, i) => new GameObject(`${i}`, Link)));
  for (const object of waiting.splice(0, 300)) doom(object);
  world.run(10);
  expect(destroyed).toHaveLength(3000);
  expect(destroyed).toEqual(doomed);
});

test('objects that die long before their delayed Destroy do not pile up in the queue', async () => {
  createWorld();
  const destroyEarly = () => {
    const object = new GameObject();
    Destroy(object, 1000);
    DestroyImmediate(object);
    return new WeakRef(object);
  };
  const [first] = Array.from({ length: 500 }, destroyEarly);
  expect(await collected(first)).toEqual([true]);
});
