import { ambientRandom } from './ambient.js';
import type { Color } from './color.js';
import type { Quaternion } from './quaternion.js';
import type { RandomState } from './random-stream.js';
import type { Vector2 } from './vector2.js';
import type { Vector3 } from './vector3.js';

/** Random numbers from the current world's stream. One seed gives one sequence in every engine. */
export class Random {
  private constructor() {}

  /** A number from 0 to 1, both included. */
  static get value(): number {
    return ambientRandom().value;
  }

  /** A number from `min` to `max`, both included. For C#'s integer overload use `RangeInt`. */
  static Range(min: number, max: number): number {
    return ambientRandom().Range(min, max);
  }

  /** An integer from `minInclusive` up to, but never, `maxExclusive`. Equal bounds give that number. */
  static RangeInt(minInclusive: number, maxExclusive: number): number {
    return ambientRandom().RangeInt(minInclusive, maxExclusive);
  }

  /** A point in the disc of radius 1. */
  static get insideUnitCircle(): Vector2 {
    return ambientRandom().insideUnitCircle;
  }

  /** A point on the surface of the sphere of radius 1. */
  static get onUnitSphere(): Vector3 {
    return ambientRandom().onUnitSphere;
  }

  /** A point in the ball of radius 1. */
  static get insideUnitSphere(): Vector3 {
    return ambientRandom().insideUnitSphere;
  }

  /** A rotation. Quicker than `rotationUniform`, but some are likelier than others. */
  static get rotation(): Quaternion {
    return ambientRandom().rotation;
  }

  /** A rotation, with all of them equally likely. */
  static get rotationUniform(): Quaternion {
    return ambientRandom().rotationUniform;
  }

  /** A colour with hue, saturation, value and alpha in the given ranges. */
  // Each is spelled out, as the script compiler does not inline a call with spread arguments.
  static ColorHSV(
    hueMin: number = 0,
    hueMax: number = 1,
    saturationMin: number = 0,
    saturationMax: number = 1,
    valueMin: number = 0,
    valueMax: number = 1,
    alphaMin: number = 1,
    alphaMax: number = 1,
  ): Color {
    return ambientRandom().ColorHSV(
      hueMin,
      hueMax,
      saturationMin,
      saturationMax,
      valueMin,
      valueMax,
      alphaMin,
      alphaMax,
    );
  }

  /** Restarts the sequence. `seed` is an integer, of which the low 32 bits count. */
  static InitState(seed: number): void {
    ambientRandom().InitState(seed);
  }

  /** The position in the sequence. Assign a saved one to carry on from there. */
  static get state(): RandomState {
    return ambientRandom().state;
  }

  static set state(state: RandomState) {
    ambientRandom().state = state;
  }
}
