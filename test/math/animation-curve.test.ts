import { AnimationCurve, Keyframe, WeightedMode, WrapMode } from 'playerloop';
import { expect, test } from 'vitest';
import { between, expectNear, forAll } from './support.js';

const valuesAt = (curve, ...times) => times.map((time) => curve.Evaluate(time));
const timesOf = (curve) => curve.keys.map((key) => key.time);

test('the ready-made curves', () => {
  expectNear(valuesAt(AnimationCurve.Linear(1, 0, 3, 10), 0, 1.5, 3, 9), [0, 2.5, 10, 10]);
  expectNear(valuesAt(AnimationCurve.EaseInOut(0, 0, 1, 10), 0.25, 0.5), [1.5625, 5]);
  expectNear(
    [AnimationCurve.Constant(0, 1, 7), AnimationCurve.Linear(1, 7, 1, 9), new AnimationCurve()].map((curve) =>
      curve.Evaluate(0.5),
    ),
    [7, 7, 0],
  );
});

test('with true tangents, keys reproduce a cubic', () => {
  const curve = new AnimationCurve([2, -3, 0.5, 0, 4].map((x) => new Keyframe(x, x ** 3, 3 * x * x, 3 * x * x)));
  forAll(between(-3, 4), (x) => expectNear(curve.Evaluate(x), x ** 3, 2e-5));
});

test('weighted keys trace a Bézier whose handles reach as far as their weights', () => {
  forAll(between(0, 1), between(0, 1), between(0, 1), (leaving, arriving, t) => {
    const curve = new AnimationCurve(new Keyframe(0, 0, 0, 3, 0, leaving), new Keyframe(2, 1, -1, 0, arriving, 0));
    const bezier = (b, c, d) => 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t * t * c + t ** 3 * d;
    expectNear(curve.Evaluate(bezier(2 * leaving, 2 - 2 * arriving, 2)), bezier(6 * leaving, 1 + 2 * arriving, 1));
  });
});

test('a weight counts only when weightedMode says so', () => {
  const key = new Keyframe(0, 0, 0, 0, 0.9, 0.9);
  expect(key.weightedMode).toBe(WeightedMode.Both);
  key.weightedMode = WeightedMode.In;
  expectNear(new AnimationCurve(key, new Keyframe(1, 1)).Evaluate(0.5), 0.5);
});

test('an infinite tangent makes a step', () => {
  expect(valuesAt(new AnimationCurve(new Keyframe(0, 1, 0, Infinity), new Keyframe(1, 5)), 0.99, 1)).toEqual([1, 5]);
});

test('each end has its own wrap mode', () => {
  const curve = AnimationCurve.Linear(1, 0, 3, 2);
  curve.preWrapMode = WrapMode.PingPong;
  curve.postWrapMode = WrapMode.Loop;
  expectNear(valuesAt(curve, 0.5, -1.5, 3, 3.5, 6), [0.5, 1.5, 2, 0.5, 1]);
});

test('keys stay in order, and a taken time is refused', () => {
  const curve = new AnimationCurve();
  expect([2, 0, 1, 1].map((time) => curve.AddKey(new Keyframe(time, 0)))).toEqual([0, 0, 1, -1]);
  expect([curve.MoveKey(0, new Keyframe(5, 0)), curve.MoveKey(0, new Keyframe(2, 8))]).toEqual([2, 0]);
  expect([timesOf(curve), curve.getItem(0).value]).toEqual([[1, 2, 5], 8]);
  curve.RemoveKey(1);
  expect(timesOf(curve)).toEqual([1, 5]);
});

test('AddKey with a time and a value smooths the tangents', () => {
  const curve = new AnimationCurve();
  for (const [time, value] of [
    [0, 0],
    [1, 1],
    [2, 4],
  ])
    curve.AddKey(time, value);
  expect(curve.keys.map((key) => key.outTangent)).toEqual([1, 2, 3]);
});

test('keys are copied in and out, and a bad one changes nothing', () => {
  const key = new Keyframe(0, 1);
  const curve = new AnimationCurve(key);
  const before = new AnimationCurve();
  before.CopyFrom(curve);
  key.value = 2;
  curve.keys[0].value = 3;
  expect(() => curve.MoveKey(0, new Keyframe(Number.NaN))).toThrow('time is NaN');
  expect(() => curve.RemoveKey(1)).toThrow('AnimationCurve has no index 1');
  expect([curve.Equals(before), curve.Equals(new AnimationCurve(key))]).toEqual([true, false]);
});
