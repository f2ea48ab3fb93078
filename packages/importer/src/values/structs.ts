import type { Json, Properties } from '../data.js';
import { fieldsOf, type Mapping, mappingsOf, numberOf, type Value, WrongValue, wholeOf } from '../yaml/values.js';
import { partOf } from './scalars.js';

/** A part that is not saved is 0. A value that has keys, and none of these, is of another type. */
function parts(value: Value | undefined, ...keys: string[]): (number | string)[] {
  const fields = fieldsOf(value ?? '');
  if (keys.every((key) => fields[key] === undefined) && Object.keys(fields).length > 0) throw new WrongValue(fields);
  return keys.map((key) => partOf(fields[key] ?? '0'));
}

const xyz = (value: Value | undefined) => parts(value, 'x', 'y', 'z');

/** From 0 to 1, whether the file has four floats or four bytes in one number. */
function rgba(value: Value | undefined): (number | string)[] {
  const packed = fieldsOf(value ?? '').rgba;
  if (packed === undefined) return parts(value, 'r', 'g', 'b', 'a');
  return [0, 8, 16, 24].map((shift) => ((wholeOf(packed) >>> shift) & 255) / 255);
}

/** Unity's files number a curve's wrap modes differently from its `WrapMode`. */
const wrapModeOf = (value: Value | undefined) => [4, 2][numberOf(value, 2)] ?? 8;

function curve({ m_Curve, m_PreInfinity, m_PostInfinity }: Mapping): Json {
  const weights = ['inWeight', 'outWeight', 'weightedMode'];
  const keys = mappingsOf(m_Curve).map((key) =>
    parts(key, 'time', 'value', 'inSlope', 'outSlope', ...(numberOf(key.weightedMode) ? weights : [])),
  );
  return { keys, preWrapMode: wrapModeOf(m_PreInfinity), postWrapMode: wrapModeOf(m_PostInfinity) };
}

function gradient(fields: Mapping): Json {
  const places = (count: Value | undefined) => [0, 1, 2, 3, 4, 5, 6, 7].slice(0, Math.max(1, numberOf(count, 2)));
  const time = (key: string) => numberOf(fields[key]) / 65535;
  return {
    mode: numberOf(fields.m_Mode),
    colorKeys: places(fields.m_NumColorKeys).map((i) => [time(`ctime${i}`), ...rgba(fields[`key${i}`]).slice(0, 3)]),
    alphaKeys: places(fields.m_NumAlphaKeys).map((i) => [time(`atime${i}`), rgba(fields[`key${i}`])[3]]),
  };
}

const cells = [...'0123'].flatMap((column) => [...'0123'].map((row) => `e${row}${column}`));

const [plane, space, area] = [[...'xy'], [...'xyz'], ['x', 'y', 'width', 'height']];

/** The structs whose keys are the names of their parts. */
const plainStructs = new Map<string, readonly string[]>(
  Object.entries({
    Vector2: plane,
    Vector2Int: plane,
    Vector3: space,
    Vector3Int: space,
    Vector4: [...'xyzw'],
    Quaternion: [...'xyzw'],
    Color: [...'rgba'],
    Rect: area,
    RectInt: area,
  }),
);

/** With the keys of which a value of that type has at least one. */
const otherStructs = new Map<string, readonly [read: (fields: Mapping) => Json, ...keys: string[]]>(
  Object.entries({
    Color: [rgba, 'rgba'],
    Color32: [(fields) => rgba(fields).map((part) => Math.round(Number(part) * 255) || 0), 'rgba', ...'rgba'],
    Bounds: [
      ({ m_Center, m_Extent }) => [...xyz(m_Center), ...xyz(m_Extent).map((part) => partOf(`${2 * Number(part)}`))],
      'm_Center',
      'm_Extent',
    ],
    BoundsInt: [({ m_Position, m_Size }) => [...xyz(m_Position), ...xyz(m_Size)], 'm_Position', 'm_Size'],
    LayerMask: [({ m_Bits = '0' }) => wholeOf(m_Bits) | 0, 'm_Bits'],
    Matrix4x4: [(fields) => parts(fields, ...cells), ...cells],
    AnimationCurve: [curve, 'm_Curve', 'm_PreInfinity', 'm_PostInfinity'],
    Gradient: [gradient, 'key0', 'key1', 'm_Mode'],
  } satisfies Record<string, readonly [(fields: Mapping) => Json, ...string[]]>),
);

/** Whether the data has a spelling of its own for this type of UnityEngine's. */
export function isBuiltInValue(name: string): boolean {
  return plainStructs.has(name) || otherStructs.has(name);
}

/** As `{ "$Vector3": [1, 2, 3] }`. `$keep` names the parts that are not saved. Throws `WrongValue`. */
export function builtInValueOf(name: string, value: Value): Properties {
  if (name === 'LayerMask' && typeof value === 'string') return { $LayerMask: wholeOf(value || '0') | 0 };
  const fields = fieldsOf(value);
  const plain = fields.rgba === undefined || name !== 'Color' ? plainStructs.get(name) : undefined;
  if (plain) {
    const unsaved = value === '' ? [] : plain.filter((key) => fields[key] === undefined);
    return { [`$${name}`]: parts(fields, ...plain), ...(unsaved.length > 0 && { $keep: unsaved }) };
  }
  const [read, ...keys] = otherStructs.get(name) ?? [];
  if (!read || (value !== '' && keys.every((key) => fields[key] === undefined))) throw new WrongValue(value);
  return { [`$${name}`]: read(fields) };
}
