import {
  AnimationCurve,
  Bounds,
  Color,
  Gradient,
  GradientAlphaKey,
  Keyframe,
  Matrix4x4,
  Plane,
  Quaternion,
  Ray,
  Rect,
  Vector2,
  Vector3,
  Vector4,
} from 'playerloop';
import { describe, expect, test } from 'vitest';
import { angleOf, cosPi, cubeRoot, sinPi } from '../../packages/math/src/portable/float-precision.js';
import { valueTypeOf } from '../../packages/math/src/value-type.js';
import { between, directions, expectNear, expectSameRotation, forAll, rotations, vectors } from './support.js';

const { fround } = Math;
const numbersOf = (value) => (typeof value === 'number' ? [value] : Object.values(value).flatMap(numbersOf));
const doubles = (value) => numbersOf(value).filter((number) => fround(number) !== number);
function changed(value, change) {
  change(value);
  return value;
}

describe('what a struct holds and gives is a float', () => {
  const point = { x: 0.1, y: 0.2, z: 0.3 };
  const trs = Matrix4x4.TRS(point, Quaternion.Euler(10.1, 20.2, 30.3), point);
  const rect = new Rect(0.1, 0.2, 0.7, 0.9);
  test.each([
    [
      'constructors',
      [Vector2, Vector3, Vector4, Quaternion, Color, Rect, Keyframe, GradientAlphaKey].map(
        (Type) => new Type(0.1, 0.2, 0.3, 0.4),
      ),
    ],
    ['shapes', [new Bounds(point, point), new Ray(point, point), new Plane(point, 0.1), new Plane(point, point)]],
    [
      'copy, Set and setItem',
      [
        new Vector3().copy(point),
        changed(new Vector2(), (v) => v.Set(0.1, 0.2)),
        changed(new Color(), (c) => c.setItem(1, 0.1)),
        changed(new Matrix4x4(), (m) => m.setItem(1, 2, 0.1)),
      ],
    ],
    ["a Rect's setters", ['xMin', 'yMin', 'xMax', 'yMax'].map((edge) => Object.assign(rect.clone(), { [edge]: 0.33 }))],
    [
      "a Rect's vectors",
      ['position', 'size', 'center', 'min', 'max'].map((part) => Object.assign(rect.clone(), { [part]: point })),
    ],
    [
      'matrices',
      [trs, trs.inverse, trs.determinant, trs.mul(trs), Matrix4x4.Perspective(60.1, 1.7, 0.3, 100).decomposeProjection],
    ],
    [
      'measures',
      [
        rect.xMax,
        Vector3.Angle(point, Vector3.up),
        Vector2.Distance(point, Vector2.up),
        Quaternion.Angle(trs.rotation, Quaternion.identity),
        new Color(0.1, 0.2, 0.3).grayscale,
        new Plane(point, 0.1).GetDistanceToPoint(point),
      ],
    ],
    [
      'curves',
      [
        AnimationCurve.Linear(0.1, 0.2, 0.7, 0.3).keys,
        AnimationCurve.EaseInOut(0, 0, 1, 1).Evaluate(0.1),
        new Gradient().Evaluate(0.1),
      ],
    ],
  ])('%s', (_, values) => {
    expect(numbersOf(values).length).toBeGreaterThan(5);
    expect(doubles(values)).toEqual([]);
  });
});

test('components are plain data', () => {
  expect({ ...new Vector3(0.1, 2, 3) }).toEqual({ x: fround(0.1), y: 2, z: 3 });
});

test('vector arithmetic rounds after each operation, as lanes of floats do', () => {
  const lanes = (operation) => [...Float32Array.from('xyz', operation)];
  const dot = (a, b) => lanes((_, i) => a[i] * b[i]).reduce((sum, product) => fround(sum + product));
  forAll(vectors, vectors, between(0, 1), (a, b, t) => {
    const [from, to] = [a, b].map(numbersOf);
    const offset = lanes((_, i) => to[i] - from[i]);
    const distance = fround(Math.sqrt(dot(offset, offset)));
    const along = (step) => lanes((_, i) => from[i] + fround(step[i] * fround(t)));
    expect([Vector3.Dot(a, b), Vector3.Distance(a, b)]).toEqual([dot(from, to), distance]);
    expect(numbersOf(Vector3.Lerp(a, b, t))).toEqual(along(offset));
    expect(Vector3.Cross(a, b).x).toBe(fround(fround(a.y * b.z) - fround(a.z * b.y)));
    if (distance > t)
      expect(numbersOf(Vector3.MoveTowards(a, b, t))).toEqual(along(lanes((_, i) => offset[i] / distance)));
  });
});

test.each([Vector2, Vector3, Vector4, Quaternion, Color, Rect])(
  'a number assigned to a component counts as a float (%#)',
  (Type) => {
    const made = new Type(1000.1, 0.2, 0.3, 0.4);
    const assigned = Object.assign(made.clone(), { [Object.keys(made)[0]]: 1000.1 });
    const protocol = valueTypeOf(made);
    expect(assigned).not.toEqual(made);
    expect([
      made.Equals(assigned),
      assigned.Equals(made),
      made.equals(assigned),
      protocol.equals(made, assigned),
    ]).not.toContain(false);
    expect(protocol.hash(assigned)).toBe(protocol.hash(made));
    if (made.sub) expect([made.sub(assigned), assigned.sub(made)]).toEqual([new Type(), new Type()]);
  },
);

test('edges and keys are met by the numbers that made them', () => {
  const corner = { x: 0.7, y: 0.1, z: 0.1 };
  expect(new Bounds(corner, Vector3.zero).Contains(corner)).toBe(true);
  expect([0.1, 0.2].map((x) => new Rect(0.1, 0, 0.1, 1).Contains({ x, y: 0 }))).toEqual([true, false]);
  const step = new AnimationCurve(new Keyframe(0, 0, 0, Infinity), new Keyframe(0.1, 1));
  expect(step.Evaluate(0.1)).toBe(1);
});

describe('directions that rounding has left off one line', () => {
  const stretches = between(0.3, 30);

  test('are parallel', () => {
    forAll(directions, stretches, (direction, stretch) => {
      const same = direction.mul(stretch);
      expect(Vector3.Angle(direction, same)).toBe(0);
      expectNear(Vector3.Slerp(direction, same, 0.5).normalized, direction, 3e-7);
      expectSameRotation(
        Quaternion.LookRotation(direction, same),
        Quaternion.FromToRotation(Vector3.forward, direction),
      );
    });
  });

  test('are opposite, and turn about the same axis as exact opposites', () => {
    forAll(directions, stretches, (direction, stretch) => {
      const [exact, rounded] = [direction.neg(), direction.mul(-stretch)];
      expectSameRotation(Quaternion.FromToRotation(direction, rounded), Quaternion.FromToRotation(direction, exact));
      expectNear(Vector3.RotateTowards(direction, rounded, 1, 0), Vector3.RotateTowards(direction, exact, 1, 0), 1e-6);
    });
  });

  test('give no hit for a ray along a plane', () => {
    forAll(rotations, (rotation) => {
      const plane = new Plane(rotation.mul(Vector3.up), 5);
      expect(plane.Raycast(new Ray(Vector3.zero, rotation.mul(Vector3.right)), { value: 0 })).toBe(false);
    });
  });
});

test('small angles keep their digits', () => {
  forAll(rotations, directions, between(0.2, 1), (rotation, axis, degrees) => {
    const turned = rotation.mul(Quaternion.AngleAxis(degrees, axis));
    expectNear(Quaternion.Angle(rotation, turned), degrees, 3e-5);
    expectNear(Quaternion.Angle(rotation, Quaternion.RotateTowards(rotation, turned, -10)), 10, 1e-3);
  });
});

test('the short series are within 1e-9', () => {
  forAll(between(-50, 50), between(-50, 50), between(-45, 38), (x, y, exponent) => {
    expectNear(
      [sinPi(x), cosPi(x), angleOf(y, x)],
      [Math.sin(Math.PI * x), Math.cos(Math.PI * x), Math.atan2(y, x)],
      1e-9,
    );
    expectNear(cubeRoot(10 ** exponent) / Math.cbrt(10 ** exponent), 1, 1e-9);
  });
  expect([sinPi(1), sinPi(-3), cosPi(0.5), angleOf(0, 0), cubeRoot(0)]).toEqual([0, 0, 0, 0, 0]);
  expect(Quaternion.Euler(0, 180, 0)).toEqual(new Quaternion(0, 1, 0, 0));
});
