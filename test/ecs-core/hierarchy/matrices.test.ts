import { DestroyImmediate, definePrefab, GameObject, Instantiate, Quaternion, Transform, Vector3 } from 'playerloop';
import { describe, expect, test } from 'vitest';
import { createWorld } from '../../support/world.js';

const matrixIn = (matrices, entity) =>
  Array.from(matrices.subarray(entity * 16, entity * 16 + 16), (x: number) => x + 0);
const matrixOf = (world, object) => matrixIn(world.matrices(), object.entity);
const positionOf = (world, object) => matrixOf(world, object).slice(12, 15);

function child(parent, x = 0) {
  const object = new GameObject();
  object.transform.SetParent(parent?.transform ?? null, false);
  object.transform.localPosition = new Vector3(x, 0, 0);
  return object;
}

/** Adds a system that runs `work` in the next step only. */
function inSystem(world, work) {
  world.addSystem({ name: 'once', query: { transform: Transform }, run: work });
  world.run();
  world.removeSystem('once');
}

describe('world matrices', () => {
  test('are 16 floats for each entity id, column by column', () => {
    const world = createWorld();
    const parent = child(null, 10);
    parent.transform.localRotation = Quaternion.Euler(0, 90, 0);
    parent.transform.localScale = new Vector3(2, 3, 4);
    const expected = [0, 0, -2, 0, 0, 3, 0, 0, 4, 0, 0, 0, 10, 0, -2, 1];
    expect(matrixOf(world, child(parent, 1))).toEqual(expected.map((value) => expect.closeTo(value, 5)));
  });

  test('cover inactive objects, spawned rows and copies', () => {
    const world = createWorld();
    world.updateMatrices();
    const inactive = child(child(null, 1), 2);
    inactive.SetActive(false);
    const prefab = definePrefab('dot', (dot) => {
      dot.transform.localPosition = new Vector3(7, 0, 0);
    });
    const spawned = world.spawn(prefab, 3);
    expect(positionOf(world, inactive)).toEqual([3, 0, 0]);
    expect(Array.from(spawned, (entity) => world.matrices()[entity * 16 + 12])).toEqual([7, 7, 7]);
    expect(positionOf(world, Instantiate(prefab, inactive.transform))).toEqual([10, 0, 0]);
  });

  test('are recomputed only in and below what changed', () => {
    const world = createWorld();
    const root = child(null, 1);
    const [moved, sibling] = [child(root, 1), child(root, 1)];
    const objects = [root, moved, child(moved, 1), sibling, child(sibling, 1), child(null, 1)];
    const recomputedBy = (change) => {
      // The bottom row's first cell is 0 in every matrix that is computed, and feeds only that row of the children.
      const matrices = world.matrices();
      for (const { entity } of objects) matrices[entity * 16 + 3] = entity;
      change();
      world.updateMatrices();
      return objects.map(({ entity }) => matrices[entity * 16 + 3] !== entity);
    };
    const subtree = [false, true, true, false, false, false];
    expect(recomputedBy(() => moved.transform.Translate(1, 0, 0))).toEqual(subtree);
    expect(recomputedBy(() => world.run())).not.toContain(true);
    expect(recomputedBy(() => inSystem(world, ({ transform }) => transform.localPosition.y[moved.entity]++))).toEqual(
      subtree,
    );
    expect(recomputedBy(() => inSystem(world, () => {}))).not.toContain(true);
  });

  test('follow a change of parent while the same objects keep moving', () => {
    const world = createWorld();
    const [left, right] = [child(null), child(null, 100)];
    const leaf = child(left, 1);
    const moveAll = () => {
      for (const { transform } of [left, right, leaf]) transform.Translate(1, 0, 0);
    };
    world.updateMatrices();
    moveAll();
    expect(positionOf(world, leaf)).toEqual([3, 0, 0]);
    moveAll();
    leaf.transform.SetParent(right.transform, false);
    expect(positionOf(world, leaf)).toEqual([105, 0, 0]);
  });

  test('are zero for a destroyed object or a bare entity, and fresh when the row is reused', () => {
    const world = createWorld();
    const doomed = child(child(null, 5), 1);
    const { entity } = doomed;
    world.updateMatrices();
    DestroyImmediate(doomed);
    expect(matrixIn(world.matrices(), entity)).toEqual(Array(16).fill(0));
    expect(world.createEntity()).toBe(entity);
    expect(matrixIn(world.matrices(), entity)).toEqual(Array(16).fill(0));
    expect(matrixOf(world, world.gameObjectOf(entity))).toEqual([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]);
  });

  test('move to a new array when the world has grown, and the old one reads NaN', () => {
    const world = createWorld();
    const first = child(child(null, 1), 2);
    const before = world.matrices();
    expect(world.matrices()).toBe(before);
    const others = Array.from({ length: 1000 }, (_, i) => child(first, i));
    expect(others.map((object) => positionOf(world, object)[0])).toEqual(others.map((_, i) => 3 + i));
    expect(before[first.entity * 16]).toBeNaN();
  });

  test.each(['first', 'last'])('O10 are right down a chain of 50,000 whose root was made %s', (order) => {
    const world = createWorld();
    const chain = Array.from({ length: 50_000 }, () => child(null, 1));
    if (order === 'last') chain.reverse();
    for (let i = chain.length - 1; i > 0; i--) chain[i].transform.SetParent(chain[i - 1].transform, false);
    expect(positionOf(world, chain.at(-1))).toEqual([50_000, 0, 0]);
    chain[0].transform.localPosition = new Vector3(2, 0, 0);
    expect(positionOf(world, chain.at(-1))).toEqual([50_001, 0, 0]);
  });

  test('confine a NaN to its subtree, and recover from it', () => {
    const world = createWorld();
    const [sick, well] = [child(null, 1), child(null, 1)];
    const below = child(sick, 1);
    const { x } = world.columns(Transform).localPosition;
    x[sick.entity] = Number.NaN;
    expect([positionOf(world, below)[0], positionOf(world, well)[0]]).toEqual([Number.NaN, 1]);
    x[sick.entity] = 2;
    expect(positionOf(world, below)).toEqual([3, 0, 0]);
  });

  test('cannot be asked of a disposed world', () => {
    const world = createWorld();
    world.dispose();
    expect(() => world.matrices()).toThrow(/disposed of/);
  });
});

describe('world matrices and raw writes', () => {
  test('leave the arrays of world.columns valid, and see each write to them', () => {
    const world = createWorld();
    const root = child(null);
    const leaf = child(root, 1);
    const { localPosition, localScale } = world.columns(Transform);
    const { y } = localPosition;
    world.updateMatrices();
    y[root.entity] = 4;
    expect(positionOf(world, leaf)).toEqual([1, 4, 0]);
    localScale.x[root.entity] = 3;
    expect(positionOf(world, leaf)).toEqual([3, 4, 0]);
  });

  test('see a system put back the value that a handle had replaced', () => {
    const world = createWorld();
    const object = child(null, 1);
    inSystem(world, () => {});
    object.transform.hasChanged = false;
    world.updateMatrices();
    object.transform.localPosition = new Vector3(2, 0, 0);
    expect(positionOf(world, object)).toEqual([2, 0, 0]);
    inSystem(world, ({ transform }) => transform.localPosition.x.fill(1));
    expect(positionOf(world, object)).toEqual([1, 0, 0]);
  });

  test('R6 hasChanged and the matrices do not take news from each other', () => {
    const world = createWorld();
    const root = child(null);
    const leaf = child(root, 1);
    const moveRoot = () => inSystem(world, ({ transform }) => transform.localPosition.x[root.entity]++);
    world.updateMatrices();
    expect(leaf.transform.hasChanged).toBe(true);
    leaf.transform.hasChanged = false;
    world.updateMatrices();
    expect(leaf.transform.hasChanged).toBe(false);

    moveRoot();
    world.updateMatrices();
    expect(leaf.transform.hasChanged).toBe(true);
    moveRoot();
    leaf.transform.hasChanged = false;
    expect(positionOf(world, leaf)).toEqual([3, 0, 0]);
    expect(leaf.transform.hasChanged).toBe(false);
  });

  test('are current inside a system, from their first use, and after its later writes', () => {
    const world = createWorld();
    const root = child(null);
    const leaf = child(root, 1);
    const seen = [];
    inSystem(world, ({ transform: { localPosition } }) => {
      const { x } = localPosition;
      for (const value of [10, 20]) {
        x[root.entity] = value;
        seen.push(positionOf(world, leaf)[0]);
      }
      x[root.entity] = 30;
    });
    expect([...seen, positionOf(world, leaf)[0]]).toEqual([11, 21, 31]);
  });

  test('are current inside a system under which the world grows twice', () => {
    const world = createWorld();
    const root = child(null);
    world.updateMatrices();
    const seen = [];
    let leaves = [];
    inSystem(world, ({ transform: { localPosition } }) => {
      const { x } = localPosition;
      for (const count of [300, 3000]) {
        leaves = Array.from({ length: count }, (_, i) => child(root, i));
        x[root.entity] = count;
        seen.push(leaves.every((leaf, i) => positionOf(world, leaf)[0] === count + i));
      }
      x[root.entity] = -1;
    });
    expect(seen).toEqual([true, true]);
    expect(positionOf(world, leaves[2999])).toEqual([2998, 0, 0]);
  });
});
