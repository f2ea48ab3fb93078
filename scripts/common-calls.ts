// The calls that scripts often make. The build compiles these for the sake of the helpers that they need, which then
// come with the engine. A call that is not here works the same, and takes a few milliseconds more to compile.
import { type Bounds, Color, Mathf, Quaternion, Random, Space, type Transform, Vector2, Vector3 } from 'playerloop';

export function numbers(a: number, b: number, t: number) {
  return [
    [Mathf.Sin(a), Mathf.Cos(a), Mathf.Tan(a), Mathf.Asin(a), Mathf.Acos(a), Mathf.Atan(a), Mathf.Atan2(a, b)],
    [Mathf.Pow(a, b), Mathf.Exp(a), Mathf.Log(a), Mathf.PerlinNoise(a, b)],
    [Mathf.LerpAngle(a, b, t), Mathf.MoveTowardsAngle(a, b, t), Mathf.PingPong(a, b)],
    [Random.value, Random.Range(a, b), Random.RangeInt(a, b), Random.rotation, Random.ColorHSV()],
    [Random.insideUnitCircle, Random.insideUnitSphere, Random.onUnitSphere],
  ];
}

export function vectors(a: Vector3, b: Vector3, n: number) {
  return [
    [a.normalized, a.equals(b), Vector3.Normalize(a), Vector3.Distance(a, b), Vector3.ClampMagnitude(a, n)],
    [Vector3.Lerp(a, b, n), Vector3.Slerp(a, b, n), Vector3.MoveTowards(a, b, n), Vector3.RotateTowards(a, b, n, n)],
    [Vector3.Reflect(a, b), Vector3.Project(a, b), Vector3.ProjectOnPlane(a, b), Vector3.Cross(a, b)],
    [Vector3.Angle(a, b), Vector3.SignedAngle(a, b, a), Vector3.SmoothDamp(a.clone(), b.clone(), a, n)],
  ];
}

export function flatVectors(a: Vector2, b: Vector2, c: Vector3, n: number) {
  return [
    [
      a.normalized,
      Vector2.Distance(a, b),
      Vector2.Distance(c, b),
      Vector2.Distance(c, c),
      Vector2.ClampMagnitude(a, n),
    ],
    [Vector2.Lerp(a, b, n), Vector2.MoveTowards(a, b, n), Vector2.MoveTowards(c, b, n), Vector2.MoveTowards(c, c, n)],
    [Vector2.Reflect(a, b), Vector2.Angle(a, b), Vector2.SignedAngle(a, b)],
  ];
}

export function rotations(a: Quaternion, b: Quaternion, v: Vector3, n: number) {
  return [
    [Quaternion.Euler(n, n, n), Quaternion.Euler(v), Quaternion.AngleAxis(n, v), Quaternion.FromToRotation(v, v)],
    [Quaternion.LookRotation(v), Quaternion.LookRotation(v, v), Quaternion.Angle(a, b), a.eulerAngles, a.normalized],
    [Quaternion.Lerp(a, b, n), Quaternion.Slerp(a, b, n), Quaternion.RotateTowards(a, b, n), a.mul(b), a.mul(v)],
  ];
}

export function shapes(a: Color, b: Color, box: Bounds, v: Vector3, n: number) {
  return [Color.Lerp(a, b, n), Color.HSVToRGB(n, n, n), box.Contains(v.clone()), box.ClosestPoint(v.clone())];
}

export function readPoses(t: Transform, v: Vector3) {
  return [
    [t.eulerAngles, t.localEulerAngles, t.forward, t.right, t.up],
    [t.TransformPoint(v), t.TransformDirection(v), t.InverseTransformPoint(v), t.InverseTransformDirection(v)],
  ];
}

export function writePoses(t: Transform, v: Vector3, flat: Vector2, q: Quaternion) {
  t.position = v.clone();
  t.localPosition = v.clone();
  t.localScale = v.clone();
  t.rotation = q.clone();
  t.localRotation = q.clone();
  t.eulerAngles = v;
  t.localEulerAngles = v;
  t.forward = v;
  t.up = v;
  t.right = v;
  t.up = flat;
  t.right = flat;
  t.SetPositionAndRotation(v, q);
}

export function move(t: Transform, other: Transform, v: Vector3, flat: Vector2, n: number) {
  t.Translate(v);
  t.Translate(v, Space.World);
  t.Translate(v, Space.Self);
  t.Translate(flat);
  t.Translate(flat, Space.World);
  t.Translate(n, n, n);
  t.Translate(n, n, n, Space.World);
  t.Rotate(v);
  t.Rotate(v, Space.World);
  t.Rotate(v, n);
  t.Rotate(v, n, Space.World);
  t.Rotate(n, n, n);
  t.Rotate(n, n, n, Space.World);
  t.Rotate(n, n, n, Space.Self);
  t.RotateAround(v, v, n);
  t.LookAt(v);
  t.LookAt(other);
}
