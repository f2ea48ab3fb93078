import { MonoBehaviour, Quaternion } from 'playerloop';
import { BoxCollider, CapsuleCollider, CharacterController, CollisionFlags } from 'playerloop/physics';
import { expect, test } from 'vitest';
import { createWorld, expectNear, floor, listener, place, v3 } from '../support.js';

/** Half of its height, and its skin. */
const standing = 1.08;

function walk(world, controller, speed, frames) {
  for (let frame = 0; frame < frames; frame++) {
    world.run();
    controller.SimpleMove(speed);
  }
}

test('it lands on a floor made in the same frame, and stays grounded while it is pressed down', () => {
  const world = createWorld();
  floor();
  const hero = place('hero', [0, 3], CharacterController);
  expect(hero.Move(v3(0, -5))).toBe(CollisionFlags.Below);
  expectNear(hero.transform.position, [0, standing], 0.01);
  world.run();
  for (let frame = 0; frame < 100; frame++, world.run()) expect([frame, hero.SimpleMove(v3(2))]).toEqual([frame, true]);
  expectNear(hero.transform.position, [4, standing], 0.03);
  expectNear(hero.velocity, [2, 0], 0.05);
  hero.Move(v3(0, 0.01));
  expect(hero.isGrounded).toBe(false);
});

test('it slides along a wall, and says what it hit', () => {
  createWorld();
  const hits = [];
  class Feeler extends MonoBehaviour {
    OnControllerColliderHit(hit) {
      hits.push(hit);
    }
  }
  const wall = place('wall', [2, 0], [BoxCollider, { size: v3(1, 9, 99) }]);
  const hero = place('hero', [0, 0], Feeler, CharacterController);
  expect(hero.Move(v3(3, 0, 3))).toBe(CollisionFlags.Sides);
  expectNear(hero.transform.position, [0.92, 0, 3], 0.02);
  expect([hits[0].collider, hits[0].controller]).toEqual([wall, hero]);
  expectNear(hits[0].normal, [-1, 0], 0.01);
  expect(hits[0].point.x).toBeCloseTo(1.5, 2);
});

test.each([
  [0.25, true],
  [0.8, false],
])('a step of %f is climbed: %s', (height, isClimbed) => {
  const world = createWorld();
  floor();
  place('step', [7, height / 2], [BoxCollider, { size: v3(10, height, 10) }]);
  const hero = place('hero', [0, standing], CharacterController);
  walk(world, hero, v3(3), 100);
  expectNear(hero.transform.position, isClimbed ? [6, standing + height] : [1.43, standing], isClimbed ? 0.5 : 0.05);
});

test.each([
  [30, true],
  [60, false],
])('a slope of %i degrees is climbed: %s', (angle, isClimbed) => {
  const world = createWorld();
  floor();
  place('ramp', [2, 0], [BoxCollider, { size: v3(40, 0.1, 10) }]).transform.rotation = Quaternion.Euler(0, 0, angle);
  const hero = place('hero', [0, standing], CharacterController);
  walk(world, hero, v3(3), 100);
  expect(hero.transform.position.y > 2).toBe(isClimbed);
});

test('it sets off triggers with no body, and another character blocks it', () => {
  const world = createWorld();
  const { Listener, take } = listener();
  floor();
  place('zone', [2, 1], [BoxCollider, { isTrigger: true }], Listener);
  place('guard', [6, standing], CharacterController);
  const hero = place('hero', [0, standing], CharacterController);
  walk(world, hero, v3(3), 120);
  expect(take()).toEqual(['zone TriggerEnter hero', 'zone TriggerExit hero']);
  expect(hero.transform.position.x).toBeCloseTo(4.92, 1);
  hero.enabled = false;
  hero.Move(v3(1));
  world.expectLogs(/^error: CharacterController on "hero" cannot move while it is disabled/);
});

test.each([1, 0.7])(
  'one that starts at a height of %f, touching a huge floor, comes out and walks straight',
  (height) => {
    const world = createWorld();
    floor({ size: v3(1000, 1, 1000) });
    const hero = place('hero', [0, height], CharacterController);
    walk(world, hero, v3(2), 100);
    expectNear(hero.transform.position, [4, standing], 0.03);
  },
);

test('a ceiling stops a jump, and does not stop a walk beneath it', () => {
  const world = createWorld();
  floor();
  place('ceiling', [0, 2.8], [BoxCollider, { size: v3(20, 1, 20) }]);
  const hero = place('hero', [0, standing], CharacterController);
  walk(world, hero, v3(2), 50);
  expect([hero.collisionFlags, hero.Move(v3(0, 1))]).toEqual([CollisionFlags.Below, CollisionFlags.Above]);
  expectNear(hero.transform.position, [2, 1.22], 0.02);
});

test('colliders on its object and below it are not in its way', () => {
  const world = createWorld();
  floor();
  const hero = place('hero', [0, standing], [CapsuleCollider, { height: 2 }], CharacterController);
  place('shield', [0.8, standing], BoxCollider).transform.parent = hero.transform;
  world.run();
  walk(world, hero, v3(2), 50);
  expectNear(hero.transform.position, [2, standing], 0.03);
});
