/* Static friction, contacts with a mesh, composites, and what may share an object. */
import { GameObject, MonoBehaviour, Quaternion, Vector2 } from 'playerloop';
import { PrimitiveType } from 'playerloop/components';
import {
  BoxCollider,
  BoxCollider2D,
  CircleCollider2D,
  type Collision,
  PhysicsMaterialCombine as Combine,
  CompositeCollider2D,
  PhysicsMaterial,
  PhysicsMaterial2D,
  Rigidbody,
  Rigidbody2D,
  RigidbodySleepMode2D,
  RigidbodyType2D,
  SphereCollider,
} from 'playerloop/physics';
import { expect, test } from 'vitest';
import { createWorld, expectNear, expectWithin, floor, floor2D, g, listener, place, v3 } from '../support.js';

test.each([
  { frictionCombine: Combine.Average, still: 0.8, sliding: 0.4 },
  { frictionCombine: Combine.Multiply, still: 0.6, sliding: 0.12 },
  { frictionCombine: Combine.Minimum, still: 0.6, sliding: 0.2 },
  { frictionCombine: Combine.Maximum, still: 1, sliding: 0.6 },
])('a crate needs a friction of $still to start, and $sliding to go on', ({ frictionCombine, still, sliding }) => {
  const world = createWorld();
  floor({
    sharedMaterial: Object.assign(new PhysicsMaterial(), { staticFriction: 1, dynamicFriction: 0.2, frictionCombine }),
  });
  const body = place('crate', [0, 0.1], [BoxCollider, { size: v3(1, 0.2, 1) }], Rigidbody);
  const push = (share, steps) => {
    for (let i = 0; i < steps; i++) {
      body.AddForce(v3(share * g));
      world.run();
    }
  };
  world.run(60);
  push(0.9 * still, 50);
  expectNear(body.position, [0, 0.1], 0.01);
  push(1.2 * still, 10);
  const speed = body.velocity.x;
  push(sliding + 0.1, 50);
  expectWithin(body.velocity.x, speed + 0.1 * g, 0.03);
});

test('static friction holds a box that is set down on a slope', () => {
  const world = createWorld();
  const sharedMaterial = Object.assign(new PhysicsMaterial(), { staticFriction: 0.8, dynamicFriction: 0.1 });
  const turn = Quaternion.Euler(0, 0, 25);
  floor({ sharedMaterial }).transform.SetPositionAndRotation(turn.mul(v3(0, -0.5)), turn);
  const body = place('box', [0, 0], [BoxCollider, { sharedMaterial }], Rigidbody);
  const start = turn.mul(v3(0, 0.5));
  body.transform.SetPositionAndRotation(start, turn);
  world.run(100);
  expectNear(body.position, [start.x, start.y], 0.01);
});

test.each([BoxCollider, SphereCollider])('a %o that lands on the triangles of a plane has contacts there', (Shape) => {
  const world = createWorld();
  GameObject.CreatePrimitive(PrimitiveType.Plane).transform.position = v3(0, 1);
  const collisions: Collision[] = [];
  class Note extends MonoBehaviour {
    OnCollisionEnter = (collision) => void collisions.push(collision);
    OnCollisionStay = this.OnCollisionEnter;
  }
  place('thing', [0, 1.6], Note, Shape, [Rigidbody, { mass: 2, velocity: v3(0, -3) }]);
  world.run(30);
  expect(collisions.length).toBeGreaterThan(20);
  for (const { contacts } of collisions) {
    expectNear(contacts[0].normal, [0, 1], 0.01);
    expectNear(contacts[0].point, [0, 1], 0.75);
  }
  const [{ impulse, relativeVelocity }] = collisions;
  expectWithin(impulse.y, 2 * relativeVelocity.y, 0.4);
});

test('a composite decides whether its members are triggers, and their material', () => {
  const world = createWorld();
  const { Listener, take } = listener(['Enter']);
  const composite = place(
    'water',
    [0, 0],
    [Rigidbody2D, { bodyType: RigidbodyType2D.Static }],
    [CompositeCollider2D, { isTrigger: true }],
  );
  const members = [0, 1].map((x) => place('cell', [x, 0], [BoxCollider2D, { usedByComposite: true }]));
  for (const { transform } of members) transform.parent = composite.transform;
  const body = place('stone', [0, 2], Listener, [CircleCollider2D, { radius: 0.2 }], Rigidbody2D);
  world.run(60);
  expect(take()).toEqual(['stone TriggerEnter cell']);
  expectNear(composite.bounds.size, [2, 1]);
  expect([1.2, 1.7].map((x) => composite.OverlapPoint(new Vector2(x, 0)))).toEqual([true, false]);
  expectNear(composite.ClosestPoint(new Vector2(5, 0)), [1.5, 0]);
  Object.assign(composite, {
    isTrigger: false,
    sharedMaterial: Object.assign(new PhysicsMaterial2D(), { bounciness: 1 }),
  });
  Object.assign(body, { position: v3(0, 2), velocity: v3(0, -5), gravityScale: 0 });
  world.run(30);
  expectNear(body.velocity, [0, 5], 0.01);
});

test.each([
  [RigidbodySleepMode2D.StartAwake, []],
  [RigidbodySleepMode2D.NeverSleep, ['zone TriggerStay box']],
])('a 2D body at rest in a trigger, with sleep mode %d, gets %j', (sleepMode, expected) => {
  const world = createWorld();
  const { Listener, take } = listener(['Stay']);
  floor2D();
  place('zone', [0, 1], Listener, [BoxCollider2D, { isTrigger: true }]);
  place('box', [0, 0.5], BoxCollider2D, [Rigidbody2D, { sleepMode }]);
  world.run(100);
  expect(take().length).toBeGreaterThan(20);
  world.run();
  expect(take()).toEqual(expected);
});

test.each([
  [BoxCollider, BoxCollider2D],
  [BoxCollider, Rigidbody2D],
  [Rigidbody, CircleCollider2D],
  [BoxCollider2D, Rigidbody],
  [Rigidbody2D, SphereCollider],
])('an object with a %o refuses a %o', (First, Second) => {
  const world = createWorld();
  expect(new GameObject('thing', First).AddComponent(Second)).toBeNull();
  expect(world.takeMessages()).toEqual([expect.stringMatching(`"thing": it has a ${First.name}, and 2D and 3D`)]);
});
