import { Quaternion, Vector3 } from 'playerloop';
import { expect, test } from 'vitest';
import { between, directions, expectNear, expectSameRotation, forAll, rotations, vectors } from './support.js';

const { Angle, AngleAxis, Euler, FromToRotation, Inverse, LookRotation } = Quaternion;

test('N15 a Quaternion prints with five decimals', () => {
  expect(`${Euler(0, 90, 0)}`).toBe('(0.00000, 0.70711, 0.00000, 0.70711)');
});

test('N16 quarter turns about each axis', () => {
  expectNear(Euler(0, 90, 0).mul(Vector3.forward), Vector3.right);
  expectNear(Euler(90, 0, 0).mul(Vector3.forward), Vector3.down);
  expectNear(Euler(new Vector3(0, 0, 90)).mul(Vector3.right), Vector3.up);
});

test('N17 Euler angles in and out', () => {
  expectNear(Euler(90, 0, 90), [0.5, -0.5, 0.5, 0.5]);
  expect(Euler(-45, 0, 0).eulerAngles).toEqual(new Vector3(315, 0, 0));
  expect(Euler(90, 50, 20).eulerAngles).toEqual(new Vector3(90, 30, 0));
  expect(Euler(-90, 50, 20).eulerAngles).toEqual(new Vector3(270, 70, 0));
  expect(Euler(30, 360, -360).eulerAngles).toEqual(new Vector3(30, 0, 0));
});

test('R5 Euler angles apply z, then x, then y', () => {
  forAll(vectors, ({ x, y, z }) => {
    expectNear(
      Euler(x, y, z),
      AngleAxis(y, Vector3.up).mul(AngleAxis(x, Vector3.right)).mul(AngleAxis(z, Vector3.forward)),
      2e-7,
    );
  });
});

test('eulerAngles gives the rotation back, also next to the poles', () => {
  forAll(rotations, between(-0.01, 0.01), vectors, (anywhere, offset, { y, z }) => {
    for (const rotation of [anywhere, Euler(90 + offset, y, z), Euler(offset - 90, y, z)]) {
      const rebuilt = new Quaternion();
      rebuilt.eulerAngles = rotation.eulerAngles;
      expectSameRotation(rebuilt, rotation, 5e-6);
      expect(Object.values(rotation.eulerAngles).every((angle) => angle >= 0 && angle < 360)).toBe(true);
    }
  });
});

test('N21 LookRotation, with its degenerate cases', () => {
  expectNear(LookRotation(Vector3.one), [-0.27985, 0.36471, 0.11592, 0.88048]);
  expect(LookRotation(Vector3.zero)).toEqual(Quaternion.identity);
  expectNear(LookRotation(Vector3.up), [-Math.SQRT1_2, 0, 0, Math.SQRT1_2]);
});

test('LookRotation rebuilds a rotation from two of its axes', () => {
  forAll(rotations, (rotation) =>
    expectSameRotation(LookRotation(rotation.mul(Vector3.forward), rotation.mul(Vector3.up)), rotation),
  );
});

test('N24 Angle, and equality by the dot product', () => {
  expectNear(Angle(Quaternion.identity, Euler(90, 90, 90)), 90);
  expect([0.15, 0.17, 360].map((y) => Quaternion.identity.equals(Euler(0, y, 0)))).toEqual([true, false, false]);
  expect(Angle(Quaternion.identity, Euler(0, 360, 0))).toBe(0);
});

test('products apply right to left, and Inverse undoes', () => {
  forAll(rotations, rotations, vectors, (a, b, point) => {
    expectNear(a.mul(b).mul(point), a.mul(b.mul(point)), 1e-4);
    expectNear(Inverse(a).mul(a.mul(point)), point, 1e-4);
  });
});

test('ToAngleAxis undoes AngleAxis', () => {
  const angle = { value: 0 };
  const axis = Vector3.zero;
  forAll(between(1, 359), directions, (degrees, direction) => {
    AngleAxis(degrees, direction.mul(7)).ToAngleAxis(angle, axis);
    expectNear([angle, axis], [degrees, direction], 5e-5);
  });
  AngleAxis(30, Vector3.zero).ToAngleAxis(angle, axis);
  expect([angle.value, axis]).toEqual([0, Vector3.right]);
});

test('FromToRotation is the shortest turn, also between opposites', () => {
  forAll(directions, directions, (from, other) => {
    for (const to of [other, from, from.neg()]) {
      const rotation = FromToRotation(from.mul(2), to.mul(5));
      expectNear(rotation.mul(from), to, 1e-6);
      expectNear(Angle(Quaternion.identity, rotation), Vector3.Angle(from, to), 0.17);
    }
  });
  expect(FromToRotation(Vector3.zero, Vector3.up)).toEqual(Quaternion.identity);
});

test('blends go the short way, and Slerp at even speed', () => {
  forAll(rotations, directions, between(-179, 179), between(0, 1), (start, axis, angle, t) => {
    const turned = (degrees) => AngleAxis(degrees, axis).mul(start);
    const end = turned(angle + 360);
    expectSameRotation(Quaternion.Slerp(start, end, t), turned(angle * t));
    expectSameRotation(Quaternion.SlerpUnclamped(start, end, 1 + t), turned(angle * (1 + t)));
    expectSameRotation(Quaternion.Lerp(start, end, 0.5), turned(angle / 2));
  });
});

test('RotateTowards stops at the target, or opposite to it', () => {
  const steps = [10, 500, -10, -500].map((step) =>
    Quaternion.RotateTowards(Quaternion.identity, Euler(0, 60, 0), step),
  );
  expectNear(
    steps.map((rotation) => rotation.eulerAngles.y),
    [10, 60, 350, 240],
  );
});

test('a zero quaternion normalizes to the identity', () => {
  expect([new Quaternion().normalized, new Quaternion(0, 3, 0, 4).normalized]).toEqual([
    Quaternion.identity,
    new Quaternion(0, 0.6, 0, 0.8),
  ]);
});

test('Slerp is within a float of the exact arc, on both sides of where it changes its formula', () => {
  for (const degrees of [0.01, 1, 20, 51, 52, 53, 120]) {
    for (const t of [0, 0.03, 0.5, 0.9, 1]) {
      const { y, w } = Quaternion.Slerp(Quaternion.identity, Quaternion.Euler(0, degrees, 0), t);
      const half = (degrees * t * Math.PI) / 360;
      expect(Math.max(Math.abs(y - Math.sin(half)), Math.abs(w - Math.cos(half)))).toBeLessThan(1e-7);
    }
  }
});
