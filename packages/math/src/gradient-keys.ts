import { Color, type ReadonlyColor } from './color.js';
import { defineFloatType } from './value-type.js';

const { fround } = Math;

/** A colour at one place in a Gradient. */
export class GradientColorKey {
  /** Its alpha is ignored. */
  declare color: Color;
  /** Where the key lies, from 0 to 1. */
  declare time: number;

  constructor(color: ReadonlyColor = Color.clear, time: number = 0) {
    this.color = color.clone();
    this.time = fround(time);
  }

  /** A copy that can be changed. */
  clone(): GradientColorKey {
    return new GradientColorKey(this.color, this.time);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: Readonly<GradientColorKey>): this {
    this.color = source.color.clone();
    this.time = fround(source.time);
    return this;
  }
}

defineFloatType(GradientColorKey, ['color', 'time']);

/** An opacity at one place in a Gradient. */
export class GradientAlphaKey {
  /** The opacity, from 0 to 1. */
  declare alpha: number;
  /** Where the key lies, from 0 to 1. */
  declare time: number;

  constructor(alpha: number = 0, time: number = 0) {
    this.alpha = fround(alpha);
    this.time = fround(time);
  }

  /** A copy that can be changed. */
  clone(): GradientAlphaKey {
    return new GradientAlphaKey(this.alpha, this.time);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: Readonly<GradientAlphaKey>): this {
    this.alpha = fround(source.alpha);
    this.time = fround(source.time);
    return this;
  }
}

defineFloatType(GradientAlphaKey, ['alpha', 'time']);
