/* Which world is current when worlds are made, stepped and ended inside or beside each other. */
import { Awaitable, GameObject, MonoBehaviour, Time, World } from 'playerloop';
import { expect, test } from 'vitest';
import { createWorld, settle } from '../support/world.js';

test('overlapping asynchronous calls on one world leave the next world free to step', async () => {
  const first = createWorld();
  await Promise.all([first.useAsync(async () => {}), first.useAsync(settle)]);
  const second = createWorld();
  await second.stepAsync(0.02);
  expect(second.frameCount).toBe(1);
});

test('a world that is made while another steps asynchronously is current afterwards', async () => {
  const first = createWorld();
  const step = first.stepAsync(0.02);
  const second = createWorld();
  await step;
  new GameObject();
  expect([first.objectCount, second.objectCount]).toEqual([0, 1]);
});

test('O9 a script can run a world of its own to the end, and is then back in its own', () => {
  const world = createWorld();
  class Planner extends MonoBehaviour {
    static plans = 0;
    static resetStatics() {
      Planner.plans = 0;
    }
    Update() {
      const trial = new World();
      trial.step(0.1);
      trial.dispose();
      Planner.plans += Time.deltaTime === 0.02 ? 1 : 0;
    }
  }
  new GameObject('planner', Planner);
  world.run(3);
  expect(Planner.plans).toBe(3);
});

test('disposing in a pause of an asynchronous step finishes the frame first', async () => {
  const world = createWorld();
  const calls = [];
  class Quitter extends MonoBehaviour {
    async Start() {
      await Awaitable.NextFrameAsync();
      world.dispose();
    }
    LateUpdate() {
      calls.push(`late ${Time.frameCount}`);
    }
    OnDestroy() {
      calls.push('destroyed');
    }
  }
  new GameObject('quitter', Quitter);
  await world.stepAsync(0.02);
  await world.stepAsync(0.02);
  expect(calls).toEqual(['late 1', 'late 2', 'destroyed']);
});
