import {
  Destroy,
  DestroyImmediate,
  defineComponent,
  definePrefab,
  FindAnyObjectByType,
  FindObjectsByType,
  f32,
  GameObject,
  Instantiate,
  isAlive,
  MonoBehaviour,
  ref,
  SceneManager,
  Transform,
  Vector3,
} from 'playerloop';
import { describe, expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

let constructed = 0;
class Boid extends MonoBehaviour.with({ speed: f32(1), leader: ref() }) {
  constructor() {
    super();
    constructed++;
  }
}
const Health = defineComponent('Health', { points: f32(100) });

function setUp(build = (_) => {}) {
  const world = createWorld();
  const prefab = definePrefab('boid', (object) => {
    object.AddComponent(Boid).speed = 3;
    object.transform.position = new Vector3(1, 2, 3);
    object.tag = 'Bird';
    object.layer = 5;
    world.addComponent(object.entity, Health, { points: 50 });
    build(object);
  });
  constructed = 0;
  return { world, prefab };
}

function rowsSeen(world, query) {
  let rows;
  world.addSystem({ name: 'look', query, run: ({ entities }) => (rows = [...entities]) });
  world.run();
  world.removeSystem('look');
  return rows;
}

const entitiesOf = (found) => found.map(({ transform }) => transform.gameObject.entity);

describe('world.spawn', () => {
  test('makes rows that systems see, and no script until one is asked for', () => {
    const { world, prefab } = setUp();
    const spawned = world.spawn(prefab, 5000);
    expect(rowsSeen(world, { boid: Boid, transform: Transform, health: Health })).toEqual([...spawned]);
    world.stateHash();
    world.updateMatrices();
    expect([world.objectCount, constructed]).toEqual([5000, 0]);
    const object = world.gameObjectOf(spawned[4999]);
    expect(world.gameObjectOf(spawned[4999])).toBe(object);
    expect(constructed).toBe(1);
  });

  test('a handle has what the prefab had at the spawn, and what systems wrote since', () => {
    const { world, prefab } = setUp();
    const [entity] = world.spawn(prefab, 1);
    world.columns(Boid).speed[entity] += 1;
    prefab.name = 'renamed';
    DestroyImmediate(prefab);
    const object = world.gameObjectOf(entity);
    expect(object).toMatchObject({ name: 'boid(Clone)', tag: 'Bird', layer: 5, activeInHierarchy: true, entity });
    expect(object.GetComponent(Boid)).toMatchObject({ speed: 4, enabled: true, isActiveAndEnabled: true });
    expect(object.transform.position).toEqual(new Vector3(1, 2, 3));
    expect(world.columns(Health).points[entity]).toBe(50);
  });

  test.each([
    ['GameObject.Find', () => GameObject.Find('boid(Clone)')],
    ['GameObject.Find with a path', () => GameObject.Find('/boid(Clone)')],
    ['FindWithTag', () => GameObject.FindWithTag('Bird')],
    ['FindAnyObjectByType', () => FindAnyObjectByType(Boid).gameObject],
  ])('%s finds a row, and makes only its handle', (_, find) => {
    const { world, prefab } = setUp();
    const spawned = world.spawn(prefab, 100);
    expect(find()).toBe(world.gameObjectOf(spawned[0]));
    expect(constructed).toBe(1);
  });

  test.each([
    ['FindGameObjectsWithTag', () => GameObject.FindGameObjectsWithTag('Bird')],
    ['FindObjectsByType of a script', () => FindObjectsByType(Boid)],
    ['FindObjectsByType of a base class', () => FindObjectsByType(MonoBehaviour)],
    ['FindObjectsByType of GameObject', () => FindObjectsByType(GameObject)],
    ['GetRootGameObjects', () => SceneManager.GetActiveScene().GetRootGameObjects()],
  ])('%s finds every live row, with or without a handle', (_, find) => {
    const { world, prefab } = setUp();
    const [a, b, c, d] = world.spawn(prefab, 4);
    world.gameObjectOf(c);
    world.destroyEntity(b);
    expect(entitiesOf(find())).toEqual([a, c, d]);
    const more = world.spawn(prefab, 2);
    expect(entitiesOf(find()).sort()).toEqual([a, c, d, ...more].sort());
  });

  test('a row dies with or without a handle, and its heir inherits nothing', () => {
    const { world, prefab } = setUp();
    const [bare, handled] = world.spawn(prefab, 2);
    world.destroyEntity(bare);
    expect([constructed, world.gameObjectOf(bare)]).toEqual([0, null]);
    const object = world.gameObjectOf(handled);
    Destroy(object);
    expect(rowsSeen(world, { boid: Boid })).toEqual([]);
    expect([isAlive(object), world.objectCount]).toEqual([false, 0]);

    const heirs = [new GameObject('heir'), world.gameObjectOf(world.createEntity())];
    expect(entitiesOf(heirs).sort()).toEqual([bare, handled].sort());
    for (const heir of heirs) {
      expect([heir.tag, heir.layer, heir.GetComponent(Boid)]).toEqual(['Untagged', 0, null]);
      expect([heir.transform.position, world.hasComponent(heir.entity, Health)]).toEqual([Vector3.zero, false]);
    }
    expect([GameObject.Find('boid(Clone)'), GameObject.FindWithTag('Bird')]).toEqual([null, null]);
  });

  test('a handle can do what any object can', () => {
    const { world, prefab } = setUp();
    const spawned = world.spawn(prefab, 4);
    const [off, hidden, child, parent] = Array.from(spawned, (entity) => world.gameObjectOf(entity));
    off.GetComponent(Boid).enabled = false;
    hidden.SetActive(false);
    child.transform.SetParent(parent.transform, false);
    expect(rowsSeen(world, { boid: Boid })).toEqual([spawned[2], spawned[3]]);
    expect(Instantiate(parent).transform.GetChild(0).position).toEqual(new Vector3(2, 4, 6));
  });

  test('a disabled script and an inactive prefab stay so, until a handle switches them on', () => {
    const { world, prefab } = setUp((object) => {
      object.GetComponent(Boid).enabled = false;
    });
    const [disabled] = world.spawn(prefab, 1);
    prefab.GetComponent(Boid).enabled = true;
    prefab.SetActive(false);
    const [inactive] = world.spawn(prefab, 1);
    expect([rowsSeen(world, { boid: Boid }), rowsSeen(world, { health: Health })]).toEqual([[], [disabled]]);
    world.gameObjectOf(disabled).GetComponent(Boid).enabled = true;
    world.gameObjectOf(inactive).SetActive(true);
    expect(rowsSeen(world, { boid: Boid })).toEqual([disabled, inactive]);
  });

  test('a reference is copied, and one to the prefab itself becomes the copy', () => {
    const { world, prefab } = setUp();
    const leaderOfCopy = () => {
      const copy = world.gameObjectOf(world.spawn(prefab, 1)[0]);
      return [copy, copy.GetComponent(Boid).leader];
    };
    const leader = new GameObject('leader');
    prefab.GetComponent(Boid).leader = leader;
    expect(leaderOfCopy()[1]).toBe(leader);
    prefab.GetComponent(Boid).leader = prefab;
    const [copy, itsLeader] = leaderOfCopy();
    expect(itsLeader).toBe(copy);
  });

  test('callbacks, ordinary fields and children work as with Instantiate', () => {
    let updates = 0;
    class Ticker extends MonoBehaviour {
      items = [];
      Update() {
        updates++;
      }
    }
    const { world, prefab } = setUp((object) => {
      const wing = new GameObject('wing');
      wing.AddComponent(Ticker).items.push('feather');
      wing.transform.SetParent(object.transform);
    });
    const spawned = world.spawn(prefab, 3);
    world.run();
    expect([updates, world.objectCount]).toEqual([3, 6]);
    expect(world.gameObjectOf(spawned[2]).GetComponentInChildren(Ticker).items).toEqual(['feather']);
  });

  test('a scene load takes the rows with it, and needs no handles for that', () => {
    const { world, prefab } = setUp();
    SceneManager.register('empty', () => {});
    const spawned = world.spawn(prefab, 50);
    SceneManager.LoadScene('empty');
    expect(rowsSeen(world, { boid: Boid })).toEqual([]);
    expect([world.entityExists(spawned[0]), world.objectCount, constructed]).toEqual([false, 0, 0]);
  });

  test('the stateHash is the same with no handles, some, or all, and as with Instantiate', () => {
    const hashAfter = (make, steps = 3) => {
      const { world, prefab } = setUp();
      make(world, prefab);
      world.addSystem({
        name: 'fly',
        query: { boid: Boid, transform: Transform },
        run({ entities, boid, transform }) {
          for (const [i, entity] of entities.entries()) transform.localPosition.x[entity] += i * boid.speed[entity]++;
        },
      });
      world.run(steps);
      return world.stateHash();
    };
    const spawn = (world, prefab) => world.spawn(prefab, 300);
    const rows = hashAfter(spawn);
    expect(hashAfter((world, prefab) => world.gameObjectOf(spawn(world, prefab)[7]))).toBe(rows);
    expect(hashAfter((world, prefab) => spawn(world, prefab) && FindObjectsByType(Boid))).toBe(rows);
    expect(hashAfter((_, prefab) => Array.from({ length: 300 }, () => Instantiate(prefab)))).toBe(rows);
    expect(hashAfter(spawn, 4)).not.toBe(rows);
  });

  test('refuses a bad count, and what is no live object of its world', () => {
    const { world, prefab } = setUp();
    expect(world.spawn(prefab, 0)).toHaveLength(0);
    for (const count of [-1, 1.5, Number.NaN, '3', undefined]) {
      expect(() => world.spawn(prefab, count)).toThrow(/Give a whole number/);
    }
    expect(() => world.spawn(Boid, 1)).toThrow(/Pass what definePrefab gave/);
    expect(() => createWorld().spawn(prefab, 1)).toThrow(/world/);
    DestroyImmediate(prefab);
    expect(() => world.spawn(prefab, 1)).toThrow(/destroyed/);
    expect(world.objectCount).toBe(0);
  });
});
