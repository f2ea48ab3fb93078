import { defineValueType, exactlyEqual, type Immutable } from './value-type.js';
import { type ReadonlyVector3, Vector3 } from './vector3.js';
import { type ReadonlyVector3Int, Vector3Int } from './vector3-int.js';

/** A BoundsInt that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyBoundsInt extends Immutable<BoundsInt, 'SetMinMax' | 'ClampToBounds'> {}

/** A box of grid cells. */
export class BoundsInt {
  /** The x of `position`. */
  declare x: number;
  /** The y of `position`. */
  declare y: number;
  /** The z of `position`. */
  declare z: number;
  declare readonly $size: Vector3Int;

  constructor(x?: number, y?: number, z?: number, sizeX?: number, sizeY?: number, sizeZ?: number);
  constructor(position: ReadonlyVector3Int, size: ReadonlyVector3Int);
  constructor(
    x: number | ReadonlyVector3Int = 0,
    y: number | ReadonlyVector3Int = 0,
    z: number = 0,
    sizeX: number = 0,
    sizeY: number = 0,
    sizeZ: number = 0,
  ) {
    this.position = typeof x === 'number' ? new Vector3Int(x, y as number, z) : x;
    this.$size = typeof y === 'number' ? new Vector3Int(sizeX, sizeY, sizeZ) : y.clone();
  }

  /** The corner from which `size` is measured. Setting it moves the box. */
  get position(): ReadonlyVector3Int {
    return new Vector3Int(this.x, this.y, this.z);
  }

  set position(value: ReadonlyVector3Int) {
    this.x = value.x;
    this.y = value.y;
    this.z = value.z;
  }

  /** The number of cells along each axis. */
  get size(): ReadonlyVector3Int {
    return this.$size.clone();
  }

  set size(value: ReadonlyVector3Int) {
    this.$size.copy(value);
  }

  /** The middle. */
  get center(): ReadonlyVector3 {
    return Vector3.from(this).add(Vector3.from(this.$size).div(2));
  }

  /** The low corner. Setting it leaves the other in place. */
  get min(): ReadonlyVector3Int {
    return new Vector3Int(this.xMin, this.yMin, this.zMin);
  }

  set min(value: ReadonlyVector3Int) {
    this.xMin = value.x;
    this.yMin = value.y;
    this.zMin = value.z;
  }

  /** The high corner. Setting it leaves the other in place. */
  get max(): ReadonlyVector3Int {
    return new Vector3Int(this.xMax, this.yMax, this.zMax);
  }

  set max(value: ReadonlyVector3Int) {
    this.xMax = value.x;
    this.yMax = value.y;
    this.zMax = value.z;
  }

  /** The low x edge. Setting it leaves the high edge in place. */
  get xMin(): number {
    return Math.min(this.x, this.x + this.$size.x);
  }

  set xMin(value: number) {
    this.$size.x = this.xMax - (value | 0);
    this.x = value | 0;
  }

  /** The high x edge. Setting it leaves the low edge in place. */
  get xMax(): number {
    return Math.max(this.x, this.x + this.$size.x);
  }

  set xMax(value: number) {
    this.x = this.xMin;
    this.$size.x = (value | 0) - this.x;
  }

  /** The low y edge. Setting it leaves the high edge in place. */
  get yMin(): number {
    return Math.min(this.y, this.y + this.$size.y);
  }

  set yMin(value: number) {
    this.$size.y = this.yMax - (value | 0);
    this.y = value | 0;
  }

  /** The high y edge. Setting it leaves the low edge in place. */
  get yMax(): number {
    return Math.max(this.y, this.y + this.$size.y);
  }

  set yMax(value: number) {
    this.y = this.yMin;
    this.$size.y = (value | 0) - this.y;
  }

  /** The low z edge. Setting it leaves the high edge in place. */
  get zMin(): number {
    return Math.min(this.z, this.z + this.$size.z);
  }

  set zMin(value: number) {
    this.$size.z = this.zMax - (value | 0);
    this.z = value | 0;
  }

  /** The high z edge. Setting it leaves the low edge in place. */
  get zMax(): number {
    return Math.max(this.z, this.z + this.$size.z);
  }

  set zMax(value: number) {
    this.z = this.zMin;
    this.$size.z = (value | 0) - this.z;
  }

  /** Every cell inside, with x changing fastest. */
  get allPositionsWithin(): Iterable<Vector3Int> {
    const { min, max } = this;
    return {
      *[Symbol.iterator]() {
        for (let z = min.z; z < max.z; z++) {
          for (let y = min.y; y < max.y; y++) {
            for (let x = min.x; x < max.x; x++) {
              yield new Vector3Int(x, y, z);
            }
          }
        }
      },
    };
  }

  /** True from the low edges up to, but not on, the high ones. */
  Contains(position: ReadonlyVector3Int): boolean {
    const { x, y, z } = position;
    return this.xMin <= x && x < this.xMax && this.yMin <= y && y < this.yMax && this.zMin <= z && z < this.zMax;
  }

  /** Places the two corners. */
  SetMinMax(min: ReadonlyVector3Int, max: ReadonlyVector3Int): void {
    this.position = min;
    this.size = max.sub(min);
  }

  /** Moves `position` into `bounds`, then shrinks `size` to fit. */
  ClampToBounds(bounds: ReadonlyBoundsInt): void {
    const { min, max } = bounds;
    this.position = Vector3Int.Max(min, Vector3Int.Min(this.position, max));
    this.size = Vector3Int.Min(this.size, max.sub(this.position));
  }

  /** Unity's `==`: true when position and size are the same. */
  equals(other: ReadonlyBoundsInt): boolean {
    return this.position.equals(other.position) && this.$size.equals(other.size);
  }

  /** True when `other` is a BoundsInt with exactly these components. */
  Equals(other: unknown): boolean {
    return exactlyEqual(this, other);
  }

  /** A copy that can be changed. */
  clone(): BoundsInt {
    return new BoundsInt().copy(this);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: ReadonlyBoundsInt): this {
    this.position = source.position;
    this.size = source.size;
    return this;
  }

  /** Text such as "Position: (0, 0, 0), Size: (2, 2, 1)". `format` is a .NET number format. */
  ToString(format: string = 'G'): string {
    return `Position: ${this.position.ToString(format)}, Size: ${this.$size.ToString(format)}`;
  }
}

defineValueType(BoundsInt, ['position', 'size']);
