import { indexError, itemAt } from './item-at.js';
import { formatNumber } from './number-format.js';
import { Plane, type ReadonlyPlane } from './plane.js';
import { DEG_TO_RAD, tan } from './portable/trigonometry.js';
import { Quaternion, type ReadonlyQuaternion } from './quaternion.js';
import { defineFloatType, exactlyEqual, type Immutable } from './value-type.js';
import { type AnyVector, Vector3 } from './vector3.js';
import { type ReadonlyVector4, Vector4 } from './vector4.js';
import { WideVector } from './wide-vector.js';

const { fround } = Math;

const FIELDS = [
  'm00',
  'm10',
  'm20',
  'm30',
  'm01',
  'm11',
  'm21',
  'm31',
  'm02',
  'm12',
  'm22',
  'm32',
  'm03',
  'm13',
  'm23',
  'm33',
] as const;

/** The sides of a view, measured on its near plane, and the distances of its near and far planes. */
export type FrustumPlanes = Record<'left' | 'right' | 'bottom' | 'top' | 'zNear' | 'zFar', number>;

/** A Matrix4x4 that cannot be changed. `clone()` gives one that can. */
export interface ReadonlyMatrix4x4 extends Immutable<Matrix4x4, 'SetColumn' | 'SetRow' | 'SetTRS'> {}

/** A transformation that multiplies column vectors. `m13` is row 1 of column 3. `new Matrix4x4()` is all zeros. */
export class Matrix4x4 {
  /** Row 0, column 0. */
  declare m00: number;
  /** Row 1, column 0. */
  declare m10: number;
  /** Row 2, column 0. */
  declare m20: number;
  /** Row 3, column 0. */
  declare m30: number;
  /** Row 0, column 1. */
  declare m01: number;
  /** Row 1, column 1. */
  declare m11: number;
  /** Row 2, column 1. */
  declare m21: number;
  /** Row 3, column 1. */
  declare m31: number;
  /** Row 0, column 2. */
  declare m02: number;
  /** Row 1, column 2. */
  declare m12: number;
  /** Row 2, column 2. */
  declare m22: number;
  /** Row 3, column 2. */
  declare m32: number;
  /** Row 0, column 3. */
  declare m03: number;
  /** Row 1, column 3. */
  declare m13: number;
  /** Row 2, column 3. */
  declare m23: number;
  /** Row 3, column 3. */
  declare m33: number;

  constructor(
    column0?: ReadonlyVector4,
    column1?: ReadonlyVector4,
    column2?: ReadonlyVector4,
    column3?: ReadonlyVector4,
  ) {
    this.m00 = column0 ? fround(column0.x) : 0;
    this.m10 = column0 ? fround(column0.y) : 0;
    this.m20 = column0 ? fround(column0.z) : 0;
    this.m30 = column0 ? fround(column0.w) : 0;
    this.m01 = column1 ? fround(column1.x) : 0;
    this.m11 = column1 ? fround(column1.y) : 0;
    this.m21 = column1 ? fround(column1.z) : 0;
    this.m31 = column1 ? fround(column1.w) : 0;
    this.m02 = column2 ? fround(column2.x) : 0;
    this.m12 = column2 ? fround(column2.y) : 0;
    this.m22 = column2 ? fround(column2.z) : 0;
    this.m32 = column2 ? fround(column2.w) : 0;
    this.m03 = column3 ? fround(column3.x) : 0;
    this.m13 = column3 ? fround(column3.y) : 0;
    this.m23 = column3 ? fround(column3.z) : 0;
    this.m33 = column3 ? fround(column3.w) : 0;
  }

  /** A new matrix of zeros. */
  static get zero(): Matrix4x4 {
    return new Matrix4x4();
  }

  /** A new matrix that changes nothing. */
  static get identity(): Matrix4x4 {
    return Matrix4x4.Scale(Vector3.one);
  }

  /** True when this `equals` the identity. */
  get isIdentity(): boolean {
    return this.equals(Matrix4x4.identity);
  }

  /** The factor by which volumes grow, negative for a mirror image. */
  get determinant(): number {
    return fround(determinantFrom(this, adjugate(this, 1)));
  }

  /** A new matrix that undoes this one, or zeros when none does. */
  get inverse(): Matrix4x4 {
    const determinant = determinantFrom(this, adjugate(this, 1));
    return determinant === 0 ? Matrix4x4.zero : adjugate(this, determinant).clone();
  }

  /** A new matrix whose rows are the columns of this one. */
  get transpose(): Matrix4x4 {
    return new Matrix4x4(this.GetRow(0), this.GetRow(1), this.GetRow(2), this.GetRow(3));
  }

  /** The length of each axis. A mirror image shows as a negative x. */
  get lossyScale(): Vector3 {
    const x = new WideVector(this.m00, this.m10, this.m20);
    const y = new WideVector(this.m01, this.m11, this.m21);
    const z = new WideVector(this.m02, this.m12, this.m22);
    return new Vector3(x.cross(y).dot(z) < 0 ? -x.magnitude : x.magnitude, y.magnitude, z.magnitude);
  }

  /** The rotation that, with `lossyScale` and `GetPosition()`, rebuilds a matrix that has no shear. */
  get rotation(): Quaternion {
    return Quaternion.LookRotation(
      new Vector3(this.m02, this.m12, this.m22),
      new Vector3(this.m01, this.m11, this.m21),
    );
  }

  /** The planes from which this projection matrix was made. */
  get decomposeProjection(): FrustumPlanes {
    const { m00, m02, m03, m11, m12, m13, m22, m23 } = this;
    const flat = this.m32 === 0;
    const zNear = flat ? (m23 + 1) / m22 : m23 / (m22 - 1);
    const zFar = flat ? (m23 - 1) / m22 : m23 / (m22 + 1);
    const x = (side: number) => fround((flat ? side - m03 : zNear * (side + m02)) / m00);
    const y = (side: number) => fround((flat ? side - m13 : zNear * (side + m12)) / m11);
    return { left: x(-1), right: x(1), bottom: y(-1), top: y(1), zNear: fround(zNear), zFar: fround(zFar) };
  }

  /** `this * matrix`: applies `matrix` first, then this. */
  mul(matrix: ReadonlyMatrix4x4): Matrix4x4;
  /** `this * vector`. */
  mul(vector: ReadonlyVector4): Vector4;
  mul(other: ReadonlyMatrix4x4 | ReadonlyVector4): Matrix4x4 | Vector4 {
    return 'w' in other ? transform(this, other.x, other.y, other.z, other.w) : compose(this, other);
  }

  /** Unity's `==`: true when each column `equals` its counterpart. */
  equals(other: ReadonlyMatrix4x4): boolean {
    return (
      this.GetColumn(0).equals(other.GetColumn(0)) &&
      this.GetColumn(1).equals(other.GetColumn(1)) &&
      this.GetColumn(2).equals(other.GetColumn(2)) &&
      this.GetColumn(3).equals(other.GetColumn(3))
    );
  }

  /** True when `other` is a Matrix4x4 with exactly these components. */
  Equals(other: unknown): boolean {
    return exactlyEqual(this, other);
  }

  /** A copy that can be changed. */
  clone(): Matrix4x4 {
    return new Matrix4x4().copy(this);
  }

  /** Takes the value of `source`, as assignment does in C#. */
  copy(source: ReadonlyMatrix4x4): this {
    this.m00 = fround(source.m00);
    this.m10 = fround(source.m10);
    this.m20 = fround(source.m20);
    this.m30 = fround(source.m30);
    this.m01 = fround(source.m01);
    this.m11 = fround(source.m11);
    this.m21 = fround(source.m21);
    this.m31 = fround(source.m31);
    this.m02 = fround(source.m02);
    this.m12 = fround(source.m12);
    this.m22 = fround(source.m22);
    this.m32 = fround(source.m32);
    this.m03 = fround(source.m03);
    this.m13 = fround(source.m13);
    this.m23 = fround(source.m23);
    this.m33 = fround(source.m33);
    return this;
  }

  /** C#'s `matrix[index]`, which counts down each column in turn, or `matrix[row, column]`. */
  getItem(indexOrRow: number, column?: number): number {
    return this[column === undefined ? itemAt('Matrix4x4', FIELDS, indexOrRow) : fieldAt(indexOrRow, column)];
  }

  /** C#'s `matrix[index] = value` or `matrix[row, column] = value`. */
  setItem(...args: [index: number, value: number] | [row: number, column: number, value: number]): void {
    if (args.length === 2) this[itemAt('Matrix4x4', FIELDS, args[0])] = fround(args[1]);
    else this[fieldAt(args[0], args[1])] = fround(args[2]);
  }

  /** A copy of one column. */
  GetColumn(index: number): Vector4 {
    if (index === 0) return new Vector4(this.m00, this.m10, this.m20, this.m30);
    if (index === 1) return new Vector4(this.m01, this.m11, this.m21, this.m31);
    if (index === 2) return new Vector4(this.m02, this.m12, this.m22, this.m32);
    if (index === 3) return new Vector4(this.m03, this.m13, this.m23, this.m33);
    throw indexError('A row of a Matrix4x4', index, 4);
  }

  /** A copy of one row. */
  GetRow(index: number): Vector4 {
    if (index === 0) return new Vector4(this.m00, this.m01, this.m02, this.m03);
    if (index === 1) return new Vector4(this.m10, this.m11, this.m12, this.m13);
    if (index === 2) return new Vector4(this.m20, this.m21, this.m22, this.m23);
    if (index === 3) return new Vector4(this.m30, this.m31, this.m32, this.m33);
    throw indexError('A column of a Matrix4x4', index, 4);
  }

  /** Replaces one column. */
  SetColumn(index: number, column: ReadonlyVector4): void {
    this.setItem(0, index, column.x);
    this.setItem(1, index, column.y);
    this.setItem(2, index, column.z);
    this.setItem(3, index, column.w);
  }

  /** Replaces one row. */
  SetRow(index: number, row: ReadonlyVector4): void {
    this.setItem(index, 0, row.x);
    this.setItem(index, 1, row.y);
    this.setItem(index, 2, row.z);
    this.setItem(index, 3, row.w);
  }

  /** Where the origin goes. */
  GetPosition(): Vector3 {
    return new Vector3(this.m03, this.m13, this.m23);
  }

  /** Transforms a point, with the division that a projection needs. */
  MultiplyPoint(point: AnyVector): Vector3 {
    const { x, y, z = 0 } = point;
    return Vector3.from(affine(this, point).mul(1 / (this.m30 * x + this.m31 * y + this.m32 * z + this.m33)));
  }

  /** Transforms a point by a matrix that is not a projection. */
  MultiplyPoint3x4(point: AnyVector): Vector3 {
    return Vector3.from(affine(this, point));
  }

  /** Rotates and scales a vector, without moving it. */
  MultiplyVector(vector: AnyVector): Vector3 {
    return Vector3.from(linear(this, vector));
  }

  /** The plane that holds the transformed points of `plane`. */
  TransformPlane(plane: ReadonlyPlane): Plane {
    const { x, y, z } = plane.normal;
    const equation = transform(this.inverse.transpose, x, y, z, plane.distance);
    const normal = Vector3.from(equation);
    const length = normal.magnitude;
    return length > 0 ? new Plane(normal.div(length), equation.w / length) : new Plane();
  }

  /** Becomes `TRS(position, rotation, scale)`. */
  SetTRS(position: AnyVector, rotation: ReadonlyQuaternion, scale: AnyVector): void {
    const { x, y, z, w } = rotation;
    const depth = scale.z ?? 0;
    this.m00 = fround((1 - 2 * (y * y + z * z)) * scale.x);
    this.m10 = fround(2 * (x * y + w * z) * scale.x);
    this.m20 = fround(2 * (x * z - w * y) * scale.x);
    this.m01 = fround(2 * (x * y - w * z) * scale.y);
    this.m11 = fround((1 - 2 * (x * x + z * z)) * scale.y);
    this.m21 = fround(2 * (y * z + w * x) * scale.y);
    this.m02 = fround(2 * (x * z + w * y) * depth);
    this.m12 = fround(2 * (y * z - w * x) * depth);
    this.m22 = fround((1 - 2 * (x * x + y * y)) * depth);
    this.m03 = fround(position.x);
    this.m13 = fround(position.y);
    this.m23 = fround(position.z ?? 0);
    this.m30 = this.m31 = this.m32 = 0;
    this.m33 = 1;
  }

  /** True when the last row is (0, 0, 0, 1), as it is in everything but a projection. */
  ValidTRS(): boolean {
    return this.m30 === 0 && this.m31 === 0 && this.m32 === 0 && this.m33 === 1;
  }

  /** One line a row, with tabs between the numbers. `format` is a .NET number format. */
  ToString(format: string = 'F5'): string {
    const line = (row: number) =>
      [0, 1, 2, 3].map((column) => formatNumber(this.getItem(row, column), format)).join('\t');
    return `${line(0)}\n${line(1)}\n${line(2)}\n${line(3)}\n`;
  }

  /** Scales, then rotates, then moves. */
  static TRS(position: AnyVector, rotation: ReadonlyQuaternion, scale: AnyVector): Matrix4x4 {
    const matrix = new Matrix4x4();
    matrix.SetTRS(position, rotation, scale);
    return matrix;
  }

  /** Only moves. */
  static Translate(offset: AnyVector): Matrix4x4 {
    return Matrix4x4.TRS(offset, Quaternion.identity, Vector3.one);
  }

  /** Only rotates. */
  static Rotate(rotation: ReadonlyQuaternion): Matrix4x4 {
    return Matrix4x4.TRS(Vector3.zero, rotation, Vector3.one);
  }

  /** Only scales. */
  static Scale(scale: AnyVector): Matrix4x4 {
    return Matrix4x4.TRS(Vector3.zero, Quaternion.identity, scale);
  }

  /** The pose of an object at `from` that faces `to`. */
  static LookAt(from: AnyVector, to: AnyVector, up: AnyVector): Matrix4x4 {
    return Matrix4x4.TRS(from, Quaternion.LookRotation(Vector3.from(to).sub(Vector3.from(from)), up), Vector3.one);
  }

  /** A parallel projection. As in OpenGL, the view is along -z and depth runs from -1 to 1. */
  static Ortho(left: number, right: number, bottom: number, top: number, zNear: number, zFar: number): Matrix4x4 {
    return ortho(roundPlanes({ left, right, bottom, top, zNear, zFar }));
  }

  /** A perspective projection through a window on the near plane, with the conventions of `Ortho`. */
  static Frustum(left: number, right: number, bottom: number, top: number, zNear: number, zFar: number): Matrix4x4;
  /** The same, with the six numbers in an object. */
  static Frustum(planes: Readonly<FrustumPlanes>): Matrix4x4;
  static Frustum(
    left: number | Readonly<FrustumPlanes>,
    right: number = 0,
    bottom: number = 0,
    top: number = 0,
    zNear: number = 0,
    zFar: number = 0,
  ): Matrix4x4 {
    return frustum(roundPlanes(typeof left === 'number' ? { left, right, bottom, top, zNear, zFar } : left));
  }

  /** A centred perspective projection. `fov` is the vertical angle in degrees, and `aspect` is width over height. */
  static Perspective(fov: number, aspect: number, zNear: number, zFar: number): Matrix4x4 {
    const near = fround(zNear);
    const top = near * tan(fround(fov) * (DEG_TO_RAD / 2));
    const right = top * fround(aspect);
    return frustum({ left: -right, right, bottom: -top, top, zNear: near, zFar: fround(zFar) });
  }

  /** `matrix.determinant`. */
  static Determinant(matrix: ReadonlyMatrix4x4): number {
    return matrix.determinant;
  }

  /** `matrix.inverse`. */
  static Inverse(matrix: ReadonlyMatrix4x4): Matrix4x4 {
    return matrix.inverse;
  }

  /** `matrix.transpose`. */
  static Transpose(matrix: ReadonlyMatrix4x4): Matrix4x4 {
    return matrix.transpose;
  }

  /** Fills `result` with the inverse of `input`, taking its last row as (0, 0, 0, 1). False when there is none. */
  static Inverse3DAffine(input: ReadonlyMatrix4x4, result: Matrix4x4): boolean {
    const matrix = input.clone();
    matrix.SetRow(3, new Vector4(0, 0, 0, 1));
    result.copy(matrix.inverse);
    return matrix.determinant !== 0;
  }
}

defineFloatType(Matrix4x4, FIELDS);

function fieldAt(row: number, column: number): (typeof FIELDS)[number] {
  if ((row & 3) !== row) throw indexError('A column of a Matrix4x4', row, 4);
  if ((column & 3) !== column) throw indexError('A row of a Matrix4x4', column, 4);
  return FIELDS[row + 4 * column];
}

function linear(m: ReadonlyMatrix4x4, vector: AnyVector): WideVector {
  const { x, y, z = 0 } = vector;
  return new WideVector(
    m.m00 * x + m.m01 * y + m.m02 * z,
    m.m10 * x + m.m11 * y + m.m12 * z,
    m.m20 * x + m.m21 * y + m.m22 * z,
  );
}

function affine(m: ReadonlyMatrix4x4, point: AnyVector): WideVector {
  return linear(m, point).add(new WideVector(m.m03, m.m13, m.m23));
}

function transform(m: ReadonlyMatrix4x4, x: number, y: number, z: number, w: number): Vector4 {
  return new Vector4(
    m.m00 * x + m.m01 * y + m.m02 * z + m.m03 * w,
    m.m10 * x + m.m11 * y + m.m12 * z + m.m13 * w,
    m.m20 * x + m.m21 * y + m.m22 * z + m.m23 * w,
    m.m30 * x + m.m31 * y + m.m32 * z + m.m33 * w,
  );
}

function compose(a: ReadonlyMatrix4x4, b: ReadonlyMatrix4x4): Matrix4x4 {
  return new Matrix4x4(
    transform(a, b.m00, b.m10, b.m20, b.m30),
    transform(a, b.m01, b.m11, b.m21, b.m31),
    transform(a, b.m02, b.m12, b.m22, b.m32),
    transform(a, b.m03, b.m13, b.m23, b.m33),
  );
}

function roundPlanes({ left, right, bottom, top, zNear, zFar }: Readonly<FrustumPlanes>): FrustumPlanes {
  return {
    left: fround(left),
    right: fround(right),
    bottom: fround(bottom),
    top: fround(top),
    zNear: fround(zNear),
    zFar: fround(zFar),
  };
}

function ortho({ left, right, bottom, top, zNear, zFar }: Readonly<FrustumPlanes>): Matrix4x4 {
  const width = right - left;
  const height = top - bottom;
  const depth = zNear - zFar;
  const offset = new Vector3(-(left + right) / width, -(bottom + top) / height, (zNear + zFar) / depth);
  return Matrix4x4.TRS(offset, Quaternion.identity, new Vector3(2 / width, 2 / height, 2 / depth));
}

function frustum({ left, right, bottom, top, zNear, zFar }: Readonly<FrustumPlanes>): Matrix4x4 {
  const width = right - left;
  const height = top - bottom;
  const depth = zNear - zFar;
  return new Matrix4x4(
    new Vector4((2 * zNear) / width, 0, 0, 0),
    new Vector4(0, (2 * zNear) / height, 0, 0),
    new Vector4((right + left) / width, (top + bottom) / height, (zFar + zNear) / depth, -1),
    new Vector4(0, 0, (2 * zFar * zNear) / depth, 0),
  );
}

/**
 * The inverse times the determinant, over `divisor`. Its fields hold doubles until it is cloned.
 * `top01` is the 2x2 determinant of columns 0 and 1 in the top two rows.
 */
function adjugate(m: ReadonlyMatrix4x4, divisor: number): Matrix4x4 {
  const top01 = m.m00 * m.m11 - m.m01 * m.m10;
  const top02 = m.m00 * m.m12 - m.m02 * m.m10;
  const top03 = m.m00 * m.m13 - m.m03 * m.m10;
  const top12 = m.m01 * m.m12 - m.m02 * m.m11;
  const top13 = m.m01 * m.m13 - m.m03 * m.m11;
  const top23 = m.m02 * m.m13 - m.m03 * m.m12;
  const low01 = m.m20 * m.m31 - m.m21 * m.m30;
  const low02 = m.m20 * m.m32 - m.m22 * m.m30;
  const low03 = m.m20 * m.m33 - m.m23 * m.m30;
  const low12 = m.m21 * m.m32 - m.m22 * m.m31;
  const low13 = m.m21 * m.m33 - m.m23 * m.m31;
  const low23 = m.m22 * m.m33 - m.m23 * m.m32;
  const result = new Matrix4x4();
  result.m00 = (m.m11 * low23 - m.m12 * low13 + m.m13 * low12) / divisor;
  result.m10 = (m.m12 * low03 - m.m10 * low23 - m.m13 * low02) / divisor;
  result.m20 = (m.m10 * low13 - m.m11 * low03 + m.m13 * low01) / divisor;
  result.m30 = (m.m11 * low02 - m.m10 * low12 - m.m12 * low01) / divisor;
  result.m01 = (m.m02 * low13 - m.m01 * low23 - m.m03 * low12) / divisor;
  result.m11 = (m.m00 * low23 - m.m02 * low03 + m.m03 * low02) / divisor;
  result.m21 = (m.m01 * low03 - m.m00 * low13 - m.m03 * low01) / divisor;
  result.m31 = (m.m00 * low12 - m.m01 * low02 + m.m02 * low01) / divisor;
  result.m02 = (m.m31 * top23 - m.m32 * top13 + m.m33 * top12) / divisor;
  result.m12 = (m.m32 * top03 - m.m30 * top23 - m.m33 * top02) / divisor;
  result.m22 = (m.m30 * top13 - m.m31 * top03 + m.m33 * top01) / divisor;
  result.m32 = (m.m31 * top02 - m.m30 * top12 - m.m32 * top01) / divisor;
  result.m03 = (m.m22 * top13 - m.m21 * top23 - m.m23 * top12) / divisor;
  result.m13 = (m.m20 * top23 - m.m22 * top03 + m.m23 * top02) / divisor;
  result.m23 = (m.m21 * top03 - m.m20 * top13 - m.m23 * top01) / divisor;
  result.m33 = (m.m20 * top12 - m.m21 * top02 + m.m22 * top01) / divisor;
  return result;
}

function determinantFrom(m: ReadonlyMatrix4x4, adjugated: ReadonlyMatrix4x4): number {
  return m.m00 * adjugated.m00 + m.m01 * adjugated.m10 + m.m02 * adjugated.m20 + m.m03 * adjugated.m30;
}
