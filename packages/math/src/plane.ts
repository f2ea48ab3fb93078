import { formatNumber } from './number-format.js';
import type { ReadonlyRay } from './ray.js';
import { defineFloatType, exactlyEqual, type Immutable, type Ref } from './value-type.js';
import { type AnyVector, type ReadonlyVector3, Vector3 } from './vector3.js';
import { PARALLEL } from './wide-vector.js';

const { fround } = Math;

/** A Plane that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyPlane extends Immutable<Plane, 'Flip' | 'Translate' | 'SetNormalAndPosition' | 'Set3Points'> {}

/** A flat surface without edges: the points where `Dot(normal, point) + distance` is 0. */
export class Plane {
  declare readonly $normal: Vector3;
  /** The signed distance from the plane to the origin, along the normal. */
  declare distance: number;

  /** A plane with all zeros. */
  constructor();
  /** The plane that faces along `normal`, through a point or at a distance from the origin. */
  constructor(normal: AnyVector, pointOrDistance: AnyVector | number);
  /** The plane through three points, facing the side from which they run clockwise. */
  constructor(a: AnyVector, b: AnyVector, c: AnyVector);
  constructor(a?: AnyVector, b: AnyVector | number = 0, c?: AnyVector) {
    this.$normal = Vector3.zero;
    this.distance = typeof b === 'number' ? fround(b) : 0;
    if (!a) return;
    if (typeof b === 'number') this.normal = Vector3.Normalize(a);
    else if (c) this.Set3Points(a, b, c);
    else this.SetNormalAndPosition(a, b);
  }

  /** The direction in which the plane faces. */
  get normal(): ReadonlyVector3 {
    return this.$normal.clone();
  }

  set normal(value: AnyVector) {
    this.$normal.copy(value);
  }

  /** A new plane in the same place that faces the other way. */
  get flipped(): Plane {
    const plane = this.clone();
    plane.Flip();
    return plane;
  }

  /** Places the plane through `point`, facing along `normal`. */
  SetNormalAndPosition(normal: AnyVector, point: AnyVector): void {
    this.normal = Vector3.Normalize(normal);
    this.distance = -Vector3.Dot(this.$normal, Vector3.from(point));
  }

  /** Places the plane through three points, facing the side from which they run clockwise. */
  Set3Points(a: AnyVector, b: AnyVector, c: AnyVector): void {
    const corner = Vector3.from(a);
    this.SetNormalAndPosition(Vector3.Cross(Vector3.from(b).sub(corner), Vector3.from(c).sub(corner)), a);
  }

  /** Makes the plane face the other way. */
  Flip(): void {
    this.normal = this.$normal.neg();
    this.distance = -fround(this.distance);
  }

  /** Adds the part of `translation` along the normal to `distance`. As in Unity, the plane moves against it. */
  Translate(translation: AnyVector): void {
    this.distance = this.GetDistanceToPoint(translation);
  }

  /** The distance to `point`, negative behind the plane. */
  GetDistanceToPoint(point: AnyVector): number {
    return fround(Vector3.Dot(this.$normal, Vector3.from(point)) + fround(this.distance));
  }

  /** The point on the plane that is nearest to `point`. */
  ClosestPointOnPlane(point: AnyVector): Vector3 {
    return Vector3.from(point).sub(this.$normal.mul(this.GetDistanceToPoint(point)));
  }

  /** True when `point` is in front of the plane. */
  GetSide(point: AnyVector): boolean {
    return this.GetDistanceToPoint(point) > 0;
  }

  /** True when the plane does not separate the two points. */
  SameSide(a: AnyVector, b: AnyVector): boolean {
    return this.GetSide(a) === this.GetSide(b);
  }

  /** True when `ray` hits. `enter` gets the distance along it: negative for a plane behind it, 0 for a parallel one. */
  Raycast(ray: ReadonlyRay, enter: Ref<number>): boolean {
    const approach = -Vector3.Dot(ray.direction, this.$normal);
    enter.value = Math.abs(approach) < PARALLEL ? 0 : fround(this.GetDistanceToPoint(ray.origin) / approach);
    return enter.value > 0;
  }

  /** True when `other` is a Plane with exactly these components. */
  Equals(other: unknown): boolean {
    return exactlyEqual(this, other);
  }

  /** A copy that can be changed. */
  clone(): Plane {
    return new Plane().copy(this);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: ReadonlyPlane): this {
    this.normal = source.normal;
    this.distance = fround(source.distance);
    return this;
  }

  /** Text such as "(normal:(0.00, 1.00, 0.00), distance:2.00)". `format` is a .NET number format. */
  ToString(format: string = 'F2'): string {
    return `(normal:${this.$normal.ToString(format)}, distance:${formatNumber(this.distance, format)})`;
  }

  /** A copy of `plane` after `Translate(translation)`. */
  static Translate(plane: ReadonlyPlane, translation: AnyVector): Plane {
    const moved = plane.clone();
    moved.Translate(translation);
    return moved;
  }
}

defineFloatType(Plane, ['normal', 'distance']);
