// Loops that step towards a target, and wait for the very value.
import { GameObject, Quaternion, Vector2, Vector3 } from 'playerloop';
import { beforeEach, describe, expect, test } from 'vitest';
import { between, directions, forAll, rotations, vectors } from '../../../math/support.js';
import { createWorld } from '../../../support/world.js';

beforeEach(() => void createWorld());

function ends(goesOn, step) {
  for (let steps = 0; steps < 1000; steps++) {
    if (!goesOn()) return true;
    step();
  }
  return false;
}

function childOf(position, rotation = Quaternion.identity) {
  const [parent, child] = [new GameObject().transform, new GameObject().transform];
  parent.SetPositionAndRotation(position, rotation);
  child.SetParent(parent, false);
  return child;
}

const coordinates = between(-100, 100);

describe.each([Vector2, Vector3])('MoveTowards arrives (%#)', (Type) => {
  test.each([
    ['Distance', (at, target) => Type.Distance(at, target) > 0],
    ['Equals', (at, target) => !Type.from(at).Equals(target)],
    ['equals', (at, target) => !target.equals(at)],
    ['sqrMagnitude', (at, target) => target.sub(at).sqrMagnitude > 0],
  ])('by %s, at a target whose y was assigned', (_, isAway) => {
    forAll(vectors, coordinates, rotations, (place, y, rotation) => {
      const target = Object.assign(Type.from(place), { y });
      for (const [transform, key] of [
        [new GameObject().transform, 'position'],
        [childOf(place, rotation), 'localPosition'],
      ]) {
        const step = () => (transform[key] = Type.MoveTowards(transform[key], target, 0.7));
        expect(ends(() => isAway(transform[key], target), step)).toBe(true);
      }
    });
  });
});

test('under a shifted parent, MoveTowards arrives wherever a local position in floats can', () => {
  let reachable = 0;
  forAll(vectors, vectors, (offset, target) => {
    if (!target.sub(offset).add(offset).Equals(target)) return;
    reachable++;
    const transform = childOf(offset);
    const step = () => (transform.position = Vector3.MoveTowards(transform.position, target, 0.7));
    expect(ends(() => Vector3.Distance(transform.position, target) > 0, step)).toBe(true);
  });
  expect(reachable).toBeGreaterThan(30);
});

test('Vector3.RotateTowards arrives, with no leave to change the length', () => {
  forAll(directions, directions, (start, target) => {
    let direction = start;
    const step = () => (direction = Vector3.RotateTowards(direction, target, 0.01, 0));
    expect(ends(() => !direction.Equals(target), step)).toBe(true);
  });
});

test('a transform turns until the angle is 0, also under a parent', () => {
  forAll(rotations, rotations, directions, (parentRotation, target, direction) => {
    for (const transform of [new GameObject().transform, childOf(Vector3.one, parentRotation)]) {
      const turn = () => (transform.rotation = Quaternion.RotateTowards(transform.rotation, target, 3));
      expect(ends(() => Quaternion.Angle(transform.rotation, target) > 0, turn)).toBe(true);
      const look = () => (transform.forward = Vector3.RotateTowards(transform.forward, direction, 0.05, 0));
      expect(ends(() => Vector3.Angle(transform.forward, direction) > 0, look)).toBe(true);
    }
  });
});
