import {
  addComponent,
  addEntity,
  createRelation,
  getRelationTargets,
  Hierarchy,
  hasComponent,
  Not,
  query,
  removeComponent,
  removeEntity,
  Wildcard,
  withAutoRemoveSubject,
} from 'bitecs';
import {
  DestroyImmediate,
  defineComponent,
  definePrefab,
  f32,
  GameObject,
  isAlive,
  MonoBehaviour,
  Transform,
} from 'playerloop';
import { describe, expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

class Boid extends MonoBehaviour.with({ speed: f32(1) }) {}
class Hawk extends Boid {}
const Health = defineComponent('Health', { points: f32(100) });
const Mass = { kilograms: [] };
const Marked = {};

const raw = (world, ...terms) => [...query(world.bitecs, terms)].sort((a, b) => a - b);

function heavy(world, ...scripts) {
  const object = new GameObject('heavy', ...scripts);
  addComponent(world.bitecs, object.entity, Mass);
  return object;
}

function runOnce(world, definition, run = (_) => {}) {
  let rows;
  world.addSystem({
    name: 'once',
    ...definition,
    run(context) {
      rows = [...context.entities];
      run(context);
    },
  });
  world.run();
  world.removeSystem('once');
  return rows;
}

describe('raw bitecs queries', () => {
  test('mix raw components with classes, their bases and data components', () => {
    const world = createWorld();
    const [light, boid, hawk] = [new GameObject('light', Boid), heavy(world, Boid), heavy(world, Hawk)];
    const [spawned] = world.spawn(
      definePrefab('boid', (object) => object.AddComponent(Boid)),
      1,
    );
    world.addComponent(hawk.entity, Health);
    expect(raw(world, Transform, Boid)).toEqual([light.entity, boid.entity, hawk.entity, spawned]);
    expect(raw(world, Boid, Not(Mass))).toEqual([light.entity, spawned]);
    expect(raw(world, Mass, Not(Hawk))).toEqual([boid.entity]);
    expect(raw(world, Mass, Health)).toEqual([hawk.entity]);
  });

  test('inside a system, have only live, active and enabled objects, with no sync', () => {
    const world = createWorld();
    const [kept, disabled, inactive, destroyed] = [1, 2, 3, 4].map(() => heavy(world, Boid));
    const seen = [];
    world.addSystem({ name: 'look', run: () => seen.push(raw(world, Boid, Mass)) });
    world.run();
    disabled.GetComponent(Boid).enabled = false;
    inactive.SetActive(false);
    DestroyImmediate(destroyed);
    world.run();
    inactive.SetActive(true);
    world.run();
    expect(seen[0]).toHaveLength(4);
    expect(seen.slice(1)).toEqual([[kept.entity], [kept.entity, inactive.entity]]);
  });

  test('work when a system is the first to ask for the bitecs world', () => {
    const world = createWorld();
    const { entity } = new GameObject('boid', Boid);
    runOnce(world, {}, () => expect(raw(world, Boid)).toEqual([entity]));
  });

  test('inside a system, lose what it destroys', () => {
    const world = createWorld();
    const [victim, kept] = [heavy(world, Boid), heavy(world, Boid)];
    runOnce(world, {}, () => {
      DestroyImmediate(victim);
      expect([raw(world, Boid), raw(world, Mass)]).toEqual([[kept.entity], [kept.entity]]);
    });
  });
});

describe('raw bitecs components', () => {
  test('can be terms of a system, which gets them as they are', () => {
    const world = createWorld();
    const [boid, marked, inactive] = [heavy(world, Boid), heavy(world, Boid), heavy(world, Boid)];
    const light = new GameObject('light', Boid);
    const definition = { query: { mass: Mass, boid: Boid }, without: [Marked] };
    addComponent(world.bitecs, marked.entity, Marked);
    inactive.SetActive(false);
    expect(runOnce(world, definition, ({ mass }) => expect(mass).toBe(Mass))).toEqual([boid.entity]);
    removeComponent(world.bitecs, boid.entity, Mass);
    removeComponent(world.bitecs, marked.entity, Marked);
    addComponent(world.bitecs, light.entity, Mass);
    expect(runOnce(world, definition)).toEqual([marked.entity, light.entity]);
  });

  test.each(['between steps', 'in a system'])('do not pass to the heir of an id that was freed %s', (when) => {
    const world = createWorld();
    const object = heavy(world, Boid);
    const { entity } = object;
    runOnce(world, { query: { mass: Mass } }, () => when === 'in a system' && DestroyImmediate(object));
    DestroyImmediate(object);
    expect(new GameObject('heir').entity).toBe(entity);
    expect(hasComponent(world.bitecs, entity, Mass)).toBe(false);
    expect(runOnce(world, { query: { mass: Mass } })).toEqual([]);
    expect([raw(world, Mass), raw(world, Boid), raw(world, Transform)]).toEqual([[], [], [entity]]);
  });

  test('a relation can be queried, and ends with its target', () => {
    const world = createWorld();
    const Hunts = createRelation();
    const [hawk, prey] = [new GameObject('hawk', Hawk), new GameObject('prey')];
    const { entity } = prey;
    addComponent(world.bitecs, hawk.entity, Hunts(entity));
    expect(runOnce(world, { query: { hunts: Hunts(entity) } })).toEqual([hawk.entity]);
    expect(runOnce(world, { query: { hunts: Hunts(Wildcard) } })).toEqual([hawk.entity]);
    expect(raw(world, Hawk, Hunts(Wildcard))).toEqual([hawk.entity]);
    DestroyImmediate(prey);
    expect(new GameObject('heir').entity).toBe(entity);
    expect(getRelationTargets(world.bitecs, hawk.entity, Hunts)).toEqual([]);
    expect(runOnce(world, { query: { hunts: Hunts(entity) } })).toEqual([]);
  });

  test('a Hierarchy query follows what is made and destroyed', () => {
    const world = createWorld();
    const ChildOf = createRelation();
    const [leaf, branch, root] = [1, 2, 3].map(() => new GameObject('boid', Boid).entity);
    addComponent(world.bitecs, leaf, ChildOf(branch));
    addComponent(world.bitecs, branch, ChildOf(root));
    const ordered = (depth) => [...query(world.bitecs, [Boid, Hierarchy(ChildOf, depth)])];
    expect(ordered()).toEqual([root, branch, leaf]);
    world.destroyEntity(leaf);
    expect([ordered(), ordered(2)]).toEqual([[root, branch], []]);
    expect(new GameObject('heir', Boid).entity).toBe(leaf);
    addComponent(world.bitecs, leaf, ChildOf(root));
    expect([ordered(), ordered(2)]).toEqual([[root, leaf, branch], []]);
  });

  test('a relation that removes its subjects destroys their objects', () => {
    const world = createWorld();
    const OwnedBy = createRelation(withAutoRemoveSubject);
    const [owner, bag, coin] = ['owner', 'bag', 'coin'].map((name) => new GameObject(name));
    addComponent(world.bitecs, bag.entity, OwnedBy(owner.entity));
    addComponent(world.bitecs, coin.entity, OwnedBy(bag.entity));
    DestroyImmediate(owner);
    expect([isAlive(bag), isAlive(coin), world.objectCount]).toEqual([false, false, 0]);
    expect(new Set(Array.from({ length: 6 }, () => new GameObject().entity)).size).toBe(6);
  });
});

describe('raw bitecs entities', () => {
  test('removeEntity destroys an object and its children, with their messages', () => {
    const world = createWorld();
    const destroyed = [];
    class Mortal extends MonoBehaviour {
      OnDestroy() {
        destroyed.push(this.name);
      }
    }
    const [parent, child] = [new GameObject('parent', Mortal), heavy(world, Mortal)];
    child.transform.SetParent(parent.transform);
    removeEntity(world.bitecs, parent.entity);
    expect([destroyed, isAlive(parent), world.objectCount]).toEqual([['parent', 'heavy'], false, 0]);
    const heirs = Array.from({ length: 4 }, () => new GameObject('heir', Boid).entity).sort((a, b) => a - b);
    expect(new Set(heirs).size).toBe(4);
    expect([raw(world, Transform, Boid), raw(world, Mortal), raw(world, Mass)]).toEqual([heirs, [], []]);
  });

  test('removeEntity of an id that is already dead harms no later object', () => {
    const world = createWorld();
    const entity = world.createEntity();
    world.destroyEntity(entity);
    removeEntity(world.bitecs, entity);
    const heirs = [heavy(world).entity, heavy(world).entity];
    expect(raw(world, Mass)).toEqual([entity, entity + 1]);
    expect(heirs).toEqual([entity, entity + 1]);
  });

  test('removeEntity in a system gives the row to nobody until it returns', () => {
    const world = createWorld();
    const { entity } = new GameObject('victim', Boid);
    let born;
    runOnce(world, { query: { boid: Boid } }, ({ boid }) => {
      removeEntity(world.bitecs, entity);
      born = new GameObject('born').AddComponent(Boid);
      boid.speed[entity] = 99;
    });
    expect(born.speed).toBe(1);
  });

  test('addEntity gives an id of its own, which raw queries find', () => {
    const world = createWorld();
    const foreign = Array.from({ length: 300 }, () => addEntity(world.bitecs));
    for (const entity of foreign) addComponent(world.bitecs, entity, Mass);
    const { entity } = heavy(world, Boid);
    removeEntity(world.bitecs, foreign.pop());
    runOnce(world, {}, () => expect(raw(world, Mass)).toEqual([...foreign, entity]));
    expect(raw(world, Boid)).toEqual([entity]);
  });

  test('addEntity gives an entity that systems see', () => {
    const world = createWorld();
    const entity = addEntity(world.bitecs);
    addComponent(world.bitecs, entity, Mass);
    expect(runOnce(world, { query: { mass: Mass } })).toEqual([entity]);
  });
});
