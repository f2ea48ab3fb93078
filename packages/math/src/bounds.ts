import type { ReadonlyRay } from './ray.js';
import { defineValueType, exactlyEqual, type Immutable, type Ref } from './value-type.js';
import { type AnyVector, type ReadonlyVector3, Vector3 } from './vector3.js';

const { fround } = Math;

/** A Bounds that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyBounds extends Immutable<Bounds, 'SetMinMax' | 'Encapsulate' | 'Expand'> {}

/** A box with sides along the axes. */
export class Bounds {
  declare readonly $center: Vector3;
  declare readonly $extents: Vector3;

  constructor(center: AnyVector = Vector3.zero, size: AnyVector = Vector3.zero) {
    this.$center = Vector3.from(center);
    this.$extents = Vector3.from(size).mul(0.5);
  }

  /** The middle. */
  get center(): ReadonlyVector3 {
    return this.$center.clone();
  }

  set center(value: AnyVector) {
    this.$center.copy(value);
  }

  /** Half of `size`. */
  get extents(): ReadonlyVector3 {
    return this.$extents.clone();
  }

  set extents(value: AnyVector) {
    this.$extents.copy(value);
  }

  /** The length of each side. Setting it leaves the centre in place. */
  get size(): ReadonlyVector3 {
    return this.$extents.mul(2);
  }

  set size(value: AnyVector) {
    this.extents = Vector3.from(value).mul(0.5);
  }

  /** The low corner. Setting it leaves the other in place. */
  get min(): ReadonlyVector3 {
    return this.$center.sub(this.$extents);
  }

  set min(value: AnyVector) {
    this.SetMinMax(value, this.max);
  }

  /** The high corner. Setting it leaves the other in place. */
  get max(): ReadonlyVector3 {
    return this.$center.add(this.$extents);
  }

  set max(value: AnyVector) {
    this.SetMinMax(this.min, value);
  }

  /** Places the two corners. */
  SetMinMax(min: AnyVector, max: AnyVector): void {
    const low = Vector3.from(min);
    this.extents = Vector3.from(max).sub(low).mul(0.5);
    this.center = low.add(this.$extents);
  }

  /** Grows just enough to hold a point or another box. */
  Encapsulate(other: AnyVector | ReadonlyBounds): void {
    const isBox = 'extents' in other;
    this.SetMinMax(Vector3.Min(this.min, isBox ? other.min : other), Vector3.Max(this.max, isBox ? other.max : other));
  }

  /** Adds `amount` to `size`. */
  Expand(amount: number | AnyVector): void {
    this.size = this.size.add(typeof amount === 'number' ? Vector3.one.mul(amount) : Vector3.from(amount));
  }

  /** True when `point` is inside or on the surface. */
  Contains(point: AnyVector): boolean {
    const place = Vector3.from(point);
    return nowhereAbove(this.min, place) && nowhereAbove(place, this.max);
  }

  /** True when the two boxes overlap or touch. */
  Intersects(other: ReadonlyBounds): boolean {
    return nowhereAbove(this.min, other.max) && nowhereAbove(other.min, this.max);
  }

  /** The point of the box that is nearest to `point`: itself, when it is inside. */
  ClosestPoint(point: AnyVector): Vector3 {
    return Vector3.Max(this.min, Vector3.Min(point, this.max));
  }

  /** The squared distance from the box to `point`. */
  SqrDistance(point: AnyVector): number {
    return this.ClosestPoint(point).sub(Vector3.from(point)).sqrMagnitude;
  }

  /** True when `ray` hits. `distance` gets how far along it the box begins: negative from inside, 0 for a miss. */
  IntersectRay(ray: ReadonlyRay, distance?: Ref<number>): boolean {
    const { x, y, z } = ray.direction;
    const low = this.min.sub(ray.origin);
    const high = this.max.sub(ray.origin);
    const enter = Math.max(entry(low.x, high.x, x), entry(low.y, high.y, y), entry(low.z, high.z, z));
    // The ray leaves where the opposite ray would enter.
    const leave = -Math.max(entry(low.x, high.x, -x), entry(low.y, high.y, -y), entry(low.z, high.z, -z));
    const hits = enter <= leave && leave >= 0;
    if (distance) distance.value = hits ? fround(enter) : 0;
    return hits;
  }

  /** Unity's `==`: true when centres and extents are each less than 1e-5 apart. */
  equals(other: ReadonlyBounds): boolean {
    return this.$center.equals(other.center) && this.$extents.equals(other.extents);
  }

  /** True when `other` is a Bounds with exactly these components. */
  Equals(other: unknown): boolean {
    return exactlyEqual(this, other);
  }

  /** A copy that can be changed. */
  clone(): Bounds {
    return new Bounds().copy(this);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: ReadonlyBounds): this {
    this.center = source.center;
    this.extents = source.extents;
    return this;
  }

  /** Text such as "Center: (0.00, 0.00, 0.00), Extents: (1.00, 1.00, 1.00)". `format` is a .NET number format. */
  ToString(format: string = 'F2'): string {
    return `Center: ${this.$center.ToString(format)}, Extents: ${this.$extents.ToString(format)}`;
  }
}

defineValueType(Bounds, ['center', 'extents']);

function nowhereAbove(a: ReadonlyVector3, b: ReadonlyVector3): boolean {
  return a.x <= b.x && a.y <= b.y && a.z <= b.z;
}

/** When a point that leaves 0 at `speed` comes between `low` and `high`. */
function entry(low: number, high: number, speed: number): number {
  if (speed === 0) return low <= 0 && high >= 0 ? -Infinity : Infinity;
  return (speed > 0 ? low : high) / speed;
}
