import {
  AnimationCurve,
  Bounds,
  Color,
  DestroyImmediate,
  f32,
  GameObject,
  Gradient,
  GradientAlphaKey,
  GradientColorKey,
  Instantiate,
  isAlive,
  MonoBehaviour,
  RandomStream,
  ref,
  ScriptableObject,
  Vector3,
  vec3,
  WaitForSeconds,
} from 'playerloop';
import { beforeEach, expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

let world;
beforeEach(() => {
  world = createWorld();
});

class Holder extends MonoBehaviour {
  value = null;
}

const holder = (type = Holder) => new GameObject('holder').AddComponent(type);
const copyOfValue = (value) => Instantiate(Object.assign(holder(), { value })).value;

/** An object, its child and that child's parts, in an order that a copy shares. */
function handlesOf(root) {
  const child = root.transform.GetChild(0);
  return [root, root.gameObject, root.transform, child, child.gameObject, ...child.GetComponents(Holder)];
}

function family(type = Holder) {
  const root = holder(type);
  new GameObject('child', Holder, Holder).transform.SetParent(root.transform);
  return root;
}

const ids = (handles) => Array.from(handles, (handle) => handle.GetInstanceID());

test('K3 references into the subtree point to the copies, wherever they are kept', () => {
  class Slot {
    items = [];
  }
  const root = family();
  const handles = handlesOf(root);
  root.value = {
    nested: [[{ slot: Object.assign(new Slot(), { items: handles }) }]],
    set: new Set(handles),
    map: new Map(handles.map((handle) => [handle, handle])),
  };
  const copy = Instantiate(root);
  const { nested, set, map } = copy.value;
  for (const kept of [nested[0][0].slot.items, set, map.keys(), map.values()]) {
    expect(ids(kept)).toEqual(ids(handlesOf(copy)));
  }
  expect(ids(root.value.set)).toEqual(ids(handles));
});

test('K3 references in a large subtree point to the copies, forwards and backwards', () => {
  const root = holder();
  const ring = Array.from({ length: 50 }, () => holder());
  for (const [i, link] of ring.entries()) {
    link.transform.SetParent(root.transform);
    link.value = [ring.at(i - 1), ring[(i + 1) % 50]];
  }
  const copies = Instantiate(root).GetComponentsInChildren(Holder).slice(1);
  expect(copies.map(({ value }) => value.map((link) => copies.indexOf(link)))).toEqual(
    copies.map((_, i) => [(i + 49) % 50, (i + 1) % 50]),
  );
});

test('K3 references to anything else stay shared', () => {
  class Settings extends ScriptableObject {}
  const root = family();
  const [child, sibling] = [root.transform.GetChild(0).GetComponent(Holder), holder()];
  const dead = new GameObject();
  DestroyImmediate(dead);
  child.value = [root, root.transform, sibling, ScriptableObject.CreateInstance(Settings), dead, world, Holder];
  const copy = Instantiate(child);
  expect(copy.value.map((value) => child.value.indexOf(value))).toEqual([0, 1, 2, 3, 4, 5, 6]);
  expect(isAlive(copy.value[4])).toBe(false);
});

test('K3 K4 column fields are copied, and their references remapped', () => {
  class Turret extends MonoBehaviour.with({ range: f32(1), aim: vec3(), barrel: ref(Holder), target: ref() }) {}
  const turret = family(Turret);
  const target = new GameObject();
  Object.assign(turret, { range: 7, aim: new Vector3(1, 2, 3), barrel: handlesOf(turret).at(-1), target });
  const copy = Instantiate(turret);
  turret.range = 0;
  expect([copy.range, copy.aim]).toEqual([7, new Vector3(1, 2, 3)]);
  expect(copy.barrel).toBe(handlesOf(copy).at(-1));
  expect(copy.target).toBe(target);
});

test.each([7, Number.NaN, 'text', false, 10n, undefined])('K4 %s is copied', (value) => {
  expect(copyOfValue(value)).toBe(value);
});

class Stats {
  level = 1;
  home = Vector3.one;
}

class Item {
  constructor(label) {
    this.label = label.toUpperCase();
  }
}

test.each([
  ['a struct', () => new Vector3(1, 2, 3), (value) => value.Set(0, 0, 0)],
  ['a struct of structs', () => new Bounds(Vector3.one, Vector3.one), (value) => value.Expand(4)],
  ['an array', () => [[1], new Vector3(1, 2, 3)], (value) => [value[0].push(2), value[1].Set(0, 0, 0)]],
  ['a typed array', () => new Float32Array([1, 2]), (value) => value.fill(0)],
  ['a plain object', () => ({ inner: { count: 1 } }), (value) => value.inner.count++],
  ['an instance', () => Object.assign(new Stats(), { level: 9 }), (value) => value.home.Set(0, 0, 0)],
  ['an instance with constructor arguments', () => new Item('axe'), (value) => Object.assign(value, { label: '' })],
  ['a Map', () => new Map([['key', [1]]]), (value) => value.get('key').pop()],
  ['a Set', () => new Set([1, 2]), (value) => value.clear()],
  ['a Date', () => new Date(5), (value) => value.setTime(0)],
])('K4 %s is copied by value, and keeps its class', (_, make, change) => {
  const original = make();
  const copy = copyOfValue(original);
  change(original);
  expect(copy).toStrictEqual(make());
});

test('K4 curves, gradients and random streams are copied with what they hold', () => {
  const gradient = new Gradient();
  gradient.SetKeys([new GradientColorKey(Color.red, 0)], [new GradientAlphaKey(1, 0)]);
  const [curve, stream] = [AnimationCurve.Linear(0, 0, 1, 10), new RandomStream(5)];
  const [curveCopy, gradientCopy, streamCopy] = copyOfValue([curve, gradient, stream]);
  curve.RemoveKey(1);
  expect([curveCopy.Evaluate(0.5), gradientCopy.Evaluate(0.5)]).toEqual([5, Color.red]);
  expect(streamCopy.value).toBe(stream.value);
});

test('K4 functions and coroutines are not serialized, so they keep their initializers', () => {
  class Worker extends MonoBehaviour {
    job = null;
    callback = null;
    pause = new WaitForSeconds(1);
    self = () => this;
    *Work() {
      yield this.pause;
    }
  }
  const worker = holder(Worker);
  worker.job = worker.StartCoroutine(worker.Work());
  worker.callback = () => {};
  const copy = Instantiate(worker);
  expect([copy.job, copy.callback, copy.pause instanceof WaitForSeconds]).toEqual([null, null, true]);
  expect(copy.self()).toBe(copy);
});

test('K4 by default every own enumerable field counts, and #private ones do not', () => {
  class Secretive extends MonoBehaviour {
    #count = 0;
    id = 0;
    next = null;
    count() {
      return ++this.#count;
    }
  }
  const original = Object.assign(holder(Secretive), { id: 4, next: 'n', added: 'later', $price: 3 });
  Object.defineProperty(original, 'hidden', { value: 1, enumerable: false });
  original.count();
  const copy = Instantiate(original);
  expect([copy.id, copy.next, copy.added, copy.$price, copy.hidden]).toEqual([4, 'n', 'later', 3, undefined]);
  expect(copy.count()).toBe(1);
  expect(copy.transform).not.toBe(original.transform);
});

test("K4 serializedFields lists them instead, with a base class's, also in nested data", () => {
  class Purse {
    static serializedFields = ['gold'];
    gold = 0;
    cache = 0;
  }
  class Unit extends MonoBehaviour {
    static serializedFields = ['health'];
    health = 1;
    timer = 1;
  }
  class Merchant extends Unit {
    static serializedFields = ['purse'];
    purse = new Purse();
    mood = 1;
  }
  const original = Object.assign(holder(Merchant), { health: 2, timer: 2, mood: 2 });
  Object.assign(original.purse, { gold: 2, cache: 2 });
  const { health, timer, mood, purse } = Instantiate(original);
  expect([health, timer, mood, purse.gold, purse.cache]).toEqual([2, 1, 1, 2, 0]);
});

test('K4 serializedFields may name an accessor, which stands for a private field', () => {
  class Safe extends MonoBehaviour {
    static serializedFields = ['codes'];
    #codes = [];
    get codes() {
      return this.#codes;
    }
    set codes(codes) {
      this.#codes = [...codes];
    }
  }
  expect(Instantiate(Object.assign(holder(Safe), { codes: [1, 2] })).codes).toEqual([1, 2]);
});

test('K4 a cycle does not hang, and what was shared is shared among the copies', () => {
  const node = { links: [] };
  node.links.push(node, new Map([[node, node.links]]));
  const copy = copyOfValue(node);
  expect(copy).not.toBe(node);
  expect(copy.links[0]).toBe(copy);
  expect(copy.links[1].get(copy)).toBe(copy.links);
});

test('K4 a linked list of 100,000 does not overflow the stack', () => {
  let list = null;
  for (let i = 0; i < 100_000; i++) list = { next: list };
  let length = 0;
  for (let node = copyOfValue(list); node; node = node.next) length++;
  expect(length).toBe(100_000);
});
