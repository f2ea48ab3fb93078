import { Color, Vector2, Vector2Int, Vector3, Vector3Int, Vector4 } from 'playerloop';
import { describe, expect, test } from 'vitest';
import { between, directions, expectNear, forAll, vectors } from './support.js';

describe.each(
  [
    [Vector2, 2],
    [Vector3, 3],
    [Vector4, 4],
    [Vector2Int, 2],
    [Vector3Int, 3],
  ].map(([Type, size]) => ({ name: Type.name, Type, size })),
)('$name', ({ Type, size }) => {
  const first = [6, -8, 10, 14].slice(0, size);
  const second = [-2, 3, 5, 7].slice(0, size);
  const pairwise = (combine) => new Type(...first.map((value, i) => combine(value, second[i])));

  test('operators work on each component and leave their operands alone', () => {
    const a = Object.freeze(new Type(...first));
    const b = Object.freeze(new Type(...second));
    expect(a.add(b)).toEqual(pairwise((x, y) => x + y));
    expect(a.sub(b)).toEqual(pairwise((x, y) => x - y));
    expect([a.mul(3), a.div(2), a.neg()]).toEqual([3, 0.5, -1].map((factor) => pairwise((x) => x * factor)));
    expect([Type.Min(a, b), Type.Max(a, b)]).toEqual([pairwise(Math.min), pairwise(Math.max)]);
    expect(Type.Scale(a, b)).toEqual(pairwise((x, y) => x * y));
    expectNear([a.magnitude, Type.Distance(a, b)], [Math.hypot(...first), Math.sqrt(a.sub(b).sqrMagnitude)]);
  });

  test('Set, Scale and the indexer change it in place', () => {
    const vector = Type.zero;
    vector.Set(...first);
    vector.Scale(new Type(...second));
    expect(first.map((_, i) => vector.getItem(i))).toEqual(first.map((value, i) => value * second[i]));
    vector.setItem(1, 9);
    expect(vector.y).toBe(9);
    expect(() => vector.getItem(size)).toThrow(`${Type.name} has no index ${size}`);
    expect(Type.zero.sqrMagnitude).toBe(0);
  });
});

describe.each([Vector2, Vector3, Vector4].map((Type) => ({ name: Type.name, Type })))('$name', ({ Type }) => {
  test('N13 equals holds below a distance of 1e-5, and a vector that short normalizes to zero', () => {
    expect([0.9e-5, 1.1e-5].map((x) => Type.zero.equals(new Type(x)))).toEqual([true, false]);
    expect([0.9e-5, 1.1e-5].map((x) => new Type(x).normalized)).toEqual([Type.zero, new Type(1)]);
    expect(Type.zero.Equals(new Type(1e-9))).toBe(false);
  });

  test('Lerp and MoveTowards stop at the target', () => {
    const target = new Type(3, 4);
    expect([0.5, 2].map((t) => Type.Lerp(Type.zero, target, t))).toEqual([new Type(1.5, 2), target]);
    expect(Type.LerpUnclamped(Type.zero, target, 2)).toEqual(new Type(6, 8));
    expect([2.5, 9, -5].map((step) => Type.MoveTowards(Type.zero, target, step))).toEqual([
      new Type(1.5, 2),
      target,
      new Type(-3, -4),
    ]);
    expect(Type.MoveTowards(target, target, -1)).toEqual(target);
    expect(Type.MoveTowards(Type.zero, target, 9)).not.toBe(target);
  });
});

test.each([Vector2, Vector3])('N11 SmoothDamp on vectors follows the same spring (%#)', (Type) => {
  const velocity = Type.zero;
  const target = new Type(6, 8);
  expectNear(Type.SmoothDamp(Type.zero, target, velocity, 0.3, Infinity, 0.02), target.mul(0.0079571));
  expectNear(velocity, target.mul(0.778073));
  expect(Type.SmoothDamp(Type.zero, target, velocity.copy(target.mul(1000)), 0.3, Infinity, 0.02)).toEqual(target);
  expect(velocity).toEqual(Type.zero);
});

test('N14 R5 the axes are left-handed', () => {
  expectNear(Vector3.SignedAngle(Vector3.forward, Vector3.right, Vector3.up), 90);
  expectNear(Vector3.SignedAngle(Vector3.forward, Vector3.left, Vector3.up), -90);
  expect(Vector3.Cross(Vector3.right, Vector3.up)).toEqual(Vector3.forward);
  expectNear([Vector3.right, Vector3.up, Vector3.forward], [1, 0, 0, 0, 1, 0, 0, 0, 1]);
});

test('N15 vectors print as in Unity', () => {
  expect(`${new Vector3(1, 2, 3)}`).toBe('(1.00, 2.00, 3.00)');
  expect(`${new Vector2(-0.001, 1.005)} ${new Vector2Int(1, -2)}`).toBe('(0.00, 1.01) (1, -2)');
  expect(`${new Vector3(Infinity, Number.NaN, 1e-9)}`).toBe('(Infinity, NaN, 0.00)');
});

test.each([
  ['F0', '(1235, -1)'],
  ['f3', '(1234.500, -0.500)'],
  ['N1', '(1,234.5, -0.5)'],
  ['G3', '(1230, -0.5)'],
  ['', '(1234.5, -0.5)'],
  ['0.00#', '(1234.50, -0.50)'],
  ['#.##', '(1234.5, -.5)'],
])('ToString("%s") gives %s', (format, text) => {
  expect(new Vector2(1234.5, -0.5).ToString(format)).toBe(text);
});

test('an unsupported format says so', () => {
  expect(() => Vector3.one.ToString('X4')).toThrow('"X4" is not supported');
});

test('the angle to a zero vector is 0', () => {
  expect([Vector3.Angle(Vector3.zero, Vector3.one.neg()), Vector2.Angle(Vector2.zero, Vector2.one.neg())]).toEqual([
    0, 0,
  ]);
});

test('Vector2 turns counter-clockwise, and multiplies by vectors too', () => {
  expect([Vector2.up, Vector2.down, Vector2.right].map((to) => Vector2.SignedAngle(Vector2.left, to))).toEqual([
    -90, 90, 180,
  ]);
  expectNear(Vector2.Perpendicular(Vector2.right), Vector2.up);
  expectNear([new Vector2(2, 6).mul(new Vector2(2, 3)), new Vector2(2, 6).div(new Vector2(2, 3))], [4, 18, 1, 2]);
});

test("Vector2's functions ignore the z of a Vector3", () => {
  const point = new Vector3(3, 4, 12);
  expect(Vector2.Distance(Vector3.zero, point)).toBe(5);
  expect([Vector2.Normalize(point), Vector2.ClampMagnitude(point, 2.5)]).toStrictEqual([
    new Vector2(0.6, 0.8),
    new Vector2(1.5, 2),
  ]);
});

test('from converts between kinds', () => {
  expect(Vector3.from(new Vector2Int(1, 2))).toStrictEqual(new Vector3(1, 2, 0));
  expect(Vector3Int.from(new Vector2Int(1, 2))).toStrictEqual(new Vector3Int(1, 2, 0));
  expect(Vector2.from(new Vector4(1, 2, 3, 4))).toStrictEqual(new Vector2(1, 2));
  expect(Color.from(Vector4.from(Color.yellow))).toStrictEqual(Color.yellow);
});

test('integer vectors round as C# does', () => {
  const point = new Vector3(-0.5, 1.5, 2.5);
  expect([Vector3Int.FloorToInt(point), Vector3Int.CeilToInt(point), Vector3Int.RoundToInt(point)].join(' ')).toBe(
    '(-1, 1, 2) (0, 2, 3) (0, 2, 2)',
  );
  const cell = new Vector2Int(-7, 7).div(2);
  expect(cell).toEqual(new Vector2Int(-3, 3));
  cell.Clamp(Vector2Int.zero, Vector2Int.one);
  expect(cell).toEqual(Vector2Int.up);
  expect(() => cell.div(0)).toThrow('DivideByZeroException');
});

test('projections split a vector, and a reflection flips one part', () => {
  forAll(vectors, directions, (vector, normal) => {
    const along = Vector3.Project(vector, normal.mul(3));
    const across = Vector3.ProjectOnPlane(vector, normal);
    expectNear([along.add(across), Vector3.Dot(across, normal)], [vector, 0], 5e-5);
    expectNear(Vector3.Reflect(vector, normal), across.sub(along), 5e-5);
  });
  expect(Vector3.ProjectOnPlane(Vector3.one, Vector3.zero)).toEqual(Vector3.one);
});

test('Slerp and RotateTowards turn evenly, also between opposites', () => {
  forAll(directions, directions, between(0, 1), (from, other, t) => {
    for (const to of [other, from.neg(), from]) {
      const angle = Vector3.Angle(from, to);
      const blend = Vector3.Slerp(from, to.mul(3), t);
      expectNear(
        [Vector3.Angle(from, blend), Vector3.Angle(blend, to), blend.magnitude],
        [angle * t, angle * (1 - t), 1 + 2 * t],
      );
      const turned = Vector3.RotateTowards(from, to.mul(3), t, 0.5);
      expectNear([Vector3.Angle(turned, to), turned.magnitude], [Math.max(angle - (t * 180) / Math.PI, 0), 1.5]);
    }
  });
  expectNear(Vector3.RotateTowards(Vector3.right, Vector3.up, -9, 0), Vector3.down);
  expectNear(Vector3.Slerp(Vector3.forward, Vector3.back, 0.5), Vector3.right);
});

test('OrthoNormalize makes a basis out of anything', () => {
  forAll(vectors, vectors, vectors, (normal, other, third) => {
    for (const tangent of [other, normal, Vector3.zero]) {
      const [a, b, c] = [normal.clone(), tangent.clone(), third.clone()];
      Vector3.OrthoNormalize(a, b, c);
      expectNear(
        [a.magnitude, b.magnitude, c.magnitude, Vector3.Dot(a, b), Vector3.Dot(a, c), Vector3.Dot(b, c)],
        [1, 1, 1, 0, 0, 0],
      );
    }
  });
});
