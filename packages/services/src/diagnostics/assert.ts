import { isAlive, textOf } from '#facade';

/** Thrown by `Assert`. */
export class AssertionException extends Error {
  /** The class's name, which minifying cannot change. */
  override readonly name = 'AssertionException';
}

/** Checks that throw `AssertionException`, as in Unity's development builds. `message` goes before the reason. */
export class Assert {
  private constructor() {}

  /** Throws if the condition is false. */
  static IsTrue(condition: boolean, message?: string): void {
    if (!condition) fail('Expected True, but got False.', message);
  }

  /** Throws if the condition is true. */
  static IsFalse(condition: boolean, message?: string): void {
    if (condition) fail('Expected False, but got True.', message);
  }

  /** A destroyed object counts as null. */
  static IsNull(value: unknown, message?: string): void {
    if (isAlive(value)) fail(`Expected Null, but got ${textOf(value)}.`, message);
  }

  /** A destroyed object counts as null. */
  static IsNotNull(value: unknown, message?: string): void {
    if (!isAlive(value)) fail('Expected a value, but got Null.', message);
  }

  /** Compares with the values' `Equals`, if they have one. */
  static AreEqual<T>(expected: T, actual: T, message?: string): void {
    if (!areEqual(expected, actual)) fail(`Expected ${textOf(expected)}, but got ${textOf(actual)}.`, message);
  }

  /** The opposite of `AreEqual`. */
  static AreNotEqual<T>(expected: T, actual: T, message?: string): void {
    if (areEqual(expected, actual)) fail(`Expected anything but ${textOf(expected)}.`, message);
  }

  /** Throws if the numbers are more than `tolerance` apart. */
  static AreApproximatelyEqual(expected: number, actual: number, tolerance = 0.00001, message?: string): void {
    if (Math.abs(expected - actual) <= tolerance) return;
    fail(`Expected ${expected} within ${tolerance}, but got ${actual}.`, message);
  }

  /** The opposite of `AreApproximatelyEqual`. */
  static AreNotApproximatelyEqual(expected: number, actual: number, tolerance = 0.00001, message?: string): void {
    if (Math.abs(expected - actual) <= tolerance)
      fail(`Expected no value within ${tolerance} of ${expected}.`, message);
  }
}

function areEqual(a: unknown, b: unknown): boolean {
  if (a === b || (!isAlive(a) && !isAlive(b))) return true;
  return (a as { Equals?(other: unknown): boolean } | null)?.Equals?.(b) ?? Object.is(a, b);
}

function fail(reason: string, message: string | undefined): never {
  throw new AssertionException(message ? `${message}\n${reason}` : reason);
}
