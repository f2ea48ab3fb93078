import { Color } from './color.js';
import { cosPi, cubeRoot, sinPi } from './portable/float-precision.js';
import { Quaternion } from './quaternion.js';
import { mix } from './scalar.js';
import { Vector2 } from './vector2.js';
import { Vector3 } from './vector3.js';

/** Unity's `Random.State`: the generator's four 32-bit words. It survives a trip through JSON. */
export type RandomState = Readonly<Record<'s0' | 's1' | 's2' | 's3', number>>;

/** A sequence of random numbers of its own, with the members of `Random`. It is xorshift128, seeded as in Unity. */
export class RandomStream {
  $s0: number = 0;
  $s1: number = 0;
  $s2: number = 0;
  $s3: number = 0;

  constructor(seed: number) {
    this.InitState(seed);
  }

  /** A number from 0 to 1, both included. */
  get value(): number {
    return Math.fround((this.$next() & 0x7fffff) / 0x7fffff);
  }

  /** A number from `min` to `max`, both included. For C#'s integer overload use `RangeInt`. */
  Range(min: number, max: number): number {
    if (typeof min !== 'number' || typeof max !== 'number') throw rangeError(min, max);
    const t = this.value;
    // Rounding could carry the formula just past `min`.
    return t === 1 ? min : t * (min - max) + max;
  }

  /** An integer from `minInclusive` up to, but never, `maxExclusive`. Equal bounds give that number. */
  RangeInt(minInclusive: number, maxExclusive: number): number {
    if (!Number.isInteger(minInclusive) || !Number.isInteger(maxExclusive))
      throw boundsError(minInclusive, maxExclusive);
    if (minInclusive === maxExclusive) return minInclusive;
    const step = this.$next() % Math.abs(maxExclusive - minInclusive);
    return minInclusive < maxExclusive ? minInclusive + step : minInclusive - step;
  }

  /** A point in the disc of radius 1. */
  get insideUnitCircle(): Vector2 {
    const halfTurns = this.Range(0, 2);
    const radius = Math.sqrt(this.Range(0, 1));
    return new Vector2(radius * cosPi(halfTurns), radius * sinPi(halfTurns));
  }

  /** A point on the surface of the sphere of radius 1. */
  get onUnitSphere(): Vector3 {
    const z = this.Range(-1, 1);
    const halfTurns = this.Range(0, 2);
    const radius = Math.sqrt(1 - z * z);
    return new Vector3(radius * cosPi(halfTurns), radius * sinPi(halfTurns), z);
  }

  /** A point in the ball of radius 1. */
  get insideUnitSphere(): Vector3 {
    return this.onUnitSphere.mul(cubeRoot(this.value));
  }

  /** A rotation. Quicker than `rotationUniform`, but some are likelier than others. */
  get rotation(): Quaternion {
    return withPositiveW(this.Range(-1, 1), this.Range(-1, 1), this.Range(-1, 1), this.Range(-1, 1));
  }

  /** A rotation, with all of them equally likely. */
  get rotationUniform(): Quaternion {
    // Shoemake's method: a point on each of two circles whose squared radii add up to 1.
    const share = this.value;
    const a = this.Range(0, 2);
    const b = this.Range(0, 2);
    const first = Math.sqrt(1 - share);
    const second = Math.sqrt(share);
    return withPositiveW(first * sinPi(a), first * cosPi(a), second * sinPi(b), second * cosPi(b));
  }

  /** A colour with hue, saturation, value and alpha in the given ranges. */
  ColorHSV(
    hueMin: number = 0,
    hueMax: number = 1,
    saturationMin: number = 0,
    saturationMax: number = 1,
    valueMin: number = 0,
    valueMax: number = 1,
    alphaMin: number = 1,
    alphaMax: number = 1,
  ): Color {
    const hue = mix(hueMin, hueMax, this.value);
    const saturation = mix(saturationMin, saturationMax, this.value);
    const color = Color.HSVToRGB(hue, saturation, mix(valueMin, valueMax, this.value));
    color.a = Math.fround(mix(alphaMin, alphaMax, this.value));
    return color;
  }

  /** Restarts the sequence. `seed` is an integer, of which the low 32 bits count. */
  InitState(seed: number): void {
    if (!Number.isInteger(seed))
      throw new RangeError(`A random seed must be an integer, but it is ${String(seed)}. Use Math.trunc(seed).`);
    this.$s0 = seed | 0;
    this.$s1 = nextSeedWord(this.$s0);
    this.$s2 = nextSeedWord(this.$s1);
    this.$s3 = nextSeedWord(this.$s2);
  }

  /** The position in the sequence. Assign a saved one to carry on from there. */
  get state(): RandomState {
    return { s0: this.$s0, s1: this.$s1, s2: this.$s2, s3: this.$s3 };
  }

  set state(state: RandomState) {
    const words = [state?.s0, state?.s1, state?.s2, state?.s3];
    // From four zeros the generator would give nothing but zeros.
    if (!words.every(Number.isInteger) || words.every((word) => (word | 0) === 0)) {
      throw new TypeError(
        'A random state needs the integers s0 to s3, not all zero. Assign one that was read from `state`.',
      );
    }
    [this.$s0, this.$s1, this.$s2, this.$s3] = words.map((word) => word | 0);
  }

  $next(): number {
    const t = this.$s0 ^ (this.$s0 << 11);
    const last = this.$s3;
    this.$s0 = this.$s1;
    this.$s1 = this.$s2;
    this.$s2 = last;
    this.$s3 = last ^ (last >>> 19) ^ t ^ (t >>> 8);
    return this.$s3 >>> 0;
  }
}

function nextSeedWord(word: number): number {
  return (Math.imul(1812433253, word) + 1) | 0;
}

function withPositiveW(x: number, y: number, z: number, w: number): Quaternion {
  const sign = w < 0 ? -1 : 1;
  return new Quaternion(sign * x, sign * y, sign * z, sign * w).normalized;
}

function rangeError(min: unknown, max: unknown): TypeError {
  return new TypeError(`Range needs two numbers, but got ${min} and ${max}. Pass both bounds, as in Range(0, 5).`);
}

function boundsError(min: number, max: number): RangeError {
  return new RangeError(`RangeInt needs two integers, but got ${min} and ${max}. Round them, or use Range.`);
}
