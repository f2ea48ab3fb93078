import {
  DestroyImmediate,
  definePrefab,
  FindObjectsOfType,
  GameObject,
  Instantiate,
  isAlive,
  MonoBehaviour,
  Transform,
  Vector3,
} from 'playerloop';
import { beforeEach, expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

let world;
let events;
beforeEach(() => {
  world = createWorld();
  events = [];
});

class Part extends MonoBehaviour {
  size = 1;
  other = null;
}
for (const message of ['Awake', 'OnEnable', 'Start', 'Update', 'OnDisable', 'OnDestroy', 'OnApplicationQuit']) {
  Part.prototype[message] = function () {
    events.push(`${message} ${this.name}`);
  };
}

const defineTank = () =>
  definePrefab('tank', (tank) => {
    const turret = new GameObject('turret', Part);
    turret.transform.SetParent(tank.transform);
    turret.transform.localPosition = Vector3.up;
    Object.assign(tank.AddComponent(Part), { size: 3, other: turret });
    tank.tag = 'Tank';
  });

test('a prefab never wakes, whatever is done to it', () => {
  const tank = defineTank();
  tank.SetActive(false);
  tank.SetActive(true);
  tank.AddComponent(Part);
  world.run(2);
  expect([tank.activeSelf, tank.activeInHierarchy]).toEqual([true, false]);
  world.dispose();
  expect([events, isAlive(tank)]).toEqual([[], false]);
});

test('a prefab is in no scene, and no search, count or dump sees it', () => {
  const tank = defineTank();
  expect(tank.scene.IsValid()).toBe(false);
  expect([GameObject.Find('tank'), GameObject.Find('turret'), GameObject.FindWithTag('Tank')]).toEqual([
    null,
    null,
    null,
  ]);
  expect([Part, GameObject, Transform].flatMap((type) => FindObjectsOfType(type, true))).toEqual([]);
  expect([world.objectCount, world.dump().objects]).toEqual([0, []]);
});

test('its clones are active, in the scene, and have what the builder set', () => {
  const tank = Instantiate(defineTank());
  expect(events).toEqual(['Awake tank(Clone)', 'OnEnable tank(Clone)', 'Awake turret', 'OnEnable turret']);
  expect([tank.activeInHierarchy, tank.scene.IsValid(), tank.GetComponent(Part).size]).toEqual([true, true, 3]);
  expect(GameObject.FindWithTag('Tank')).toBe(tank);
  expect(tank.GetComponent(Part).other).toBe(GameObject.Find('tank(Clone)/turret'));
  expect(tank.transform.GetChild(0).localPosition).toEqual(Vector3.up);
});

test('component classes can stand in for a builder', () => {
  const crate = definePrefab('crate', Part, Part);
  expect(events).toEqual([]);
  expect(Instantiate(crate).GetComponents(Part)).toHaveLength(2);
});

test('it can be searched and edited, and an edit reaches later clones only', () => {
  const tank = defineTank();
  const early = Instantiate(tank.GetComponent(Part));
  expect(tank.GetComponentsInChildren(Part)).toHaveLength(2);
  tank.GetComponent(Part).size = 9;
  expect([early.size, Instantiate(tank.GetComponent(Part)).size]).toEqual([3, 9]);
  expect(Instantiate(tank.transform.Find('turret')).gameObject.activeInHierarchy).toBe(true);
});

test('a prefab that is switched off gives inactive clones, for a pool', () => {
  const tank = defineTank();
  tank.SetActive(false);
  expect([Instantiate(tank).activeSelf, events]).toEqual([false, []]);
});

test('a builder can nest other prefabs, and define them, without waking any', () => {
  const convoy = definePrefab('convoy', ({ transform }) => {
    const tank = defineTank();
    Instantiate(tank, transform);
    Instantiate(tank).transform.SetParent(transform);
  });
  expect([events, world.objectCount]).toEqual([[], 0]);
  expect(Instantiate(convoy).GetComponentsInChildren(Part)).toHaveLength(4);
  expect(events).toHaveLength(8);
});

test('K3 a reference to another prefab stays one, and a reference to itself becomes the clone', () => {
  const shell = definePrefab('shell');
  const gun = definePrefab('gun', (object) => {
    object.AddComponent(Part).other = [shell, object];
  });
  const clone = Instantiate(gun);
  expect(clone.GetComponent(Part).other.map((object) => [shell, clone].indexOf(object))).toEqual([0, 1]);
});

test('a prefab and a scene object cannot be parented to each other', () => {
  const [tank, field] = [defineTank(), new GameObject('field')];
  tank.transform.SetParent(field.transform);
  field.transform.SetParent(tank.transform);
  world.expectLogs(/^error: .*"tank".*"field".*prefab/, /^error: .*"field".*"tank".*prefab/);
  expect([tank.transform.parent, field.transform.parent, events]).toEqual([null, null, []]);
});

test('a builder cannot swallow a scene object either', () => {
  const field = new GameObject('field');
  definePrefab('tank', ({ transform }) => field.transform.SetParent(transform));
  world.expectLogs(/^error: .*"field".*"tank".*prefab/);
  expect(field.activeInHierarchy).toBe(true);
});

test('a builder that throws leaves nothing, and later objects are ordinary ones', () => {
  let half;
  const define = () =>
    definePrefab('broken', (object) => {
      half = object;
      throw new Error('no parts');
    });
  expect(define).toThrow('no parts');
  expect([isAlive(half), new GameObject().activeInHierarchy]).toEqual([false, true]);
});

test('an async builder is refused', () => {
  expect(() => definePrefab('late', async () => {})).toThrow(/"late".*async/);
});

test('clones outlive their prefab', () => {
  const tank = defineTank();
  const clone = Instantiate(tank);
  DestroyImmediate(tank);
  expect(clone.GetComponent(Part).other.name).toBe('turret');
  expect(() => Instantiate(tank)).toThrow(/"tank" was destroyed/);
});
