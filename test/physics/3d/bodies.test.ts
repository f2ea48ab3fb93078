import { GameObject, Instantiate, isAlive, MonoBehaviour, Quaternion, Time, Vector3 } from 'playerloop';
import {
  BoxCollider,
  CollisionDetectionMode,
  ConstantForce,
  ForceMode,
  Physics,
  PhysicsMaterial,
  PhysicsMaterialCombine,
  Rigidbody,
  Rigidbody2D,
  RigidbodyConstraints,
  RigidbodyInterpolation,
  SimulationMode,
  SphereCollider,
} from 'playerloop/physics';
import { expect, test } from 'vitest';
import { createWorld, dt, expectNear, firstSecondsFall, floor, g, place, v3 } from '../support.js';

const floating = (properties?, position = [0, 0]) =>
  place('ball', position, SphereCollider, [Rigidbody, { useGravity: false, angularDrag: 0, ...properties }]);

test.each([[[]], [[SphereCollider]], [[[SphereCollider, { isTrigger: true }]]]])(
  'a body falls freely, whatever its colliders',
  (colliders) => {
    const world = createWorld();
    const body = place('ball', [0, 10], ...colliders, [Rigidbody, { mass: 3 }]);
    world.run(50);
    expectNear(body.velocity, [0, -g]);
    expectNear(body.transform.position, [0, 10 - firstSecondsFall]);
    expect(body.position).toEqual(body.transform.position);
  },
);

test('each world has its own gravity, and a change wakes bodies', () => {
  const world = createWorld();
  floor();
  const body = place('box', [0, 0.5], BoxCollider, Rigidbody);
  world.run(100);
  expect(body.IsSleeping()).toBe(true);
  Physics.gravity = v3(0, 2);
  world.run(50);
  expectNear(body.linearVelocity, [0, 2], 0.05);
  createWorld();
  expectNear(Physics.gravity, [0, -g]);
});

test.each([
  ['Force', (10 / 4) * dt],
  ['Acceleration', 10 * dt],
  ['Impulse', 10 / 4],
  ['VelocityChange', 10],
])('AddForce as %s acts once, in the next step', (mode, speed) => {
  const world = createWorld();
  const body = floating({ mass: 4 });
  body.AddForce(6, 0, 0, ForceMode[mode]);
  body.AddForce(v3(4), ForceMode[mode]);
  expectNear(body.velocity, [0, 0]);
  world.run(3);
  expectNear(body.velocity, [speed, 0]);
});

test.each([
  ['Force', (2 / 0.4) * dt],
  ['Acceleration', 2 * dt],
  ['Impulse', 2 / 0.4],
  ['VelocityChange', 2],
])('AddTorque as %s turns a ball whose inertia is 2/5 m r²', (mode, spin) => {
  const world = createWorld();
  const body = floating({ mass: 4 });
  expectNear(body.inertiaTensor, [0.4, 0.4, 0.4]);
  body.AddTorque(v3(0, 2), ForceMode[mode]);
  world.run(3);
  expectNear(body.angularVelocity, [0, spin]);
});

test('a spin about y turns forward towards right, and is held to maxAngularVelocity', () => {
  const world = createWorld();
  const body = floating({ angularVelocity: v3(0, Math.PI / 2) });
  world.run(50);
  expectNear(body.transform.forward, [1, 0, 0]);
  body.AddRelativeForce(Vector3.forward, ForceMode.VelocityChange);
  body.angularVelocity = v3(0, 30);
  world.run();
  expectNear(body.velocity, [1, 0, 0]);
  expectNear(body.angularVelocity, [0, 7]);
});

test('a force off the centre also turns it, and an explosion weakens with distance', () => {
  const world = createWorld();
  const [struck, blown] = [floating(), floating({}, [10, 0])];
  struck.AddForceAtPosition(v3(0, 1), v3(0.5), ForceMode.Impulse);
  blown.AddExplosionForce(8, v3(8.5), 4, 0, ForceMode.Impulse);
  world.run();
  expectNear(struck.angularVelocity, [0, 0, 0.5 / 0.1]);
  expectNear(struck.GetPointVelocity(struck.position.add(v3(0.5))), [0, 3.5]);
  expectNear(blown.velocity, [6, 0]);
});

test('a force that equals its weight holds it still', () => {
  const world = createWorld();
  const { transform } = place('drone', [0, 5], [Rigidbody, { mass: 2 }], [ConstantForce, { force: v3(0, 2 * g) }]);
  world.run(200);
  expectNear(transform.position, [0, 5]);
});

test.each([0.02, 0.05])('drag takes its share in each step of %f', (step) => {
  const world = createWorld();
  const body = floating({ drag: 2, velocity: v3(10) });
  Time.fixedDeltaTime = step;
  world.run(10, step);
  expectNear(body.velocity, [10 * (1 - 2 * step) ** 10, 0]);
});

test.each([
  ['Average', 0.4],
  ['Maximum', 0.8],
  ['Minimum', 0],
])('a bounciness of 0.8 on a plain floor, combined by %s, rebounds to e² of the height', (combine, e) => {
  const world = createWorld();
  floor();
  const material = Object.assign(new PhysicsMaterial(), {
    bounciness: 0.8,
    bounceCombine: PhysicsMaterialCombine[combine],
  });
  const body = place('ball', [0, 5.5], [SphereCollider, { material }], Rigidbody);
  world.run(55);
  let peak = 0;
  for (let step = 0; step < 70; step++, world.run()) peak = Math.max(peak, body.position.y - 0.5);
  expect(Math.abs(peak - 5 * e * e)).toBeLessThan(0.15);
});

test('a box slides v² / 2μg, also after its material has changed', () => {
  const world = createWorld();
  const { material } = floor();
  const body = place('box', [0, 0.5], [BoxCollider, { sharedMaterial: material }], Rigidbody);
  world.run(5);
  material.dynamicFriction = 0.25;
  body.velocity = v3(5);
  world.run(150);
  expectNear(body.position, [25 / (2 * 0.25 * g), 0.5], 0.15);
});

test('a collision keeps momentum, by the bodies’ masses and not their sizes', () => {
  const world = createWorld();
  const [heavy, light] = [floating({ mass: 3, velocity: v3(4) }), floating({}, [3, 0])];
  light.transform.localScale = v3(3, 3, 3);
  world.run(50);
  for (const body of [heavy, light]) expectNear(body.velocity, [3, 0], 0.05);
});

test('frozen axes take neither velocity nor force', () => {
  const world = createWorld();
  const constraints = RigidbodyConstraints.FreezePositionY | RigidbodyConstraints.FreezeRotationZ;
  const body = floating({ useGravity: true, velocity: v3(1, 1), angularVelocity: v3(0, 1, 1), constraints });
  world.run(50);
  expectNear(body.position, [1, 0]);
  expectNear(body.angularVelocity, [0, 1, 0]);
});

test('a kinematic body ignores forces, arrives in one step, and pushes', () => {
  const world = createWorld();
  const pusher = place('pusher', [0, 0], BoxCollider, [Rigidbody, { isKinematic: true }]);
  const ball = floating({}, [1.5, 0]);
  pusher.AddForce(v3(0, 100));
  for (let step = 1; step <= 50; step++) {
    pusher.MovePosition(v3(step * 0.05));
    world.run();
    expectNear(pusher.transform.position, [step * 0.05, 0], 1e-5);
  }
  expectNear(ball.velocity, [2.5, 0], 0.3);
  pusher.MoveRotation(Quaternion.Euler(0, 90, 0));
  world.run(5);
  expectNear(pusher.transform.forward, [1, 0, 0]);
  expectNear(pusher.position, [2.5, 0]);
  pusher.isKinematic = false;
  world.run(5);
  expect(pusher.velocity.y).toBeCloseTo(-5 * dt * g, 3);
});

test('continuous detection stops a bullet at a thin, moving wall', () => {
  const world = createWorld();
  place('wall', [5, 0], [BoxCollider, { size: v3(0.05, 5, 5) }], [Rigidbody, { useGravity: false, mass: 1000 }]);
  const bullet = floating({ velocity: v3(150), collisionDetectionMode: CollisionDetectionMode.ContinuousDynamic });
  bullet.transform.localScale = v3(0.1, 0.1, 0.1);
  world.run(10);
  expect(bullet.position.x).toBeLessThan(5.1);
});

test('children’s colliders make one body, whose centre lies among them until it is set', () => {
  const world = createWorld();
  floor();
  const body = place('table', [0, 3], Rigidbody);
  const legs = [-1, 3].map((x) => place('leg', [x, 2], BoxCollider));
  for (const leg of legs) leg.transform.parent = body.transform;
  expect(legs[0].attachedRigidbody).toBe(body);
  expectNear(body.centerOfMass, [1, -1]);
  world.run(150);
  expectNear(body.transform.position, [0, 1.5], 0.02);
  body.centerOfMass = v3(0, -1);
  expectNear(body.worldCenterOfMass, [0, 0.5], 0.02);
  body.AddForce(v3(0, 5), ForceMode.Impulse);
  world.run();
  expectNear(body.velocity, [0, 5 - g * dt], 0.02);
});

test('interpolation shows an even motion, one step late, and FixedUpdate sees the true pose', () => {
  const world = createWorld();
  const seen: number[] = [];
  class Watcher extends MonoBehaviour {
    FixedUpdate() {
      seen.push(this.transform.position.x - Time.fixedTime);
    }
  }
  const late = floating({ velocity: v3(1), interpolation: RigidbodyInterpolation.Interpolate });
  const early = floating({ velocity: v3(1), interpolation: RigidbodyInterpolation.Extrapolate }, [0, 5]);
  late.gameObject.AddComponent(Watcher);
  for (let frame = 0; frame < 30; frame++) {
    world.step(0.007);
    late.transform.Rotate(0, 1, 0);
    expect(late.transform.position.x).toBeCloseTo(world.time, 4);
    expect(early.transform.position.x).toBeCloseTo(world.time + dt, 4);
  }
  expect(Math.max(...seen.map(Math.abs))).toBeLessThan(1e-5);
});

test('a copy has the properties but not the motion, and its Awake can push it', () => {
  const world = createWorld();
  class Launch extends MonoBehaviour {
    Awake() {
      this.GetComponent(Rigidbody)?.AddForce(v3(0, 0, 10), ForceMode.Impulse);
    }
  }
  const original = new GameObject('shot', Launch, SphereCollider, Rigidbody);
  Object.assign(original.GetComponent(Rigidbody), { mass: 5, useGravity: false, velocity: v3(9) });
  const copy = Instantiate(original, v3(0, 9), Quaternion.identity);
  world.run(50);
  expectNear(copy.transform.position, [0, 9, 2]);
});

test('Sleep holds a body in the air until WakeUp', () => {
  const world = createWorld();
  const body = place('ball', [0, 5], SphereCollider, Rigidbody);
  body.Sleep();
  world.run(10);
  expect([body.IsSleeping(), body.position.y]).toEqual([true, 5]);
  body.WakeUp();
  world.run(10);
  expectNear(body.velocity, [0, -10 * dt * g]);
});

test('Simulate steps by hand, once the loop has been told not to', () => {
  const world = createWorld();
  const body = place('ball', [0, 0], Rigidbody);
  Physics.Simulate(1);
  world.expectLogs(/^warning: Physics.Simulate does nothing.*simulationMode to Script/);
  expect(() => Object.assign(Physics, { simulationMode: 7 })).toThrow('Give it a SimulationMode.');
  Physics.simulationMode = SimulationMode.Script;
  world.run(5);
  Physics.Simulate(0.1);
  expectNear(body.velocity, [0, -0.1 * g]);
  expect(() => Physics.Simulate(Number.NaN)).toThrow('cannot step by NaN');
});

test('an object has a Rigidbody or a Rigidbody2D, not both', () => {
  const world = createWorld();
  expect(new GameObject('ball', Rigidbody).AddComponent(Rigidbody2D)).toBe(null);
  world.expectLogs(/Rigidbody2D cannot be added.*has a Rigidbody,/);
});

test('a sleep threshold of NaN is logged and ignored', () => {
  const world = createWorld();
  expect(place('ball', [], [Rigidbody, { sleepThreshold: Number.NaN }]).sleepThreshold).toBe(0.005);
  world.expectLogs(/ball.*ignores the sleep threshold NaN/);
});

test("a collider's own material belongs to its world, and not to the current one", () => {
  createWorld();
  const collider = place('box', [], BoxCollider);
  const other = createWorld();
  const { material } = collider;
  other.dispose();
  expect(isAlive(material)).toBe(true);
});

test('a collider below a body keeps its exact place in it, far from the origin', () => {
  const world = createWorld();
  const body = place('body', [9000, 0, 0], [Rigidbody, { useGravity: false }]);
  const part = place('part', [0, 0, 0], BoxCollider).transform;
  part.SetParent(body.transform, false);
  part.localPosition = new Vector3(0.1234, 0, 0);
  world.run();
  expectNear(body.centerOfMass, [0.1234, 0, 0], 1e-6);
});
