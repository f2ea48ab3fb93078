import { gammaToLinear, linearToGamma } from './color-space.js';
import { itemAt } from './item-at.js';
import { formatTuple } from './number-format.js';
import { clamp01, repeat, sameFloat } from './scalar.js';
import { defineFloatType, type Immutable, type Ref } from './value-type.js';
import { type ReadonlyVector4, Vector4 } from './vector4.js';

const { fround } = Math;

const FIELDS = ['r', 'g', 'b', 'a'] as const;

/** A Color that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyColor extends Immutable<Color> {}

/** A colour whose channels run from 0 to 1, or beyond for bright light. `new Color()` is clear black. */
export class Color {
  /** Red. */
  declare r: number;
  /** Green. */
  declare g: number;
  /** Blue. */
  declare b: number;
  /** Opacity: 1 when only three channels are given. */
  declare a: number;

  constructor(r?: number, g: number = 0, b: number = 0, a: number = r === undefined ? 0 : 1) {
    this.r = fround(r ?? 0);
    this.g = fround(g);
    this.b = fround(b);
    this.a = fround(a);
  }

  /** A new (0, 0, 0, 1). */
  static get black(): Color {
    return new Color(0, 0, 0, 1);
  }

  /** A new (1, 1, 1, 1). */
  static get white(): Color {
    return new Color(1, 1, 1, 1);
  }

  /** A new (0.5, 0.5, 0.5, 1). */
  static get gray(): Color {
    return new Color(0.5, 0.5, 0.5, 1);
  }

  /** A new (0.5, 0.5, 0.5, 1). */
  static get grey(): Color {
    return new Color(0.5, 0.5, 0.5, 1);
  }

  /** A new (1, 0, 0, 1). */
  static get red(): Color {
    return new Color(1, 0, 0, 1);
  }

  /** A new (0, 1, 0, 1). */
  static get green(): Color {
    return new Color(0, 1, 0, 1);
  }

  /** A new (0, 0, 1, 1). */
  static get blue(): Color {
    return new Color(0, 0, 1, 1);
  }

  /** A new (0, 1, 1, 1). */
  static get cyan(): Color {
    return new Color(0, 1, 1, 1);
  }

  /** A new (1, 0, 1, 1). */
  static get magenta(): Color {
    return new Color(1, 0, 1, 1);
  }

  /** A new (1, 235 / 255, 4 / 255, 1). */
  static get yellow(): Color {
    return new Color(1, 235 / 255, 4 / 255, 1);
  }

  /** A new (0, 0, 0, 0). */
  static get clear(): Color {
    return new Color(0, 0, 0, 0);
  }

  /** C#'s conversion from a Vector4 or a Color32. */
  static from(source: ReadonlyVector4 | { toColor(): Color }): Color {
    return 'w' in source ? new Color(source.x, source.y, source.z, source.w) : source.toColor();
  }

  /** How bright the colour looks. */
  get grayscale(): number {
    return fround(0.299 * this.r + 0.587 * this.g + 0.114 * this.b);
  }

  /** The largest of r, g and b. */
  get maxColorComponent(): number {
    return fround(Math.max(this.r, this.g, this.b));
  }

  /** This sRGB colour in linear light. */
  get linear(): Color {
    return new Color(gammaToLinear(this.r), gammaToLinear(this.g), gammaToLinear(this.b), this.a);
  }

  /** This linear colour in sRGB. */
  get gamma(): Color {
    return new Color(linearToGamma(this.r), linearToGamma(this.g), linearToGamma(this.b), this.a);
  }

  /** `this + other`, as a new value. */
  add(other: ReadonlyColor): Color {
    return new Color(this.r + other.r, this.g + other.g, this.b + other.b, this.a + other.a);
  }

  /** `this - other`, as a new value. */
  sub(other: ReadonlyColor): Color {
    return new Color(
      fround(this.r) - fround(other.r),
      fround(this.g) - fround(other.g),
      fround(this.b) - fround(other.b),
      fround(this.a) - fround(other.a),
    );
  }

  /** `this * factor`, as a new value. A colour applies component by component. */
  mul(factor: number | ReadonlyColor): Color {
    const uniform = typeof factor === 'number';
    return new Color(
      this.r * fround(uniform ? factor : factor.r),
      this.g * fround(uniform ? factor : factor.g),
      this.b * fround(uniform ? factor : factor.b),
      this.a * fround(uniform ? factor : factor.a),
    );
  }

  /** `this / divisor`, as a new value. */
  div(divisor: number): Color {
    const by = fround(divisor);
    return new Color(this.r / by, this.g / by, this.b / by, this.a / by);
  }

  /** Unity's `==`: true when the two are less than 1e-5 apart. */
  equals(other: ReadonlyColor): boolean {
    const { r, g, b, a } = this.sub(other);
    return new Vector4(r, g, b, a).sqrMagnitude < 1e-10;
  }

  /** True when `other` is a Color with exactly these components. */
  Equals(other: unknown): boolean {
    return (
      other instanceof Color &&
      sameFloat(this.r, other.r) &&
      sameFloat(this.g, other.g) &&
      sameFloat(this.b, other.b) &&
      sameFloat(this.a, other.a)
    );
  }

  /** A copy that can be changed. */
  clone(): Color {
    return new Color(this.r, this.g, this.b, this.a);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: ReadonlyColor): this {
    this.r = fround(source.r);
    this.g = fround(source.g);
    this.b = fround(source.b);
    this.a = fround(source.a);
    return this;
  }

  /** C#'s `value[index]`. */
  getItem(index: number): number {
    return this[itemAt('Color', FIELDS, index)];
  }

  /** C#'s `value[index] = component`. */
  setItem(index: number, component: number): void {
    this[itemAt('Color', FIELDS, index)] = fround(component);
  }

  /** Text such as "RGBA(1.000, 0.000, 0.000, 1.000)". `format` is a .NET number format. */
  ToString(format: string = 'F3'): string {
    return `RGBA${formatTuple(format, this.r, this.g, this.b, this.a)}`;
  }

  /** The blend from `a` at 0 to `b` at 1, with `t` held to that range. */
  static Lerp(a: ReadonlyColor, b: ReadonlyColor, t: number): Color {
    return Color.LerpUnclamped(a, b, clamp01(t));
  }

  /** As `Lerp`, but carries on beyond `a` and `b`. */
  static LerpUnclamped(a: ReadonlyColor, b: ReadonlyColor, t: number): Color {
    const start = a.clone();
    return start.add(b.sub(start).mul(t));
  }

  /** An opaque colour from hue, saturation and value, each from 0 to 1. Without `hdr`, channels stay in that range. */
  static HSVToRGB(hue: number, saturation: number, value: number, hdr: boolean = true): Color {
    const sixths = fround(hue) * 6;
    const r = channelLevel(sixths + 5, saturation, value);
    const g = channelLevel(sixths + 3, saturation, value);
    const b = channelLevel(sixths + 1, saturation, value);
    return hdr ? new Color(r, g, b) : new Color(clamp01(r), clamp01(g), clamp01(b));
  }

  /** Fills in the hue, saturation and value of `color`. A gray has hue 0. */
  static RGBToHSV(color: ReadonlyColor, hue: Ref<number>, saturation: Ref<number>, value: Ref<number>): void {
    const { r, g, b, maxColorComponent: max } = color.clone();
    const range = max - Math.min(r, g, b);
    const sixths = max === r ? (g - b) / range : max === g ? 2 + (b - r) / range : 4 + (r - g) / range;
    hue.value = range === 0 ? 0 : fround(repeat(sixths / 6, 1));
    saturation.value = max === 0 ? 0 : fround(range / max);
    value.value = max;
  }
}

defineFloatType(Color, FIELDS);

/** A channel is full for two sixths of the wheel, empty for two, and ramps in between. */
function channelLevel(sixths: number, saturation: number, value: number): number {
  const place = repeat(sixths, 6);
  return fround(value) * (1 - fround(saturation) * clamp01(Math.min(place, 4 - place)));
}
