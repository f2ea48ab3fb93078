/* Checks for what methods are given. Properties get theirs from their schemas. */
import { describeValue } from '#ecs-core';
import { Color, Color32, type ReadonlyColor, type ReadonlyColor32 } from '#math';

/** The error for a value of the wrong type. `expected` completes "Give it ...". */
export function refusal(owner: object, given: unknown, expected: string): TypeError {
  return new TypeError(`${owner} cannot take ${describeValue(given)}. Give it ${expected}.`);
}

/** A new Color from either kind. */
export function colorFor(owner: object, given: ReadonlyColor | ReadonlyColor32): Color {
  if (given instanceof Color) return given.clone();
  if (given instanceof Color32) return given.toColor();
  throw refusal(owner, given, 'a Color');
}

export function numberFor(owner: object, given: number): number {
  if (typeof given === 'number') return given;
  throw refusal(owner, given, 'a number');
}

/** Throws unless `index` is one of `count`. */
export function checkIndex(owner: object, what: string, index: number, count: number): number {
  if (Number.isInteger(index) && index >= 0 && index < count) return index;
  throw new RangeError(`${owner} has no ${what} ${index}. Use an index below ${count}.`);
}
