/* Small games whose outcome follows from mechanics, or from Unity's reference. */
import { MonoBehaviour, Quaternion, Vector3 } from 'playerloop';
import { describe, expect, test } from 'vitest';
import { createWorld, dimensions, dt, expectNear, expectWithin, g, listener, place, v3 } from '../support.js';

describe.each(dimensions)('$name', ({ name, Box, Ball, Capsule, Body, Statics, weightless, friction, material }) => {
  const isFlat = name === '2D';
  const ground = (properties?, size = 200) =>
    place('ground', [0, -0.5], [Box, { size: v3(size, 1, size), ...properties }]);
  const repeat = (world, steps, before) => {
    for (let i = 0; i < steps; i++) {
      before(i);
      world.run();
    }
  };
  /** A slope through the origin that falls to the right, and a body that lies on it there. */
  function onSlope(degrees, shape, sharedMaterial = null) {
    const turn = Quaternion.Euler(0, 0, -degrees);
    ground({ sharedMaterial }).transform.SetPositionAndRotation(turn.mul(v3(0, -0.5)), turn);
    const body = place(
      'load',
      [0, 0],
      [shape, { sharedMaterial }],
      [Body, { angularDrag: 0, maxAngularVelocity: 100 }],
    );
    body.transform.SetPositionAndRotation(turn.mul(v3(0, 0.5)), turn);
    return { body, sine: Math.sin((degrees * Math.PI) / 180), cosine: Math.cos((degrees * Math.PI) / 180) };
  }

  describe('projectiles', () => {
    test('a shell is where a script that predicts it step by step says', () => {
      const world = createWorld();
      const body = place('shell', [0, 0], Ball, [Body, { velocity: v3(20, 30), drag: 0.4, mass: 2 }]);
      let [position, velocity] = [v3(), v3(20, 30)];
      repeat(world, 200, () => {
        body.AddForce(v3(-3));
        velocity = velocity.add(v3(-1.5, -g).mul(dt)).mul(isFlat ? 1 / (1 + 0.4 * dt) : 1 - 0.4 * dt);
        position = position.add(velocity.mul(dt));
      });
      expectNear(body.position, [position.x, position.y], 0.005);
    });

    test('a jump from the ground rises as far as its speeds add up to', () => {
      const world = createWorld();
      ground();
      const body = place('player', [0, 0.5], Capsule, [Body, { freezeRotation: true }]);
      world.run(60);
      body.AddForce(v3(0, 8), 1);
      let top = 0;
      repeat(world, 100, () => (top = Math.max(top, body.position.y - 0.5)));
      expectWithin(top, 64 / (2 * g) - (8 * dt) / 2, 0.01);
    });

    test.each([1, 30, 300])('a trigger that a body crosses at %d says so once', (speed) => {
      const world = createWorld();
      const { Listener, take } = listener();
      place('gate', [2.1, 0], Listener, [Box, { size: v3(0.2, 5, 5), isTrigger: true }]);
      place('runner', [0, 0], [Ball, { radius: 0.1 }], [Body, { ...weightless, velocity: v3(speed) }]);
      world.run(150);
      expect(take()).toEqual(['gate TriggerEnter runner', 'gate TriggerExit runner']);
    });

    test.each([9.3, 10, 10.6])('a continuous trigger that is shot at a body at %d says so once', (x) => {
      const world = createWorld();
      const { Listener, take } = listener();
      place('enemy', [x, 0], Box, [Body, { isKinematic: true }]);
      place(
        'shot',
        [0, 0],
        Listener,
        [Ball, { radius: 0.1, isTrigger: true }],
        [Body, { ...weightless, velocity: v3(100), collisionDetectionMode: 1 }],
      );
      world.run(20);
      expect(take()).toEqual(['shot TriggerEnter enemy', 'shot TriggerExit enemy']);
    });
  });

  describe('bounces', () => {
    const ball = (at, velocity, more?, radius = 0.5, bounciness = 1) =>
      place(
        'ball',
        at,
        [Ball, { radius, sharedMaterial: material(0, bounciness) }],
        [Body, { ...weightless, velocity, ...more }],
      );

    test('a ball comes back to the square of its bounciness, and comes to rest in the end', () => {
      const world = createWorld();
      ground({ sharedMaterial: material(0, 0.8) });
      const body = place('ball', [0, 5.5], [Ball, { sharedMaterial: material(0, 0.8) }], Body);
      world.run(60);
      let top = 0;
      repeat(world, 80, () => (top = Math.max(top, body.position.y - 0.5)));
      expectWithin(top, 5 * 0.64, 0.15);
      world.run(600);
      expect(body.IsSleeping()).toBe(true);
    });

    test('nothing bounces below the threshold', () => {
      const world = createWorld();
      const threshold = isFlat ? 1 : 2;
      place('cushion', [1.5, 0], [Box, { size: v3(1, 99, 1), sharedMaterial: material(0, 1) }]);
      const [slow, fast] = [ball([0, 0], v3(0.9 * threshold, 1)), ball([0, 9], v3(1.1 * threshold))];
      world.run(50);
      expectNear(slow.velocity, [0, 1], 0.01);
      expectNear(fast.velocity, [-1.1 * threshold, 0]);
      Statics.bounceThreshold = 0;
      const slowest = ball([0.4, -9], v3(0.2));
      world.run(50);
      expectNear(slowest.velocity, [-0.2, 0]);
    });

    test('a box that lands flat bounces flat', () => {
      const world = createWorld();
      ground({ sharedMaterial: material(0, 1) });
      const body = place('box', [0, 5.5], [Box, { sharedMaterial: material(0, 1) }], Body);
      world.run(100);
      expectNear(body.position, [0, 5.5], 0.1);
      expect(Vector3.Angle(body.transform.up, Vector3.up)).toBeLessThan(0.5);
    });

    test('a ball that lies on the ground bounces when it is struck down', () => {
      const world = createWorld();
      ground({ sharedMaterial: material(0, 0.5) });
      const body = place('ball', [0, 0.5], [Ball, { sharedMaterial: material(0, 0.5) }], Body);
      world.run(20);
      body.velocity = v3(0, -10);
      world.run();
      expectNear(body.velocity, [0, 5], 0.1);
    });

    test.each([1, 3, 0.1])('a ball that hits one of mass %d keeps momentum and energy', (mass) => {
      const world = createWorld();
      const [a, b] = [ball([0, 0], v3(6)), ball([3.03, 0], v3(), { mass })];
      world.run(50);
      expectNear(a.velocity, [(6 * (1 - mass)) / (1 + mass), 0], 0.01);
      expectNear(b.velocity, [12 / (1 + mass), 0], 0.01);
    });

    test.each([3, 8])('a half-ball cut at %d sends a real billiard ball off at 30 degrees', (speed) => {
      const world = createWorld();
      const [radius, more] = [0.0286, { mass: 0.17, collisionDetectionMode: 1 }];
      const [cue, target] = [ball([0, 0], v3(speed), more, radius), ball([0.73, radius], v3(), more, radius)];
      world.run(30);
      expectWithin(Vector3.Angle(target.velocity, v3(1)), 30, 2);
      expectWithin(Vector3.Angle(cue.velocity, target.velocity), 90, 1);
    });

    test('a shot passes along a row of small balls', () => {
      const world = createWorld();
      const row = [0, 1, 1.1, 1.2, 1.3].map((x) => ball([x, 0], v3(x ? 0 : 10), { collisionDetectionMode: 1 }, 0.03));
      world.run(30);
      expect(row.map(({ velocity }) => Math.round(Math.abs(velocity.x)))).toEqual([0, 0, 0, 0, 10]);
    });

    test.each([5, 20, 90])('a ball at %d stays in a box of bricks, at its speed and its angle', (speed) => {
      const world = createWorld();
      const sharedMaterial = material(0, 1);
      for (let i = -4; i <= 4; i++)
        for (const at of [
          [i, 4],
          [i, -4],
          [4, i],
          [-4, i],
        ])
          place('brick', at, [Box, { sharedMaterial }]);
      const body = ball([0.1, 0.3], v3(0.6 * speed, 0.8 * speed), {}, 0.2);
      world.run(1000);
      expect(Math.max(Math.abs(body.position.x), Math.abs(body.position.y))).toBeLessThan(3.5);
      expectNear(v3(Math.abs(body.velocity.x), Math.abs(body.velocity.y)), [0.6 * speed, 0.8 * speed], 0.02 * speed);
    });

    test.each([0, 1])(
      'a flipper sends a ball off at its own speed there (continuous: %d)',
      (collisionDetectionMode) => {
        const world = createWorld();
        const flipper = place(
          'flipper',
          [0, 0],
          [Box, { size: v3(4, 0.2, 1), sharedMaterial: material(0) }],
          [Body, { isKinematic: true }],
        );
        const body = ball([1.5, collisionDetectionMode ? 0.6 : 0.35], v3(), { collisionDetectionMode }, 0.25, 0);
        repeat(world, 3, (i) => flipper.MoveRotation(Quaternion.Euler(0, 0, 20 * (i + 1))));
        world.run(3);
        const speed = (1.5 * 20 * Math.PI) / 180 / dt;
        expect(body.velocity.magnitude).toBeGreaterThan(0.9 * speed);
        expect(body.velocity.magnitude).toBeLessThan(1.4 * speed);
        expect(body.velocity.y).toBeGreaterThan(0.8 * speed);
      },
    );
  });

  describe('friction', () => {
    test('a box holds on a gentle slope, and slides down a steep one', () => {
      for (const degrees of [15, 40]) {
        const world = createWorld();
        const { body, sine, cosine } = onSlope(degrees, Box);
        world.run(100);
        expectWithin(body.velocity.magnitude, Math.max(2 * g * (sine - friction * cosine), 0), 0.1);
        world.dispose();
      }
    });

    test('a ball rolls down a slope', () => {
      const world = createWorld();
      const { body, sine } = onSlope(20, Ball);
      world.run(100);
      expectWithin(body.velocity.magnitude, 2 * g * sine * (isFlat ? 2 / 3 : 5 / 7), 0.05);
    });

    test.each([1, 3, 10])(
      'a ball that rolls at %d has no speed towards the ground, and jumps by its whole impulse',
      (speed) => {
        const world = createWorld();
        ground();
        const body = place('ball', [0, 0.5], Ball, [Body, { velocity: v3(speed), maxAngularVelocity: 100 }]);
        world.run(60);
        expectWithin(body.velocity.y, 0, 1e-4);
        body.AddForce(v3(0, 5), 1);
        world.run();
        expectWithin(body.velocity.y, 5 - g * dt, 1e-3);
      },
    );

    test('a crate stays under a force that friction can bear, and moves under more', () => {
      const world = createWorld();
      ground();
      const [weak, strong] = [0, 50].map((x) => place('crate', [x, 0.5], Box, [Body, { mass: 10, drag: 0.5 }]));
      world.run(5);
      repeat(world, 100, () => {
        weak.AddForce(v3(0.9 * friction * 10 * g));
        strong.AddForce(v3(1.2 * friction * 10 * g));
      });
      expectNear(weak.position, [0, 0.5], 0.005);
      expectWithin(strong.velocity.x, ((0.2 * friction * g) / 0.5) * (1 - Math.exp(-1)), 0.03);
    });

    test.each([true, false])(
      'a car with drag covers the ground that its speed says (on the ground: %s)',
      (isOnGround) => {
        const world = createWorld();
        if (isOnGround) ground({ sharedMaterial: material(0) }, 400);
        const body = place(
          'car',
          [0, 0.5],
          [Box, { sharedMaterial: material(0) }],
          [Body, { drag: 5, ...(isOnGround ? {} : weightless) }],
        );
        repeat(world, 150, () => body.AddForce(v3(50)));
        const { x } = body.position;
        repeat(world, 50, () => body.AddForce(v3(50)));
        expectWithin(body.velocity.x, isFlat ? 10 : 9, 0.01);
        expectWithin(body.position.x - x, body.velocity.x, 0.01);
      },
    );

    test('a platform carries what stands on it', () => {
      const world = createWorld();
      const platform = place('platform', [0, -0.5], [Box, { size: v3(6, 1, 6) }], [Body, { isKinematic: true }]);
      const body = place('crate', [0, 0.5], Box, Body);
      world.run(60);
      repeat(world, 150, (i) => platform.MovePosition(v3(2 * dt * (i + 1), -0.5 + dt * (i + 1))));
      expectNear(body.velocity, [2, 1], 0.02);
      expectWithin(body.position.y, 3.5, 0.01);
    });

    if (!isFlat)
      test('a turntable keeps a load that friction can hold', () => {
        const world = createWorld();
        const table = place('table', [0, -0.5], [Box, { size: v3(9, 1, 9) }], [Body, { isKinematic: true }]);
        const body = place('load', [2, 0.5], Box, Body);
        repeat(world, 300, (i) => table.MoveRotation(Quaternion.Euler(0, (i + 1) * dt * 57.3, 0)));
        expectWithin(Math.hypot(body.position.x, body.position.z), 2, 0.2);
      });

    test('a belt that is put back and moved on in each step conveys', () => {
      const world = createWorld();
      const belt = place('belt', [0, -0.5], [Box, { size: v3(40, 1, 6) }], [Body, { isKinematic: true }]);
      const body = place('parcel', [0, 0.5], Box, Body);
      repeat(world, 150, () => {
        belt.position = v3(-2 * dt, -0.5);
        belt.MovePosition(v3(0, -0.5));
      });
      expectNear(body.velocity, [2, 0], 0.02);
      expectWithin(body.position.x, 6 - 4 / (2 * friction * g), 0.1);
    });
  });

  describe('stacks', () => {
    test.each([0.02, 0.1, 1, 50])('a tower of ten boxes of size %d stands, and sleeps', (size) => {
      const world = createWorld();
      ground({}, 400);
      const tower = Array.from({ length: 10 }, (_, i) =>
        place('box', [0, (i + 0.5) * size], [Box, { size: v3(size, size, size) }], Body),
      );
      world.run(500);
      expectNear(tower[9].position, [0, 9.5 * size], 0.01 + 0.01 * size);
      expect(tower[9].IsSleeping()).toBe(true);
    });

    test('a pyramid stands while a wheel nearby spins up and down', () => {
      const world = createWorld();
      ground();
      const boxes = [0, 1, 2, 3, 4, 5].flatMap((row) =>
        Array.from({ length: 6 - row }, (_, i) =>
          place('box', [1.05 * (i + row / 2), row + 0.5], Box, [Body, { sleepThreshold: 0, sleepMode: 0 }]),
        ),
      );
      const wheel = place('wheel', [-9, 9], Ball, [Body, { ...weightless, maxAngularVelocity: 1000 }]);
      repeat(world, 300, (i) => {
        const spin = i % 20 < 3 ? 300 : 0;
        wheel.angularVelocity = isFlat ? spin * 57.3 : v3(spin);
      });
      expectNear(boxes[20].position, [1.05 * 2.5, 5.5], 0.03);
    });

    test.each([10, 100])('a box bears one that is %d times as heavy', (mass) => {
      const world = createWorld();
      ground();
      place('light', [0, 0.5], Box, Body);
      const heavy = place('heavy', [0, 1.6], Box, [Body, { mass }]);
      world.run(200);
      expectNear(heavy.position, [0, 1.5], 0.05);
    });

    test('a sleeping stack falls when what bears it goes', () => {
      const world = createWorld();
      ground();
      const shelf = place('shelf', [0, 3], Box);
      const [, top] = [4, 5].map((y) => place('box', [0, y], Box, Body));
      world.run(100);
      shelf.gameObject.SetActive(false);
      world.run(100);
      expectNear(top.position, [0, 1.5], 0.06);
    });

    test('a plank tips over an edge only when its middle is beyond it', () => {
      const world = createWorld();
      const planks = [-0.1, 0.1].map((x, i) => {
        place('table', [20 * i - 2, -0.5], [Box, { size: v3(4, 1, 4) }]);
        return place('plank', [20 * i + x, 0.05], [Box, { size: v3(3, 0.1, 1) }], Body);
      });
      world.run(200);
      expect(planks.map(({ position }) => position.y > 0)).toEqual([true, false]);
    });
  });

  describe('sizes', () => {
    test.each([0.002, 0.01, 0.05, 20, 500])('a ball and a box of size %d land on the ground, and lie on it', (size) => {
      const world = createWorld();
      ground({}, 5000);
      const bodies = [Ball, Box].map((Shape, i) => place('thing', [3 * size * i, size / 2 + 2], Shape, Body));
      for (const { transform } of bodies) transform.localScale = v3(size, size, size);
      world.run(200);
      for (const { position } of bodies) expectWithin(position.y, size / 2, Math.min(0.1 * size, 0.005));
    });

    test('a body under a scaled and turned parent falls and lies as in the world', () => {
      const world = createWorld();
      ground();
      const parent = place('parent', [3, 1]);
      Object.assign(parent, { localScale: v3(4, 4, 4), rotation: Quaternion.Euler(0, 0, 30) });
      const body = place('ball', [0, 0], Ball, Body);
      body.transform.SetParent(parent, false);
      body.transform.position = v3(0, 9);
      world.run(50);
      expectNear(body.velocity, [0, -g]);
      world.run(100);
      expectNear(body.transform.position, [0, 2], 0.005);
    });

    test('far from the origin a box still slides as far', () => {
      const world = createWorld();
      ground({}, 20000);
      const body = place('crate', [5000, 0.5], Box, [Body, { velocity: v3(6) }]);
      world.run(150);
      expectNear(body.position, [5000 + 36 / (2 * friction * g), 0.5], 0.15);
    });
  });

  describe('moved by hand', () => {
    test.each([2, 5, 9])('a body whose transform is moved into a wall at %d stays at its face', (speed) => {
      const world = createWorld();
      place('wall', [3, 0], Box);
      const body = place('walker', [0, 0], Box, [Body, { ...weightless, freezeRotation: true }]);
      repeat(world, 100, () => body.transform.Translate(v3(speed * dt)));
      expectNear(body.position, [2, 0], 0.02);
      world.run(20);
      expectNear(body.position, [2, 0], 0.02);
    });

    test.each([[[]], [[[Body, { isKinematic: true }]]]])(
      'a lift whose transform is moved bears a sleeping box',
      (more) => {
        const world = createWorld();
        const lift = place('lift', [0, -0.5], [Box, { size: v3(4, 1, 4) }], ...more).transform;
        const body = place('box', [0.5, 0.5], Box, Body);
        world.run(60);
        repeat(world, 150, () => lift.Translate(v3(0, 2 * dt)));
        expectNear(body.position, [0.5, 6.5], 0.04);
      },
    );

    test.each([2, 8])('a body whose transform is moved at %d shoves a crate up to a wall', (speed) => {
      const world = createWorld();
      place('wall', [4, 0], Box);
      const [walker, crate] = [0, 1].map((x) =>
        place('box', [x, 0], Box, [Body, { ...weightless, freezeRotation: true }]),
      );
      repeat(world, 200, () => walker.transform.Translate(v3(speed * dt)));
      expectNear(crate.position, [3, 0], 0.02);
      expectNear(walker.position, [2, 0], 0.03);
    });

    test('a body that is made inside the ground comes out, and does not jump', () => {
      const world = createWorld();
      ground();
      const body = place('box', [0, 0.1], Box, Body);
      let top = 0;
      repeat(world, 50, () => (top = Math.max(top, body.position.y)));
      expectWithin(top, 0.5, 0.03);
    });
  });

  describe('messages', () => {
    test.each([10, 25, 40, 70])('a box that is set down at %d degrees and topples has one collision', (degrees) => {
      const world = createWorld();
      ground();
      const { Listener, take } = listener();
      place('box', [0, 1], Listener, Box, Body).transform.rotation = Quaternion.Euler(
        isFlat ? 0 : degrees / 3,
        0,
        degrees,
      );
      world.run(200);
      expect(take()).toEqual(['box CollisionEnter ground']);
    });

    test('the ground bears a weight with an impulse of its own', () => {
      const world = createWorld();
      ground();
      let impulse = 0;
      class Scale extends MonoBehaviour {
        OnCollisionStay(collision) {
          impulse = collision.impulse.y;
        }
        OnCollisionStay2D({ contacts }) {
          impulse = contacts.reduce((sum, point) => sum + point.normalImpulse, 0);
        }
      }
      place('box', [0, 0.5], Scale, Box, [Body, { mass: 5 }]);
      world.run(20);
      expectWithin(impulse, 5 * g * dt, 0.02);
    });
  });
});
