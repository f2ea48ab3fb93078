import { defineValueType, exactlyEqual, type Immutable } from './value-type.js';
import { type AnyVector, type ReadonlyVector3, Vector3 } from './vector3.js';

/** A Ray that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyRay extends Immutable<Ray> {}

/** A line that starts at a point and has no end. */
export class Ray {
  declare readonly $origin: Vector3;
  declare readonly $direction: Vector3;

  constructor(origin: AnyVector = Vector3.zero, direction: AnyVector = Vector3.zero) {
    this.$origin = Vector3.from(origin);
    this.$direction = Vector3.Normalize(direction);
  }

  /** Where the ray starts. */
  get origin(): ReadonlyVector3 {
    return this.$origin.clone();
  }

  set origin(value: AnyVector) {
    this.$origin.copy(value);
  }

  /** Where it points. Any direction that is given is normalized. */
  get direction(): ReadonlyVector3 {
    return this.$direction.clone();
  }

  set direction(value: AnyVector) {
    this.$direction.copy(Vector3.Normalize(value));
  }

  /** The point at `distance` along the ray. */
  GetPoint(distance: number): Vector3 {
    return this.$origin.add(this.$direction.mul(distance));
  }

  /** True when `other` is a Ray with exactly these components. */
  Equals(other: unknown): boolean {
    return exactlyEqual(this, other);
  }

  /** A copy that can be changed. */
  clone(): Ray {
    return new Ray().copy(this);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: ReadonlyRay): this {
    this.$origin.copy(source.origin);
    this.$direction.copy(source.direction);
    return this;
  }

  /** Text such as "Origin: (0.00, 0.00, 0.00), Dir: (0.00, 0.00, 1.00)". `format` is a .NET number format. */
  ToString(format: string = 'F2'): string {
    return `Origin: ${this.$origin.ToString(format)}, Dir: ${this.$direction.ToString(format)}`;
  }
}

defineValueType(Ray, ['origin', 'direction']);
