import { addEntity, query, set, setComponent } from 'bitecs';
import { createSnapshotDeserializer, createSnapshotSerializer } from 'bitecs/serialization';
import { DestroyImmediate, GameObject, Instantiate, Transform, Vector3, World } from 'playerloop';
import { BoxCollider, Physics, Rigidbody, Rigidbody2D, SphereCollider } from 'playerloop/physics';
import { expect, onTestFinished, test } from 'vitest';
import { dt, floor, place, v3 } from '../support.js';

function setUp() {
  const logs = [];
  const world = new World({ onLog: ({ message }) => logs.push(message) });
  onTestFinished(() => world.dispose());
  return { world, logs };
}

test('bodies and colliders keep their numbers in columns that bitecs finds', () => {
  const { world } = setUp();
  const ball = new GameObject('ball', SphereCollider, Rigidbody);
  const flat = new GameObject('flat', Rigidbody2D);
  ball.GetComponent(Rigidbody).mass = 3;
  ball.GetComponent(SphereCollider).radius = 2;
  flat.GetComponent(Rigidbody2D).mass = 4;
  expect([...query(world.bitecs, [Rigidbody, SphereCollider])]).toEqual([ball.entity]);
  expect(world.columns(Rigidbody).mass[ball.entity]).toBe(3);
  expect(world.columns(SphereCollider).radius[ball.entity]).toBe(2);
  expect(world.columns(Rigidbody2D).mass[flat.entity]).toBe(4);
});

test("a system's writes reach the simulation in the next step", () => {
  const { world, logs } = setUp();
  const ball = new GameObject('ball', SphereCollider, Rigidbody);
  const body = ball.GetComponent(Rigidbody);
  world.step(dt);
  body.velocity = Vector3.zero;
  world.addSystem({
    name: 'inflate',
    phase: 'FixedUpdate',
    query: { body: Rigidbody, sphere: SphereCollider },
    run({ entities: [entity], body, sphere }) {
      body.useGravity[entity] = 0;
      body.linearDamping[entity] = -5;
      body.mass[entity] = Number.NaN;
      sphere.radius[entity] = 3;
    },
  });
  world.step(dt);
  expect([body.velocity.y, body.linearDamping, body.mass]).toEqual([0, 0, 1]);
  expect(Physics.CheckSphere(v3(2.9), 0.01)).toBe(true);
  expect(logs).toEqual(['A system wrote NaN as the mass of Rigidbody on "ball". Look for a division by zero.']);
});

test("bitecs's set and a snapshot make bodies that the simulation obeys", () => {
  const columnsIn = (world) => [Transform, Rigidbody, SphereCollider, BoxCollider].map((type) => world.columns(type));
  const heightAfterFall = (world, entity) => {
    for (let i = 0; i < 150; i++) world.step(dt);
    return world.gameObjectOf(entity).transform.position.y;
  };
  const source = setUp().world;
  floor();
  const ball = addEntity(source.bitecs, set(SphereCollider, { radius: 2 }), set(Rigidbody, { useGravity: false }));
  setComponent(source.bitecs, ball, Transform, { localPosition: v3(0, 5) });
  expect(heightAfterFall(source, ball)).toBe(5);
  setComponent(source.bitecs, ball, Rigidbody, { useGravity: true });
  source.gameObjectOf(ball).GetComponent(Rigidbody).WakeUp();
  const packet = createSnapshotSerializer(source.bitecs, columnsIn(source), new ArrayBuffer(4096))();
  const target = setUp().world;
  const copy = createSnapshotDeserializer(target.bitecs, columnsIn(target))(packet).get(ball);
  expect(heightAfterFall(source, ball)).toBeCloseTo(2, 1);
  expect(heightAfterFall(target, copy)).toBeCloseTo(2, 1);
});

test('a query that only reads changes nothing', () => {
  const [plain, queried] = [false, true].map((reads) => {
    const { world } = setUp();
    floor();
    for (let i = 0; i < 4; i++) place('box', [0.1 * i, 0.5 + i], BoxCollider, Rigidbody);
    for (let i = 0; i < 200; i++) {
      if (reads && i === 100) world.columns(BoxCollider) && world.columns(Rigidbody);
      world.step(dt);
    }
    return world.stateHash();
  });
  expect(queried).toBe(plain);
});

test("of an object's several colliders, the first has the row and each keeps its own numbers", () => {
  const { world } = setUp();
  const original = new GameObject('compound');
  for (const x of [1, 2, 3])
    Object.assign(original.AddComponent(BoxCollider), { center: v3(10 * x), isTrigger: x === 2 });
  const copy = Instantiate(original);
  const numbers = (object) =>
    object.GetComponents(BoxCollider).map(({ center, isTrigger }) => `${center.x} ${isTrigger}`);
  const inRow = (object) => world.columns(BoxCollider).center.x[object.entity];
  expect([numbers(copy), inRow(copy)]).toEqual([['10 false', '20 true', '30 false'], 10]);

  const before = world.stateHash();
  copy.GetComponents(BoxCollider)[2].size = v3(2, 2, 2);
  expect(world.stateHash()).not.toBe(before);

  DestroyImmediate(copy.GetComponent(BoxCollider));
  expect([numbers(copy), inRow(copy)]).toEqual([['20 true', '30 false'], 20]);
  expect(numbers(Instantiate(copy))).toEqual(['20 true', '30 false']);
  expect(numbers(original)).toEqual(['10 false', '20 true', '30 false']);
  expect(world.dump().objects[0].components.map(({ fields }) => fields.center.x)).toEqual([10, 20, 30]);
});
