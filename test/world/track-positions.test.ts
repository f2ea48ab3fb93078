import { Destroy, definePrefab, GameObject, MonoBehaviour, trackPositions, Vector3 } from 'playerloop';
import { expect, test } from 'vitest';
import { createWorld } from '../support/world.js';

class Sheep extends MonoBehaviour {}

function sheepAt(x: number) {
  const sheep = new GameObject(`sheep at ${x}`, Sheep);
  sheep.transform.position = new Vector3(x, 0, 0);
  return sheep;
}

test('a script finds the nearest live, active match in its first Update', () => {
  const world = createWorld();
  const flock = trackPositions({ name: 'flock', query: { sheep: Sheep } });
  const found = [];
  class Wolf extends MonoBehaviour {
    Update() {
      found.push(world.gameObjectOf(flock.nearest(this.transform.position))?.name);
    }
  }
  new GameObject('wolf', Wolf);
  const [first, second, third] = [1, -2, 3].map(sheepAt);
  world.run();
  first.SetActive(false);
  world.run();
  second.transform.position = new Vector3(9, 0, 0);
  world.run();
  for (const sheep of [second, third]) Destroy(sheep);
  world.run(2);
  expect(found.slice(0, 3)).toEqual(['sheep at 1', 'sheep at -2', 'sheep at 3']);
  expect(found[4]).toBeUndefined();
});

test('children are indexed by their world positions, as the world grows', () => {
  const world = createWorld();
  const flock = trackPositions({ name: 'flock', query: { sheep: Sheep }, axes: 'xz' });
  const cart = new GameObject('cart');
  const rider = sheepAt(1);
  rider.transform.SetParent(cart.transform);
  world.run();
  world.spawn(
    definePrefab('lamb', (lamb) => lamb.AddComponent(Sheep)),
    1000,
  );
  cart.transform.position = new Vector3(0, 50, 100);
  world.run();
  expect(flock.count).toBe(1001);
  expect(flock.nearest(new Vector3(1, 0, 100), 0.001)).toBe(rider.entity);
});

test('it is a system with a name and a place', () => {
  const world = createWorld();
  trackPositions({ name: 'early', before: 'ScriptFixedUpdate' });
  expect(world.loop.systems('FixedUpdate')[0]).toBe('early');
  expect(() => trackPositions(Sheep)).toThrow('needs a name and a query');
});
