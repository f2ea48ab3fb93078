import { Mathf, Quaternion, Vector2 } from 'playerloop';
import {
  BoxCollider2D,
  CircleCollider2D,
  ForceMode2D,
  Physics2D,
  PhysicsMaterial2D,
  Rigidbody2D,
  RigidbodyConstraints2D,
  RigidbodySleepMode2D,
  RigidbodyType2D,
} from 'playerloop/physics';
import { expect, test } from 'vitest';
import { createWorld, dt, expectNear, firstSecondsFall, floor2D, g, place, v3 } from '../support.js';

const floating = (properties?, position = [0, 0]) =>
  place('disc', position, CircleCollider2D, [Rigidbody2D, { gravityScale: 0, angularDrag: 0, ...properties }]);

test('a body falls by its gravityScale, and keeps its z', () => {
  const world = createWorld();
  const body = place('disc', [1, 10, 7], [Rigidbody2D, { gravityScale: 2 }]);
  world.run(50);
  expectNear(body.velocity, [0, -2 * g]);
  expectNear(body.transform.position, [1, 10 - 2 * firstSecondsFall, 7]);
});

test('an impulse acts at once, a force during the step, and drag divides', () => {
  const world = createWorld();
  const body = floating({ mass: 2 });
  body.AddForce(new Vector2(4, 0), ForceMode2D.Impulse);
  expectNear(body.velocity, [2, 0]);
  body.AddForce(new Vector2(0, 100));
  world.run(2);
  expectNear(body.velocity, [2, 1]);
  body.linearDamping = 3;
  world.run(10);
  expect(body.linearVelocityX).toBeCloseTo(2 / (1 + 3 * dt) ** 10, 4);
});

test('angles are degrees, anticlockwise, and keep their whole turns', () => {
  const world = createWorld();
  const body = floating({ angularVelocity: 450 });
  world.run(50);
  expect(Math.abs(body.rotation - 450)).toBeLessThan(0.5);
  expectNear(body.transform.right, [0, 1], 0.01);
  expect(body.inertia).toBeCloseTo(0.125, 5);
  body.AddTorque(0.125, ForceMode2D.Impulse);
  expect(body.angularVelocity).toBeCloseTo(450 + Mathf.Rad2Deg, 2);
});

test('a sprite that is turned over stays so, and its collider is mirrored', () => {
  const world = createWorld();
  const collider = place('hero', [0, 0], Rigidbody2D, [BoxCollider2D, { offset: new Vector2(2, 0) }]);
  collider.transform.rotation = Quaternion.Euler(0, 180, 0);
  world.run(10);
  expectNear(collider.transform.right, [-1, 0]);
  expect(collider.bounds.center.x).toBeCloseTo(-2, 4);
});

test.each(['Kinematic', 'Dynamic'])(
  'MovePosition takes a %s body to the very point, and leaves no velocity',
  (type) => {
    const world = createWorld();
    const body = floating({ bodyType: RigidbodyType2D[type], gravityScale: 1, drag: 5 }, [3, 1]);
    body.MovePosition(new Vector2(3.1, 1.7));
    body.MoveRotation(30);
    expectNear(body.position, [3, 1]);
    world.run();
    expect(body.transform.position).toEqual(v3(Math.fround(3.1), Math.fround(1.7)));
    expect(Math.abs(body.rotation - 30)).toBeLessThan(0.2);
    expectNear(body.velocity, [0, 0]);
  },
);

test('a dynamic body that is moved into a wall stops at it; a kinematic one follows its velocity through', () => {
  const world = createWorld();
  place('wall', [2, 0], [BoxCollider2D, { size: new Vector2(1, 20) }]);
  const [walker, ghost] = [floating(), floating({ isKinematic: true, velocity: new Vector2(5, 0) }, [0, 5])];
  for (let step = 0; step < 50; step++, world.run()) walker.MovePosition(walker.position.add(new Vector2(0.1, 0)));
  expectNear(walker.position, [1, 0], 0.05);
  expectNear(ghost.position, [5, 5]);
});

test('friction is the geometric mean, and the greater bounciness counts', () => {
  const world = createWorld();
  floor2D({ sharedMaterial: Object.assign(new PhysicsMaterial2D(), { friction: 0.1 }) });
  const box = place('box', [0, 0.5], BoxCollider2D, [Rigidbody2D, { velocity: new Vector2(4, 0) }]);
  const sharedMaterial = Object.assign(new PhysicsMaterial2D(), { bounciness: 0.5 });
  const ball = floating({ velocity: new Vector2(0, -4), sharedMaterial }, [-5, 2]);
  world.run(150);
  expectNear(box.position, [16 / (2 * 0.2 * g), 0.5], 0.1);
  expectNear(ball.velocity, [0, 2], 0.02);
});

test('constraints, a static type and simulated each hold it', () => {
  const world = createWorld();
  const motion = { velocity: new Vector2(1, 0), angularVelocity: 90, gravityScale: 1 };
  const railed = floating({ ...motion, constraints: RigidbodyConstraints2D.FreezePositionY, freezeRotation: true });
  const fixed = floating({ ...motion, bodyType: RigidbodyType2D.Static }, [-5, 5]);
  const paused = floating({ ...motion, simulated: false }, [0, 10]);
  world.run(50);
  expectNear(railed.position, [1, 0]);
  expect(railed.rotation).toBe(0);
  expectNear(fixed.transform.position, [-5, 5]);
  expectNear(paused.transform.position, [0, 10]);
  expect(Physics2D.OverlapPoint(new Vector2(0, 10))).toBeNull();
  paused.simulated = true;
  expect(Physics2D.OverlapPoint(new Vector2(0, 10))?.attachedRigidbody).toBe(paused);
  world.run(50);
  expectNear(paused.velocity, [1, -g]);
});

test('a slow drift goes on, and only a body that may sleep does', () => {
  const world = createWorld();
  const slow = floating({ velocity: new Vector2(0.03, 0) });
  const [still, watchful] = [floating({}, [0, 5]), floating({ sleepMode: RigidbodySleepMode2D.NeverSleep }, [0, 10])];
  world.run(200);
  expectNear(slow.position, [0.12, 0]);
  expect([still.IsSleeping(), watchful.IsSleeping()]).toEqual([true, false]);
});

test('useAutoMass weighs the colliders', () => {
  createWorld();
  expect(
    place(
      'slab',
      [0, 0],
      [BoxCollider2D, { size: new Vector2(2, 3), density: 2 }],
      [Rigidbody2D, { useAutoMass: true }],
    ).mass,
  ).toBeCloseTo(12, 4);
});

test('a respawn by the transform wins over a move that is aimed from the position before it', () => {
  const world = createWorld();
  Physics2D.autoSyncTransforms = false;
  const body = floating();
  world.run();
  body.transform.position = v3(9);
  for (let step = 0; step < 2; step++, world.run()) body.MovePosition(body.position.add(new Vector2(0.1, 0)));
  expectNear(body.transform.position, [9.1, 0]);
});

test('drag does not slow a kinematic body, and a dynamic one turns to the very angle that it is moved to', () => {
  const world = createWorld();
  const blade = place(
    'blade',
    [0, 0],
    [Rigidbody2D, { isKinematic: true, drag: 1, angularVelocity: 720, velocity: new Vector2(1, 0) }],
  );
  const turret = place('turret', [0, 9], CircleCollider2D, [Rigidbody2D, { gravityScale: 0 }]);
  turret.MoveRotation(170);
  world.run(500);
  expectNear(blade.position, [10, 0]);
  expect([blade.rotation, turret.rotation]).toEqual([expect.closeTo(7200, 0), expect.closeTo(170, 2)]);
});
