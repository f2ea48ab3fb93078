import fc from 'fast-check';
import { Matrix4x4, Plane, Quaternion, Vector3, Vector4 } from 'playerloop';
import { expect, test } from 'vitest';
import { between, directions, expectNear, expectSameRotation, forAll, rotations, scales, vectors } from './support.js';

const columns = fc.array(between(-2, 2), { minLength: 4, maxLength: 4 }).map((xyzw) => new Vector4(...xyzw));
const matrices = fc.tuple(columns, columns, columns, columns).map((four) => new Matrix4x4(...four));

test('TRS scales, then rotates, then moves', () => {
  forAll(vectors, rotations, scales, vectors, (position, rotation, scale, point) => {
    const matrix = Matrix4x4.TRS(position, rotation, scale);
    const turned = rotation.mul(Vector3.Scale(scale, point));
    expectNear(matrix, Matrix4x4.Translate(position).mul(Matrix4x4.Rotate(rotation)).mul(Matrix4x4.Scale(scale)), 1e-6);
    expectNear(matrix.MultiplyVector(point), turned, 5e-4);
    expectNear(
      [matrix.MultiplyPoint(point), matrix.MultiplyPoint3x4(point)],
      [turned.add(position), turned.add(position)],
      5e-4,
    );
  });
});

test('a TRS matrix gives its parts back, also when mirrored', () => {
  forAll(vectors, rotations, scales, fc.constantFrom(1, -1), (position, rotation, size, sign) => {
    const scale = new Vector3(sign * size.x, size.y, size.z);
    const matrix = Matrix4x4.TRS(position, rotation, scale);
    expectNear(
      [matrix.GetPosition(), matrix.lossyScale, matrix.determinant],
      [position, scale, scale.x * scale.y * scale.z],
      2e-4,
    );
    expectSameRotation(matrix.rotation, rotation);
    expect(matrix.ValidTRS()).toBe(true);
  });
});

test('inverse, transpose and determinant obey their laws', () => {
  forAll(matrices, matrices, columns, (a, b, vector) => {
    expectNear(a.mul(b).mul(vector), a.mul(b.mul(vector)), 2e-5);
    expectNear(a.mul(b).transpose, b.transpose.mul(a.transpose), 0);
    expectNear(a.mul(b).determinant, a.determinant * b.determinant, 1e-3);
    if (Math.abs(a.determinant) > 0.01) expect(a.mul(a.inverse).isIdentity).toBe(true);
  });
});

test('a flat matrix has no inverse', () => {
  const flat = Matrix4x4.Scale(new Vector3(1, 0, 1));
  const result = new Matrix4x4();
  expect([flat.inverse, Matrix4x4.Inverse3DAffine(flat, result)]).toEqual([Matrix4x4.zero, false]);
  expect(Matrix4x4.Inverse3DAffine(Matrix4x4.Translate(Vector3.one), result)).toBe(true);
  expectNear(result.GetPosition(), [-1, -1, -1]);
});

test('rows, columns and both indexers agree', () => {
  const matrix = new Matrix4x4();
  matrix.SetRow(1, new Vector4(1, 2, 3, 4));
  matrix.SetColumn(0, new Vector4(5, 6, 7, 8));
  matrix.setItem(2, 3, 9);
  matrix.setItem(15, 10);
  expect([matrix.m13, matrix.getItem(1, 3), matrix.getItem(13)]).toEqual([4, 4, 4]);
  expect(matrix.ToString('F0')).toBe('5\t0\t0\t0\n6\t2\t3\t4\n7\t0\t0\t9\n8\t0\t0\t10\n');
  expect(() => matrix.getItem(4, 0)).toThrow('no index 4');
  expect(() => matrix.GetColumn(-1)).toThrow('no index -1');
});

test('projections map their corners to the unit cube', () => {
  const planes = { left: -1, right: 3, bottom: -2, top: 1, zNear: 2, zFar: 10 };
  const ortho = Matrix4x4.Ortho(...Object.values(planes));
  const frustum = Matrix4x4.Frustum(planes);
  for (const [matrix, farCorner] of [
    [ortho, new Vector3(3, 1, -10)],
    [frustum, new Vector3(15, 5, -10)],
  ]) {
    expectNear([matrix.MultiplyPoint(new Vector3(-1, -2, -2)), matrix.MultiplyPoint(farCorner)], [-1, -1, -1, 1, 1, 1]);
    expectNear(matrix.decomposeProjection, planes);
  }
  expectNear(Matrix4x4.Perspective(90, 2, 1, 5), Matrix4x4.Frustum(-2, 2, -1, 1, 1, 5));
  expect(frustum.ValidTRS()).toBe(false);
});

test('LookAt is the pose of an object that faces a point', () => {
  expectNear(
    Matrix4x4.LookAt(Vector3.one, new Vector3(5, 1, 1), Vector3.up),
    Matrix4x4.TRS(Vector3.one, Quaternion.Euler(0, 90, 0), Vector3.one),
  );
});

test('TransformPlane carries the points of a plane along', () => {
  forAll(vectors, rotations, scales, directions, vectors, (position, rotation, scale, normal, point) => {
    const matrix = Matrix4x4.TRS(position, rotation, scale);
    const plane = matrix.TransformPlane(new Plane(normal, point));
    expectNear(plane.GetDistanceToPoint(matrix.MultiplyPoint(point)), 0, 2e-3);
    expect(plane.GetSide(matrix.MultiplyPoint(point.add(normal)))).toBe(true);
  });
});
