import {
  addComponent,
  addEntity,
  createRelation,
  entityExists,
  getRelationTargets,
  hasComponent,
  Not,
  observe,
  onAdd,
  onRemove,
  query,
  removeEntity,
  Wildcard,
  withAutoRemoveSubject,
} from 'bitecs';
import {
  Destroy,
  DestroyImmediate,
  definePrefab,
  f32,
  GameObject,
  Instantiate,
  isAlive,
  MonoBehaviour,
  RandomStream,
  SceneManager,
  Transform,
} from 'playerloop';
import { describe, expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

class Boid extends MonoBehaviour.with({ speed: f32(1) }) {}
const Heat = {};
const PartOf = createRelation(withAutoRemoveSubject);

const removals = {
  DestroyImmediate: (world, entity) => DestroyImmediate(world.gameObjectOf(entity)),
  destroyEntity: (world, entity) => world.destroyEntity(entity),
  removeEntity: (world, entity) => removeEntity(world.bitecs, entity),
};

test('onAdd sees a whole object, before the call that made it returns', () => {
  const world = createWorld();
  const seen = [];
  observe(world.bitecs, onAdd(Boid), (entity) => seen.push(world.gameObjectOf(entity).GetComponent(Boid).speed));
  const prefab = definePrefab('boid', (object) => (object.AddComponent(Boid).speed = 2));
  const makers = [() => new GameObject('boid', Boid), () => Instantiate(prefab), () => world.spawn(prefab, 2)];
  expect(makers.map((make) => make() && seen.splice(0))).toEqual([[1], [2], [2, 2]]);
});

test('an observer may change bitecs for each of very many spawned entities', () => {
  const world = createWorld();
  observe(world.bitecs, onAdd(Boid), (entity) => addComponent(world.bitecs, entity, Heat));
  world.spawn(definePrefab('boid', Boid), 20_000);
  expect(query(world.bitecs, [Heat])).toHaveLength(20_000);
});

test('an observer that causes itself is stopped', () => {
  const world = createWorld();
  observe(world.bitecs, onAdd(Transform), () => new GameObject());
  new GameObject();
  world.expectLogs(/Maximum call stack size exceeded/);
  expect(query(world.bitecs, [Transform])).toHaveLength(world.objectCount);
});

describe.each(Object.entries(removals))('under %s', (_, remove) => {
  test('onRemove sees the dying object, and what it throws stops nothing', () => {
    const world = createWorld();
    const names = [];
    observe(world.bitecs, onRemove(Heat), () => {
      throw new Error('a slip');
    });
    observe(world.bitecs, onRemove(Heat), (entity) => names.push(world.gameObjectOf(entity).name));
    const entities = [
      new GameObject('made').entity,
      ...world.spawn(definePrefab('row', Boid), 1),
      world.createEntity(),
    ];
    for (const entity of entities) addComponent(world.bitecs, entity, Heat);
    for (const entity of entities) remove(world, entity);
    world.expectLogs(/a slip/, /a slip/, /a slip/);
    expect(names).toEqual(['made', 'row(Clone)', 'New Game Object']);
    expect([world.objectCount, SceneManager.GetActiveScene().rootCount]).toEqual([0, 0]);
  });

  test('a cascade spares what OnDestroy makes', () => {
    const world = createWorld();
    const debris = [];
    class Turret extends MonoBehaviour {
      OnDestroy() {
        debris.push(new GameObject('debris'));
      }
    }
    const ship = new GameObject('ship').entity;
    for (let i = 0; i < 3; i++) addComponent(world.bitecs, new GameObject('turret', Turret).entity, PartOf(ship));
    remove(world, ship);
    expect(debris.map((object) => isAlive(object) && entityExists(world.bitecs, object.entity))).toEqual([
      true,
      true,
      true,
    ]);
    expect([world.objectCount, query(world.bitecs, [Transform]).length]).toEqual([3, 3]);
  });

  test('a cascade follows a long chain that is a ring', () => {
    const world = createWorld();
    const links = Array.from({ length: 3000 }, () => new GameObject().entity);
    for (const [i, link] of links.entries()) addComponent(world.bitecs, link, PartOf(links.at(i - 1)));
    remove(world, links[0]);
    expect(world.objectCount).toBe(0);
  });

  test('every relation to the target ends, and onTargetRemoved is told', () => {
    const world = createWorld();
    const told = [];
    const [Likes, Fears] = [
      createRelation(),
      createRelation({ onTargetRemoved: (...args) => told.push(args.slice(1)) }),
    ];
    const [subject, target] = [new GameObject().entity, new GameObject().entity];
    for (const relation of [Likes, Fears]) addComponent(world.bitecs, subject, relation(target));
    remove(world, target);
    expect(told).toEqual([[subject, target]]);
    expect([Likes, Fears].flatMap((relation) => getRelationTargets(world.bitecs, subject, relation))).toEqual([]);
    expect([...query(world.bitecs, [Wildcard(target)]), ...query(world.bitecs, [Likes(Wildcard)])]).toEqual([]);
  });
});

test('an object can remove its own entity in OnDestroy', () => {
  const world = createWorld();
  class Tidy extends MonoBehaviour {
    OnDestroy() {
      removeEntity(world.bitecs, this.gameObject.entity);
      expect(entityExists(world.bitecs, this.gameObject.entity)).toBe(false);
      expect(addEntity(world.bitecs)).not.toBe(this.gameObject.entity);
    }
  }
  const object = new GameObject('tidy', Tidy);
  const { entity } = object;
  DestroyImmediate(object);
  expect(new GameObject().entity).toBe(entity);
  expect([...query(world.bitecs, [Transform])]).toEqual([entity]);
});

test.each([1, 2, 3, 4, 5, 6])(
  'observers and OnDestroy that do anything at random leave the world whole (seed %i)',
  (seed) => {
    const world = createWorld();
    const { bitecs } = world;
    const random = new RandomStream(seed);
    const pick = (list) => list[random.RangeInt(0, list.length)];
    const live = () =>
      Array.from({ length: 400 }, (_, id) => id).filter((id) => world.entityExists(id) && id !== prefab.entity);
    const exists = (id) => entityExists(bitecs, id);
    let budget = 0;
    class Restless extends MonoBehaviour {
      OnDestroy() {
        act(this.gameObject.entity);
      }
    }
    const prefab = definePrefab('boid', Boid);
    const changes = [
      () => new GameObject('made', Boid, Restless),
      () => addEntity(bitecs, Heat),
      () => world.spawn(prefab, 2),
      (id) => exists(id) && addComponent(bitecs, id, Heat),
      (id, other = pick(live())) =>
        id !== other && exists(id) && exists(other) && addComponent(bitecs, id, PartOf(other)),
      (id) => world.gameObjectOf(id)?.SetActive(random.value < 0.5),
      (id) => world.gameObjectOf(id)?.transform.SetParent(world.gameObjectOf(pick(live()))?.transform ?? null),
      (id) => Destroy(world.gameObjectOf(id)),
      (id) => world.destroyEntity(id),
      (id) => removeEntity(bitecs, id),
    ];
    function act(self) {
      if (budget-- > 0 && world.entityExists(self)) pick(changes)(random.value < 0.5 ? self : pick(live()));
    }
    const watched = [[Transform], [Boid, Not(Heat)], [Heat], [Not(Boid)]].map((terms) => {
      const members = new Set();
      observe(bitecs, onAdd(...terms), (id) => void members.add(id));
      observe(bitecs, onRemove(...terms), (id) => void members.delete(id));
      for (const hook of [onAdd, onRemove]) observe(bitecs, hook(...terms), act);
      return { terms, members };
    });

    const sorted = (ids) => [...ids].sort((a, b) => a - b);
    for (let round = 0; round < Number(process.env.MODEL_RUNS ?? 500); round++) {
      budget = 0;
      while (live().length < 8) pick(changes.slice(0, 3))();
      while (live().length > 60) world.destroyEntity(pick(live()));
      budget = 8;
      try {
        act(pick(live()));
      } catch (error) {
        // bitecs says so when an observer removes an entity in the middle of adding a relation.
        if (!/does not exist|destroyed/.test(error.message)) throw error;
      }
      if (round % 4 === 0) world.run();
      for (const { error } of world.takeLogs())
        if (error && !/does not exist|destroyed/.test(error.message)) throw error;

      const ids = live();
      expect(Array.from({ length: 400 }, (_, id) => id).filter((id) => exists(id) && id !== prefab.entity)).toEqual(
        ids,
      );
      expect(ids.filter((id) => hasComponent(bitecs, id, Transform))).toHaveLength(world.objectCount);
      expect(sorted(query(bitecs, [Heat]))).toEqual(ids.filter((id) => hasComponent(bitecs, id, Heat)));
      expect(ids.flatMap((id) => getRelationTargets(bitecs, id, PartOf)).filter((id) => !exists(id))).toEqual([]);
      for (const { terms, members } of watched) expect(sorted(members)).toEqual(sorted(query(bitecs, terms)));
    }
    budget = 0;
  },
);
