import { GameObject, Quaternion, Space, Transform, Vector2, Vector3 } from 'playerloop';
import { beforeEach, describe, expect, test } from 'vitest';
import { expectNear, expectSameRotation } from '../../../math/support.js';
import { createWorld } from '../../../support/world.js';

let world;
beforeEach(() => {
  world = createWorld();
});

const v = (x, y, z) => new Vector3(x, y, z);

function create(pose = {}, parent = null) {
  const { transform } = new GameObject();
  transform.SetParent(parent, false);
  return Object.assign(transform, pose);
}

/** At (10, 0, 0), facing +X, and twice the size. */
const platform = () => create({ localPosition: v(10, 0, 0), localEulerAngles: v(0, 90, 0), localScale: v(2, 2, 2) });

describe('poses', () => {
  test('a new Transform is the identity', () => {
    const { position, rotation, localScale, lossyScale, parent, childCount } = create();
    expectNear([position, rotation, localScale, lossyScale], [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1], 0);
    expect([parent, childCount]).toEqual([null, 0]);
  });

  test('getters and setters copy', () => {
    const given = v(1, 2, 3);
    const transform = create({ position: given, localScale: given });
    given.x = 9;
    transform.position.y = 9;
    transform.localScale.z = 9;
    transform.rotation.w = 9;
    expectNear([transform.position, transform.localScale, transform.rotation], [1, 2, 3, 1, 2, 3, 0, 0, 0, 1], 0);
  });

  test('poses are single precision, and rotations are stored normalized', () => {
    const transform = create({ position: v(0.1, 2 ** 24 + 1, 0), rotation: new Quaternion(0, 3, 0, 4) });
    expectNear(transform.position, [Math.fround(0.1), 2 ** 24, 0], 0);
    expectNear(transform.rotation, [0, 0.6, 0, 0.8]);
  });

  test('R4 world values are current right after an ancestor has moved, turned or grown', () => {
    const top = create();
    const leaf = create({ localPosition: v(0, 0, 1) }, create({ localPosition: v(0, 1, 0) }, top));
    expectNear(leaf.position, [0, 1, 1]);
    top.position = v(5, 0, 0);
    expectNear(leaf.position, [5, 1, 1]);
    top.Rotate(0, 90, 0);
    expectNear([leaf.position, leaf.forward], [6, 1, 0, 1, 0, 0]);
    top.localScale = v(3, 3, 3);
    expectNear([leaf.position, leaf.lossyScale, leaf.localToWorldMatrix.GetPosition()], [8, 3, 0, 3, 3, 3, 8, 3, 0]);
  });

  test('R4 world values are current after a system has written the columns', () => {
    const top = create();
    const leaf = create({ localPosition: v(0, 1, 0) }, top);
    world.addSystem({
      name: 'slide',
      query: { pose: Transform },
      run({ pose }) {
        pose.localPosition.x[top.gameObject.entity] += 2;
      },
    });
    for (const x of [0, 2, 4]) {
      expectNear(leaf.position, [x, 1, 0]);
      world.run();
    }
  });

  test('R4 lossyScale is read-only', () => {
    const transform = create({ localScale: v(1, 2, 3) }, platform());
    expect(() => Object.assign(transform, { lossyScale: Vector3.one })).toThrow(/lossyScale/);
    expectNear(transform.lossyScale, [2, 4, 6]);
  });

  test('world setters work out the local pose', () => {
    const child = create({ position: v(12, 0, 0), eulerAngles: v(0, 120, 0) }, platform());
    expectNear([child.localPosition, child.localEulerAngles], [0, 0, 1, 0, 30, 0]);
  });

  test('position and rotation can be set and got together', () => {
    const child = create({}, platform());
    const [position, rotation] = [Vector3.zero, Quaternion.identity];
    child.SetPositionAndRotation(v(12, 0, 0), Quaternion.Euler(0, 120, 0));
    child.GetLocalPositionAndRotation(position, rotation);
    expectNear([position, rotation.eulerAngles], [0, 0, 1, 0, 30, 0]);
    child.SetLocalPositionAndRotation(v(0, 1, 0), Quaternion.identity);
    child.GetPositionAndRotation(position, rotation);
    expectNear([position, rotation.eulerAngles], [10, 2, 0, 0, 90, 0]);
  });

  test('a parent with a zero scale gives no NaN', () => {
    const flat = create({ localScale: v(2, 0, 2) });
    const child = create({ position: v(4, 5, 6) }, flat);
    expectNear([child.localPosition, flat.InverseTransformPoint(4, 5, 6)], [2, 0, 3, 2, 0, 3]);
  });

  test('a Vector2 stands for a Vector3 with z = 0, as in C#', () => {
    const transform = create({ position: v(1, 1, 1) });
    transform.position = new Vector2(3, 4);
    transform.Translate(new Vector2(1, 0));
    expectNear([transform.position, transform.TransformPoint(new Vector2(1, 1))], [4, 4, 0, 5, 5, 0]);
    transform.LookAt(new Vector2(9, 4));
    expectNear(transform.forward, [1, 0, 0]);
  });
});

describe('axes', () => {
  test('R5 +X is right, +Y up and +Z forward, and a turn about up goes from forward to right', () => {
    const transform = create();
    expectNear([transform.right, transform.up, transform.forward], [1, 0, 0, 0, 1, 0, 0, 0, 1]);
    transform.eulerAngles = v(0, 90, 0);
    expectNear([transform.right, transform.up, transform.forward], [0, 0, -1, 0, 1, 0, 1, 0, 0]);
  });

  test('R5 Euler angles apply Z, then X, then Y, and read back from 0 to 360', () => {
    const stepwise = create();
    stepwise.Rotate(Vector3.forward, 30, Space.World);
    stepwise.Rotate(Vector3.right, -20, Space.World);
    stepwise.Rotate(Vector3.up, 70, Space.World);
    expectSameRotation(stepwise.rotation, create({ eulerAngles: v(-20, 70, 30) }).rotation, 1e-6);
    expectNear(stepwise.eulerAngles, [340, 70, 30], 1e-3);
  });

  test.each(['right', 'up', 'forward'])('setting %s points that axis along a direction of any length', (axis) => {
    expectNear(create({ [axis]: v(0, 3, -4) }, platform())[axis], [0, 0.6, -0.8]);
  });

  test('LookAt takes a point or a Transform, and an up direction', () => {
    const eye = create({}, platform());
    eye.LookAt(v(10, 0, -5));
    expectNear([eye.forward, eye.up], [0, 0, -1, 0, 1, 0]);
    eye.LookAt(create(), Vector3.forward);
    expectNear([eye.forward, eye.up], [-1, 0, 0, 0, 0, 1]);
    eye.LookAt(eye);
    eye.LookAt(null);
    expectNear(eye.forward, [-1, 0, 0]);
  });
});

describe('moving', () => {
  test.each([
    [[v(0, 0, 1)], [11, 0, 0]],
    [
      [0, 0, 1],
      [11, 0, 0],
    ],
    [
      [v(0, 0, 1), Space.Self],
      [11, 0, 0],
    ],
    [
      [v(0, 0, 1), Space.World],
      [10, 0, 1],
    ],
    [
      [0, 0, 1, Space.World],
      [10, 0, 1],
    ],
    [
      [v(0, 0, 1), null],
      [10, 0, 1],
    ],
  ])('R7 Translate defaults to local space and ignores scale (%#)', (args, expected) => {
    const child = create({ localScale: v(5, 5, 5) }, platform());
    child.Translate(...args);
    expectNear(child.position, expected);
  });

  test("R7 Translate can follow another Transform's axes", () => {
    const transform = create();
    transform.Translate(v(0, 0, 1), platform());
    transform.Translate(1, 0, 0, platform());
    expectNear(transform.position, [1, 0, -1]);
  });

  test.each([[[v(90, 0, 0)]], [[90, 0, 0]], [[v(2, 0, 0), 90]]])('R7 Rotate defaults to local space (%#)', (args) => {
    const turned = [[], [Space.Self], [Space.World]].map((space) => {
      const child = create({}, platform());
      child.Rotate(...args, ...space);
      return child.forward;
    });
    expectNear(turned, [0, -1, 0, 0, -1, 0, 1, 0, 0]);
  });

  test("R7 Space's values are not numbers, so an angle of 0 or 1 is never taken for one", () => {
    expect(Object.values(Space).map((value) => typeof value)).not.toContain('number');
    const transform = create();
    transform.Rotate(Vector3.up, 0);
    transform.Rotate(v(0, 5, 0), 1);
    expectNear(transform.eulerAngles, [0, 1, 0]);
  });

  test('R7 TransformDirection ignores scale and position, TransformVector only position', () => {
    const transform = platform();
    expectNear(transform.TransformDirection(0, 0, 3), [3, 0, 0]);
    expectNear(transform.TransformVector(v(0, 0, 3)), [6, 0, 0]);
    expectNear(transform.TransformPoint(0, 0, 3), [16, 0, 0]);
    expectNear(transform.InverseTransformDirection(v(3, 0, 0)), [0, 0, 3]);
    expectNear(transform.InverseTransformVector(6, 0, 0), [0, 0, 3]);
    expectNear(transform.InverseTransformPoint(v(16, 0, 0)), [0, 0, 3]);
  });

  test('RotateAround swings the position and turns with it', () => {
    const moon = create({ position: v(1, 0, 2), rotation: Quaternion.identity }, platform());
    moon.RotateAround(v(1, 0, 0), Vector3.up, 90);
    expectNear([moon.position, moon.forward], [3, 0, 0, 1, 0, 0]);
  });

  test('many small turns leave a unit rotation', () => {
    const transform = create();
    for (let i = 0; i < 36_000; i++) transform.Rotate(v(1, 2, 3), 0.1);
    expectSameRotation(transform.rotation, Quaternion.identity, 1e-3);
  });
});

describe('hasChanged', () => {
  function cleared() {
    const top = create();
    const middle = create({}, top);
    const all = [top, middle, create({}, middle), create({}, top)];
    expect(all.map(({ hasChanged }) => hasChanged)).toEqual([true, true, true, true]);
    for (const transform of all) transform.hasChanged = false;
    return { middle, leaf: all[2], flags: () => all.map(({ hasChanged }) => hasChanged) };
  }

  test.each([
    ['position', (transform) => Object.assign(transform, { position: Vector3.one })],
    ['localRotation', (transform) => Object.assign(transform, { localRotation: Quaternion.Euler(1, 2, 3) })],
    ['localScale', (transform) => Object.assign(transform, { localScale: v(2, 2, 2) })],
    ['Translate', (transform) => transform.Translate(1, 0, 0)],
    ['SetParent', (transform) => transform.SetParent(platform(), false)],
  ])('R6 it starts true, and %s sets it on the transform and below', (_, write) => {
    const { middle, flags } = cleared();
    expect(flags()).toEqual([false, false, false, false]);
    write(middle);
    expect(flags()).toEqual([false, true, true, false]);
  });

  test('R6 it stays through frames, reads and matrix updates until a script clears it, one transform at a time', () => {
    const { middle, leaf, flags } = cleared();
    middle.Translate(1, 0, 0);
    world.run(2);
    world.matrices();
    expectNear(leaf.position, [1, 0, 0]);
    expect(flags()).toEqual([false, true, true, false]);
    middle.hasChanged = false;
    expect(flags()).toEqual([false, false, true, false]);
    leaf.hasChanged = false;
    middle.hasChanged = true;
    expect(flags()).toEqual([false, true, false, false]);
  });
});
