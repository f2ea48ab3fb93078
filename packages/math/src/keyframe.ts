import { defineFloatType, exactlyEqual, type Immutable } from './value-type.js';

const { fround } = Math;

/** Which of a key's two weights shape the curve. */
export enum WeightedMode {
  /** Neither. */
  None = 0,
  /** `inWeight` only. */
  In = 1,
  /** `outWeight` only. */
  Out = 2,
  /** `inWeight` and `outWeight`. */
  Both = 3,
}

/** A Keyframe that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyKeyframe extends Immutable<Keyframe> {}

/** A point that an AnimationCurve passes through, and its slope on each side. */
export class Keyframe {
  /** Where the key lies along the curve. */
  declare time: number;
  /** The curve's value here. */
  declare value: number;
  /** The slope on arrival. Infinity makes a step. */
  declare inTangent: number;
  /** The slope on leaving. Infinity makes a step. */
  declare outTangent: number;
  /** How far the arriving slope reaches, as a share of the time since the previous key. */
  declare inWeight: number;
  /** How far the leaving slope reaches, as a share of the time until the next key. */
  declare outWeight: number;
  /** Which weights count. The others act as 1/3. It is `Both` when the constructor is given weights. */
  declare weightedMode: WeightedMode;

  constructor(
    time: number = 0,
    value: number = 0,
    inTangent: number = 0,
    outTangent: number = 0,
    inWeight?: number,
    outWeight?: number,
  ) {
    this.time = fround(time);
    this.value = fround(value);
    this.inTangent = fround(inTangent);
    this.outTangent = fround(outTangent);
    this.inWeight = fround(inWeight ?? 0);
    this.outWeight = fround(outWeight ?? 0);
    this.weightedMode =
      (inWeight === undefined ? WeightedMode.None : WeightedMode.In) |
      (outWeight === undefined ? WeightedMode.None : WeightedMode.Out);
  }

  /** True when `other` is a Keyframe with exactly these components. */
  Equals(other: unknown): boolean {
    return exactlyEqual(this, other);
  }

  /** A copy that can be changed. */
  clone(): Keyframe {
    return new Keyframe().copy(this);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: ReadonlyKeyframe): this {
    this.time = fround(source.time);
    this.value = fround(source.value);
    this.inTangent = fround(source.inTangent);
    this.outTangent = fround(source.outTangent);
    this.inWeight = fround(source.inWeight);
    this.outWeight = fround(source.outWeight);
    this.weightedMode = source.weightedMode;
    return this;
  }
}

defineFloatType(Keyframe, ['time', 'value', 'inTangent', 'outTangent', 'inWeight', 'outWeight', 'weightedMode']);
