/* Lines of the runtime that could be deleted with no other test failing. */
import {
  Destroy,
  DestroyImmediate,
  defineComponent,
  definePrefab,
  f32,
  GameObject,
  Instantiate,
  isAlive,
  MonoBehaviour,
  Random,
  Time,
  World,
} from 'playerloop';
import { expect, test } from 'vitest';
import { collected, createWorld } from '../../support/world.js';

test('A6 an Awake that had its OnEnable sent, and then throws, gets the OnDisable for it', () => {
  const world = createWorld();
  const calls: string[] = [];
  class Hasty extends MonoBehaviour {
    Awake() {
      this.enabled = false;
      this.enabled = true;
      throw new Error('boom');
    }
    OnEnable = () => void calls.push('OnEnable');
    OnDisable = () => void calls.push('OnDisable');
  }
  new GameObject('hasty', Hasty);
  world.expectLogs(/boom/);
  expect(calls).toEqual(['OnDisable', 'OnEnable', 'OnDisable']);
});

test('O4 the index of names lets go of a destroyed object', async () => {
  createWorld();
  const reference = new WeakRef(new GameObject('brief'));
  DestroyImmediate(GameObject.Find('brief'));
  expect(await collected(reference)).toEqual([true]);
});

test('G8 a component that was saved by a dependant added after its Destroy can be destroyed later', () => {
  const world = createWorld();
  class Needed extends MonoBehaviour {}
  class Needy extends MonoBehaviour {
    static requireComponent = [Needed];
  }
  const needed = new GameObject('both').AddComponent(Needed);
  Destroy(needed);
  const needy = needed.gameObject.AddComponent(Needy);
  world.run();
  world.expectLogs(/Needy requires it/);
  DestroyImmediate(needy);
  Destroy(needed);
  world.run();
  expect(isAlive(needed)).toBe(false);
});

test('K1 a copy has the data components of its original', () => {
  const world = createWorld();
  const Heat = defineComponent('Heat', { degrees: f32() });
  const stove = new GameObject('stove');
  world.addComponent(stove.entity, Heat, { degrees: 200 });
  const { entity } = Instantiate(stove);
  const seen = new Map();
  world.addSystem({
    name: 'read',
    query: { heat: Heat },
    run({ entities, heat }) {
      for (const each of entities) seen.set(each, heat.degrees[each]);
    },
  });
  world.run();
  expect(seen.get(entity)).toBe(200);
});

test('asking for a spawned row’s handle draws no random numbers, although its constructor does', () => {
  class Speck extends MonoBehaviour.with({ size: f32() }) {
    constructor() {
      super();
      this.size = Random.value;
    }
  }
  const nextDraw = (asksForHandle) => {
    const world = createWorld();
    const [entity] = world.spawn(
      definePrefab('speck', (object) => object.AddComponent(Speck)),
      1,
    );
    if (asksForHandle) world.gameObjectOf(entity);
    return Random.value;
  };
  expect(nextDraw(true)).toBe(nextDraw(false));
});

test('T8 time does not drift by rounding', () => {
  const world = createWorld();
  Time.fixedDeltaTime = 1;
  world.run(60_001, 1 / 60);
  expect(Math.abs(Time.time - 1000)).toBeLessThan(1e-12);
});

test('O9 a routine goes on in its own world after its child has made another', () => {
  const world = createWorld();
  let frame;
  class Planner extends MonoBehaviour {
    *Start() {
      yield this.LookAhead();
      frame = Time.frameCount;
    }
    *LookAhead() {
      yield;
      new World();
    }
  }
  new GameObject('planner', Planner);
  world.run(2);
  expect(frame).toBe(2);
});
