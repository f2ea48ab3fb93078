import { RandomStream, Vector3 } from 'playerloop';
import { expect, test } from 'vitest';
import { expectNear } from './support.js';

function draw(seed, count, take) {
  const random = new RandomStream(seed);
  return Array.from({ length: count }, () => take(random));
}

const mean = (take) => draw(1, 20_000, take).reduce((sum, value) => sum + value, 0) / 20_000;

test('N26 the generator is xorshift128, seeded as in Unity', () => {
  expect(draw(0, 3, (random) => random.RangeInt(0, 2 ** 32))).toEqual([1900725526, 1900725046, 559298752]);
});

test('N27 RangeInt is min plus the raw number modulo the span', () => {
  expect(draw(1234, 4, (random) => random.RangeInt(0, 100))).toEqual([38, 76, 69, 11]);
});

test('N29 value comes from the low 23 bits', () => {
  expectNear(
    draw(0, 2, (random) => random.value),
    [0.5841396, 0.5840824],
    1e-7,
  );
});

test('N31 Range runs from max down to min', () => {
  expectNear(new RandomStream(0).Range(0, 1), 0.4158604, 1e-7);
});

test('RangeInt never gives its second bound, whichever is larger', () => {
  expect(new Set(draw(1, 99, (random) => random.RangeInt(-1, 2)))).toEqual(new Set([-1, 0, 1]));
  expect(new Set(draw(1, 99, (random) => random.RangeInt(2, -1)))).toEqual(new Set([0, 1, 2]));
  expect(new RandomStream(1).RangeInt(4, 4)).toBe(4);
});

test('a state saved as JSON resumes the sequence', () => {
  const [first, second] = [new RandomStream(-5), new RandomStream(9)];
  first.Range(0, 1);
  second.state = JSON.parse(JSON.stringify(first.state));
  expect([second.value, second.value]).toEqual([first.value, first.value]);
});

test('bad input is refused and draws nothing', () => {
  const random = new RandomStream(1);
  expect(() => random.RangeInt(0, 2.5)).toThrow('needs two integers, but got 0 and 2.5');
  expect(() => random.InitState(0.5)).toThrow('must be an integer');
  for (const state of [null, { s0: 1 }, { s0: 0, s1: 0, s2: 0, s3: 0 }])
    expect(() => Object.assign(random, { state })).toThrow('s0 to s3');
  expect(random.state).toEqual(new RandomStream(1).state);
});

test('points and rotations are spread evenly', () => {
  expectNear(
    mean((random) => Number(random.insideUnitCircle.magnitude < 0.5)),
    1 / 4,
    0.01,
  );
  expectNear(
    mean((random) => Number(random.insideUnitSphere.magnitude < 0.5)),
    1 / 8,
    0.01,
  );
  expectNear(
    mean((random) => Number(random.onUnitSphere.x > 0.5)),
    1 / 4,
    0.01,
  );
  expectNear(
    mean((random) => Number(random.rotationUniform.mul(Vector3.up).x > 0.5)),
    1 / 4,
    0.01,
  );
  expectNear(
    mean((random) => Math.abs(random.rotation.mul(random.onUnitSphere).magnitude - 1)),
    0,
    2e-7,
  );
});

test('ColorHSV keeps to its ranges', () => {
  expectNear(new RandomStream(1).ColorHSV(0.5, 0.5, 1, 1, 0.25, 0.25), [0, 0.25, 0.25, 1]);
  expectNear(
    mean((random) => random.ColorHSV(0, 1, 0, 1, 0, 1, 0.2, 0.4).a),
    0.3,
    0.01,
  );
});

test('N32 seed 0 gives the known points in the circle and on the sphere', () => {
  expectNear(new RandomStream(0).insideUnitCircle, [-0.5568735, 0.3252837], 1e-6);
  expectNear(new RandomStream(0).onUnitSphere, [-0.8513461, 0.4968821, -0.1682793], 1e-6);
});

test.each([[[5]], [[]], [['0', 5]], [[0, null]]])('Range refuses the bounds %j, and draws nothing', (bounds) => {
  const random = new RandomStream(1);
  expect(() => random.Range(...bounds)).toThrow('Pass both bounds');
  expect(random.state).toEqual(new RandomStream(1).state);
});
