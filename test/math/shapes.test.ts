import {
  Bounds,
  BoundsInt,
  Plane,
  Ray,
  Ray2D,
  Rect,
  RectInt,
  Vector2,
  Vector2Int,
  Vector3,
  Vector3Int,
} from 'playerloop';
import { expect, test } from 'vitest';
import { directions, expectNear, forAll, scales, vectors } from './support.js';

test("moving one of a Rect's edges leaves the other", () => {
  const rect = new Rect(new Vector2(1, 2), new Vector2(4, 6));
  rect.xMin = 0;
  rect.yMax = 4;
  expect(new Rect(rect)).toEqual(Rect.MinMaxRect(0, 2, 5, 4));
  rect.center = Vector2.zero;
  expect(`${rect}`).toBe('(x:-2.50, y:-1.00, width:5.00, height:2.00)');
});

test('a Rect holds its low edges but not its high ones', () => {
  const rect = new Rect(0, 0, 2, 2);
  const inverse = new Rect(2, 2, -2, -2);
  expect([0, 1, 2].map((x) => rect.Contains(new Vector2(x, 1)))).toEqual([true, true, false]);
  expect([1, 2].map((x) => rect.Overlaps(new Rect(x, 0, 2, 2)))).toEqual([true, false]);
  expect([inverse.Contains(Vector2.one), inverse.Contains(Vector2.one, true)]).toEqual([false, true]);
  expect([rect.Overlaps(inverse), rect.Overlaps(inverse, true)]).toEqual([false, true]);
});

test('normalized coordinates stay inside the Rect', () => {
  const rect = new Rect(1, 2, 4, 6);
  expect(Rect.NormalizedToPoint(rect, new Vector2(0.25, 2))).toEqual(new Vector2(2, 8));
  expect(Rect.PointToNormalized(rect, new Vector2(2, 99))).toEqual(new Vector2(0.25, 1));
});

test('a RectInt lists the cells that it contains, whatever the sign of its size', () => {
  const rect = new RectInt(new Vector2Int(2, 0), new Vector2Int(-2, 2));
  const cells = [...rect.allPositionsWithin];
  expect(cells.join(' ')).toBe('(0, 0) (1, 0) (0, 1) (1, 1)');
  expect([cells.every((cell) => rect.Contains(cell)), rect.Contains(rect.max)]).toEqual([true, false]);
  expect([1, 2].map((x) => rect.Overlaps(new RectInt(x, 0, 1, 1)))).toEqual([true, false]);
  rect.xMax = 5;
  expect([rect.xMin, rect.xMax, rect.center.x]).toEqual([0, 5, 2.5]);
  rect.ClampToBounds(new RectInt(1, 1, 2, 9));
  expect(rect).toEqual(new RectInt(1, 1, 2, 2));
});

test('a BoundsInt does the same in three dimensions', () => {
  const bounds = new BoundsInt(0, 0, 0, 2, 1, 2);
  expect([...bounds.allPositionsWithin].join(' ')).toBe('(0, 0, 0) (1, 0, 0) (0, 0, 1) (1, 0, 1)');
  expect([bounds.Contains(Vector3Int.forward), bounds.Contains(Vector3Int.up)]).toEqual([true, false]);
  bounds.min = new Vector3Int(-1, -1, -1);
  expect(bounds.equals(new BoundsInt(new Vector3Int(-1, -1, -1), new Vector3Int(3, 2, 3)))).toBe(true);
  expect(bounds.center).toEqual(new Vector3(0.5, 0, 0.5));
});

test('Bounds grow, and include their surface', () => {
  const bounds = new Bounds();
  bounds.Encapsulate(new Vector3(2, 2, 2));
  bounds.Encapsulate(new Bounds(Vector3.zero, Vector3.one.mul(4)));
  bounds.Expand(2);
  expect(`${bounds}`).toBe('Center: (0.00, 0.00, 0.00), Extents: (3.00, 3.00, 3.00)');
  expect([3, 3.1].map((x) => bounds.Contains(new Vector3(x)))).toEqual([true, false]);
  expect([3.5, 3.6].map((x) => bounds.Intersects(new Bounds(new Vector3(x), Vector3.one)))).toEqual([true, false]);
  expect([bounds.ClosestPoint(new Vector3(5, 1)), bounds.SqrDistance(new Vector3(5, 1))]).toEqual([
    new Vector3(3, 1),
    4,
  ]);
});

test('IntersectRay finds where a ray enters', () => {
  const distance = { value: 0 };
  const cast = (x, y) => [
    new Bounds(Vector3.zero, Vector3.one.mul(2)).IntersectRay(new Ray(new Vector3(x, y), Vector3.right), distance),
    distance.value,
  ];
  expect([cast(-5, 0), cast(-5, 1), cast(0, 0), cast(5, 0), cast(-5, 2)]).toEqual([
    [true, 4],
    [true, 4],
    [true, -1],
    [false, 0],
    [false, 0],
  ]);
  forAll(vectors, scales, directions, (center, size, direction) => {
    const bounds = new Bounds(center, size);
    const ray = new Ray(center.sub(direction.mul(50)), direction);
    expect(bounds.IntersectRay(ray, distance)).toBe(true);
    expectNear(bounds.SqrDistance(ray.GetPoint(distance.value)), 0, 1e-9);
  });
});

test('rays copy their vectors and normalize their direction', () => {
  const origin = new Vector3(1, 0, 0);
  const ray = new Ray(origin, new Vector3(0, 5, 0));
  origin.x = 9;
  expect(ray.GetPoint(2)).toEqual(new Vector3(1, 2, 0));
  ray.direction = new Vector3(0, 0, 3);
  expect(`${ray}`).toBe('Origin: (1.00, 0.00, 0.00), Dir: (0.00, 0.00, 1.00)');
  expect(new Ray2D(Vector2.one, new Vector2(3, 4)).GetPoint(5)).toEqual(new Vector2(4, 5));
});

test('three ways to make one Plane', () => {
  const plane = new Plane(new Vector3(0, 4, 0), -2);
  expectNear(
    [
      new Plane(Vector3.up, new Vector3(7, 2, 7)),
      new Plane(new Vector3(0, 2, 0), new Vector3(0, 2, 1), new Vector3(1, 2, 0)),
    ],
    [plane, plane],
  );
  expect([plane.GetDistanceToPoint(Vector3.zero), plane.flipped.GetDistanceToPoint(Vector3.zero)]).toEqual([-2, 2]);
  expect([plane.SameSide(Vector3.zero, Vector3.up), plane.SameSide(Vector3.zero, new Vector3(0, 3))]).toEqual([
    true,
    false,
  ]);
  expect(plane.ClosestPointOnPlane(Vector3.one)).toEqual(new Vector3(1, 2, 1));
  expect([Plane.Translate(plane, Vector3.one).distance, plane.distance]).toEqual([-1, -2]);
});

test('Plane.Raycast reports planes ahead, behind and parallel', () => {
  const enter = { value: 9 };
  const cast = (direction) => [
    new Plane(Vector3.up, 0).Raycast(new Ray(new Vector3(0, 3), direction), enter),
    enter.value,
  ];
  expect([Vector3.down, Vector3.up, Vector3.right].map(cast)).toEqual([
    [true, 3],
    [false, -3],
    [false, 0],
  ]);
});
