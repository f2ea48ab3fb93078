import {
  AnimationCurve,
  Bounds,
  BoundsInt,
  Color,
  Color32,
  Gradient,
  GradientAlphaKey,
  GradientColorKey,
  Keyframe,
  LayerMask,
  Matrix4x4,
  Quaternion,
  Rect,
  RectInt,
  Vector2,
  Vector2Int,
  Vector3,
  Vector3Int,
  Vector4,
} from '#math';
import type { Json } from './format.js';

/** JSON has no Infinity, so the data holds it as text, which `Number` reads. */
const numbers = (data: Json) => (data as readonly Json[]).map(Number);

function struct(type: new (...parts: number[]) => object): (data: Json) => object {
  return (data) => new type(...numbers(data));
}

/** The makers of values that are written as `{ "$Vector3": [1, 2, 3] }`. */
export const builtInValues: Readonly<Record<string, (data: Json) => unknown>> = {
  $float: (data) => (Array.isArray(data) ? numbers(data).map(Math.fround) : Math.fround(Number(data))),
  $long: (data) => BigInt(data as string),
  $bytes: (data) => Uint8Array.from(atob(data as string), (character) => character.charCodeAt(0)),
  $Vector2: /* @__PURE__ */ struct(Vector2),
  $Vector3: /* @__PURE__ */ struct(Vector3),
  $Vector4: /* @__PURE__ */ struct(Vector4),
  $Vector2Int: /* @__PURE__ */ struct(Vector2Int),
  $Vector3Int: /* @__PURE__ */ struct(Vector3Int),
  $Quaternion: /* @__PURE__ */ struct(Quaternion),
  $Color: /* @__PURE__ */ struct(Color),
  $Color32: /* @__PURE__ */ struct(Color32),
  $Rect: (data) => new Rect(...(numbers(data) as [number])),
  $RectInt: (data) => new RectInt(...(numbers(data) as [number])),
  $BoundsInt: (data) => new BoundsInt(...(numbers(data) as [number])),
  $LayerMask: (data) => new LayerMask(data as number),
  $Bounds(data) {
    const [x, y, z, ...size] = numbers(data);
    return new Bounds(new Vector3(x, y, z), new Vector3(...size));
  },
  $Matrix4x4(data) {
    const cells = numbers(data);
    return new Matrix4x4(...[0, 4, 8, 12].map((start) => new Vector4(...cells.slice(start, start + 4))));
  },
  $AnimationCurve(data) {
    const { keys, ...wrapModes } = data as { keys: readonly Json[] };
    const frames = keys
      .map(numbers)
      .map(([time, value, inTangent, outTangent, inWeight, outWeight, weightedMode = 0]) =>
        Object.assign(new Keyframe(time, value, inTangent, outTangent, inWeight, outWeight), { weightedMode }),
      );
    return Object.assign(new AnimationCurve(frames), wrapModes);
  },
  $Gradient(data) {
    const { colorKeys, alphaKeys, mode } = data as { colorKeys: number[][]; alphaKeys: number[][]; mode: number };
    return Object.assign(new Gradient(), {
      mode,
      colorKeys: colorKeys.map(([time, r, g, b]) => new GradientColorKey(new Color(r, g, b, 1), time)),
      alphaKeys: alphaKeys.map(([time, alpha]) => new GradientAlphaKey(alpha, time)),
    });
  },
};
