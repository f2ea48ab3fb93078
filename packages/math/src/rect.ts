import { formatNumber } from './number-format.js';
import { clamp01, inverseLerp } from './scalar.js';
import { defineFloatType, exactlyEqual, type Immutable } from './value-type.js';
import { type ReadonlyVector2, Vector2, type Vector2Like } from './vector2.js';

const { fround } = Math;

const FIELDS = ['x', 'y', 'width', 'height'] as const;

/** A Rect that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyRect extends Immutable<Rect> {}

/** A rectangle with sides along the axes. */
export class Rect {
  /** The x of `position`. */
  declare x: number;
  /** The y of `position`. */
  declare y: number;
  /** The extent along x. */
  declare width: number;
  /** The extent along y. */
  declare height: number;

  constructor(x?: number, y?: number, width?: number, height?: number);
  constructor(position: Vector2Like, size: Vector2Like);
  constructor(source: ReadonlyRect);
  constructor(
    x: number | Vector2Like | ReadonlyRect = 0,
    y: number | Vector2Like = 0,
    width: number = 0,
    height: number = 0,
  ) {
    if (typeof x === 'number') this.Set(x, y as number, width, height);
    else if ('width' in x) this.copy(x);
    else this.Set(x.x, x.y, (y as Vector2Like).x, (y as Vector2Like).y);
  }

  /** A new (0, 0, 0, 0). */
  static get zero(): Rect {
    return new Rect(0, 0, 0, 0);
  }

  /** The corner from which `size` is measured. Setting it moves the rectangle. */
  get position(): ReadonlyVector2 {
    return new Vector2(this.x, this.y);
  }

  set position(value: Vector2Like) {
    this.x = fround(value.x);
    this.y = fround(value.y);
  }

  /** The width and the height. */
  get size(): ReadonlyVector2 {
    return new Vector2(this.width, this.height);
  }

  set size(value: Vector2Like) {
    this.width = fround(value.x);
    this.height = fround(value.y);
  }

  /** The middle. Setting it moves the rectangle. */
  get center(): ReadonlyVector2 {
    return this.position.add(this.size.div(2));
  }

  set center(value: Vector2Like) {
    this.position = Vector2.from(value).sub(this.size.div(2));
  }

  /** The low corner. Setting it leaves the other in place. */
  get min(): ReadonlyVector2 {
    return new Vector2(this.xMin, this.yMin);
  }

  set min(value: Vector2Like) {
    this.xMin = value.x;
    this.yMin = value.y;
  }

  /** The high corner. Setting it leaves the other in place. */
  get max(): ReadonlyVector2 {
    return new Vector2(this.xMax, this.yMax);
  }

  set max(value: Vector2Like) {
    this.xMax = value.x;
    this.yMax = value.y;
  }

  /** The low x edge. Setting it leaves the high edge in place. */
  get xMin(): number {
    return fround(this.x);
  }

  set xMin(value: number) {
    this.width = fround(this.xMax - fround(value));
    this.x = fround(value);
  }

  /** The high x edge. Setting it leaves the low edge in place. */
  get xMax(): number {
    return fround(this.xMin + fround(this.width));
  }

  set xMax(value: number) {
    this.width = fround(fround(value) - this.xMin);
  }

  /** The low y edge. Setting it leaves the high edge in place. */
  get yMin(): number {
    return fround(this.y);
  }

  set yMin(value: number) {
    this.height = fround(this.yMax - fround(value));
    this.y = fround(value);
  }

  /** The high y edge. Setting it leaves the low edge in place. */
  get yMax(): number {
    return fround(this.yMin + fround(this.height));
  }

  set yMax(value: number) {
    this.height = fround(fround(value) - this.yMin);
  }

  /** True from the low edges up to, but not on, the high ones. `allowInverse` lets sizes be negative. */
  Contains(point: Vector2Like, allowInverse: boolean = false): boolean {
    const { x, y } = Vector2.from(point);
    return within(x, this.xMin, this.xMax, allowInverse) && within(y, this.yMin, this.yMax, allowInverse);
  }

  /** True when the two share some area. `allowInverse` lets sizes be negative. */
  Overlaps(other: ReadonlyRect, allowInverse: boolean = false): boolean {
    return allowInverse ? overlap(upright(this), upright(other)) : overlap(this, other);
  }

  /** Unity's `==`: true when every component is the same. */
  equals(other: ReadonlyRect): boolean {
    return (
      fround(this.x) === fround(other.x) &&
      fround(this.y) === fround(other.y) &&
      fround(this.width) === fround(other.width) &&
      fround(this.height) === fround(other.height)
    );
  }

  /** True when `other` is a Rect with exactly these components. */
  Equals(other: unknown): boolean {
    return exactlyEqual(this, other);
  }

  /** A copy that can be changed. */
  clone(): Rect {
    return new Rect(this.x, this.y, this.width, this.height);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: ReadonlyRect): this {
    this.x = fround(source.x);
    this.y = fround(source.y);
    this.width = fround(source.width);
    this.height = fround(source.height);
    return this;
  }

  /** Replaces every component. */
  Set(x: number, y: number, width: number, height: number): void {
    this.x = fround(x);
    this.y = fround(y);
    this.width = fround(width);
    this.height = fround(height);
  }

  /** Text such as "(x:0.00, y:0.00, width:2.00, height:1.00)". `format` is a .NET number format. */
  ToString(format: string = 'F2'): string {
    const [x, y, width, height] = FIELDS.map((field) => formatNumber(this[field], format));
    return `(x:${x}, y:${y}, width:${width}, height:${height})`;
  }

  /** The rectangle with these edges. */
  static MinMaxRect(xMin: number, yMin: number, xMax: number, yMax: number): Rect {
    return new Rect(xMin, yMin, fround(xMax) - fround(xMin), fround(yMax) - fround(yMin));
  }

  /** The point at these fractions of the width and height, each held between 0 and 1. */
  static NormalizedToPoint(rect: ReadonlyRect, fractions: Vector2Like): Vector2 {
    return rect.position.add(rect.size.mul(new Vector2(clamp01(fractions.x), clamp01(fractions.y))));
  }

  /** The fractions of the width and height at which `point` lies, each held between 0 and 1. */
  static PointToNormalized(rect: ReadonlyRect, point: Vector2Like): Vector2 {
    const { x, y } = Vector2.from(point);
    return new Vector2(inverseLerp(rect.xMin, rect.xMax, x), inverseLerp(rect.yMin, rect.yMax, y));
  }
}

defineFloatType(Rect, FIELDS);

function within(value: number, start: number, end: number, allowInverse: boolean): boolean {
  return (start <= value && value < end) || (allowInverse && end < value && value <= start);
}

function overlap(a: ReadonlyRect, b: ReadonlyRect): boolean {
  return a.xMin < b.xMax && b.xMin < a.xMax && a.yMin < b.yMax && b.yMin < a.yMax;
}

function upright({ x, y, width, height }: ReadonlyRect): Rect {
  return new Rect(x + Math.min(width, 0), y + Math.min(height, 0), Math.abs(width), Math.abs(height));
}
