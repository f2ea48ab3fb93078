import { defineValueType, exactlyEqual, type Immutable } from './value-type.js';
import { type ReadonlyVector2, Vector2, type Vector2Like } from './vector2.js';

/** A Ray2D that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyRay2D extends Immutable<Ray2D> {}

/** A line that starts at a point and has no end, in two dimensions. */
export class Ray2D {
  declare readonly $origin: Vector2;
  declare readonly $direction: Vector2;

  constructor(origin: Vector2Like = Vector2.zero, direction: Vector2Like = Vector2.zero) {
    this.$origin = Vector2.from(origin);
    this.$direction = Vector2.Normalize(direction);
  }

  /** Where the ray starts. */
  get origin(): ReadonlyVector2 {
    return this.$origin.clone();
  }

  set origin(value: Vector2Like) {
    this.$origin.copy(value);
  }

  /** Where it points. Any direction that is given is normalized. */
  get direction(): ReadonlyVector2 {
    return this.$direction.clone();
  }

  set direction(value: Vector2Like) {
    this.$direction.copy(Vector2.Normalize(value));
  }

  /** The point at `distance` along the ray. */
  GetPoint(distance: number): Vector2 {
    return this.$origin.add(this.$direction.mul(distance));
  }

  /** True when `other` is a Ray2D with exactly these components. */
  Equals(other: unknown): boolean {
    return exactlyEqual(this, other);
  }

  /** A copy that can be changed. */
  clone(): Ray2D {
    return new Ray2D().copy(this);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: ReadonlyRay2D): this {
    this.$origin.copy(source.origin);
    this.$direction.copy(source.direction);
    return this;
  }

  /** Text such as "Origin: (0.00, 0.00), Dir: (0.00, 1.00)". `format` is a .NET number format. */
  ToString(format: string = 'F2'): string {
    return `Origin: ${this.$origin.ToString(format)}, Dir: ${this.$direction.ToString(format)}`;
  }
}

defineValueType(Ray2D, ['origin', 'direction']);
