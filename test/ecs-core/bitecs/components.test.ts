import {
  addComponent,
  addEntity,
  addPrefab,
  entityExists,
  getAllEntities,
  getComponent,
  getEntityComponents,
  hasComponent,
  IsA,
  Not,
  observe,
  onSet,
  Prefab,
  query,
  registerComponent,
  removeComponent,
  resetWorld,
  set,
  setComponent,
} from 'bitecs';
import {
  bool,
  DestroyImmediate,
  defineComponent,
  definePrefab,
  FindObjectsByType,
  f32,
  GameObject,
  Instantiate,
  isAlive,
  MonoBehaviour,
  ref,
  Transform,
  vec3,
} from 'playerloop';
import { MeshRenderer, RectTransform, Renderer, SpriteRenderer } from 'playerloop/components';
import { describe, expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

class Boid extends MonoBehaviour.with({ speed: f32(1), home: vec3() }) {}
class Hawk extends Boid.with({ hungry: bool(), prey: ref() }) {}
const Health = defineComponent('Health', { points: f32(100) });
const Heat = {};

const raw = (world, ...terms) => [...query(world.bitecs, terms)].sort((a, b) => a - b);

describe('a class, a definition and their columns', () => {
  test('are one component', () => {
    const world = createWorld();
    const { entity } = new GameObject('boid', Boid);
    addComponent(world.bitecs, entity, world.columns(Health));
    registerComponent(world.bitecs, Health);
    expect(raw(world, world.columns(Boid), Health)).toEqual([entity]);
    expect([world.hasComponent(entity, Health), world.columns(Health).points[entity]]).toEqual([true, 100]);
    removeComponent(world.bitecs, entity, Health);
    expect(hasComponent(world.bitecs, entity, world.columns(Health))).toBe(false);
  });

  test('are current inside Awake and Update', () => {
    const world = createWorld();
    const seen = [];
    class Spawner extends MonoBehaviour {
      Awake() {
        seen.push(raw(world, Spawner).length);
      }
      Update() {
        const boid = new GameObject('boid', Boid);
        seen.push(raw(world, Boid).length);
        DestroyImmediate(boid);
        seen.push(raw(world, Boid).length);
      }
    }
    new GameObject('spawner', Spawner);
    world.run();
    expect(seen).toEqual([1, 1, 0]);
  });

  test('stay on an inactive object, which only queries for raw components list', () => {
    const world = createWorld();
    const object = new GameObject('boid', Boid);
    const { entity } = object;
    object.SetActive(false);
    for (const component of [Health, Heat]) addComponent(world.bitecs, entity, component);
    expect(getEntityComponents(world.bitecs, entity)).toEqual([Transform, Boid, Health, Heat]);
    expect([raw(world, Health), raw(world, Heat), raw(world, Heat, Not(Boid))]).toEqual([[], [entity], []]);
  });

  test('work beyond the first 31 components', () => {
    const world = createWorld();
    const entities = Array.from({ length: 1000 }, () => addEntity(world.bitecs));
    const last = entities.at(-1);
    for (let i = 0; i < 40; i++) addComponent(world.bitecs, last, {});
    addComponent(world.bitecs, last, Heat);
    world.addComponent(last, Health);
    expect(raw(world, Heat, Health)).toEqual([last]);
    world.destroyEntity(last);
    expect(getEntityComponents(world.bitecs, world.createEntity())).toEqual([]);
    expect([hasComponent(world.bitecs, last, Heat), hasComponent(world.bitecs, last, Health)]).toEqual([false, false]);
  });
});

test('a built-in class is a component, with its numbers', () => {
  const world = createWorld();
  const color = { r: 1, g: 0, b: 0.5, a: 1 };
  const sprite = addEntity(world.bitecs, set(SpriteRenderer, { color }));
  const mesh = new GameObject('mesh').AddComponent(MeshRenderer);
  mesh.sortingOrder = 4;
  expect(raw(world, Renderer, Not(MeshRenderer))).toEqual([sprite]);
  expect(world.gameObjectOf(sprite).GetComponent(SpriteRenderer).color).toMatchObject(color);
  expect(getComponent(world.bitecs, mesh.gameObject.entity, MeshRenderer).sortingOrder).toBe(4);
});

test('only an object with a RectTransform has that component', () => {
  const world = createWorld();
  const [plain, early] = [new GameObject(), new GameObject('early', RectTransform)];
  expect(raw(world, RectTransform)).toEqual([early.entity]);
  const later = [Instantiate(early).entity, addEntity(world.bitecs, RectTransform)];
  expect(raw(world, RectTransform)).toEqual([early.entity, ...later]);
  expect(raw(world, Transform, Not(RectTransform))).toEqual([plain.entity]);
});

describe('addComponent and removeComponent', () => {
  test('add, enable and destroy scripts, with their messages', () => {
    const world = createWorld();
    const messages = [];
    class Lamp extends MonoBehaviour {
      OnEnable = () => messages.push('on');
      OnDestroy = () => messages.push('destroyed');
    }
    const entity = addEntity(world.bitecs, Lamp);
    world.gameObjectOf(entity).GetComponent(Lamp).enabled = false;
    addComponent(world.bitecs, entity, Lamp);
    expect(FindObjectsByType(Lamp)).toHaveLength(1);
    removeComponent(world.bitecs, entity, Lamp);
    expect([messages, raw(world, Lamp)]).toEqual([['on', 'on', 'destroyed'], []]);
  });

  test('change nothing that the engine refuses', () => {
    const world = createWorld();
    const { entity } = new GameObject('boid', Boid);
    addComponent(world.bitecs, entity, set(Hawk, { speed: 9 }));
    world.expectLogs(/Hawk cannot be added/);
    expect([hasComponent(world.bitecs, entity, Hawk), world.columns(Boid).speed[entity]]).toEqual([false, 1]);
  });

  test('make an object of an entity, and an entity of an object, by its Transform', () => {
    const world = createWorld();
    const entity = addEntity(world.bitecs, Transform, Boid, Health, Heat);
    const object = world.gameObjectOf(entity);
    object.tag = 'Bird';
    removeComponent(world.bitecs, entity, Transform);
    expect([isAlive(object), world.objectCount, GameObject.FindWithTag('Bird')]).toEqual([false, 0, null]);
    expect([raw(world, Health, Heat), raw(world, Boid), raw(world, Transform)]).toEqual([[entity], [], []]);
  });

  test('refuse a dead id', () => {
    const world = createWorld();
    const object = new GameObject();
    const { entity } = object;
    DestroyImmediate(object);
    expect(entityExists(world.bitecs, entity)).toBe(false);
    expect(() => addComponent(world.bitecs, entity, Heat)).toThrow(/does not exist/);
  });
});

describe('set and getComponent', () => {
  test('write and read every kind of field', () => {
    const world = createWorld();
    const prey = new GameObject('prey');
    const values = { speed: 2, home: { x: 1, y: 2, z: 3 }, hungry: true, prey: prey.entity };
    const entity = addEntity(world.bitecs, set(Hawk, values));
    expect(world.gameObjectOf(entity).GetComponent(Hawk).prey).toBe(prey);
    expect(getComponent(world.bitecs, entity, Hawk)).toEqual(values);
    DestroyImmediate(prey);
    expect(getComponent(world.bitecs, entity, Hawk).prey).toBe(0);
    expect(() => setComponent(world.bitecs, entity, Hawk, { sped: 1 })).toThrow(/Hawk has no field "sped"/);
  });

  test('move an object and its children', () => {
    const world = createWorld();
    const [parent, child] = [new GameObject(), new GameObject()];
    child.transform.SetParent(parent.transform);
    expect(child.transform.position.x).toBe(0);
    setComponent(world.bitecs, parent.entity, Transform, { localPosition: { x: 5, y: 0, z: 0 } });
    expect(child.transform.position.x).toBe(5);
  });

  test('tell onSet observers, which may take values of their own', () => {
    const world = createWorld();
    const seen = [];
    observe(
      world.bitecs,
      onSet(Health),
      (entity, values) => void seen.push([values, world.columns(Health).points[entity]]),
    );
    const entity = addEntity(world.bitecs, set(Health, { points: 5, cause: 'fire' }));
    world.addComponent(entity, Health, { points: 7 });
    expect(seen).toEqual([
      [{ points: 5, cause: 'fire' }, 5],
      [{ points: 7 }, 7],
    ]);
  });
});

describe('prefabs', () => {
  test('of bitecs are asleep, and pass their values on through IsA', () => {
    const world = createWorld();
    const prefab = addPrefab(world.bitecs);
    for (const part of [set(Health, { points: 5 }), set(Boid, { speed: 3 }), Heat])
      addComponent(world.bitecs, prefab, part);
    const entity = addEntity(world.bitecs, IsA(prefab));
    let matched;
    world.addSystem({ name: 'heat', query: { heat: Heat }, run: ({ entities }) => (matched = [...entities]) });
    world.run();
    expect([matched, raw(world, Health, Boid), world.objectCount]).toEqual([[entity], [entity], 1]);
    expect([world.columns(Health).points[entity], world.columns(Boid).speed[entity]]).toEqual([5, 3]);
  });

  test.each(['before', 'after'])('of the engine, defined %s bitecs is first used, are in no query', (when) => {
    const world = createWorld();
    if (when === 'after') raw(world, Not(Health));
    const prefab = definePrefab('hawk', (object) => (object.AddComponent(Hawk).speed = 4));
    addComponent(world.bitecs, prefab.entity, Heat);
    expect([raw(world, Heat), raw(world, Not(Health)), getAllEntities(world.bitecs)]).toEqual([[], [], []]);
    const entity = addEntity(world.bitecs, IsA(prefab.entity));
    expect(world.gameObjectOf(entity).GetComponent(Hawk).speed).toBe(4);
    expect(raw(world, Heat, Hawk)).toEqual([entity]);
  });

  test('cannot be made of an object in a scene', () => {
    const world = createWorld();
    const { entity } = new GameObject();
    expect(() => addComponent(world.bitecs, entity, Prefab)).toThrow(/Use definePrefab/);
    expect([hasComponent(world.bitecs, entity, Prefab), raw(world, Transform)]).toEqual([false, [entity]]);
  });
});

test('resetWorld is refused', () => {
  const world = createWorld();
  const { entity } = new GameObject();
  expect(() => resetWorld(world.bitecs)).toThrow(/Call world.dispose/);
  expect(raw(world, Transform)).toEqual([entity]);
});
