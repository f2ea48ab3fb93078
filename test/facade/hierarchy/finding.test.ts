import {
  Destroy,
  DestroyImmediate,
  DontDestroyOnLoad,
  defineInterface,
  EngineObject,
  FindAnyObjectByType,
  FindFirstObjectByType,
  FindObjectOfType,
  FindObjectsByType,
  FindObjectsInactive,
  FindObjectsOfType,
  FindObjectsSortMode,
  GameObject,
  Instantiate,
  isAlive,
  LayerMask,
  MonoBehaviour,
  RandomStream,
  Transform,
} from 'playerloop';
import { beforeEach, describe, expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

let world;
beforeEach(() => {
  world = createWorld();
});

const IHostile = defineInterface('IHostile');
class Enemy extends MonoBehaviour {
  static interfaces = [IHostile];
}
class Boss extends Enemy {}

const names = (found) => found.map(({ name }) => name);

/** Makes a new chain of objects from "a/b/c", and gives the last. */
function chain(path, parent = null) {
  return path.split('/').reduce((above, name) => {
    const object = new GameObject(name);
    object.transform.SetParent(above?.transform ?? null);
    return object;
  }, parent);
}

describe('by name', () => {
  test('G5 GameObject.Find sees active objects only, at any depth', () => {
    const hand = chain('body/arm/hand');
    expect(GameObject.Find('hand')).toBe(hand);
    expect([GameObject.Find('Hand'), GameObject.Find('')]).toEqual([null, null]);
    GameObject.Find('arm').SetActive(false);
    expect(['arm', 'hand', 'body/arm', '/body/arm/hand'].map(GameObject.Find)).toEqual([null, null, null, null]);
    const other = new GameObject('hand');
    expect(GameObject.Find('hand')).toBe(other);
  });

  test('G5 a path may start anywhere, or with a slash at a root', () => {
    const hand = chain('body/arm/hand');
    for (const path of ['arm/hand', 'body/arm/hand', '/body/arm/hand']) expect(GameObject.Find(path)).toBe(hand);
    for (const path of ['body/hand', '/arm/hand', '/hand', 'hand/finger']) expect(GameObject.Find(path)).toBeNull();
  });

  test('G5 a path tries each object of a shared name', () => {
    const body = chain('body/arm').transform.root.gameObject;
    chain('body/leg');
    const hand = chain('arm/hand', body);
    const tail = chain('body/tail');
    expect(GameObject.Find('body/arm/hand')).toBe(hand);
    expect(body.transform.Find('arm/hand')).toBe(hand.transform);
    expect(GameObject.Find('body/tail')).toBe(tail);
  });

  test('G5 Find follows renaming, copying and destruction', () => {
    const object = new GameObject('old');
    expect(GameObject.Find('old')).toBe(object);
    object.transform.name = 'new';
    const copy = Instantiate(object);
    expect(GameObject.Find('old')).toBeNull();
    expect(GameObject.Find('new(Clone)')).toBe(copy);
    Destroy(object);
    expect(GameObject.Find('new')).toBe(object);
    world.run();
    expect(GameObject.Find('new')).toBeNull();
  });

  test('G5 Transform.Find sees inactive children, takes paths, and does not search deeper by itself', () => {
    const hand = chain('body/arm/hand').transform;
    const { root: body, parent: arm } = hand;
    arm.gameObject.SetActive(false);
    expect(body.Find('arm')).toBe(arm);
    expect(body.Find('arm/hand')).toBe(hand);
    expect([body.Find('hand'), body.Find('body')]).toEqual([null, null]);
  });
});

describe('by tag', () => {
  const tagged = (name, tag) => Object.assign(new GameObject(name), { tag });

  test('G6 any tag can be given, and a component shares it', () => {
    const enemy = new GameObject().AddComponent(Enemy);
    expect([enemy.tag, enemy.CompareTag('Untagged')]).toEqual(['Untagged', true]);
    enemy.tag = 'Never Declared';
    expect([enemy.gameObject.tag, enemy.gameObject.CompareTag('Never Declared')]).toEqual(['Never Declared', true]);
    expect(enemy.CompareTag('never declared')).toBe(false);
    expect(GameObject.FindWithTag('Never Declared')).toBe(enemy.gameObject);
  });

  test('G6 a tag that nobody has finds nothing', () => {
    expect([GameObject.FindWithTag('Ghost'), GameObject.FindGameObjectsWithTag('Ghost')]).toEqual([null, []]);
  });

  test('G6 the search sees active objects only', () => {
    const [a, b] = [tagged('a', 'Enemy'), tagged('b', 'Enemy'), tagged('c', 'Friend')];
    const squad = new GameObject();
    a.transform.SetParent(squad.transform);
    squad.SetActive(false);
    expect(names(GameObject.FindGameObjectsWithTag('Enemy'))).toEqual(['b']);
    expect(GameObject.FindGameObjectWithTag('Enemy')).toBe(b);
    squad.SetActive(true);
    expect(names(GameObject.FindGameObjectsWithTag('Enemy')).sort()).toEqual(['a', 'b']);
  });

  test('G6 the index answers 100,000 searches among 100,000 objects', () => {
    for (let i = 0; i < 100_000; i++) tagged('tree', 'Tree');
    const player = tagged('player', 'Player');
    let found = 0;
    for (let i = 0; i < 100_000; i++) if (GameObject.FindWithTag('Player') === player) found++;
    expect(found).toBe(100_000);
  });
});

describe('by type', () => {
  const { Include, Exclude } = FindObjectsInactive;
  const { None, InstanceID } = FindObjectsSortMode;

  function cast() {
    new GameObject('hidden', Enemy).SetActive(false);
    new GameObject('disabled').AddComponent(Enemy).enabled = false;
    new GameObject('boss', Boss);
    new GameObject('bystander');
  }

  test.each([Enemy, IHostile])('G7 disabled scripts are found, and inactive objects only if asked (%#)', (type) => {
    cast();
    for (const options of [[], [None], [Exclude, None]]) {
      expect(names(FindObjectsByType(type, ...options)).sort()).toEqual(['boss', 'disabled']);
    }
    expect(names(FindObjectsByType(type, Include, InstanceID))).toEqual(['hidden', 'disabled', 'boss']);
    expect(names(FindObjectsOfType(type))).toEqual(['disabled', 'boss']);
    expect(FindObjectsOfType(type, true)).toHaveLength(3);
    expect(names([FindFirstObjectByType(type), FindObjectOfType(type)])).toEqual(['disabled', 'disabled']);
    expect(names([FindFirstObjectByType(type, Include), FindObjectOfType(type, true)])).toEqual(['hidden', 'hidden']);
    expect(['disabled', 'boss']).toContain(FindAnyObjectByType(type).name);
  });

  test('G7 with no match the answer is null or empty', () => {
    const boss = new GameObject().AddComponent(Boss);
    boss.gameObject.SetActive(false);
    expect([FindAnyObjectByType(Boss), FindFirstObjectByType(Boss), FindObjectsByType(Boss)]).toEqual([null, null, []]);
    expect(FindAnyObjectByType(Boss, Include)).toBe(boss);
  });

  test('G7 GameObject, Transform and EngineObject can be searched for, and each script of an object counts', () => {
    DontDestroyOnLoad(new GameObject('twins', Enemy, Boss));
    const types = [GameObject, Transform, Enemy, MonoBehaviour, EngineObject];
    expect(types.map((type) => FindObjectsByType(type).length)).toEqual([1, 1, 2, 2, 4]);
  });

  test('G7 each of 50,000 new scripts can look for one of its kind', () => {
    class Follower extends MonoBehaviour {
      Awake() {
        this.leader = FindAnyObjectByType(Follower);
      }
    }
    const followers = Array.from({ length: 50_000 }, () => new GameObject().AddComponent(Follower));
    expect(followers.every(({ leader }) => leader instanceof Follower)).toBe(true);
  });

  test('G7 a script finds itself in Awake, and only things of its own world', () => {
    class Singleton extends MonoBehaviour {
      Awake() {
        this.seen = FindObjectsByType(Singleton).length;
      }
    }
    const first = new GameObject().AddComponent(Singleton);
    createWorld();
    expect(new GameObject().AddComponent(Singleton).seen).toBe(1);
    expect([first.seen, world.use(() => Instantiate(first)).seen]).toEqual([1, 2]);
  });
});

test('G5 G6 G7 the indexes agree with a scan of all objects under random edits', () => {
  const random = new RandomStream(7);
  const pick = (items) => items[random.RangeInt(0, items.length)];
  const ids = (found) => found.map((object) => object.GetInstanceID()).sort((a, b) => a - b);
  const labels = ['a', 'b', 'c'];
  let objects = [];
  const edits = [
    () => objects.push(new GameObject(pick(labels), pick([Enemy, Boss]))),
    (object) => Object.assign(object, { name: pick(labels) }),
    (object) => Object.assign(object, { tag: pick([...labels, 'Untagged']) }),
    (object) => object.SetActive(random.value < 0.6),
    (object) => object.AddComponent(pick([Enemy, Boss])),
    (object) => DestroyImmediate(object.GetComponent(Enemy)),
    (object) => DestroyImmediate(object),
    (object) => objects.push(...Instantiate(object).GetComponentsInChildren(Transform, true)),
    (object, other) => other.transform.IsChildOf(object.transform) || object.transform.SetParent(other.transform),
  ];
  for (let step = 0; step < 1500; step++) {
    while (objects.length < 5) edits[0]();
    pick(objects.length < 60 ? edits : edits.slice(1, 7))(pick(objects), pick(objects));
    objects = objects.filter(isAlive).map((object) => object.gameObject);
    const active = objects.filter((object) => object.activeInHierarchy);
    const label = pick(labels);
    expect(ids(GameObject.FindGameObjectsWithTag(label))).toEqual(ids(active.filter(({ tag }) => tag === label)));
    expect(GameObject.Find(label)?.name).toBe(active.find(({ name }) => name === label)?.name);
    const type = pick([Enemy, Boss, IHostile]);
    expect(ids(FindObjectsByType(type))).toEqual(ids(active.flatMap((object) => object.GetComponents(type))));
    expect(ids(FindObjectsOfType(type, true))).toEqual(ids(objects.flatMap((object) => object.GetComponents(type))));
  }
});

describe('layers', () => {
  test("a layer starts at 0, is not passed to children, and does not outlive its object's row", () => {
    const child = chain('parent/child');
    const parent = child.transform.parent.gameObject;
    parent.layer = 31;
    expect([parent.layer, child.layer]).toEqual([31, 0]);
    DestroyImmediate(parent);
    expect([new GameObject().layer, new GameObject().layer]).toEqual([0, 0]);
  });

  test("each world has its own layer names, Unity's by default", () => {
    expect([LayerMask.NameToLayer('Water'), LayerMask.LayerToName(5)]).toEqual([4, 'UI']);
    createWorld({ layers: ['Default', 'Prey', 'Wolves'] });
    expect([LayerMask.GetMask('Prey', 'Wolves'), LayerMask.NameToLayer('Water')]).toEqual([6, -1]);
    expect(world.use(() => LayerMask.NameToLayer('Prey'))).toBe(-1);
  });
});
