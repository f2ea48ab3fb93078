/* Limits on speed and spin, and continuous detection. */
import { MonoBehaviour, Quaternion, Random } from 'playerloop';
import { CollisionDetectionMode as Mode, Physics, Physics2D } from 'playerloop/physics';
import { describe, expect, test } from 'vitest';
import {
  createWorld,
  dimensions,
  dt,
  expectNear,
  expectWithin,
  listener,
  place,
  plane,
  space,
  v3,
} from '../support.js';

describe.each(dimensions)('$name', ({ Box, Ball, Body, weightless, rolling, material, spinOf, name }) => {
  const setSpin = (body, spin) =>
    Object.assign(body, {
      maxAngularVelocity: 1000,
      angularVelocity: name === '2D' ? (spin * 180) / Math.PI : v3(0, 0, spin),
    });

  test.each([900, 4000])('a bullet flies at %d, and still stops at a thin wall', (speed) => {
    const world = createWorld();
    place('wall', [speed * 1.01, 0], [Box, { size: v3(0.1, 9, 9) }]);
    const body = place('bullet', [0, 0], [Ball, { radius: 0.05 }], [Body, { ...weightless, velocity: v3(speed) }]);
    world.run(50);
    expectNear(body.position, [speed, 0], 0.1);
    world.run(10);
    expectWithin(body.position.x, speed * 1.01 - 0.1, 0.02);
  });

  test.each([30, 100, 300])('a wheel keeps a spin of %d, and turns by it', (spin) => {
    const world = createWorld();
    const body = setSpin(place('wheel', [0, 0], Ball, [Body, { ...weightless, angularDrag: 0 }]), spin);
    world.run(5);
    expectWithin(spinOf(body), spin, 0.01);
    const expected = Quaternion.Euler(0, 0, (spin * 5 * dt * 180) / Math.PI);
    expect(Quaternion.Angle(body.transform.rotation, expected)).toBeLessThan(0.005 * spin * 5 * dt * 57.3);
    if (name === '2D') expectWithin(body.rotation, (spin * 5 * dt * 180) / Math.PI, 0.005 * spin * 5 * dt * 57.3);
  });

  test.each([
    [0.5, 10],
    [0.11, 15],
    [0.03, 8],
    [0.5, 40],
  ])('a ball of radius %d that slides at %d rolls on', (radius, speed) => {
    const world = createWorld();
    place('pitch', [0, -0.5], [Box, { size: v3(1000, 1, 100) }]);
    const { Listener, take } = listener();
    const properties = { maxAngularVelocity: 1000, angularDrag: 0, velocity: v3(speed) };
    const body = place('ball', [0, radius], Listener, [Ball, { radius }], [Body, properties]);
    world.run(400);
    expectWithin(body.velocity.x, rolling * speed, 0.03 * speed);
    expectWithin(-spinOf(body) * radius, body.velocity.x, 0.02 * speed);
    expectWithin(body.position.y, radius, 0.05 * radius);
    expect(take()).toEqual(['ball CollisionEnter pitch']);
  });

  test('a rough ball that glances off a floor leaves it rolling', () => {
    const world = createWorld();
    place('floor', [0, -0.5], [Box, { size: v3(100, 1, 100), sharedMaterial: material(1, 0.5) }]);
    const properties = { ...weightless, maxAngularVelocity: 1000, angularDrag: 0, velocity: v3(15, -20) };
    const body = place('ball', [0, 1], [Ball, { radius: 0.1, sharedMaterial: material(1, 0.5) }], [Body, properties]);
    world.run(10);
    expectNear(body.velocity, [rolling * 15, 10], 0.7);
  });

  const modes = name === '2D' ? [1] : [Mode.Continuous, Mode.ContinuousDynamic, Mode.ContinuousSpeculative];
  describe.each(modes)('in continuous mode %d', (collisionDetectionMode) => {
    const fly = (title, at, shape, speed, more?) =>
      place(title, at, shape, [Body, { ...weightless, collisionDetectionMode, velocity: v3(speed), ...more }]);
    const offsets = [0, 0.13, 0.5, 0.77, 1.1, 1.62, 1.9];

    test.each([
      [0, 0],
      [0, 1],
      [-100, 0],
      [-100, 1],
      [40, 1],
      [-3, 1],
    ])('a bullet hits a plate that moves at %d (continuous: %d), and momentum is kept', (speed, isContinuous) => {
      for (const offset of offsets) {
        const world = createWorld();
        const { Listener, take } = listener(['Enter']);
        const bullet = fly('bullet', [0, 0], [Ball, { radius: 0.05 }], 100);
        bullet.gameObject.AddComponent(Listener);
        const mode = isContinuous ? collisionDetectionMode : 0;
        const plate = fly('plate', [10 + offset, 0], [Box, { size: v3(0.2, 3, 3) }], speed, {
          collisionDetectionMode: mode,
        });
        world.run(20);
        expectNear(bullet.velocity, [(100 + speed) / 2, 0], 1);
        expectNear(plate.velocity, [(100 + speed) / 2, 0], 1);
        expect(take()).toEqual(['bullet CollisionEnter plate']);
        world.dispose();
      }
    });

    test('two bullets collide where their ways cross, and pass where they only come near', () => {
      for (const [miss, hits] of [
        [0, true],
        [0.5, false],
      ]) {
        const world = createWorld();
        const a = fly('a', [-10.3, 0], [Ball, { radius: 0.1 }], 100);
        fly('b', [0, -10.3 - miss], [Ball, { radius: 0.1 }], 0, { velocity: v3(0, 100) });
        world.run(10);
        expectNear(a.velocity, hits ? [50, 50] : [100, 0], 2);
        if (!hits) expectNear(a.position, [9.7, 0]);
        world.dispose();
      }
    });

    test('a fast kinematic bat hits a ball at rest', () => {
      for (const offset of offsets) {
        const world = createWorld();
        const ball = fly('ball', [5 + offset, 0], [Ball, { radius: 0.1 }], 0);
        const bat = fly('bat', [0, 0], [Box, { size: v3(0.1, 2, 2) }], 0, { isKinematic: true });
        world.run(40);
        for (let i = 1; i <= 10; i++) {
          bat.MovePosition(v3(60 * dt * i));
          world.run();
        }
        expectNear(ball.velocity, [60, 0], 1);
        expectWithin(ball.position.x, 12.15, 0.1);
        world.dispose();
      }
    });

    test('a bullet hits a thin kinematic plate, and ignores a layer', () => {
      const world = createWorld();
      const bullet = fly('bullet', [0, 0], [Ball, { radius: 0.05 }], 100, { excludeLayers: 1 << 8 });
      fly('ghost', [7, 0], Box, -50).gameObject.layer = 8;
      fly('plate', [10.7, 0], [Box, { size: v3(0.1, 3, 3) }], 0, { isKinematic: true });
      world.run(10);
      expectNear(bullet.position, [10.6, 0], 0.02);
    });
  });

  test.each([[[]], [[[Body, { isKinematic: true }]]]])(
    'nothing that is thrown about leaves a room of thin walls %#',
    (more) => {
      const world = createWorld({ seed: 1 });
      const axes = name === '2D' ? [0, 1] : [0, 1, 2];
      const along = (axis, value, others) => [0, 1, 2].map((i) => (i === axis ? value : others));
      for (const axis of axes)
        for (const side of [-5, 5])
          place('wall', along(axis, side, 0), [Box, { size: v3(...along(axis, 0.05, 10.1)) }], ...more);
      const bodies = Array.from({ length: 30 }, (_, i) => {
        const velocity = Random.onUnitSphere.mul(i % 4 < 2 ? 30 : 300);
        const shape = [i % 2 ? Box : Ball, { sharedMaterial: material(0.3, (i % 3) / 2) }];
        const body = place('thing', [(i % 6) - 2.5, Math.floor(i / 6) - 2], shape, [
          Body,
          { collisionDetectionMode: 1, velocity },
        ]);
        body.transform.localScale = v3(1, 1, 1).mul(Random.Range(0.05, 0.5));
        return body;
      });
      world.run(100);
      const distances = bodies.flatMap(({ position: { x, y, z = 0 } }) => [x, y, z].map(Math.abs));
      expect(Math.max(...distances)).toBeLessThan(5);
    },
  );

  test('a collision has its contacts and its impulse while something else spins fast', () => {
    const world = createWorld();
    setSpin(place('wheel', [0, 50], Ball, [Body, weightless]), 200);
    const seen: number[][] = [];
    class Note extends MonoBehaviour {
      OnCollisionEnter = ({ contacts }) => void seen.push([contacts[0].normal.x, contacts[0].impulse.x]);
      OnCollisionEnter2D = ({ contacts }) => void seen.push([contacts[0].normal.x, -contacts[0].normalImpulse]);
    }
    place('wall', [2, 0], [Box, { sharedMaterial: material(0, 1) }]);
    place('ball', [0, 0], Note, [Ball, { sharedMaterial: material(0, 1) }], [Body, { ...weightless, velocity: v3(7) }]);
    world.run(20);
    expect(seen).toEqual([[-1, expect.closeTo(-14, 0)]]);
  });
});

test('maxLinearVelocity and maxAngularVelocity hold against forces, and a new body takes the default', () => {
  const world = createWorld();
  const before = place('old', [0, 0], space.Ball, [space.Body, { maxLinearVelocity: 3 }]);
  Physics.defaultMaxAngularSpeed = 50;
  const after = place('new', [5, 0], space.Ball, space.Body);
  for (let i = 0; i < 100; i++) {
    for (const body of [before, after]) body.AddTorque(v3(0, 100));
    world.run();
  }
  expectWithin(before.angularVelocity.y, 7, 0.02);
  expectWithin(after.angularVelocity.y, 50, 0.1);
  const { y } = before.position;
  world.run(50);
  expectWithin(before.position.y, y - 3, 0.01);
});

test('in 2D a step moves a body by maxTranslationSpeed at most, and turns it by maxRotationSpeed', () => {
  const world = createWorld();
  const body = place('disc', [0, 0], plane.Ball, [
    plane.Body,
    { gravityScale: 0, angularDrag: 0, velocity: v3(1e5), angularVelocity: 1e5 },
  ]);
  world.run();
  expectNear(body.position, [100, 0], 0.01);
  expectWithin(body.angularVelocity, 360 / dt, 1);
  Object.assign(Physics2D, { maxTranslationSpeed: 1, maxRotationSpeed: 10 });
  world.run();
  expectNear(body.position, [101, 0], 0.01);
  expectWithin(body.angularVelocity, 10 / dt, 0.1);
  expect(() => Object.assign(Physics2D, { maxRotationSpeed: -1 })).toThrow('Physics2D.maxRotationSpeed cannot be -1');
});
