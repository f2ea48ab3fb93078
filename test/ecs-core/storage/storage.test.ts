import { bool, defineComponent, EcsWorld, entityRef, f32, i32, quat, vec2, vec3 } from 'playerloop/ecs';
import { describe, expect, onTestFinished, test } from 'vitest';

const Body = defineComponent('Body', { mass: f32(1), asleep: bool(), at: vec3(1, 2, 3), size: vec2(), turn: quat() });
const Score = defineComponent('Score', { points: i32() });
const Follows = defineComponent('Follows', { target: entityRef() });
const Frozen = defineComponent('Frozen');

function createWorld() {
  const world = new EcsWorld({
    onLog({ error, message }) {
      throw error ?? new Error(message);
    },
  });
  onTestFinished(() => world.dispose());
  return world;
}

function bodyOf(world, entity) {
  const { mass, asleep, at, size, turn } = world.columns(Body);
  return [mass, asleep, ...[at, size, turn].flatMap(Object.values)].map((lane) => lane[entity]);
}
const defaults = [1, 0, 1, 2, 3, 0, 0, 0, 0, 0, 1];

describe('entities of a bare EcsWorld', () => {
  test('a reused id has a new generation, no components, and the defaults', () => {
    const world = createWorld();
    const entity = world.createEntity();
    const generation = world.generationOf(entity);
    world.addComponent(entity, Body, { mass: 9 });
    world.destroyEntity(entity);
    world.destroyEntity(entity);
    expect([world.entityExists(entity), world.hasComponent(entity, Body)]).toEqual([false, false]);
    expect([world.createEntity(), world.createEntity()]).toEqual([entity, entity + 1]);
    expect([world.entityExists(entity), world.entityExists(entity, generation)]).toEqual([true, false]);
    expect(world.hasComponent(entity, Body)).toBe(false);
    world.addComponent(entity, Body);
    expect(bodyOf(world, entity)).toEqual(defaults);
  });

  test.each([0, -1, 1.5, 2, 1e9, Number.NaN, '1', undefined])('%s is no entity', (id) => {
    const world = createWorld();
    world.createEntity();
    expect([world.entityExists(id), world.hasComponent(id, Body)]).toEqual([false, false]);
    expect(() => world.addComponent(id, Body)).toThrow(/no live entity/);
    expect(() => world.removeComponent(id, Body)).toThrow(/no live entity/);
  });

  test('none outlives its world', () => {
    const world = createWorld();
    const entity = world.createEntity();
    world.dispose();
    expect(world.entityExists(entity)).toBe(false);
    expect(() => world.createEntity()).toThrow(/disposed of/);
    expect(() => world.addComponent(entity, Frozen)).toThrow(/disposed of/);
  });
});

describe('data components', () => {
  test('adding writes the given values over the defaults, or over what is there', () => {
    const world = createWorld();
    const entity = world.createEntity();
    world.addComponent(entity, Body, { asleep: true, size: { x: 4, y: 5 }, mass: undefined });
    world.addComponent(entity, Body, { mass: 2, turn: { x: 1, y: 0, z: 0, w: 0 } });
    expect(bodyOf(world, entity)).toEqual([2, 1, 1, 2, 3, 4, 5, 1, 0, 0, 0]);
    world.removeComponent(entity, Body);
    world.addComponent(entity, Body);
    expect(bodyOf(world, entity)).toEqual(defaults);
  });

  test('a system runs over them, with a tag to leave some out', () => {
    const world = createWorld();
    const entities = Array.from({ length: 1000 }, () => world.createEntity());
    for (const entity of entities) {
      world.addComponent(entity, Score, { points: entity });
      if (entity % 3 === 0) world.addComponent(entity, Frozen);
    }
    world.addSystem({
      name: 'double',
      query: { score: Score },
      without: [Frozen],
      run({ entities, count, score }) {
        for (let i = 0; i < count; i++) score.points[entities[i]] *= 2;
      },
    });
    world.step(0);
    const { points } = world.columns(Score);
    expect(entities.map((entity) => points[entity])).toEqual(entities.map((id) => (id % 3 === 0 ? id : 2 * id)));
  });

  test('each world has its own columns', () => {
    const worlds = [createWorld(), createWorld()];
    for (const [points, world] of worlds.entries()) world.addComponent(world.createEntity(), Score, { points });
    expect(worlds.map((world) => world.columns(Score).points[1])).toEqual([0, 1]);
  });

  test('the columns object follows growth, and a float array kept from before reads NaN', () => {
    const world = createWorld();
    const entity = world.createEntity();
    world.addComponent(entity, Body, { mass: 5 });
    const columns = world.columns(Body);
    const { mass, at } = columns;
    for (let i = 0; i < 20_000; i++) world.createEntity();
    expect([columns.mass[entity], at.z[entity], mass[entity]]).toEqual([5, 3, Number.NaN]);
  });

  test('columns taken in a system that grew the world are whole arrays again after it', () => {
    const world = createWorld();
    let columns;
    world.columns(Score);
    world.addSystem({
      name: 'grow',
      run() {
        for (let i = 0; i < 300; i++) world.createEntity();
        columns = world.columns(Score);
      },
    });
    world.step(0);
    expect(ArrayBuffer.isView(columns.points)).toBe(true);
  });

  describe('a reference', () => {
    const holds = (world, entity) => {
      const { target } = world.columns(Follows);
      return world.entityExists(target.entity[entity], target.generation[entity]);
    };

    test('holds until its target dies, whoever gets the id', () => {
      const world = createWorld();
      const [follower, target] = [world.createEntity(), world.createEntity()];
      world.addComponent(follower, Follows);
      expect(holds(world, follower)).toBe(false);
      world.addComponent(follower, Follows, { target });
      expect(holds(world, follower)).toBe(true);
      world.destroyEntity(target);
      expect([world.createEntity(), holds(world, follower)]).toEqual([target, false]);
    });

    test('to an entity that is already dead never comes to hold', () => {
      const world = createWorld();
      const [follower, target] = [world.createEntity(), world.createEntity()];
      world.destroyEntity(target);
      world.addComponent(follower, Follows, { target });
      expect([world.createEntity(), holds(world, follower)]).toEqual([target, false]);
    });
  });

  test.each([
    [{ mas: 1 }, /Body has no field "mas". Its fields are: mass, /],
    [{ mass: '1' }, /Body.mass is a f32 field, and cannot hold "1"/],
    [{ asleep: 1 }, /Body.asleep is a bool field/],
    [{ mass: 1, at: { x: 1, y: 2 } }, /Body.at is a vec3 field/],
    [{ at: null }, /cannot hold null/],
  ])('bad values are refused, and add nothing (%#)', (values, message) => {
    const world = createWorld();
    const entity = world.createEntity();
    expect(() => world.addComponent(entity, Body, values)).toThrow(message);
    expect(world.hasComponent(entity, Body)).toBe(false);
  });

  test('what is no component is refused', () => {
    const world = createWorld();
    expect(() => world.addComponent(world.createEntity(), { x: [] })).toThrow(/not a data component/);
    expect(() => world.columns(undefined)).toThrow(/undefined is no component/);
    expect(() => defineComponent({ x: f32() })).toThrow(/needs a name first/);
    expect(() => defineComponent('Bad', { x: 0 })).toThrow(/defineComponent\("Bad"\): "x" is not a column field/);
  });
});
