import { formatNumber } from './number-format.js';
import { defineValueType, exactlyEqual, type Immutable } from './value-type.js';
import { type ReadonlyVector2, Vector2 } from './vector2.js';
import { type ReadonlyVector2Int, Vector2Int } from './vector2-int.js';

const FIELDS = ['x', 'y', 'width', 'height'] as const;

/** A RectInt that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyRectInt extends Immutable<RectInt, 'SetMinMax' | 'ClampToBounds'> {}

/** A rectangle of grid cells. */
export class RectInt {
  /** The x of `position`. */
  declare x: number;
  /** The y of `position`. */
  declare y: number;
  /** The extent along x. */
  declare width: number;
  /** The extent along y. */
  declare height: number;

  constructor(x?: number, y?: number, width?: number, height?: number);
  constructor(position: ReadonlyVector2Int, size: ReadonlyVector2Int);
  constructor(
    x: number | ReadonlyVector2Int = 0,
    y: number | ReadonlyVector2Int = 0,
    width: number = 0,
    height: number = 0,
  ) {
    if (typeof x === 'number') this.Set(x, y as number, width, height);
    else this.Set(x.x, x.y, (y as ReadonlyVector2Int).x, (y as ReadonlyVector2Int).y);
  }

  /** A new (0, 0, 0, 0). */
  static get zero(): RectInt {
    return new RectInt(0, 0, 0, 0);
  }

  /** The corner from which `size` is measured. Setting it moves the rectangle. */
  get position(): ReadonlyVector2Int {
    return new Vector2Int(this.x, this.y);
  }

  set position(value: ReadonlyVector2Int) {
    this.x = value.x;
    this.y = value.y;
  }

  /** The width and the height. */
  get size(): ReadonlyVector2Int {
    return new Vector2Int(this.width, this.height);
  }

  set size(value: ReadonlyVector2Int) {
    this.width = value.x;
    this.height = value.y;
  }

  /** The middle. */
  get center(): ReadonlyVector2 {
    return new Vector2(this.x + this.width / 2, this.y + this.height / 2);
  }

  /** The low corner. Setting it leaves the other in place. */
  get min(): ReadonlyVector2Int {
    return new Vector2Int(this.xMin, this.yMin);
  }

  set min(value: ReadonlyVector2Int) {
    this.xMin = value.x;
    this.yMin = value.y;
  }

  /** The high corner. Setting it leaves the other in place. */
  get max(): ReadonlyVector2Int {
    return new Vector2Int(this.xMax, this.yMax);
  }

  set max(value: ReadonlyVector2Int) {
    this.xMax = value.x;
    this.yMax = value.y;
  }

  /** The low x edge. Setting it leaves the high edge in place. */
  get xMin(): number {
    return Math.min(this.x, this.x + this.width);
  }

  set xMin(value: number) {
    this.width = this.xMax - (value | 0);
    this.x = value | 0;
  }

  /** The high x edge. Setting it leaves the low edge in place. */
  get xMax(): number {
    return Math.max(this.x, this.x + this.width);
  }

  set xMax(value: number) {
    this.x = this.xMin;
    this.width = (value | 0) - this.x;
  }

  /** The low y edge. Setting it leaves the high edge in place. */
  get yMin(): number {
    return Math.min(this.y, this.y + this.height);
  }

  set yMin(value: number) {
    this.height = this.yMax - (value | 0);
    this.y = value | 0;
  }

  /** The high y edge. Setting it leaves the low edge in place. */
  get yMax(): number {
    return Math.max(this.y, this.y + this.height);
  }

  set yMax(value: number) {
    this.y = this.yMin;
    this.height = (value | 0) - this.y;
  }

  /** Every cell inside, with x changing fastest. */
  get allPositionsWithin(): Iterable<Vector2Int> {
    const { min, max } = this;
    return {
      *[Symbol.iterator]() {
        for (let y = min.y; y < max.y; y++) {
          for (let x = min.x; x < max.x; x++) {
            yield new Vector2Int(x, y);
          }
        }
      },
    };
  }

  /** True from the low edges up to, but not on, the high ones. */
  Contains(position: ReadonlyVector2Int): boolean {
    const { x, y } = position;
    return this.xMin <= x && x < this.xMax && this.yMin <= y && y < this.yMax;
  }

  /** Places the two corners. */
  SetMinMax(min: ReadonlyVector2Int, max: ReadonlyVector2Int): void {
    this.position = min;
    this.size = max.sub(min);
  }

  /** Moves `position` into `bounds`, then shrinks `size` to fit. */
  ClampToBounds(bounds: ReadonlyRectInt): void {
    const { min, max } = bounds;
    this.position = Vector2Int.Max(min, Vector2Int.Min(this.position, max));
    this.size = Vector2Int.Min(this.size, max.sub(this.position));
  }

  /** True when the two share a cell. */
  Overlaps(other: ReadonlyRectInt): boolean {
    return this.xMin < other.xMax && other.xMin < this.xMax && this.yMin < other.yMax && other.yMin < this.yMax;
  }

  /** Unity's `==`: true when every component is the same. */
  equals(other: ReadonlyRectInt): boolean {
    return this.x === other.x && this.y === other.y && this.width === other.width && this.height === other.height;
  }

  /** True when `other` is a RectInt with exactly these components. */
  Equals(other: unknown): boolean {
    return exactlyEqual(this, other);
  }

  /** A copy that can be changed. */
  clone(): RectInt {
    return new RectInt(this.x, this.y, this.width, this.height);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: ReadonlyRectInt): this {
    this.x = source.x;
    this.y = source.y;
    this.width = source.width;
    this.height = source.height;
    return this;
  }

  /** Replaces every component. */
  Set(x: number, y: number, width: number, height: number): void {
    this.x = x | 0;
    this.y = y | 0;
    this.width = width | 0;
    this.height = height | 0;
  }

  /** Text such as "(x:0, y:0, width:2, height:1)". `format` is a .NET number format. */
  ToString(format: string = 'G'): string {
    const [x, y, width, height] = FIELDS.map((field) => formatNumber(this[field], format));
    return `(x:${x}, y:${y}, width:${width}, height:${height})`;
  }
}

defineValueType(RectInt, FIELDS);
