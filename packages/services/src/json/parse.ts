import type { Fields } from './fields.js';

/** A string, which is passed over, or a number that `JSON.parse` would refuse or round. */
const specialNumbers = /"[^"\\]*(?:\\.[^"\\]*)*"|(NaN|-?Infinity|(?<![\d.eE+-])-?\d{16,}(?![\d.eE]))/g;
const mark = '\0number';

/** Parses one object in Unity's JSON. An integer that a double cannot hold becomes a bigint. */
export function parseObject(json: string, typeName: string): Fields {
  let isMarked = false;
  const marked = json.replace(/^\uFEFF/, '').replace(specialNumbers, (text, number) => {
    if (number === undefined) return text;
    isMarked = true;
    return JSON.stringify({ [mark]: number });
  });
  let data: unknown;
  try {
    data = JSON.parse(marked, isMarked ? unmark : undefined);
  } catch (error) {
    throw new SyntaxError(`${typeName} cannot be read, because the text is not JSON (${(error as Error).message}).`);
  }
  if (isRecord(data)) return data;
  throw new TypeError(`${typeName} cannot be read, because the JSON is not an object. Wrap it, as in {"items": ...}.`);
}

export function isRecord(data: unknown): data is Fields {
  return typeof data === 'object' && data !== null && !Array.isArray(data);
}

function unmark(_key: string, data: unknown): unknown {
  const text = isRecord(data) ? data[mark] : undefined;
  if (typeof text !== 'string') return data;
  const number = Number(text);
  return /\d/.test(text) && !Number.isSafeInteger(number) ? BigInt(text) : number;
}
