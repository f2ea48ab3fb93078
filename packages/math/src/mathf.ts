import { gammaToLinear, linearToGamma } from './color-space.js';
import { floatToHalf, halfToFloat } from './half-float.js';
import { perlinNoise } from './perlin-noise.js';
import { exp, log, logBase, pow } from './portable/exponential.js';
import { acos, asin, atan, atan2 } from './portable/inverse-trigonometry.js';
import { cos, DEG_TO_RAD, RAD_TO_DEG, sin, tan } from './portable/trigonometry.js';
import { clamp, clamp01, inverseLerp, mix, moveTowards, pingPong, repeat, roundToEven } from './scalar.js';
import { defaultDeltaTime, springDecay, springFrequency, springReach } from './spring.js';
import type { Ref } from './value-type.js';

/** Functions of numbers. Unlike those of `Math`, they give the same bits in every JavaScript engine. */
export class Mathf {
  private constructor() {}

  /** Half a turn, in radians. */
  static readonly PI: number = Math.PI;
  /** Multiply degrees by this to get radians. */
  static readonly Deg2Rad: number = DEG_TO_RAD;
  /** Multiply radians by this to get degrees. */
  static readonly Rad2Deg: number = RAD_TO_DEG;
  /** The smallest 32-bit float above zero. */
  static readonly Epsilon: number = 1.401298464324817e-45;
  /** Larger than every number. */
  static readonly Infinity: number = Infinity;
  /** Smaller than every number. */
  static readonly NegativeInfinity: number = -Infinity;

  /** The sine of an angle in radians. */
  static Sin(radians: number): number {
    return sin(radians);
  }

  /** The cosine of an angle in radians. */
  static Cos(radians: number): number {
    return cos(radians);
  }

  /** The tangent of an angle in radians. */
  static Tan(radians: number): number {
    return tan(radians);
  }

  /** The angle with this sine, in radians. */
  static Asin(value: number): number {
    return asin(value);
  }

  /** The angle with this cosine, in radians. */
  static Acos(value: number): number {
    return acos(value);
  }

  /** The angle with this tangent, in radians. */
  static Atan(value: number): number {
    return atan(value);
  }

  /** The angle of the point (x, y) in radians, from -π to π. */
  static Atan2(y: number, x: number): number {
    return atan2(y, x);
  }

  /** The square root. */
  static Sqrt(value: number): number {
    return Math.sqrt(value);
  }

  /** `value` multiplied by itself `power` times. */
  static Pow(value: number, power: number): number {
    return pow(value, power);
  }

  /** e to this power. */
  static Exp(power: number): number {
    return exp(power);
  }

  /** The logarithm to `base`, or the natural one. */
  static Log(value: number, base?: number): number {
    return base === undefined ? log(value) : logBase(value, base);
  }

  /** The logarithm to base 10. */
  static Log10(value: number): number {
    return logBase(value, 10);
  }

  /** The distance from zero. */
  static Abs(value: number): number {
    return Math.abs(value);
  }

  /** 1 for zero and above, otherwise -1. */
  static Sign(value: number): number {
    return value >= 0 ? 1 : -1;
  }

  /** The smallest argument. */
  static Min(...values: number[]): number;
  /** The smallest item, or 0 when there is none. */
  static Min(values: readonly number[]): number;
  static Min(...values: number[] | [readonly number[]]): number {
    if (values.length === 2) return Math.min(values[0] as number, values[1] as number);
    if (values.length === 3) return Math.min(values[0] as number, values[1] as number, values[2] as number);
    return extreme(Math.min, values);
  }

  /** The largest argument. */
  static Max(...values: number[]): number;
  /** The largest item, or 0 when there is none. */
  static Max(values: readonly number[]): number;
  static Max(...values: number[] | [readonly number[]]): number {
    if (values.length === 2) return Math.max(values[0] as number, values[1] as number);
    if (values.length === 3) return Math.max(values[0] as number, values[1] as number, values[2] as number);
    return extreme(Math.max, values);
  }

  /** Rounds down. */
  static Floor(value: number): number {
    return Math.floor(value);
  }

  /** Rounds up. */
  static Ceil(value: number): number {
    return Math.ceil(value);
  }

  /** Rounds to the nearest integer, and halves to the even one. */
  static Round(value: number): number {
    return roundToEven(value);
  }

  /** As `Floor`, but never -0. */
  static FloorToInt(value: number): number {
    return Math.floor(value) + 0;
  }

  /** As `Ceil`, but never -0. */
  static CeilToInt(value: number): number {
    return Math.ceil(value) + 0;
  }

  /** As `Round`, but never -0. */
  static RoundToInt(value: number): number {
    return roundToEven(value) + 0;
  }

  /** `value`, held between `min` and `max`. */
  static Clamp(value: number, min: number, max: number): number {
    return clamp(value, min, max);
  }

  /** `value`, held between 0 and 1. */
  static Clamp01(value: number): number {
    return clamp01(value);
  }

  /** True when the two differ by less than a millionth of the larger. Next to zero that is very strict. */
  static Approximately(a: number, b: number): boolean {
    return Math.abs(a - b) < Math.max(Math.abs(a) * 1e-6, Math.abs(b) * 1e-6, 8 * Mathf.Epsilon);
  }

  /** The blend from `a` at 0 to `b` at 1, with `t` held to that range. */
  static Lerp(a: number, b: number, t: number): number {
    return mix(a, b, clamp01(t));
  }

  /** As `Lerp`, but carries on beyond `a` and `b`. */
  static LerpUnclamped(a: number, b: number, t: number): number {
    return mix(a, b, t);
  }

  /** As `Lerp` for degrees, the short way round. The result is not wrapped. */
  static LerpAngle(a: number, b: number, t: number): number {
    return a + Mathf.DeltaAngle(a, b) * clamp01(t);
  }

  /** Where `value` lies from `a` (0) to `b` (1), held to that range. It is 0 when they are equal. */
  static InverseLerp(a: number, b: number, value: number): number {
    return inverseLerp(a, b, value);
  }

  /** As `Lerp`, but slow at both ends. */
  static SmoothStep(from: number, to: number, t: number): number {
    const s = clamp01(t);
    return mix(from, to, s * s * (3 - 2 * s));
  }

  /** A step of at most `maxDelta` that stops at `target`. A negative step moves away. */
  static MoveTowards(current: number, target: number, maxDelta: number): number {
    return moveTowards(current, target, maxDelta);
  }

  /** As `MoveTowards` for degrees, the short way round. The result is not wrapped, until it is `target`. */
  static MoveTowardsAngle(current: number, target: number, maxDelta: number): number {
    const turn = Mathf.DeltaAngle(current, target);
    return Math.abs(turn) < maxDelta ? target : moveTowards(current, current + turn, maxDelta);
  }

  /** The shortest turn between two angles in degrees: above -180, and at most 180. */
  static DeltaAngle(current: number, target: number): number {
    const turn = repeat(target - current, 360);
    return turn > 180 ? turn - 360 : turn;
  }

  /** Wraps `t` into the range from 0 to `length`, also when it is negative. */
  static Repeat(t: number, length: number): number {
    return repeat(t, length);
  }

  /** Runs from 0 to `length` and back as `t` grows. */
  static PingPong(t: number, length: number): number {
    return pingPong(t, length);
  }

  /** A step of a spring that reaches `target` in about `smoothTime`, never passing it. Updates `currentVelocity`. */
  static SmoothDamp(
    current: number,
    target: number,
    currentVelocity: Ref<number>,
    smoothTime: number,
    maxSpeed: number = Infinity,
    deltaTime: number = defaultDeltaTime(),
  ): number {
    const frequency = springFrequency(smoothTime);
    const decay = springDecay(frequency * deltaTime);
    const away = current - target;
    const offset = away * springReach(Math.abs(away), maxSpeed, frequency);
    const push = (currentVelocity.value + offset * frequency) * deltaTime;
    const step = (offset + push) * decay - offset;
    const overshoots = away * (away + step) < 0;
    currentVelocity.value = overshoots ? 0 : (currentVelocity.value - push * frequency) * decay;
    return overshoots ? target : current + step;
  }

  /** As `SmoothDamp` for degrees, the short way round. */
  static SmoothDampAngle(
    current: number,
    target: number,
    currentVelocity: Ref<number>,
    smoothTime: number,
    maxSpeed?: number,
    deltaTime?: number,
  ): number {
    const nearest = current + Mathf.DeltaAngle(current, target);
    return Mathf.SmoothDamp(current, nearest, currentVelocity, smoothTime, maxSpeed, deltaTime);
  }

  /** Smooth noise from 0 to 1 that repeats every 256 units. It is 0.5 wherever both coordinates are whole. */
  static PerlinNoise(x: number, y: number): number {
    return perlinNoise(x, y);
  }

  /** `PerlinNoise(x, 0)`. */
  static PerlinNoise1D(x: number): number {
    return perlinNoise(x, 0);
  }

  /** True for 1, 2, 4 and so on, and also for 0, as in Unity. */
  static IsPowerOfTwo(value: number): boolean {
    return (value & (value - 1)) === 0;
  }

  /** The smallest power of two that is at least `value`, or 0 for 0 and below. */
  static NextPowerOfTwo(value: number): number {
    return value <= 0 ? 0 : (1 << (32 - Math.clz32(Math.ceil(value) - 1))) >>> 0;
  }

  /** The nearest power of two. Halfway between two, the larger. */
  static ClosestPowerOfTwo(value: number): number {
    const above = Mathf.NextPowerOfTwo(value);
    return value < 0.75 * above ? above >>> 1 : above;
  }

  /** An sRGB channel in linear light. */
  static GammaToLinearSpace(value: number): number {
    return gammaToLinear(value);
  }

  /** A linear channel in sRGB. */
  static LinearToGammaSpace(value: number): number {
    return linearToGamma(value);
  }

  /** Raises `value` to the power `gamma` on a scale that ends at `absMax`, keeping its sign. Beyond that, no change. */
  static Gamma(value: number, absMax: number, gamma: number): number {
    const size = Math.abs(value);
    return size > absMax ? value : Mathf.Sign(value) * absMax * pow(size / absMax, gamma);
  }

  /** The 16 bits of the nearest half-precision float. */
  static FloatToHalf(value: number): number {
    return floatToHalf(value);
  }

  /** The number that 16 bits of a half-precision float stand for. */
  static HalfToFloat(bits: number): number {
    return halfToFloat(bits);
  }
}

function extreme(pick: (a: number, b: number) => number, args: number[] | [readonly number[]]): number {
  const values = typeof args[0] === 'object' ? args[0] : (args as number[]);
  let result = values.length > 0 ? values[0] : 0;
  for (const value of values) result = pick(result, value);
  return result;
}
