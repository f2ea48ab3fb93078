import {
  Destroy,
  DestroyImmediate,
  GameObject,
  Instantiate,
  isAlive,
  MissingReferenceException,
  MonoBehaviour,
  Quaternion,
  Time,
  Transform,
  Vector2,
  Vector3,
} from 'playerloop';
import { beforeEach, expect, test } from 'vitest';
import { expectNear } from '../../math/support.js';
import { createWorld } from '../../support/world.js';

let world;
let events;
beforeEach(() => {
  world = createWorld();
  events = [];
});

class Part extends MonoBehaviour {
  size = 1;
  Awake() {
    events.push(`Awake ${this.name}`);
  }
  OnEnable() {
    events.push(`OnEnable ${this.name}`);
  }
  Start() {
    events.push(`Start ${this.name}`);
  }
}

function part(name, parent?) {
  const object = new GameObject(name, Part);
  object.transform.SetParent(parent?.transform ?? null);
  events.length = 0;
  return object;
}

const outline = (object) =>
  object.GetComponentsInChildren(Transform, true).map(({ name, childCount }) => `${name} ${childCount}`);

const localPose = ({ transform }) => [transform.localPosition, transform.localEulerAngles, transform.localScale];

/** At (10, 0, 0), facing +X, and twice the size. */
function platform() {
  const { transform } = new GameObject('platform');
  transform.SetPositionAndRotation(new Vector3(10, 0, 0), Quaternion.Euler(0, 90, 0));
  transform.localScale = new Vector3(2, 2, 2);
  return transform;
}

test('K1 the subtree is copied in order, and only the root\'s name gains "(Clone)"', () => {
  const car = part('car', part('garage'));
  part('bolt', part('wheel', car));
  part('door', car);
  const copy = Instantiate(car);
  expect(outline(copy)).toEqual(['car(Clone) 2', 'wheel 1', 'bolt 0', 'door 0']);
  expect(outline(car)).toEqual(['car 2', 'wheel 1', 'bolt 0', 'door 0']);
  expect([copy.transform.parent, Instantiate(copy).name]).toEqual([null, 'car(Clone)(Clone)']);
});

test('K1 tags, layers, activeSelf and enabled are copied', () => {
  const car = Object.assign(part('car'), { tag: 'Car', layer: 3 });
  Object.assign(part('door', car), { tag: 'Door', layer: 4 }).SetActive(false);
  car.GetComponent(Part).enabled = false;
  const parts = Instantiate(car).GetComponentsInChildren(Part, true);
  expect(parts.map(({ tag, enabled, gameObject }) => [tag, gameObject.layer, gameObject.activeSelf, enabled])).toEqual([
    ['Car', 3, true, false],
    ['Door', 4, false, true],
  ]);
  expect(events).toEqual(['Awake car(Clone)']);
});

test('K1 given a component, it copies the whole object and returns the matching component', () => {
  const car = part('car');
  const second = Object.assign(car.AddComponent(Part), { size: 2 });
  const copy = Instantiate(second);
  expect(copy.GetComponents(Part).indexOf(copy)).toBe(1);
  expect([copy.size, copy.name]).toEqual([2, 'car(Clone)']);
  const transform = Instantiate(car.transform);
  expect([transform instanceof Transform, transform.name]).toEqual([true, 'car(Clone)']);
});

test('K1 Awake and OnEnable run before it returns, and Start later', () => {
  const car = part('car');
  part('wheel', car);
  world.run();
  events.length = 0;
  Instantiate(car);
  expect(events.splice(0)).toEqual(['Awake car(Clone)', 'OnEnable car(Clone)', 'Awake wheel', 'OnEnable wheel']);
  world.run();
  expect(events).toEqual(['Start car(Clone)', 'Start wheel']);
});

test('K1 in Awake the fields, the pose, the parent and the children are already set', () => {
  class Probe extends MonoBehaviour {
    Awake() {
      const { position, parent } = this.transform;
      events.push([this.GetComponentInChildren(Part)?.size, position.y, parent?.name]);
    }
  }
  const car = new GameObject('car', Probe);
  part('wheel', car).GetComponent(Part).size = 5;
  Instantiate(car, new Vector3(0, 8, 0), Quaternion.identity, platform());
  expect(events[0]).toEqual([5, 8, 'platform']);
});

test('K1 an inactive original gives an inactive clone, which wakes when it is activated', () => {
  const car = part('car');
  car.SetActive(false);
  const copy = Instantiate(car);
  expect([copy.activeSelf, events]).toEqual([false, []]);
  copy.SetActive(true);
  expect(events).toEqual(['Awake car(Clone)', 'OnEnable car(Clone)']);
});

test("K1 the new parent decides whether the clone is active, and not the original's", () => {
  const garage = part('garage');
  const car = part('car', garage);
  garage.SetActive(false);
  expect([Instantiate(car, garage.transform).activeInHierarchy, events]).toEqual([false, []]);
  expect(Instantiate(car).activeInHierarchy).toBe(true);
});

test('K1 an object can be copied into its own subtree', () => {
  const car = part('car');
  Instantiate(car, part('wheel', car).transform);
  expect(outline(car)).toEqual(['car 1', 'wheel 1', 'car(Clone) 1', 'wheel 0']);
});

test('K1 required components are copied, and not added again', () => {
  class Motor extends MonoBehaviour {
    static requireComponent = [Part];
  }
  expect(Instantiate(new GameObject('car', Motor)).GetComponents(MonoBehaviour)).toHaveLength(2);
});

test('K1 coroutines, invokes and a timed Destroy stay with the original', () => {
  class Busy extends MonoBehaviour {
    *Work() {
      yield;
      events.push(`Work ${this.name}`);
    }
  }
  const original = new GameObject('busy').AddComponent(Busy);
  original.StartCoroutine('Work');
  original.Invoke('Work', 10);
  Destroy(original.gameObject, 0.1);
  const copy = Instantiate(original);
  world.run(10);
  expect([events, copy.IsInvoking(), isAlive(original)]).toEqual([['Work busy'], false, false]);
});

test('K1 an object of another world is refused, and that world can copy it itself', () => {
  class Clock extends MonoBehaviour {
    Awake() {
      this.wokeIn = Time.frameCount;
    }
  }
  const original = new GameObject().AddComponent(Clock);
  world.run(3);
  const other = createWorld();
  expect(() => Instantiate(original)).toThrow(/Clock on .* belongs to another world.*world\.use/);
  expect([world.objectCount, other.objectCount]).toEqual([1, 0]);
  expect(world.use(() => Instantiate(original)).wokeIn).toBe(3);
  world.spawn(original.gameObject, 2);
  expect([world.objectCount, other.objectCount]).toEqual([4, 0]);
});

test('K1 a clone that destroys itself in Awake is returned, destroyed', () => {
  class Unique extends MonoBehaviour {
    Awake() {
      if (this.name.endsWith('(Clone)')) DestroyImmediate(this.gameObject);
    }
  }
  const copy = Instantiate(new GameObject().AddComponent(Unique), platform());
  expect([copy instanceof Unique, isAlive(copy), world.objectCount]).toEqual([true, false, 2]);
});

test('K1 a constructor that throws leaves nothing behind', () => {
  let made = 0;
  class Once extends MonoBehaviour {
    constructor() {
      super();
      if (made++ > 0) throw new Error('only once');
    }
  }
  const car = part('car');
  part('wheel', car).AddComponent(Once);
  expect(() => Instantiate(car)).toThrow('only once');
  expect([world.objectCount, events]).toEqual([2, []]);
});

function posed(parent = null) {
  const { transform } = new GameObject('posed');
  transform.SetParent(parent);
  transform.SetLocalPositionAndRotation(new Vector3(0, 0, 1), Quaternion.Euler(0, 30, 0));
  transform.localScale = new Vector3(3, 3, 3);
  return transform.gameObject;
}

test('K2 with a parent alone the local pose is kept, and the clone goes last', () => {
  const parent = platform();
  posed(parent);
  for (const [index, rest] of [[], [false]].entries()) {
    const copy = Instantiate(posed(), parent, ...rest);
    expectNear(localPose(copy), [0, 0, 1, 0, 30, 0, 3, 3, 3]);
    expect(parent.GetChild(index + 1)).toBe(copy.transform);
  }
});

test('K2 with true, the world pose is kept', () => {
  const copy = Instantiate(posed(), platform(), true);
  expectNear(localPose(copy), [-0.5, 0, -5, 0, 300, 0, 1.5, 1.5, 1.5], 1e-3);
});

test('K2 a given position and rotation are in world space, and the local scale is kept', () => {
  const pose = [new Vector3(12, 0, 0), Quaternion.Euler(0, 100, 0)];
  expectNear(localPose(Instantiate(posed(platform()), ...pose)), [12, 0, 0, 0, 100, 0, 3, 3, 3]);
  expectNear(localPose(Instantiate(posed(), ...pose, platform())), [0, 0, 1, 0, 10, 0, 3, 3, 3]);
  expectNear(Instantiate(posed(), new Vector2(4, 5), Quaternion.identity, null).transform.position, [4, 5, 0]);
});

test.each([
  [null, /null/],
  [undefined, /undefined/],
])('K5 Instantiate of %s throws', (original, message) => {
  expect(() => Instantiate(original)).toThrow(message);
});

test('K5 Instantiate of a destroyed object or component throws', () => {
  const car = part('car');
  const originals = [car, car.transform, car.GetComponent(Part)];
  DestroyImmediate(car);
  for (const original of originals) expect(() => Instantiate(original)).toThrow(MissingReferenceException);
  expect(world.objectCount).toBe(0);
});
