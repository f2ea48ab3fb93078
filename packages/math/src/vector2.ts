import { toVisibleDegrees } from './directions.js';
import { itemAt } from './item-at.js';
import { formatTuple } from './number-format.js';
import { angleOf } from './portable/float-precision.js';
import { clamp01, sameFloat } from './scalar.js';
import { defaultDeltaTime } from './spring.js';
import { defineFloatType, type Immutable } from './value-type.js';
import { Vector3 } from './vector3.js';
import { WideVector } from './wide-vector.js';

const { fround } = Math;

const FIELDS = ['x', 'y'] as const;

/** Any vector, of which x and y count. It stands for C#'s implicit conversions to Vector2. */
export type Vector2Like = { readonly x: number; readonly y: number };

/** A Vector2 that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyVector2 extends Immutable<Vector2, 'Normalize' | 'Scale'> {}

/** A point or a direction in two dimensions. */
export class Vector2 {
  /** Rightward. */
  declare x: number;
  /** Upward. */
  declare y: number;

  constructor(x: number = 0, y: number = 0) {
    this.x = fround(x);
    this.y = fround(y);
  }

  /** A new (0, 0). */
  static get zero(): Vector2 {
    return new Vector2(0, 0);
  }

  /** A new (1, 1). */
  static get one(): Vector2 {
    return new Vector2(1, 1);
  }

  /** A new (1, 0). */
  static get right(): Vector2 {
    return new Vector2(1, 0);
  }

  /** A new (-1, 0). */
  static get left(): Vector2 {
    return new Vector2(-1, 0);
  }

  /** A new (0, 1). */
  static get up(): Vector2 {
    return new Vector2(0, 1);
  }

  /** A new (0, -1). */
  static get down(): Vector2 {
    return new Vector2(0, -1);
  }

  /** A new (Infinity, Infinity). */
  static get positiveInfinity(): Vector2 {
    return new Vector2(Infinity, Infinity);
  }

  /** A new (-Infinity, -Infinity). */
  static get negativeInfinity(): Vector2 {
    return new Vector2(-Infinity, -Infinity);
  }

  /** C#'s conversion from any other vector: keeps x and y. */
  static from(source: Vector2Like): Vector2 {
    return new Vector2(source.x, source.y);
  }

  /** The length. */
  get magnitude(): number {
    return Vector2.Magnitude(this);
  }

  /** The squared length, which needs no square root. */
  get sqrMagnitude(): number {
    return Vector2.Dot(this, this);
  }

  /** A new vector of length 1 in this direction, or zero when this one is no longer than 1e-5. */
  get normalized(): Vector2 {
    const length = this.magnitude;
    return length > 1e-5 ? this.div(length) : Vector2.zero;
  }

  /** `this + other`, as a new value. */
  add(other: Vector2Like): Vector2 {
    return new Vector2(this.x + other.x, this.y + other.y);
  }

  /** `this - other`, as a new value. */
  sub(other: Vector2Like): Vector2 {
    return new Vector2(fround(this.x) - fround(other.x), fround(this.y) - fround(other.y));
  }

  /** `this * factor`, as a new value. A vector applies component by component. */
  mul(factor: number | Vector2Like): Vector2 {
    const uniform = typeof factor === 'number';
    return new Vector2(this.x * fround(uniform ? factor : factor.x), this.y * fround(uniform ? factor : factor.y));
  }

  /** `this / divisor`, as a new value. A vector applies component by component. */
  div(divisor: number | Vector2Like): Vector2 {
    const uniform = typeof divisor === 'number';
    return new Vector2(this.x / fround(uniform ? divisor : divisor.x), this.y / fround(uniform ? divisor : divisor.y));
  }

  /** `-this`, as a new value. */
  neg(): Vector2 {
    return new Vector2(-this.x, -this.y);
  }

  /** Unity's `==`: true when the two are less than 1e-5 apart. */
  equals(other: Vector2Like): boolean {
    return this.sub(other).sqrMagnitude < 1e-10;
  }

  /** True when `other` is a Vector2 with exactly these components. */
  Equals(other: unknown): boolean {
    return other instanceof Vector2 && sameFloat(this.x, other.x) && sameFloat(this.y, other.y);
  }

  /** A copy that can be changed. */
  clone(): Vector2 {
    return new Vector2(this.x, this.y);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: Vector2Like): this {
    this.x = fround(source.x);
    this.y = fround(source.y);
    return this;
  }

  /** Replaces every component. */
  Set(x: number, y: number): void {
    this.x = fround(x);
    this.y = fround(y);
  }

  /** Gives this vector length 1, or makes it zero when it is no longer than 1e-5. */
  Normalize(): void {
    this.copy(this.normalized);
  }

  /** Multiplies each component by that of `scale`, in place. */
  Scale(scale: Vector2Like): void {
    this.copy(Vector2.Scale(this, scale));
  }

  /** C#'s `value[index]`. */
  getItem(index: number): number {
    return this[itemAt('Vector2', FIELDS, index)];
  }

  /** C#'s `value[index] = component`. */
  setItem(index: number, component: number): void {
    this[itemAt('Vector2', FIELDS, index)] = fround(component);
  }

  /** The same as `sqrMagnitude`. */
  SqrMagnitude(): number {
    return this.sqrMagnitude;
  }

  /** Text such as "(1.00, 2.00)". `format` is a .NET number format. */
  ToString(format: string = 'F2'): string {
    return formatTuple(format, this.x, this.y);
  }

  /** The length of `vector`. */
  static Magnitude(vector: Vector2Like): number {
    return fround(Math.sqrt(Vector2.Dot(vector, vector)));
  }

  /** The squared length of `vector`. */
  static SqrMagnitude(vector: Vector2Like): number {
    return Vector2.Dot(vector, vector);
  }

  /** `vector.normalized`. */
  static Normalize(vector: Vector2Like): Vector2 {
    return Vector2.from(vector).normalized;
  }

  /** The dot product. */
  static Dot(a: Vector2Like, b: Vector2Like): number {
    return fround(fround(a.x * b.x) + fround(a.y * b.y));
  }

  /** The distance between two points. */
  static Distance(a: Vector2Like, b: Vector2Like): number {
    return Vector2.from(a).sub(b).magnitude;
  }

  /** The product, component by component. */
  static Scale(a: Vector2Like, b: Vector2Like): Vector2 {
    return new Vector2(a.x * b.x, a.y * b.y);
  }

  /** The smaller of each pair of components. */
  static Min(a: Vector2Like, b: Vector2Like): Vector2 {
    return new Vector2(Math.min(a.x, b.x), Math.min(a.y, b.y));
  }

  /** The larger of each pair of components. */
  static Max(a: Vector2Like, b: Vector2Like): Vector2 {
    return new Vector2(Math.max(a.x, b.x), Math.max(a.y, b.y));
  }

  /** The blend from `a` at 0 to `b` at 1, with `t` held to that range. */
  static Lerp(a: Vector2Like, b: Vector2Like, t: number): Vector2 {
    return Vector2.LerpUnclamped(a, b, clamp01(t));
  }

  /** As `Lerp`, but carries on beyond `a` and `b`. */
  static LerpUnclamped(a: Vector2Like, b: Vector2Like, t: number): Vector2 {
    const start = Vector2.from(a);
    return start.add(Vector2.from(b).sub(start).mul(t));
  }

  /** A step of at most `maxDistanceDelta` that stops at `target`. A negative step moves away. */
  static MoveTowards(current: Vector2Like, target: Vector2Like, maxDistanceDelta: number): Vector2 {
    const start = Vector2.from(current);
    const end = Vector2.from(target);
    const offset = end.sub(start);
    const distance = offset.magnitude;
    const step = fround(maxDistanceDelta);
    return distance === 0 || distance <= step ? end : start.add(offset.div(distance).mul(step));
  }

  /** `vector`, shortened to `maxLength` if it is longer. */
  static ClampMagnitude(vector: Vector2Like, maxLength: number): Vector2 {
    const whole = Vector2.from(vector);
    const limit = fround(maxLength);
    return whole.sqrMagnitude > fround(limit * limit) ? whole.div(whole.magnitude).mul(limit) : whole;
  }

  /** `inDirection` after it bounces off a surface with the unit normal `inNormal`. */
  static Reflect(inDirection: Vector2Like, inNormal: Vector2Like): Vector2 {
    return Vector2.from(inDirection).sub(Vector2.from(inNormal).mul(2 * Vector2.Dot(inDirection, inNormal)));
  }

  /** A step of a spring that reaches `target` in about `smoothTime`, never passing it. Updates `currentVelocity`. */
  static SmoothDamp(
    current: Vector2Like,
    target: Vector2Like,
    currentVelocity: Vector2,
    smoothTime: number,
    maxSpeed: number = Infinity,
    deltaTime: number = defaultDeltaTime(),
  ): Vector2 {
    const velocity = inPlane(currentVelocity);
    const next = Vector3.SmoothDamp(inPlane(current), inPlane(target), velocity, smoothTime, maxSpeed, deltaTime);
    currentVelocity.copy(velocity);
    return Vector2.from(next);
  }

  /** `inDirection` turned a quarter turn counter-clockwise. */
  static Perpendicular(inDirection: Vector2Like): Vector2 {
    return new Vector2(-inDirection.y, inDirection.x);
  }

  /** The angle between two directions, from 0 to 180 degrees. It is 0 when either is zero. */
  static Angle(from: Vector2Like, to: Vector2Like): number {
    return Math.abs(Vector2.SignedAngle(from, to));
  }

  /** As `Angle`, but negative for a clockwise turn. */
  static SignedAngle(from: Vector2Like, to: Vector2Like): number {
    const start = WideVector.from(inPlane(from));
    const end = WideVector.from(inPlane(to));
    return toVisibleDegrees(angleOf(start.cross(end).z, start.dot(end)));
  }
}

defineFloatType(Vector2, FIELDS);

function inPlane(vector: Vector2Like): Vector3 {
  return new Vector3(vector.x, vector.y, 0);
}
