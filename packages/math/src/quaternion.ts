import { halfTurnAxis } from './directions.js';
import { itemAt } from './item-at.js';
import { formatTuple } from './number-format.js';
import { angleOf, cosPi, sinPi, unitAtan } from './portable/float-precision.js';
import { RAD_TO_DEG } from './portable/trigonometry.js';
import { clamp01, inverseRoot, sameFloat } from './scalar.js';
import { defineFloatType, type Immutable, type Ref } from './value-type.js';
import { type AnyVector, type ReadonlyVector3, Vector3 } from './vector3.js';
import { PARALLEL, WideVector } from './wide-vector.js';

const { fround } = Math;

const FIELDS = ['x', 'y', 'z', 'w'] as const;

const SAME_ROTATION = 1 - 1e-6;
const SHORTEST_DIRECTION = 1e-6;

/** A Quaternion that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyQuaternion
  extends Immutable<Quaternion, 'Normalize' | 'SetFromToRotation' | 'SetLookRotation'> {}

/** A rotation. Angles are in degrees, and Euler angles apply z, then x, then y. `new Quaternion()` is all zeros. */
export class Quaternion {
  /** The axis's x, times the sine of half the angle. */
  declare x: number;
  /** The axis's y, times the sine of half the angle. */
  declare y: number;
  /** The axis's z, times the sine of half the angle. */
  declare z: number;
  /** The cosine of half the angle. */
  declare w: number;

  constructor(x: number = 0, y: number = 0, z: number = 0, w: number = 0) {
    this.x = fround(x);
    this.y = fround(y);
    this.z = fround(z);
    this.w = fround(w);
  }

  /** A new (0, 0, 0, 1): no rotation. */
  static get identity(): Quaternion {
    return new Quaternion(0, 0, 0, 1);
  }

  /** This rotation as Euler angles, each from 0 up to 360. Looking straight up or down, z is 0. */
  get eulerAngles(): ReadonlyVector3 {
    // Multiplying out Euler() gives two plane vectors, at the angles (y + z) / 2 and (y - z) / 2, whose lengths
    // depend on x alone. Reading the angles from those stays accurate next to the poles.
    const { x, y, z, w } = this;
    const sumLength = Math.sqrt((w - x) * (w - x) + (y + z) * (y + z));
    const differenceLength = Math.sqrt((w + x) * (w + x) + (y - z) * (y - z));
    let sum = angleOf(y + z, w - x);
    let difference = angleOf(y - z, w + x);
    if (sumLength <= 1e-6 * differenceLength) sum = difference;
    else if (differenceLength <= 1e-6 * sumLength) difference = sum;
    const pitch = 2 * angleOf(differenceLength - sumLength, differenceLength + sumLength);
    return new Vector3(toEulerDegrees(pitch), toEulerDegrees(sum + difference), toEulerDegrees(sum - difference));
  }

  set eulerAngles(angles: AnyVector) {
    this.copy(Quaternion.Euler(angles));
  }

  /** A new quaternion of length 1 for this rotation. Zero gives the identity. */
  get normalized(): Quaternion {
    return unit(this.x, this.y, this.z, this.w);
  }

  /** `this * rotation`: turns by `rotation` first, then by this. */
  mul(rotation: ReadonlyQuaternion): Quaternion;
  /** `this * point`: the point, turned about the origin. */
  mul(point: AnyVector): Vector3;
  mul(other: ReadonlyQuaternion | AnyVector): Quaternion | Vector3 {
    const rotation = other as ReadonlyQuaternion;
    return rotation.w === undefined ? rotate(this, other as AnyVector) : compose(this, rotation);
  }

  /** Unity's `==`: true when the dot product exceeds 1 - 1e-6. A quaternion and its negative differ. */
  equals(other: ReadonlyQuaternion): boolean {
    return Quaternion.Dot(this, other) > SAME_ROTATION;
  }

  /** True when `other` is a Quaternion with exactly these components. */
  Equals(other: unknown): boolean {
    return (
      other instanceof Quaternion &&
      sameFloat(this.x, other.x) &&
      sameFloat(this.y, other.y) &&
      sameFloat(this.z, other.z) &&
      sameFloat(this.w, other.w)
    );
  }

  /** A copy that can be changed. */
  clone(): Quaternion {
    return new Quaternion(this.x, this.y, this.z, this.w);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: ReadonlyQuaternion): this {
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

  /** Gives this quaternion length 1. */
  Normalize(): void {
    this.copy(this.normalized);
  }

  /** Becomes `FromToRotation(fromDirection, toDirection)`. */
  SetFromToRotation(fromDirection: AnyVector, toDirection: AnyVector): void {
    this.copy(Quaternion.FromToRotation(fromDirection, toDirection));
  }

  /** Becomes `LookRotation(view, up)`. */
  SetLookRotation(view: AnyVector, up?: AnyVector): void {
    this.copy(Quaternion.LookRotation(view, up));
  }

  /** Fills in the angle, from 0 to 360, and the unit axis. With no rotation the axis is right. */
  ToAngleAxis(angle: Ref<number>, axis: Vector3): void {
    const scaledAxis = WideVector.from(this);
    const sine = scaledAxis.magnitude;
    angle.value = fround(2 * angleOf(sine, this.w) * RAD_TO_DEG);
    axis.copy(sine > 0 ? scaledAxis.normalized : Vector3.right);
  }

  /** C#'s `value[index]`. */
  getItem(index: number): number {
    return this[itemAt('Quaternion', FIELDS, index)];
  }

  /** C#'s `value[index] = component`. */
  setItem(index: number, component: number): void {
    this[itemAt('Quaternion', FIELDS, index)] = fround(component);
  }

  /** Text such as "(0.00000, 0.00000, 0.00000, 1.00000)". `format` is a .NET number format. */
  ToString(format: string = 'F5'): string {
    return formatTuple(format, this.x, this.y, this.z, this.w);
  }

  /** The dot product. */
  static Dot(a: ReadonlyQuaternion, b: ReadonlyQuaternion): number {
    return fround(wideDot(a, b));
  }

  /** `rotation.normalized`. */
  static Normalize(rotation: ReadonlyQuaternion): Quaternion {
    return rotation.normalized;
  }

  /** The rotation that undoes `rotation`. */
  static Inverse(rotation: ReadonlyQuaternion): Quaternion {
    return new Quaternion(-rotation.x, -rotation.y, -rotation.z, rotation.w);
  }

  /** Turns about the z axis, then the x axis, then the y axis. */
  static Euler(x: number, y: number, z: number): Quaternion;
  /** The same, with the three angles in a vector. */
  static Euler(angles: AnyVector): Quaternion;
  static Euler(x: number | AnyVector, y: number = 0, z: number = 0): Quaternion {
    return fromEuler(typeof x === 'number' ? new Vector3(x, y, z) : x);
  }

  /** Turns by `angle` about `axis`, clockwise as seen from its tip. A zero axis gives the identity. */
  static AngleAxis(angle: number, axis: AnyVector): Quaternion {
    const direction = WideVector.from(axis);
    const length = direction.magnitude;
    if (length <= SHORTEST_DIRECTION) return Quaternion.identity;
    const turns = fround(angle) / 360;
    const { x, y, z } = direction.mul(sinPi(turns) / length);
    return new Quaternion(x, y, z, cosPi(turns));
  }

  /** The shortest turn from one direction to another. A zero direction gives the identity. */
  static FromToRotation(fromDirection: AnyVector, toDirection: AnyVector): Quaternion {
    const start = WideVector.from(fromDirection);
    const end = WideVector.from(toDirection);
    if (Math.min(start.magnitude, end.magnitude) <= SHORTEST_DIRECTION) return Quaternion.identity;
    const from = start.normalized;
    const between = from.add(end.normalized);
    const opposite = between.magnitude < PARALLEL;
    const axis = opposite ? halfTurnAxis(from) : from.cross(between);
    return unit(axis.x, axis.y, axis.z, opposite ? 0 : between.sqrMagnitude / 2);
  }

  /** Points z along `forward`, with y as near to `upwards` as it can be. A zero `forward` gives the identity. */
  static LookRotation(forward: AnyVector, upwards: AnyVector = Vector3.up): Quaternion {
    const view = WideVector.from(forward);
    const square = view.sqrMagnitude;
    if (square <= SHORTEST_DIRECTION * SHORTEST_DIRECTION) return Quaternion.identity;
    const up = WideVector.from(upwards);
    const side = up.cross(view);
    if (side.sqrMagnitude <= PARALLEL * PARALLEL * up.sqrMagnitude * square)
      return Quaternion.FromToRotation(Vector3.forward, forward);
    // Neither length waits for the other.
    const x = side.normalized;
    const z = view.normalized;
    return fromAxes(x, z.cross(x), z);
  }

  /** The angle between two rotations, from 0 to 180. Rotations that `equals` cannot tell apart give 0. */
  static Angle(a: ReadonlyQuaternion, b: ReadonlyQuaternion): number {
    return Math.abs(Quaternion.Dot(a, b)) > SAME_ROTATION ? 0 : fround(2 * arcBetween(a, b) * RAD_TO_DEG);
  }

  /** A quick blend the short way round, with `t` held between 0 and 1. Its speed is uneven over wide angles. */
  static Lerp(a: ReadonlyQuaternion, b: ReadonlyQuaternion, t: number): Quaternion {
    return Quaternion.LerpUnclamped(a, b, clamp01(t));
  }

  /** As `Lerp`, but carries on beyond `a` and `b`. */
  static LerpUnclamped(a: ReadonlyQuaternion, b: ReadonlyQuaternion, t: number): Quaternion {
    const share = fround(t);
    return blend(a, 1 - share, b, share);
  }

  /** A blend at even speed the short way round, with `t` held between 0 and 1. */
  static Slerp(a: ReadonlyQuaternion, b: ReadonlyQuaternion, t: number): Quaternion {
    return Quaternion.SlerpUnclamped(a, b, clamp01(t));
  }

  /** As `Slerp`, but carries on beyond `a` and `b`. */
  static SlerpUnclamped(a: ReadonlyQuaternion, b: ReadonlyQuaternion, t: number): Quaternion {
    const share = fround(t);
    const gap = 1 - Math.abs(wideDot(a, b));
    // A script that turns smoothly is near its goal in most frames, where a short series needs no angle.
    if (gap < 0.1 && share >= 0 && share <= 1 && isAboutUnit(a) && isAboutUnit(b)) {
      return blend(a, nearWeight(1 - share, gap), b, nearWeight(share, gap));
    }
    const halfTurns = arcBetween(a, b) / Math.PI;
    const straight = halfTurns < PARALLEL;
    return blend(
      a,
      straight ? 1 - share : sinPi((1 - share) * halfTurns),
      b,
      straight ? share : sinPi(share * halfTurns),
    );
  }

  /** A turn of at most `maxDegreesDelta` that stops at `to`. A negative step turns away, until opposite. */
  static RotateTowards(from: ReadonlyQuaternion, to: ReadonlyQuaternion, maxDegreesDelta: number): Quaternion {
    const angle = Quaternion.Angle(from, to);
    const step = fround(maxDegreesDelta);
    if (angle === 0 || angle <= step) return to.clone();
    return Quaternion.SlerpUnclamped(from, to, Math.max(step, angle - 180) / angle);
  }
}

defineFloatType(Quaternion, FIELDS);

/** The quaternion scaled to length 1, or the identity if it has none. */
function unit(x: number, y: number, z: number, w: number): Quaternion {
  const square = x * x + y * y + (z * z + w * w);
  if (square === 0) return Quaternion.identity;
  // One step of Newton's method from 1 is exact enough for a blend of two unit rotations.
  const scale = Math.abs(square - 1) < 1e-5 ? 1.5 - 0.5 * square : inverseRoot(square);
  return new Quaternion(x * scale, y * scale, z * scale, w * scale);
}

function wideDot(a: ReadonlyQuaternion, b: ReadonlyQuaternion): number {
  return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

/**
 * Half the angle between two rotations, in radians. It comes from the lengths of their difference and their sum: next
 * to 1, acos of the dot product would mistake a length that rounding has left off 1 for an angle.
 */
function arcBetween(a: ReadonlyQuaternion, b: ReadonlyQuaternion): number {
  const squares = wideDot(a, a) + wideDot(b, b);
  const overlap = 2 * Math.abs(wideDot(a, b));
  return overlap === 0 ? Math.PI / 2 : 2 * unitAtan(Math.sqrt(Math.abs(squares - overlap) / (squares + overlap)));
}

function isAboutUnit(rotation: ReadonlyQuaternion): boolean {
  return Math.abs(wideDot(rotation, rotation) - 1) < 1e-6;
}

/** sin(t θ) / sin θ, within 1e-9 while `gap`, which is 1 - cos θ, is below 0.1. Term i is the last times gap (i² - t²) / (2i² + i). */
function nearWeight(t: number, gap: number): number {
  const square = t * t;
  const first = (1 - square) * (1 / 3);
  const second = first * (4 - square) * (1 / 10);
  const third = second * (9 - square) * (1 / 21);
  const fourth = third * (16 - square) * (1 / 36);
  const fifth = fourth * (25 - square) * (1 / 55);
  const sixth = fifth * (36 - square) * (1 / 78);
  const gap2 = gap * gap;
  return t * (1 + gap * first + gap2 * (second + gap * third + gap2 * (fourth + gap * fifth + gap2 * sixth)));
}

function compose(a: ReadonlyQuaternion, b: ReadonlyQuaternion): Quaternion {
  const { x, y, z, w } = a;
  const { x: bx, y: by, z: bz, w: bw } = b;
  return new Quaternion(
    w * bx + x * bw + y * bz - z * by,
    w * by + y * bw + z * bx - x * bz,
    w * bz + z * bw + x * by - y * bx,
    w * bw - x * bx - y * by - z * bz,
  );
}

function rotate(rotation: ReadonlyQuaternion, point: AnyVector): Vector3 {
  const { x, y, z, w } = rotation;
  const { x: px, y: py, z: pz = 0 } = point;
  const tx = 2 * (y * pz - z * py);
  const ty = 2 * (z * px - x * pz);
  const tz = 2 * (x * py - y * px);
  return new Vector3(px + w * tx + y * tz - z * ty, py + w * ty + z * tx - x * tz, pz + w * tz + x * ty - y * tx);
}

/** The normalized weighted sum, with `b` on the side of the sphere that `a` is on. */
function blend(a: ReadonlyQuaternion, weightA: number, b: ReadonlyQuaternion, weightB: number): Quaternion {
  const near = wideDot(a, b) < 0 ? -weightB : weightB;
  return unit(
    a.x * weightA + b.x * near,
    a.y * weightA + b.y * near,
    a.z * weightA + b.z * near,
    a.w * weightA + b.w * near,
  );
}

/** The rotation that takes the world's axes to these. Each case starts from a component that is far from zero. */
function fromAxes(x: WideVector, y: WideVector, z: WideVector): Quaternion {
  const trace = x.x + y.y + z.z;
  if (trace > 0) return scaled(y.z - z.y, z.x - x.z, x.y - y.x, 1 + trace, 1 + trace);
  if (x.x >= y.y && x.x >= z.z)
    return scaled(1 + 2 * x.x - trace, x.y + y.x, z.x + x.z, y.z - z.y, 1 + 2 * x.x - trace);
  if (y.y >= z.z) return scaled(x.y + y.x, 1 + 2 * y.y - trace, y.z + z.y, z.x - x.z, 1 + 2 * y.y - trace);
  return scaled(z.x + x.z, y.z + z.y, 1 + 2 * z.z - trace, x.y - y.x, 1 + 2 * z.z - trace);
}

/** `unit`, for components whose squares add up to four times the `largest`. */
function scaled(x: number, y: number, z: number, w: number, largest: number): Quaternion {
  const scale = 0.5 * inverseRoot(largest);
  return new Quaternion(x * scale, y * scale, z * scale, w * scale);
}

function fromEuler(degrees: AnyVector): Quaternion {
  const { x, y, z } = WideVector.from(degrees).mul(1 / 360);
  // Most turns are about one axis.
  const sx = x === 0 ? 0 : sinPi(x);
  const cx = x === 0 ? 1 : cosPi(x);
  const sy = y === 0 ? 0 : sinPi(y);
  const cy = y === 0 ? 1 : cosPi(y);
  const sz = z === 0 ? 0 : sinPi(z);
  const cz = z === 0 ? 1 : cosPi(z);
  return new Quaternion(
    cy * sx * cz + sy * cx * sz,
    sy * cx * cz - cy * sx * sz,
    cy * cx * sz - sy * sx * cz,
    cy * cx * cz + sy * sx * sz,
  );
}

/** Rounds to a float and drops noise around zero, so that 90 reads as 90, and 0 never as 359.99999. */
function toEulerDegrees(radians: number): number {
  const degrees = radians * RAD_TO_DEG;
  const wrapped = fround(degrees < 0 ? degrees + 360 : degrees);
  return wrapped < 2e-5 || wrapped > 360 - 1e-4 ? 0 : wrapped;
}
