import { type AnimationCurve, Color, type Gradient, Mathf, type ReadonlyColor } from '#math';
import { PlainStruct } from '#schema';

/** Which parts of a MinMaxCurve count. */
export enum ParticleSystemCurveMode {
  /** `constant`. */
  Constant = 0,
  /** `curve`. */
  Curve = 1,
  /** The same as `Curve` here. */
  TwoCurves = 2,
  /** `constantMin` and `constantMax`. */
  TwoConstants = 3,
}

/** A MinMaxCurve that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyMinMaxCurve extends Readonly<Omit<MinMaxCurve, 'copy'>> {}

/** A number for particles: a constant, a range or a curve. Unity's `ParticleSystem.MinMaxCurve`. */
export class MinMaxCurve {
  /** Which parts count. */
  mode = ParticleSystemCurveMode.Constant;
  /** The low end of the range. */
  constantMin = 0;
  /** The high end of the range, or the constant. */
  constantMax = 0;
  /** The curve. */
  curve: AnimationCurve | null = null;
  /** What the curve is multiplied by. */
  curveMultiplier = 1;

  /** A constant, a range from `first` to `second`, or `first` times a curve. */
  constructor(first = 0, second?: number | AnimationCurve) {
    if (second === undefined) this.constantMax = first;
    else if (typeof second === 'number')
      Object.assign(this, { mode: ParticleSystemCurveMode.TwoConstants, constantMin: first, constantMax: second });
    else Object.assign(this, { mode: ParticleSystemCurveMode.Curve, curveMultiplier: first, curve: second });
  }

  /** A constant, or a copy. */
  static from(value: number | ReadonlyMinMaxCurve): MinMaxCurve {
    return typeof value === 'number' ? new MinMaxCurve(value) : value.clone();
  }

  /** The constant. */
  get constant(): number {
    return this.constantMax;
  }
  set constant(value: number) {
    this.constantMax = value;
  }

  /** The value at a time from 0 to 1. `lerpFactor` picks within a range. */
  Evaluate(time: number, lerpFactor = 1): number {
    if (this.mode === ParticleSystemCurveMode.Constant) return this.constantMax;
    if (this.mode === ParticleSystemCurveMode.TwoConstants)
      return Mathf.Lerp(this.constantMin, this.constantMax, lerpFactor);
    return (this.curve?.Evaluate(time) ?? 0) * this.curveMultiplier;
  }

  /** An independent copy, which shares the curve. */
  clone(): MinMaxCurve {
    return new MinMaxCurve().copy(this);
  }

  /** Takes another's values. */
  copy(source: ReadonlyMinMaxCurve): this {
    return Object.assign(this, source);
  }
}

/** A MinMaxGradient that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyMinMaxGradient extends Readonly<Omit<MinMaxGradient, 'copy'>> {}

/** A colour for particles: one, a range or a gradient. Unity's `ParticleSystem.MinMaxGradient`. */
export class MinMaxGradient extends PlainStruct {
  /** One end of the range. */
  colorMin: ReadonlyColor = Color.clear;
  /** The other end, or the one colour. */
  colorMax: ReadonlyColor = Color.clear;
  /** If there is one, it counts in place of the colours. */
  gradient: Gradient | null = null;

  /** One colour, a range from `first` to `second`, or a gradient. */
  constructor(first: ReadonlyColor | Gradient = Color.clear, second?: ReadonlyColor) {
    super();
    if ('Evaluate' in first) this.gradient = first;
    else [this.colorMin, this.colorMax] = [first.clone(), (second ?? first).clone()];
  }

  /** One colour, a gradient, or a copy. */
  static from(value: ReadonlyColor | Gradient | ReadonlyMinMaxGradient): MinMaxGradient {
    return 'colorMin' in value ? value.clone() : new MinMaxGradient(value);
  }

  /** The one colour. */
  get color(): ReadonlyColor {
    return this.colorMax.clone();
  }
  set color(color: ReadonlyColor) {
    this.colorMin = this.colorMax = color.clone();
  }

  /** The colour at a time from 0 to 1. `lerpFactor` picks within a range. */
  Evaluate(time: number, lerpFactor = 1): Color {
    return this.gradient?.Evaluate(time) ?? Color.Lerp(this.colorMin, this.colorMax, lerpFactor);
  }
}
