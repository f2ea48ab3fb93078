import {
  Destroy,
  DestroyImmediate,
  GameObject,
  Instantiate,
  MonoBehaviour,
  Quaternion,
  Transform,
  Vector3,
  World,
} from 'playerloop';
import { BoxCollider, BoxCollider2D, Physics, Physics2D, Rigidbody, Rigidbody2D } from 'playerloop/physics';
import { describe, expect, test } from 'vitest';
import { collected } from '../../support/world.js';
import { createWorld, expectNear, firstSecondsFall, floor, floor2D, g, place, v3 } from '../support.js';

describe.each([
  { name: '3D', Box: BoxCollider, Body: Rigidbody, ground: floor, at: (...p) => Physics.OverlapSphere(v3(...p), 0) },
  {
    name: '2D',
    Box: BoxCollider2D,
    Body: Rigidbody2D,
    ground: floor2D,
    at: (...p) => Physics2D.OverlapPointAll(v3(...p)),
  },
])('$name', ({ Box, Body, ground, at }) => {
  test('a collider follows an ancestor that moves, turns and scales, and a new parent', () => {
    const world = createWorld();
    const [top, middle, other] = [place('top', [0, 0]), place('middle', [0, 0]), place('other', [0, 0])];
    const box = place('box', [2, 0], Box);
    middle.parent = top;
    box.transform.parent = middle;
    world.run();
    top.position = v3(0, 10);
    expect([at(2, 0), at(2, 10)]).toEqual([[], [box]]);
    top.rotation = Quaternion.Euler(0, 0, 90);
    world.run();
    top.localScale = v3(3, 3, 3);
    expect([at(0, 12), at(1.4, 17.4)]).toEqual([[], [box]]);
    box.transform.SetParent(other, false);
    world.run();
    other.localPosition = v3(20);
    expect(at(22, 0)).toEqual([box]);
  });

  test('a collider follows a system that writes to the columns', () => {
    const world = createWorld();
    const box = place('box', [0, 0], Box);
    world.addSystem({
      name: 'drift',
      query: { transform: Transform },
      run({ entities, transform }) {
        for (const entity of entities) transform.localPosition.x[entity] += 1;
      },
    });
    world.run(5);
    expect([at(4, 0), at(5, 0)]).toEqual([[], [box]]);
  });

  test('a body’s position moves its collider at once, and its transform after the step', () => {
    const world = createWorld();
    const box = place('box', [0, 0], [Body, { isKinematic: true }], Box);
    world.run(100);
    box.attachedRigidbody.position = v3(5);
    expect([at(0, 0), at(5, 0), box.transform.position.x]).toEqual([[], [box], 0]);
    world.run();
    expect([at(5, 0), box.transform.position.x]).toEqual([[box], 5]);
  });

  test('below a falling body, a dynamic one keeps its own course and a kinematic one goes along', () => {
    const world = createWorld();
    const own = place('own', [5, 0], [Body, { velocity: v3(0, g) }]);
    const rider = place('rider', [-5, 0], Box, [Body, { isKinematic: true }]);
    const parent = place('parent', [0, 0], Body).transform;
    own.transform.parent = rider.transform.parent = parent;
    parent.localScale = Vector3.one;
    world.run(50);
    expectNear(own.transform.position, [5, g - firstSecondsFall]);
    expectNear(rider.position, [-5, parent.position.y]);
  });

  test('a kinematic body goes along with one above it, whichever is older, and can still be placed', () => {
    const world = createWorld();
    const older = place('older', [0, 3], Box, [Body, { isKinematic: true }]);
    const carrier = place('carrier', [0, 0], Box, [Body, { isKinematic: true }]);
    const newer = place('newer', [0, -3], Box, [Body, { isKinematic: true }]);
    older.transform.parent = newer.transform.parent = carrier.transform;
    for (let x = 1; x <= 10; x++) {
      carrier.MovePosition(v3(x));
      world.run();
    }
    expectNear(older.position, [10, 3]);
    expectNear(newer.position, [10, -3]);
    newer.position = v3(0, -5);
    carrier.MovePosition(v3(11));
    world.run();
    expectNear(newer.transform.position, [0, -5]);
  });

  test('a box slides over a floor of separate boxes', () => {
    const world = createWorld();
    for (let x = -1; x < 12; x++) place('slab', [x, -0.5], Box);
    const box = place('box', [0, 0.5], Box, [Body, { freezeRotation: true }]);
    for (let step = 0; step < 100; step++, world.run()) box.velocity = v3(5, box.velocity.y);
    expect(box.position.x).toBeGreaterThan(9.5);
  });

  test('a sleeping body falls when its floor goes, and its colliders stand still when its body does', () => {
    const world = createWorld();
    const below = ground();
    const box = place('box', [0, 0.5], Body, Box);
    world.run(100);
    Destroy(below.gameObject);
    world.run(20);
    DestroyImmediate(box.attachedRigidbody);
    const { y } = box.transform.position;
    world.run(20);
    expect(y).toBeLessThan(0);
    expect([at(0, y), box.attachedRigidbody]).toEqual([[box], null]);
    box.gameObject.AddComponent(Body);
    world.run(20);
    expect(at(0, y - 1)).toEqual([box]);
  });

  test('a zero size or a NaN gets one error that names the object, and the rest goes on', () => {
    const world = createWorld();
    ground();
    const flat = place('flat', [0, 0.5], Body, Box);
    const sound = place('sound', [3, 2], Box, Body);
    flat.transform.localScale = Vector3.zero;
    world.run(3);
    world.expectLogs(/^error: BoxCollider(2D)? on "flat" is left out, because its size, scaled, is 0 by 0/);
    sound.velocity = v3(Number.NaN);
    sound.AddForce(v3(0, Infinity));
    sound.MovePosition(v3(Number.NaN));
    world.expectLogs(/"sound" ignores the velocity \(NaN/, /"sound" ignores the force/, /"sound" ignores the position/);
    flat.transform.localScale = Vector3.one;
    flat.transform.position = v3(0, 1);
    world.run(100);
    expectNear(flat.transform.position, [0, 0.5], 0.02);
    expectNear(sound.transform.position, [3, 0.5], 0.02);
  });

  test('a NaN that a system writes stays out of the simulation', () => {
    const world = createWorld();
    ground();
    const [lost, sound] = [place('lost', [0, 0.5], Box, Body), place('sound', [0, 1.5], Box, Body)];
    world.run();
    world.addSystem({
      name: 'slip',
      query: { transform: Transform },
      run({ transform }) {
        if (world.frameCount === 2) transform.localPosition.x[lost.gameObject.entity] = Number.NaN;
      },
    });
    world.run(100);
    world.expectLogs(/on "lost" ignores the pose \(NaN/, /on "lost" is left out/);
    expectNear(sound.transform.position, [0, 1.5], 0.05);
  });

  test('an Awake finds the colliders that wake with it', () => {
    createWorld();
    let found;
    class Seer extends MonoBehaviour {
      Awake() {
        found = at(7, 0);
      }
    }
    const level = new GameObject('level');
    level.SetActive(false);
    level.AddComponent(Seer);
    place('box', [7, 0], Box).transform.parent = level.transform;
    const copy = Instantiate(level);
    copy.SetActive(true);
    expect(found).toEqual([copy.GetComponentInChildren(Box)]);
  });

  test('neither a destroyed collider nor a world that was disposed of is kept', async () => {
    function build() {
      const world = new World();
      const [below, box] = [ground(), place('box', [0, 0.5], Body, Box)];
      (Box === BoxCollider ? Physics : Physics2D).IgnoreCollision(below, box);
      world.step(0.02);
      Destroy(box.gameObject);
      for (let frame = 0; frame < 3; frame++) world.step(0.02);
      return { box: new WeakRef(box), world: new WeakRef(world), held: [world] };
    }
    const { box, world, held } = build();
    expect(await collected(box)).toEqual([true]);
    held.pop()?.dispose();
    expect(await collected(world)).toEqual([true]);
  });
});
