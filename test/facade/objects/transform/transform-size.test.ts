/* Nothing here is timed. At this size, quadratic work runs into the test's time limit, and recursion overflows. */
import { DestroyImmediate, GameObject, Instantiate, MonoBehaviour, Transform, Vector3 } from 'playerloop';
import { beforeEach, describe, expect, test } from 'vitest';
import { createWorld } from '../../../support/world.js';

const size = 100_000;

let world;
beforeEach(() => {
  world = createWorld();
});

/** Nodes that each hang, one to the right, under what `parentOf` picks among the earlier ones. */
function grow(parentOf) {
  const nodes = [new GameObject('top').transform];
  while (nodes.length <= size) {
    const { transform } = new GameObject('node');
    transform.SetParent(parentOf(nodes));
    transform.localPosition = Vector3.right;
    nodes.push(transform);
  }
  return nodes;
}

describe('under a parent of 100,000', () => {
  test('R3 children are reached by index in either direction, and can be put in a new order', () => {
    const [parent, ...children] = grow((nodes) => nodes[0]);
    const inOrder = () => children.every((child, i) => parent.GetChild(i) === child && child.GetSiblingIndex() === i);
    expect(inOrder()).toBe(true);
    expect(children.findLast((child, i) => parent.GetChild(i) !== child)).toBeUndefined();
    for (const child of children) child.SetAsFirstSibling();
    children.reverse();
    expect(inOrder()).toBe(true);
    children.sort((a, b) => (a.GetInstanceID() % 101) - (b.GetInstanceID() % 101));
    for (const [i, child] of children.entries()) child.SetSiblingIndex(i);
    expect([...parent].every((child, i) => child === children[i])).toBe(true);
  });

  test('the usual loops empty it', () => {
    const [parent] = grow((nodes) => nodes[0]);
    for (let i = size - 1; i >= 0; i -= 2) DestroyImmediate(parent.GetChild(i).gameObject);
    while (parent.childCount > size / 4) DestroyImmediate(parent.GetChild(0).gameObject);
    parent.DetachChildren();
    expect([parent.childCount, world.objectCount]).toEqual([0, 1 + size / 4]);
  });
});

describe('in a chain 100,000 deep', () => {
  test('R4 R6 every pose can be read and moved, and a change reaches the end', () => {
    const chain = grow((nodes) => nodes.at(-1));
    chain[0].Translate(0, 1, 0);
    expect(chain.every(({ position }, depth) => position.x === depth && position.y === 1)).toBe(true);
    for (const node of chain) node.Translate(0, 0, 1);
    expect(chain[size].position).toEqual(new Vector3(size, 1, size + 1));
    chain[size].hasChanged = false;
    expect([chain[size - 1].hasChanged, chain[size].hasChanged]).toEqual([true, false]);
    chain[0].Translate(0, 1, 0);
    expect(chain[size].hasChanged).toBe(true);
  });

  test('G3 G4 M3 K1 searches, messages, copying and hashing go all the way', () => {
    class Ear extends MonoBehaviour {
      heard = 0;
      Hear() {
        this.heard++;
      }
    }
    const chain = grow((nodes) => nodes.at(-1));
    const [top, bottom] = [chain[0], chain[size]];
    const ears = [top, bottom].map((node) => node.gameObject.AddComponent(Ear));
    top.BroadcastMessage('Hear');
    bottom.SendMessageUpwards('Hear');
    expect(ears.map(({ heard }) => heard)).toEqual([2, 2]);
    expect([bottom.root === top, bottom.IsChildOf(top)]).toEqual([true, true]);
    expect(bottom.GetComponentsInParent(Transform).length).toBe(size + 1);
    expect(GameObject.Find(`/top${'/node'.repeat(size)}`)).toBe(bottom.gameObject);
    const before = world.stateHash();
    const copy = Instantiate(top);
    expect(copy.GetComponentsInChildren(Ear)[1].transform.position.x).toBe(size);
    DestroyImmediate(copy.gameObject);
    expect(world.stateHash()).toBe(before);
  });
});
