/* Frozen axes, on a body whose colliders lie off its centre. */
import { Quaternion, Vector3 } from 'playerloop';
import {
  BoxCollider,
  BoxCollider2D,
  CapsuleCollider,
  ForceMode,
  RigidbodyConstraints as Frozen,
  Rigidbody,
  Rigidbody2D,
} from 'playerloop/physics';
import { expect, test } from 'vitest';
import { createWorld, expectNear, expectWithin, floor, floor2D, place, v3 } from '../support.js';

function lopsided(properties, rotation = Quaternion.identity) {
  const body = place('player', [0, 2], [CapsuleCollider, { height: 2 }], [Rigidbody, properties]);
  const gun = place('gun', [0.4, 2.5, 0.6], [BoxCollider, { size: v3(0.3, 0.2, 1.5) }]).transform;
  gun.SetPositionAndRotation(gun.position, Quaternion.Euler(20, 30, 10));
  gun.parent = body.transform;
  body.transform.rotation = rotation;
  return body;
}

const axes = ['x', 'y', 'z'];

test.each(Array.from({ length: 63 }, (_, i) => 2 * (i + 1)))(
  'constraints %d hold against torques, forces and a floor',
  (constraints) => {
    const world = createWorld();
    floor();
    const body = lopsided({ constraints }, Quaternion.Euler(10, 40, 0));
    const [start, rotation] = [body.worldCenterOfMass, body.rotation];
    for (let i = 0; i < 100; i++) {
      if (i === 10) body.angularVelocity = v3(2, 3, -1);
      body.AddForceAtPosition(v3(3, 1, -2), body.position.add(v3(0.3, 1, 0.2)));
      body.AddTorque(v3(0.02, -0.03, 0.01), ForceMode.Impulse);
      world.run();
      const ownSpin = Quaternion.Inverse(body.rotation).mul(body.angularVelocity);
      for (const [bit, axis] of axes.entries()) {
        if (constraints & (Frozen.FreezePositionX << bit))
          expectWithin(body.worldCenterOfMass[axis], start[axis], 1e-3);
        if (constraints & (Frozen.FreezeRotationX << bit)) expectWithin(ownSpin[axis], 0, 0.05);
      }
    }
    const free = [Vector3.right, Vector3.up, Vector3.forward].filter(
      (_, bit) => !(constraints & (Frozen.FreezeRotationX << bit)),
    );
    if (free.length === 0) expect(Quaternion.Angle(body.rotation, rotation)).toBeLessThan(0.1);
    if (free.length === 1) expect(Vector3.Angle(body.rotation.mul(free[0]), rotation.mul(free[0]))).toBeLessThan(0.1);
  },
);

test('about its one free axis, a body turns by its moment about that axis', () => {
  const world = createWorld();
  const constraints = Frozen.FreezeRotationX | Frozen.FreezeRotationZ;
  const body = place('dumbbell', [0, 0], [Rigidbody, { mass: 2, useGravity: false, angularDrag: 0, constraints }]);
  for (const side of [1, -1]) place('weight', [side, side, 0], BoxCollider).transform.parent = body.transform;
  const moment = 2 * (1 / 6 + 1);
  expectNear(body.inertiaTensor, [0, moment, 0]);
  body.AddTorque(v3(5, 3 * moment, 5), ForceMode.Impulse);
  world.run(100);
  expectNear(body.angularVelocity, [0, 3, 0]);
  body.constraints = Frozen.None;
  expect(body.inertiaTensor.x).toBeGreaterThan(0);
});

test('constraints that are set on a tumbling body, or before it is turned, take hold', () => {
  const world = createWorld();
  const body = lopsided({ useGravity: false, angularVelocity: v3(1, 2, 3) });
  world.run(10);
  body.constraints = Frozen.FreezeRotationX | Frozen.FreezeRotationZ;
  world.run();
  body.transform.rotation = Quaternion.identity;
  world.run(100);
  expect(Vector3.Angle(body.transform.up, Vector3.up)).toBeLessThan(0.1);
});

test.each([1, 2, 3, 4, 5, 6, 7])('2D constraints %d hold', (constraints) => {
  const world = createWorld();
  floor2D();
  const body = place('player', [0, 1], BoxCollider2D, [Rigidbody2D, { constraints }]);
  place('arm', [1, 1.5], BoxCollider2D).transform.parent = body.transform;
  const start = body.worldCenterOfMass;
  for (let i = 0; i < 100; i++) {
    body.AddForceAtPosition(v3(6, 1), body.position.add(v3(0.3, 2)));
    world.run();
  }
  const { x, y } = body.worldCenterOfMass.sub(start);
  expect([x, y, body.rotation].map((change) => Math.abs(change) < 1e-3)).toEqual(
    [1, 2, 4].map((bit) => (constraints & bit) > 0),
  );
});

test.each([
  [2, 1, 1],
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 3],
])('an inertiaTensor of %d, %d, %d holds with a collider off the origin', (...moments) => {
  const world = createWorld();
  const body = lopsided({ useGravity: false, angularDrag: 0, mass: 3.3, inertiaTensor: v3(...moments) });
  place('peg', [0, 2, -0.6], [BoxCollider, { size: v3(0.1, 0.1, 0.1) }]).transform.parent = body.transform;
  body.AddTorque(v3(0.01, 0.01, 0.01), ForceMode.Impulse);
  world.run(10);
  expectNear(
    body.angularVelocity.mul(100),
    moments.map((moment) => moment && 1 / moment),
    0.01,
  );
});

test.each([0, 1, 2])('a wheel of two discs about axis %d has its largest moment about that', (axis) => {
  const world = createWorld();
  const along = (value, others) => [0, 1, 2].map((i) => (i === axis ? value : others));
  const body = place('wheel', [0, 0], [Rigidbody, { useGravity: false, angularDrag: 0 }]);
  for (const side of [1, -1])
    place('disc', along(side, 0), [BoxCollider, { size: v3(...along(1, 6)) }]).transform.parent = body.transform;
  body.AddTorque(v3(...along(6, 0)), ForceMode.Impulse);
  world.run();
  expectNear(body.angularVelocity, along(1, 0));
});
