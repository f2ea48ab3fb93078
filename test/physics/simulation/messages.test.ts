import {
  Destroy,
  DestroyImmediate,
  GameObject,
  isAlive,
  LayerMask,
  MonoBehaviour,
  Time,
  WaitForFixedUpdate,
} from 'playerloop';
import {
  BoxCollider,
  BoxCollider2D,
  CircleCollider2D,
  Physics,
  Physics2D,
  Rigidbody,
  Rigidbody2D,
  SphereCollider,
} from 'playerloop/physics';
import { describe, expect, test } from 'vitest';
import { createWorld, expectNear, floor, floor2D, listener, place, v3 } from '../support.js';

describe.each([
  { suffix: '', Box: BoxCollider, Ball: SphereCollider, Body: Rigidbody, Statics: Physics, ground: floor },
  { suffix: '2D', Box: BoxCollider2D, Ball: CircleCollider2D, Body: Rigidbody2D, Statics: Physics2D, ground: floor2D },
])('Physics$suffix', ({ suffix, Box, Ball, Body, Statics, ground }) => {
  const Trigger = [Box, { isTrigger: true }];
  const Kinematic = [Body, { isKinematic: true }];
  function weightless(stages?) {
    const world = createWorld();
    Statics.gravity = v3();
    return { world, ...listener(stages) };
  }
  function script(methods) {
    class Script extends MonoBehaviour {}
    for (const [name, method] of Object.entries(methods))
      Script.prototype[/^On[TC]/.test(name) ? name + suffix : name] = method;
    return Script;
  }

  test('P1 D3 a step is FixedUpdate, triggers, collisions, and then what waits for it', () => {
    const { world } = weightless();
    const order: string[] = [];
    const note = (text) => () => void order.push(text);
    place('wall', [0.9, 0], Box);
    const zone = place('zone', [0, 0], Trigger, script({ OnDestroy: note('destroyed') }));
    const methods = {
      *Start() {
        yield new WaitForFixedUpdate();
        order.push('resumed');
      },
      FixedUpdate: note('fixed'),
      Update: note('update'),
      OnCollisionEnter: note('collision'),
      OnTriggerEnter() {
        order.push(`trigger ${Time.inFixedTimeStep}`);
        Destroy(zone.gameObject);
      },
    };
    place('ball', [0, 0], Ball, Body, script(methods));
    world.run();
    expect(order).toEqual(['fixed', 'trigger true', 'collision', 'resumed', 'destroyed', 'update']);
  });

  test('P2 a body that passes through a trigger gives both sides Enter, Stay and Exit, disabled scripts too', () => {
    const { world, Listener, take } = weightless(['Enter', 'Stay', 'Exit']);
    place('zone', [2, 0], Trigger, [Listener, { enabled: false }]);
    place('ball', [0.05, 0], Ball, Listener, [Body, { velocity: v3(10) }]);
    world.run(30);
    const both = (stage) => [`zone Trigger${stage} ball`, `ball Trigger${stage} zone`];
    expect(take()).toEqual([...both('Enter'), ...Array(9).fill(both('Stay')).flat(), ...both('Exit')]);
  });

  test('a continuous body that crosses a trigger within one step gives an Enter and then an Exit', () => {
    const { world, Listener, take } = weightless();
    place('zone', [5, 0], Trigger, Listener);
    place('bullet', [1, 0], Ball, [Body, { velocity: v3(300), collisionDetectionMode: 1 }]);
    world.run(4);
    expect(take()).toEqual(['zone TriggerEnter bullet', 'zone TriggerExit bullet']);
  });

  test('P2 a trigger needs a body, and a collision a dynamic one', () => {
    const { world, Listener, take } = weightless();
    const kinds = {
      static: [Box],
      kinematic: [Box, Kinematic],
      dynamic: [Box, Body],
      trigger: [Trigger],
      sensor: [Trigger, Kinematic],
    };
    let x = 0;
    for (const [i, first] of Object.keys(kinds).entries()) {
      for (const second of Object.keys(kinds).slice(i)) {
        x += 10;
        place(first, [x, 0], ...kinds[first], Listener);
        place(second, [x, 0.9], ...kinds[second]);
      }
    }
    world.run();
    expect(take()).toEqual([
      'static TriggerEnter sensor',
      ...['kinematic', 'dynamic'].flatMap((name) => [`${name} TriggerEnter trigger`, `${name} TriggerEnter sensor`]),
      'trigger TriggerEnter sensor',
      'sensor TriggerEnter sensor',
      ...['static', 'kinematic', 'dynamic'].map((name) => `${name} CollisionEnter dynamic`),
    ]);
  });

  test('P2 a message may be a generator', () => {
    const { world } = weightless();
    const frames: number[] = [];
    function* OnTriggerEnter() {
      frames.push(Time.frameCount);
      yield;
      frames.push(Time.frameCount);
    }
    place('zone', [0, 0], Trigger, script({ OnTriggerEnter }));
    place('ball', [0, 0], Ball, Body);
    world.run(3);
    expect(frames).toEqual([1, 2]);
  });

  test.each([
    ['disabled', (collider) => Object.assign(collider, { enabled: false })],
    ['deactivated', (collider) => collider.gameObject.SetActive(false)],
    ['destroyed', (collider) => Destroy(collider.gameObject)],
  ])('P3 a collider that is %s in a trigger sends an Exit in 2D only', (_, remove) => {
    const { world, Listener, take } = weightless(['Exit']);
    place('zone', [0, 0], Trigger, Listener);
    const ball = place('ball', [0, 0], Body, Listener, Ball);
    world.run(2);
    remove(ball);
    world.run(3);
    expect(take()).toEqual(suffix ? ['zone TriggerExit ball', 'ball TriggerExit zone'] : []);
  });

  test('D13 DestroyImmediate is refused inside a message', () => {
    const { world } = weightless();
    place('zone', [0, 0], Trigger, script({ OnTriggerEnter: (other) => DestroyImmediate(other.gameObject) }));
    const ball = place('ball', [0, 0], Ball, Body);
    world.run();
    world.expectLogs(/^error: DestroyImmediate is refused on GameObject "ball" inside a physics message/);
    expect(isAlive(ball)).toBe(true);
    DestroyImmediate(ball.gameObject);
    expect(isAlive(ball)).toBe(false);
  });

  test('a pickup that hides itself still gives the other side its Enter', () => {
    const { world, Listener, take } = weightless();
    const hide = function () {
      this.gameObject.SetActive(false);
    };
    place('coin', [0, 0], Trigger, script({ OnTriggerEnter: hide }));
    place('hero', [0, 0], Ball, Body, Listener);
    world.run(3);
    expect(take()).toEqual(['hero TriggerEnter coin', ...(suffix ? ['hero TriggerExit coin'] : [])]);
  });

  test('a collision tells each side its normal, the relative velocity and the impulse', () => {
    const { world } = weightless();
    const seen = {};
    const Noter = script({
      OnCollisionEnter(collision) {
        seen[this.name] = collision;
      },
    });
    const below = ground();
    below.gameObject.AddComponent(Noter);
    const body = place('ball', [3, 1], Ball, Noter, [Body, { mass: 2, velocity: v3(0, -5) }]);
    world.run(20);
    expect([seen.ball.collider, seen.ball.rigidbody, seen.floor.rigidbody, seen.ball.contactCount]).toEqual([
      below,
      null,
      body,
      1,
    ]);
    expectNear(seen.ball.GetContact(0).point, [3, 0], 0.06);
    expectNear(seen.ball.contacts[0].normal, [0, 1]);
    expectNear(seen.floor.contacts[0].normal, [0, -1]);
    expectNear(seen.ball.relativeVelocity, [0, 5]);
    expectNear(seen.floor.relativeVelocity, [0, -5]);
    expect(seen.ball.impulse?.y ?? seen.ball.contacts[0].normalImpulse).toBeCloseTo(10, 0);
    expect(() => seen.ball.GetContact(1)).toThrow('has no contact 1');
  });

  test('a resting body gets one Enter, Stays until it sleeps, and an Exit when it jumps', () => {
    const world = createWorld();
    const { Listener, take } = listener(['Enter', 'Stay', 'Exit']);
    ground();
    const body = place('box', [0, 1], Box, Listener, Body);
    world.run(150);
    const [first, ...rest] = take();
    expect([first, ...new Set(rest)]).toEqual(['box CollisionEnter floor', 'box CollisionStay floor']);
    world.run(5);
    expect(take()).toEqual([]);
    body.velocity = v3(0, 5);
    world.run(5);
    expect(take().at(-1)).toBe('box CollisionExit floor');
  });

  test('a child’s collider speaks to its body’s object', () => {
    const { world, Listener, take } = weightless();
    const body = place('body', [0, 0], Listener, Body);
    place('arm', [0, 0], Box, Listener).transform.parent = body.transform;
    place('zone', [0, 0], Trigger, Listener);
    place('wall', [0.95, 0], Box, Listener);
    world.run();
    expect(take()).toEqual([
      ...['arm TriggerEnter zone', 'body TriggerEnter zone', 'zone TriggerEnter arm'],
      ...(suffix ? ['arm CollisionEnter wall'] : []),
      ...['body CollisionEnter wall', 'wall CollisionEnter body'],
    ]);
  });

  test('resizing or reparenting inside a trigger, even asleep, is no new visit', () => {
    const { world, Listener, take } = weightless();
    const zone = place('zone', [0, 0], Trigger, Listener);
    const { transform } = place('ball', [0.9, 0], Ball, Body);
    world.run(100);
    zone.transform.localScale = v3(2, 2, 2);
    world.run(100);
    transform.parent = new GameObject('holder').transform;
    transform.localScale = v3(1.5, 1.5, 1.5);
    world.run(100);
    expect(take()).toEqual(['zone TriggerEnter ball']);
    zone.transform.localScale = v3(0.1, 0.1, 0.1);
    world.run(2);
    expect(take()).toEqual(['zone TriggerExit ball']);
  });

  test.each([
    ['the matrix', (_a, _b, ignore) => Statics.IgnoreLayerCollision(20, 31, ignore)],
    ['IgnoreCollision', (a, b, ignore) => Statics.IgnoreCollision(a, b, ignore)],
    ['excludeLayers', (a, _b, ignore) => Object.assign(a, { excludeLayers: new LayerMask(ignore ? 1 << 31 : 0) })],
  ])('%s lets a resting body fall through, and can be undone', (_, setIgnored) => {
    const world = createWorld();
    const below = ground();
    const [box, other] = [place('box', [0, 0.5], Body, Box), place('other', [5, 0.5], Body, Box)];
    below.gameObject.layer = 20;
    box.gameObject.layer = 31;
    world.run(100);
    setIgnored(below, box, true);
    world.run(50);
    expect(box.transform.position.y).toBeLessThan(-3);
    expectNear(other.transform.position, [5, 0.5], 0.02);
    setIgnored(below, box, false);
    box.transform.position = v3(0, 2);
    world.run(100);
    expectNear(box.transform.position, [0, 0.5], 0.05);
  });
});

test('useFullKinematicContacts gives a kinematic body its collisions', () => {
  const world = createWorld();
  const { Listener, take } = listener();
  floor2D();
  place('lift', [0, 0.4], BoxCollider2D, Listener, [
    Rigidbody2D,
    { isKinematic: true, useFullKinematicContacts: true },
  ]);
  world.run(2);
  expect(take()).toEqual(['lift CollisionEnter floor']);
});
