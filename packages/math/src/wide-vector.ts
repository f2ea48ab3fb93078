import { inverseRoot } from './scalar.js';

const { fround } = Math;

/** Directions that differ by less than this many radians are parallel: rounding to floats leaves a tenth of it. */
export const PARALLEL = 1e-6;

/** A vector of doubles, for the steps of a long formula that rounds only its result. */
export class WideVector {
  declare readonly x: number;
  declare readonly y: number;
  declare readonly z: number;

  constructor(x: number, y: number, z: number) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  /** Takes `source` as floats. A missing z is 0. */
  static from(source: { readonly x: number; readonly y: number; readonly z?: number }): WideVector {
    return new WideVector(fround(source.x), fround(source.y), fround(source.z ?? 0));
  }

  get sqrMagnitude(): number {
    return this.dot(this);
  }

  get magnitude(): number {
    return Math.sqrt(this.sqrMagnitude);
  }

  /** This must not be zero. */
  get normalized(): WideVector {
    return this.mul(inverseRoot(this.sqrMagnitude));
  }

  add(other: WideVector): WideVector {
    return new WideVector(this.x + other.x, this.y + other.y, this.z + other.z);
  }

  sub(other: WideVector): WideVector {
    return new WideVector(this.x - other.x, this.y - other.y, this.z - other.z);
  }

  mul(factor: number): WideVector {
    return new WideVector(this.x * factor, this.y * factor, this.z * factor);
  }

  dot(other: WideVector): number {
    return this.x * other.x + this.y * other.y + this.z * other.z;
  }

  cross(other: WideVector): WideVector {
    const { x, y, z } = other;
    return new WideVector(this.y * z - this.z * y, this.z * x - this.x * z, this.x * y - this.y * x);
  }
}
