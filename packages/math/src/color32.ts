import { Color, type ReadonlyColor } from './color.js';
import { itemAt } from './item-at.js';
import { formatTuple } from './number-format.js';
import { clamp01, roundToEven } from './scalar.js';
import { defineValueType, exactlyEqual, type Immutable } from './value-type.js';
import { Vector4 } from './vector4.js';

const { fround } = Math;

const FIELDS = ['r', 'g', 'b', 'a'] as const;

/** A Color32 that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyColor32 extends Immutable<Color32> {}

/** A colour of four bytes. The constructor cuts numbers to 0-255, as a C# cast does. */
export class Color32 {
  /** Red. */
  declare r: number;
  /** Green. */
  declare g: number;
  /** Blue. */
  declare b: number;
  /** Opacity. */
  declare a: number;

  constructor(r: number = 0, g: number = 0, b: number = 0, a: number = 0) {
    this.r = r & 255;
    this.g = g & 255;
    this.b = b & 255;
    this.a = a & 255;
  }

  /** C#'s conversion from a Color: each channel is held between 0 and 1, then rounded. */
  static from(color: ReadonlyColor): Color32 {
    return new Color32(toByte(color.r), toByte(color.g), toByte(color.b), toByte(color.a));
  }

  /** C#'s conversion to a Color. */
  toColor(): Color {
    return new Color(this.r / 255, this.g / 255, this.b / 255, this.a / 255);
  }

  /** True when every component is the same. */
  equals(other: ReadonlyColor32): boolean {
    return this.r === other.r && this.g === other.g && this.b === other.b && this.a === other.a;
  }

  /** True when `other` is a Color32 with exactly these components. */
  Equals(other: unknown): boolean {
    return exactlyEqual(this, other);
  }

  /** A copy that can be changed. */
  clone(): Color32 {
    return new Color32(this.r, this.g, this.b, this.a);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: ReadonlyColor32): this {
    this.r = source.r;
    this.g = source.g;
    this.b = source.b;
    this.a = source.a;
    return this;
  }

  /** C#'s `value[index]`. */
  getItem(index: number): number {
    return this[itemAt('Color32', FIELDS, index)];
  }

  /** C#'s `value[index] = component`. */
  setItem(index: number, component: number): void {
    this[itemAt('Color32', FIELDS, index)] = component & 255;
  }

  /** Text such as "RGBA(255, 0, 0, 255)". `format` is a .NET number format. */
  ToString(format: string = 'G'): string {
    return `RGBA${formatTuple(format, this.r, this.g, this.b, this.a)}`;
  }

  /** The blend from `a` at 0 to `b` at 1, with `t` held to that range. */
  static Lerp(a: ReadonlyColor32, b: ReadonlyColor32, t: number): Color32 {
    return Color32.LerpUnclamped(a, b, clamp01(t));
  }

  /** As `Lerp`, but carries on beyond `a` and `b`. */
  static LerpUnclamped(a: ReadonlyColor32, b: ReadonlyColor32, t: number): Color32 {
    const { x, y, z, w } = Vector4.LerpUnclamped(Vector4.from(a), Vector4.from(b), t);
    return new Color32(x, y, z, w);
  }
}

defineValueType(Color32, FIELDS);

function toByte(channel: number): number {
  return roundToEven(fround(clamp01(fround(channel)) * 255));
}
