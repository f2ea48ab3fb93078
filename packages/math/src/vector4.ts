import { itemAt } from './item-at.js';
import { formatTuple } from './number-format.js';
import { clamp01, sameFloat } from './scalar.js';
import { defineFloatType, type Immutable } from './value-type.js';

const { fround } = Math;

const FIELDS = ['x', 'y', 'z', 'w'] as const;

/** A Vector4 that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyVector4 extends Immutable<Vector4, 'Normalize' | 'Scale'> {}

/** Four numbers, such as a row of a matrix. */
export class Vector4 {
  /** The first component. */
  declare x: number;
  /** The second component. */
  declare y: number;
  /** The third component. */
  declare z: number;
  /** The fourth component. */
  declare w: number;

  constructor(x: number = 0, y: number = 0, z: number = 0, w: number = 0) {
    this.x = fround(x);
    this.y = fround(y);
    this.z = fround(z);
    this.w = fround(w);
  }

  /** A new (0, 0, 0, 0). */
  static get zero(): Vector4 {
    return new Vector4(0, 0, 0, 0);
  }

  /** A new (1, 1, 1, 1). */
  static get one(): Vector4 {
    return new Vector4(1, 1, 1, 1);
  }

  /** A new (Infinity, Infinity, Infinity, Infinity). */
  static get positiveInfinity(): Vector4 {
    return new Vector4(Infinity, Infinity, Infinity, Infinity);
  }

  /** A new (-Infinity, -Infinity, -Infinity, -Infinity). */
  static get negativeInfinity(): Vector4 {
    return new Vector4(-Infinity, -Infinity, -Infinity, -Infinity);
  }

  /** C#'s conversion from any other vector or from a Color. Missing components are 0. */
  static from(
    source:
      | { readonly x: number; readonly y: number; readonly z?: number; readonly w?: number }
      | { readonly r: number; readonly g: number; readonly b: number; readonly a: number },
  ): Vector4 {
    if ('r' in source) return new Vector4(source.r, source.g, source.b, source.a);
    return new Vector4(source.x, source.y, source.z, source.w);
  }

  /** The length. */
  get magnitude(): number {
    return Vector4.Magnitude(this);
  }

  /** The squared length, which needs no square root. */
  get sqrMagnitude(): number {
    return Vector4.Dot(this, this);
  }

  /** A new vector of length 1 in this direction, or zero when this one is no longer than 1e-5. */
  get normalized(): Vector4 {
    const length = this.magnitude;
    return length > 1e-5 ? this.div(length) : Vector4.zero;
  }

  /** `this + other`, as a new value. */
  add(other: ReadonlyVector4): Vector4 {
    return new Vector4(this.x + other.x, this.y + other.y, this.z + other.z, this.w + other.w);
  }

  /** `this - other`, as a new value. */
  sub(other: ReadonlyVector4): Vector4 {
    return new Vector4(
      fround(this.x) - fround(other.x),
      fround(this.y) - fround(other.y),
      fround(this.z) - fround(other.z),
      fround(this.w) - fround(other.w),
    );
  }

  /** `this * factor`, as a new value. */
  mul(factor: number): Vector4 {
    const by = fround(factor);
    return new Vector4(this.x * by, this.y * by, this.z * by, this.w * by);
  }

  /** `this / divisor`, as a new value. */
  div(divisor: number): Vector4 {
    const by = fround(divisor);
    return new Vector4(this.x / by, this.y / by, this.z / by, this.w / by);
  }

  /** `-this`, as a new value. */
  neg(): Vector4 {
    return new Vector4(-this.x, -this.y, -this.z, -this.w);
  }

  /** Unity's `==`: true when the two are less than 1e-5 apart. */
  equals(other: ReadonlyVector4): boolean {
    return this.sub(other).sqrMagnitude < 1e-10;
  }

  /** True when `other` is a Vector4 with exactly these components. */
  Equals(other: unknown): boolean {
    return (
      other instanceof Vector4 &&
      sameFloat(this.x, other.x) &&
      sameFloat(this.y, other.y) &&
      sameFloat(this.z, other.z) &&
      sameFloat(this.w, other.w)
    );
  }

  /** A copy that can be changed. */
  clone(): Vector4 {
    return new Vector4(this.x, this.y, this.z, this.w);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: ReadonlyVector4): this {
    this.x = fround(source.x);
    this.y = fround(source.y);
    this.z = fround(source.z);
    this.w = fround(source.w);
    return this;
  }

  /** Replaces every component. */
  Set(x: number, y: number, z: number, w: number): void {
    this.x = fround(x);
    this.y = fround(y);
    this.z = fround(z);
    this.w = fround(w);
  }

  /** Gives this vector length 1, or makes it zero when it is no longer than 1e-5. */
  Normalize(): void {
    this.copy(this.normalized);
  }

  /** Multiplies each component by that of `scale`, in place. */
  Scale(scale: ReadonlyVector4): void {
    this.copy(Vector4.Scale(this, scale));
  }

  /** C#'s `value[index]`. */
  getItem(index: number): number {
    return this[itemAt('Vector4', FIELDS, index)];
  }

  /** C#'s `value[index] = component`. */
  setItem(index: number, component: number): void {
    this[itemAt('Vector4', FIELDS, index)] = fround(component);
  }

  /** The same as `sqrMagnitude`. */
  SqrMagnitude(): number {
    return this.sqrMagnitude;
  }

  /** Text such as "(1.00, 2.00, 3.00, 4.00)". `format` is a .NET number format. */
  ToString(format: string = 'F2'): string {
    return formatTuple(format, this.x, this.y, this.z, this.w);
  }

  /** The length of `vector`. */
  static Magnitude(vector: ReadonlyVector4): number {
    return fround(Math.sqrt(Vector4.Dot(vector, vector)));
  }

  /** The squared length of `vector`. */
  static SqrMagnitude(vector: ReadonlyVector4): number {
    return Vector4.Dot(vector, vector);
  }

  /** `vector.normalized`. */
  static Normalize(vector: ReadonlyVector4): Vector4 {
    return vector.normalized;
  }

  /** The dot product. */
  static Dot(a: ReadonlyVector4, b: ReadonlyVector4): number {
    const xy = fround(fround(a.x * b.x) + fround(a.y * b.y));
    return fround(fround(xy + fround(a.z * b.z)) + fround(a.w * b.w));
  }

  /** The distance between two points. */
  static Distance(a: ReadonlyVector4, b: ReadonlyVector4): number {
    return a.sub(b).magnitude;
  }

  /** The product, component by component. */
  static Scale(a: ReadonlyVector4, b: ReadonlyVector4): Vector4 {
    return new Vector4(a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w);
  }

  /** The smaller of each pair of components. */
  static Min(a: ReadonlyVector4, b: ReadonlyVector4): Vector4 {
    return new Vector4(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.min(a.z, b.z), Math.min(a.w, b.w));
  }

  /** The larger of each pair of components. */
  static Max(a: ReadonlyVector4, b: ReadonlyVector4): Vector4 {
    return new Vector4(Math.max(a.x, b.x), Math.max(a.y, b.y), Math.max(a.z, b.z), Math.max(a.w, b.w));
  }

  /** The blend from `a` at 0 to `b` at 1, with `t` held to that range. */
  static Lerp(a: ReadonlyVector4, b: ReadonlyVector4, t: number): Vector4 {
    return Vector4.LerpUnclamped(a, b, clamp01(t));
  }

  /** As `Lerp`, but carries on beyond `a` and `b`. */
  static LerpUnclamped(a: ReadonlyVector4, b: ReadonlyVector4, t: number): Vector4 {
    const start = a.clone();
    return start.add(b.sub(start).mul(t));
  }

  /** A step of at most `maxDistanceDelta` that stops at `target`. A negative step moves away. */
  static MoveTowards(current: ReadonlyVector4, target: ReadonlyVector4, maxDistanceDelta: number): Vector4 {
    const start = current.clone();
    const end = target.clone();
    const offset = end.sub(start);
    const distance = offset.magnitude;
    const step = fround(maxDistanceDelta);
    return distance === 0 || distance <= step ? end : start.add(offset.div(distance).mul(step));
  }

  /** The part of `a` that lies along `b`. */
  static Project(a: ReadonlyVector4, b: ReadonlyVector4): Vector4 {
    return b.mul(Vector4.Dot(a, b) / b.sqrMagnitude);
  }
}

defineFloatType(Vector4, FIELDS);
