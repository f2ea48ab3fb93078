import { GameObject, LayerMask, Quaternion, Ray, Vector3 } from 'playerloop';
import { Mesh, PrimitiveType } from 'playerloop/components';
import {
  BoxCollider,
  CapsuleCollider,
  Collider,
  MeshCollider,
  Physics,
  QueryTriggerInteraction,
  RaycastHit,
  Rigidbody,
  SphereCollider,
} from 'playerloop/physics';
import { describe, expect, test } from 'vitest';
import { createWorld, expectNear, place, v3 } from '../support.js';

const { zero, right, down, up } = Vector3;
const names = (found) => found.map((item) => (item.collider ?? item).name);

describe.each([
  ['at once', 0],
  ['after a step', 1],
])('%s', (_, frames) => {
  function scene() {
    const world = createWorld();
    const box = place('box', [5, 0], BoxCollider);
    const ball = place('ball', [10, 0], [Rigidbody, { isKinematic: true }], [SphereCollider, { radius: 2 }]);
    const zone = place('zone', [15, 0], [CapsuleCollider, { isTrigger: true, height: 4, direction: 0 }]);
    ball.gameObject.layer = 31;
    place('ignored', [2, 0], BoxCollider).gameObject.layer = LayerMask.NameToLayer('Ignore Raycast');
    world.run(frames);
    return { box, ball, zone, hit: new RaycastHit() };
  }

  test('a ray gives its distance, point and normal, whatever its length', () => {
    const { box, ball, hit } = scene();
    expect(Physics.Raycast(zero, v3(3), hit)).toBe(true);
    expect([hit.collider, hit.transform, hit.rigidbody, hit.distance]).toEqual([box, box.transform, null, 4.5]);
    expectNear(hit.normal, [-1, 0]);
    expect(Physics.Raycast(new Ray(v3(0, 1), right), hit)).toBe(true);
    expectNear(hit.point, [10 - Math.sqrt(3), 1]);
    expect(hit.rigidbody).toBe(ball.attachedRigidbody);
    expect([Physics.Raycast(zero, right, 4.5), Physics.Raycast(zero, right, hit, 4.4), hit.collider]).toEqual([
      true,
      false,
      null,
    ]);
    expect([Physics.Linecast(zero, v3(4)), Physics.Linecast(zero, v3(5)), Physics.Raycast(zero, zero)]).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('masks and triggers choose what is hit', () => {
    const { hit } = scene();
    expect(names(Physics.RaycastAll(zero, right))).toEqual(['box', 'ball', 'zone']);
    expect(names(Physics.RaycastAll(zero, right, 99, -1, QueryTriggerInteraction.Ignore))).toEqual([
      'ignored',
      'box',
      'ball',
    ]);
    Physics.Raycast(zero, right, hit, 99, new LayerMask(1 << 31));
    expect(hit.distance).toBeCloseTo(8, 4);
    Physics.queriesHitTriggers = false;
    expect(Physics.CheckSphere(v3(15), 1)).toBe(false);
    expect(Physics.CheckSphere(v3(15), 1, -1, QueryTriggerInteraction.Collide)).toBe(true);
  });

  test('a cast passes what it starts in, which the All forms of shapes report at 0', () => {
    const { ball, hit } = scene();
    for (const cast of [() => Physics.Raycast(v3(5), right, hit), () => Physics.SphereCast(v3(5), 0.2, right, hit)])
      expect([cast(), hit.collider]).toEqual([true, ball]);
    expect(names(Physics.RaycastAll(v3(5), right))).toEqual(['ball', 'zone']);
    const [first] = Physics.SphereCastAll(v3(5), 0.2, right);
    expect([first.collider.name, first.distance, first.point]).toEqual(['box', 0, zero]);
    expectNear(first.normal, [-1, 0]);
  });

  test('shapes stop where they touch', () => {
    const { hit } = scene();
    Physics.SphereCast(v3(0, 0.8), 0.5, right, hit);
    expect(hit.distance).toBeCloseTo(4.1, 4);
    expectNear(hit.point, [4.5, 0.5]);
    expectNear(hit.normal, [-0.8, 0.6]);
    Physics.BoxCast(zero, v3(0.5, 0.2, 0.5), right, hit, Quaternion.Euler(0, 45, 0));
    expect(hit.distance).toBeCloseTo(4.5 - Math.SQRT1_2, 2);
    Physics.CapsuleCast(v3(10, 9), v3(10, 7), 0.5, down, hit);
    expect(hit.distance).toBeCloseTo(4.5, 2);
    expectNear(hit.point, [10, 2], 0.02);
  });

  test('overlaps come oldest first, and NonAlloc fills only what fits', () => {
    scene();
    expect(names(Physics.OverlapSphere(v3(6), 4))).toEqual(['box', 'ball', 'ignored']);
    expect(names(Physics.OverlapBox(v3(5, 3), v3(3, 0.1, 0.1), Quaternion.Euler(0, 0, 90)))).toEqual(['box']);
    expect(names(Physics.OverlapCapsule(v3(11), v3(12.8), 0.3))).toEqual(['ball', 'zone']);
    expect([Physics.CheckBox(v3(7), v3(0.9, 1, 1)), Physics.CheckCapsule(v3(7), v3(7, 5), 1.1)]).toEqual([false, true]);
    const [two, five] = [new Array(2), new Array(5)];
    expect([Physics.OverlapSphereNonAlloc(v3(6), 4, two), Physics.RaycastNonAlloc(zero, right, five, 9)]).toEqual([
      2, 2,
    ]);
    expect([names(two), five.length, five[1].distance]).toEqual([['box', 'ball'], 5, 8]);
  });

  test('a collider gives its bounds and nearest point, by its scale and rotation', () => {
    const { box, ball, zone, hit } = scene();
    box.transform.localScale = v3(-2, 1, 4);
    box.transform.rotation = Quaternion.Euler(0, 90, 0);
    ball.transform.localScale = v3(1, 0.5, 1.5);
    expectNear(box.bounds.size, [4, 1, 2]);
    expectNear(ball.bounds.max, [13, 3, 3]);
    expectNear(zone.bounds.size, [4, 1, 1]);
    expectNear(box.ClosestPoint(v3(0, 5)), [3, 0.5]);
    expectNear(ball.ClosestPoint(v3(11, 1)), [11, 1]);
    expect([ball.Raycast(new Ray(zero, right), hit, 99), hit.distance]).toEqual([true, 7]);
    box.enabled = false;
    expectNear(box.bounds.size, [0, 0, 0]);
  });

  test('SweepTest finds what a body would hit', () => {
    const { ball, box, hit } = scene();
    expect([ball.attachedRigidbody.SweepTest(Vector3.left, hit), hit.collider]).toEqual([true, box]);
    expect(hit.distance).toBeCloseTo(2.5, 3);
  });

  test('a mesh is hit from its front, mirrored or not, unless back faces count', () => {
    const world = createWorld();
    const hit = new RaycastHit();
    const vertices = [0, -2].flatMap((y) => [v3(-1, y, -1), v3(0, y, 1), v3(1, y, -1)]);
    const sharedMesh = Object.assign(new Mesh(), { vertices, triangles: [0, 2, 1, 3, 4, 5] });
    const { transform } = place('sheets', [0, 0], [MeshCollider, { sharedMesh }]);
    for (const mirror of [1, -1]) {
      transform.localScale = v3(mirror, 1, 1);
      world.run(frames);
      expect(Physics.Raycast(v3(0, 3), down, hit)).toBe(true);
      expect(hit.distance).toBeCloseTo(5, 4);
      expectNear(hit.normal, [0, 1]);
    }
    Physics.queriesHitBackfaces = true;
    expect([Physics.Raycast(v3(0, 3), down, hit), hit.distance]).toEqual([true, 3]);
  });
});

test.each([
  ['Cube', 'BoxCollider', 0.5],
  ['Sphere', 'SphereCollider', 0.5],
  ['Capsule', 'CapsuleCollider', 1],
  ['Cylinder', 'CapsuleCollider', 1],
  ['Plane', 'MeshCollider', 0],
])('a ball comes to rest on the collider of a primitive %s', (type, colliderName, top) => {
  const world = createWorld();
  const primitive = GameObject.CreatePrimitive(PrimitiveType[type]);
  expect(primitive.GetComponent(Collider)).toBe(primitive.GetComponent(colliderName));
  const body = place('ball', [0, 2], SphereCollider, Rigidbody);
  world.run(40);
  expectNear(body.position, [0, top + 0.5], 0.03);
});

test('a mesh collider takes a changed mesh when it is assigned again, and a hull on a dynamic body', () => {
  const world = createWorld();
  const collider = GameObject.CreatePrimitive(PrimitiveType.Plane).GetComponent(MeshCollider);
  const mesh = collider.sharedMesh;
  expect(Physics.Raycast(v3(0, 2), down, 1.5)).toBe(false);
  mesh.vertices = mesh.vertices.map((vertex) => vertex.add(up));
  collider.sharedMesh = mesh;
  expect(Physics.Raycast(v3(0, 2), down, 1.5)).toBe(true);
  const rock = place('rock', [0, 3], [MeshCollider, { sharedMesh: Mesh.builtIn(PrimitiveType.Cube) }], Rigidbody);
  world.run(100);
  expectNear(rock.position, [0, 1.5], 0.02);
  world.expectLogs(/^warning: MeshCollider on "rock" uses the hull/);
});

test('without autoSyncTransforms a move counts from SyncTransforms, and a new collider still at once', () => {
  createWorld();
  Physics.autoSyncTransforms = false;
  const { transform } = place('box', [5, 0], BoxCollider);
  expect(Physics.CheckSphere(v3(5), 0)).toBe(true);
  transform.position = v3(9);
  expect([Physics.CheckSphere(v3(5), 0), Physics.CheckSphere(v3(9), 0)]).toEqual([true, false]);
  Physics.SyncTransforms();
  expect([Physics.CheckSphere(v3(5), 0), Physics.CheckSphere(v3(9), 0)]).toEqual([false, true]);
});

test('thousands of queries between two steps find each new collider, and leave the bodies as they were', () => {
  const world = createWorld();
  const body = place('ball', [0, 0, 50], SphereCollider, [Rigidbody, { velocity: v3(1) }]);
  const missed = Array.from({ length: 1500 }, (_, i) => i).filter((i) => {
    const box = place('box', [2 * i, 0], BoxCollider);
    return Physics.OverlapSphere(v3(2 * i), 0.1)[0] !== box || !Physics.CheckSphere(v3(2 * (i >> 1)), 0.1);
  });
  expect(missed).toEqual([]);
  expectNear(body.position, [0, 0, 50]);
  world.run();
  expectNear(body.velocity, [1, -0.1962]);
});

test('a query with arguments out of order says so', () => {
  createWorld();
  expect(() => Physics.SphereCast(zero, right, 1)).toThrow('Physics.SphereCast needs a number as its radius');
  expect(() => Physics.RaycastNonAlloc(zero, right)).toThrow('needs an array for its results');
});

test('an orientation that is undefined leaves the later arguments in their places', () => {
  createWorld();
  place('box', [0, 0, 5], BoxCollider).gameObject.layer = 3;
  const cast = (...rest) => Physics.BoxCast(Vector3.zero, v3(0.5, 0.5, 0.5), Vector3.forward, undefined, ...rest);
  expect([cast(2), cast(16), cast(16, 1), cast(undefined, 1 << 3)]).toEqual([false, true, false, true]);
  expect(Physics.OverlapBox(v3(0, 0, 5), Vector3.one, undefined, 1)).toEqual([]);
});
