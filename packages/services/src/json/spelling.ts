/* Unity's JSON names the members of its own types differently (`m_Center`). Each has a plain stand-in with those names. */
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
  RandomStream,
  Rect,
  RectInt,
  type ValueType,
  Vector2Int,
  Vector3Int,
  valueTypeOf,
  WrapMode,
} from '#math';
import { type Fields, type TypeOfField, writtenValueOf } from './fields.js';

/** A value of the engine's as JSON has it. */
export interface StandIn {
  readonly fields: Fields;
  readonly typeOf: TypeOfField;
  /** A new value from `fields`. */
  build(): object;
}

export function standInFor(value: object): StandIn | undefined {
  if (value instanceof AnimationCurve) return curveStandIn(value);
  if (value instanceof Gradient) return gradientStandIn(value);
  if (value instanceof LayerMask) {
    const fields = { serializedVersion: '2', m_Bits: value.value >>> 0 };
    return { fields, typeOf: () => undefined, build: () => new LayerMask(fields.m_Bits) };
  }
  if (value instanceof RandomStream) {
    const state = { ...value.state };
    return { fields: state, typeOf: () => 'int', build: () => Object.assign(new RandomStream(0), { state }) };
  }
  const struct = valueTypeOf(value);
  return struct && structStandIn(value, struct);
}

function structStandIn(value: object, struct: ValueType): StandIn {
  const members = value instanceof Matrix4x4 ? struct.fields.toSorted() : struct.fields;
  const version = value instanceof Keyframe ? '3' : value instanceof Rect && '2';
  const fields: Fields = version ? { serializedVersion: version } : {};
  for (const member of members) fields[jsonNameOf(value, member)] = writtenValueOf(value, member);
  const isWhole = [Vector2Int, Vector3Int, RectInt, Color32].some((type) => value instanceof type);
  return {
    fields,
    typeOf: (key) =>
      typeof fields[key] !== 'number' ? undefined : isWhole || key === 'weightedMode' ? 'int' : 'float',
    build() {
      const copy = struct.copy(value) as Fields;
      for (const member of members) copy[member] = fields[jsonNameOf(value, member)];
      // Copying rounds the floats that were assigned.
      return struct.copy(copy) as Fields;
    },
  };
}

function jsonNameOf(value: object, member: string): string {
  if (value instanceof Matrix4x4) return member.replace('m', 'e');
  if (value instanceof Keyframe) return member.replace('Tangent', 'Slope');
  if (value instanceof Bounds) return member === 'center' ? 'm_Center' : 'm_Extent';
  if (value instanceof BoundsInt) return member === 'position' ? 'm_Position' : 'm_Size';
  return member;
}

function curveStandIn(curve: AnimationCurve): StandIn {
  const wrapModes = [WrapMode.PingPong, WrapMode.Loop, WrapMode.ClampForever];
  const numberOf = (mode: WrapMode) => (wrapModes.includes(mode) ? wrapModes.indexOf(mode) : 2);
  const fields = {
    serializedVersion: '2',
    m_Curve: curve.keys,
    m_PreInfinity: numberOf(curve.preWrapMode),
    m_PostInfinity: numberOf(curve.postWrapMode),
    m_RotationOrder: 4,
  };
  return {
    fields,
    typeOf: (key) => (key === 'm_Curve' ? [Keyframe] : undefined),
    build: () =>
      Object.assign(new AnimationCurve(fields.m_Curve), {
        preWrapMode: wrapModes[fields.m_PreInfinity] ?? WrapMode.ClampForever,
        postWrapMode: wrapModes[fields.m_PostInfinity] ?? WrapMode.ClampForever,
      }),
  };
}

/** Eight slots, each with the colour of one key and the alpha of another. Times are sixteen-bit fractions. */
function gradientStandIn({ colorKeys, alphaKeys, mode }: Gradient): StandIn {
  const fullTime = 65535;
  const slots = (count: unknown) => Array.from({ length: Math.min(Number(count), fullTime) }, (_, slot) => slot);
  const written = slots(Math.max(8, colorKeys.length, alphaKeys.length));
  const fields: Fields = { serializedVersion: '2' };
  for (const slot of written) {
    const { r, g, b } = colorKeys[slot]?.color ?? Color.clear;
    fields[`key${slot}`] = new Color(r, g, b, alphaKeys[slot]?.alpha ?? 0);
  }
  for (const slot of written) fields[`ctime${slot}`] = Math.round((colorKeys[slot]?.time ?? 0) * fullTime);
  for (const slot of written) fields[`atime${slot}`] = Math.round((alphaKeys[slot]?.time ?? 0) * fullTime);
  Object.assign(fields, { m_Mode: mode, m_NumColorKeys: colorKeys.length, m_NumAlphaKeys: alphaKeys.length });
  const colorAt = (slot: number) => (fields[`key${slot}`] as Color | undefined) ?? Color.clear;
  const timeAt = (name: string) => Number(fields[name]) / fullTime;
  return {
    fields,
    typeOf: (key) => (/^key\d+$/.test(key) ? Color : undefined),
    build() {
      const gradient = Object.assign(new Gradient(), { mode: fields.m_Mode });
      gradient.SetKeys(
        slots(fields.m_NumColorKeys).map((slot) => {
          const { r, g, b } = colorAt(slot);
          return new GradientColorKey(new Color(r, g, b), timeAt(`ctime${slot}`));
        }),
        slots(fields.m_NumAlphaKeys).map((slot) => new GradientAlphaKey(colorAt(slot).a, timeAt(`atime${slot}`))),
      );
      return gradient;
    },
  };
}
