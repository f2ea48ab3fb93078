import { GameObject, MonoBehaviour, Vector3 } from 'playerloop';
import {
  BoxCollider,
  BoxCollider2D,
  CapsuleCollider,
  CapsuleCollider2D,
  CircleCollider2D,
  loadPhysics,
  Physics,
  Physics2D,
  PhysicsMaterial,
  PhysicsMaterial2D,
  Rigidbody,
  Rigidbody2D,
  SphereCollider,
} from 'playerloop/physics';
import { expect } from 'vitest';

export { createWorld } from '../support/world.js';

await loadPhysics();

export const g = 9.81;
export const dt = 0.02;

/** How far a body falls from rest in 50 steps, each of which adds to its velocity and then moves it. */
export const firstSecondsFall = (g * dt * dt * 50 * 51) / 2;

export const v3 = (x = 0, y = 0, z = 0) => new Vector3(x, y, z);

/** An object at [x, y, z]. A component is a class, or a class with its properties. Gives the last component. */
export function place(name, position, ...components) {
  const object = new GameObject(name);
  object.transform.position = v3(...position);
  let last = object.transform;
  for (const [type, properties] of components.map((component) => [component].flat()))
    last = Object.assign(object.AddComponent(type), properties);
  return last;
}

/** Its top is at y = 0. */
export const floor = (properties?) =>
  place('floor', [0, -0.5], [BoxCollider, { size: v3(100, 1, 100), ...properties }]);
export const floor2D = (properties?) => place('floor', [0, -0.5], [BoxCollider2D, { size: v3(100, 1), ...properties }]);

/** What a test needs to run in both dimensions. `rolling` is the share of its speed that a sliding ball rolls on with. */
export const space = {
  name: '3D',
  Box: BoxCollider,
  Ball: SphereCollider,
  Capsule: CapsuleCollider,
  Body: Rigidbody,
  Statics: Physics,
  weightless: { useGravity: false },
  friction: 0.6,
  rolling: 5 / 7,
  material: (friction, bounciness = 0) =>
    Object.assign(new PhysicsMaterial(), { dynamicFriction: friction, staticFriction: friction, bounciness }),
  spinOf: (body) => body.angularVelocity.z,
};
export const plane = {
  name: '2D',
  Box: BoxCollider2D,
  Ball: CircleCollider2D,
  Capsule: CapsuleCollider2D,
  Body: Rigidbody2D,
  Statics: Physics2D,
  weightless: { gravityScale: 0 },
  friction: 0.4,
  rolling: 2 / 3,
  material: (friction, bounciness = 0) => Object.assign(new PhysicsMaterial2D(), { friction, bounciness }),
  spinOf: (body) => (body.angularVelocity * Math.PI) / 180,
};
export const dimensions = [space, plane];

export function expectWithin(actual, expected, tolerance) {
  expect(Math.abs(actual - expected), `${actual} from ${expected}`).toBeLessThan(tolerance);
}

export function expectNear({ x, y, z = 0 }, [expectedX, expectedY, expectedZ = 0], tolerance = 1e-3) {
  const distance = Math.hypot(x - expectedX, y - expectedY, z - expectedZ);
  expect(distance, `(${x}, ${y}, ${z}) from (${expectedX}, ${expectedY}, ${expectedZ})`).toBeLessThan(tolerance);
}

/** A script that notes the messages of these stages, in both dimensions, as "own TriggerEnter other". */
export function listener(stages = ['Enter', 'Exit']) {
  const heard: string[] = [];
  class Listener extends MonoBehaviour {}
  for (const name of stages.flatMap((stage) => [`Trigger${stage}`, `Collision${stage}`])) {
    for (const suffix of ['', '2D']) {
      Listener.prototype[`On${name}${suffix}`] = function (other) {
        heard.push(`${this.name} ${name} ${other.gameObject.name}`);
      };
    }
  }
  return { Listener, take: () => heard.splice(0) };
}
