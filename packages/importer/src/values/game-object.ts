/* What a GameObject and its Transform save. */
import type { Json, Properties } from '../data.js';
import { ClassId } from '../objects/class-ids.js';
import { fieldsOf, flagOf, type Mapping, numberOf, textOf, type Value, WrongValue, wholeOf } from '../yaml/values.js';
import type { ValueReader } from './value-reader.js';

/** Each of an object's vectors: its key in the Transform, and what it is if the data leaves it out. */
const poseParts: readonly (readonly [name: string, key: string, usual: readonly number[]])[] = [
  ['position', 'm_LocalPosition', [0, 0, 0]],
  ['rotation', 'm_LocalRotation', [0, 0, 0, 1]],
  ['scale', 'm_LocalScale', [1, 1, 1]],
];
const rectParts: typeof poseParts = [
  ['anchorMin', 'm_AnchorMin', [0.5, 0.5]],
  ['anchorMax', 'm_AnchorMax', [0.5, 0.5]],
  ['pivot', 'm_Pivot', [0.5, 0.5]],
  ['sizeDelta', 'm_SizeDelta', [100, 100]],
  ['anchoredPosition', 'm_AnchoredPosition', [0, 0]],
];

/** What differs from a new object's pose, or else all that `changedKeys` bear on. A RectTransform's parts all stay. */
export function poseOf(
  fields: Mapping,
  classId: number,
  reader: ValueReader,
  changedKeys?: ReadonlySet<string>,
): Properties {
  const pose: Record<string, Json> = {};
  for (const part of classId === ClassId.rectTransform ? [...poseParts, ...rectParts] : poseParts) {
    const [name, key, usual] = part;
    const saved = () => {
      const given = fieldsOf(fields[key] ?? '');
      for (const axis in given) if (!'xyzw'.includes(axis) || given[axis] === '') throw new WrongValue(given);
      return usual.map((fallback, i) => numberOf(given['xyzw'[i]], fallback));
    };
    const numbers = reader.within(name, saved) ?? usual;
    const differs = rectParts.includes(part) || numbers.some((number, i) => number !== usual[i]);
    if (changedKeys ? changedKeys.has(key) : differs) pose[name] = numbers;
  }
  return pose;
}

function layerOf(saved: Value = '0'): number {
  const layer = wholeOf(saved);
  if (layer < 0 || layer > 31) throw new WrongValue(saved);
  return layer;
}

export function identityOf(
  { m_Name, m_IsActive, m_TagString, m_Layer }: Mapping,
  reader: ValueReader,
  changedKeys?: ReadonlySet<string>,
): Properties {
  const keep = (key: string, value: Json, usual?: Json) =>
    (changedKeys ? changedKeys.has(key) : value !== usual) ? value : undefined;
  return {
    name: keep('m_Name', reader.within('name', () => reader.read(m_Name, { kind: 'string' })) ?? ''),
    active: keep('m_IsActive', reader.within('active', () => flagOf(m_IsActive, true)) ?? true, true),
    tag: keep('m_TagString', textOf(m_TagString) || 'Untagged', 'Untagged'),
    layer: keep('m_Layer', reader.within('layer', () => layerOf(m_Layer)) ?? 0, 0),
  };
}
