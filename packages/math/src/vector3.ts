import { perpendicularTowards, radiansBetween, toVisibleDegrees, turnTowards } from './directions.js';
import { itemAt } from './item-at.js';
import { formatTuple } from './number-format.js';
import { clamp, clamp01, mix, moveTowards, sameFloat } from './scalar.js';
import { defaultDeltaTime, springDecay, springFrequency, springReach } from './spring.js';
import { defineFloatType, type Immutable } from './value-type.js';
import { PARALLEL, WideVector } from './wide-vector.js';

const { fround } = Math;

const FIELDS = ['x', 'y', 'z'] as const;

/** A Vector3, a Vector2 or one of their integer kinds. A missing z is 0, as in C#'s implicit conversion. */
export type AnyVector = { readonly x: number; readonly y: number; readonly z?: number; readonly w?: never };

/** A Vector3 or a Vector3Int. As in C#, the operators need a cast for a Vector2: `Vector3.from(v2)`. */
export type Vector3Like = AnyVector & { readonly z: number };

/** A Vector3 that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyVector3 extends Immutable<Vector3, 'Normalize' | 'Scale'> {}

/** A point or a direction in three dimensions. The axes are left-handed. */
export class Vector3 {
  /** Rightward. */
  declare x: number;
  /** Upward. */
  declare y: number;
  /** Forward. */
  declare z: number;

  constructor(x: number = 0, y: number = 0, z: number = 0) {
    this.x = fround(x);
    this.y = fround(y);
    this.z = fround(z);
  }

  /** A new (0, 0, 0). */
  static get zero(): Vector3 {
    return new Vector3(0, 0, 0);
  }

  /** A new (1, 1, 1). */
  static get one(): Vector3 {
    return new Vector3(1, 1, 1);
  }

  /** A new (1, 0, 0). */
  static get right(): Vector3 {
    return new Vector3(1, 0, 0);
  }

  /** A new (-1, 0, 0). */
  static get left(): Vector3 {
    return new Vector3(-1, 0, 0);
  }

  /** A new (0, 1, 0). */
  static get up(): Vector3 {
    return new Vector3(0, 1, 0);
  }

  /** A new (0, -1, 0). */
  static get down(): Vector3 {
    return new Vector3(0, -1, 0);
  }

  /** A new (0, 0, 1). */
  static get forward(): Vector3 {
    return new Vector3(0, 0, 1);
  }

  /** A new (0, 0, -1). */
  static get back(): Vector3 {
    return new Vector3(0, 0, -1);
  }

  /** A new (Infinity, Infinity, Infinity). */
  static get positiveInfinity(): Vector3 {
    return new Vector3(Infinity, Infinity, Infinity);
  }

  /** A new (-Infinity, -Infinity, -Infinity). */
  static get negativeInfinity(): Vector3 {
    return new Vector3(-Infinity, -Infinity, -Infinity);
  }

  /** C#'s conversion from any other vector. A missing z is 0. */
  static from(source: { readonly x: number; readonly y: number; readonly z?: number }): Vector3 {
    return new Vector3(source.x, source.y, source.z);
  }

  /** The length. */
  get magnitude(): number {
    return Vector3.Magnitude(this);
  }

  /** The squared length, which needs no square root. */
  get sqrMagnitude(): number {
    return Vector3.Dot(this, this);
  }

  /** A new vector of length 1 in this direction, or zero when this one is no longer than 1e-5. */
  get normalized(): Vector3 {
    const length = this.magnitude;
    return length > 1e-5 ? this.div(length) : Vector3.zero;
  }

  /** `this + other`, as a new value. */
  add(other: Vector3Like): Vector3 {
    return new Vector3(this.x + other.x, this.y + other.y, this.z + other.z);
  }

  /** `this - other`, as a new value. */
  sub(other: Vector3Like): Vector3 {
    return new Vector3(
      fround(this.x) - fround(other.x),
      fround(this.y) - fround(other.y),
      fround(this.z) - fround(other.z),
    );
  }

  /** `this * factor`, as a new value. */
  mul(factor: number): Vector3 {
    const by = fround(factor);
    return new Vector3(this.x * by, this.y * by, this.z * by);
  }

  /** `this / divisor`, as a new value. */
  div(divisor: number): Vector3 {
    const by = fround(divisor);
    return new Vector3(this.x / by, this.y / by, this.z / by);
  }

  /** `-this`, as a new value. */
  neg(): Vector3 {
    return new Vector3(-this.x, -this.y, -this.z);
  }

  /** Unity's `==`: true when the two are less than 1e-5 apart. */
  equals(other: Vector3Like): boolean {
    return this.sub(other).sqrMagnitude < 1e-10;
  }

  /** True when `other` is a Vector3 with exactly these components. */
  Equals(other: unknown): boolean {
    return (
      other instanceof Vector3 && sameFloat(this.x, other.x) && sameFloat(this.y, other.y) && sameFloat(this.z, other.z)
    );
  }

  /** A copy that can be changed. */
  clone(): Vector3 {
    return new Vector3(this.x, this.y, this.z);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: AnyVector): this {
    this.x = fround(source.x);
    this.y = fround(source.y);
    this.z = fround(source.z ?? 0);
    return this;
  }

  /** Replaces every component. */
  Set(x: number, y: number, z: number): void {
    this.x = fround(x);
    this.y = fround(y);
    this.z = fround(z);
  }

  /** Gives this vector length 1, or makes it zero when it is no longer than 1e-5. */
  Normalize(): void {
    this.copy(this.normalized);
  }

  /** Multiplies each component by that of `scale`, in place. */
  Scale(scale: AnyVector): void {
    this.copy(Vector3.Scale(this, scale));
  }

  /** C#'s `value[index]`. */
  getItem(index: number): number {
    return this[itemAt('Vector3', FIELDS, index)];
  }

  /** C#'s `value[index] = component`. */
  setItem(index: number, component: number): void {
    this[itemAt('Vector3', FIELDS, index)] = fround(component);
  }

  /** Text such as "(1.00, 2.00, 3.00)". `format` is a .NET number format. */
  ToString(format: string = 'F2'): string {
    return formatTuple(format, this.x, this.y, this.z);
  }

  /** The length of `vector`. */
  static Magnitude(vector: AnyVector): number {
    return fround(Math.sqrt(Vector3.Dot(vector, vector)));
  }

  /** The squared length of `vector`. */
  static SqrMagnitude(vector: AnyVector): number {
    return Vector3.Dot(vector, vector);
  }

  /** `vector.normalized`. */
  static Normalize(vector: AnyVector): Vector3 {
    return Vector3.from(vector).normalized;
  }

  /** The dot product. */
  static Dot(a: AnyVector, b: AnyVector): number {
    const xy = fround(fround(a.x * b.x) + fround(a.y * b.y));
    return fround(xy + fround((a.z ?? 0) * (b.z ?? 0)));
  }

  /** The distance between two points. */
  static Distance(a: AnyVector, b: AnyVector): number {
    return Vector3.from(a).sub(Vector3.from(b)).magnitude;
  }

  /** The product, component by component. */
  static Scale(a: AnyVector, b: AnyVector): Vector3 {
    return new Vector3(a.x * b.x, a.y * b.y, (a.z ?? 0) * (b.z ?? 0));
  }

  /** The smaller of each pair of components. */
  static Min(a: AnyVector, b: AnyVector): Vector3 {
    return new Vector3(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.min(a.z ?? 0, b.z ?? 0));
  }

  /** The larger of each pair of components. */
  static Max(a: AnyVector, b: AnyVector): Vector3 {
    return new Vector3(Math.max(a.x, b.x), Math.max(a.y, b.y), Math.max(a.z ?? 0, b.z ?? 0));
  }

  /** The blend from `a` at 0 to `b` at 1, with `t` held to that range. */
  static Lerp(a: AnyVector, b: AnyVector, t: number): Vector3 {
    return Vector3.LerpUnclamped(a, b, clamp01(t));
  }

  /** As `Lerp`, but carries on beyond `a` and `b`. */
  static LerpUnclamped(a: AnyVector, b: AnyVector, t: number): Vector3 {
    const start = Vector3.from(a);
    return start.add(Vector3.from(b).sub(start).mul(t));
  }

  /** A step of at most `maxDistanceDelta` that stops at `target`. A negative step moves away. */
  static MoveTowards(current: AnyVector, target: AnyVector, maxDistanceDelta: number): Vector3 {
    const start = Vector3.from(current);
    const end = Vector3.from(target);
    const offset = end.sub(start);
    const distance = offset.magnitude;
    const step = fround(maxDistanceDelta);
    return distance === 0 || distance <= step ? end : start.add(offset.div(distance).mul(step));
  }

  /** `vector`, shortened to `maxLength` if it is longer. */
  static ClampMagnitude(vector: AnyVector, maxLength: number): Vector3 {
    const whole = Vector3.from(vector);
    const limit = fround(maxLength);
    return whole.sqrMagnitude > fround(limit * limit) ? whole.div(whole.magnitude).mul(limit) : whole;
  }

  /** `inDirection` after it bounces off a surface with the unit normal `inNormal`. */
  static Reflect(inDirection: AnyVector, inNormal: AnyVector): Vector3 {
    return Vector3.from(inDirection).sub(Vector3.from(inNormal).mul(2 * Vector3.Dot(inDirection, inNormal)));
  }

  /** A step of a spring that reaches `target` in about `smoothTime`, never passing it. Updates `currentVelocity`. */
  static SmoothDamp(
    current: AnyVector,
    target: AnyVector,
    currentVelocity: Vector3,
    smoothTime: number,
    maxSpeed: number = Infinity,
    deltaTime: number = defaultDeltaTime(),
  ): Vector3 {
    const frequency = springFrequency(fround(smoothTime));
    const dt = fround(deltaTime);
    const decay = springDecay(frequency * dt);
    const start = WideVector.from(current);
    const velocity = WideVector.from(currentVelocity);
    const away = start.sub(WideVector.from(target));
    const offset = away.mul(springReach(away.magnitude, fround(maxSpeed), frequency));
    const push = velocity.add(offset.mul(frequency)).mul(dt);
    const step = offset.add(push).mul(decay).sub(offset);
    if (away.dot(away.add(step)) < 0) {
      currentVelocity.Set(0, 0, 0);
      return Vector3.from(target);
    }
    currentVelocity.copy(velocity.sub(push.mul(frequency)).mul(decay));
    return Vector3.from(start.add(step));
  }

  /** The cross product: `Cross(right, up)` is forward. */
  static Cross(a: AnyVector, b: AnyVector): Vector3 {
    const az = a.z ?? 0;
    const bz = b.z ?? 0;
    return new Vector3(
      fround(a.y * bz) - fround(az * b.y),
      fround(az * b.x) - fround(a.x * bz),
      fround(a.x * b.y) - fround(a.y * b.x),
    );
  }

  /** The part of `vector` that lies along `onNormal`, which may have any length. */
  static Project(vector: AnyVector, onNormal: AnyVector): Vector3 {
    const square = Vector3.SqrMagnitude(onNormal);
    return Vector3.from(onNormal).mul(square > 0 ? Vector3.Dot(vector, onNormal) / square : 0);
  }

  /** The part of `vector` that lies in the plane with this normal. */
  static ProjectOnPlane(vector: AnyVector, planeNormal: AnyVector): Vector3 {
    return Vector3.from(vector).sub(Vector3.Project(vector, planeNormal));
  }

  /** The angle between two directions, from 0 to 180 degrees. It is 0 when either is zero. */
  static Angle(from: AnyVector, to: AnyVector): number {
    return toVisibleDegrees(radiansBetween(WideVector.from(from), WideVector.from(to)));
  }

  /** As `Angle`, but negative when the turn is counter-clockwise as seen from the tip of `axis`. */
  static SignedAngle(from: AnyVector, to: AnyVector, axis: AnyVector): number {
    const angle = Vector3.Angle(from, to);
    const side = WideVector.from(from).cross(WideVector.from(to)).dot(WideVector.from(axis));
    return side < 0 && angle > 0 ? -angle : angle;
  }

  /** Blends direction along an arc and length along a line, with `t` held between 0 and 1. */
  static Slerp(a: AnyVector, b: AnyVector, t: number): Vector3 {
    return Vector3.SlerpUnclamped(a, b, clamp01(t));
  }

  /** As `Slerp`, but carries on beyond `a` and `b`. */
  static SlerpUnclamped(a: AnyVector, b: AnyVector, t: number): Vector3 {
    const start = WideVector.from(a);
    const end = WideVector.from(b);
    const from = start.magnitude;
    const to = end.magnitude;
    const angle = radiansBetween(start, end);
    if (from <= 1e-5 || to <= 1e-5 || angle < PARALLEL) return Vector3.LerpUnclamped(a, b, t);
    const share = fround(t);
    return Vector3.from(turnTowards(start.normalized, end, angle * share).mul(mix(from, to, share)));
  }

  /** Turns and stretches `current` towards `target` by limited amounts. A negative angle turns away, until opposite. */
  static RotateTowards(
    current: AnyVector,
    target: AnyVector,
    maxRadiansDelta: number,
    maxMagnitudeDelta: number,
  ): Vector3 {
    const start = WideVector.from(current);
    const end = WideVector.from(target);
    const from = start.magnitude;
    const to = end.magnitude;
    if (from <= 1e-5 || to <= 1e-5) return Vector3.MoveTowards(current, target, maxMagnitudeDelta);
    const angle = radiansBetween(start, end);
    const turn = clamp(fround(maxRadiansDelta), angle - Math.PI, angle);
    const length = moveTowards(from, to, fround(maxMagnitudeDelta));
    if (turn !== angle) return Vector3.from(turnTowards(start.normalized, end, turn).mul(length));
    // Rounding lets a length drift with each step, which must not keep a turn from arriving.
    return Vector3.from(Math.abs(length - to) < 1e-5 * to ? end : end.mul(length / to));
  }

  /** Makes the arguments unit vectors at right angles, in place. `normal` keeps its direction. */
  static OrthoNormalize(normal: Vector3, tangent: Vector3, binormal?: Vector3): void {
    const first = WideVector.from(normal.magnitude > 1e-5 ? normal : Vector3.right).normalized;
    const second = perpendicularTowards(first, WideVector.from(tangent));
    normal.copy(first);
    tangent.copy(second);
    if (!binormal) return;
    const third = first.cross(second);
    binormal.copy(third.dot(WideVector.from(binormal)) < 0 ? third.mul(-1) : third);
  }
}

defineFloatType(Vector3, FIELDS);
