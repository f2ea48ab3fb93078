import { itemAt } from './item-at.js';
import { formatTuple } from './number-format.js';
import { clamp, roundToEven } from './scalar.js';
import { defineValueType, type Immutable, mixWord } from './value-type.js';
import type { Vector2Like } from './vector2.js';

const { fround } = Math;

const FIELDS = ['x', 'y'] as const;

/** A Vector2Int that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyVector2Int extends Immutable<Vector2Int, 'Clamp' | 'Scale'> {}

/** A cell of a 2D grid. The constructor and the methods cut numbers to 32-bit integers, as a C# cast does. */
export class Vector2Int {
  /** Rightward. */
  declare x: number;
  /** Upward. */
  declare y: number;

  constructor(x: number = 0, y: number = 0) {
    this.x = x | 0;
    this.y = y | 0;
  }

  /** A new (0, 0). */
  static get zero(): Vector2Int {
    return new Vector2Int(0, 0);
  }

  /** A new (1, 1). */
  static get one(): Vector2Int {
    return new Vector2Int(1, 1);
  }

  /** A new (1, 0). */
  static get right(): Vector2Int {
    return new Vector2Int(1, 0);
  }

  /** A new (-1, 0). */
  static get left(): Vector2Int {
    return new Vector2Int(-1, 0);
  }

  /** A new (0, 1). */
  static get up(): Vector2Int {
    return new Vector2Int(0, 1);
  }

  /** A new (0, -1). */
  static get down(): Vector2Int {
    return new Vector2Int(0, -1);
  }

  /** C#'s conversion between Vector2Int and Vector3Int. */
  static from(source: { readonly x: number; readonly y: number }): Vector2Int {
    return new Vector2Int(source.x, source.y);
  }

  /** The length. */
  get magnitude(): number {
    return fround(Math.sqrt(this.sqrMagnitude));
  }

  /** The squared length, which needs no square root. */
  get sqrMagnitude(): number {
    return this.x * this.x + this.y * this.y;
  }

  /** `this + other`, as a new value. */
  add(other: ReadonlyVector2Int): Vector2Int {
    return new Vector2Int(this.x + other.x, this.y + other.y);
  }

  /** `this - other`, as a new value. */
  sub(other: ReadonlyVector2Int): Vector2Int {
    return new Vector2Int(this.x - other.x, this.y - other.y);
  }

  /** `this * factor`, as a new value. A vector applies component by component. */
  mul(factor: number | ReadonlyVector2Int): Vector2Int {
    const uniform = typeof factor === 'number';
    return new Vector2Int(this.x * (uniform ? factor : factor.x), this.y * (uniform ? factor : factor.y));
  }

  /** `this / divisor`, rounded towards zero. */
  div(divisor: number): Vector2Int {
    if (divisor === 0)
      throw new RangeError(`DivideByZeroException: the Vector2Int ${this} was divided by 0. Check the divisor first.`);
    return new Vector2Int(this.x / divisor, this.y / divisor);
  }

  /** `-this`, as a new value. */
  neg(): Vector2Int {
    return new Vector2Int(-this.x, -this.y);
  }

  /** Unity's `==`: true when every component is the same. */
  equals(other: ReadonlyVector2Int): boolean {
    return this.x === other.x && this.y === other.y;
  }

  /** True when `other` is a Vector2Int with exactly these components. */
  Equals(other: unknown): boolean {
    return other instanceof Vector2Int && this.equals(other);
  }

  /** An integer that equal vectors share. */
  GetHashCode(): number {
    return mixWord(mixWord(2, this.x), this.y);
  }

  /** A copy that can be changed. */
  clone(): Vector2Int {
    return new Vector2Int(this.x, this.y);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: ReadonlyVector2Int): this {
    this.x = source.x;
    this.y = source.y;
    return this;
  }

  /** Replaces every component. */
  Set(x: number, y: number): void {
    this.x = x | 0;
    this.y = y | 0;
  }

  /** Multiplies each component by that of `scale`, in place. */
  Scale(scale: ReadonlyVector2Int): void {
    this.Set(this.x * scale.x, this.y * scale.y);
  }

  /** Moves each component into the range from `min` to `max`, in place. */
  Clamp(min: ReadonlyVector2Int, max: ReadonlyVector2Int): void {
    this.Set(clamp(this.x, min.x, max.x), clamp(this.y, min.y, max.y));
  }

  /** C#'s `value[index]`. */
  getItem(index: number): number {
    return this[itemAt('Vector2Int', FIELDS, index)];
  }

  /** C#'s `value[index] = component`. */
  setItem(index: number, component: number): void {
    this[itemAt('Vector2Int', FIELDS, index)] = component | 0;
  }

  /** Text such as "(1, 2)". `format` is a .NET number format. */
  ToString(format: string = 'G'): string {
    return formatTuple(format, this.x, this.y);
  }

  /** The distance between two points. */
  static Distance(a: ReadonlyVector2Int, b: ReadonlyVector2Int): number {
    return a.sub(b).magnitude;
  }

  /** The product, component by component. */
  static Scale(a: ReadonlyVector2Int, b: ReadonlyVector2Int): Vector2Int {
    return new Vector2Int(a.x * b.x, a.y * b.y);
  }

  /** The smaller of each pair of components. */
  static Min(a: ReadonlyVector2Int, b: ReadonlyVector2Int): Vector2Int {
    return new Vector2Int(Math.min(a.x, b.x), Math.min(a.y, b.y));
  }

  /** The larger of each pair of components. */
  static Max(a: ReadonlyVector2Int, b: ReadonlyVector2Int): Vector2Int {
    return new Vector2Int(Math.max(a.x, b.x), Math.max(a.y, b.y));
  }

  /** Rounds each component down. */
  static FloorToInt(vector: Vector2Like): Vector2Int {
    return new Vector2Int(Math.floor(fround(vector.x)), Math.floor(fround(vector.y)));
  }

  /** Rounds each component up. */
  static CeilToInt(vector: Vector2Like): Vector2Int {
    return new Vector2Int(Math.ceil(fround(vector.x)), Math.ceil(fround(vector.y)));
  }

  /** Rounds each component to the nearest integer, and halves to the even one. */
  static RoundToInt(vector: Vector2Like): Vector2Int {
    return new Vector2Int(roundToEven(fround(vector.x)), roundToEven(fround(vector.y)));
  }
}

defineValueType(Vector2Int, FIELDS);
