import fc from 'fast-check';
import { GameObject, Ray, ScriptableObject, Vector2, Vector3, Vector3Int } from 'playerloop';
import { Grid, Tile, Tilemap } from 'playerloop/components';
import {
  BoxCollider2D,
  CapsuleCollider2D,
  CapsuleDirection2D,
  CircleCollider2D,
  ContactFilter2D,
  EdgeCollider2D,
  Physics2D,
  PolygonCollider2D,
  Rigidbody2D,
  TilemapCollider2D,
} from 'playerloop/physics';
import { describe, expect, test } from 'vitest';
import { createWorld, expectNear, floor2D, place, v3 } from '../support.js';

const { zero, right, down } = Vector2;
const v2 = (x, y = 0) => new Vector2(x, y);
const path = (...numbers) => numbers.flatMap((x, i) => (i % 2 ? [] : v2(x, numbers[i + 1])));
const names = (found) => found.map((item) => (item.collider ?? item).name);

describe.each([
  ['at once', 0],
  ['after a step', 1],
])('%s', (_, frames) => {
  function scene() {
    const world = createWorld();
    const box = place('box', [5, 0, 3], BoxCollider2D);
    const disc = place('disc', [10, 0, -3], [CircleCollider2D, { radius: 2 }]);
    place(
      'zone',
      [15, 0],
      [CapsuleCollider2D, { isTrigger: true, size: v2(4, 1), direction: CapsuleDirection2D.Horizontal }],
    );
    disc.gameObject.layer = 8;
    world.run(frames);
    return { box, disc };
  }

  test('a ray gives its hit, whatever the depth, and a miss has no collider', () => {
    const { box } = scene();
    const hit = Physics2D.Raycast(zero, v2(2), 9);
    expect([hit.collider, hit.distance, hit.fraction, hit.point]).toEqual([box, 4.5, 0.5, v2(4.5)]);
    expectNear(hit.normal, [-1, 0]);
    expect([hit.transform, Physics2D.Linecast(zero, v2(4)).transform]).toEqual([box.transform, null]);
    expect(Physics2D.RaycastAll(zero, right).map(({ distance }) => Math.round(distance * 100) / 100)).toEqual([
      4.5, 8, 13,
    ]);
    expect(names(Physics2D.RaycastAll(zero, right, 99, 1 << 8))).toEqual(['disc']);
    expect(names(Physics2D.LinecastAll(zero, v2(99), -1, -1, 1))).toEqual(['zone']);
  });

  test('a cast hits what it starts in, unless that is turned off', () => {
    const { box, disc } = scene();
    const { collider, distance, point } = Physics2D.Raycast(v2(5), right);
    expect([collider, distance, point]).toEqual([box, 0, v2(5)]);
    expect([Physics2D.Raycast(v2(5), zero).collider, Physics2D.Raycast(v2(5, -3), zero).collider]).toEqual([box, null]);
    Physics2D.queriesStartInColliders = false;
    expect([Physics2D.Raycast(v2(5), right).collider, Physics2D.CircleCast(v2(5), 1, right).collider]).toEqual([
      disc,
      disc,
    ]);
  });

  test('shapes stop where they touch', () => {
    scene();
    const hit = Physics2D.CircleCast(v2(0, 0.8), 0.5, right);
    expectNear(hit.centroid, [4.1, 0.8]);
    expectNear(hit.point, [4.5, 0.5]);
    expect(Physics2D.BoxCast(zero, v2(1, 1), 45, right).distance).toBeCloseTo(4.5 - Math.SQRT1_2, 2);
    expect(Physics2D.CapsuleCast(zero, v2(1, 3), CapsuleDirection2D.Vertical, 90, right).distance).toBeCloseTo(3, 2);
  });

  test('overlaps come by depth, and a filter leaves out triggers', () => {
    const { box, disc } = scene();
    expect(names(Physics2D.OverlapCircleAll(v2(10), 5))).toEqual(['disc', 'zone', 'box']);
    expect([
      Physics2D.OverlapArea(v2(9, 1), v2(4, 0)),
      Physics2D.OverlapPoint(v2(5.4)),
      Physics2D.OverlapPoint(v2(5.6)),
    ]).toEqual([disc, box, null]);
    const results = new Array(4);
    expect(Physics2D.OverlapBox(v2(10), v2(1, 12), 90, new ContactFilter2D(), results)).toBe(2);
    expect(Physics2D.Raycast(zero, right, ContactFilter2D.noFilter, results, 14)).toBe(3);
    expect(Physics2D.GetRayIntersection(new Ray(v3(5, 0, -10), Vector3.forward)).distance).toBe(13);
    expect(Physics2D.GetRayIntersection(new Ray(v3(0, 0, -2), v3(1, 0, 1))).collider).toBe(box);
  });

  test('a collider casts itself, and measures the way to another', () => {
    const { box, disc } = scene();
    const hits = new Array(1);
    expect([box.Cast(right, hits, 2), box.Cast(right, hits, 3), hits[0].collider]).toEqual([0, 1, disc]);
    expect(box.Distance(disc).distance).toBeCloseTo(2.5, 4);
    box.transform.position = v3(8);
    expect([box.Overlap(hits), hits[0], box.Distance(disc).isOverlapped]).toEqual([1, disc, true]);
  });
});

test('a polygon may be concave and have holes, and holds a body', () => {
  const world = createWorld();
  const cup = place(
    'cup',
    [0, 0],
    [PolygonCollider2D, { points: path(-3, -3, 3, -3, 3, 3, 2, 3, 2, 0, -2, 0, -2, 3, -3, 3) }],
  );
  cup.SetPath(1, path(-1, -2, 1, -2, 0, -1));
  expect([v2(2.5, 2), v2(0, 2), v2(0, -1.5), v2(0, -2.5)].map((point) => cup.OverlapPoint(point))).toEqual([
    true,
    false,
    false,
    true,
  ]);
  expect(Physics2D.Raycast(v2(0, 5), down).distance).toBeCloseTo(5, 4);
  const ball = place('ball', [0, 4], CircleCollider2D, Rigidbody2D);
  world.run(100);
  expectNear(ball.position, [0, 0.5], 0.02);
});

test('any outline, even one that crosses itself, holds the points that the even-odd rule says', () => {
  const world = createWorld();
  const polygon = place('polygon', [0, 0], PolygonCollider2D);
  const corner = fc.tuple(fc.integer({ min: 0, max: 8 }), fc.integer({ min: 0, max: 8 })).map(([x, y]) => v2(x, y));
  const probes = Array.from({ length: 64 }, (_, i) => v2((i % 8) + 0.3719, (i >> 3) + 0.6133));
  const property = fc.property(fc.array(corner, { minLength: 3, maxLength: 9 }), (points) => {
    polygon.points = points;
    const crosses = ({ x, y }, a, b) => a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
    const isInside = (probe) =>
      points.filter((a, i) => crosses(probe, a, points[(i + 1) % points.length])).length % 2 === 1;
    expect(probes.map((probe) => polygon.OverlapPoint(probe))).toEqual(probes.map(isInside));
    expect(world.takeMessages().filter((message) => !message.includes('enclose nothing'))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([0, 0.25])('an edge with a radius of %f holds a body', (edgeRadius) => {
  const world = createWorld();
  place('edge', [0, 1], [EdgeCollider2D, { points: path(-5, 3, -2, 0, -2, 0, 5, 0), edgeRadius }]);
  const ball = place('ball', [0, 4], CircleCollider2D, Rigidbody2D);
  world.run(100);
  expectNear(ball.position, [0, 1.5 + edgeRadius], 0.02);
});

test('a tilemap collides where it has tiles, and follows their changes', () => {
  const world = createWorld();
  const collider = place('tiles', [0, 0], TilemapCollider2D);
  collider.transform.parent = new GameObject('grid', Grid).transform;
  const [tilemap, tile] = [collider.GetComponent(Tilemap), ScriptableObject.CreateInstance(Tile)];
  for (let x = -5; x < 15; x++) for (const y of [-1, -2]) tilemap.SetTile(new Vector3Int(x, y, 0), tile);
  const box = place('box', [0.5, 0.5], [BoxCollider2D, { size: v2(0.8, 1) }], Rigidbody2D);
  world.run(60);
  expectNear(box.position, [0.5, 0.5], 0.02);
  expectNear(collider.bounds.size, [20, 2]);
  tilemap.SetTile(new Vector3Int(0, -1, 0), null);
  expect(Physics2D.OverlapPoint(v2(0.5, -0.5))).toBeNull();
  world.run(60);
  expectNear(box.position, [0.5, -0.5], 0.02);
});

test("a tilemap's collider follows its grid", () => {
  createWorld();
  const collider = place('tiles', [0, 0], TilemapCollider2D);
  collider.GetComponent(Tilemap).SetTile(Vector3Int.zero, ScriptableObject.CreateInstance(Tile));
  expectNear(collider.bounds.size, [1, 1]);
  const grid = place('grid', [0, 0], [Grid, { cellSize: v3(2, 2) }]);
  collider.transform.parent = grid.transform;
  expectNear(collider.bounds.size, [2, 2]);
  grid.cellSize = v3(3, 1);
  expectNear(collider.bounds.size, [3, 1]);
});

test('a body knows what it touches, also asleep', () => {
  const world = createWorld();
  const ground = floor2D();
  const body = place('box', [0, 0.6], BoxCollider2D, Rigidbody2D);
  expect(body.IsTouching(ground)).toBe(false);
  world.run(100);
  const [underfoot, overhead, points] = [new ContactFilter2D(), new ContactFilter2D(), new Array(4)];
  underfoot.SetNormalAngle(80, 100);
  overhead.SetNormalAngle(260, 280);
  expect([body.IsTouching(ground), body.IsTouching(underfoot), body.IsTouching(overhead)]).toEqual([true, true, false]);
  expect([body.IsTouchingLayers(1), body.IsTouchingLayers(2), body.GetContacts(points)]).toEqual([true, false, 2]);
  expect(points[0].collider).toBe(ground);
});

test('a small outline keeps its inside when its points are far from its object', () => {
  createWorld();
  const polygon = place('polygon', [0, 0], PolygonCollider2D);
  for (let x = 3000.1; x < 3010; x += 0.7) {
    polygon.points = path(0, 0, 0.5, 0, 0, 0.5).map((point) => point.add(v2(x, x)));
    expect([0.1, 0.4].map((inset) => polygon.OverlapPoint(v2(x + inset, x + inset)))).toEqual([true, false]);
  }
});
