import { type ReadonlyVector2, Vector3, Vector4 } from '#math';

/** Each vertex's normal: the sum of its triangles' normals, weighted by area. Clockwise is the front. */
export function normalsOf(points: readonly Vector3[], triangles: ArrayLike<number>): Vector3[] {
  const sums = points.map(() => new Vector3());
  for (let i = 0; i < triangles.length; i += 3) {
    const [a, b, c] = [triangles[i], triangles[i + 1], triangles[i + 2]];
    const normal = Vector3.Cross(points[b].sub(points[a]), points[c].sub(points[a]));
    for (const corner of [a, b, c]) sums[corner] = sums[corner].add(normal);
  }
  return sums.map(unit);
}

/** Each vertex's direction of growing u, at right angles to its normal. `w` says to which side v grows. */
export function tangentsOf(
  points: readonly Vector3[],
  normals: readonly Vector3[],
  uv: readonly ReadonlyVector2[],
  triangles: ArrayLike<number>,
): Vector4[] {
  const alongU = points.map(() => new Vector3());
  const alongV = points.map(() => new Vector3());
  for (let i = 0; i < triangles.length; i += 3) {
    const [a, b, c] = [triangles[i], triangles[i + 1], triangles[i + 2]];
    const [edge1, edge2] = [points[b].sub(points[a]), points[c].sub(points[a])];
    const [step1, step2] = [uv[b].sub(uv[a]), uv[c].sub(uv[a])];
    const side = Math.sign(step1.x * step2.y - step2.x * step1.y);
    for (const corner of [a, b, c]) {
      alongU[corner] = alongU[corner].add(edge1.mul(step2.y).sub(edge2.mul(step1.y)).mul(side));
      alongV[corner] = alongV[corner].add(edge2.mul(step1.x).sub(edge1.mul(step2.x)).mul(side));
    }
  }
  return normals.map((normal, i) => {
    const tangent = unit(Vector3.ProjectOnPlane(alongU[i], normal));
    const side = Vector3.Dot(Vector3.Cross(normal, tangent), alongV[i]) < 0 ? -1 : 1;
    return new Vector4(tangent.x, tangent.y, tangent.z, side);
  });
}

/** `normalized` gives zero for the short vectors that small triangles have. */
function unit(vector: Vector3): Vector3 {
  return vector.div(vector.magnitude || 1);
}
