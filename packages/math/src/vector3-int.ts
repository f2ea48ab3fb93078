import { itemAt } from './item-at.js';
import { formatTuple } from './number-format.js';
import { clamp, roundToEven } from './scalar.js';
import { defineValueType, type Immutable, mixWord } from './value-type.js';
import type { AnyVector } from './vector3.js';

const { fround } = Math;

const FIELDS = ['x', 'y', 'z'] as const;

/** A Vector3Int that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyVector3Int extends Immutable<Vector3Int, 'Clamp' | 'Scale'> {}

/** A cell of a 3D grid. The constructor and the methods cut numbers to 32-bit integers, as a C# cast does. */
export class Vector3Int {
  /** Rightward. */
  declare x: number;
  /** Upward. */
  declare y: number;
  /** Forward. */
  declare z: number;

  constructor(x: number = 0, y: number = 0, z: number = 0) {
    this.x = x | 0;
    this.y = y | 0;
    this.z = z | 0;
  }

  /** A new (0, 0, 0). */
  static get zero(): Vector3Int {
    return new Vector3Int(0, 0, 0);
  }

  /** A new (1, 1, 1). */
  static get one(): Vector3Int {
    return new Vector3Int(1, 1, 1);
  }

  /** A new (1, 0, 0). */
  static get right(): Vector3Int {
    return new Vector3Int(1, 0, 0);
  }

  /** A new (-1, 0, 0). */
  static get left(): Vector3Int {
    return new Vector3Int(-1, 0, 0);
  }

  /** A new (0, 1, 0). */
  static get up(): Vector3Int {
    return new Vector3Int(0, 1, 0);
  }

  /** A new (0, -1, 0). */
  static get down(): Vector3Int {
    return new Vector3Int(0, -1, 0);
  }

  /** A new (0, 0, 1). */
  static get forward(): Vector3Int {
    return new Vector3Int(0, 0, 1);
  }

  /** A new (0, 0, -1). */
  static get back(): Vector3Int {
    return new Vector3Int(0, 0, -1);
  }

  /** C#'s conversion between Vector2Int and Vector3Int. A missing z is 0. */
  static from(source: { readonly x: number; readonly y: number; readonly z?: number }): Vector3Int {
    return new Vector3Int(source.x, source.y, source.z);
  }

  /** The length. */
  get magnitude(): number {
    return fround(Math.sqrt(this.sqrMagnitude));
  }

  /** The squared length, which needs no square root. */
  get sqrMagnitude(): number {
    return this.x * this.x + this.y * this.y + this.z * this.z;
  }

  /** `this + other`, as a new value. */
  add(other: ReadonlyVector3Int): Vector3Int {
    return new Vector3Int(this.x + other.x, this.y + other.y, this.z + other.z);
  }

  /** `this - other`, as a new value. */
  sub(other: ReadonlyVector3Int): Vector3Int {
    return new Vector3Int(this.x - other.x, this.y - other.y, this.z - other.z);
  }

  /** `this * factor`, as a new value. A vector applies component by component. */
  mul(factor: number | ReadonlyVector3Int): Vector3Int {
    const uniform = typeof factor === 'number';
    return new Vector3Int(
      this.x * (uniform ? factor : factor.x),
      this.y * (uniform ? factor : factor.y),
      this.z * (uniform ? factor : factor.z),
    );
  }

  /** `this / divisor`, rounded towards zero. */
  div(divisor: number): Vector3Int {
    if (divisor === 0)
      throw new RangeError(`DivideByZeroException: the Vector3Int ${this} was divided by 0. Check the divisor first.`);
    return new Vector3Int(this.x / divisor, this.y / divisor, this.z / divisor);
  }

  /** `-this`, as a new value. */
  neg(): Vector3Int {
    return new Vector3Int(-this.x, -this.y, -this.z);
  }

  /** Unity's `==`: true when every component is the same. */
  equals(other: ReadonlyVector3Int): boolean {
    return this.x === other.x && this.y === other.y && this.z === other.z;
  }

  /** True when `other` is a Vector3Int with exactly these components. */
  Equals(other: unknown): boolean {
    return other instanceof Vector3Int && this.equals(other);
  }

  /** An integer that equal vectors share. */
  GetHashCode(): number {
    return mixWord(mixWord(mixWord(3, this.x), this.y), this.z);
  }

  /** A copy that can be changed. */
  clone(): Vector3Int {
    return new Vector3Int(this.x, this.y, this.z);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: ReadonlyVector3Int): this {
    this.x = source.x;
    this.y = source.y;
    this.z = source.z;
    return this;
  }

  /** Replaces every component. */
  Set(x: number, y: number, z: number): void {
    this.x = x | 0;
    this.y = y | 0;
    this.z = z | 0;
  }

  /** Multiplies each component by that of `scale`, in place. */
  Scale(scale: ReadonlyVector3Int): void {
    this.Set(this.x * scale.x, this.y * scale.y, this.z * scale.z);
  }

  /** Moves each component into the range from `min` to `max`, in place. */
  Clamp(min: ReadonlyVector3Int, max: ReadonlyVector3Int): void {
    this.Set(clamp(this.x, min.x, max.x), clamp(this.y, min.y, max.y), clamp(this.z, min.z, max.z));
  }

  /** C#'s `value[index]`. */
  getItem(index: number): number {
    return this[itemAt('Vector3Int', FIELDS, index)];
  }

  /** C#'s `value[index] = component`. */
  setItem(index: number, component: number): void {
    this[itemAt('Vector3Int', FIELDS, index)] = component | 0;
  }

  /** Text such as "(1, 2, 3)". `format` is a .NET number format. */
  ToString(format: string = 'G'): string {
    return formatTuple(format, this.x, this.y, this.z);
  }

  /** The distance between two points. */
  static Distance(a: ReadonlyVector3Int, b: ReadonlyVector3Int): number {
    return a.sub(b).magnitude;
  }

  /** The product, component by component. */
  static Scale(a: ReadonlyVector3Int, b: ReadonlyVector3Int): Vector3Int {
    return new Vector3Int(a.x * b.x, a.y * b.y, a.z * b.z);
  }

  /** The smaller of each pair of components. */
  static Min(a: ReadonlyVector3Int, b: ReadonlyVector3Int): Vector3Int {
    return new Vector3Int(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.min(a.z, b.z));
  }

  /** The larger of each pair of components. */
  static Max(a: ReadonlyVector3Int, b: ReadonlyVector3Int): Vector3Int {
    return new Vector3Int(Math.max(a.x, b.x), Math.max(a.y, b.y), Math.max(a.z, b.z));
  }

  /** Rounds each component down. */
  static FloorToInt(vector: AnyVector): Vector3Int {
    return new Vector3Int(
      Math.floor(fround(vector.x)),
      Math.floor(fround(vector.y)),
      Math.floor(fround(vector.z ?? 0)),
    );
  }

  /** Rounds each component up. */
  static CeilToInt(vector: AnyVector): Vector3Int {
    return new Vector3Int(Math.ceil(fround(vector.x)), Math.ceil(fround(vector.y)), Math.ceil(fround(vector.z ?? 0)));
  }

  /** Rounds each component to the nearest integer, and halves to the even one. */
  static RoundToInt(vector: AnyVector): Vector3Int {
    return new Vector3Int(
      roundToEven(fround(vector.x)),
      roundToEven(fround(vector.y)),
      roundToEven(fround(vector.z ?? 0)),
    );
  }
}

defineValueType(Vector3Int, FIELDS);
