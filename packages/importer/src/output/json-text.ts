import type { Json, Properties } from '../data.js';

const lineWidth = 120;

/** JSON with each small value on one line, so that a change in Unity is a small change in the file. */
export function jsonText(value: Json): string {
  return `${expanded(value, '')}\n`;
}

/** Roughly what is left of `room` after the value. It stops once that is negative, so a large value costs no more. */
function roomAfter(value: Json | undefined, room: number): number {
  if (typeof value === 'string') return room - value.length - 2;
  if (typeof value !== 'object' || value === null) return room - String(value).length;
  let left = room - 1;
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length && left >= 0; i++) left = roomAfter(value[i], left - 1);
    return left;
  }
  for (const key in value) {
    const item = (value as Properties)[key];
    if (item !== undefined) left = roomAfter(item, left - key.length - 4);
    if (left < 0) break;
  }
  return left;
}

function expanded(value: Json, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const line = (start: string, item: Json) => {
    const isNumbers = Array.isArray(item) && item.every((part) => typeof part === 'number');
    return (
      start +
      (isNumbers || roomAfter(item, lineWidth - start.length) > 0 ? JSON.stringify(item) : expanded(item, inner))
    );
  };
  if (Array.isArray(value)) return `[\n${value.map((item) => line(inner, item)).join(',\n')}\n${indent}]`;
  let text = '';
  for (const key in value) {
    const item = (value as Properties)[key];
    if (item !== undefined) text += (text ? ',\n' : '') + line(`${inner}${JSON.stringify(key)}: `, item);
  }
  return `{\n${text}\n${indent}}`;
}
