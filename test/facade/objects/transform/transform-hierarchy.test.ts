import { DestroyImmediate, GameObject, MonoBehaviour, Quaternion, Vector3 } from 'playerloop';
import { beforeEach, expect, test } from 'vitest';
import { expectNear } from '../../../math/support.js';
import { createWorld } from '../../../support/world.js';

let world;
let events;
beforeEach(() => {
  world = createWorld();
  events = [];
});

class Witness extends MonoBehaviour {
  OnBeforeTransformParentChanged() {
    events.push(`before ${this.name} in ${this.transform.root.name}`);
  }
  OnTransformParentChanged() {
    events.push(`after ${this.name} in ${this.transform.root.name}`);
  }
  OnTransformChildrenChanged() {
    events.push(`children ${this.name} ${this.transform.childCount}`);
  }
}

function create(name, parent = null) {
  const { transform } = new GameObject(name, Witness);
  transform.SetParent(parent, false);
  events.length = 0;
  return transform;
}

function parentOf(...names) {
  const parent = create('parent');
  return [parent, ...names.map((name) => create(name, parent))];
}

const childNames = (parent) => Array.from(parent, ({ name }) => name).join('');

function platformAndBox() {
  const [platform, box] = [create('platform'), create('box')];
  platform.SetPositionAndRotation(new Vector3(10, 0, 0), Quaternion.Euler(0, 90, 0));
  platform.localScale = new Vector3(2, 2, 2);
  box.SetPositionAndRotation(new Vector3(12, 0, 0), Quaternion.Euler(0, 120, 0));
  return [platform, box];
}

test.each([
  ['SetParent(p)', (child, parent) => child.SetParent(parent)],
  ['parent = p', (child, parent) => Object.assign(child, { parent })],
])('R1 %s keeps the world pose, there and back', (_, reparent) => {
  const [platform, box] = platformAndBox();
  reparent(box, platform);
  expect(box.parent).toBe(platform);
  expectNear([box.localPosition, box.localEulerAngles, box.localScale], [0, 0, 1, 0, 30, 0, 0.5, 0.5, 0.5]);
  reparent(box, null);
  expect(box.root).toBe(box);
  expectNear([box.localPosition, box.localEulerAngles, box.localScale], [12, 0, 0, 0, 120, 0, 1, 1, 1]);
});

test('R1 SetParent(p, false) keeps the local pose', () => {
  const [platform, box] = platformAndBox();
  box.SetParent(platform, false);
  expectNear([box.localPosition, box.localEulerAngles, box.localScale], [12, 0, 0, 0, 120, 0, 1, 1, 1]);
  expectNear(box.position, [10, 0, -24]);
});

test('R1 under skew, position and rotation are kept and the scale approximately', () => {
  const [platform, box] = platformAndBox();
  platform.localScale = new Vector3(1, 2, 3);
  box.SetParent(platform);
  expectNear([box.position, box.eulerAngles], [12, 0, 0, 0, 120, 0]);
  expectNear(box.lossyScale, [1, 1, 1], 0.3);
});

test('R1 a mirrored parent leaves the world matrix as it was', () => {
  const [mirror, box] = [create('mirror'), create('box')];
  mirror.localScale = new Vector3(-1, 1, 1);
  box.SetPositionAndRotation(new Vector3(3, 0, 0), Quaternion.Euler(0, 0, 30));
  const before = box.localToWorldMatrix;
  box.SetParent(mirror);
  expectNear(box.localToWorldMatrix, before);
});

test('R1 the child goes last, among roots too', () => {
  const [parent, a] = parentOf('a', 'b');
  const c = create('c');
  create('another root');
  c.SetParent(parent);
  expect(childNames(parent)).toBe('abc');
  a.SetParent(null);
  expect([childNames(parent), a.GetSiblingIndex()]).toEqual(['bc', 2]);
});

test('R1 a cycle is refused with an error, and nothing is sent', () => {
  const [top, middle] = parentOf('middle');
  const leaf = create('leaf', middle);
  for (const descendant of [top, middle, leaf]) {
    top.SetParent(descendant);
    world.expectLogs(new RegExp(`^error: .*"parent".*"${descendant.name}".*cycle`));
  }
  expect([top.parent, leaf.root.name, events]).toEqual([null, 'parent', []]);
});

test('R2 the moved tree hears before, then after, and then the old and the new parent hear', () => {
  const [from, to] = [create('from'), create('to')];
  const moved = create('moved', from);
  const a = create('a', moved);
  create('b', moved);
  create('a1', a);
  create('stays', from);
  moved.SetParent(to);
  const tree = ['moved', 'a', 'a1', 'b'];
  expect(events).toEqual([
    ...tree.map((name) => `before ${name} in from`),
    ...tree.map((name) => `after ${name} in to`),
    'children from 1',
    'children to 1',
  ]);
});

test('R2 only direct parents hear of their children, and the same parent again is no change', () => {
  const [, middle] = parentOf('middle');
  const leaf = create('leaf', middle);
  leaf.SetParent(middle);
  expect(events).toEqual([]);
  leaf.SetParent(null);
  expect(events).toEqual(['before leaf in parent', 'after leaf in leaf', 'children middle 0']);
});

test('R2 a parent hears when a child is destroyed or changes place', () => {
  const [, a, b] = parentOf('a', 'b');
  b.SetAsFirstSibling();
  DestroyImmediate(a.gameObject);
  expect(events).toEqual(['children parent 2', 'children parent 1']);
});

test('R2 a script may destroy the new parent while it is being told', () => {
  const [from, moved] = parentOf('moved');
  const to = create('to');
  class Saboteur extends MonoBehaviour {
    OnBeforeTransformParentChanged() {
      DestroyImmediate(to.gameObject);
    }
  }
  moved.gameObject.AddComponent(Saboteur);
  moved.SetParent(to);
  expect(moved.parent).toBe(from);
});

test('R3 a Transform iterates over its direct children, inactive ones too', () => {
  const [parent, a, b] = parentOf('a', 'b', 'c');
  create('grandchild', a);
  b.gameObject.SetActive(false);
  expect([childNames(parent), parent.childCount, parent.GetChild(1).name]).toEqual(['abc', 3, 'b']);
});

test('R3 it iterates by index, so that taking a child away skips the next', () => {
  const [parent] = parentOf('a', 'b', 'c', 'd');
  for (const child of parent) child.SetParent(null);
  expect(childNames(parent)).toBe('bd');
});

test('R3 IsChildOf is true of self and of every ancestor', () => {
  const [top, middle, uncle] = parentOf('middle', 'uncle');
  const leaf = create('leaf', middle);
  expect([leaf, middle, top, uncle].map((other) => leaf.IsChildOf(other))).toEqual([true, true, true, false]);
  expect([top.IsChildOf(top), top.IsChildOf(leaf)]).toEqual([true, false]);
});

test('siblings can be reordered, and an index past the end means last', () => {
  const [parent, a, b, c] = parentOf('a', 'b', 'c', 'd');
  const orders = [
    () => a.SetSiblingIndex(2),
    () => c.SetAsFirstSibling(),
    () => b.SetAsLastSibling(),
    () => c.SetSiblingIndex(99),
  ].map((edit) => {
    edit();
    return childNames(parent);
  });
  expect(orders).toEqual(['bcad', 'cbad', 'cadb', 'adbc']);
});

test('DetachChildren makes roots of all children, where they are', () => {
  const [platform, box] = platformAndBox();
  box.SetParent(platform);
  const other = create('other', platform);
  const grandchild = create('grandchild', other);
  platform.DetachChildren();
  expect([platform.childCount, box.parent, grandchild.root.name]).toEqual([0, null, 'other']);
  expectNear([box.position, other.position], [12, 0, 0, 10, 0, 0]);
});
