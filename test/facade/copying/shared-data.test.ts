import { DestroyImmediate, GameObject, JsonUtility, MonoBehaviour } from 'playerloop';
import { expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

class Boid extends MonoBehaviour {
  static fieldTypes = { leader: Boid };
  leader = null;
  settings = null;
  flock = null;
}

const boid = (fields) => Object.assign(new GameObject(null).AddComponent(Boid), fields);

test('a dump shows a large shared list once and says where, and small shared data everywhere', () => {
  const world = createWorld();
  const [flock, settings] = [[], { speed: 2 }];
  for (let i = 0; i < 100; i++) flock.push(boid({ flock, settings }));
  const { objects } = world.dump();
  const [first, ...others] = objects.map(({ components }) => components[0]);
  expect(objects[0].name).toBe('New Game Object');
  expect(first.fields.flock).toEqual(flock.map((member) => ({ ref: member.GetInstanceID(), type: 'Boid' })));
  const reference = { omitted: 'shown already', component: first.id, field: 'flock' };
  expect(others.map(({ fields }) => fields)).toEqual(Array(99).fill({ leader: null, settings, flock: reference }));
});

test('a reference in JSON finds an object of any age, and never the next owner of its row', () => {
  createWorld();
  const follower = boid();
  const read = (leader) => {
    JsonUtility.FromJsonOverwrite(`{"leader":{"instanceID":${leader.GetInstanceID()}}}`, follower);
    return follower.leader;
  };
  const old = boid();
  expect(read(old)).toBe(old);
  DestroyImmediate(old.gameObject);
  const young = boid();
  expect(read(old)).toBe(null);
  expect(read(young)).toBe(young);
  const written = boid();
  JsonUtility.FromJsonOverwrite(JsonUtility.ToJson(boid({ leader: written })), follower);
  expect(follower.leader).toBe(written);
});
