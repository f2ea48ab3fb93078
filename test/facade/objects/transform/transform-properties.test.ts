import { DestroyImmediate, GameObject, Instantiate, Matrix4x4, Quaternion, RandomStream, Vector3 } from 'playerloop';
import { expect, test } from 'vitest';
import { expectNear, expectSameRotation } from '../../../math/support.js';
import { createWorld } from '../../../support/world.js';

const seeds = [1, 2, 3, 4, 5];

function dice(seed) {
  const random = new RandomStream(seed);
  const triple = (min, max) => new Vector3(random.Range(min, max), random.Range(min, max), random.Range(min, max));
  return {
    below: (count) => random.RangeInt(0, count),
    pick: (items) => items[random.RangeInt(0, items.length)],
    point: () => triple(-5, 5),
    rotation: () => Quaternion.Euler(triple(-180, 180)),
    unevenScale: () => triple(0.7, 1.4),
    evenScale: () => Vector3.one.mul(random.Range(0.7, 1.4)),
    mirroredScale: () => new Vector3(...[0, 1, 2].map(() => random.RangeInt(0, 2) * 2 - 1)),
  };
}

function randomForest(roll, scale, count = 30) {
  const nodes = [];
  while (nodes.length < count) {
    const { transform } = new GameObject();
    transform.SetParent(roll.pick([null, ...nodes.slice(-4)]), false);
    transform.SetLocalPositionAndRotation(roll.point(), roll.rotation());
    transform.localScale = scale();
    nodes.push(transform);
  }
  return nodes;
}

/** The plain product of the local matrices. */
function productOf({ parent, localPosition, localRotation, localScale }) {
  const local = Matrix4x4.TRS(localPosition, localRotation, localScale);
  return parent ? productOf(parent).mul(local) : local;
}

const rotationOf = ({ parent, localRotation }) => (parent ? rotationOf(parent).mul(localRotation) : localRotation);

test.each(seeds)('R4 R6 world poses equal plain matrix products under random edits (seed %i)', (seed) => {
  const world = createWorld();
  const roll = dice(seed);
  const nodes = randomForest(roll, roll.unevenScale);
  const changed = new Set(nodes);
  const edits = [
    (node) => Object.assign(node, { localPosition: roll.point() }),
    (node) => Object.assign(node, { position: roll.point() }),
    (node) => Object.assign(node, { localRotation: roll.rotation() }),
    (node) => Object.assign(node, { rotation: roll.rotation() }),
    (node) => Object.assign(node, { localScale: roll.unevenScale() }),
    (node) => node.Translate(roll.point()),
    (node) => node.RotateAround(roll.point(), roll.point(), 40),
    (node) => {
      const parents = [null, ...nodes].filter((other) => other !== node.parent && !other?.IsChildOf(node));
      if (parents.length > 0) node.SetParent(roll.pick(parents), roll.below(2) === 0);
      else node.Translate(1, 0, 0);
    },
  ];
  for (let step = 0; step < 400; step++) {
    const edited = roll.pick(nodes);
    roll.pick(edits)(edited);
    for (const node of nodes) if (node.IsChildOf(edited)) changed.add(node);
    // Reading only a few leaves the caches in many states.
    for (let reads = roll.below(4); reads > 0; reads--) {
      const node = roll.pick(nodes);
      const expected = productOf(node);
      expectNear([node.position, node.localToWorldMatrix], [expected.GetPosition(), expected], 1e-3);
      expectSameRotation(node.rotation, rotationOf(node), 1e-5);
      expect(node.hasChanged).toBe(changed.delete(node));
      node.hasChanged = false;
    }
    if (roll.below(10) > 0) continue;
    const matrices = world.matrices();
    for (const node of nodes) {
      const at = 16 * node.gameObject.entity;
      const columns = [0, 1, 2, 3].map((index) => productOf(node).GetColumn(index));
      expectNear([...matrices.subarray(at, at + 16)], columns, 1e-2);
    }
  }
});

test.each(seeds)('conversions match the matrices, and their inverses undo them (seed %i)', (seed) => {
  createWorld();
  const roll = dice(seed);
  for (const node of randomForest(roll, () => Vector3.Scale(roll.unevenScale(), roll.mirroredScale()))) {
    const point = roll.point();
    const matrix = productOf(node);
    expectNear(node.TransformPoint(point), matrix.MultiplyPoint3x4(point), 1e-3);
    expectNear(node.TransformVector(point), matrix.MultiplyVector(point), 1e-3);
    expectNear(node.TransformDirection(point), node.rotation.mul(point), 1e-3);
    for (const kind of ['Point', 'Vector', 'Direction']) {
      expectNear(node[`InverseTransform${kind}`](node[`Transform${kind}`](point)), point);
    }
    expectNear(node.worldToLocalMatrix.mul(node.localToWorldMatrix), Matrix4x4.identity);
    const rotation = roll.rotation();
    node.SetPositionAndRotation(point, rotation);
    expectNear(node.position, point, 1e-3);
    expectSameRotation(node.rotation, rotation, 1e-5);
  }
});

test.each(seeds)(
  'R1 without skew, SetParent keeps the world matrix, and going back the local pose (seed %i)',
  (seed) => {
    createWorld();
    const roll = dice(seed);
    const nodes = randomForest(roll, () => Vector3.Scale(roll.evenScale(), roll.mirroredScale()));
    for (let step = 0; step < 200; step++) {
      const node = roll.pick(nodes);
      const { parent, localToWorldMatrix, localPosition, localRotation, localScale } = node;
      expectNear(Matrix4x4.TRS(node.position, node.rotation, node.lossyScale), localToWorldMatrix, 1e-3);
      node.SetParent(roll.pick([null, ...nodes.filter((other) => !other.IsChildOf(node))]));
      expectNear(node.localToWorldMatrix, localToWorldMatrix, 1e-3);
      if (roll.below(2) === 0) continue;
      node.SetParent(parent);
      expectNear([node.localPosition, node.localScale], [localPosition, localScale], 1e-3);
      expectSameRotation(node.localRotation, localRotation, 1e-5);
    }
  },
);

test.each(seeds)('R1 R3 sibling order follows an array model, among roots too (seed %i)', (seed) => {
  createWorld();
  const roll = dice(seed);
  const parents = [new GameObject().transform, new GameObject().transform];
  const model = new Map([[null, [...parents]], ...parents.map((parent) => [parent, []])]);
  const anyParent = () => roll.pick([null, ...parents]);
  const take = (node) => model.get(node.parent).splice(model.get(node.parent).indexOf(node), 1);
  const add = () => {
    const parent = anyParent();
    const { transform } = new GameObject();
    transform.SetParent(parent);
    model.get(parent).push(transform);
  };
  const edits = [
    add,
    (node) => model.get(node.parent).push(Instantiate(node, node.parent)),
    (node) => {
      take(node);
      DestroyImmediate(node.gameObject);
    },
    (node) => {
      const parent = anyParent();
      if (parent !== node.parent) model.get(parent).push(...take(node));
      node.SetParent(parent);
    },
    (node) => {
      const siblings = model.get(node.parent);
      const index = roll.pick([0, siblings.length + 3, roll.below(siblings.length), roll.below(siblings.length)]);
      siblings.splice(index, 0, ...take(node));
      node.SetSiblingIndex(index);
    },
  ];
  for (let i = 0; i < 200; i++) add();
  for (let step = 0; step < 2000; step++) {
    const node = roll.pick(model.get(anyParent()));
    if (!parents.includes(node)) roll.pick(edits)(node);
    for (let reads = roll.below(3); reads > 0; reads--) {
      const parent = anyParent();
      const index = roll.below(model.get(parent).length);
      const expected = model.get(parent)[index];
      if (parent && roll.below(2) === 0) expect(parent.GetChild(index)).toBe(expected);
      else expect(expected.GetSiblingIndex()).toBe(index);
    }
  }
  const ids = (nodes) => Array.from(nodes, (node) => node.GetInstanceID());
  for (const parent of parents) expect(ids(parent)).toEqual(ids(model.get(parent)));
});
