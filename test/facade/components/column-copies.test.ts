import {
  bool,
  Destroy,
  f32,
  GameObject,
  MonoBehaviour,
  Quaternion,
  quat,
  Vector2,
  Vector3,
  vec2,
  vec3,
} from 'playerloop';
import { describe, expect, test } from 'vitest';
import { readVec3, writeNumber } from '../../../packages/facade/src/components/column-accessors.js';
import { collected, createWorld } from '../../support/world.js';

const schema = { mass: f32(2), velocity: vec3(1, 2, 3), aim: vec2(1, 2), spin: quat(), resting: bool() };
const Columns = MonoBehaviour.with(schema);

/** Runs `update` on some balls for some frames, and gives the fields that the errors name. */
function lostFields(update, { Base = Columns, count = 1 } = {}) {
  const world = createWorld();
  class Ball extends Base {
    Update() {
      update(this, balls);
    }
  }
  const balls = Array.from({ length: count }, () => new GameObject('ball').AddComponent(Ball));
  world.run(3);
  return world.takeLogs().map((entry) => /"(\w+)"/.exec(entry.message)[1]);
}

const readAll = (balls) => balls.map((other) => other.velocity);

describe('a change to part of a vector column', () => {
  test('is an error in that frame, which names the script, the field and the remedies', () => {
    const world = createWorld();
    class Ball extends Columns {
      LateUpdate() {
        this.velocity.x *= -1;
      }
    }
    const ball = new GameObject('red').AddComponent(Ball);
    world.run(1);
    const message = expect.stringMatching(/"velocity" of Ball on "red".*Assign the copy back.*clone\(\).*compiled/);
    expect(world.takeLogs()).toMatchObject([{ type: 'exception', message, context: ball }]);
  });

  test.each([1, 100])('is reported once for each field, with %i scripts', (count) => {
    const update = (ball) => {
      ball.velocity.Normalize();
      ball.aim.y = 0;
      ball.spin.w++;
    };
    expect(lostFields(update, { count })).toEqual(['velocity', 'aim', 'spin']);
  });

  test('is not hidden by a later assignment that starts from the column', () => {
    const update = (ball) => {
      ball.velocity.x *= -1;
      ball.velocity = ball.velocity.add(Vector3.down);
    };
    expect(lostFields(update)).toEqual(['velocity']);
  });

  test('is reported when the script is destroyed in the same frame', () => {
    const update = (ball) => {
      ball.velocity.x = 5;
      Destroy(ball.gameObject);
    };
    expect(lostFields(update)).toEqual(['velocity']);
  });

  test('is reported at disposal when no frame follows', () => {
    const world = createWorld();
    new GameObject('ball').AddComponent(Columns).aim.x = 5;
    world.dispose();
    expect(world.takeLogs()).toMatchObject([{ message: expect.stringContaining('"aim"') }]);
  });

  test.each([
    ['assigned back', (ball, copy) => (ball.velocity = copy)],
    ['assigned to another column', (ball, copy) => (ball.aim = copy)],
    ['used for the next value', (ball, copy) => (ball.velocity = copy.normalized)],
  ])('is no error when the copy is %s, however many reads come between', (_, finish) => {
    for (const count of [1, 30]) {
      const update = (ball, balls) => {
        const copy = ball.velocity;
        copy.x += 1;
        readAll(balls.filter((other) => other !== ball));
        finish(ball, copy);
      };
      expect(lostFields(update, { count })).toEqual([]);
    }
  });

  test('is no error in a clone, and NaN is no change', () => {
    const update = (ball) => {
      ball.velocity.clone().x = 5;
      ball.velocity = new Vector3(Number.NaN, 0, 0);
      readAll([ball]);
    };
    expect(lostFields(update)).toEqual([]);
  });
});

test('no copy is kept past the frame', async () => {
  const world = createWorld();
  const copy = new WeakRef(new GameObject('ball').AddComponent(Columns).velocity);
  world.run(1);
  expect(await collected(copy)).toEqual([true]);
});

describe('for compiled code', () => {
  test('the prototype tells each lane, counted over the lineage', () => {
    createWorld();
    const ball = new GameObject('ball').AddComponent(Columns.with({ home: vec3(7, 8, 9) }));
    const { $number$mass, $vec3$velocity, $vec2$aim, $quat$spin, $bool$resting, $vec3$home } = ball;
    expect([$number$mass, $vec3$velocity, $vec2$aim, $quat$spin, $bool$resting, $vec3$home]).toEqual([
      0, 1, 4, 6, 10, 11,
    ]);
    expect(readVec3(ball, $vec3$home)).toEqual(new Vector3(7, 8, 9));
    expect(() => writeNumber(ball, $number$mass, 'heavy')).toThrow(/"mass" of .* is a f32 column/);
    expect(Object.keys(Columns.prototype)).toEqual([]);
  });

  test('the parts of a vector write through to the column', () => {
    const world = createWorld();
    const ball = new GameObject('ball').AddComponent(Columns);
    ball.$parts$aim.Set(0, 6);
    ball.$parts$aim.Normalize();
    ball.$parts$spin.w *= -1;
    world.run(1);
    expect([ball.aim, ball.spin, world.takeLogs()]).toEqual([Vector2.up, new Quaternion(0, 0, 0, -1), []]);
  });

  test('an overridden accessor has no lane, and takes the changes to its parts', () => {
    createWorld();
    class Capped extends Columns {
      get velocity() {
        return super.velocity;
      }
      set velocity(value) {
        super.velocity = Vector3.ClampMagnitude(value, 1);
      }
    }
    const ball = new GameObject('ball').AddComponent(class extends Capped {});
    ball.velocity = Vector3.zero;
    ball.$parts$velocity.x = 5;
    expect([ball.$vec3$velocity, ball.$vec2$aim, ball.velocity]).toEqual([undefined, 4, Vector3.right]);
    expect(Columns.prototype.$vec3$velocity).toBe(1);
  });
});
