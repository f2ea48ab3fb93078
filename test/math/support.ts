import fc from 'fast-check';
import { Quaternion, Vector3 } from 'playerloop';
import { expect } from 'vitest';

/** Checks a seeded property: arbitraries first, then a function of their values. */
export function forAll(...args) {
  const check = args.pop();
  fc.assert(
    fc.property(fc.tuple(...args), (values) => void check(...values)),
    { seed: 1, numRuns: 300 },
  );
}

/** Evenly spread, which `fc.double` is not: most of its values are tiny. */
export const between = (min, max) => fc.integer({ min: 0, max: 1e9 }).map((n) => min + (max - min) * (n / 1e9));

const triples = (min, max) => fc.tuple(between(min, max), between(min, max), between(min, max));
export const vectors = triples(-100, 100).map((xyz) => new Vector3(...xyz));
export const directions = vectors.filter((vector) => vector.magnitude > 1).map((vector) => vector.normalized);
export const scales = triples(0.1, 10).map((xyz) => new Vector3(...xyz));
export const rotations = triples(-360, 360).map((xyz) => Quaternion.Euler(...xyz));

const numbersOf = (value) => (typeof value === 'number' ? [value] : Object.values(value).flatMap(numbersOf));

/** Compares numbers, arrays and structs, component by component. */
export function expectNear(actual, expected, tolerance = 1e-4) {
  const got = numbersOf(actual);
  const wanted = numbersOf(expected);
  expect(got.map((value, i) => (Math.abs(value - wanted[i]) <= tolerance ? wanted[i] : value))).toEqual(wanted);
}

/** A quaternion and its negative are the same rotation. */
export function expectSameRotation(actual, expected, tolerance = 3e-7) {
  const sign = Quaternion.Dot(actual, expected) < 0 ? -1 : 1;
  expectNear(
    numbersOf(actual).map((value) => sign * value),
    expected,
    tolerance,
  );
}
